//! The support page: one HTML file whose script only shows the answers that are worked out here.

mod answers;
mod conditions;
mod records;

use serde_json::Value;

use crate::registry::{self, Observations};

const TEMPLATE: &str = include_str!("page.html");
const STYLE: &str = include_str!("page.css");

/// Each module comes after those that it imports.
const SCRIPT: [&str; 12] = [
    include_str!("script/data.js"),
    include_str!("script/dom.js"),
    include_str!("script/address.js"),
    include_str!("script/filter.js"),
    include_str!("script/history.js"),
    include_str!("script/verdict.js"),
    include_str!("script/grid.js"),
    include_str!("script/send.js"),
    include_str!("script/entry.js"),
    include_str!("script/rules.js"),
    include_str!("script/list.js"),
    include_str!("script/main.js"),
];

pub fn page(observations: &Observations) -> String {
    let subjects = records::subjects();
    let mut data = records::all(&subjects);
    (data["pairs"], data["pool"]) = answers::all(&subjects, observations);
    // The spec's text goes in last, so that nothing in it is taken for a slot.
    TEMPLATE
        .replace("{{verified}}", registry::VERIFIED)
        .replace("{{style}}", STYLE)
        .replace("{{script}}", &one_module())
        .replace("{{data}}", &embedded(&data))
}

/// The modules share one scope here, so their imports, each on one line, are left out.
fn one_module() -> String {
    let lines = SCRIPT.iter().flat_map(|module| module.lines());
    let lines = lines.filter(|line| !line.starts_with("import "));
    lines.map(|line| line.trim_start_matches("export ").to_owned() + "\n").collect()
}

/// JSON that cannot end its `<script>`, with one record a line so that changes can be reviewed.
fn embedded(data: &Value) -> String {
    let member = |(key, value): (&String, &Value)| match value {
        Value::Array(records) => {
            let lines: Vec<_> = records.iter().map(Value::to_string).collect();
            format!("\"{key}\":[\n{}]", lines.join(",\n"))
        }
        _ => format!("\"{key}\":{value}"),
    };
    let members: Vec<_> = data.as_object().into_iter().flatten().map(member).collect();
    format!("{{{}}}", members.join(",\n")).replace('<', "\\u003c")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_end_the_data() {
        let data = serde_json::json!({"a": ["</script><!--", 1], "b": "<"});
        let text = embedded(&data);
        assert!(!text.contains('<'));
        assert_eq!(serde_json::from_str::<Value>(&text).unwrap(), data);
    }
}
