//! The modules of constants through which Rust code names a record, a limit or a word.

use super::super::records::{Link, Table, constant_name};
use super::super::resolve::Registry;

pub fn emit(registry: &Registry) -> String {
    [
        module("versions", "tool version", Table::ToolVersion, &registry.versions, |version| {
            let (id, status) = (&version.id, format!("{:?}", version.status).to_lowercase());
            let (family, sources) = (&version.family.1, version.sources.join(">, <"));
            (id, format!("`{id}`: a {status} version of the `{family}` family. See <{sources}>"))
        }),
        module("families", "family of tools", Table::Family, &registry.families, |it| {
            (&it.id, it.title.clone())
        }),
        module("models", "model", Table::Model, &registry.models, |it| (&it.id, it.title.clone())),
        module("platforms", "platform", Table::Platform, &registry.platforms, |it| {
            (&it.id, it.title.clone())
        }),
        module("betas", "beta header", Table::Beta, &registry.betas, |it| {
            (&it.id, it.summary.clone())
        }),
        module("features", "feature", Table::Feature, &registry.features, |it| {
            (&it.id, it.title.clone())
        }),
        module("callers", "caller", Table::Caller, &registry.callers, |it| {
            (&it.id, it.summary.clone())
        }),
        module("endpoints", "endpoint", Table::Endpoint, &registry.endpoints, |it| {
            (&it.id, it.title.clone())
        }),
        module(
            "api_versions",
            "version of the API",
            Table::ApiVersion,
            &registry.api_versions,
            |it| (&it.id, it.summary.clone()),
        ),
        module(
            "limits",
            "limit that depends on the model or platform",
            Table::TargetLimit,
            &registry.limits,
            |it| (&it.id, it.title.clone()),
        ),
    ]
    .join("")
}

pub fn constant_ident(name: &str) -> String {
    let prefix = if name.starts_with(|c: char| c.is_ascii_digit()) { "V" } else { "" };
    format!("{prefix}{}", constant_name(name))
}

pub fn constant(name: &str, link: &Link, doc: &str) -> String {
    let (name, doc) = (constant_ident(name), format!(" {}.", doc.trim_end_matches('.')));
    format!("#[doc = {doc:?}] pub const {name}: &{:?} = &{};\n", link.0, link.name())
}

pub fn module<T>(
    name: &str,
    noun: &str,
    table: Table,
    records: &[T],
    id_and_doc: fn(&T) -> (&String, String),
) -> String {
    let mut text = format!("/// A constant for each {noun}.\npub mod {name} {{ use super::*;\n");
    for record in records {
        let (id, doc) = id_and_doc(record);
        text += &constant(id, &Link(table, id.clone()), &doc);
    }
    text + "}\n"
}
