//! Markdown that also compiles as MDX, and in which the spec's text stays text.

use std::fmt::Display;

/// A new line within a cell. MDX needs the tag closed.
pub const BREAK: &str = "<br />";

/// A cell's worth of the spec's prose. Backticks in pairs mark code; nothing else is markup.
pub fn text(prose: &str) -> String {
    let prose = prose.split_whitespace().collect::<Vec<_>>().join(" ");
    let paired = prose.matches('`').count().is_multiple_of(2) && !prose.contains("``");
    let (mut cell, mut in_code, mut last) = (String::new(), false, ' ');
    for c in prose.chars() {
        match c {
            '`' if paired => in_code = !in_code,
            '|' => cell.push('\\'),
            // Inside a word, an underscore is never emphasis.
            '_' if last.is_alphanumeric() => {}
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '~' | '$' | '{' | '}'
                if !in_code =>
            {
                cell.push('\\')
            }
            _ => {}
        }
        cell.push(c);
        last = c;
    }
    cell
}

pub fn code(word: impl Display) -> String {
    text(&format!("`{word}`"))
}

pub fn codes(words: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    words.into_iter().map(code).collect::<Vec<_>>().join(separator)
}

pub fn link(label: &str, url: &str) -> String {
    let url = [('(', "%28"), (')', "%29"), ('|', "%7C"), ('<', "%3C"), ('`', "%60"), ('\\', "%5C")]
        .iter()
        .fold(url.to_owned(), |url, (c, escape)| url.replace(*c, escape));
    format!("[{}]({url})", text(label))
}

pub fn sources(urls: &[&str]) -> String {
    urls.iter()
        .enumerate()
        .map(|(index, url)| link(&(index + 1).to_string(), url))
        .collect::<Vec<_>>()
        .join(" ")
}

/// The cells are Markdown already. Without rows there is no table.
pub fn table(
    header: impl IntoIterator<Item = impl Display>,
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let (mut titles, mut body) = (Vec::new(), String::new());
    for title in header {
        titles.push(title.to_string());
    }
    for cells in rows {
        body += &row(&cells);
    }
    if body.is_empty() {
        return body;
    }
    row(&titles) + &row(&vec!["---".to_owned(); titles.len()]) + &body
}

fn row(cells: &[String]) -> String {
    format!("| {} |\n", cells.join(" | "))
}

/// The blocks that are not empty, with blank lines between them.
pub fn blocks(blocks: impl IntoIterator<Item = String>) -> String {
    let mut filled = Vec::new();
    for block in blocks {
        if !block.is_empty() {
            filled.push(block);
        }
    }
    filled.join("\n")
}

/// `body` under a heading. Without a body there is no heading.
pub fn section(level: usize, title: &str, body: &str) -> String {
    if body.is_empty() { String::new() } else { format!("{} {title}\n\n{body}", "#".repeat(level)) }
}

#[cfg(test)]
mod tests {
    use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

    use super::*;

    /// The cells of a one-row table as a renderer reads them, with code in backticks.
    fn read_back(prose: &str) -> Vec<String> {
        let (markdown, mut cells) =
            (table(["a", "b"], [vec![text(prose), "end".to_owned()]]), Vec::<String>::new());
        for event in Parser::new_ext(&markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION)
        {
            match event {
                Event::Start(Tag::TableCell) => cells.push(String::new()),
                Event::Text(text) => *cells.last_mut().unwrap() += &text,
                Event::Code(code) => *cells.last_mut().unwrap() += &format!("`{code}`"),
                Event::Start(Tag::Table(_) | Tag::TableHead | Tag::TableRow) => {}
                Event::End(
                    TagEnd::Table | TagEnd::TableHead | TagEnd::TableRow | TagEnd::TableCell,
                ) => {}
                markup => panic!("{prose:?} became {markup:?}"),
            }
        }
        cells.split_off(2)
    }

    #[test]
    fn prose_stays_text_in_a_cell() {
        for prose in [
            "a | b",
            "`a | b`",
            "<script>x</script>",
            "*a* _b_ a_b_c",
            "[x](y) ![z](w)",
            "one ` tick",
            "a\\",
            "{a} `{b}`",
            "&amp; ~x~ $y$",
            "<!-- /toolspec -->",
        ] {
            assert_eq!(read_back(prose), [prose, "end"]);
        }
        assert_eq!(read_back("two\nlines"), ["two lines", "end"]);
    }
}
