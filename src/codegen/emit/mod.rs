//! Turns resolved records into Rust. Every decision has been made by now.

mod conditions;
mod constants;
mod tables;
mod types;
mod validators;

use proc_macro2::{Delimiter, Ident, Literal, TokenStream, TokenTree};
use quote::{format_ident, quote};

use super::records::{Link, Registry, ShapeId, Table, constant_name};

pub use validators::char_ranges;

/// The tables, the validators, the conditions and the types.
pub fn emit(registry: &Registry) -> [String; 4] {
    [
        tables::emit(registry),
        validators::emit(registry),
        conditions::emit(&registry.checks),
        types::emit(&registry.types),
    ]
    .map(print)
}

/// One item to a line. A pretty-printer would take most of every dependent's build.
fn print(tokens: TokenStream) -> String {
    let mut text = String::from(
        "// Generated from spec/ by `cargo build`. Edit the YAML. To read this, run `rustfmt` on it.\n",
    );
    let mut item = TokenStream::new();
    for token in tokens {
        let ends_item = match &token {
            TokenTree::Punct(punct) => punct.as_char() == ';',
            TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
            TokenTree::Ident(_) | TokenTree::Literal(_) => false,
        };
        item.extend([token]);
        if ends_item {
            text += &format!("{}\n", std::mem::take(&mut item));
        }
    }
    text
}

/// Whether Rust reserves the word, so that it cannot be a plain identifier.
fn is_keyword(word: &str) -> bool {
    const KEYWORDS: &str = "_ abstract as async await become box break const continue crate do dyn \
        else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
        priv pub ref return self Self static struct super trait true try type typeof unsafe unsized \
        use virtual where while yield";
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}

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
    fn ident(&self) -> Ident {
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
    fn link(self) -> Link {
        Link(Table::Shape, self.0.to_string())
    }
}

impl Emit for ShapeId {
    fn emit(&self) -> TokenStream {
        self.link().emit()
    }
}
