//! The registry's `static` records, lookups and constants.

use indexmap::IndexSet;
use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::super::records::{Link, Shape, ShapeId, Table};
use super::super::resolve::Registry;
use super::Emit;

pub fn emit(registry: &Registry) -> TokenStream {
    let Registry { platforms, models, betas, features, properties, callers, .. } = registry;
    let Registry { families, versions, rules, .. } = registry;
    let tables = [
        table(Table::Platform, platforms, |record| &record.id, |_| vec![]),
        table(Table::Beta, betas, |record| &record.id, |_| vec![]),
        table(Table::Feature, features, |record| &record.id, |_| vec![]),
        table(Table::Property, properties, |record| &record.id, |_| vec![]),
        table(Table::Caller, callers, |record| &record.id, |_| vec![]),
        table(Table::Family, families, |record| &record.id, |_| vec![]),
        table(Table::Rule, rules, |record| &record.id, |_| vec![]),
        table(Table::Refusal, &registry.refusals, |record| &record.id, |_| vec![]),
        table(Table::Endpoint, &registry.endpoints, |record| &record.id, |_| vec![]),
        table(Table::TargetLimit, &registry.limits, |record| &record.id, |_| vec![]),
        table(
            Table::ApiVersion,
            &registry.api_versions,
            |record| &record.id,
            |record| record.aliases.iter().collect(),
        ),
        table(
            Table::ToolVersion,
            versions,
            |record| &record.id,
            |record| record.aliases.iter().collect(),
        ),
        table(
            Table::Model,
            models,
            |record| &record.id,
            |model| {
                let own_ids = model.platform_ids.iter().map(|own| &own.id);
                model.aliases.iter().chain(own_ids).chain(&model.other_ids).collect()
            },
        ),
    ];
    let capabilities = (registry.capabilities.iter())
        .map(|(name, capability)| record(&Link(Table::Capability, name.clone()), capability));
    let evidence = (registry.evidence.iter().enumerate())
        .map(|(index, evidence)| record(&Link(Table::Evidence, index.to_string()), evidence));
    let plain = Shape::default();
    let shapes = (registry.shapes.iter().enumerate()).map(|(index, (_, shape))| {
        let name = ShapeId(index).link().ident();
        let fields = Shape { index, ..shape.clone() }.emit_fields(Some(&plain));
        quote!(pub static #name: Shape = Shape { #fields ..PLAIN_SHAPE };)
    });
    let constants = super::constants::emit(registry);
    let settings = registry.settings.emit();
    let request_shapes = registry.request_shapes.emit();
    let plain_shape = plain.emit();
    let part_shapes = registry.part_shapes.emit();
    let verified = &registry.verified;
    let default_platform = registry.default_platform.emit();
    let (disagreements, locales) = (registry.disagreements.emit(), registry.locales.emit());
    let (http, spellings) = (registry.http.emit(), registry.spellings.emit());
    quote! {
        pub const VERIFIED: &str = #verified;
        pub static DEFAULT_PLATFORM: &Platform = #default_platform;
        pub static DISAGREEMENTS: &[Disagreement] = #disagreements;
        pub static REQUEST_SHAPES: &[NamedShape] = #request_shapes;
        pub static PART_SHAPES: &[&str] = #part_shapes;
        pub static LOCALES: &[Locale] = #locales;
        pub static SETTINGS: &[Setting] = #settings;
        pub static HTTP: Http = #http;
        pub static SPELLINGS: &[Spelling] = #spellings;
        const PLAIN_SHAPE: Shape = #plain_shape;
        #constants
        #(#tables)*
        #(#capabilities)*
        #(#evidence)*
        #(#shapes)*
    }
}

fn record(link: &Link, value: &impl Emit) -> TokenStream {
    let (name, value) = (link.ident(), value.emit());
    let type_name = format_ident!("{}", format!("{:?}", link.0));
    quote!(pub static #name: #type_name = #value;)
}

/// A `static` per record, a list of them all, and a `match` that finds one by any of its names.
fn table<T: Emit>(
    table: Table,
    records: &[T],
    id: impl Fn(&T) -> &String,
    other_names: impl Fn(&T) -> Vec<&String>,
) -> TokenStream {
    let links: Vec<Link> = records.iter().map(|item| Link(table, id(item).clone())).collect();
    let statics = links.iter().zip(records).map(|(link, item)| record(link, item));
    let arms = links.iter().zip(records).map(|(link, item)| {
        let names: IndexSet<&String> = [id(item)].into_iter().chain(other_names(item)).collect();
        let (names, link) = (names.iter(), link.emit());
        quote!(#(#names)|* => Some(#link),)
    });
    let type_name = format_ident!("{}", format!("{table:?}"));
    let module = format_ident!("{}_table", type_name.to_string().to_lowercase());
    let all = links.emit();
    quote! {
        #(#statics)*
        pub mod #module {
            use super::*;
            pub static ALL: &[&#type_name] = #all;
            pub fn find(name: &str) -> Option<&'static #type_name> {
                match name {
                    #(#arms)*
                    _ => None,
                }
            }
        }
    }
}
