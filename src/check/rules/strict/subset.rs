//! Finds what a schema has outside the subset of JSON Schema that the service compiles.

use ahash::{AHashMap, AHashSet};

use super::pattern::unsupported_construct;
use crate::check::context::Context;
use crate::json::Node;
use crate::registry::generated::{features, params, rules};
use crate::registry::{Rule, Severity};
use crate::request::schema::{Refs, holds, subschemas, types};
use crate::text::quote;

pub struct Breach<'a> {
    pub rule: &'static Rule,
    pub node: Node<'a>,
    /// The schema that `node` is or is in.
    pub schema: Node<'a>,
    pub message: String,
    pub in_doubt: bool,
    /// False for a remark on a schema that the service may well compile.
    pub prevents_compiling: bool,
    /// The kind of cut that may remove it.
    pub cut: Option<Cut>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Cut {
    /// Move the keyword to the description.
    Describe,
    Close,
    AnyOf,
    NullType,
    /// Remove a keyword that says nothing beyond the others.
    Redundant,
}

impl Breach<'_> {
    pub fn is_error(&self) -> bool {
        self.rule.severity == Severity::Error && !self.in_doubt
    }
}

pub fn faults<'a>(
    cx: &Context<'_, 'a>,
    root: Node<'a>,
    is_tool: bool,
    in_doubt: bool,
) -> Vec<Breach<'a>> {
    let refuses_nonstandard = cx.model_lacks(features::NONSTANDARD_KEYWORDS);
    let mut subset =
        Subset { root, schema: root, is_tool, in_doubt, refuses_nonstandard, faults: Vec::new() };
    if !is_tool {
        subset.check_typed(root);
    }
    subset.check_schema(root);
    subset.check_references();
    subset.faults
}

struct Subset<'a> {
    root: Node<'a>,
    /// The schema whose keywords are being read.
    schema: Node<'a>,
    is_tool: bool,
    in_doubt: bool,
    refuses_nonstandard: bool,
    faults: Vec<Breach<'a>>,
}

impl<'a> Subset<'a> {
    fn report(
        &mut self,
        rule: &'static Rule,
        node: Node<'a>,
        message: impl Into<String>,
    ) -> &mut Breach<'a> {
        let (schema, message, in_doubt) = (self.schema, message.into(), self.in_doubt);
        let index = self.faults.len();
        self.faults.push(Breach {
            rule,
            node,
            schema,
            message,
            in_doubt,
            prevents_compiling: true,
            cut: None,
        });
        &mut self.faults[index]
    }

    fn remark(&mut self, rule: &'static Rule, node: Node<'a>, message: impl Into<String>) {
        self.report(rule, node, message).prevents_compiling = false;
    }

    fn check_references(&mut self) {
        let (root, refs) = (self.root, Refs::of(self.root));
        let own_id = root.str_at("$id").unwrap_or_default();
        for &(reference, target) in &refs.all {
            let text = reference.as_str().unwrap_or_default();
            let fragment = text.strip_prefix(own_id).unwrap_or(text);
            if target == Some(root) {
                let message =
                    "a strict schema may refer to its root, but the model cannot follow that";
                self.remark(rules::STRICT_ROOT_REF, reference, message);
            } else if target.is_none() && fragment.starts_with("#/") {
                let message = format!("the schema has nothing at {}", quote(text));
                self.report(rules::STRICT_DANGLING_REF, reference, message);
            } else if !fragment.starts_with('#') {
                let message = "in a strict schema, a `$ref` cannot lead to another document";
                self.report(rules::STRICT_EXTERNAL_REF, reference, message);
            }
        }
        if let Some(reference) = refs.without_those_to_root().cycle() {
            let message = "this `$ref` makes the schema recursive, which a strict one cannot be";
            self.report(rules::STRICT_RECURSION, reference, message);
        }
        if let Some(definitions) = root.get("$defs").and(root.get("definitions")) {
            let message = "a strict schema cannot have both `$defs` and `definitions`";
            self.report(rules::STRICT_TWO_DEFINITIONS, definitions, message);
        }
    }

    fn check_schema(&mut self, schema: Node<'a>) {
        self.schema = schema;
        if types(schema).any(|name| name == "object") {
            self.check_object(schema);
        }
        let is_tool_root = self.is_tool && schema == self.root;
        for (keyword, value) in schema.members() {
            self.schema = schema;
            let mut goes_whole = false;
            match keyword {
                // At a tool's root these have a rule of their own.
                _ if is_tool_root && params::SCHEMA_ROOT_COMBINATOR_KEYWORDS.contains(&keyword) => {
                }
                "anyOf" => self.check_any_of(schema),
                "allOf" => self.check_all_of(value),
                "enum" => self.check_enum(schema, value),
                "properties" => value.children().for_each(|property| self.check_typed(property)),
                "items" => self.check_items(value),
                _ => goes_whole = self.check_keyword(schema, keyword, value) == Some(Cut::Describe),
            }
            // What is inside a refused keyword is no further cause.
            if !goes_whole {
                let inner = subschemas(keyword, value).filter(|inner| inner.is_object());
                inner.for_each(|inner| self.check_schema(inner));
            }
        }
    }

    fn check_typed(&mut self, schema: Node<'a>) {
        let annotates = |(keyword, _)| params::STRICT_BOOLEAN_SCHEMA_ANNOTATIONS.contains(&keyword);
        let says_nothing = schema.is_object() && schema.members().all(annotates);
        if says_nothing || schema.as_bool() == Some(true) {
            let message = "a strict schema must say which type a value has, and this allows any";
            self.report(rules::STRICT_BOOLEAN_SCHEMA, schema, message);
        }
    }

    fn check_items(&mut self, items: Node<'a>) {
        // In a tool, a list breaks the meta-schema first.
        if items.is_array() && !self.is_tool {
            let message = "in a strict schema, `items` must be one schema and not a list";
            self.report(rules::STRICT_ARRAY_BOUND, items, message);
        }
        self.check_typed(items);
    }

    /// Gives the cut for the keyword, if it is refused and has one.
    fn check_keyword(&mut self, schema: Node<'a>, keyword: &str, value: Node<'a>) -> Option<Cut> {
        let lists = [
            (rules::STRICT_NUMBER_BOUND, params::STRICT_NUMBER_BOUND_KEYWORDS),
            (rules::STRICT_STRING_BOUND, params::STRICT_STRING_BOUND_KEYWORDS),
            (rules::STRICT_ARRAY_BOUND, params::STRICT_ARRAY_BOUND_KEYWORDS),
            (rules::STRICT_KEYWORD, params::STRICT_KEYWORD_KEYWORDS),
            (rules::STRICT_ONE_OF_NOT, params::STRICT_ONE_OF_NOT_KEYWORDS),
        ];
        let (text, least) =
            (value.as_str().unwrap_or_default(), params::STRICT_ARRAY_BOUND_MIN_ITEMS);
        let fault = if let Some((rule, _)) =
            lists.into_iter().find(|(_, words)| words.contains(&keyword))
        {
            let verb =
                if rule.severity == Severity::Error { "cannot have" } else { "may be refused for" };
            self.report(rule, value, format!("a strict schema {verb} `{keyword}`"))
        } else if keyword == "minItems" && value.as_f64() > Some(least as f64) {
            let message = format!("in a strict schema, `minItems` is at most {least}");
            self.report(rules::STRICT_ARRAY_BOUND, value, message)
        } else if keyword == "const" && (value.is_array() || value.is_object()) {
            let message = format!("in a strict schema, `const` cannot be {}", value.type_name());
            self.report(rules::STRICT_COMPLEX_ENUM, value, message)
        } else if keyword == "format"
            && value.is_string()
            && !params::STRICT_FORMAT_FORMATS.contains(&text)
        {
            let message = format!("a strict schema cannot have the format {}", quote(text));
            let fault = self.report(rules::STRICT_FORMAT, value, message);
            fault.in_doubt |= schema.str_at("type") != Some("string");
            fault
        } else if keyword == "pattern"
            && let Some(construct) = unsupported_construct(text)
        {
            let message = format!("in a strict schema, a pattern cannot have {construct}");
            self.report(rules::STRICT_REGEX, value, message)
        } else if self.refuses_nonstandard && holds(keyword).is_none() {
            let message = format!("{} is not a keyword of JSON Schema", quote(keyword));
            let fault = self.report(rules::STRICT_NONSTANDARD_KEYWORD, value, message);
            fault.in_doubt = !params::STRICT_NONSTANDARD_KEYWORD_KEYWORDS.contains(&keyword);
            fault
        } else {
            return None;
        };
        fault.cut = match keyword {
            "oneOf" => Some(Cut::AnyOf),
            "nullable" => Some(Cut::NullType),
            // Without these, the keywords beside them would mean something else.
            "prefixItems" | "patternProperties" | "const" => None,
            _ => Some(Cut::Describe),
        };
        fault.cut
    }

    fn check_object(&mut self, schema: Node<'a>) {
        let others = schema.get("additionalProperties");
        if others.and_then(Node::as_bool) != Some(false) {
            let message = "in a strict schema, an object must set `additionalProperties: false`";
            self.report(rules::STRICT_OPEN_OBJECT, others.unwrap_or(schema), message).cut =
                Some(Cut::Close);
        } else if schema != self.root && schema.members_at("properties").next().is_none() {
            self.remark(
                rules::STRICT_EMPTY_OBJECT,
                schema,
                "the object has no properties, so it can only be `{}`",
            );
        }
    }

    fn check_any_of(&mut self, schema: Node<'a>) {
        let branches = schema.items_at("anyOf");
        branches.clone().for_each(|branch| self.check_typed(branch));
        let is_typed = |branch: Node<'_>| {
            ["type", "const", "enum"].iter().any(|key| branch.get(key).is_some())
        };
        let can_describe = |keyword: &str| match keyword {
            "type" => branches.clone().all(is_typed),
            _ => params::STRICT_ANY_OF_SIBLINGS_ANNOTATIONS.contains(&keyword),
        };
        let among = |list: &'static [&str]| schema.members().filter(|(key, _)| list.contains(key));
        let refused = among(params::STRICT_ANY_OF_SIBLINGS_KEYWORDS);
        // One that no cut removes is the cause for all of them.
        if let Some((keyword, value)) = refused.clone().find(|(key, _)| !can_describe(key)) {
            self.report_sibling(keyword, value);
            return;
        }
        for (keyword, value) in refused {
            self.report_sibling(keyword, value).cut = Some(Cut::Describe);
        }
        if let Some((keyword, value)) = among(params::STRICT_ANY_OF_SIBLINGS_DOUBTFUL).next() {
            self.report_sibling(keyword, value).in_doubt = true;
        }
    }

    fn report_sibling(&mut self, keyword: &str, value: Node<'a>) -> &mut Breach<'a> {
        let message = format!("in a strict schema, `{keyword}` cannot stand beside `anyOf`");
        self.report(rules::STRICT_ANY_OF_SIBLINGS, value, message)
    }

    fn check_all_of(&mut self, branches: Node<'a>) {
        if branches.len() < 2 {
            return;
        }
        for branch in branches.items() {
            let is_nested =
                |(key, _): &(&str, _)| params::STRICT_ALL_OF_NESTED_KEYWORDS.contains(key);
            if let Some((keyword, value)) = branch.members().find(is_nested) {
                let message = format!(
                    "in a strict schema, one of several `allOf` branches cannot hold `{keyword}`"
                );
                self.report(rules::STRICT_ALL_OF_NESTED, value, message);
            }
        }
        if let Some(branch) = first_contradiction(branches) {
            let message = "this branch contradicts an earlier one";
            self.report(rules::STRICT_ALL_OF_CONFLICT, branch, message);
        }
    }

    fn check_enum(&mut self, schema: Node<'a>, values: Node<'a>) {
        if let Some(declared) = schema.get("type") {
            self.check_enum_type(declared, &types(schema).collect(), values);
        }
        if let Some(value) = values.items().find(|value| value.is_array() || value.is_object()) {
            let message = format!("in a strict schema, `enum` cannot hold {}", value.type_name());
            self.report(rules::STRICT_COMPLEX_ENUM, value, message);
        }
        if self.in_doubt {
            return;
        }
        let mut by_lowercase = AHashMap::new();
        for (node, text) in values.items().filter_map(Node::with_str) {
            let first = *by_lowercase.entry(text.to_lowercase()).or_insert(text);
            if first != text {
                let message = format!("{} and {} differ only in case", quote(first), quote(text));
                self.remark(rules::STRICT_ENUM_CASE, node, message);
            }
        }
    }

    fn check_enum_type(&mut self, declared: Node<'a>, names: &AHashSet<&str>, values: Node<'a>) {
        let stranger = values.items().find(|value| !has_type_among(*value, names));
        if declared.len() > 1 && values.len() > 0 {
            let message = "in a strict schema, `enum` cannot stand beside a list of types";
            let fault = self.report(rules::STRICT_ENUM_TYPE_LIST, declared, message);
            fault.cut = stranger.is_none().then_some(Cut::Redundant);
        } else if let Some(value) = stranger {
            let message = format!("this value is {}, which `type` rules out", value.type_name());
            self.report(rules::STRICT_ENUM_TYPE_LIST, value, message).in_doubt = true;
        }
    }
}

fn has_type_among(value: Node<'_>, names: &AHashSet<&str>) -> bool {
    let kinds = [
        ("null", value.is_null()),
        ("boolean", value.is_bool()),
        ("integer", value.is_integer()),
        ("number", value.is_number()),
        ("string", value.is_string()),
        ("array", value.is_array()),
        ("object", value.is_object()),
    ];
    kinds.iter().any(|(name, is_one)| *is_one && names.contains(name))
}

/// The first branch of an `allOf` whose `type` or `const` rules out all that the earlier ones allow.
fn first_contradiction(branches: Node<'_>) -> Option<Node<'_>> {
    let mut common_types: Option<AHashSet<&str>> = None;
    let mut first_constant = None;
    branches.items().find(|&branch| {
        // An integer is a number, so those two always have values in common.
        let own: AHashSet<&str> =
            types(branch).map(|name| if name == "integer" { "number" } else { name }).collect();
        if !own.is_empty() {
            let common = common_types.take().map(|common| &common & &own);
            if common_types.insert(common.unwrap_or(own)).is_empty() {
                return true;
            }
        }
        let constant = branch.get("const").map(|it| (it.as_str(), it.as_f64(), it.as_bool()));
        constant.is_some_and(|own| *first_constant.get_or_insert(own) != own)
    })
}
