//! For the tests only: code that calls every builder with arbitrary arguments of its Rust types.

use proc_macro2::TokenStream;
use quote::quote;

use super::super::super::resolve::types::{Body, Field, Item, Object, Types};
use super::{ident, rust_type};

pub fn emit(types: &Types) -> TokenStream {
    let items = types.items.iter().filter_map(item);
    let entries = types.entries.iter().map(|entry| ident(&entry.name));
    quote! {
        #[cfg(all(test, feature = "check"))]
        pub(super) mod samples {
            use super::super::tests::{Dice, Sample};
            use super::*;

            pub fn every_entry(dice: &mut Dice) -> Vec<Tool> {
                vec![#(#entries::sample(dice).into()),*]
            }

            #(#items)*
        }
    }
}

fn item(item: &Item) -> Option<TokenStream> {
    let choices: Vec<_> = match &item.body {
        Body::Struct(object) => vec![structure(object)],
        Body::Words(variants) => {
            let names = variants.iter().map(|it| ident(&it.label.name));
            names.map(|name| quote!(Self::#name)).collect()
        }
        Body::Tagged(_, variants) => variants
            .iter()
            .map(|variant| Some(call(variant.constructor.as_ref()?, &variant.object)))
            .collect::<Option<_>>()?,
        Body::Either(alternatives) => {
            let names = alternatives.iter().map(|alternative| ident(&alternative.name));
            names.map(|name| quote!(Self::#name(Sample::sample(dice)))).collect()
        }
        Body::Members(_) => return None,
    };
    let name = ident(&item.name);
    Some(quote! {
        impl Sample for #name {
            fn sample(dice: &mut Dice) -> Self {
                let choices = vec![#(#choices),*];
                dice.pick(choices)
            }
        }
    })
}

fn structure(object: &Object) -> TokenStream {
    let optional = object.fields.iter().filter(|field| !field.required);
    optional.fold(call("new", object), |built, field| {
        let (name, value) = (ident(&field.label.name), argument(field));
        quote!(#built.maybe(dice, |it, dice| it.#name(#value)))
    })
}

fn call(constructor: &str, object: &Object) -> TokenStream {
    let arguments = object.fields.iter().filter(|field| field.required).map(argument);
    let constructor = ident(constructor);
    quote!(Self::#constructor(#(#arguments),*))
}

fn argument(field: &Field) -> TokenStream {
    let ty = rust_type(&field.ty);
    quote!(<#ty>::sample(dice))
}
