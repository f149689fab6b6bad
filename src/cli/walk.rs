//! Checks every request in the files, and hands the verdicts to a format.

use std::borrow::Cow;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::check::{Checker, InputError, InputErrorKind, Options, Report, Severity};
use crate::pasted::{self, Pasted, PastedForm};
use crate::registry;

use super::args::Target;
use super::format::{Checked, Format};
use super::input::{
    self, Exchange, Locator, Number, Origin, Parts, PartsKind, Piece, Pieces, Unreadable,
};
use super::listings::Listings;
use super::pipe::Pipe;
use super::terminal::{self, Progress, count};
use super::{Status, files};

/// Broken JSON in a folder is reported only if it has one of these keys, or a tool's type.
const TELLING_KEYS: [&str; 9] = [
    "model",
    "messages",
    "max_tokens",
    "tools",
    "input_schema",
    "inputSchema",
    "entries",
    "interactions",
    "http_interactions",
];

pub(super) fn status_of(report: &Report, deny_warnings: bool) -> Status {
    let is_warned = || report.diagnostics.iter().any(|found| found.severity == Severity::Warning);
    if report.has_errors() || deny_warnings && is_warned() { Status::Faulty } else { Status::Clean }
}

pub(super) struct Walk<'a> {
    pub deny_warnings: bool,
    /// Set if the inputs are MCP listings that a client would change or merge.
    pub listings: Option<Listings<'a>>,
    checker: Checker,
    flags: &'a Target,
    format: &'a mut dyn Format,
    out: &'a mut Pipe,
    status: Status,
    /// The file was found in a folder, so it need not be a request.
    is_found: bool,
    /// How many texts were checked, or reported as unreadable.
    judged: usize,
    skipped: Skipped,
    pasted_forms: Vec<PastedForm>,
}

#[derive(Default)]
struct Skipped {
    other_services: usize,
    without_body: usize,
    other_forms: usize,
}

impl Skipped {
    fn note(&self) {
        for (number, noun, why) in [
            (self.other_services, "exchange", "with other services or endpoints"),
            (self.without_body, "exchange", "recorded without the request's body"),
            (self.other_forms, "text", "that held no request"),
        ] {
            if number > 0 {
                terminal::note(&format!("skipped {} {why}", count(number, noun)));
            }
        }
    }
}

/// Whether a text that is not JSON was meant as a request, unlike a `tsconfig.json` with comments.
fn resembles_request(text: &str) -> bool {
    let has_key =
        |key: &&str| ['"', '\''].iter().any(|quote| text.contains(&format!("{quote}{key}{quote}")));
    TELLING_KEYS.iter().any(has_key) || registry::versions().iter().any(|it| has_key(&it.id))
}

impl<'a> Walk<'a> {
    pub fn new(
        options: Options,
        flags: &'a Target,
        format: &'a mut dyn Format,
        out: &'a mut Pipe,
    ) -> Self {
        Self {
            deny_warnings: false,
            listings: None,
            checker: Checker::new(options),
            flags,
            format,
            out,
            status: Status::Clean,
            is_found: false,
            judged: 0,
            skipped: Skipped::default(),
            pasted_forms: Vec::new(),
        }
    }

    /// Fails only if the output does. An input that cannot be read does not stop the others.
    pub fn run(mut self, paths: &[PathBuf]) -> io::Result<Status> {
        paths.iter().try_for_each(|path| self.argument(path))?;
        self.judge_listings()?;
        self.out.flush()?;
        self.skipped.note();
        for form in &self.pasted_forms {
            terminal::note(&format!("read as {form}"));
        }
        self.format.finish(self.out)?;
        Ok(self.status)
    }

    /// A file or a folder in which nothing could be checked must not pass for a clean one.
    fn argument(&mut self, path: &Path) -> io::Result<()> {
        let (name, judged) = (files::name(path), self.judged);
        let origin = Origin::whole(&name);
        self.is_found = !files::is_stdin(path) && path.is_dir();
        let message = if self.is_found {
            for path in files::under(path) {
                match path {
                    Ok(path) => self.file(&path)?,
                    Err(error) => self.unreadable(&origin, origin.unreadable(None, error))?,
                }
            }
            "no JSON, JSON Lines, HAR or YAML file in the folder holds a request"
        } else {
            self.file(path)?;
            "nothing was checked: it holds no request to the Messages API with its body"
        };
        if self.judged == judged && !self.out.is_closed() {
            return self.unreadable(&origin, origin.unreadable(None, message));
        }
        Ok(())
    }

    fn file(&mut self, path: &Path) -> io::Result<()> {
        let (file, is_live, mut progress) =
            (files::name(path), files::is_live(path), Progress::new());
        let origin = Origin::whole(&file);
        let mut pieces = match Pieces::open(path) {
            Ok(pieces) => pieces,
            Err(error) => return self.unreadable(&origin, origin.unreadable(None, error)),
        };
        loop {
            let piece = match pieces.next() {
                Ok(Some(piece)) if piece.is_filler() => continue,
                Ok(Some(piece)) => piece,
                Ok(None) => return Ok(()),
                Err(error) => return self.unreadable(&origin, origin.unreadable(None, error)),
            };
            if self.status.gives_up(self.out, is_live) {
                return Ok(());
            }
            progress.clear();
            self.piece(path, piece.origin(&file), &piece)?;
            progress.reached(&file, piece.line, self.out)?;
            if is_live {
                self.out.flush()?;
            }
        }
    }

    fn piece(&mut self, path: &Path, origin: Origin<'_>, piece: &Piece) -> io::Result<()> {
        let text = match piece.text(&origin) {
            Ok(text) => text,
            Err(cause) => return self.unreadable(&origin, cause),
        };
        if text.trim_start_matches('\u{feff}').trim_start().starts_with(['{', '[']) {
            return self.text(origin, text);
        }
        if input::is_cassette(text) {
            return match input::cassette_as_json(text, origin) {
                Ok(json) => self.text(origin, &json),
                Err(cause) => self.unreadable(&origin, cause),
            };
        }
        if path.extension().is_some_and(|end| end == "yaml" || end == "yml") {
            let message =
                "YAML is read only as a VCR cassette, with `interactions` or `http_interactions`";
            return self.other_form(&origin, origin.unreadable(None, message));
        }
        self.text(origin, text)
    }

    fn text(&mut self, origin: Origin<'_>, text: &str) -> io::Result<()> {
        let refusal = match self.checker.check_each(text) {
            Ok(reports) if self.listings.is_some() => return self.listing(origin, text, reports),
            Ok(reports) => return self.checked(&Checked { origin, text, reports: &reports }),
            Err(refusal) => refusal,
        };
        if let Some(parts) = Parts::of(text, &origin, &refusal) {
            let is_recording = parts.kind == PartsKind::Recording;
            return parts.placed(origin).try_for_each(|(part, origin)| {
                if is_recording { self.exchange(origin, part) } else { self.text(origin, part) }
            });
        }
        if refusal.kind == InputErrorKind::Form && Exchange::of(text).is_some() {
            return self.exchange(origin, text);
        }
        let readings = pasted::read(text);
        if readings.is_empty() {
            return self.refused(origin, text, refusal);
        }
        let count = readings.len();
        readings.into_iter().try_for_each(|reading| match reading {
            Ok(pasted) => self.pasted(origin.of_pasted(&pasted, count), &pasted, count),
            Err(refusal) => self.refused(origin, text, refusal),
        })
    }

    fn refused(&mut self, origin: Origin<'_>, text: &str, refusal: InputError) -> io::Result<()> {
        let is_foreign = match refusal.kind {
            InputErrorKind::Form => true,
            _ => self.is_found && origin.line.is_none() && !resembles_request(text),
        };
        let cause = origin.refused(refusal);
        if is_foreign { self.other_form(&origin, cause) } else { self.unreadable(&origin, cause) }
    }

    /// `count` is the number of requests in the text that it was taken from.
    fn pasted(&mut self, origin: Origin<'_>, pasted: &Pasted, count: usize) -> io::Result<()> {
        if !self.pasted_forms.contains(&pasted.form) {
            self.pasted_forms.push(pasted.form);
        }
        match input::options_of(pasted, &self.checker.options, self.flags) {
            Ok(options) => self.body(origin, &pasted.body, options),
            Err(refusal) if count == 1 => self.refused(origin, &pasted.body, refusal),
            Err(_) => {
                self.skipped.other_services += 1;
                Ok(())
            }
        }
    }

    fn exchange(&mut self, origin: Origin<'_>, json: &str) -> io::Result<()> {
        let Some(exchange) = Exchange::of(json) else {
            let message = "it has no `request` with a `url` or `uri`";
            return self.other_form(&origin, origin.unreadable(None, message));
        };
        let Some(options) = exchange.head.options(&self.checker.options) else {
            self.skipped.other_services += 1;
            return Ok(());
        };
        let body = match exchange.body {
            Ok(Some(body)) => body,
            Ok(None) => {
                self.skipped.without_body += 1;
                return Ok(());
            }
            Err(message) => return self.unreadable(&origin, origin.unreadable(None, message)),
        };
        let number =
            origin.number.map(|(Number::Item(n) | Number::Exchange(n))| Number::Exchange(n));
        let origin = Origin {
            is_decoded: matches!(body.text, Cow::Owned(_)),
            is_recorded: !exchange.is_sdk_options,
            ..Locator::new(json, origin).origin_of(body.stored, number)
        };
        self.body(
            origin,
            &body.text,
            input::under_flags(options, &self.checker.options, self.flags),
        )
    }

    /// Checks what was taken out of an exchange or of another notation.
    fn body(&mut self, origin: Origin<'_>, text: &str, options: Options) -> io::Result<()> {
        match Checker::new(options).check_each(text) {
            Ok(reports) if self.listings.is_some() => self.listing(origin, text, reports),
            Ok(reports) => self.checked(&Checked { origin, text, reports: &reports }),
            Err(refusal) if origin.is_recorded => self.unreadable(&origin, origin.refused(refusal)),
            Err(refusal) => self.refused(origin, text, refusal),
        }
    }

    fn listing(&mut self, origin: Origin<'_>, text: &str, reports: Vec<Report>) -> io::Result<()> {
        let Some(listings) = &mut self.listings else { return Ok(()) };
        if !listings.add(origin, text, reports) {
            return self.other_form(&origin, origin.unreadable(None, Listings::ONLY));
        }
        self.judged += 1;
        if listings.is_merged() { Ok(()) } else { self.judge_listings() }
    }

    fn judge_listings(&mut self) -> io::Result<()> {
        match self.listings.as_mut().map(|listings| listings.judge(&self.checker)) {
            Some(Ok(listings)) => listings.iter().try_for_each(|one| self.checked(&one.checked())),
            Some(Err(refusal)) => {
                let origin = Origin::whole("<the listed tools>");
                self.unreadable(&origin, origin.unreadable(None, refusal.message))
            }
            None => Ok(()),
        }
    }

    fn checked(&mut self, checked: &Checked<'_>) -> io::Result<()> {
        let statuses = checked.reports.iter().map(|report| status_of(report, self.deny_warnings));
        self.status = statuses.fold(self.status, Status::max);
        self.judged += 1;
        self.format.checked(self.out, checked)
    }

    fn other_form(&mut self, origin: &Origin<'_>, cause: Unreadable) -> io::Result<()> {
        if self.is_found {
            self.skipped.other_forms += 1;
            return Ok(());
        }
        self.unreadable(origin, cause)
    }

    fn unreadable(&mut self, origin: &Origin<'_>, cause: Unreadable) -> io::Result<()> {
        self.status = Status::CouldNotRun;
        self.judged += 1;
        self.format.unreadable(self.out, origin, &cause)
    }
}
