//! Lowers the shapes of versions and server blocks to the Rust types of `toolspec::tools`.

mod docs;
mod families;
mod model;
mod names;
mod server;
mod shapes;
mod shared;

use std::collections::HashMap;

use super::super::records::{Member, Shape, ShapeId, ShapeKind, ToolVersion};
use super::super::spec::{FamilyFile, TypesFile};
use super::Resolver;
use names::{Names, pascal_case};

pub use model::*;

impl Resolver<'_> {
    pub(super) fn types(&mut self, versions: &[ToolVersion], named: &[(String, ShapeId)]) -> Types {
        let spec = self.spec;
        let (at, file) = &spec.types;
        if !file.summaries.is_empty() {
            self.sources(&file.source, at);
        }
        let shapes_before = self.shapes.len();
        let mut lowering = Lowering {
            resolver: self,
            file,
            types: Types::default(),
            names: Names::of_types(),
            shared: HashMap::new(),
            scope: String::new(),
            error_codes: None,
        };
        lowering.shared_types(versions, named);
        for version in versions {
            let mut families = spec.families.iter().map(|(_, family)| family);
            if let Some(family) = families.find(|family| family.family == version.family.1) {
                lowering.version(version, family);
            }
        }
        lowering.families();
        lowering.server_blocks(named);
        lowering.server_inputs();
        let types = lowering.types;
        // The shapes that only a type stands on need no record and no validator.
        self.shapes.truncate(shapes_before);
        types
    }
}

struct Lowering<'r, 'a> {
    resolver: &'r mut Resolver<'a>,
    file: &'a TypesFile,
    types: Types,
    names: Names,
    /// The names of the shared types, by the outline of their shapes.
    shared: HashMap<String, String>,
    /// The family, the shared type or `server`, for `summaries`.
    scope: String,
    /// The enum of error codes of the result block being lowered.
    error_codes: Option<String>,
}

impl Lowering<'_, '_> {
    fn shape(&self, id: ShapeId) -> Shape {
        self.resolver.get(id).clone()
    }

    fn add(&mut self, name: &str, docs: Vec<String>, body: Body) {
        self.types.items.push(Item { name: name.to_owned(), docs, body });
    }

    fn version(&mut self, version: &ToolVersion, family: &FamilyFile) {
        self.scope.clone_from(&family.family);
        let name = self.names.claim(pascal_case(&version.id));
        let members = version.toolset.as_ref().map(|toolset| toolset.members.as_slice());
        let input = self.input(&name, version.input, members);
        let member_enum = members.map(|members| self.member_enum(&name, members));

        let mut shape = self.shape(version.shape);
        // Its several values are aliases, not a choice.
        let tag = shape.fields.remove(0);
        let configs = members.and_then(|_| {
            let index = shape.fields.iter().position(|field| field.name == "configs")?;
            Some(shape.fields.remove(index))
        });
        let mut object = self.object(&name, &shape);
        let values = self.shape(tag.shape).values;
        object.fixed.insert(0, Fixed { key: tag.name, values, required: tag.required });
        if let Some((configs, members)) = configs.zip(member_enum.clone()) {
            let label = self.field_label(&name, &configs, &mut Names::of_fields());
            let settings = self.shape(configs.shape).fields.first().map(|member| member.shape);
            let settings = self.item_type(settings, &format!("{name}.config"));
            let ty = Type::Map(Box::new(Type::Item(members)), Box::new(settings));
            object.fields.insert(0, Field { label, ty, required: false });
        }
        let has_own_name = object
            .fields
            .iter()
            .any(|field| field.label.key == "name" && field.required && field.ty == Type::String);
        self.add(&name, docs::entry(version, family, input.as_deref()), Body::Struct(object));
        let summary = docs::summary(version, family);
        let input = input.map(|input| InputCase {
            key: version.id.clone(),
            variant: name.clone(),
            summary: summary.clone(),
            input,
            has_members: members.is_some(),
        });
        self.types.entries.push(Entry {
            id: version.id.clone(),
            family: family.family.clone(),
            name,
            summary,
            has_own_name,
            input,
            members: member_enum,
        });
    }

    fn input(
        &mut self,
        entry: &str,
        input: Option<ShapeId>,
        members: Option<&[Member]>,
    ) -> Option<String> {
        let shape = input.map(|id| self.shape(id));
        let is_typed = |shape: &Shape| matches!(shape.kind, ShapeKind::Object | ShapeKind::Tagged);
        if members.is_none() && !shape.as_ref().is_some_and(is_typed) {
            return None;
        }
        let name = self.names.claim(format!("{entry}Input"));
        let mut docs = vec![format!("The input of a call to [`{entry}`].")];
        let body = match (members, shape) {
            (Some(members), _) => {
                let inputs = (members.iter())
                    .map(|member| (member.name.clone(), Some(member.input), docs::member(member)));
                Body::Members(self.variants(&name, None, inputs.collect()))
            }
            (None, shape) => {
                let shape = shape?;
                docs.push(docs::object(&shape));
                self.body(&name, &shape, false)
            }
        };
        docs.push(docs::input(&body).to_owned());
        self.add(&name, docs, body);
        Some(name)
    }

    fn member_enum(&mut self, entry: &str, members: &[Member]) -> String {
        let name = self.names.claim(format!("{entry}Member"));
        let words = members.iter().map(|member| (member.name.clone(), None, docs::member(member)));
        let body = Body::Words(self.variants(&name, None, words.collect()));
        self.add(&name, vec![format!("A member of [`{entry}`].")], body);
        name
    }
}
