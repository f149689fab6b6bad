//! Structs, and what they have in common with the variants that hold an object.

use proc_macro2::{Ident, TokenStream};
use quote::quote;

use super::super::super::resolve::types::{Field, Fixed, Object, Type};
use super::{docs, ident, rust_type};

pub fn structure(name: &Ident, object: &Object) -> TokenStream {
    let fields = declarations(object, &quote!(pub));
    let new =
        constructor(&ident("new"), &quote!(Self), object, &quote!(key_order: KeyOrder::default()));
    let new_ordered = ordered_constructor(object);
    let setters = object.fields.iter().filter(|field| !field.required).map(setter);
    let default = object.fields.iter().all(|field| !field.required).then(|| quote!(, Default));
    let (read, bindings, write) = (read(object), bindings(object), write(object));
    quote! {
        #[derive(Debug, Clone #default)]
        pub struct #name { #fields key_order: KeyOrder }

        impl #name {
            /// One with nothing optional set.
            #new
            #new_ordered
            #(#setters)*
        }

        impl Json for #name {
            #[inline]
            fn from_json(source: Source<'_>) -> Result<Self, ReadError> {
                let mut object = Reader::new(source)?;
                Ok(Self { #read, key_order: source.key_order() })
            }

            #[inline]
            fn to_json(&self) -> OrderedValue {
                let Self { #bindings, key_order } = self;
                Writer::new(extra) #write .or_ordered_as(key_order)
            }
        }

        serde_through_json!(#name);
        compared_by!(#name, to_json);
    }
}

/// `new_ordered`, for a struct that requires free JSON.
fn ordered_constructor(object: &Object) -> Option<TokenStream> {
    let required: Vec<_> = object.fields.iter().filter(|field| field.required).collect();
    if required.iter().all(|field| field.ty != Type::Json) {
        return None;
    }
    let (mut parameters, mut arguments) = (Vec::new(), Vec::new());
    for field in required {
        let (name, key) = (ident(&field.label.name), &field.label.key);
        let (ty, value) = match &field.ty {
            Type::Json => (quote!(OrderedValue), quote!(key_order.adopt(#key, #name))),
            ty => (argument(ty, &name).0, quote!(#name)),
        };
        parameters.push(quote!(#name: #ty));
        arguments.push(value);
    }
    Some(quote! {
        /// Like [`new`](Self::new), and [keeps the order](crate::tools#the-order-of-keys) of the JSON's keys.
        #[inline]
        pub fn new_ordered(#(#parameters),*) -> Self {
            let mut key_order = KeyOrder::default();
            let unordered = Self::new(#(#arguments),*);
            Self { key_order, ..unordered }
        }
    })
}

pub fn declarations(object: &Object, visibility: &TokenStream) -> TokenStream {
    let fields = object.fields.iter().map(|field| {
        let (docs, name) = (docs(&field.label.docs), ident(&field.label.name));
        let ty = rust_type(&field.ty);
        let ty = if field.required { ty } else { quote!(Option<#ty>) };
        quote!(#docs #visibility #name: #ty)
    });
    quote! {
        #(#fields,)*
        /// [What the other fields cannot hold](crate::tools#nothing-is-lost).
        #visibility extra: Map<String, Value>,
    }
}

/// A function that takes the required fields and builds `path`, with `more` as its last fields.
pub fn constructor(
    name: &Ident,
    path: &TokenStream,
    object: &Object,
    more: &TokenStream,
) -> TokenStream {
    let (mut parameters, mut values) = (Vec::new(), Vec::new());
    for field in &object.fields {
        let name = ident(&field.label.name);
        let (ty, value) = argument(&field.ty, &name);
        parameters.extend(field.required.then(|| quote!(#name: #ty)));
        values.push(if field.required { quote!(#name: #value) } else { quote!(#name: None) });
    }
    quote! {
        #[inline]
        pub fn #name(#(#parameters),*) -> Self {
            #path { #(#values,)* extra: Map::new(), #more }
        }
    }
}

fn setter(field: &Field) -> TokenStream {
    let (docs, name) = (docs(&field.label.docs), ident(&field.label.name));
    let (ty, value) = argument(&field.ty, &name);
    quote! {
        #docs
        #[must_use]
        #[inline]
        pub fn #name(mut self, #name: #ty) -> Self {
            self.#name = Some(#value);
            self
        }
    }
}

/// The most convenient type for an argument, and the expression that makes a `ty` of it.
pub fn argument(ty: &Type, name: &Ident) -> (TokenStream, TokenStream) {
    let loosely = |ty: &Type| match ty {
        Type::String => quote!(impl Into<String>),
        _ => rust_type(ty),
    };
    match ty {
        Type::String => (loosely(ty), quote!(#name.into())),
        Type::OrderedJson => (quote!(impl Into<OrderedValue>), quote!(#name.into())),
        Type::List(item) => {
            let item = loosely(item);
            (quote!(impl IntoIterator<Item = #item>), quote!(json::list(#name)))
        }
        Type::Map(key, value) => {
            let (key, value) = (loosely(key), rust_type(value));
            (quote!(impl IntoIterator<Item = (#key, #value)>), quote!(json::map(#name)))
        }
        _ => (rust_type(ty), quote!(#name)),
    }
}

/// The fields of a struct expression, each read from the `Reader` called `object`.
pub fn read(object: &Object) -> TokenStream {
    let fields = object.fields.iter().map(|field| {
        let (name, key, method) = (ident(&field.label.name), &field.label.key, method(field));
        quote!(#name: object.#method(#key)?)
    });
    let fixed = object
        .fixed
        .iter()
        .map(|Fixed { key, values, required }| quote!(.fixed(#key, &[#(#values),*], #required)?));
    quote!(#(#fields,)* extra: object #(#fixed)* .rest())
}

/// The fields of a struct pattern.
pub fn bindings(object: &Object) -> TokenStream {
    let names = object.fields.iter().map(|field| ident(&field.label.name));
    quote!(#(#names,)* extra)
}

/// The calls on a `Writer` that write what [`bindings`] names.
pub fn write(object: &Object) -> TokenStream {
    let fixed = object.fixed.iter().filter(|fixed| fixed.required).map(|fixed| {
        let (key, value) = (&fixed.key, &fixed.values[0]);
        quote!(.fixed(#key, #value))
    });
    let fields = object.fields.iter().map(|field| {
        let (name, key, method) = (ident(&field.label.name), &field.label.key, method(field));
        quote!(.#method(#key, #name))
    });
    quote!(#(#fixed)* #(#fields)* .finish())
}

fn method(field: &Field) -> TokenStream {
    if field.required { quote!(required) } else { quote!(optional) }
}
