//! Accepts connections, until it is told to stop.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::signal;
use tokio::sync::watch;

use super::forward::Proxy;
use super::guarded::Guarded;
use super::intake::Intake;
use super::log::{self, Event, Events};
use super::upstream::Upstream;
use crate::guard::Guard;

/// How long a connection may take to send its next request's headers.
const IDLE: Duration = Duration::from_secs(120);
/// What one connection buffers in each direction. It also bounds a request's headers.
const CONNECTION_BUFFER: usize = 64 << 10;
const BACKLOG: u32 = 1024;
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);
/// As much as a main thread has, since a check recurses once for each level of nesting.
const STACK: usize = 8 << 20;
/// As a shell reports a command that was interrupted.
const INTERRUPTED: i32 = 130;

pub struct Settings {
    pub address: SocketAddr,
    pub upstream: Upstream,
    pub guard: Guard,
    /// The largest body that is checked, in bytes.
    pub max_body: usize,
    /// Give one event for each request, in place of its notices as they come.
    pub log_requests: bool,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Phase {
    Serving,
    /// No request is accepted, and the open ones finish.
    Finishing,
    /// The open ones are cut.
    Closed,
}

/// A proxy that serves on threads of its own.
pub struct Server {
    pub address: SocketAddr,
    phase: watch::Sender<Phase>,
    runtime: Runtime,
}

impl Server {
    /// The events end once the server has stopped, and its last exchange has been logged.
    pub fn start(settings: Settings) -> io::Result<(Self, Events)> {
        // One thread moves all bytes: waking a second costs a request more than it saves. Long
        // checks have threads of their own.
        let mut builder = runtime::Builder::new_multi_thread();
        let runtime = builder.worker_threads(1).thread_stack_size(STACK).enable_all().build()?;
        let _context = runtime.enter();
        let listener = listen(settings.address).map_err(|error| {
            io::Error::other(format!("cannot listen on {}: {error}", settings.address))
        })?;
        let address = listener.local_addr()?;
        if settings.upstream.is_at(address) {
            return Err(io::Error::other("the upstream is this proxy's own address"));
        }
        let (log, events) = log::channel(settings.log_requests);
        let guarded = Guarded::new(settings.guard, settings.upstream);
        let proxy = Proxy { guarded, intake: Intake::new(settings.max_body), log };
        let (phase, phases) = watch::channel(Phase::Serving);
        runtime.spawn(serve(listener, Arc::new(proxy), phases));
        Ok((Self { address, phase, runtime }, events))
    }

    /// From now on a signal lets the open requests finish, and a second ends the process.
    pub fn stop_on_signals(&self) -> io::Result<()> {
        let _context = self.runtime.enter();
        let (mut signals, phase) = (Signals::new()?, self.phase.clone());
        self.runtime.spawn(async move {
            signals.next().await;
            phase.send_replace(Phase::Finishing);
            signals.next().await;
            std::process::exit(INTERRUPTED);
        });
        Ok(())
    }

    /// Cuts every connection.
    pub fn close(&self) {
        self.phase.send_replace(Phase::Closed);
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two programs share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn reach(phases: &mut watch::Receiver<Phase>, wanted: Phase) {
    // An error means that the server is gone, which is past every phase.
    let _ = phases.wait_for(|phase| *phase >= wanted).await;
}

async fn serve(listener: TcpListener, proxy: Arc<Proxy>, mut phases: watch::Receiver<Phase>) {
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = reach(&mut phases, Phase::Finishing) => break,
        };
        match accepted {
            Ok((stream, _)) => {
                tokio::spawn(converse(stream, Arc::clone(&proxy), phases.clone()));
            }
            // Most likely the process is out of files, until a connection closes.
            Err(error) => {
                proxy.log.failure(format!("cannot accept a connection: {error}"));
                tokio::time::sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
            }
        }
    }
    if *phases.borrow() == Phase::Finishing {
        proxy.log.send(Event::Stopping);
    }
}

async fn converse(stream: TcpStream, proxy: Arc<Proxy>, mut phases: watch::Receiver<Phase>) {
    let _ = stream.set_nodelay(true);
    let has_had_request = AtomicBool::new(false);
    let service = service_fn(|request| {
        has_had_request.store(true, Ordering::Relaxed);
        let response = Arc::clone(&proxy).answer(request);
        async { Ok::<_, Infallible>(response.await) }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(CONNECTION_BUFFER);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service));
    tokio::select! {
        _ = connection.as_mut() => return,
        () = reach(&mut phases, Phase::Finishing) => {}
    }
    // hyper closes a connection that is between requests, but would wait for the rest of a first head.
    if has_had_request.load(Ordering::Relaxed) {
        connection.as_mut().graceful_shutdown();
        tokio::select! {
            _ = connection => {}
            () = reach(&mut phases, Phase::Closed) => {}
        }
    }
}

/// The requests to stop.
struct Signals {
    #[cfg(unix)]
    kinds: (signal::unix::Signal, signal::unix::Signal),
    #[cfg(windows)]
    kinds: (signal::windows::CtrlC, signal::windows::CtrlBreak),
}

impl Signals {
    #[cfg(unix)]
    fn new() -> io::Result<Self> {
        use signal::unix::{SignalKind, signal};
        Ok(Self { kinds: (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?) })
    }

    #[cfg(windows)]
    fn new() -> io::Result<Self> {
        Ok(Self { kinds: (signal::windows::ctrl_c()?, signal::windows::ctrl_break()?) })
    }

    async fn next(&mut self) {
        tokio::select! {
            _ = self.kinds.0.recv() => {}
            _ = self.kinds.1.recv() => {}
        }
    }
}
