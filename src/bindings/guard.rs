//! A guard that remembers which notices it has given.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use serde::Serialize;

use super::{Error, Settings, WithText, json};
use crate::guard::{self, Notice, Restorer};

/// Past this many distinct notices they are forgotten, so that a long-lived process stays small.
const MAX_REMEMBERED: usize = 10_000;

/// The keys of the notices that were given.
type SeenNotices = Arc<Mutex<HashSet<String>>>;

/// See [`guard::Guard`].
pub struct Guard {
    guard: guard::Guard,
    seen: SeenNotices,
}

/// See [`guard::Exchange`].
pub struct Exchange {
    exchange: guard::Exchange,
    seen: SeenNotices,
}

impl Guard {
    /// A guard that acts as the settings say, and reads the time from `clock`.
    pub fn new(settings: &Settings, clock: fn() -> SystemTime) -> Result<Self, Error> {
        let options = guard::Options { clock, ..settings.guard_options()? };
        Ok(Self { guard: guard::Guard::new(options), seen: SeenNotices::default() })
    }

    /// Whether the body of such a request is worth reading.
    pub fn judges(&self, method: &str, url: &str) -> bool {
        self.guard.judges(method, url)
    }

    /// Decides what to send.
    pub fn request(
        &self,
        method: &str,
        url: &str,
        headers: &[(String, String)],
        body: &[u8],
    ) -> Exchange {
        let headers = Vec::from_iter(headers.iter().map(|(name, value)| (&**name, &**value)));
        Exchange {
            exchange: self.guard.request(method, url, &headers, body),
            seen: self.seen.clone(),
        }
    }
}

impl Exchange {
    /// The `refusal` to give or the `body` and `headers` to send, and the `notices`. Call it once.
    pub fn decision(&self) -> String {
        let guard::Exchange { refusal, body, headers, notices, .. } = &self.exchange;
        let notices = self.mark(notices);
        json(
            &serde_json::json!({"refusal": refusal, "body": body, "headers": headers, "notices": notices}),
        )
    }

    /// The verdict, if the request was judged.
    pub fn report(&self) -> Option<String> {
        self.exchange.report.as_ref().map(json)
    }

    /// What to send after the service has refused the body `sent`, if anything.
    pub fn retry(&self, status: u16, response: &[u8], sent: &[u8]) -> Option<Self> {
        let exchange = self.exchange.retry(status, response, sent)?;
        Some(Self { exchange, seen: self.seen.clone() })
    }

    /// The notices about the service's last answer to the body `sent`.
    pub fn answered(&self, status: u16, response: &[u8], sent: &[u8]) -> String {
        json(&self.mark(&self.exchange.answered(status, response, sent)))
    }

    /// What undoes the renames in the response, if anything must.
    pub fn restorer(&self, status: u16, content_type: &str) -> Option<Restorer> {
        self.exchange.restorer(status, content_type)
    }

    /// Each notice with its line as `text`, and whether it `is_repeat`.
    fn mark(&self, notices: &[Notice]) -> Vec<serde_json::Value> {
        #[derive(Serialize)]
        struct Marked<'a> {
            #[serde(flatten)]
            notice: WithText<'a, Notice>,
            is_repeat: bool,
        }

        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if seen.len() > MAX_REMEMBERED {
            seen.clear();
        }
        let mark = |notice: &Notice| {
            let is_repeat = !seen.insert(notice.key());
            let text = notice.to_string();
            let notice = WithText { result: notice, text: Some(&text) };
            serde_json::json!(Marked { notice, is_repeat })
        };
        notices.iter().map(mark).collect()
    }
}
