//! What came back for a question, and whether a probe can go on after it.

use serde_json::Value;

use crate::collect::answer::{BAD_REQUEST, is_success, shows_acceptance};
use crate::collect::data::PROBES;

pub struct Reply {
    pub status: u16,
    pub body: String,
}

impl Reply {
    /// A success that is neither a message nor a count, such as a login page.
    pub fn is_foreign(&self) -> bool {
        is_success(self.status) && !shows_acceptance(&self.body)
    }

    /// The service neither took the request, nor refused it, nor missed its model.
    pub fn is_failure(&self) -> bool {
        let is_refusal = self.status == BAD_REQUEST && !self.json().is_null();
        !(is_success(self.status) || is_refusal || self.says_not_found())
    }

    pub(super) fn says_not_found(&self) -> bool {
        self.json()["error"]["type"] == PROBES.answers.not_found_type.as_str()
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_default()
    }
}
