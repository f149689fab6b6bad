//! Sends a probe's requests one at a time, and records them.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, SystemTime};

use http_body_util::{BodyExt, Limited};
use hyper::header::{HeaderMap, HeaderValue, RETRY_AFTER};
use hyper::{Method, StatusCode};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc::{self, Receiver};

use super::Args;
use super::har::{self, Har};
use crate::cli::terminal::{count, note};
use crate::cli::{Failure, Outcome, Status, files};
use crate::collect::probe::{self, ChosenModel, Plan, Question, Reply, Stop};
use crate::config::Config;
use crate::config::names::unknown_model;
use crate::guard::Target;
use crate::proxy::Upstream;
use crate::registry::generated::HTTP;
use crate::registry::{self, Platform};

/// The first answer with a strict schema waits for its grammar.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(200);

/// One output token or the list of models is far smaller.
const MAX_ANSWER_BYTES: usize = 4 << 20;

/// How long to wait before each further attempt, unless `retry-after` says.
const BACKOFF: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(4)];

/// A longer `retry-after` is a limit that will not lift within a run.
const MAX_WAIT: Duration = Duration::from_secs(600);

/// After this many busy or failed answers in a row, the service is taken to be out of reach.
const MAX_FAILURES_IN_A_ROW: usize = 9;

/// A shorter key is a placeholder for a gateway, and may well be a word of an answer.
const MIN_KEY_BYTES: usize = 8;

/// After this many requests, the recording is saved and the progress shown.
const CHECKPOINT: usize = 25;

pub(in crate::cli) fn run(args: &Args, config: Config, out: &mut dyn Write) -> Outcome {
    let url = args.upstream.as_deref().unwrap_or(HTTP.url);
    let upstream = Upstream::new(url).map_err(|cause| Failure::at("--upstream", cause))?;
    let platform = args.platform.or(Target::platform_of_host(url));
    let platform = platform.unwrap_or(registry::default_platform());
    if args.upstream.is_none() && platform != registry::default_platform() {
        return Err(Failure::Message(format!(
            "give the URL of {} with --upstream",
            platform.title
        )));
    }
    let max_requests = args.max_requests.map_or(usize::MAX, usize::from);
    let chosen = |name: &String| {
        ChosenModel::named(name, platform, &config.options)
            .ok_or_else(|| Failure::Message(unknown_model(name)))
    };
    let models = args.models.iter().map(chosen).collect::<Outcome<_>>()?;
    let mut plan = Plan::new(models, platform, &config.options, max_requests);
    if args.rules {
        plan.add_rules();
    }
    write!(out, "{plan}")?;
    if !args.yes {
        writeln!(
            out,
            "Nothing was sent. Add --yes to send them with the key in {}.",
            probe::key_variable()
        )?;
        return Ok(Status::Clean);
    }
    out.flush()?;

    let not_saved = |error| Failure::at(files::name(&args.out), error);
    let key = ApiKey::from_environment(platform)?;
    har::draft_beside(&args.out).map_err(not_saved)?;
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let mut session = Session {
        interrupts: interrupts(&runtime)?,
        runtime,
        upstream,
        key,
        har: Har::default(),
        path: &args.out,
        planned: plan.requests(),
        max_requests,
        had_recording: args.out.exists(),
        has_verdict: false,
        last_failure: None,
        failures_in_a_row: 0,
    };
    let ended = probe::run(&plan, &mut |question| session.ask(question));
    if session.save().map_err(not_saved)? {
        let recorded = count(session.har.len(), "exchange");
        let is_own_host = Target::platform_of_host(url) == Some(platform);
        let flag = if is_own_host { String::new() } else { format!(" --platform {platform}") };
        note(&format!(
            "recorded {recorded}; next: toolspec observe{flag} {}",
            files::name(&args.out)
        ));
    } else if session.had_recording {
        note(&format!("left {} as it was", files::name(&args.out)));
    }
    match ended {
        Ok(missing) if missing.is_empty() => {}
        Ok(missing) => note(&format!("the service does not offer {}", missing.join(", "))),
        Err(Stop::Budget) => {}
        Err(Stop::Failed(why)) => return Err(Failure::Message(why)),
    }
    match session.last_failure {
        Some(status) if !session.has_verdict => Err(Failure::Message(format!(
            "no answer shows what a model takes; the last failure had the status {status}"
        ))),
        _ => Ok(Status::Clean),
    }
}

struct ApiKey {
    secret: String,
    header: (&'static str, HeaderValue),
}

impl ApiKey {
    fn from_environment(platform: &Platform) -> Outcome<Self> {
        let variable = probe::key_variable();
        let secret = std::env::var(variable).unwrap_or_default().trim().to_owned();
        if secret.is_empty() {
            return Err(Failure::Message(format!("{variable} is not set")));
        }
        let (name, value) = probe::key_header(platform, &secret);
        let mut value = HeaderValue::try_from(value)
            .map_err(|_| Failure::at(variable, "it has a character that no header can carry"))?;
        value.set_sensitive(true);
        Ok(Self { secret, header: (name, value) })
    }
}

/// From here on, a signal to stop arrives on the channel and no longer ends the process.
fn interrupts(runtime: &Runtime) -> std::io::Result<Receiver<()>> {
    let (sender, receiver) = mpsc::channel(1);
    let _entered = runtime.enter();
    #[cfg(unix)]
    let signals = {
        use tokio::signal::unix::{SignalKind, signal};
        [SignalKind::interrupt(), SignalKind::terminate(), SignalKind::hangup()].map(signal)
    };
    #[cfg(windows)]
    let signals = [tokio::signal::windows::ctrl_c()];
    for signal in signals {
        let (mut signal, sender) = (signal?, sender.clone());
        runtime.spawn(async move {
            signal.recv().await;
            sender.send(()).await
        });
    }
    Ok(receiver)
}

struct Session<'a> {
    runtime: Runtime,
    interrupts: Receiver<()>,
    upstream: Upstream,
    key: ApiKey,
    har: Har,
    path: &'a Path,
    planned: usize,
    max_requests: usize,
    had_recording: bool,
    /// Some message has shown what a model takes, so the recording is worth something.
    has_verdict: bool,
    /// The status of the last request that was not accepted.
    last_failure: Option<u16>,
    failures_in_a_row: usize,
}

impl Session<'_> {
    fn ask(&mut self, question: &Question) -> Result<Reply, Stop> {
        let mut backoff = BACKOFF.into_iter();
        loop {
            let (reply, headers) = self.send(question)?;
            self.failures_in_a_row =
                if reply.is_failure() { self.failures_in_a_row + 1 } else { 0 };
            if self.failures_in_a_row == MAX_FAILURES_IN_A_ROW {
                return Err(Stop::Failed(format!("the service keeps answering {}", reply.status)));
            }
            let status = StatusCode::from_u16(reply.status).unwrap_or_default();
            if status != StatusCode::TOO_MANY_REQUESTS && !status.is_server_error() {
                return Ok(reply);
            }
            let Some(wait) = retry_after(&headers).or_else(|| backoff.next()) else {
                return Ok(reply);
            };
            if wait > MAX_WAIT {
                return Err(Stop::Failed(format!("the service asks to wait {} s", wait.as_secs())));
            }
            note(&format!("the service answered {}; waiting {wait:?}", reply.status));
            let sleep = async { tokio::time::sleep(wait).await };
            unless_interrupted(&self.runtime, &mut self.interrupts, sleep)?;
        }
    }

    fn send(&mut self, question: &Question) -> Result<(Reply, HeaderMap), Stop> {
        if self.har.len() == self.max_requests {
            return Err(Stop::Budget);
        }
        let failed = |cause: String| Stop::Failed(format!("the upstream did not answer: {cause}"));
        let url = self.upstream.url(&question.path);
        let url = url.ok_or_else(|| Stop::Failed("the model's id does not fit in a URL".into()))?;
        let mut headers = HeaderMap::new();
        for (name, value) in &question.headers {
            headers.insert(*name, HeaderValue::try_from(value).map_err(|e| failed(e.to_string()))?);
        }
        headers.insert(self.key.header.0, self.key.header.1.clone());
        let method = if question.body.is_some() { Method::POST } else { Method::GET };
        let body = question.body.clone().unwrap_or_default().into();

        let started = SystemTime::now();
        let exchange = async {
            let (head, body) =
                self.upstream.send(method, url.clone(), headers, body).await?.into_parts();
            let body = Limited::new(body, MAX_ANSWER_BYTES).collect().await;
            Ok((head, body.map_err(|error| error.to_string())?.to_bytes()))
        };
        let timed = async { tokio::time::timeout(ANSWER_TIMEOUT, exchange).await };
        let answered = unless_interrupted(&self.runtime, &mut self.interrupts, timed)?;
        let (head, body) = answered.map_err(|late| failed(late.to_string()))?.map_err(failed)?;

        // A gateway may quote the key that it refuses.
        let mut body = String::from_utf8_lossy(&body).into_owned();
        if self.key.secret.len() >= MIN_KEY_BYTES {
            body = body.replace(&self.key.secret, "[key]");
        }
        let reply = Reply { status: head.status.as_u16(), body };
        if question.body.is_some() && reply.is_foreign() {
            return Err(Stop::Failed(format!(
                "the upstream answered {} with a body that is not the service's, such as a login page",
                reply.status
            )));
        }
        self.has_verdict = self.has_verdict || question.is_decided_by(&reply);
        if !head.status.is_success() {
            self.last_failure = Some(reply.status);
        }
        self.har.add(url.as_str(), question, started, &reply, &head.headers);
        if self.har.len().is_multiple_of(CHECKPOINT) {
            self.save()
                .map_err(|error| Stop::Failed(format!("{}: {error}", files::name(self.path))))?;
            note(&format!("{} of {} requests sent", self.har.len(), self.planned));
        }
        Ok((reply, head.headers))
    }

    /// Whether it saved. A run that learnt nothing leaves an earlier recording as it is.
    fn save(&self) -> std::io::Result<bool> {
        let is_worth_it = self.has_verdict || self.har.len() > 0 && !self.had_recording;
        if is_worth_it {
            self.har.save(self.path)?;
        }
        Ok(is_worth_it)
    }
}

fn unless_interrupted<T>(
    runtime: &Runtime,
    interrupts: &mut Receiver<()>,
    work: impl Future<Output = T>,
) -> Result<T, Stop> {
    runtime.block_on(async {
        tokio::select! {
            done = work => Ok(done),
            _ = interrupts.recv() => Err(Stop::Failed("interrupted".into())),
        }
    })
}

/// The service gives it in seconds.
fn retry_after(headers: &HeaderMap) -> Option<Duration> {
    let seconds = headers.get(RETRY_AFTER)?.to_str().ok()?.trim().parse().ok()?;
    Duration::try_from_secs_f64(seconds).ok()
}
