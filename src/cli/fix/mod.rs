//! `toolspec fix`.

mod account;
mod destination;

use std::io::{BufRead, BufReader, Cursor, Read, Write};
use std::path::Path;
use std::rc::Rc;

use crate::check::secrets::Secrets;
use crate::check::{Checker, InputError, InputErrorKind};
use crate::fix;
use crate::pasted::{self, Pasted};

use super::args::FixArgs;
use super::config::Config;
use super::input::{self, Exchange, Origin, Parts, PartsKind, Pieces, Stream, Unreadable};
use super::pipe::Pipe;
use super::terminal::{self, Progress};
use super::walk::status_of;
use super::{Failure, Outcome, Status, diff, files};
use account::Account;
use destination::Destination;

const RECORDING: &str = "`fix` does not rewrite a recording, whose responses answer the requests as \
    they were sent; run `toolspec check` on it, and `fix` on a request's body";

pub(super) fn run(args: &FixArgs, config: Config, out: &mut Pipe) -> Outcome {
    if args.files.len() > 1 && !args.write && !args.diff {
        return Err(Failure::Message("several files need --write or --diff".to_owned()));
    }
    if args.write && args.files.iter().any(|path| files::is_stdin(path)) {
        return Err(Failure::Message("--write needs a file, not standard input".to_owned()));
    }
    let mut options = fix::Options::default();
    (options.allow_unsafe, options.to_model, options.to_platform) =
        (args.allow_unsafe, args.to_model.clone(), args.to_platform);
    let checker = Rc::new(Checker::new(config.with_flags(&args.target)?));
    let account = Account::new(args.format);
    let mut run = Fixer { args, options, checker, account, out, status: Status::Clean };
    for path in &args.files {
        if let Err(Failure::Message(message)) = run.file(path) {
            run.account.flush()?;
            terminal::complain(&message);
            run.status = Status::CouldNotRun;
        }
    }
    run.out.flush()?;
    run.account.finish()?;
    // The request was the result, and some of it reached no one.
    let is_lost = run.out.is_closed() && !args.diff;
    Ok(if is_lost { Status::CouldNotRun } else { run.status })
}

struct Fixer<'a> {
    args: &'a FixArgs,
    options: fix::Options,
    checker: Rc<Checker>,
    account: Account,
    out: &'a mut Pipe,
    status: Status,
}

impl Fixer<'_> {
    fn file(&mut self, path: &Path) -> Outcome<()> {
        let (file, is_live) = (files::name(path), files::is_live(path));
        let failure = |error| Failure::at(&file, error);
        if !files::is_stdin(path) && path.is_dir() {
            return Err(Failure::at(file, "`fix` takes files, not a folder"));
        }
        if self.args.write && is_live && path.exists() {
            return Err(Failure::at(file, "--write needs a regular file, not a pipe or a device"));
        }
        let mut bytes = BufReader::new(files::open(path).map_err(failure)?);
        let mut destination = Destination::new(self.args, path);
        let stream = if matches!(bytes.fill_buf().map_err(failure)?, [0xfe | 0xff, ..]) {
            let mut original = Vec::new();
            bytes.read_to_end(&mut original).map_err(failure)?;
            destination.hold_for_utf16(original.clone());
            Stream::new(Cursor::new(original), false)
        } else {
            Stream::new(bytes, is_live)
        };
        let (mut pieces, mut progress) =
            (Pieces::new(path, stream).map_err(failure)?, Progress::new());
        while let Some(piece) = pieces.next().map_err(failure)? {
            let origin = piece.origin(&file);
            let fixed = if piece.is_filler() {
                None
            } else if self.status.gives_up(self.out, is_live || !self.args.diff) {
                return Ok(());
            } else {
                match piece.text(&origin) {
                    Ok(text) => self.text(origin, text)?,
                    Err(cause) => self.unreadable(&origin, &cause)?,
                }
            };
            match fixed {
                Some(text) => destination.changed(self.out, text.as_bytes())?,
                None => destination.kept(self.out, &piece.bytes)?,
            }
            progress.reached(&file, piece.line, &mut self.account.log)?;
            if is_live {
                self.account.flush()?;
                self.out.flush()?;
            }
        }
        destination.finish(self.out)
    }

    /// The new text, if it has changed.
    fn text(&mut self, origin: Origin<'_>, text: &str) -> Outcome<Option<String>> {
        let refusal = match self.body(origin, text, &Rc::clone(&self.checker))? {
            Ok(changed) => return Ok(changed),
            Err(refusal) => refusal,
        };
        let is_recording = match Parts::of(text, &origin, &refusal) {
            Some(parts) if parts.kind != PartsKind::Recording => {
                return self.parts(origin, text, parts);
            }
            Some(_) => true,
            None if refusal.kind == InputErrorKind::Form => Exchange::of(text).is_some(),
            None => input::is_cassette(text),
        };
        let readings = pasted::read(text);
        let is_sdk_options = Exchange::of(text).is_some_and(|exchange| exchange.is_sdk_options);
        if is_recording && !is_sdk_options {
            self.unreadable(&origin, &origin.unreadable(None, RECORDING))
        } else if readings.is_empty() {
            self.unreadable(&origin, &origin.refused(refusal))
        } else {
            self.pasted(origin, readings).map(Some)
        }
    }

    /// Repairs one JSON text. Gives the new text if it has changed, or why it cannot be read.
    fn body(
        &mut self,
        origin: Origin<'_>,
        text: &str,
        checker: &Checker,
    ) -> Outcome<Result<Option<String>, InputError>> {
        let (changed, fixed) = match fix::fix_without_copy(text, checker, &self.options) {
            Ok(result) => result,
            Err(refusal) => return Ok(Err(refusal)),
        };
        self.status = self.status.max(status_of(&fixed.report, self.args.deny_warnings));
        self.account.fixed(origin, &fixed, changed.as_deref().unwrap_or(text))?;
        if self.args.diff
            && let Some(changed) = &changed
        {
            let masked = |json: &str| Secrets::of_json(json).masked(json, 0..json.len());
            diff::write(self.out, &account::place(&origin), &masked(text), &masked(changed))?;
        }
        Ok(Ok(changed))
    }

    /// The bodies of a pasted text as JSON, one after another. The rest of it may hold a key.
    fn pasted(
        &mut self,
        origin: Origin<'_>,
        readings: Vec<Result<Pasted, InputError>>,
    ) -> Outcome<String> {
        let (count, mut bodies) = (readings.len(), String::new());
        for reading in readings {
            let pasted = match reading {
                Ok(pasted) if pasted.is_foreign() && count > 1 => continue,
                Ok(pasted) => pasted,
                Err(refusal) => {
                    self.unreadable(&origin, &origin.refused(refusal))?;
                    continue;
                }
            };
            if self.args.write {
                let cause = format!(
                    "`fix --write` does not rewrite {}; leave it out to print the repaired body as JSON",
                    pasted.form
                );
                return Err(Failure::at(origin.file, cause));
            }
            let origin = origin.of_pasted(&pasted, count);
            let repaired =
                match input::options_of(&pasted, &self.checker.options, &self.args.target) {
                    Ok(options) => self.body(origin, &pasted.body, &Checker::new(options))?,
                    Err(refusal) => Err(refusal),
                };
            match repaired {
                Ok(changed) => bodies.extend([changed.unwrap_or(pasted.body).trim(), "\n"]),
                Err(refusal) => _ = self.unreadable(&origin, &origin.refused(refusal))?,
            }
        }
        Ok(bodies)
    }

    /// Repairs each part where it stands.
    fn parts<'t>(
        &mut self,
        origin: Origin<'t>,
        text: &'t str,
        parts: Parts<'t>,
    ) -> Outcome<Option<String>> {
        let (mut result, mut copied) = (String::new(), 0);
        for (part, origin) in parts.placed(origin) {
            if let Some(fixed) = self.text(origin, part)? {
                let start = input::offset_in(text, part);
                result.extend([&text[copied..start], &fixed]);
                copied = start + part.len();
            }
        }
        Ok((copied > 0).then(|| result + &text[copied..]))
    }

    /// One bad text among others is reported and stays as it is. Alone, it stops the file.
    fn unreadable(&mut self, origin: &Origin<'_>, cause: &Unreadable) -> Outcome<Option<String>> {
        if origin.line.is_none() {
            return Err(Failure::Message(cause.in_file(origin.file)));
        }
        self.status = Status::CouldNotRun;
        self.account.unreadable(origin, cause)?;
        Ok(None)
    }
}
