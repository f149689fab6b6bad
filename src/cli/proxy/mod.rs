//! `toolspec proxy`. Its flags are in every build, so that one without the feature can say so.

pub(super) mod flags;
#[cfg(feature = "proxy")]
pub(super) mod journal;

use std::io::Write;

use super::Outcome;
use super::args::one_of;
use crate::config::Config;
use crate::guard::Mode;
use crate::registry::generated::HTTP;
use flags::ProxyFlags;

#[derive(clap::Args)]
pub struct Args {
    /// The one server that requests are sent to
    #[arg(long, value_name = "URL", default_value = HTTP.url)]
    upstream: String,
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 8787)]
    port: u16,
    #[arg(long, help = flags::MODE_HELP, default_value_t)]
    #[arg(value_parser = one_of(Mode::ALL, Mode::as_str))]
    mode: Mode,
    #[command(flatten)]
    flags: ProxyFlags,
}

#[cfg(feature = "proxy")]
pub(super) fn run(args: &Args, config: Config, out: &mut dyn Write) -> Outcome {
    use super::{Failure, Status};
    use crate::proxy::Upstream;

    let upstream = Upstream::new(&args.upstream).map_err(|why| Failure::at("--upstream", why))?;
    let file = args.flags.open_log()?;
    let (server, mut events) = args.flags.start(upstream, args.port, args.mode, config)?;
    server.stop_on_signals()?;
    writeln!(out, "listening on http://{}", server.address)?;
    out.flush()?;
    match file {
        Some(file) => journal::write(&mut events, &mut &file, &mut &file),
        None => journal::write(&mut events, out, &mut std::io::stderr()),
    }
    Ok(Status::Clean)
}

#[cfg(not(feature = "proxy"))]
pub(super) fn run(_: &Args, _: Config, _: &mut dyn Write) -> Outcome {
    Err(flags::not_built())
}

#[cfg(test)]
mod tests {
    use clap::{Args as _, Command, FromArgMatches};

    use super::*;

    #[test]
    fn by_default_it_only_warns_on_loopback_in_front_of_the_claude_api() {
        let matches = Args::augment_args(Command::new("proxy")).get_matches_from(["proxy"]);
        let args = Args::from_arg_matches(&matches).unwrap();
        assert_eq!(args.upstream, "https://api.anthropic.com");
        assert_eq!((args.flags.host.is_loopback(), args.mode), (true, Mode::Warn));
    }
}
