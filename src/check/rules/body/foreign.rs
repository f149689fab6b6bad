//! Carries the top-level settings of other APIs over.

use crate::check::findings::Finding;
use crate::check::proposal::Proposal;
use crate::check::rules::thinking::setting_inside;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::words::{calls, choice, format};
use crate::registry::generated::{params, rules};
use crate::text::quote;

/// Replaces the offer to drop the key, where the Messages API has a key for what it says.
pub fn add_fix(body: Node<'_>, finding: &mut Finding<'_>) {
    if finding.rule == rules::FOREIGN_KEY
        && let Some(fix) = carry_over(body, finding.node)
    {
        finding.fix(fix);
    }
}

fn carry_over(body: Node<'_>, value: Node<'_>) -> Option<Proposal> {
    let key = value.key()?;
    let is = |list: &[&str]| list.contains(&key);
    let asks_for_one_answer = is(params::FOREIGN_KEY_ANSWERS) && value.as_f64() == Some(1.0);
    if value.is_null() || asks_for_one_answer {
        Some(needless(value))
    } else if is(params::FOREIGN_KEY_LIMIT) {
        rename(body, value, "max_tokens", value.into())
    } else if is(params::FOREIGN_KEY_SYSTEM) {
        rename(body, value, "system", value.into())
    } else if is(params::FOREIGN_KEY_STOP) {
        let list = if value.is_string() { Snippet::array([value]) } else { value.into() };
        rename(body, value, "stop_sequences", list)
    } else if is(params::FOREIGN_KEY_USER) {
        move_inside(body, value, ["metadata", "user_id"], value.into())
    } else if is(params::FOREIGN_KEY_EFFORT) {
        move_inside(body, value, ["output_config", "effort"], value.into())
    } else if is(params::FOREIGN_KEY_FORMAT) {
        output_format(body, value)
    } else if is(params::FOREIGN_KEY_PARALLEL) {
        parallel_calls(body, value)
    } else if is(params::FOREIGN_KEY_TOOLS) && value.is_array() {
        // The rule on OpenAI's tools takes it from there.
        let wrap =
            |it: Node<'_>| Snippet::object([("type", "function".into()), ("function", it.into())]);
        rename(body, value, "tools", Snippet::array(value.items().map(wrap)))
    } else if is(params::FOREIGN_KEY_CHOICE) {
        chosen_function(body, value)
    } else {
        None
    }
}

fn needless(value: Node<'_>) -> Proposal {
    let key = quote(value.key().unwrap_or_default());
    Proposal::safe(format!("remove {key}, which changes nothing"), [Edit::remove(value)])
        .converting([value])
}

fn chosen_function(body: Node<'_>, value: Node<'_>) -> Option<Proposal> {
    let chosen = match value.get("name") {
        Some(name) => Snippet::object([("type", choice::NAMED.into()), ("name", name.into())]),
        None if value.is_string() => Snippet::object([("type", value.into())]),
        None => return None,
    };
    rename(body, value, "tool_choice", chosen)
}

fn rename(body: Node<'_>, value: Node<'_>, to: &str, with: Snippet) -> Option<Proposal> {
    match body.present(to) {
        Some(other) if other.is_copy_of(value) => Some(needless(value)),
        Some(_) => None,
        None => Some(Proposal::safe(
            format!("write it as `{to}`"),
            [Edit::remove(value), Edit::set(body, to, with)],
        )),
    }
}

fn move_inside(
    body: Node<'_>,
    value: Node<'_>,
    [outer, inner]: [&str; 2],
    with: Snippet,
) -> Option<Proposal> {
    let set = setting_inside(body, [outer, inner], with)?;
    Some(Proposal::safe(format!("write it as `{outer}.{inner}`"), [Edit::remove(value), set]))
}

fn output_format(body: Node<'_>, value: Node<'_>) -> Option<Proposal> {
    match value.str_at("type")? {
        format::PLAIN if value.len() == 1 => Some(needless(value)),
        format::SCHEMA => {
            let wrapper = value.get("json_schema")?;
            let schema = wrapper.get("schema")?;
            let with =
                Snippet::object([("type", format::SCHEMA.into()), ("schema", schema.into())]);
            let fix = move_inside(body, value, ["output_config", "format"], with)?;
            // A format is always enforced, and has no name. Any other key, such as a description,
            // has no place in it, so the fix is withdrawn.
            let strict = wrapper.get("strict").into_iter();
            let (enforced, loose): (Vec<_>, Vec<_>) =
                strict.partition(|strict| strict.as_bool() == Some(true));
            let label = wrapper.get("name");
            Some(fix.converting(enforced).losing(loose).losing(label).keeping_restrictions())
        }
        _ => None,
    }
}

fn parallel_calls(body: Node<'_>, value: Node<'_>) -> Option<Proposal> {
    const SERIAL: &str = "disable_parallel_tool_use";
    let chosen = body.present("tool_choice");
    let calls_nothing = chosen.is_some_and(|it| it.str_at("type") == Some(calls::FORBIDDEN));
    if value.as_bool()? || calls_nothing {
        return Some(needless(value));
    }
    let fix = if chosen.is_some() {
        move_inside(body, value, ["tool_choice", SERIAL], true.into())
    } else {
        let with = Snippet::object([("type", choice::AUTO.into()), (SERIAL, true.into())]);
        rename(body, value, "tool_choice", with)
    };
    Some(fix?.converting([value]))
}
