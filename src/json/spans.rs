//! Where each value of a document stands in its text.

use std::ops::Range;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

/// Byte ranges by value index. Every key and every value is one token, or starts with one.
pub struct Spans(Vec<(u32, u32)>);

impl Spans {
    /// `text` must have been parsed already, since this scanner takes more than JSON.
    pub fn of(text: &str) -> Self {
        let json = text.trim_start_matches('\u{feff}');
        let offset = text.len() - json.len();
        let mut scanner = Scanner::new(json, &ScannerOptions::default());
        let (mut spans, mut open) = (Vec::<(u32, u32)>::new(), Vec::<usize>::new());
        while let Ok(Some(token)) = scanner.scan() {
            let span =
                ((offset + scanner.token_start()) as u32, (offset + scanner.token_end()) as u32);
            match token {
                Token::Comma | Token::Colon => {}
                Token::CloseBrace | Token::CloseBracket => {
                    if let Some(container) = open.pop() {
                        spans[container].1 = span.1;
                    }
                }
                Token::OpenBrace | Token::OpenBracket => {
                    open.push(spans.len());
                    spans.push(span);
                }
                _ => spans.push(span),
            }
        }
        Self(spans)
    }

    pub fn get(&self, index: usize) -> Range<usize> {
        self.0.get(index).map_or(0..0, |&(start, end)| start as usize..end as usize)
    }
}
