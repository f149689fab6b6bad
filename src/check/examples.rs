//! A rule's example as the request and the options that it stands for.

use serde_json::Value;

use super::Options;
use crate::registry::Example;

/// Stands for the part that grows. It reaches many megabytes, so it is made as text.
const GROWN: &str = "<grown>";

impl Example {
    /// The whole request, grown as [`repeat`](Self::repeat) says, and with each `<U+D83C>` as its
    /// JSON escape. YAML cannot hold half a surrogate pair in any other way.
    pub fn text(&self) -> String {
        let Some(repeat) = &self.repeat else { return with_escapes(self.request) };
        let mut request: Value = serde_json::from_str(self.request).unwrap_or_default();
        let grown = request.pointer_mut(repeat.at).map(|value| grow(value, repeat.times));
        request.to_string().replacen(&Value::from(GROWN).to_string(), &grown.unwrap_or_default(), 1)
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

/// Gives the JSON text of the grown value, and leaves [`GROWN`] in its place.
fn grow(value: &mut Value, times: usize) -> String {
    let numbered = |text: String| (0..times).map(move |n| text.replace('#', &n.to_string()));
    let text = match value.take() {
        Value::String(text) => {
            let literal = Value::from(text).to_string();
            format!("\"{}\"", literal[1..literal.len() - 1].repeat(times))
        }
        Value::Array(mut items) => {
            let last = items.pop().unwrap_or_default().to_string();
            let all = items.iter().map(Value::to_string).chain(numbered(last));
            format!("[{}]", Vec::from_iter(all).join(","))
        }
        Value::Object(mut members) => {
            let key = members.keys().find(|key| key.contains('#')).cloned().unwrap_or_default();
            let member = members.remove(&key).unwrap_or_default();
            members.extend(numbered(key).map(|key| (key, member.clone())));
            Value::from(members).to_string()
        }
        other => other.to_string(),
    };
    *value = GROWN.into();
    text
}
