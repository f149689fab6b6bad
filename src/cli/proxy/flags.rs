//! The flags that `proxy` and `run` share, and the server that they describe.

use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;

use crate::check::{MAX_BATCH_BYTES, MAX_REQUEST_BYTES};
use crate::cli::Failure;
use crate::cli::args::{Output, platform};
use crate::registry::Platform;
#[cfg(feature = "proxy")]
use crate::{
    cli::{Outcome, args::Format},
    config::Config,
    guard::{self, Guard, Mode},
    proxy::{Events, Server, Settings, Upstream},
};

pub const MODE_HELP: &str = "On an error: forward and log it, answer 400, repair it first, \
    or repair it once the service has refused it";

#[derive(clap::Args)]
pub struct ProxyFlags {
    /// With `--mode retry` or `fix`, also make the fixes that change behaviour
    #[arg(long = "unsafe")]
    allow_unsafe: bool,
    /// With `--mode retry` or `fix`, leave out a tool that is not repaired
    #[arg(long)]
    withhold: bool,
    /// The address to listen on
    #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::LOCALHOST.into())]
    pub host: IpAddr,
    /// The platform behind the upstream, where its URL does not show it
    #[arg(long, value_parser = platform())]
    platform: Option<&'static Platform>,
    /// A larger body is forwarded unchecked
    #[arg(long, value_name = "MIB", default_value_t = MAX_REQUEST_BYTES as u32 >> 20)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MAX_BATCH_BYTES as i64 >> 20))]
    max_body: u32,
    /// Append the log to this file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

#[cfg(feature = "proxy")]
impl ProxyFlags {
    pub(in crate::cli) fn start(
        &self,
        upstream: Upstream,
        port: u16,
        mode: Mode,
        config: Config,
    ) -> Outcome<(Server, Events)> {
        if (self.allow_unsafe || self.withhold) && !mode.repairs() {
            let why = "--unsafe and --withhold need `--mode retry` or `--mode fix`";
            return Err(Failure::Message(why.into()));
        }
        let max_body = (self.max_body as usize) << 20;
        let guard = Guard::new(guard::Options {
            mode,
            allow_unsafe: self.allow_unsafe,
            withhold: self.withhold,
            check: crate::check::Options { platform: self.platform, ..config.options },
            max_decoded_bytes: max_body,
            ..guard::Options::default()
        });
        let (address, log_requests) = ((self.host, port).into(), self.logs_json());
        Ok(Server::start(Settings { address, upstream, guard, max_body, log_requests })?)
    }

    pub fn logs_json(&self) -> bool {
        self.output.format == Format::Json
    }

    pub(in crate::cli) fn open_log(&self) -> Outcome<Option<std::fs::File>> {
        let Some(path) = &self.log else { return Ok(None) };
        let file = std::fs::File::options().create(true).append(true).open(path);
        file.map(Some).map_err(|error| Failure::at(path.display(), error))
    }
}

#[cfg(not(feature = "proxy"))]
pub(in crate::cli) fn not_built() -> Failure {
    let how = "in toolspec's source, run `cargo install --path . --features proxy`";
    Failure::Message(format!("this build has no proxy; {how}"))
}
