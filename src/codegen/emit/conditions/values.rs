//! The expression for one test, over the helpers of `src/check/conditions/value.rs`.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::{Emitter, item_name};
use crate::codegen::emit::tokens::AsTokens;
use crate::codegen::records::{Amount, Path};
use crate::codegen::resolve::conditions::{Scalar, Test};
use crate::codegen::spec::JsonType;

impl Emitter<'_> {
    pub(super) fn test(&mut self, path: &Path, test: &Test) -> TokenStream {
        if path.ranges() {
            let (item, steps) = (item_name(path.level), path.steps.emit());
            let (site, test) = (self.site(), self.on_value(&quote!(value), None, test));
            return quote!(run.holds_for_some(#site, #item.cursor.node, #steps, |value| #test));
        }
        let value = self.value(path);
        self.on_value(&value, Some(path), test)
    }

    /// A number of its own for a test that remembers something.
    fn site(&mut self) -> TokenStream {
        self.walks.sites += 1;
        self.walks.sites.emit()
    }

    /// `path` is that of `value`, unless the value is one of many.
    fn on_value(&mut self, value: &TokenStream, path: Option<&Path>, test: &Test) -> TokenStream {
        let item = item_name(path.map_or(0, |path| path.level));
        let amount = test.amount().map(|amount| self.amount(amount));
        match test {
            Test::Present(true) => quote!(#value.is_present()),
            Test::Present(false) => quote!(!#value.is_present()),
            Test::OneOf(scalars) => self.one_of(value, path, scalars),
            Test::NoneOf(scalars) => {
                let types = scalars.iter().map(|scalar| match scalar {
                    Scalar::Null => quote!(#value.is_present()),
                    Scalar::Bool(_) => has_type(value, JsonType::Boolean),
                    Scalar::Number(_) => has_type(value, JsonType::Number),
                    Scalar::Text(_) => has_type(value, JsonType::String),
                });
                let types: indexmap::IndexMap<_, _> =
                    types.map(|test| (test.to_string(), test)).collect();
                let (types, listed) = (types.values(), self.one_of(value, path, scalars));
                quote!((#(#types)||*) && !(#listed))
            }
            Test::Type(kind) => has_type(value, *kind),
            Test::Above(_) => quote!(#value.compares(f64::gt, || #amount)),
            Test::Below(_) => quote!(#value.compares(f64::lt, || #amount)),
            Test::AtLeast(_) => quote!(#value.compares(f64::ge, || #amount)),
            Test::AtMost(_) => quote!(#value.compares(f64::le, || #amount)),
            Test::LongerThan(_) => quote!(#value.is_longer_than(|| #amount)),
            Test::Empty(wanted) => quote!(#value.is_empty() == Some(#wanted)),
            Test::Blank(wanted) => quote!(#value.is_blank() == Some(#wanted)),
            Test::EndsInSpace(wanted) => quote!(#value.ends_in_space() == Some(#wanted)),
            Test::StartsWith(start) => quote!(#value.starts_with(#start)),
            Test::First(wanted) => quote!(#item.cursor.is_first() == #wanted),
            Test::Last(wanted) => quote!(#item.cursor.is_last() == #wanted),
            Test::Repeats => {
                let site = self.site();
                quote!(run.repeats(#site, #item.cursor.list, #value))
            }
            Test::Among(names, wanted) => {
                let (site, start, steps) =
                    (self.site(), item_name(names.level), names.steps.emit());
                quote!(run.is_among(#site, #start.cursor.node, #steps, #value) == Some(#wanted))
            }
        }
    }

    fn one_of(
        &mut self,
        value: &TokenStream,
        path: Option<&Path>,
        scalars: &[Scalar],
    ) -> TokenStream {
        let (mut words, mut tests) = (Vec::new(), Vec::new());
        for scalar in scalars {
            match scalar {
                Scalar::Null => tests.push(quote!(#value.is(Node::is_null))),
                Scalar::Bool(wanted) => tests.push(quote!(#value.boolean() == Some(#wanted))),
                Scalar::Number(number) => {
                    let number = number.emit();
                    tests.push(quote!(#value.number() == Some(#number)));
                }
                Scalar::Text(text) if text.is_empty() => {
                    tests.push(quote!(#value.text() == Some("")))
                }
                Scalar::Text(text) => words.push(Literal::byte_string(text.as_bytes())),
            }
        }
        if !words.is_empty() {
            let bytes = path.map_or(quote!(#value.bytes()), |path| self.bytes(path));
            tests.push(quote!(matches!(#bytes, #(#words)|*)));
        }
        quote!((#(#tests)||*))
    }

    fn amount(&mut self, amount: &Amount) -> TokenStream {
        match amount {
            Amount::Number(number) => Some(*number).emit(),
            Amount::Limit(limit) => {
                let limit = limit.emit();
                quote!(run.limit(#limit))
            }
            Amount::At(path) => {
                let value = self.value(path);
                quote!(#value.number())
            }
        }
    }
}

fn has_type(value: &TokenStream, kind: JsonType) -> TokenStream {
    match kind {
        JsonType::Boolean => quote!(#value.is(Node::is_bool)),
        JsonType::Number => quote!(#value.is(Node::is_number)),
        JsonType::String => quote!(#value.is(Node::is_string)),
        JsonType::Array => quote!(#value.is(Node::is_array)),
        JsonType::Object => quote!(#value.is(Node::is_object)),
    }
}
