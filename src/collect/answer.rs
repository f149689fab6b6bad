//! Tells the service's answers from those of whatever stands in front of it.

use serde_json::Value;

use super::data::PROBES;

/// The status with which the service refuses what a request holds.
pub const BAD_REQUEST: u16 = 400;

pub fn is_success(status: u16) -> bool {
    (200..300).contains(&status)
}

/// Whether the body is a message, a stream of one, or a count of tokens.
pub fn shows_acceptance(body: &str) -> bool {
    let answers = &PROBES.answers;
    let json: Value = serde_json::from_str(body).unwrap_or_default();
    json["type"] == answers.message_type.as_str()
        || json[&answers.count_key].is_number()
        || answers.stream_marks.iter().any(|mark| body.contains(mark))
}
