//! Rewriting any Markdown or MDX gives a fault, or a text that rewriting leaves alone.

#![no_main]

#[path = "../../src/docs/content.rs"]
mod content;
#[path = "../../src/docs/markers.rs"]
mod markers;

use markers::{Dialect, Wanted};

fn render(wanted: &Wanted<'_>) -> Result<String, String> {
    Ok(format!("| {} |\n| --- |\n", wanted.table.len() + wanted.options.len()))
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for dialect in [Dialect::Markdown, Dialect::Mdx] {
        match markers::rewrite(text, dialect, render) {
            Ok(Some(new)) => {
                assert_eq!(markers::rewrite(&new, dialect, render).unwrap().as_ref(), Some(&new));
            }
            Ok(None) => {}
            Err(fault) => {
                assert!(fault.line <= text.split('\n').count() && !fault.message.is_empty());
            }
        }
    }
});
