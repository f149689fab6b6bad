//! The registry's `static` records and lookups.

use super::super::records::{Emit, Identified, Link, Shape, ShapeId, SharedLists, Table};
use super::super::resolve::Registry;

pub fn emit(registry: &Registry) -> String {
    let mut file = Tables::default();
    file.table(Table::Platform, &erased(&registry.platforms), &[]);
    file.table(Table::Beta, &erased(&registry.betas), &[]);
    file.table(Table::Feature, &erased(&registry.features), &[]);
    file.table(Table::Property, &erased(&registry.properties), &[]);
    file.table(Table::Caller, &erased(&registry.callers), &[]);
    file.table(Table::Family, &erased(&registry.families), &[]);
    file.table(Table::Rule, &erased(&registry.rules), &[]);
    file.table(Table::Refusal, &erased(&registry.refusals), &[]);
    file.table(Table::Endpoint, &erased(&registry.endpoints), &[]);
    file.table(Table::TargetLimit, &erased(&registry.limits), &[]);
    let aliases = aliases(registry);
    file.table(Table::ApiVersion, &erased(&registry.api_versions), &aliases);
    file.table(Table::ToolVersion, &erased(&registry.versions), &aliases);
    file.table(Table::Model, &erased(&registry.models), &aliases);
    for (name, capability) in &registry.capabilities {
        file.record(&Link(Table::Capability, name.clone()), capability);
    }
    for (index, evidence) in registry.evidence.iter().enumerate() {
        file.record(&Link(Table::Evidence, index.to_string()), evidence);
    }
    file.shapes(&registry.shapes);
    file.item("pub const VERIFIED: &str", &registry.verified);
    file.item("pub static DEFAULT_PLATFORM: &Platform", &registry.default_platform);
    file.item("pub static DISAGREEMENTS: &[Disagreement]", &registry.disagreements);
    file.item("pub static REQUEST_SHAPES: &[NamedShape]", &registry.request_shapes);
    file.item("pub static PART_SHAPES: &[&str]", &registry.part_shapes);
    file.item("pub static LOCALES: &[Locale]", &registry.locales);
    file.item("pub static SETTINGS: &[Setting]", &registry.settings);
    file.item("pub static HTTP: Http", &registry.http);
    file.item("pub static SPELLINGS: &[Spelling]", &registry.spellings);
    file.text + &file.lists.definitions
}

fn erased<T: Identified>(records: &[T]) -> Vec<&dyn Identified> {
    let mut erased: Vec<&dyn Identified> = Vec::new();
    for record in records {
        erased.push(record);
    }
    erased
}

/// A name besides its id by which a record is found.
struct Alias<'a> {
    of: Link,
    name: &'a str,
}

fn aliases(registry: &Registry) -> Vec<Alias<'_>> {
    let mut aliases = Vec::new();
    let mut add =
        |table, id: &String, name| aliases.push(Alias { of: Link(table, id.clone()), name });
    for version in &registry.api_versions {
        for name in &version.aliases {
            add(Table::ApiVersion, &version.id, name);
        }
    }
    for version in &registry.versions {
        for name in &version.aliases {
            add(Table::ToolVersion, &version.id, name);
        }
    }
    for model in &registry.models {
        let own_ids = model.platform_ids.iter().map(|own| &own.id);
        for name in model.aliases.iter().chain(own_ids).chain(&model.other_ids) {
            add(Table::Model, &model.id, name);
        }
    }
    aliases
}

#[derive(Default)]
struct Tables {
    text: String,
    lists: SharedLists,
}

impl Tables {
    fn item(&mut self, declaration: &str, value: &dyn Emit) {
        self.text += &format!("{declaration} = {};\n", value.source(&mut self.lists));
    }

    fn record(&mut self, link: &Link, value: &dyn Emit) {
        self.item(&format!("pub static {}: {:?}", link.name(), link.0), value);
    }

    /// A `static` per record, a list of them all, and a `match` that finds one by any of its names.
    fn table(&mut self, table: Table, records: &[&dyn Identified], aliases: &[Alias<'_>]) {
        let (mut all, mut arms) = (String::new(), String::new());
        for &record in records {
            let link = Link(table, record.id().to_owned());
            self.record(&link, record);
            let mut names = vec![format!("{:?}", record.id())];
            for alias in aliases {
                if alias.of == link && !names.contains(&format!("{:?}", alias.name)) {
                    names.push(format!("{:?}", alias.name));
                }
            }
            all += &format!("&{}, ", link.name());
            arms += &format!("{} => Some(&{}), ", names.join(" | "), link.name());
        }
        let module = format!("{table:?}_table").to_lowercase();
        self.text += &format!(
            "pub mod {module} {{
                use super::*;
                pub static ALL: &[&{table:?}] = &[{all}];
                pub fn find(name: &str) -> Option<&'static {table:?}> {{
                    match name {{ {arms} _ => None }}
                }}
            }}\n"
        );
    }

    /// A shape has many fields and sets few, so it names only those.
    fn shapes(&mut self, shapes: &[(String, Shape)]) {
        let plain = Shape::default();
        self.item("const PLAIN_SHAPE: Shape", &plain);
        let plain = self.lists.fields(&plain.parts());
        for (index, (_, shape)) in shapes.iter().enumerate() {
            let mut fields = self.lists.fields(&Shape { index, ..shape.clone() }.parts());
            fields.retain(|field| !plain.contains(field));
            let (name, fields) = (ShapeId(index).link().name(), fields.join(" "));
            self.text +=
                &format!("pub static {name}: Shape = Shape {{ {fields} ..PLAIN_SHAPE }};\n");
        }
    }
}
