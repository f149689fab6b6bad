//! Plain phrases for records, shared by the tables, the page and `show`.

use crate::registry::{self, Claim, Field, HeaderNeed, Shape, ShapeKind, ToolVersion};

use super::labels::Labels;
use crate::export::ids;

/// The version's own fields, nested ones too, each with its path and what it holds.
pub fn fields(version: &ToolVersion) -> Vec<(String, String)> {
    let mut rows = Vec::new();
    let is_own = |field: &&Field| field.name != "type" && registry::property(field.name).is_none();
    for field in version.shape.fields.iter().filter(is_own) {
        match field.shape.fields.first() {
            // Every member has the same settings.
            Some(member) if field.name == "configs" && version.toolset.is_some() => {
                rows.push((field.name.to_owned(), field.shape.to_string()));
                nested(member.shape, "configs.MEMBER", &mut rows);
            }
            _ => add_field(field, "", &mut rows),
        }
    }
    rows
}

/// What the field means that [`fields`] lists under this path, in English.
pub fn meaning(version: &ToolVersion, path: &str) -> String {
    Labels::default().field(version.family, path).unwrap_or_default().to_owned()
}

fn add_field(field: &Field, parent: &str, rows: &mut Vec<(String, String)>) {
    let path =
        if parent.is_empty() { field.name.to_owned() } else { format!("{parent}.{}", field.name) };
    let default = field.default.map(|default| format!("; default {default}")).unwrap_or_default();
    let row = (
        path.clone(),
        format!("{}{}{default}", if field.required { "required: " } else { "" }, field.shape),
    );
    if !rows.contains(&row) {
        rows.push(row);
        nested(field.shape, &path, rows);
    }
}

fn nested(shape: &Shape, path: &str, rows: &mut Vec<(String, String)>) {
    shape.fields.iter().for_each(|field| add_field(field, path, rows));
    if let Some(items) = shape.items {
        let any_item = if shape.kind == ShapeKind::Array { "[]" } else { ".*" };
        nested(items, &format!("{path}{any_item}"), rows);
    }
    if let Some(tag) = shape.tag {
        let names: Vec<_> =
            shape.variants.iter().map(|variant| format!("\"{}\"", variant.name)).collect();
        rows.push((format!("{path}.{tag}"), format!("required: {}", names.join(" or "))));
    }
    for variant in shape.variants {
        let own = variant.shape.fields.iter().filter(|field| Some(field.name) != shape.tag);
        own.for_each(|field| add_field(field, &format!("{path}({})", variant.name), rows));
    }
}

/// A call's input on one line, with `?` for what is optional.
pub fn input(shape: &Shape) -> String {
    let field = |field: &Field| {
        let holds = match field.shape.variants {
            [] => field.shape.to_string().replace(", or null", ""),
            variants => variants
                .iter()
                .map(|variant| format!("{{{}}}", input(variant.shape)))
                .collect::<Vec<_>>()
                .join(" or "),
        };
        format!("{}{}: {holds}", field.name, if field.required { "" } else { "?" })
    };
    let fields: Vec<_> = shape.fields.iter().map(field).collect();
    let needs_one = (!shape.needs_one_of.is_empty())
        .then(|| format!("at least one of {}", shape.needs_one_of.join(" and ")));
    if fields.is_empty() {
        "none".to_owned()
    } else {
        fields.into_iter().chain(needs_one).collect::<Vec<_>>().join("; ")
    }
}

/// A client tool's commands with their inputs; one without a name if it has no commands.
pub fn commands(version: &ToolVersion) -> Vec<(String, String)> {
    let Some(shape) = version.input else { return Vec::new() };
    if shape.variants.is_empty() {
        return vec![(String::new(), input(shape))];
    }
    let without_tag =
        |text: String| text.split_once("; ").map_or("none".to_owned(), |(_, rest)| rest.to_owned());
    shape
        .variants
        .iter()
        .map(|variant| (variant.name.to_owned(), without_tag(input(variant.shape))))
        .collect()
}

pub fn header(need: &HeaderNeed) -> String {
    let platforms = if need.platforms.is_empty() {
        String::new()
    } else {
        format!(" on {}", ids(need.platforms).join(", "))
    };
    format!("{} ({}{platforms})", ids(need.any_of).join(" or "), need.need)
}

pub fn short_title(model: &registry::Model) -> &'static str {
    model.title.trim_start_matches("Claude ")
}

/// Whom a claim is about, with its note.
pub fn covered(claim: &Claim) -> String {
    let models = claim.models.iter().map(|model| short_title(model)).collect::<Vec<_>>().join(", ");
    let platforms = ids(claim.platforms).join(", ");
    let on = if models.is_empty() || platforms.is_empty() { "" } else { " on " };
    format!(
        "{models}{on}{platforms}{}",
        claim.note.map(|note| format!(". {note}")).unwrap_or_default()
    )
}
