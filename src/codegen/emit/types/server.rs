//! `ServerBlock` and `ServerInput`, which join the types of the server tools' blocks and inputs.

use proc_macro2::TokenStream;
use quote::quote;

use super::super::super::resolve::types::{Block, Types};
use super::{entries, ident};

pub fn emit(types: &Types) -> TokenStream {
    let tags: Vec<_> = types.blocks.iter().map(|block| &block.tag).collect();
    let names: Vec<_> = types.blocks.iter().map(|block| ident(&block.name)).collect();
    let docs = tags.iter().map(|tag| format!(" `\"type\": \"{tag}\"`"));
    let methods = types.blocks.iter().map(methods);
    let inputs = entries::input_enum(&ident("ServerInput"), types.server_inputs.iter());
    quote! {
        /// A content block that a server tool writes: a call, or its result.
        ///
        /// Make one from JSON with `ServerBlock::from` or serde. Any JSON value can be read, and is
        /// [written back unchanged](crate::tools#nothing-is-lost).
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ServerBlock {
            #(#[doc = #docs] #names(#names),)*
            /// Any other block, such as text or one that is newer than this release, kept whole.
            Other(OrderedValue),
            /// A server block that does not fit its type, kept whole.
            #[non_exhaustive]
            Invalid {
                /// The block.
                block: OrderedValue,
                /// The first thing that does not fit.
                error: ReadError,
            },
        }

        impl Json for ServerBlock {
            #[inline]
            fn from_json(source: Source<'_>) -> Result<Self, ReadError> {
                let read = match source.value["type"].as_str() {
                    #(Some(#tags) => Json::from_json(source).map(Self::#names),)*
                    _ => Json::from_json(source).map(Self::Other),
                };
                read.or_else(|error| Ok(Self::Invalid { block: Json::from_json(source)?, error }))
            }

            #[inline]
            fn to_json(&self) -> OrderedValue {
                match self {
                    #(Self::#names(block) => block.to_json(),)*
                    Self::Other(block) | Self::Invalid { block, .. } => block.clone(),
                }
            }
        }

        #(#methods)*

        /// The input of a call to a server tool, by the call's name.
        #inputs
    }
}

fn methods(block: &Block) -> TokenStream {
    let name = ident(&block.name);
    let codes = block.error_codes.iter().map(|name| ident(name));
    let typed_input = block.is_call.then(|| {
        quote! {
            /// Its `input`, as the type for its `name`. It fails as [`ServerInput::read`] does.
            #[inline]
            pub fn typed_input(&self) -> Result<ServerInput, ReadError> {
                server::input(&self.to_json())
            }
        }
    });
    quote! {
        impl #name {
            #typed_input
            #(
                /// Why the call failed; `None` if it did not.
                #[inline]
                pub fn error_code(&self) -> Option<#codes> {
                    server::error_code(&self.to_json())
                }
            )*
        }

        impl From<#name> for ServerBlock {
            #[inline]
            fn from(block: #name) -> Self {
                Self::#name(block)
            }
        }
    }
}
