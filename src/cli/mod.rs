//! Arguments, files, configuration and output.

mod args;
mod betas;
mod cache;
mod check;
mod commands;
mod config;
mod diff;
mod docs;
mod explain;
mod export;
mod files;
mod fix;
mod format;
mod input;
mod listings;
mod observe;
mod outcome;
mod pipe;
mod probe;
mod proxy;
mod query;
mod replacement;
mod run;
mod show;
mod terminal;
mod walk;

use std::ffi::OsString;
use std::io::{self, Write};

use crate::config::names::unknown;
use crate::registry;
use clap::{CommandFactory, FromArgMatches};

use commands::{Cli, Command};
use outcome::{Failure, Outcome, Status};
use pipe::Pipe;

/// Runs the command on `args`, the first of which is its name, and gives the exit status.
pub fn main(args: impl IntoIterator<Item = OsString>) -> u8 {
    let version = format!("{} (data verified {})", env!("CARGO_PKG_VERSION"), registry::VERIFIED);
    let matches = Cli::command().version(&*version.leak()).get_matches_from(args);
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let mut out = Pipe::new(io::stdout());
    let ended = run(cli, &mut out);
    let flushed = out.flush().map_err(|error| Failure::at("standard output", error));
    match flushed.and(ended) {
        Ok(status) => status as u8,
        #[cfg(feature = "proxy")]
        Err(Failure::Status(status)) => status,
        Err(Failure::Message(message)) => {
            terminal::complain(&message);
            Status::CouldNotRun as u8
        }
    }
}

fn run(cli: Cli, out: &mut Pipe) -> Outcome {
    let config = || config::load(cli.config.as_deref());
    match cli.command {
        Command::Check(args) => check::run(&args, config()?, out),
        Command::Fix(args) => fix::run(&args, config()?, out),
        Command::Proxy(args) => proxy::run(&args, config()?, out),
        Command::Run(args) => run::run(&args, config()?),
        Command::Observe(args) => observe::run(&args, config()?, out),
        Command::Probe(args) => probe::run(&args, config()?, out),
        Command::Cache(args) => cache::run(&args, out),
        Command::List(args) => query::list(&args, &config()?, out),
        Command::Show(args) => show::run(&args, &config()?, out),
        Command::Resolve(args) => query::resolve(&args, &config()?, out),
        Command::Betas(args) => betas::run(&args, config()?, out),
        Command::Explain(args) => explain::run(&args, out),
        Command::Docs(args) => docs::run(&args, config()?, out),
        Command::Export(args) => export::export(&args, out),
        Command::Diff(args) => export::diff(&args, out),
        Command::Completions { shell } => {
            // The generator panics when a write fails, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "toolspec", &mut script);
            out.write_all(&script)?;
            Ok(Status::Clean)
        }
    }
}
