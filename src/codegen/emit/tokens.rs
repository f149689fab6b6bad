//! What the emitters of functions and types share. They build tokens, where the tables are text.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::super::records::{Emit, SharedLists};

/// For a value with no record in it, and so with no shared list.
pub trait AsTokens {
    fn emit(&self) -> TokenStream;
}

impl<T: Emit> AsTokens for T {
    fn emit(&self) -> TokenStream {
        let source = self.source(&mut SharedLists::default());
        source.parse().expect("a value writes itself as Rust")
    }
}

/// One item to a line. A pretty-printer would take most of every dependent's build.
pub fn print(tokens: TokenStream) -> String {
    let mut text = String::new();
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
pub fn is_keyword(word: &str) -> bool {
    const KEYWORDS: &str = "_ abstract as async await become box break const continue crate do dyn \
        else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
        priv pub ref return self Self static struct super trait true try type typeof unsafe unsized \
        use virtual where while yield";
    KEYWORDS.split(' ').any(|keyword| keyword == word)
}
