//! YAML to start from, for what the SDK has and spec/ lacks.

use toolspec::registry;

use crate::facts::Facts;

const JSON_TYPES: [&str; 6] = ["array", "boolean", "integer", "number", "object", "string"];

/// A block for each missing path that a line or two of YAML can supply.
pub fn yaml(missing: &[String], sdk: &Facts) -> String {
    let blocks: String = missing.iter().filter_map(|path| block(path, sdk)).collect();
    if blocks.is_empty() {
        return blocks;
    }
    let advice =
        "Fill in each TODO from the docs, and claim only the support that a source states.";
    format!("\n# A draft. {advice}\n{blocks}")
}

fn block(path: &str, sdk: &Facts) -> Option<String> {
    let (parent, name) = path.rsplit_once('/')?;
    let (place, lines) = match parent {
        "header" => (
            "spec/betas.yaml, under `betas`".to_owned(),
            format!("  {name}: {{status: current, summary: TODO, source: python-sdk}}\n"),
        ),
        "model" => (
            "spec/models.yaml, under `models`".to_owned(),
            format!("  {name}: {{title: TODO, source: python-sdk}}\n"),
        ),
        "tool" => {
            let stem = name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_');
            let sibling = registry::versions().iter().find(|known| known.id.starts_with(stem));
            let family = sibling.map_or(stem, |known| known.family.id);
            (format!("spec/tools/{family}.yaml, under `versions`"), version(name, sdk))
        }
        _ => (format!("under the `fields` of {parent}"), field(path, sdk)?),
    };
    Some(format!("\n# {place}\n{lines}"))
}

fn version(id: &str, sdk: &Facts) -> String {
    let start = format!("tool/{id}/");
    let mut lines = format!("  {id}:\n    status: TODO\n");
    if let [name] = values(&format!("{start}name"), sdk)[..] {
        lines += &format!("    name: {name}\n");
    }
    lines += "    properties: TODO\n";
    let is_own = |key: &str| {
        !key.contains('/') && !matches!(key, "type" | "name") && registry::property(key).is_none()
    };
    let own = sdk.0.keys().filter(|path| path.strip_prefix(&start).is_some_and(is_own));
    let fields: String = own.filter_map(|path| field(path, sdk)).collect();
    if !fields.is_empty() {
        lines += &format!("    fields:\n{fields}");
    }
    lines + "    source: python-sdk\n"
}

/// `None` for a variant, whose keys need a person's eye.
fn field(path: &str, sdk: &Facts) -> Option<String> {
    let (words, (_, key)) = (sdk.0.get(path)?, path.rsplit_once('/')?);
    let values = values(path, sdk);
    let mut keys = if values.is_empty() {
        vec![format!("type: {}", JSON_TYPES.iter().find(|kind| words.contains(**kind))?)]
    } else {
        vec![format!("type: string, values: [{}]", values.join(", "))]
    };
    for (word, written) in [("null", "nullable: true"), ("required", "required: true")] {
        if words.contains(word) {
            keys.push(written.to_owned());
        }
    }
    Some(format!("      {key}: {{{}}}\n", keys.join(", ")))
}

fn values<'a>(path: &str, sdk: &'a Facts) -> Vec<&'a str> {
    let words = sdk.0.get(path).into_iter().flatten();
    words.filter_map(|word| word.strip_prefix('\'')?.strip_suffix('\'')).collect()
}
