//! Reads and writes one field of a [`Tool`] of any version.
//!
//! It goes through the entry's JSON, so it also reaches a version that is newer than this release.

use serde_json::Value;

use super::json::{Json, Source};
use super::{FieldError, OrderedValue, Tool};
use crate::registry::{Availability, ToolVersion};

impl Tool {
    /// Sets `name`. It fails for a toolset, and for a provided tool, whose name is fixed.
    pub fn set_name(&mut self, name: impl Into<String>) -> Result<(), FieldError> {
        try_set(self, "name", name.into().to_json())
    }
}

pub(super) fn get<T: Json>(tool: &Tool, key: &str) -> Option<T> {
    let entry = tool.to_json();
    Source::of(&entry).read_part(key, entry.get(key)?).ok()
}

/// For a field that every version takes.
pub(super) fn set(tool: &mut Tool, key: &str, value: OrderedValue) {
    *tool = with(tool, key, value);
}

/// For a field that only some versions take.
pub(super) fn try_set(
    tool: &mut Tool,
    key: &'static str,
    value: OrderedValue,
) -> Result<(), FieldError> {
    let version = typed_version(tool, key)?;
    let fail = |message| Err(FieldError { field: key, message });
    if let Some(reason) = refusal(version, key, &value) {
        return fail(format!("`{version}` {reason}"));
    }
    match with(tool, key, value) {
        Tool::Invalid { error, .. } => fail(format!("`{version}` does not take this: {error}")),
        changed => {
            *tool = changed;
            Ok(())
        }
    }
}

pub(super) fn clear(tool: &mut Tool, key: &str) {
    let mut entry = tool.to_json();
    if let Some(members) = entry.as_object_mut() {
        members.retain(|other, _| other != key);
    }
    *tool = entry.into();
}

/// The version of an entry that is neither unknown nor invalid. The error is about `field`.
pub(super) fn typed_version(
    tool: &Tool,
    field: &'static str,
) -> Result<&'static ToolVersion, FieldError> {
    let message = match (tool, tool.version()) {
        (Tool::Invalid { version, error, .. }, _) => format!("not a valid `{version}`: {error}"),
        (_, Some(version)) => return Ok(version),
        (_, None) => format!("this release does not know whether this `type` takes `{field}`"),
    };
    Err(FieldError { field, message })
}

/// Why the version does not take this value under `key`, as the rest of a sentence.
fn refusal(version: &ToolVersion, key: &str, value: &Value) -> Option<String> {
    match version.property(key).map(|used| (used.availability, used.values)) {
        Some((Availability::PerMember | Availability::InMcpConfig, _)) => {
            Some(format!("takes `{key}` in the settings of its tools, not on the entry"))
        }
        Some((Availability::OnlyValues, allowed)) => {
            let is_allowed = |item: &Value| allowed.iter().any(|word| item == word);
            let fits = value.as_array().into_iter().flatten().all(is_allowed);
            (!fits).then(|| format!("takes only `{}` in `{key}`", allowed.join("`, `")))
        }
        _ => version.shape.field(key).is_none().then(|| format!("has no `{key}`")),
    }
}

fn with(tool: &Tool, key: &str, value: OrderedValue) -> Tool {
    let mut entry = tool.to_json();
    if let Value::Object(members) = &mut entry.value {
        // A value without an order of its own takes that of the one that it replaces.
        let value = value.or_ordered_as(entry.order.part(key));
        members.insert(key.to_owned(), entry.order.adopt(key, value));
    }
    entry.into()
}
