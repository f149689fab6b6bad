//! Which of the SDK's beta headers concern tools. The SDK lists those of the whole API.

use crate::facts::Facts;

const TOOL_WORDS: &[&str] = &["tool", "mcp", "computer", "browser", "code-execution", "web-"];

/// Gates the endpoints that manage tunnels, not anything in a message.
const TUNNELS: &str = "header/mcp-tunnels";

/// Drops the headers that spec/ has no reason to know.
///
/// Sharing a stem with a header of spec/ counts only for one that is not in the `committed`
/// facts. Otherwise adding a header to spec/ would fail the test for want of its siblings.
pub fn drop_unrelated(sdk: &mut Facts, spec: &Facts, committed: &Facts) {
    sdk.0.retain(|path, _| {
        let Some(name) = path.strip_prefix("header/") else { return true };
        let has_word = TOOL_WORDS.iter().any(|word| name.contains(word)) && stem(path) != TUNNELS;
        let has_sibling = spec.0.keys().any(|known| stem(known) == stem(path));
        spec.has(path) || has_word || (has_sibling && !committed.has(path))
    });
}

/// A header without its date.
fn stem(header: &str) -> &str {
    header.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-')
}
