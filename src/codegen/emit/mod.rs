//! Turns resolved records into Rust. Every decision has been made by now.

#[cfg(feature = "check")]
mod conditions;
mod constants;
mod tables;
#[cfg(feature = "tools")]
mod types;
mod validators;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::records::Emit;
use super::resolve::Registry;
use super::spec::Map;

/// The text of each generated file, by its name.
pub fn emit(registry: &Registry) -> Map<String> {
    let files = [
        ("tables.rs", tables::emit(registry)),
        #[cfg(feature = "check")]
        ("validators.rs", validators::emit(registry)),
        #[cfg(feature = "check")]
        ("conditions.rs", conditions::emit(&registry.checks)),
        #[cfg(feature = "tools")]
        ("types.rs", types::emit(&registry.types)),
    ];
    files.into_iter().map(|(name, tokens)| (name.to_owned(), print(tokens))).collect()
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
