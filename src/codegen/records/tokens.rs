//! Writes a record's parts as constant expressions.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::{Link, ShapeId, Table, constant_name};

/// A value that can write itself as a constant expression.
pub trait Emit {
    fn emit(&self) -> TokenStream;
}

impl Emit for String {
    fn emit(&self) -> TokenStream {
        quote!(#self)
    }
}

impl Emit for bool {
    fn emit(&self) -> TokenStream {
        quote!(#self)
    }
}

impl Emit for i64 {
    fn emit(&self) -> TokenStream {
        let literal = Literal::i64_unsuffixed(*self);
        quote!(#literal)
    }
}

impl Emit for f64 {
    fn emit(&self) -> TokenStream {
        let literal = Literal::f64_unsuffixed(*self);
        quote!(#literal)
    }
}

impl Emit for usize {
    fn emit(&self) -> TokenStream {
        let literal = Literal::usize_unsuffixed(*self);
        quote!(#literal)
    }
}

impl<T: Emit> Emit for Option<T> {
    fn emit(&self) -> TokenStream {
        match self.as_ref().map(Emit::emit) {
            Some(value) => quote!(Some(#value)),
            None => quote!(None),
        }
    }
}

impl<T: Emit> Emit for Vec<T> {
    fn emit(&self) -> TokenStream {
        let items = self.iter().map(Emit::emit);
        quote!(&[#(#items),*])
    }
}

impl Link {
    pub fn ident(&self) -> Ident {
        format_ident!("{}_{}", constant_name(&format!("{:?}", self.0)), constant_name(&self.1))
    }
}

impl Emit for Link {
    fn emit(&self) -> TokenStream {
        let ident = self.ident();
        quote!(&#ident)
    }
}

impl ShapeId {
    pub fn link(self) -> Link {
        Link(Table::Shape, self.0.to_string())
    }
}

impl Emit for ShapeId {
    fn emit(&self) -> TokenStream {
        self.link().emit()
    }
}
