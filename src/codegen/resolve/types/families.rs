//! The fields that a family's type, and `Tool`, reach in whichever version.

use indexmap::IndexMap;

use super::names::{Names, pascal_case, snake_case};
use super::{Accessor, Body, Entry, FamilyType, Field, Lowering, Type, Types, docs};

impl Lowering<'_, '_> {
    pub(super) fn families(&mut self) {
        let spec = self.resolver.spec;
        for (_, family) in &spec.families {
            let entries = self.types.entries.iter();
            let entries: Vec<_> = entries.filter(|entry| entry.family == family.family).collect();
            let versions: Vec<_> = entries.iter().map(|entry| entry.name.as_str()).collect();
            let family_type = FamilyType {
                id: family.family.clone(),
                name: self.names.claim(format!("Any{}", pascal_case(&family.family))),
                docs: docs::family(family, &versions),
                accessors: accessors(&self.types, &entries),
            };
            self.types.families.push(family_type);
        }
        // A toolset narrows a property's type, so another kind of tool must come first.
        let mut entries: Vec<_> = self.types.entries.iter().collect();
        entries.sort_by_key(|entry| entry.members.is_some());
        let mut properties = accessors(&self.types, &entries);
        properties.retain(|accessor| spec.properties.1.properties.contains_key(&accessor.key));
        self.types.properties = properties;
    }
}

/// One for each key of these entries. The first to have it sets its type, so a new version changes none.
fn accessors(types: &Types, entries: &[&Entry]) -> Vec<Accessor> {
    let mut by_key: IndexMap<&str, Vec<(&str, &Field)>> = IndexMap::new();
    for entry in entries {
        for field in fields(types, entry) {
            by_key.entry(&field.label.key).or_default().push((&entry.name, field));
        }
    }
    let mut names = Names::of_accessors();
    let accessors = by_key.into_iter().map(|(key, holders)| {
        let first = holders[0].1;
        let takes =
            |name: &&str| holders.iter().any(|(it, field)| it == name && field.ty == first.ty);
        let (takers, others): (Vec<_>, Vec<_>) =
            entries.iter().map(|entry| entry.name.as_str()).partition(takes);
        let is_optional = holders.iter().all(|(_, field)| !field.required);
        let name = snake_case(key);
        Accessor {
            key: key.to_owned(),
            ty: if first.ty == Type::Json { Type::OrderedJson } else { first.ty.clone() },
            docs: first.label.docs.clone(),
            // `Tool::name` gives a fixed name too.
            getter: (key != "name").then(|| names.claim(name.clone())),
            setter: names.claim(format!("set_{name}")),
            clearer: is_optional.then(|| names.claim(format!("clear_{name}"))),
            limited_to: (!others.is_empty()).then(|| docs::limited_to(&takers, &others)),
        }
    });
    accessors.collect()
}

/// An entry's fields, but for the settings of its members, whose type is that version's own.
fn fields<'a>(types: &'a Types, entry: &Entry) -> &'a [Field] {
    let item = types.items.iter().find(|item| item.name == entry.name);
    let Some(Body::Struct(object)) = item.map(|item| &item.body) else { return &[] };
    match &object.fields[..] {
        [_configs, rest @ ..] if entry.members.is_some() => rest,
        all => all,
    }
}
