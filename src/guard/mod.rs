//! One HTTP exchange, without any I/O: what to send, and how to restore the response.
//!
//! A guard fails open. What it cannot read or judge is forwarded as it came.
//!
//! ```
//! use toolspec::guard::{Guard, Mode, Options};
//!
//! let mut options = Options::default();
//! options.mode = Mode::Retry;
//! let body = br#"{"model": "claude-opus-4-8", "max_tokens": 64,
//!     "messages": [{"role": "user", "content": "Open it."}],
//!     "tools": [{"name": "files.open", "input_schema": {"type": "object"}}]}"#;
//! let first = Guard::new(options).request("POST", "/v1/messages", &[], body);
//! assert!(first.body.is_none());
//!
//! let refusal = br#"{"error": {"message": "tools.0.custom.name: String should match pattern"}}"#;
//! let second = first.retry(400, refusal, body).unwrap();
//! assert!(second.body.as_ref().unwrap().contains("files_open"));
//!
//! let mut restorer = second.restorer(200, "application/json").unwrap();
//! let mut response = restorer.push(br#"{"content": [{"type": "tool_use", "name": "files_open"}]}"#);
//! response.extend(restorer.finish());
//! assert_eq!(response, br#"{"content": [{"type": "tool_use", "name": "files.open"}]}"#);
//! ```

mod answer;
pub(crate) mod encoding;
mod exchange;
mod judge;
mod memory;
mod notice;
mod options;
mod redact;
pub(crate) mod refusal;
mod repair;
mod restore;
mod target;
mod undo;
mod withhold;

use std::sync::Arc;

pub use exchange::Exchange;
pub use notice::{Notice, NoticeKind};
pub use options::{Mode, Options, ParseModeError};
pub use restore::Restorer;
pub use target::Target;

use exchange::Flight;
use judge::Judge;
use memory::Memory;
use repair::Leave;

/// Judges requests on their way out. One can serve many threads, and its clones share what it
/// remembers in [`Mode::Retry`].
#[derive(Debug, Clone)]
pub struct Guard {
    options: Options,
    memory: Arc<Memory>,
}

impl Default for Guard {
    fn default() -> Self {
        Self::new(Options::default())
    }
}

impl Guard {
    /// A guard that acts as `options` say.
    pub fn new(options: Options) -> Self {
        Self { memory: Arc::new(Memory::new(options.clock)), options }
    }

    /// Whether such a request is judged at all. If not, [`request`](Self::request) needs no body.
    pub fn judges(&self, method: &str, url: &str) -> bool {
        is_post(method) && Target::of(url, &[]).is_some()
    }

    /// Decides what to send. `url` may be a bare path, and a header's name may be in any case.
    pub fn request(
        &self,
        method: &str,
        url: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> Exchange {
        if !is_post(method) {
            return Exchange::default();
        }
        if let Some(target) = Target::of(url, headers) {
            return self.flight(target).begin(body, true);
        }
        let Some(path) = Target::unchecked_path(url) else { return Exchange::default() };
        let why = format!("requests to `{path}` are not checked or repaired");
        Exchange::skipped(Notice::unchecked(&why))
    }

    fn flight(&self, target: Target) -> Flight {
        let judge = Judge::new(target, &self.options);
        Flight::new(judge, Leave::of(&self.options), Arc::clone(&self.memory))
    }
}

/// The proxy keeps the check off a request's path wherever the verdict cannot change it.
#[cfg(feature = "proxy")]
impl Guard {
    pub(crate) fn mode(&self) -> Mode {
        self.options.mode
    }

    /// Whether this request is sent as it came, whatever the verdict.
    pub(crate) fn sends_as_it_came(&self, target: &Target, body: &[u8]) -> bool {
        match self.options.mode {
            Mode::Warn => true,
            Mode::Retry if target.encoding == Some(encoding::Encoding::Identity) => {
                !self.memory.may_recall(body)
            }
            Mode::Retry => self.memory.is_empty(),
            Mode::Refuse | Mode::Fix => false,
        }
    }

    /// Judges a request that has been sent as it came.
    pub(crate) fn in_hindsight(&self, target: Target, body: &[u8]) -> Exchange {
        self.flight(target).begin(body, false)
    }

    /// An exchange without a verdict, which only knows how to restore the response.
    pub(crate) fn without_verdict(&self, target: Target, body: &[u8]) -> Exchange {
        let mut exchange = Exchange::default();
        exchange.in_thread =
            self.options.mode.repairs() && Judge::new(target, &self.options).finds_thread(body);
        exchange
    }
}

fn is_post(method: &str) -> bool {
    method.eq_ignore_ascii_case("POST")
}
