//! The modules of constants through which Rust code names a record, a limit or a word.

use proc_macro2::{Ident, Span, TokenStream};
use quote::{format_ident, quote};

use super::super::records::{Link, Table, constant_name};
use super::super::resolve::Registry;
use super::super::spec::Words;
use super::Emit;

pub fn emit(registry: &Registry) -> TokenStream {
    let modules = [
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
    ];
    let for_checker = cfg!(feature = "check").then(|| for_checker(registry));
    quote!(#(#modules)* #for_checker)
}

/// The constants that are no part of the public registry.
fn for_checker(registry: &Registry) -> TokenStream {
    let rules =
        module("rules", "rule", Table::Rule, &registry.rules, |it| (&it.id, it.summary.clone()));
    let shapes = registry.named_shapes.iter().map(|(name, id)| constant(name, &id.link(), name));
    let (capabilities, params, words) = (capabilities(registry), params(registry), words(registry));
    quote! {
        #rules
        pub mod capabilities { #capabilities }
        pub mod shapes { use super::*; #(#shapes)* }
        pub mod params { #params }
        pub mod words { #words }
    }
}

fn constant_ident(name: &str) -> Ident {
    let prefix = if name.starts_with(|c: char| c.is_ascii_digit()) { "V" } else { "" };
    format_ident!("{prefix}{}", constant_name(name))
}

/// A name that is a keyword of Rust gets an underscore.
fn module_ident(name: &str) -> Ident {
    let name = constant_name(name).to_lowercase();
    Ident::new(&if super::is_keyword(&name) { name + "_" } else { name }, Span::call_site())
}

fn constant(name: &str, link: &Link, doc: &str) -> TokenStream {
    let (name, doc) = (constant_ident(name), format!(" {}.", doc.trim_end_matches('.')));
    let (type_name, value) = (format_ident!("{}", format!("{:?}", link.0)), link.emit());
    quote! {
        #[doc = #doc]
        pub const #name: &#type_name = #value;
    }
}

fn module<T>(
    name: &str,
    noun: &str,
    table: Table,
    records: &[T],
    id_and_doc: impl Fn(&T) -> (&String, String),
) -> TokenStream {
    let constants = (records.iter().map(id_and_doc))
        .map(|(id, doc)| constant(id, &Link(table, id.clone()), &doc));
    let (name, doc) = (format_ident!("{name}"), format!(" A constant for each {noun}."));
    quote! {
        #[doc = #doc]
        pub mod #name { use super::*; #(#constants)* }
    }
}

fn capabilities(registry: &Registry) -> TokenStream {
    let families = registry.families.iter().filter(|family| !family.capabilities.is_empty());
    let modules = families.map(|family| {
        let constants = registry.capabilities.iter().filter_map(|(name, capability)| {
            let link = family.capabilities.iter().find(|link| link.1 == *name)?;
            Some(constant(&capability.id, link, &capability.summary))
        });
        let (name, doc) =
            (module_ident(&family.id), format!(" Those of the `{}` family.", family.id));
        quote! {
            #[doc = #doc]
            pub mod #name { use super::super::*; #(#constants)* }
        }
    });
    quote!(#(#modules)*)
}

fn word_list(name: &str, words: &Vec<String>) -> TokenStream {
    let (name, words) = (constant_ident(name), words.emit());
    quote!(pub const #name: &[&str] = #words;)
}

fn params(registry: &Registry) -> TokenStream {
    let mut params: TokenStream =
        registry.request_lists.iter().map(|list| word_list(&list.name, &list.words)).collect();
    for rule in &registry.rules {
        let qualified = |name: &str| format!("{}_{name}", rule.id);
        params.extend(rule.lists.iter().map(|list| word_list(&qualified(&list.name), &list.words)));
        params.extend(rule.limits.iter().map(|limit| {
            let (name, value) = (constant_ident(&qualified(&limit.name)), limit.value.emit());
            quote!(pub const #name: usize = #value;)
        }));
    }
    params
}

fn words(registry: &Registry) -> TokenStream {
    let groups = registry.words.iter().map(|(group, words)| {
        let constants = words.iter().map(|(meaning, words)| match words {
            Words::Many(words) => word_list(meaning, words),
            Words::One(word) => {
                let name = constant_ident(meaning);
                quote!(pub const #name: &str = #word;)
            }
        });
        let group = module_ident(group);
        quote!(pub mod #group { #(#constants)* })
    });
    quote!(#(#groups)*)
}
