//! Runs the command as if we were not there: with our terminal, our signals and its own status.

use std::env;
use std::ffi::OsString;
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::process::{Command, ExitStatus};

use crate::cli::{Failure, Outcome, terminal};

/// Where the official SDKs look for the service.
pub const BASE_URL: &str = "ANTHROPIC_BASE_URL";
/// The statuses of a shell.
const CANNOT_EXECUTE: u8 = 126;
const NOT_FOUND: u8 = 127;

pub(super) fn run(words: &[OsString], mut proxy: SocketAddr) -> Outcome<ExitStatus> {
    if proxy.ip().is_unspecified() {
        proxy.set_ip(if proxy.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).env(BASE_URL, format!("http://{proxy}"));
    exempt_from_proxies(&mut command, &proxy.ip().to_string());
    supervise(&mut command).map_err(|error| {
        terminal::complain(&format!("cannot run {}: {error}", words[0].display()));
        let is_missing = error.kind() == io::ErrorKind::NotFound;
        Failure::Status(if is_missing { NOT_FOUND } else { CANNOT_EXECUTE })
    })
}

/// A company's proxy cannot reach ours, and must not get the key in plain HTTP.
fn exempt_from_proxies(command: &mut Command, host: &str) {
    let variable = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
    let in_any_case = |name: &str| variable(name).or_else(|| variable(&name.to_uppercase()));
    if ["http_proxy", "https_proxy", "all_proxy"]
        .into_iter()
        .all(|name| in_any_case(name).is_none())
    {
        return;
    }
    for name in ["no_proxy", "NO_PROXY"] {
        let hosts = match variable(name).or_else(|| in_any_case("no_proxy")) {
            Some(hosts) if hosts == "*" => hosts,
            Some(hosts) => format!("{hosts},{host}"),
            None => host.to_owned(),
        };
        command.env(name, hosts);
    }
}

/// Gives the status with which to exit after the command, unless Ctrl-C ended it. Then we die of
/// that signal too, since a shell stops its loop or script only for a command that did.
#[cfg(unix)]
pub(super) fn end_like(status: ExitStatus) -> u8 {
    use std::os::unix::process::ExitStatusExt;

    use signal_hook::consts::SIGINT;

    /// A shell adds the number of the signal that ended a command.
    const SIGNALLED: i32 = 128;

    if status.signal() == Some(SIGINT) {
        let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
    }
    status.code().unwrap_or(SIGNALLED + status.signal().unwrap_or(0)) as u8
}

#[cfg(windows)]
pub(super) fn end_like(status: ExitStatus) -> u8 {
    status.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(u8::MAX)
}

#[cfg(unix)]
fn supervise(command: &mut Command) -> io::Result<ExitStatus> {
    use rustix::process::{Pid, Signal, kill_process};
    use signal_hook::consts::{
        SIGALRM, SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGWINCH,
    };
    use signal_hook::iterator::SignalsInfo;
    use signal_hook::iterator::exfiltrator::WithOrigin;

    let mut signals = SignalsInfo::<WithOrigin>::new([SIGCHLD])?;
    let mut child = command.spawn()?;
    // Only now, so that the command inherits which of them are ignored, as under `nohup`.
    for signal in [SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGWINCH] {
        signals.add_signal(signal)?;
    }
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(status);
        }
        for origin in signals.wait() {
            // The terminal sends its signals to the command too, and twice can mean "force".
            let is_from_terminal =
                origin.process.is_none() && matches!(origin.signal, SIGINT | SIGQUIT | SIGWINCH);
            if origin.signal != SIGCHLD
                && !is_from_terminal
                && let Some(signal) = Signal::from_named_raw(origin.signal)
            {
                // It fails only if the command has just ended.
                let _ = kill_process(Pid::from_child(&child), signal);
            }
        }
    }
}

/// The console sends Ctrl-C to the command too. We only have to outlive it.
#[cfg(windows)]
fn supervise(command: &mut Command) -> io::Result<ExitStatus> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let _context = runtime.enter();
    let _caught = (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_break()?);
    command.status()
}
