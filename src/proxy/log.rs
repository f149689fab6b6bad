//! Carries what there is to log to the thread that writes it. A slow reader never delays a request.

use std::mem::take;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Instant, SystemTime};

use hyper::{Response, StatusCode};
use serde::Serialize;

use crate::check::Severity;
use crate::guard::{Exchange, Notice, NoticeKind};
use crate::registry::generated::HTTP;

const QUEUE: usize = 1024;

pub enum Event {
    Notices(Vec<Notice>),
    Request(Box<Record>),
    /// So many events found the queue full.
    Lost(usize),
    /// A signal has come, and no more connections are accepted.
    Stopping,
}

/// One request, as `--format json` prints it.
#[derive(Default, Serialize)]
pub struct Record {
    /// When its headers came, in RFC 3339.
    time: String,
    method: String,
    /// Without the query, which can hold a credential.
    path: String,
    model: Option<String>,
    pub action: Action,
    /// How often it was sent.
    pub attempts: u8,
    /// `None` if the client left before there was one.
    status: Option<u16>,
    /// The service's id of the answer that the client got.
    request_id: Option<String>,
    /// From the request's headers to the end of the response.
    ms: u64,
    notices: Vec<Notice>,
    /// The verdict, if it is made after the answer.
    #[serde(skip)]
    sequel: Option<Receiver<Exchange>>,
}

#[derive(Default, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    #[default]
    Unchecked,
    Checked,
    Repaired,
    Refused,
}

impl Record {
    fn note_verdict(&mut self, exchange: &Exchange) {
        if exchange.report.is_some() && self.action == Action::Unchecked {
            self.action = Action::Checked;
        }
        self.model = exchange.model.clone();
    }
}

/// How many requests there were so far.
#[derive(Clone, Copy)]
pub struct Totals {
    pub requests: usize,
    pub repaired: usize,
    /// Those that ended in a 400, repaired or not.
    pub refused: usize,
}

#[derive(Default)]
struct Counters {
    lost: AtomicUsize,
    requests: AtomicUsize,
    repaired: AtomicUsize,
    refused: AtomicUsize,
}

#[derive(Clone)]
pub struct Log {
    sender: SyncSender<Event>,
    counters: Arc<Counters>,
    of_requests: bool,
}

pub struct Events {
    receiver: Receiver<Event>,
    counters: Arc<Counters>,
}

pub fn channel(of_requests: bool) -> (Log, Events) {
    let ((sender, receiver), counters) = (mpsc::sync_channel(QUEUE), Arc::default());
    (Log { sender, counters: Arc::clone(&counters), of_requests }, Events { receiver, counters })
}

impl Events {
    pub fn totals(&self) -> Totals {
        let Counters { requests, repaired, refused, .. } = &*self.counters;
        let [requests, repaired, refused] =
            [requests, repaired, refused].map(|count| count.load(Ordering::Relaxed));
        Totals { requests, repaired, refused }
    }
}

impl Iterator for Events {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let lost = self.counters.lost.swap(0, Ordering::Relaxed);
        if lost > 0 {
            return Some(Event::Lost(lost));
        }
        let mut event = self.receiver.recv().ok()?;
        if let Event::Request(record) = &mut event
            && let Some(Ok(exchange)) = record.sequel.take().map(|sequel| sequel.recv())
        {
            record.note_verdict(&exchange);
            record.notices.splice(..0, exchange.notices);
        }
        Some(event)
    }
}

impl Log {
    pub fn send(&self, event: Event) {
        if self.sender.try_send(event).is_err() {
            self.counters.lost.fetch_add(1, Ordering::Relaxed);
        }
    }

    pub fn failure(&self, message: String) {
        self.notices(vec![failure(message)]);
    }

    fn notices(&self, notices: Vec<Notice>) {
        if !notices.is_empty() {
            self.send(Event::Notices(notices));
        }
    }

    pub fn entry(&self, method: &str, path: &str) -> Entry {
        let mut record = Record::default();
        if self.of_requests {
            record.time = humantime::format_rfc3339_millis(SystemTime::now()).to_string();
            (record.method, record.path) = (method.into(), path.into());
        }
        Entry { log: self.clone(), record, start: Instant::now() }
    }
}

pub fn failure(message: String) -> Notice {
    Notice::new(NoticeKind::Failure, Severity::Error, message)
}

/// The record of a request in progress. It is logged when dropped, however the request ends.
pub struct Entry {
    log: Log,
    pub record: Record,
    start: Instant,
}

impl Entry {
    pub fn add(&mut self, notices: Vec<Notice>) {
        if self.log.of_requests {
            self.record.notices.extend(notices);
        } else {
            self.log.notices(notices);
        }
    }

    /// Logs what the guard has found, and takes the exchange's notices.
    pub fn note(&mut self, exchange: &mut Exchange) {
        self.record.note_verdict(exchange);
        self.add(take(&mut exchange.notices));
    }

    pub fn answered<B>(&mut self, response: &Response<B>) {
        let id = HTTP.request_id_headers.iter().find_map(|name| response.headers().get(*name));
        self.record.request_id = id.and_then(|id| id.to_str().ok()).map(str::to_owned);
        self.record.status = Some(response.status().as_u16());
    }

    /// A way to log a verdict that may come after the request has ended.
    pub fn sequel(&mut self) -> Sequel {
        if !self.log.of_requests {
            return Sequel::Notices(self.log.clone());
        }
        let (sender, receiver) = mpsc::sync_channel(1);
        self.record.sequel = Some(receiver);
        Sequel::Record(sender)
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        let Counters { requests, repaired, refused, .. } = &*self.log.counters;
        requests.fetch_add(1, Ordering::Relaxed);
        if self.record.status == Some(StatusCode::BAD_REQUEST.as_u16()) {
            refused.fetch_add(1, Ordering::Relaxed);
        } else if self.record.action == Action::Repaired {
            repaired.fetch_add(1, Ordering::Relaxed);
        }
        if self.log.of_requests {
            self.record.ms = self.start.elapsed().as_millis() as u64;
            self.log.send(Event::Request(Box::new(take(&mut self.record))));
        }
    }
}

/// Where a late verdict goes. A record waits for it until this is dropped.
pub enum Sequel {
    Notices(Log),
    Record(SyncSender<Exchange>),
}

impl Sequel {
    pub fn completes_a_record(&self) -> bool {
        matches!(self, Self::Record(_))
    }

    pub fn finish(self, exchange: Exchange) {
        match self {
            Self::Notices(log) => log.notices(exchange.notices),
            // It fails if the record found the queue full, which is counted.
            Self::Record(sender) => drop(sender.try_send(exchange)),
        }
    }
}
