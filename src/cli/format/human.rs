//! Findings for people: the line, the value underlined, the cause and what to write instead.

use std::io::{self, Write};
use std::ops::Range;

use crate::check::Severity;
use crate::check::secrets::Secrets;
use crate::text::floor_boundary;
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};

use super::checked::{Checked, Format, Located};
use super::tally::Tally;
use crate::cli::input::{self, Unreadable};
use crate::cli::terminal::{complain, count, plain};

/// Of each severity, so that a flood of warnings hides no error.
const MAX_SHOWN: usize = 50;
/// The most bytes of a line shown before a value, of it, and after it.
const EXCERPT: [usize; 3] = [88, 60, 32];
const MAX_POINTER_CHARS: usize = 120;
/// More than an excerpt and its pointer take, so that the renderer cuts nothing.
const RENDERED_COLUMNS: usize = 320;

pub struct Human {
    renderer: Renderer,
    tally: Tally,
}

impl Human {
    pub fn new(stream: &impl RawStream) -> Self {
        let renderer = if AutoStream::choice(stream) == ColorChoice::Never {
            Renderer::plain()
        } else {
            Renderer::styled()
        };
        Self { renderer: renderer.term_width(RENDERED_COLUMNS), tally: Tally::default() }
    }
}

/// The part of the value's first line that is shown, and the value's range in it.
fn excerpt(text: &str, secrets: &Secrets, span: &Range<usize>) -> (String, Range<usize>) {
    let [before, inside, after] = EXCERPT;
    let from = floor_boundary(text, span.start.saturating_sub(before));
    let to = floor_boundary(text, span.start + span.len().min(inside) + after);
    let (left, window) =
        (secrets.masked(text, from..span.start), secrets.masked(text, span.start..to));
    let cut_before = from > 0 && !left.contains('\n');
    let left = left.rsplit('\n').next().unwrap_or_default().trim_start_matches('\u{feff}');
    let line = window.split(['\r', '\n']).next().unwrap_or_default();
    let cut_after = line.len() == window.len() && !text[to..].trim_ascii_start().is_empty();
    let (value, right) = line.split_at(floor_boundary(line, span.len().min(inside)));
    let left = format!("{}{}", if cut_before { "..." } else { "" }, plain(left));
    let (value, right) = (plain(value), plain(right));
    let range = left.len()..left.len() + value.len();
    (format!("{left}{value}{right}{}", if cut_after { "..." } else { "" }), range)
}

fn render(
    renderer: &Renderer,
    checked: &Checked<'_>,
    secrets: &Secrets,
    found: &Located<'_>,
) -> String {
    let diagnostic = found.diagnostic;
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        _ => Level::NOTE,
    };
    let (line, value) = excerpt(checked.text, secrets, &found.span);
    let pointer: String = plain(&diagnostic.pointer).chars().take(MAX_POINTER_CHARS).collect();
    // The excerpt may start mid-line, so the place is a group of its own with the true column.
    let origin =
        Origin::path(plain(checked.origin.file)).line(found.at.line).char_column(found.at.column);
    let title = level
        .clone()
        .primary_title(plain(&checked.origin.says(&diagnostic.message)))
        .id(diagnostic.rule.id)
        .element(origin);
    let snippet = Snippet::source(line)
        .line_start(found.at.line)
        .annotation(AnnotationKind::Primary.span(value).label(pointer));
    let help = diagnostic.help.iter().map(|help| Level::HELP.message(plain(help)));
    let rendered =
        renderer.render(&[title, Group::with_level(level).element(snippet).elements(help)]);
    let mut lines: Vec<&str> = rendered.lines().collect();
    // Each of the two groups draws its own empty gutter line.
    lines.dedup();
    lines.join("\n")
}

impl Format for Human {
    fn checked(&mut self, out: &mut dyn Write, checked: &Checked<'_>) -> io::Result<()> {
        self.tally.requests(checked);
        let mut secrets = None;
        for found in checked.locate(|diagnostic| self.tally.add(diagnostic) <= MAX_SHOWN) {
            let secrets = secrets.get_or_insert_with(|| Secrets::of_json(checked.text));
            writeln!(out, "{}\n", render(&self.renderer, checked, secrets, &found))?;
        }
        Ok(())
    }

    fn unreadable(
        &mut self,
        out: &mut dyn Write,
        origin: &input::Origin<'_>,
        cause: &Unreadable,
    ) -> io::Result<()> {
        self.tally.unreadable += 1;
        if self.tally.unreadable <= MAX_SHOWN {
            out.flush()?;
            complain(&cause.in_file(origin.file));
        }
        Ok(())
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let hidden = self.tally.beyond(MAX_SHOWN);
        if hidden > 0 {
            writeln!(
                out,
                "{} not shown; `--format json` lists them.\n",
                count(hidden, "more finding")
            )?;
        }
        self.tally.write(out, hidden > 0)
    }
}
