//! Cuts an input into its lines if it is JSON Lines, and otherwise takes it whole.

use std::io::{self, BufRead, Read};
use std::ops::Range;
use std::path::Path;

use serde::de::IgnoredAny;

use super::origin::{Origin, Unreadable};
use super::stream::Stream;
use crate::check::{MAX_REQUEST_BYTES, size_limit};
use crate::cli::files;
use crate::pasted::{self, Position};

/// The most that is read between two looks at the size limit.
const STEP_BYTES: u64 = 1 << 20;
/// JSON Lines is recognised by a good line among this many, however bad the others are.
const MAX_LINES_AHEAD: usize = 100;
/// How much of a text is looked at to tell a batch from a request.
const OPENING_BYTES: usize = 4096;

/// A text and the white space around it, so that the pieces add up to the input.
pub struct Piece {
    pub bytes: Vec<u8>,
    /// The line on which it starts.
    pub line: usize,
    /// It is one of many lines.
    pub is_line: bool,
    /// It goes on with a line that was cut off at the size limit.
    is_remainder: bool,
}

impl Piece {
    pub fn origin<'a>(&self, file: &'a str) -> Origin<'a> {
        let line = self.line + count_lines(&self.bytes[..blank_len(&self.bytes)]);
        let start = Position { line: self.line, column: 1 };
        Origin { start, line: self.is_line.then_some(line), ..Origin::whole(file) }
    }

    /// Whether there is nothing in it to judge.
    pub fn is_filler(&self) -> bool {
        self.is_remainder || self.is_line && json_of(&self.bytes).is_empty()
    }

    pub fn text(&self, origin: &Origin<'_>) -> Result<&str, Unreadable> {
        if is_over_limit(&self.bytes) {
            let message =
                format!("the input is over the limit of {} MiB", limit(&self.bytes) >> 20);
            return Err(origin.unreadable(None, message));
        }
        str::from_utf8(&self.bytes).map_err(|error| {
            let line = 1 + count_lines(&self.bytes[..error.valid_up_to()]);
            let message = "the text is not UTF-8, nor UTF-16 with a byte-order mark";
            origin.unreadable(Some((line, None)), message)
        })
    }
}

fn count_lines(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'\n', bytes).count()
}

fn blank_len(bytes: &[u8]) -> usize {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    bytes.len() - text.trim_ascii_start().len()
}

fn json_of(bytes: &[u8]) -> &[u8] {
    bytes[blank_len(bytes)..].trim_ascii_end()
}

fn limit(bytes: &[u8]) -> usize {
    size_limit(json_of(&bytes[..bytes.len().min(OPENING_BYTES)]))
}

fn is_over_limit(bytes: &[u8]) -> bool {
    bytes.len() > MAX_REQUEST_BYTES && bytes.len() > limit(bytes)
}

#[derive(PartialEq)]
enum Syntax {
    Complete,
    /// More text could make it JSON.
    Unfinished,
    Broken,
}

fn syntax(bytes: &[u8]) -> Syntax {
    match serde_json::from_slice::<IgnoredAny>(&bytes[blank_len(bytes)..]) {
        Ok(_) => Syntax::Complete,
        Err(error) if error.is_eof() => Syntax::Unfinished,
        Err(_) => Syntax::Broken,
    }
}

/// Whether a line is what JSON Lines is made of. Indented JSON and YAML have no such line.
fn is_record(line: &[u8]) -> bool {
    matches!(line, [b'{', ..] | [b'[', b'{', ..]) && syntax(line) == Syntax::Complete
}

fn could_start_yaml(line: &[u8]) -> bool {
    match json_of(line) {
        [b'-' | b'#' | b'%', ..] => true,
        text @ [b'a'..=b'z', ..] => text.contains(&b':'),
        _ => false,
    }
}

/// Whether the lines so far are those of a curl command, a Python literal or the SDK's log.
fn is_pasted(bytes: &[u8]) -> bool {
    pasted::spans_lines(&String::from_utf8_lossy(bytes))
}

pub struct Pieces {
    stream: Stream,
    /// What was read to tell the form: the first line, or everything.
    first: Option<Vec<u8>>,
    is_lines: bool,
    line: usize,
    mid_line: bool,
}

impl Pieces {
    pub fn open(path: &Path) -> io::Result<Self> {
        Self::new(path, Stream::new(files::open(path)?, files::is_live(path)))
    }

    pub fn new(path: &Path, stream: Stream) -> io::Result<Self> {
        let mut pieces = Self { stream, first: None, is_lines: false, line: 1, mid_line: false };
        let mut bytes = Vec::new();
        let first_end = pieces.read_line_with_text(&mut bytes)?.end;
        let by_name = path.extension().is_some_and(|end| end == "jsonl" || end == "ndjson");
        pieces.is_lines = pieces.looks_like_lines(&mut bytes, by_name)?;
        if pieces.is_lines {
            pieces.stream.unread(bytes.split_off(first_end));
        } else {
            while !is_over_limit(&bytes)
                && (&mut pieces.stream).take(STEP_BYTES).read_to_end(&mut bytes)? > 0
            {}
        }
        pieces.first = Some(bytes);
        Ok(pieces)
    }

    /// `bytes` holds the first line, and gets those that are read ahead. Nothing is waited for
    /// unless more text could make one JSON value of what has come.
    fn looks_like_lines(&mut self, bytes: &mut Vec<u8>, by_name: bool) -> io::Result<bool> {
        if is_over_limit(bytes) {
            // Skipping to the end of the line is worth it for JSON, but not for any endless input.
            return Ok(matches!(json_of(bytes), [b'{' | b'[', ..]));
        }
        if self.stream.pauses() && !could_start_yaml(bytes) && syntax(bytes) != Syntax::Unfinished {
            return Ok(!is_pasted(bytes));
        }
        let mut has_record = false;
        for lines_ahead in 0..MAX_LINES_AHEAD {
            let line = self.read_line_with_text(bytes)?;
            if line.is_empty() {
                let is_one_text = |bytes| syntax(bytes) == Syntax::Complete || is_pasted(bytes);
                return Ok(has_record && !is_one_text(bytes));
            }
            if lines_ahead == 0 && (by_name || syntax(&bytes[..line.start]) == Syntax::Complete) {
                return Ok(true);
            }
            if is_record(&bytes[line]) {
                if syntax(bytes) == Syntax::Broken {
                    return Ok(!is_pasted(bytes));
                }
                has_record = true;
            }
        }
        Ok(false)
    }

    /// Appends lines up to one that is not blank, and gives that one's range.
    fn read_line_with_text(&mut self, bytes: &mut Vec<u8>) -> io::Result<Range<usize>> {
        loop {
            let start = bytes.len();
            self.read_line(bytes)?;
            if bytes.len() == start || !json_of(&bytes[start..]).is_empty() {
                return Ok(start..bytes.len());
            }
        }
    }

    /// Appends one line, or as much of it as the size limit allows.
    fn read_line(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        while !is_over_limit(bytes)
            && (&mut self.stream).take(STEP_BYTES).read_until(b'\n', bytes)? > 0
            && !bytes.ends_with(b"\n")
        {}
        Ok(())
    }

    /// Appends the further lines of an indented value, as `cat` leaves one among single lines.
    fn read_indented(&mut self, bytes: &mut Vec<u8>) -> io::Result<()> {
        let opens = |bytes: &[u8]| matches!(bytes.trim_ascii_end(), [.., b'{' | b'[']);
        let mut is_open = opens(bytes) && !self.stream.pauses();
        while is_open && !is_over_limit(bytes) {
            let Some(&start @ (b' ' | b'\t' | b'}' | b']')) = self.stream.fill_buf()?.first()
            else {
                break;
            };
            self.read_line(bytes)?;
            is_open = start.is_ascii_whitespace() || opens(bytes);
        }
        Ok(())
    }

    pub fn next(&mut self) -> io::Result<Option<Piece>> {
        let (line, is_remainder) = (self.line, self.mid_line);
        if !self.is_lines {
            return Ok(self.first.take().map(|bytes| Piece {
                bytes,
                line,
                is_line: false,
                is_remainder,
            }));
        }
        let mut bytes = self.first.take().unwrap_or_default();
        if is_remainder {
            (&mut self.stream).take(STEP_BYTES).read_until(b'\n', &mut bytes)?;
        } else {
            if bytes.is_empty() {
                self.read_line(&mut bytes)?;
            }
            self.read_indented(&mut bytes)?;
        }
        self.line += count_lines(&bytes);
        self.mid_line = !bytes.ends_with(b"\n");
        Ok((!bytes.is_empty()).then_some(Piece { bytes, line, is_line: true, is_remainder }))
    }
}
