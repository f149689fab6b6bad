//! The doc comments of the generated types.

use super::super::super::records::{Field, Member, Shape, ShapeKind, ToolVersion};
use super::super::super::spec::{Execution, FamilyFile, Need, Status};
use super::Body;

pub fn summary(version: &ToolVersion, family: &FamilyFile) -> String {
    let status = match version.status {
        Status::Stable => "",
        Status::Beta => " (beta)",
        Status::Legacy => " (legacy)",
        Status::Retired => " (made for a retired model)",
    };
    format!("{}: `{}`{status}.", family.title, version.id)
}

pub fn entry(version: &ToolVersion, family: &FamilyFile, input: Option<&str>) -> Vec<String> {
    let mut about = vec![match family.runs_on {
        Execution::Server => "The service runs its calls.".to_owned(),
        Execution::Client => "Your application runs its calls.".to_owned(),
    }];
    about.extend(input.map(|input| format!("Their input is a [`{input}`].")));
    about.extend(version.name.iter().map(|name| format!("Its `name` is always `{name}`.")));
    if version.headers.iter().any(|header| !matches!(header.need, Need::Former)) {
        about.push("[`headers`](crate::tools::headers) gives its beta header.".to_owned());
    }
    let capabilities = (family.capabilities.iter()).filter(|(id, _)| {
        version.capabilities.iter().any(|link| link.1.ends_with(&format!("__{id}")))
    });
    let capabilities = capabilities.map(|(id, it)| format!("- `{id}`: {}", it.summary));
    let sources = version.sources.iter().map(|url| format!("<{url}>")).collect::<Vec<_>>();
    vec![
        summary(version, family),
        about.join(" "),
        capabilities.collect::<Vec<_>>().join("\n"),
        format!("Sources: {}", sources.join(", ")),
    ]
}

pub fn family(family: &FamilyFile, versions: &[&str]) -> Vec<String> {
    vec![
        format!("{}, in whichever version.", family.title),
        format!("Today that is {}.", listed(versions)),
        "Make one with `try_from` from a [`Tool`], or from a `&mut Tool` or `&Tool` to work in place. \
         It has the methods of `Tool` too. See [Any version of a family](crate::tools#any-version-of-a-family)."
            .to_owned(),
    ]
}

/// Which of the types take a field: by naming those that do, or the others if they are fewer.
pub fn limited_to(takers: &[&str], others: &[&str]) -> String {
    if takers.len() <= others.len() {
        format!("It is for {} only.", listed(takers))
    } else {
        format!("It can fail for {}.", listed(others))
    }
}

fn listed(types: &[&str]) -> String {
    types.iter().map(|name| format!("[`{name}`]")).collect::<Vec<_>>().join(", ")
}

pub fn input(body: &Body) -> &'static str {
    match body {
        Body::Members(_) => {
            "Get one from [`read`](Self::read), and end each variant's pattern with `..`."
        }
        Body::Tagged(..) => "Read one with serde, and end each variant's pattern with `..`.",
        _ => "Read one with serde.",
    }
}

pub fn member(member: &Member) -> String {
    let state = if member.enabled { "" } else { " It is off unless the entry enables it." };
    format!("The member `{}`.{state}", member.name)
}

/// What an object needs that its type cannot show.
pub fn object(shape: &Shape) -> String {
    if shape.needs_one_of.is_empty() {
        return String::new();
    }
    format!("At least one of `{}` is set.", shape.needs_one_of.join("` and `"))
}

pub fn field(field: &Field, shape: &Shape, summary: Option<&String>) -> Vec<String> {
    let mut sentences = vec![summary.cloned().unwrap_or_else(|| format!("`{}`.", field.name))];
    sentences.extend(bounds(shape));
    sentences.extend(shape.chars.iter().map(|chars| format!("Its characters are `[{chars}]`.")));
    sentences.extend(field.default.iter().map(|value| format!("The default is `{value}`.")));
    vec![sentences.join(" ")]
}

fn bounds(shape: &Shape) -> Option<String> {
    let range = match (shape.min, shape.max) {
        // The length is in the array's type.
        (min, max) if min == max && shape.kind == ShapeKind::Array => return None,
        (Some(min), Some(max)) if min == max => format!("exactly {min}"),
        (Some(min), Some(max)) => format!("from {min} to {max}"),
        (Some(min), None) => format!("at least {min}"),
        (None, Some(max)) => format!("at most {max}"),
        (None, None) => return None,
    };
    let is_length = matches!(shape.kind, ShapeKind::String | ShapeKind::Array);
    Some(format!("{} is {range}.", if is_length { "Its length" } else { "It" }))
}
