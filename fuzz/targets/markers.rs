//! Rewriting any Markdown gives a fault, or a text that rewriting leaves alone.

#![no_main]

#[path = "../../src/docs/markers.rs"]
mod markers;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let rewrite = |text| markers::rewrite(text, |_, _| Ok("| a |\n| --- |\n".to_owned()));
    match rewrite(text) {
        Ok(Some(new)) => assert_eq!(rewrite(&new).unwrap().as_ref(), Some(&new)),
        Ok(None) => {}
        Err(fault) => assert!(fault.line <= text.split('\n').count() && !fault.message.is_empty()),
    }
});
