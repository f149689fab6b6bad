//! Passes a response's body to the client as it arrives.
//!
//! The upstream is read only when the client can take more, and dropping the body cancels it.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use hyper::body::{Body, Frame, SizeHint};
use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};
use hyper::{Response, StatusCode};

use super::log::{self, Entry};
use super::upstream::cause;
use crate::check::Severity;
use crate::guard::encoding::{Decoder, Encoding};
use crate::guard::{Exchange, Notice, NoticeKind, Restorer};

/// Why the proxy has to answer for itself.
pub struct Failure(pub StatusCode, pub String);

impl Failure {
    pub fn no_answer(cause: String) -> Self {
        Self(StatusCode::BAD_GATEWAY, format!("no answer from the upstream: {cause}"))
    }
}

fn text(headers: &HeaderMap, name: HeaderName) -> &str {
    headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// `None` if the body has one that is not read.
pub fn encoding(headers: &HeaderMap) -> Option<Encoding> {
    Encoding::named(text(headers, header::CONTENT_ENCODING))
}

fn not_restored(why: &str) -> Notice {
    let message = format!("the response keeps the new names, since {why}");
    Notice::new(NoticeKind::Skipped, Severity::Error, message)
}

/// The response that the client is to get.
pub struct Answer {
    pub response: Response<reqwest::Body>,
    restoring: Option<Restoring>,
}

struct Restoring {
    decoder: Decoder,
    restorer: Restorer,
}

impl Answer {
    pub fn untouched(response: Response<reqwest::Body>) -> Self {
        Self { response, restoring: None }
    }

    pub fn own(status: StatusCode, json: String) -> Self {
        let mut response = Response::new(json.into());
        *response.status_mut() = status;
        let content_type = HeaderValue::from_static("application/json");
        response.headers_mut().insert(header::CONTENT_TYPE, content_type);
        Self::untouched(response)
    }

    /// If the response has names to restore, it loses the headers that will no longer be true.
    pub fn restored(
        mut response: Response<reqwest::Body>,
        exchange: &Exchange,
        entry: &mut Entry,
    ) -> Self {
        let (status, headers) = (response.status().as_u16(), response.headers_mut());
        if !exchange.needs_restoring(status) {
            return Self::untouched(response);
        }
        let restorer = exchange.restorer(status, text(headers, header::CONTENT_TYPE));
        let Some((restorer, encoding)) = restorer.zip(encoding(headers)) else {
            entry.add(vec![not_restored("its content type or encoding is unknown")]);
            return Self::untouched(response);
        };
        headers.remove(header::CONTENT_LENGTH);
        headers.remove(header::CONTENT_ENCODING);
        Self { response, restoring: Some(Restoring { decoder: encoding.decoder(), restorer }) }
    }

    /// The entry, if the request is logged, ends with the body.
    pub fn relay(self, entry: Option<Entry>) -> Response<Relay> {
        let Self { response, restoring } = self;
        // Another status may have a part of a body, or none.
        let is_whole = response.status() == StatusCode::OK && !response.body().is_end_stream();
        let watcher = match encoding(response.headers()) {
            Some(encoding) if is_whole && encoding != Encoding::Identity => {
                Some(encoding.decoder())
            }
            _ => None,
        };
        response.map(|upstream| Relay { upstream, restoring, watcher, entry, state: State::Open })
    }
}

pub struct Relay {
    upstream: reqwest::Body,
    restoring: Option<Restoring>,
    /// Reads along in a body that passes compressed, since some clients do not notice a cut one.
    watcher: Option<Decoder>,
    entry: Option<Entry>,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Open,
    Complete,
    /// The upstream broke off, and the last bytes have yet to reach the client.
    Breaking,
    /// The client's connection is cut, so that it cannot take a part for the whole.
    Broken,
}

impl Relay {
    /// What to pass on for the upstream's next frame. It may be empty.
    fn pass(&mut self, next: Option<reqwest::Result<Frame<Bytes>>>) -> Frame<Bytes> {
        let passed = match (next, &mut self.restoring) {
            (Some(Ok(frame)), None) => return frame.map_data(|data| self.watch(data)),
            (Some(Ok(frame)), Some(Restoring { decoder, restorer })) => {
                let data = frame.into_data().unwrap_or_default();
                decoder.push(&data).map(|plain| restorer.push(&plain))
            }
            (Some(Err(error)), _) => Err(io::Error::other(cause(error))),
            (None, None) => self.finish_watching().map(|()| self.end(State::Complete)),
            (None, Some(Restoring { decoder, .. })) => {
                decoder.finish().map(|()| self.end(State::Complete))
            }
        };
        Frame::data(passed.unwrap_or_else(|cause| self.break_off(&cause)).into())
    }

    /// Gives the data to pass on.
    fn watch(&mut self, mut data: Bytes) -> Bytes {
        let Some(watcher) = &mut self.watcher else { return data };
        if watcher.skim(&data).is_err() {
            // The client may read what we cannot, such as deflate without its header.
            self.watcher = None;
        } else if self.upstream.is_end_stream()
            && let Err(cause) = self.finish_watching()
        {
            self.break_off(&cause);
            // A body that reaches its stated length is complete, whatever becomes of the connection.
            data.truncate(data.len().saturating_sub(1));
        }
        data
    }

    fn finish_watching(&mut self) -> io::Result<()> {
        self.watcher.take().map_or(Ok(()), |mut watcher| watcher.finish())
    }

    /// Gives what was held back.
    fn break_off(&mut self, cause: &io::Error) -> Vec<u8> {
        self.log(log::failure(format!("the upstream's response broke off: {cause}")));
        self.end(State::Breaking)
    }

    /// Gives what was held back.
    fn end(&mut self, state: State) -> Vec<u8> {
        self.state = state;
        let Some(Restoring { restorer, .. }) = &mut self.restoring else { return Vec::new() };
        let rest = restorer.finish();
        if restorer.gave_up() {
            self.log(not_restored("a part of it is broken or too large"));
        }
        rest
    }

    fn log(&mut self, notice: Notice) {
        if let Some(entry) = &mut self.entry {
            entry.add(vec![notice]);
        }
    }
}

impl Body for Relay {
    type Data = Bytes;
    type Error = io::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<io::Result<Frame<Bytes>>>> {
        while self.state == State::Open {
            let next = ready!(Pin::new(&mut self.upstream).poll_frame(cx));
            let frame = self.pass(next);
            if !frame.data_ref().is_some_and(Bytes::is_empty) {
                return Poll::Ready(Some(Ok(frame)));
            }
        }
        match self.state {
            // The server writes out its buffer when a body is pending, but drops it on an error.
            State::Breaking => {
                self.state = State::Broken;
                cx.waker().wake_by_ref();
                Poll::Pending
            }
            State::Broken => Poll::Ready(Some(Err(io::ErrorKind::UnexpectedEof.into()))),
            State::Open | State::Complete => Poll::Ready(None),
        }
    }

    fn is_end_stream(&self) -> bool {
        let is_cut = matches!(self.state, State::Breaking | State::Broken);
        self.restoring.is_none() && !is_cut && self.upstream.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        if self.restoring.is_some() { SizeHint::new() } else { self.upstream.size_hint() }
    }
}
