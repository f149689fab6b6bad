//! `Tool` and `Input`, which join the versions' types, and the way from each type to its version.

use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::super::super::records::constant_name;
use super::super::super::resolve::types::{Entry, InputCase};
use super::{docs, ident};

pub fn emit(entries: &[Entry]) -> TokenStream {
    let (tool, methods) = (tool(entries), entries.iter().map(methods));
    let input = input_enum(&ident("Input"), entries.iter().flat_map(|entry| &entry.input));
    quote! {
        #tool

        /// The input of a call to a client tool, by the tool's version.
        #input

        #(#methods)*
    }
}

fn methods(entry: &Entry) -> TokenStream {
    let (name, constant) = (ident(&entry.name), format_ident!("{}", constant_name(&entry.id)));
    let members = entry.members.iter().map(|members| ident(members));
    quote! {
        version_type!(#name, versions::#constant);
        #(toolset_methods!(#name, #members);)*
    }
}

fn tool(entries: &[Entry]) -> TokenStream {
    let ids = entries.iter().map(|entry| &entry.id);
    let names: Vec<_> = entries.iter().map(|entry| ident(&entry.name)).collect();
    let named = entries.iter().filter(|entry| entry.has_own_name).map(|entry| ident(&entry.name));
    let summaries = entries.iter().map(|entry| docs(std::slice::from_ref(&entry.summary)));
    quote! {
        /// One entry of a request's `tools`.
        ///
        /// Make one from a version's type with `into()`, or from JSON with `Tool::from` or serde.
        /// Any JSON value can be read, and is [written back unchanged](crate::tools#nothing-is-lost).
        ///
        /// A `match` on these variants misses the next version. To change a setting, use
        /// [the family's type](crate::tools#any-version-of-a-family).
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Tool {
            #(#summaries #names(#names),)*
            /// An entry whose `type` this release does not know, kept whole.
            Unknown(OrderedValue),
            /// An entry that does not fit the type of its version, kept whole.
            #[non_exhaustive]
            Invalid {
                /// The version that its `type` names.
                version: &'static ToolVersion,
                /// The entry.
                entry: OrderedValue,
                /// The first thing that does not fit.
                error: ReadError,
            },
        }

        impl Tool {
            pub(super) fn read(version: &ToolVersion, entry: Source<'_>) -> Result<Self, ReadError> {
                match version.id {
                    #(#ids => Json::from_json(entry).map(Self::#names),)*
                    _ => Json::from_json(entry).map(Self::Unknown),
                }
            }

            pub(super) fn to_json(&self) -> OrderedValue {
                match self {
                    #(Self::#names(entry) => entry.to_json(),)*
                    Self::Unknown(entry) | Self::Invalid { entry, .. } => entry.clone(),
                }
            }

            /// Its record in the registry; `None` if its `type` is unknown.
            #[inline]
            pub fn version(&self) -> Option<&'static ToolVersion> {
                match self {
                    #(Self::#names(entry) => Some(entry.version()),)*
                    Self::Unknown(_) => None,
                    Self::Invalid { version, .. } => Some(version),
                }
            }

            /// Its `name`, whether that is yours or fixed. A toolset has none.
            #[inline]
            pub fn name(&self) -> Option<&str> {
                match self {
                    #(Self::#named(entry) => Some(&entry.name),)*
                    Self::Unknown(entry) | Self::Invalid { entry, .. } => entry["name"].as_str(),
                    _ => self.version()?.name,
                }
            }
        }
    }
}

/// An enum with a variant for each case, and one for any other input.
pub fn input_enum<'a>(name: &Ident, cases: impl Iterator<Item = &'a InputCase>) -> TokenStream {
    let (mut variants, mut reads, mut writes) = (Vec::new(), Vec::new(), Vec::new());
    for case in cases {
        let (key, variant, input) = (&case.key, ident(&case.variant), ident(&case.input));
        let summary = docs(std::slice::from_ref(&case.summary));
        let (read, write) = if case.has_members {
            (quote!(#input::read(name, input)), quote!(input.to_value()))
        } else {
            (quote!(Json::from_json(Source::unordered(input))), quote!(input.to_json().value))
        };
        variants.push(quote!(#summary #variant(#input)));
        reads.push(quote!(#key => #read.map(Self::#variant)));
        writes.push(quote!(Self::#variant(input) => #write));
    }
    quote! {
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum #name {
            #(#variants,)*
            /// The input of any other tool.
            Untyped(Value),
        }

        impl #name {
            #[allow(unused_variables, reason = "only a toolset reads the call's name")]
            #[inline]
            pub(super) fn read_case(key: &str, name: &str, input: &Value) -> Result<Self, ReadError> {
                match key { #(#reads,)* _ => Ok(Self::Untyped(input.clone())) }
            }

            /// The call's `input`, as JSON.
            #[inline]
            pub fn to_value(&self) -> Value {
                match self { #(#writes,)* Self::Untyped(input) => input.clone() }
            }
        }
    }
}
