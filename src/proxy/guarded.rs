//! Sends a request as the guard says: once, or again after a refusal.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use bytes::Bytes;
use http_body_util::BodyExt;
use hyper::{Method, Response, StatusCode};
use reqwest::Body;

use super::intake::Resumed;
use super::log::{Action, Entry, Sequel};
use super::outgoing::{Outgoing, pairs};
use super::relay::{self, Answer, Failure};
use super::upstream::{Upstream, cause};
use super::workers::Workers;
use crate::guard::{Exchange, Guard, Mode, Notice};

/// The most that is read of a refusal by the service, to understand it.
const MAX_REFUSAL: usize = 64 << 10;
/// In `retry`, the check of a request that was not refused only feeds a log that says each thing
/// once. Past this rate it is not worth the time.
const MAX_LATE_CHECKS_PER_SECOND: u32 = 100;

pub struct Guarded {
    pub guard: Arc<Guard>,
    pub upstream: Upstream,
    workers: Workers,
    /// When the current second began, and the late checks since.
    late_checks: Mutex<(Instant, u32)>,
}

impl Guarded {
    pub fn new(guard: Guard, upstream: Upstream) -> Self {
        let late_checks = Mutex::new((Instant::now(), 0));
        Self { guard: Arc::new(guard), upstream, workers: Workers::new(), late_checks }
    }

    pub async fn send(&self, request: Outgoing, entry: &mut Entry) -> Result<Answer, Failure> {
        if self.guard.sends_as_it_came(&request.target, &request.body) {
            self.send_then_check(request, entry).await
        } else {
            self.check_then_send(request, entry).await
        }
    }

    async fn check_then_send(
        &self,
        mut request: Outgoing,
        entry: &mut Entry,
    ) -> Result<Answer, Failure> {
        let decide = |guard: &Guard, request: &Outgoing| {
            guard.request("POST", request.url.as_str(), &pairs(&request.headers), &request.body)
        };
        let mut exchange = self.work(&request, decide).await.unwrap_or_else(unchecked_for_a_bug);
        if let Some(refusal) = exchange.refusal.take() {
            entry.note(&mut exchange);
            entry.record.action = Action::Refused;
            return Ok(Answer::own(StatusCode::BAD_REQUEST, refusal));
        }
        adopt(&mut exchange, &mut request, entry);
        let response = self.post(&request, entry).await?;
        self.settle(exchange, request, response, entry).await
    }

    async fn send_then_check(
        &self,
        request: Outgoing,
        entry: &mut Entry,
    ) -> Result<Answer, Failure> {
        let mut late = LateCheck {
            guarded: self,
            request: &request,
            sequel: Some(entry.sequel()),
            status: StatusCode::BAD_GATEWAY,
        };
        let response = self.post(&request, entry).await?;
        late.status = response.status();
        if response.status() != StatusCode::BAD_REQUEST {
            let prepare = |guard: &Guard, request: &Outgoing| {
                guard.without_verdict(request.target.clone(), &request.body)
            };
            let exchange = self.work(&request, prepare).await.unwrap_or_default();
            return Ok(Answer::restored(response, &exchange, entry));
        }
        late.cancel();
        let mut exchange =
            self.work(&request, in_hindsight).await.unwrap_or_else(unchecked_for_a_bug);
        entry.note(&mut exchange);
        self.settle(exchange, request, response, entry).await
    }

    /// Gives the client's answer, for which a refused request may be sent once more.
    async fn settle(
        &self,
        exchange: Exchange,
        mut request: Outgoing,
        response: Response<Body>,
        entry: &mut Entry,
    ) -> Result<Answer, Failure> {
        if response.status() != StatusCode::BAD_REQUEST {
            return Ok(deliver(&exchange, response, entry));
        }
        let (refusal, message) = peek(response).await?;
        let retry = move |_: &Guard, request: &Outgoing| {
            let status = StatusCode::BAD_REQUEST.as_u16();
            let second = exchange.retry(status, &message, &request.body);
            second.ok_or_else(|| exchange.answered(status, &message, &request.body))
        };
        let mut second = match self.work(&request, retry).await {
            Some(Ok(second)) => second,
            not_retried => {
                entry.add(not_retried.and_then(Result::err).unwrap_or_default());
                return Ok(Answer::untouched(refusal));
            }
        };
        adopt(&mut second, &mut request, entry);
        let response = self.post(&request, entry).await?;
        if response.status() != StatusCode::BAD_REQUEST {
            return Ok(deliver(&second, response, entry));
        }
        let message = peek(response).await.map(|(_, message)| message).unwrap_or_default();
        let explain = move |_: &Guard, request: &Outgoing| {
            second.answered(StatusCode::BAD_REQUEST.as_u16(), &message, &request.body)
        };
        entry.add(self.work(&request, explain).await.unwrap_or_default());
        Ok(Answer::untouched(refusal))
    }

    async fn post(&self, request: &Outgoing, entry: &mut Entry) -> Result<Response<Body>, Failure> {
        entry.record.attempts += 1;
        let (url, headers) = (request.url.clone(), request.headers.clone());
        let response = self.upstream.send(Method::POST, url, headers, request.body.clone().into());
        response.await.map_err(Failure::no_answer)
    }

    async fn work<T: Send + 'static>(
        &self,
        request: &Outgoing,
        work: impl FnOnce(&Guard, &Outgoing) -> T + Send + 'static,
    ) -> Option<T> {
        let (guard, request) = (Arc::clone(&self.guard), request.clone());
        self.workers.run(request.plain_size(), move || work(&guard, &request)).await
    }

    fn has_time_for_late_check(&self) -> bool {
        let mut late_checks = self.late_checks.lock().unwrap_or_else(PoisonError::into_inner);
        let (second, count) = &mut *late_checks;
        if second.elapsed() >= Duration::from_secs(1) {
            (*second, *count) = (Instant::now(), 0);
        }
        *count += 1;
        *count <= MAX_LATE_CHECKS_PER_SECOND
    }
}

/// Checks a request for the log, off its path. That starts on the drop, so that it also happens
/// when the upstream fails or the client leaves.
struct LateCheck<'g> {
    guarded: &'g Guarded,
    request: &'g Outgoing,
    sequel: Option<Sequel>,
    status: StatusCode,
}

impl LateCheck<'_> {
    fn cancel(mut self) {
        self.sequel = None;
    }
}

impl Drop for LateCheck<'_> {
    fn drop(&mut self) {
        let (Some(sequel), guarded) = (self.sequel.take(), self.guarded) else { return };
        let is_needed = guarded.guard.mode() == Mode::Warn || sequel.completes_a_record();
        if !is_needed && !guarded.has_time_for_late_check() {
            return;
        }
        let (guard, workers) = (Arc::clone(&guarded.guard), guarded.workers.clone());
        let (request, status) = (self.request.clone(), self.status.as_u16());
        tokio::spawn(async move {
            let size = request.plain_size();
            let checking = workers.run_elsewhere(size, move || {
                let mut exchange = in_hindsight(&guard, &request);
                exchange.notices.extend(exchange.answered(status, &[], &[]));
                exchange
            });
            sequel.finish(checking.await.unwrap_or_else(unchecked_for_a_bug));
        });
    }
}

fn in_hindsight(guard: &Guard, request: &Outgoing) -> Exchange {
    guard.in_hindsight(request.target.clone(), &request.body)
}

fn unchecked_for_a_bug() -> Exchange {
    Exchange::skipped(Notice::unchecked("toolspec has a bug"))
}

/// Makes the request what the exchange says, and logs that.
fn adopt(exchange: &mut Exchange, request: &mut Outgoing, entry: &mut Entry) {
    entry.note(exchange);
    if request.amend(exchange) {
        entry.record.action =
            if exchange.is_reverted() { Action::Checked } else { Action::Repaired };
    }
}

fn deliver(exchange: &Exchange, response: Response<Body>, entry: &mut Entry) -> Answer {
    entry.add(exchange.answered(response.status().as_u16(), &[], &[]));
    Answer::restored(response, exchange, entry)
}

/// Gives a refusal as it came, and its message without an encoding.
async fn peek(response: Response<Body>) -> Result<(Response<Body>, Vec<u8>), Failure> {
    let (head, mut rest) = response.into_parts();
    let mut start = Vec::new();
    while start.len() < MAX_REFUSAL
        && let Some(frame) = rest.frame().await
    {
        let frame = frame.map_err(|error| Failure::no_answer(cause(error)))?;
        start.extend(frame.into_data().unwrap_or_default());
    }
    let decoded = relay::encoding(&head.headers).and_then(|it| it.decode(&start, MAX_REFUSAL).ok());
    let message = decoded.unwrap_or_default().into_owned();
    let body = Body::wrap(Resumed::new(Bytes::from(start), rest));
    Ok((Response::from_parts(head, body), message))
}
