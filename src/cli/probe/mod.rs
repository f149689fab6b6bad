//! `toolspec probe`. Its flags are in every build, so that one without the feature can say so.

#[cfg(feature = "proxy")]
mod har;
#[cfg(feature = "proxy")]
mod session;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::args::platform;
use crate::registry::Platform;

#[cfg(feature = "proxy")]
pub(super) use session::run;

#[derive(clap::Args)]
pub struct Args {
    /// The HAR file to record the exchanges in, for `toolspec observe`
    #[arg(long, value_name = "FILE.har")]
    out: PathBuf,
    /// The server to ask [default: the Claude API]
    #[arg(long, value_name = "URL")]
    upstream: Option<String>,
    /// The platform behind the upstream, where its URL does not show it [default: anthropic]
    #[arg(long, value_parser = platform())]
    platform: Option<&'static Platform>,
    /// A model to ask about; may be repeated [default: all that the platform serves to anybody]
    #[arg(long = "model", value_name = "MODEL")]
    models: Vec<String>,
    /// Stop after this many requests, repeated ones included
    #[arg(long, value_name = "N")]
    max_requests: Option<NonZeroUsize>,
    /// Also send the bad and the good example of each error rule
    #[arg(long)]
    rules: bool,
    /// Send the requests, with the key in ANTHROPIC_API_KEY; without it, only the plan is printed
    #[arg(long)]
    yes: bool,
}

#[cfg(not(feature = "proxy"))]
pub(super) fn run(
    _: &Args,
    _: crate::config::Config,
    _: &mut dyn std::io::Write,
) -> super::Outcome {
    Err(super::Failure::Message(
        "this build has no HTTP client; in toolspec's source, run `cargo install --path . --features proxy`"
            .into(),
    ))
}
