//! Replaces what stands between markers in Markdown or MDX, and nothing else.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Parser, Tag};

use super::content;

/// How a comment opens and closes in Markdown, and in MDX.
const COMMENTS: [(&str, &str); 2] = [("<!--", "-->"), ("{/*", "*/}")];

/// The two differ in what counts as code. Either may hold both kinds of marker.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    Markdown,
    Mdx,
}

#[derive(Debug)]
pub struct Fault {
    pub line: usize,
    pub message: String,
}

/// What a start marker asks for.
pub struct Wanted<'a> {
    pub table: &'a str,
    pub options: Vec<(&'a str, &'a str)>,
}

struct TableMarker<'a> {
    /// What stands ahead of it: white space, and the signs of lists and quotes.
    margin: &'a str,
    comment: (&'static str, &'static str),
    /// `None` for an end marker.
    wanted: Option<Wanted<'a>>,
}

/// A table whose end is still to come.
struct Open {
    line: usize,
    /// Where its old text starts.
    offset: usize,
    indent: String,
    line_end: &'static str,
    end_marker: String,
    fresh: String,
}

/// The text with each marked table rendered afresh; `None` if it has no marker.
pub fn rewrite(
    text: &str,
    dialect: Dialect,
    mut render: impl FnMut(&Wanted<'_>) -> Result<String, String>,
) -> Result<Option<String>, Fault> {
    let body = text.trim_start_matches('\u{feff}');
    let marked = marker_lines(body, dialect);
    let (mut result, mut offset, mut open) = (String::new(), 0, None::<Open>);
    // Each marker's line in the old text, and in the new.
    let mut moves = Vec::new();
    for (number, line) in (1..).zip(body.split_inclusive('\n')) {
        let fault = |message| Fault { line: number, message };
        let start = offset;
        offset += line.len();
        if !marked.contains(&number) {
            if open.is_none() {
                result += line;
            }
            continue;
        }
        let TableMarker { margin, comment, wanted } = parse(line).map_err(fault)?;
        let written = match (wanted, open.take()) {
            (Some(_), Some(Open { line, end_marker, .. })) => {
                let message =
                    format!("the marker of line {line} has no `{end_marker}` before this one");
                return Err(fault(message));
            }
            (None, None) => {
                return Err(fault("this ends a table that was never started".to_owned()));
            }
            (Some(wanted), None) => {
                let indent = margin.replace(|c| c != '>' && c != '\t', " ");
                let line_end = if line.ends_with("\r\n") { "\r\n" } else { "\n" };
                let fresh = render(&wanted).map_err(fault)?;
                let end_marker = format!("{} /toolspec {}", comment.0, comment.1);
                open = Some(Open { line: number, offset, indent, line_end, end_marker, fresh });
                line.to_owned()
            }
            (None, Some(table)) => {
                let old = &body[table.offset..start];
                match unindented(old, &table.indent) {
                    Some(shown) if content::is_same(&shown, &table.fresh) => result += old,
                    _ => result += &indented(&table.fresh, &table.indent, table.line_end),
                }
                table.indent + &line[margin.len()..]
            }
        };
        moves.push((number, result.matches('\n').count() + 1));
        result += &written;
    }
    if let Some(Open { line, end_marker, .. }) = open {
        return Err(Fault { line, message: format!("this marker has no `{end_marker}`") });
    }
    if moves.is_empty() {
        return Ok(None);
    }
    still_marked(&result, dialect, &moves)?;
    Ok(Some(text[..text.len() - body.len()].to_owned() + &result))
}

/// The blank lines around a table can turn indented lines into code, or code into markers.
fn still_marked(new: &str, dialect: Dialect, moves: &[(usize, usize)]) -> Result<(), Fault> {
    let marked = marker_lines(new, dialect);
    if marked.iter().eq(moves.iter().map(|(_, new)| new)) {
        return Ok(());
    }
    let lost = moves.iter().find(|(_, new)| !marked.contains(new)).unwrap_or(&moves[0]);
    let message = "the table would change what is read as code here; indent its markers less";
    Err(Fault { line: lost.0, message: message.to_owned() })
}

/// The table between blank lines, each line behind `indent`.
fn indented(table: &str, indent: &str, line_end: &str) -> String {
    let lines = [""].into_iter().chain(table.lines()).chain([""]);
    lines.map(|line| format!("{indent}{line}").trim_ascii_end().to_owned() + line_end).collect()
}

/// The reverse of [`indented`]. `None` if the text does not stand in that way.
fn unindented(text: &str, indent: &str) -> Option<String> {
    let mut lines = Vec::new();
    for line in text.lines().map(str::trim_ascii_end) {
        let is_blank = line == indent.trim_ascii_end();
        lines.push(if is_blank { "" } else { line.strip_prefix(indent)? });
    }
    matches!(lines[..], ["", .., ""]).then(|| lines.join("\n"))
}

/// The numbers of the lines that try to be a marker. One in code is an example, and is left out.
fn marker_lines(text: &str, dialect: Dialect) -> BTreeSet<usize> {
    // In MDX indentation never makes code, and a component's tag does not hide a fence.
    let as_markdown = |line: &str| match line.trim_start_matches([' ', '\t']) {
        _ if dialect == Dialect::Markdown => line.to_owned(),
        line if line.starts_with("<!--") => line.to_owned(),
        line => line.trim_start_matches('<').to_owned(),
    };
    let text: String = text.split_inclusive('\n').map(as_markdown).collect();
    let code: Vec<_> = Parser::new(&text)
        .into_offset_iter()
        .filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))))
        .map(|(_, range)| range)
        .collect();
    let in_code = |offset| {
        code[..code.partition_point(|range| range.start <= offset)]
            .last()
            .is_some_and(|range| range.contains(&offset))
    };
    let (mut lines, mut offset) = (BTreeSet::new(), 0);
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let mut comments = COMMENTS.iter().flat_map(|(opening, _)| line.match_indices(opening));
        if comments.any(|(at, opening)| {
            names_toolspec(&line[at + opening.len()..]) && !in_code(offset + at)
        }) {
            lines.insert(number);
        }
        offset += line.len();
    }
    lines
}

fn names_toolspec(comment: &str) -> bool {
    let name = "toolspec";
    let start = comment.trim_start_matches([' ', '\t', '/']).get(..name.len());
    start.is_some_and(|word| word.eq_ignore_ascii_case(name))
}

fn parse(line: &str) -> Result<TableMarker<'_>, String> {
    let line = line.trim_end();
    if line.contains('\r') {
        return Err(
            "the lines end in bare carriage returns; save the file with LF or CRLF".to_owned()
        );
    }
    let comment = if line.contains(COMMENTS[1].0) { COMMENTS[1] } else { COMMENTS[0] };
    let (opening, closing) = comment;
    let broken = || {
        format!(
            "broken marker; write `{opening} toolspec:NAME {closing}`, \
             `{opening} toolspec:NAME lang=ko {closing}` or `{opening} /toolspec {closing}` \
             alone on a line"
        )
    };
    let (margin, rest) =
        line.split_once(opening).filter(|(margin, _)| is_margin(margin)).ok_or_else(broken)?;
    let inside = rest.strip_suffix(closing).ok_or_else(broken)?.trim();
    if inside == "/toolspec" {
        return Ok(TableMarker { margin, comment, wanted: None });
    }
    let mut words = inside.strip_prefix("toolspec:").ok_or_else(broken)?.split_whitespace();
    let table = words.next().ok_or_else(broken)?;
    let options = words.map(|word| {
        let (key, value) = word.split_once('=').ok_or_else(|| {
            format!("broken marker; `{word}` is not an option, which is KEY=VALUE without spaces")
        })?;
        Ok((key, value.trim_matches(['"', '\''])))
    });
    let options = options.collect::<Result<_, String>>()?;
    Ok(TableMarker { margin, comment, wanted: Some(Wanted { table, options }) })
}

fn is_margin(text: &str) -> bool {
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    text.split([' ', '\t', '>']).all(|word| {
        ["", "-", "*", "+"].contains(&word) || word.strip_suffix(['.', ')']).is_some_and(is_number)
    })
}
