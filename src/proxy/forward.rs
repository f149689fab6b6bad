//! Routes a request: to the proxy itself, past the guard, or through it.

use std::sync::Arc;

use hyper::body::Incoming;
use hyper::header;
use hyper::{Method, Request, Response, StatusCode};
use reqwest::Body;

use super::guarded::Guarded;
use super::intake::{Intake, Read};
use super::log::{self, Entry, Log};
use super::outgoing::{Outgoing, pairs};
use super::relay::{Answer, Failure, Relay};
use super::upstream::remove_hop_headers;
use crate::guard::refusal::error_body;
use crate::guard::{Notice, Target};
use crate::registry;

const HEALTH_PATH: &str = "/toolspec/health";

pub struct Proxy {
    pub guarded: Guarded,
    pub intake: Intake,
    pub log: Log,
}

impl Proxy {
    pub async fn answer(self: Arc<Self>, request: Request<Incoming>) -> Response<Relay> {
        if request.uri().path() == HEALTH_PATH {
            return self.health().relay(None);
        }
        let mut entry = self.log.entry(request.method().as_str(), request.uri().path());
        let version = request.version();
        let answer = match self.forward(request, &mut entry).await {
            Ok(answer) => answer,
            Err(Failure(status, why)) => {
                let kind =
                    if status.is_server_error() { "api_error" } else { "invalid_request_error" };
                let body = error_body(kind, &format!("toolspec proxy: {why}"));
                entry.add(vec![log::failure(why)]);
                Answer::own(status, body)
            }
        };
        entry.answered(&answer.response);
        let mut response = answer.relay(Some(entry));
        remove_hop_headers(response.headers_mut());
        // The version is the client's connection's to decide.
        *response.version_mut() = version;
        response
    }

    fn health(&self) -> Answer {
        let health = serde_json::json!({
            "status": "ok",
            "mode": self.guarded.guard.mode().as_str(),
            "version": env!("CARGO_PKG_VERSION"),
            "verified": registry::VERIFIED,
        });
        Answer::own(StatusCode::OK, health.to_string())
    }

    async fn forward(
        &self,
        request: Request<Incoming>,
        entry: &mut Entry,
    ) -> Result<Answer, Failure> {
        let Guarded { guard, upstream, .. } = &self.guarded;
        let (head, body) = request.into_parts();
        let url = head.uri.path_and_query().and_then(|path| upstream.url(path.as_str()));
        let url = url.ok_or_else(|| bad_request("the path is not one of the upstream's"))?;
        let mut headers = head.headers;
        remove_hop_headers(&mut headers);
        headers.remove(header::EXPECT);
        if !Target::is_signed(url.as_str(), &pairs(&headers)) {
            headers.remove(header::HOST);
        }

        let body = match Target::of(url.as_str(), &pairs(&headers)) {
            Some(target) if head.method == Method::POST => match self.intake.read(body).await {
                Read::Whole(body, room) => {
                    let request = Outgoing::new(url, headers, target, body, room);
                    return self.guarded.send(request, entry).await;
                }
                Read::Part(body, why) => {
                    entry.add(vec![Notice::unchecked(why)]);
                    Body::wrap(body)
                }
                Read::Stalled => {
                    return Err(Failure(StatusCode::REQUEST_TIMEOUT, "the client stalled".into()));
                }
                Read::Broken => return Err(bad_request("the request's body broke off")),
            },
            _ => {
                entry.add(guard.request(head.method.as_str(), url.as_str(), &[], &[]).notices);
                Body::wrap(body)
            }
        };
        entry.record.attempts += 1;
        let response = upstream.send(head.method, url, headers, body).await;
        response.map(Answer::untouched).map_err(Failure::no_answer)
    }
}

fn bad_request(why: &str) -> Failure {
    Failure(StatusCode::BAD_REQUEST, why.into())
}
