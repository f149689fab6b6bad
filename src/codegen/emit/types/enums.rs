//! Enums: of strings, of tagged objects, of members' inputs, and of JSON types.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::super::super::resolve::types::{Alternative, Variant};
use super::{docs, ident, objects, rust_type};

pub fn words(name: &Ident, variants: &[Variant]) -> TokenStream {
    let docs = variants.iter().map(|variant| docs(&variant.label.docs));
    let names: Vec<_> = variants.iter().map(|variant| ident(&variant.label.name)).collect();
    let keys: Vec<_> = variants.iter().map(|variant| &variant.label.key).collect();
    quote! {
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum #name {
            #(#docs #names,)*
            /// A value that was read, and that this release does not know here.
            #[non_exhaustive]
            Unknown {
                /// The value.
                name: String,
            },
        }

        impl #name {
            /// The string that stands for it in JSON.
            #[inline]
            pub fn name(&self) -> &str {
                match self { #(Self::#names => #keys,)* Self::Unknown { name } => name }
            }
        }

        impl Word for #name {
            #[inline]
            fn from_word(word: &str) -> Self {
                match word { #(#keys => Self::#names,)* _ => Self::Unknown { name: word.to_owned() } }
            }

            #[inline]
            fn word(&self) -> &str {
                self.name()
            }
        }

        serde_through_json!(#name);
    }
}

pub fn tagged(name: &Ident, tag: &str, variants: &[Variant]) -> TokenStream {
    let definition = of_objects(name, &format!(" Its `{tag}`."), variants);
    let (read, write) = (read(variants), write(variants, &quote!(.fixed(#tag, self.name()))));
    quote! {
        #definition

        impl Json for #name {
            #[inline]
            fn from_json(source: Source<'_>) -> Result<Self, ReadError> {
                let mut object = Reader::new(source)?;
                let name = &*object.required::<String>(#tag)?;
                #read
            }

            #[inline]
            fn to_json(&self) -> OrderedValue {
                #write
            }
        }

        serde_through_json!(#name);
        compared_by!(#name, to_json);
    }
}

pub fn members(name: &Ident, variants: &[Variant]) -> TokenStream {
    let definition = of_objects(name, " The call's `name`.", variants);
    let (read, write) = (read(variants), write(variants, &TokenStream::new()));
    quote! {
        #definition

        impl #name {
            /// Reads the `name` and the `input` of a call. It fails if a known member's input
            /// lacks a required key or has a value of the wrong JSON type.
            #[inline]
            pub fn read(name: &str, input: &Value) -> Result<Self, ReadError> {
                let source = Source::unordered(input);
                let mut object = Reader::new(source)?;
                #read
            }

            /// The call's `input`, as JSON.
            #[inline]
            pub fn to_value(&self) -> Value {
                let json: OrderedValue = #write;
                json.value
            }
        }

        compared_by!(#name, name, to_value);
    }
}

fn of_objects(name: &Ident, name_doc: &str, variants: &[Variant]) -> TokenStream {
    let names: Vec<_> = variants.iter().map(|variant| ident(&variant.label.name)).collect();
    let keys = variants.iter().map(|variant| &variant.label.key);
    let declarations = variants.iter().zip(&names).map(|(variant, name)| {
        let docs = docs(&variant.label.docs);
        let fields = objects::declarations(&variant.object, &TokenStream::new());
        quote!(#docs #[non_exhaustive] #name { #fields })
    });
    let constructors = variants.iter().zip(&names).filter_map(|(variant, name)| {
        let function = ident(variant.constructor.as_ref()?);
        let function = objects::constructor(
            &function,
            &quote!(Self::#name),
            &variant.object,
            &TokenStream::new(),
        );
        let docs = docs(&variant.label.docs);
        Some(quote!(#docs #function))
    });
    quote! {
        #[derive(Debug, Clone)]
        pub enum #name {
            #(#declarations,)*
            /// One that this release does not know.
            #[non_exhaustive]
            Unknown {
                #[doc = #name_doc]
                name: String,
                /// The whole object.
                value: Value,
            },
        }

        impl #name {
            #(#constructors)*

            #[doc = #name_doc]
            #[inline]
            pub fn name(&self) -> &str {
                match self { #(Self::#names { .. } => #keys,)* Self::Unknown { name, .. } => name }
            }
        }
    }
}

/// Reads the variant called `name` from `object`, a `Reader` of `source`.
fn read(variants: &[Variant]) -> TokenStream {
    let arms = variants.iter().map(|variant| {
        let (key, name) = (&variant.label.key, ident(&variant.label.name));
        let read = objects::read(&variant.object);
        quote!(#key => Self::#name { #read })
    });
    quote! {
        Ok(match name {
            #(#arms,)*
            _ => Self::Unknown { name: name.to_owned(), value: source.value.clone() },
        })
    }
}

fn write(variants: &[Variant], write_tag: &TokenStream) -> TokenStream {
    let arms = variants.iter().map(|variant| {
        let name = ident(&variant.label.name);
        let (bindings, write) =
            (objects::bindings(&variant.object), objects::write(&variant.object));
        quote!(Self::#name { #bindings } => Writer::new(extra) #write_tag #write)
    });
    quote!(match self { #(#arms,)* Self::Unknown { value, .. } => value.to_json() })
}

pub fn either(name: &Ident, alternatives: &[Alternative]) -> TokenStream {
    let names: Vec<_> = alternatives.iter().map(|it| ident(&it.name)).collect();
    let types = alternatives.iter().map(|it| rust_type(&it.ty));
    let json_types = alternatives.iter().map(|it| ident(it.json_type));
    let kinds: Vec<_> = alternatives.iter().map(|it| it.json_type.to_lowercase()).collect();
    let docs = kinds.iter().map(|kind| format!(" A JSON {kind}."));
    let expected = kinds.join(" or ");
    quote! {
        #[derive(Debug, Clone)]
        pub enum #name { #(#[doc = #docs] #names(#types),)* }

        impl Json for #name {
            #[inline]
            fn from_json(source: Source<'_>) -> Result<Self, ReadError> {
                match source.value {
                    #(Value::#json_types(_) => Json::from_json(source).map(Self::#names),)*
                    _ => Err(source.mismatch(#expected)),
                }
            }

            #[inline]
            fn to_json(&self) -> OrderedValue {
                match self { #(Self::#names(value) => value.to_json(),)* }
            }
        }

        serde_through_json!(#name);
        compared_by!(#name, to_json);
    }
}
