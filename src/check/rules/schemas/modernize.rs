//! Rewrites the syntax of older drafts as draft 2020-12.

use ahash::{AHashMap, AHashSet};

use crate::check::edits::convert::{as_bool, embedded_json};
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::request::schema::{Holds, Refs, holds, is_type_name};

#[derive(Default)]
pub struct Modernizer {
    /// Objects whose properties' `required` flags already have their one fix.
    gathered: AHashSet<usize>,
    /// By value: each `$ref` whose pointer passes through it, and how many segments follow there.
    passing: Option<AHashMap<usize, Vec<(usize, usize)>>>,
}

impl Modernizer {
    /// The draft 2020-12 way to say what `value` said.
    pub fn modernize(&mut self, root: Node<'_>, value: Node<'_>) -> Option<Proposal> {
        if let Some(fix) = type_name_as_schema(value) {
            return Some(fix);
        }
        let (keyword, schema) = (value.key()?, value.parent()?);
        if is_map_of_names(root, schema) {
            return None;
        }
        let holds = holds(keyword)?;
        let edits = match (keyword, value.as_bool()) {
            _ if value.is_null() => vec![Edit::remove(value)],
            ("exclusiveMinimum" | "exclusiveMaximum", Some(exclusive)) => {
                let bound = if keyword == "exclusiveMinimum" { "minimum" } else { "maximum" };
                match schema.present(bound) {
                    Some(bound) if exclusive && bound.is_number() => {
                        vec![Edit::replace(value, bound), Edit::remove(bound)]
                    }
                    // The bound is mended first, or the flag would go before it could take it.
                    Some(_) if exclusive => return None,
                    _ => vec![Edit::remove(value)],
                }
            }
            ("required", Some(false)) => vec![Edit::remove(value)],
            // Only a property can be required; on the root or an item the flag says nothing.
            ("required", Some(true)) if schema.parent()?.key() != Some("properties") => {
                vec![Edit::remove(value)]
            }
            ("required", Some(true)) => self.gather_required(schema)?,
            ("required", None) if value.is_array() && value.items().all(Node::is_string) => {
                let mut seen = AHashSet::new();
                value.items().filter(|name| !seen.insert(name.as_str())).map(Edit::remove).collect()
            }
            ("items", _) if value.is_array() => self.tuple(root, schema, value)?,
            ("type", _) => vec![modern_type(value)?],
            ("$id", _) if schema.get("$anchor").is_none() => vec![
                Edit::rename_key(value, "$anchor"),
                Edit::replace(value, value.as_str()?.strip_prefix('#')?),
            ],
            _ => vec![converting(holds, value)?],
        };
        // One fix takes the `required` flags of all the properties beside this one.
        let flags = if keyword == "required" { schema.parent() } else { None };
        let title = format!("write `{keyword}` as draft 2020-12 does");
        Some(Proposal::safe(title, edits).converting([value].into_iter().chain(flags)))
    }

    /// Draft 3 marks a property as required on the property itself.
    fn gather_required(&mut self, property: Node<'_>) -> Option<Vec<Edit>> {
        let properties = property.parent()?;
        let object = properties.parent().filter(|object| self.gathered.insert(object.index))?;
        let flags = || {
            properties.members().filter_map(|(name, property)| {
                Some((name, property.get("required").filter(|flag| flag.as_bool() == Some(true))?))
            })
        };
        let listed: AHashSet<_> = object.items_at("required").filter_map(Node::as_str).collect();
        let names = flags().map(|(name, _)| name).filter(|name| !listed.contains(name));
        let additions: Vec<Edit> = match object.present("required") {
            Some(list) if list.is_array() => {
                names.map(|name| Edit::insert(list, list.len(), name)).collect()
            }
            // The object's own flag must move first; the next pass comes back here.
            Some(_) => return None,
            None => vec![Edit::set(object, "required", Snippet::array(names))],
        };
        Some(flags().map(|(_, flag)| Edit::remove(flag)).chain(additions).collect())
    }

    /// Earlier drafts write a tuple as `items`, and its rest as `additionalItems`.
    fn tuple(&mut self, root: Node<'_>, schema: Node<'_>, items: Node<'_>) -> Option<Vec<Edit>> {
        if schema.get("prefixItems").is_some() {
            return None;
        }
        let mut edits = match items.len() {
            0 => vec![Edit::remove(items)],
            _ => vec![Edit::rename_key(items, "prefixItems")],
        };
        let rest = schema.get("additionalItems");
        for (value, new_key) in
            [(items, "prefixItems")].into_iter().chain(rest.map(|rest| (rest, "items")))
        {
            let passing = self.passing.get_or_insert_with(|| passing_references(root));
            for &(reference, segments_after) in passing.get(&value.index).into_iter().flatten() {
                // The rest is copied as it is written, so a `$ref` inside it cannot change with it.
                if rest.is_some_and(|rest| rest.extent().contains(&reference)) {
                    return None;
                }
                let reference = root.document().node(reference);
                let mut segments: Vec<&str> = reference.as_str()?.split('/').collect();
                *segments.iter_mut().nth_back(segments_after)? = new_key;
                edits.push(Edit::replace(reference, segments.join("/").as_str()));
            }
        }
        if let Some(rest) = rest {
            let moved =
                Edit::Add { object: schema.index, key: "items".to_owned(), value: rest.into() };
            edits.extend([Edit::remove(rest), moved]);
        }
        Some(edits)
    }
}

fn passing_references(root: Node<'_>) -> AHashMap<usize, Vec<(usize, usize)>> {
    let mut passing = AHashMap::<_, Vec<_>>::new();
    for (reference, target) in Refs::of(root).all {
        let way = target
            .into_iter()
            .flat_map(Node::ancestors)
            .take_while(|node| *node != root)
            .enumerate();
        for (after, value) in
            way.filter(|(_, value)| matches!(value.key(), Some("items" | "additionalItems")))
        {
            passing.entry(value.index).or_default().push((reference.index, after));
        }
    }
    passing
}

/// Whether the keys of `object` are names, as those of `properties` are, whatever they look like.
fn is_map_of_names(root: Node<'_>, object: Node<'_>) -> bool {
    let is_under_map_keyword =
        object != root && object.key().and_then(holds) == Some(Holds::SchemaMap);
    is_under_map_keyword && !object.parent().is_some_and(|outer| is_map_of_names(root, outer))
}

/// The JSON Schema name for a type as draft 3, Python or an OpenAPI dialect spells it.
fn type_name(value: Node<'_>) -> Option<String> {
    let lowercase = value.as_str()?.to_ascii_lowercase();
    let name = match lowercase.as_str() {
        "str" => "string",
        "int" | "long" => "integer",
        "float" | "double" => "number",
        "bool" => "boolean",
        "list" => "array",
        "dict" | "map" => "object",
        name => name,
    };
    is_type_name(name.as_bytes()).then(|| name.to_owned())
}

fn modern_type(value: Node<'_>) -> Option<Edit> {
    if value.as_str().is_some_and(|name| name.eq_ignore_ascii_case("any")) {
        return Some(Edit::remove(value));
    }
    if value.items().next().is_none() {
        return Some(Edit::replace(value, type_name(value)?.as_str()));
    }
    // YAML reads an unquoted `null` as the value.
    let name =
        |item: Node<'_>| if item.is_null() { Some("null".to_owned()) } else { type_name(item) };
    let mut names: Vec<String> = value.items().map(name).collect::<Option<_>>()?;
    let mut seen = AHashSet::new();
    names.retain(|name| seen.insert(name.clone()));
    Some(Edit::replace(value, Snippet::array(names.iter().map(String::as_str))))
}

/// `"string"` where `{"type": "string"}` belongs.
fn type_name_as_schema(value: Node<'_>) -> Option<Proposal> {
    let takes_schema = |node: Node<'_>, wanted: &[Holds]| {
        node.key().and_then(holds).is_some_and(|it| wanted.contains(&it))
    };
    let in_place = takes_schema(value, &[Holds::Schema])
        || takes_schema(value.parent()?, &[Holds::SchemaMap, Holds::SchemaList]);
    // Among properties, `"type": "object"` is more likely a keyword one level too deep.
    if !in_place || value.key() == Some("type") {
        return None;
    }
    let name = type_name(value)?;
    let schema = Snippet::object([("type", name.as_str().into())]);
    Some(
        Proposal::safe("write the type as a schema", [Edit::replace(value, schema)])
            .converting([value]),
    )
}

/// A value of another JSON type than its keyword holds, as Gemini's or PHP's encoders write one.
fn converting(holds: Holds, value: Node<'_>) -> Option<Edit> {
    let is_empty_list = value.is_array() && value.len() == 0;
    let json = match holds {
        Holds::Number | Holds::Count | Holds::Other(_) => {
            let text = value.as_str()?.trim();
            text.parse::<serde_json::Number>().ok()?;
            text.to_owned()
        }
        Holds::Schema | Holds::SchemaMap if is_empty_list => "{}".to_owned(),
        Holds::Schema if value.is_string() => as_bool(value)?.to_string(),
        Holds::Flag => as_bool(value)?.to_string(),
        Holds::SchemaList
            if is_empty_list && value.key() != Some("anyOf") && value.key() != Some("oneOf") =>
        {
            return Some(Edit::remove(value));
        }
        Holds::Names if value.is_object() && value.len() == 0 => "[]".to_owned(),
        Holds::Names | Holds::List => return Some(Edit::replace(value, as_list(value)?)),
        Holds::Text
            if matches!(value.key(), Some("description" | "title")) && value.is_number() =>
        {
            return Some(Edit::replace(value, value.to_exact_text().as_str()));
        }
        _ => return None,
    };
    Some(Edit::replace(value, Snippet::raw(json)))
}

/// A list that was sent as its JSON text, or the one item that stands for it.
///
/// Text is never split: `a,b` may be two items or one.
fn as_list(value: Node<'_>) -> Option<Snippet> {
    let text = value.as_str();
    if let Some(json) = text.and_then(embedded_json).filter(|json| json.starts_with('[')) {
        return Some(Snippet::raw(json));
    }
    let is_one_item = match value.key()? {
        "required" => value.parent()?.path(&["properties", text?]).is_some(),
        // It may be the one value, several, or the name of a type.
        "enum" => false,
        // An object may be one example, or OpenAPI's map of named ones.
        _ => !value.is_object(),
    };
    is_one_item.then(|| Snippet::array([value]))
}
