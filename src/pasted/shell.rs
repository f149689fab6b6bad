//! Splits one shell command into its words. `shlex` knows POSIX quoting, so all else that browsers
//! and docs write is first rewritten as that: `$'…'`, the carets of Windows, and here-documents.

use super::python::{split_at_quote, unescape};

const UNCLOSED: &str = "a quotation mark in the command is not closed";
const CURLY: &str = "the command has curly quotes (‘’ or “”), which no shell reads; write ' or \"";
const CURLY_QUOTES: [char; 4] = ['‘', '’', '“', '”'];
const HERE_STRING: &str = "<<<";

#[derive(Default)]
pub struct ShellCommand {
    pub words: Vec<String>,
    /// A here-document or a here-string.
    pub input: Option<String>,
    /// What a shell would expand, each as it starts: `$NAME`, `${NAME` or `$(command`.
    pub expansions: Vec<String>,
}

impl ShellCommand {
    /// Reads the command at the start of `text`, and gives the text after its last line.
    pub fn read(text: &str) -> Result<(Self, &str), &'static str> {
        let mut command = Self::default();
        let (mut posix, mut rest, mut here) = (String::new(), text, None);
        let mut open_brackets = 0_usize;
        while !ends_command(rest) {
            let starts_word = posix.ends_with([' ', '\t']) && !posix.ends_with("\\ ");
            if starts_word && rest.starts_with('#') {
                break;
            }
            if starts_word && rest.starts_with(CURLY_QUOTES) {
                return Err(CURLY);
            }
            if rest.starts_with('(') {
                open_brackets += 1;
            } else if rest.starts_with(')') {
                // One that was not opened here closes a `$(` around the command.
                let Some(left) = open_brackets.checked_sub(1) else { break };
                open_brackets = left;
            }
            if let Some(after) = after_continuation(rest, starts_word) {
                rest = after;
            } else if let Some(after) = rest.strip_prefix(HERE_STRING) {
                posix += &format!(" {HERE_STRING} ");
                rest = after;
            } else if let Some(after) = rest.strip_prefix("<<") {
                let after = after.trim_start_matches(['-', ' ']);
                let (marker, after) = after.split_at(after.find([' ', '\n']).unwrap_or(0));
                (here, rest) = (Some(marker), after);
            } else {
                let ends_curly =
                    |cause| cause == UNCLOSED && rest.trim_end().ends_with(CURLY_QUOTES);
                let copied = command.copy_token(rest, &mut posix);
                rest = copied.map_err(|cause| if ends_curly(cause) { CURLY } else { cause })?;
            }
        }
        command.words = shlex::split(&posix).ok_or(UNCLOSED)?;
        if let Some(at) = command.words.iter().position(|word| word == HERE_STRING) {
            command.words.remove(at);
            command.input = (at < command.words.len()).then(|| command.words.remove(at));
        }
        rest = rest.split_once('\n').map_or("", |(_, after)| after);
        if let Some(marker) = here {
            rest = command.read_here_document(rest, marker)?;
        }
        Ok((command, rest))
    }

    /// Reads a command as browsers write it for Windows, with a caret ahead of each special sign.
    pub fn read_with_carets(text: &str) -> Result<(Self, &str), &'static str> {
        let (mut plain, mut chars) = (String::new(), text.chars());
        while let Some(c) = chars.next().filter(|c| *c != '\n') {
            // A caret at the end of a line escapes the first sign of the next.
            let escaped = match c {
                '^' if chars.as_str().starts_with('\n') => chars.nth(1),
                '^' => chars.next(),
                _ => Some(c),
            };
            plain.extend(escaped);
        }
        let words = shlex::split(&plain).ok_or(UNCLOSED)?;
        Ok((Self { words, ..Self::default() }, chars.as_str()))
    }

    /// Copies a quoted text, an escape or one character, and gives what follows it.
    fn copy_token<'t>(
        &mut self,
        text: &'t str,
        posix: &mut String,
    ) -> Result<&'t str, &'static str> {
        if let Some(quoted) = text.strip_prefix("$'") {
            // The escapes that browsers write here are also Python's.
            let (inside, rest) = split_at_quote(quoted, "'").ok_or(UNCLOSED)?;
            let decoded = unescape(inside, "\\").ok_or("`$'…'` has a broken escape")?;
            *posix += &format!("'{}'", decoded.replace('\'', r"'\''"));
            return Ok(rest);
        }
        let mut chars = text.chars();
        let rest = match chars.next() {
            Some('\'') => chars.as_str().split_once('\'').ok_or(UNCLOSED)?.1,
            Some('"') => {
                let (inside, rest) = split_at_quote(chars.as_str(), "\"").ok_or(UNCLOSED)?;
                self.note_expansions(inside);
                rest
            }
            Some('\\') => {
                chars.next();
                chars.as_str()
            }
            _ => {
                self.expansions.extend(expansion(text).map(str::to_owned));
                chars.as_str()
            }
        };
        *posix += &text[..text.len() - rest.len()];
        Ok(rest)
    }

    fn note_expansions(&mut self, text: &str) {
        let signs = text.match_indices('$').filter(|(at, _)| !text[..*at].ends_with('\\'));
        self.expansions
            .extend(signs.filter_map(|(at, _)| expansion(&text[at..])).map(str::to_owned));
    }

    fn read_here_document<'t>(
        &mut self,
        text: &'t str,
        marker: &str,
    ) -> Result<&'t str, &'static str> {
        let end_line = marker.trim_matches(['\'', '"', '\\']);
        let lines = text.split_inclusive('\n').take_while(|line| line.trim() != end_line);
        let (document, rest) = text.split_at(lines.map(str::len).sum());
        let is_literal = end_line != marker;
        self.input = if is_literal {
            Some(document.to_owned())
        } else {
            self.note_expansions(document);
            // It reads as if it were in double quotes, except that these have no meaning in it.
            let parts = document.split('"').map(|part| {
                let backslashes = part.len() - part.trim_end_matches('\\').len();
                let closing = if backslashes % 2 == 1 { "\\\"" } else { "\"" };
                shlex::split(&format!("\"{part}{closing}"))?.pop()
            });
            Some(parts.collect::<Option<Vec<_>>>().ok_or(UNCLOSED)?.join("\""))
        };
        Ok(rest)
    }
}

fn ends_command(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with(['\n', '|', ';']) || rest.starts_with("&&")
}

/// The text after a sign that continues the line, in a POSIX shell, `cmd` or PowerShell.
fn after_continuation(text: &str, starts_word: bool) -> Option<&str> {
    let after = text.strip_prefix(['\\', '^', '`'])?;
    // Copying from a page can leave spaces after the sign, or join the lines.
    match after.trim_start_matches(' ').strip_prefix('\n') {
        None if starts_word && after.starts_with(' ') => Some(after),
        next_line => next_line,
    }
}

fn expansion(text: &str) -> Option<&str> {
    let after = text.strip_prefix('$')?;
    let name = after.strip_prefix(['{', '(']).unwrap_or(after);
    let rest = name.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    (rest.len() < name.len()).then(|| &text[..text.len() - rest.len()])
}
