//! `toolspec run`: a command behind a proxy of its own.

#[cfg(feature = "proxy")]
mod child;
#[cfg(feature = "proxy")]
mod log;

use std::ffi::OsString;

use super::Outcome;
use super::args::one_of;
use super::proxy::flags::{self, ProxyFlags};
use crate::config::Config;
use crate::guard::Mode;

#[derive(clap::Args)]
pub struct Args {
    /// The one server that requests are sent to [default: ANTHROPIC_BASE_URL, or the Claude API]
    #[arg(long, value_name = "URL")]
    upstream: Option<String>,
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 0)]
    port: u16,
    #[arg(long, help = flags::MODE_HELP, default_value_t = Mode::Retry)]
    #[arg(value_parser = one_of(Mode::ALL, Mode::as_str))]
    mode: Mode,
    #[command(flatten)]
    flags: ProxyFlags,
    /// The command and its arguments
    #[arg(required = true, trailing_var_arg = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

#[cfg(feature = "proxy")]
pub(super) fn run(args: &Args, config: Config) -> Outcome {
    use super::Failure;
    use crate::proxy::Upstream;
    use crate::registry::generated::HTTP;

    let inherited = std::env::var_os(child::BASE_URL).unwrap_or_default();
    let (url, origin) = match &args.upstream {
        Some(url) => (url.into(), "--upstream"),
        None if inherited.is_empty() => (HTTP.url.into(), "the upstream"),
        None => (inherited.to_string_lossy(), child::BASE_URL),
    };
    let upstream = Upstream::new(&url).map_err(|why| Failure::at(origin, why))?;
    let log = log::Keeper::new(args.flags.open_log()?, args.flags.logs_json())?;
    let (server, events) = args.flags.start(upstream, args.port, args.mode, config)?;
    let keeping = std::thread::spawn(move || log.keep(events));
    let ended = child::run(&args.command, server.address);
    server.close();
    let kept = keeping.join();
    let status = ended?;
    if let Ok(kept) = kept {
        kept.tell(&mut std::io::stderr());
    }
    Err(Failure::Status(child::end_like(status)))
}

#[cfg(not(feature = "proxy"))]
pub(super) fn run(_: &Args, _: Config) -> Outcome {
    Err(flags::not_built())
}
