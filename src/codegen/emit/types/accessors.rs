//! The families' types, and the getters and setters that they and `Tool` have.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use super::super::super::records::constant_name;
use super::super::super::resolve::types::{Accessor, FamilyType, Types};
use super::{docs, ident, objects, rust_type};

pub fn emit(types: &Types) -> TokenStream {
    let families = types.families.iter().map(family);
    let getters = types.properties.iter().filter_map(getter);
    let setters = types.properties.iter().map(setters);
    quote! {
        #(#families)*

        /// The common properties. Each method converts the whole entry, and a getter gives a copy.
        impl Tool { #(#getters)* #(#setters)* }
    }
}

fn family(family: &FamilyType) -> TokenStream {
    let (name, docs) = (ident(&family.name), docs(&family.docs));
    let constant = format_ident!("{}", constant_name(&family.id));
    let getters = family.accessors.iter().filter_map(getter);
    let setters = family.accessors.iter().map(setters);
    quote! {
        #docs
        #[derive(Debug, Clone, PartialEq, Eq, Hash)]
        pub struct #name<T = Tool>(T);

        family_type!(#name, families::#constant);

        /// Each gives a copy, and `None` if the entry has no such value.
        impl<T: Borrow<Tool>> #name<T> { #(#getters)* }

        impl<T: BorrowMut<Tool>> #name<T> { #(#setters)* }
    }
}

fn getter(accessor: &Accessor) -> Option<TokenStream> {
    let (name, key) = (ident(accessor.getter.as_ref()?), &accessor.key);
    let (docs, ty) = (docs(&accessor.docs), rust_type(&accessor.ty));
    Some(quote! {
        #docs
        #[inline]
        pub fn #name(&self) -> Option<#ty> {
            fields::get(self, #key)
        }
    })
}

fn setters(accessor: &Accessor) -> TokenStream {
    let (name, key, ty) = (ident(&accessor.setter), &accessor.key, rust_type(&accessor.ty));
    let (parameter, value) = objects::argument(&accessor.ty, &ident("value"));
    let (output, function) = match accessor.limited_to {
        Some(_) => (quote!(-> Result<(), FieldError>), quote!(try_set)),
        None => (quote!(), quote!(set)),
    };
    let docs = docs(&[format!("Sets `{key}`."), accessor.limited_to.clone().unwrap_or_default()]);
    let clearer = accessor.clearer.iter().map(|name| ident(name));
    let clearer_doc = format!(" Removes `{key}`.");
    quote! {
        #docs
        #[inline]
        pub fn #name(&mut self, value: #parameter) #output {
            fields::#function(self, #key, <#ty>::to_json(&#value))
        }

        #(
            #[doc = #clearer_doc]
            #[inline]
            pub fn #clearer(&mut self) {
                fields::clear(self, #key)
            }
        )*
    }
}
