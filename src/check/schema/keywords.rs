//! The vocabulary of JSON Schema 2020-12: what each keyword holds.

use crate::json::Node;

#[derive(Clone, Copy, PartialEq)]
pub enum Holds {
    Schema,
    SchemaList,
    SchemaMap,
    /// `dependencies`: schemas or lists of names, by key.
    Dependencies,
    Type,
    Names,
    Text,
    Number,
    Count,
    Flag,
    List,
    Anything,
    /// Something that only the meta-schema can judge, described for the message.
    Other(&'static str),
}

/// Nothing for a word that is not of JSON Schema.
#[inline]
pub fn holds(keyword: &str) -> Option<Holds> {
    Some(match keyword {
        "type" => Holds::Type,
        "description" | "title" | "format" | "pattern" | "$ref" | "$schema" | "$comment"
        | "$dynamicRef" | "$recursiveRef" | "contentEncoding" | "contentMediaType" => Holds::Text,
        "properties" | "patternProperties" | "$defs" | "definitions" | "dependentSchemas" => {
            Holds::SchemaMap
        }
        "required" => Holds::Names,
        "items"
        | "additionalProperties"
        | "contains"
        | "not"
        | "if"
        | "then"
        | "else"
        | "propertyNames"
        | "unevaluatedItems"
        | "unevaluatedProperties"
        | "contentSchema" => Holds::Schema,
        "enum" | "examples" => Holds::List,
        "allOf" | "anyOf" | "oneOf" | "prefixItems" => Holds::SchemaList,
        "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" => Holds::Number,
        "minLength" | "maxLength" | "minItems" | "maxItems" | "minProperties" | "maxProperties"
        | "minContains" | "maxContains" => Holds::Count,
        "uniqueItems" | "deprecated" | "readOnly" | "writeOnly" => Holds::Flag,
        "const" | "default" => Holds::Anything,
        "dependencies" => Holds::Dependencies,
        "multipleOf" => Holds::Other("a number above 0"),
        "$id" => Holds::Other("a URI without a fragment"),
        "$anchor" | "$dynamicAnchor" | "$recursiveAnchor" => Holds::Other("a plain name"),
        "$vocabulary" => Holds::Other("an object of booleans"),
        "dependentRequired" => Holds::Other("an object of arrays of distinct strings"),
        _ => return None,
    })
}

impl Holds {
    pub fn expected(self) -> &'static str {
        match self {
            Self::Schema => "one schema, as an object or a boolean",
            Self::SchemaList => "an array of at least one schema",
            Self::SchemaMap => "an object of schemas",
            Self::Dependencies => "an object of schemas or of arrays of distinct strings",
            Self::Type => {
                "object, array, string, number, integer, boolean or null, or an array of distinct ones"
            }
            Self::Names => "an array of distinct strings",
            Self::Text => "a string",
            Self::Number => "a number",
            Self::Count => "an integer from 0 up",
            Self::Flag => "a boolean",
            Self::List => "an array",
            Self::Anything => "any value",
            Self::Other(expected) => expected,
        }
    }
}

#[inline]
pub fn is_type_name(name: &str) -> bool {
    matches!(name, "string" | "object" | "integer" | "array" | "boolean" | "number" | "null")
}

/// The subschemas under one keyword.
pub fn subschemas<'a>(keyword: &str, value: Node<'a>) -> impl Iterator<Item = Node<'a>> + use<'a> {
    let holds = holds(keyword);
    let many = matches!(holds, Some(Holds::SchemaList | Holds::SchemaMap | Holds::Dependencies));
    let one = (holds == Some(Holds::Schema)).then_some(value);
    one.into_iter().chain(many.then(|| value.children()).into_iter().flatten())
}

/// Visits `schema` and every object schema written inside it, in document order.
pub fn walk<'a>(schema: Node<'a>, visit: &mut impl FnMut(Node<'a>)) {
    if schema.is_object() {
        visit(schema);
        for (keyword, value) in schema.members() {
            subschemas(keyword, value).for_each(|child| walk(child, visit));
        }
    }
}

/// The names in a schema's `type`.
pub fn types(schema: Node<'_>) -> impl Iterator<Item = &str> {
    schema
        .get("type")
        .into_iter()
        .flat_map(|names| names.items().chain([names]))
        .filter_map(Node::as_str)
}
