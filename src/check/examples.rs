//! A rule's example as the request and the options that it stands for.

use serde_json::Value;

use super::Options;
use crate::registry::{Example, Repeat};

/// Stands for the string that is repeated.
const GROWN: &str = "<grown>";

impl Example {
    /// The whole request, grown as [`repeat`](Self::repeat) says, and with each `<U+D83C>` as its
    /// JSON escape. YAML cannot hold half a surrogate pair in any other way.
    pub fn text(&self) -> String {
        let Some(repeat) = &self.repeat else { return with_escapes(self.request) };
        let mut request: Value = serde_json::from_str(self.request).unwrap_or_default();
        match request.pointer_mut(repeat.at) {
            // It grows to many megabytes, so it is escaped first.
            Some(Value::String(text)) => {
                let literal = Value::String(std::mem::replace(text, GROWN.to_owned())).to_string();
                let grown = literal[1..literal.len() - 1].repeat(repeat.times);
                return request.to_string().replacen(GROWN, &grown, 1);
            }
            Some(container) => grow(container, repeat),
            None => {}
        }
        request.to_string()
    }

    /// The options for the target that it is sent to.
    pub fn options(&self) -> Options {
        Options {
            platform: Some(self.platform),
            api_version: self.api_version,
            endpoint: self.endpoint,
            ..Options::default()
        }
    }
}

fn with_escapes(request: &str) -> String {
    let mut parts = request.split("<U+");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| text + "\\u" + &part.replacen('>', "", 1))
}

fn grow(value: &mut Value, repeat: &Repeat) {
    let numbered = |text: String| (0..repeat.times).map(move |n| text.replace('#', &n.to_string()));
    match value {
        Value::Array(items) => {
            let last = items.pop().unwrap_or_default().to_string();
            items.extend(numbered(last).filter_map(|item| serde_json::from_str(&item).ok()));
        }
        Value::Object(members) => {
            let key = members.keys().find(|key| key.contains('#')).cloned().unwrap_or_default();
            let member = members.remove(&key).unwrap_or_default();
            members.extend(numbered(key).map(|key| (key, member.clone())));
        }
        _ => {}
    }
}
