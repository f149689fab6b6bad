//! Replaces what stands between markers in Markdown, and nothing else.

use pulldown_cmark::{Event, Parser, Tag};

const END: &str = "<!-- /toolspec -->";

#[derive(Debug)]
pub struct Fault {
    pub line: usize,
    pub message: String,
}

enum Marker<'a> {
    Start { table: &'a str, language: &'a str },
    End,
}

/// A table whose end is still to come.
struct Open {
    line: usize,
    /// Where its old text starts.
    offset: usize,
    fresh: String,
}

/// The text with each marked table rendered afresh; nothing if it has no marker.
pub fn rewrite(
    text: &str,
    render: impl Fn(&str, &str) -> Result<String, String>,
) -> Result<Option<String>, Fault> {
    let body = text.trim_start_matches('\u{feff}');
    let mut result = text[..text.len() - body.len()].to_owned();
    // A marker in code is an example of one.
    let is_code =
        |event: &Event<'_>| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
    let code: Vec<_> = Parser::new(body)
        .into_offset_iter()
        .filter(|(event, _)| is_code(event))
        .map(|(_, range)| range)
        .collect();
    let in_code = |offset| {
        code[..code.partition_point(|range| range.start <= offset)]
            .last()
            .is_some_and(|range| range.contains(&offset))
    };
    let (mut offset, mut open, mut found) = (0, None::<Open>, false);
    for (index, line) in body.split_inclusive('\n').enumerate() {
        let fault = |message| Fault { line: index + 1, message };
        let start = offset;
        offset += line.len();
        let is_marker = line
            .match_indices("<!--")
            .any(|(at, _)| names_toolspec(&line[at + 4..]) && !in_code(start + at));
        match (is_marker.then(|| parse(line)).transpose().map_err(fault)?, &open) {
            (None, Some(_)) => continue,
            (None, None) => {}
            (Some(Marker::Start { .. }), Some(first)) => {
                return Err(fault(format!(
                    "the marker of line {} has no `{END}` before this one",
                    first.line
                )));
            }
            (Some(Marker::Start { table, language }), None) => {
                let line_end = if line.ends_with("\r\n") { "\r\n" } else { "\n" };
                let fresh = format!("\n{}\n", render(table, language).map_err(fault)?)
                    .replace('\n', line_end);
                (open, found) = (Some(Open { line: index + 1, offset, fresh }), true);
            }
            (Some(Marker::End), None) => {
                return Err(fault("this ends a table that was never started".to_owned()));
            }
            (Some(Marker::End), Some(table)) => {
                // What an editor does to the ends of lines is no staleness.
                let old = &body[table.offset..start];
                let is_fresh = old.lines().map(str::trim_ascii_end).eq(table.fresh.lines());
                result += if is_fresh { old } else { &table.fresh };
                open = None;
            }
        }
        result += line;
    }
    match open {
        Some(Open { line, .. }) => {
            Err(Fault { line, message: format!("this marker has no `{END}`") })
        }
        None => Ok(found.then_some(result)),
    }
}

fn names_toolspec(comment: &str) -> bool {
    comment
        .trim_start_matches([' ', '\t', '/'])
        .get(..8)
        .is_some_and(|word| word.eq_ignore_ascii_case("toolspec"))
}

fn parse(line: &str) -> Result<Marker<'_>, String> {
    if line.trim_end().contains('\r') {
        return Err(
            "the lines end in bare carriage returns; save the file with LF or CRLF".to_owned()
        );
    }
    let inside = line
        .trim_end()
        .strip_prefix("<!--")
        .and_then(|rest| rest.strip_suffix("-->"))
        .unwrap_or_default();
    let marker = match inside
        .trim()
        .strip_prefix("toolspec:")
        .map(|rest| rest.split_whitespace().collect::<Vec<_>>())
        .as_deref()
    {
        None if inside.trim() == "/toolspec" => Some(Marker::End),
        Some(&[table]) => Some(Marker::Start { table, language: "en" }),
        Some(&[table, option]) => {
            option.strip_prefix("lang=").map(|language| Marker::Start { table, language })
        }
        _ => None,
    };
    marker.ok_or_else(|| format!("broken marker; write `<!-- toolspec:NAME -->`, `<!-- toolspec:NAME lang=ko -->` or `{END}` alone on a line"))
}
