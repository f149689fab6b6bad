//! The types of `toolspec::tools`. They read and write JSON through `src/tools/json.rs`.
//!
//! Their functions are `#[inline]`, so that a build compiles only those that it calls.

mod accessors;
mod entries;
mod enums;
mod objects;
mod samples;
mod server;

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::quote;

use super::super::resolve::types::{Body, Item, Type, Types};

pub fn emit(types: &Types) -> TokenStream {
    let items = types.items.iter().map(item);
    let entries = entries::emit(&types.entries);
    let (accessors, server) = (accessors::emit(types), server::emit(types));
    let samples = samples::emit(types);
    quote!(#(#items)* #entries #accessors #server #samples)
}

fn item(item: &Item) -> TokenStream {
    let (name, docs) = (ident(&item.name), docs(&item.docs));
    let definition = match &item.body {
        Body::Struct(object) => objects::structure(&name, object),
        Body::Words(variants) => enums::words(&name, variants),
        Body::Tagged(tag, variants) => enums::tagged(&name, tag, variants),
        Body::Members(variants) => enums::members(&name, variants),
        Body::Either(alternatives) => enums::either(&name, alternatives),
    };
    quote!(#docs #[non_exhaustive] #definition)
}

fn ident(name: &str) -> Ident {
    if super::tokens::is_keyword(name) {
        Ident::new_raw(name, Span::call_site())
    } else {
        Ident::new(name, Span::call_site())
    }
}

fn docs(paragraphs: &[String]) -> TokenStream {
    let paragraphs: Vec<_> = paragraphs.iter().filter(|it| !it.is_empty()).cloned().collect();
    let text = paragraphs.join("\n\n");
    let lines = text.split(['\n', '\r']).map(|line| format!(" {line}"));
    quote!(#(#[doc = #lines])*)
}

fn rust_type(ty: &Type) -> TokenStream {
    match ty {
        Type::Json => quote!(Value),
        Type::OrderedJson => quote!(OrderedValue),
        Type::Bool => quote!(bool),
        Type::Integer => quote!(i64),
        Type::Number => quote!(f64),
        Type::String => quote!(String),
        Type::Nullable(inner) => {
            let inner = rust_type(inner);
            quote!(Option<#inner>)
        }
        Type::List(item) => {
            let item = rust_type(item);
            quote!(Vec<#item>)
        }
        Type::Array(item, length) => {
            let (item, length) = (rust_type(item), Literal::usize_unsuffixed(*length));
            quote!([#item; #length])
        }
        Type::Map(key, value) => {
            let (key, value) = (rust_type(key), rust_type(value));
            quote!(BTreeMap<#key, #value>)
        }
        Type::Item(name) => {
            let name = ident(name);
            quote!(#name)
        }
    }
}
