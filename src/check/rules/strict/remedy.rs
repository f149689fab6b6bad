//! Cuts a schema to the strict subset, in ways by which every input that fitted it still does.

use std::cell::OnceCell;

use ahash::{AHashMap, AHashSet};

use super::merge::Merge;
use super::subset::{Breach, Cut};
use crate::check::edits::describing;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::registry::generated::{params, rules};
use crate::request::schema::{Refs, walk};
use crate::text::quote;

/// The keywords by which a schema describes its own value through further schemas.
const APPLICATORS: [&str; 9] = [
    "$ref",
    "allOf",
    "anyOf",
    "oneOf",
    "then",
    "else",
    "dependentSchemas",
    "dependencies",
    "$dynamicRef",
];

pub struct Remedies<'a> {
    root: Node<'a>,
    /// By schema: its keywords that are errors and move to the description.
    described: AHashMap<usize, Vec<Node<'a>>>,
    references: OnceCell<ReferenceIndex<'a>>,
    shared: OnceCell<AHashSet<usize>>,
    /// By schema: the one whose `allOf` it can be merged into. That one is listed too.
    holders: OnceCell<AHashMap<usize, Node<'a>>>,
}

struct ReferenceIndex<'a> {
    refs: Refs<'a>,
    /// The indexes of the targets, in order.
    targets: Vec<usize>,
}

impl<'a> Remedies<'a> {
    pub fn new(root: Node<'a>, faults: &[Breach<'a>]) -> Self {
        let mut described = AHashMap::<_, Vec<_>>::new();
        for fault in
            faults.iter().filter(|fault| fault.cut == Some(Cut::Describe) && fault.is_error())
        {
            described.entry(fault.schema.index).or_default().push(fault.node);
        }
        Self {
            root,
            described,
            references: OnceCell::new(),
            shared: OnceCell::new(),
            holders: OnceCell::new(),
        }
    }

    /// `None` if no cut would keep what the schema meant.
    pub fn for_fault(&self, fault: &Breach<'a>) -> Option<Proposal> {
        let (schema, node) = (fault.schema, fault.node);
        if (fault.cut == Some(Cut::Close) || fault.rule == rules::STRICT_ALL_OF_NESTED)
            && let Some(&holder) = self.holders().get(&schema.index)
        {
            return if self.is_shared(holder) { None } else { self.merge(holder)?.proposal() };
        }
        match fault.cut? {
            Cut::Describe => self.describe(fault),
            Cut::Close => self.can_close(schema).then(|| {
                let edit = Edit::set(schema, "additionalProperties", false);
                Proposal::lossy(
                    "close the object",
                    "keys that the schema does not list are refused",
                    [edit],
                )
            }),
            Cut::AnyOf => self.can_be_any_of(schema, node).then(|| {
                Proposal::lossy(
                    "write `anyOf`",
                    "more than one branch may match",
                    [Edit::rename_key(node, "anyOf")],
                )
            }),
            Cut::NullType => as_null_type(schema, node),
            Cut::Redundant => Some(
                Proposal::safe("remove `type`, which the `enum` implies", [Edit::remove(node)])
                    .converting([node]),
            ),
        }
    }

    fn references(&self) -> &ReferenceIndex<'a> {
        self.references.get_or_init(|| {
            let refs = Refs::of(self.root);
            let mut targets: Vec<_> =
                refs.all.iter().filter_map(|(_, it)| Some(it.as_ref()?.index)).collect();
            targets.sort_unstable();
            ReferenceIndex { refs, targets }
        })
    }

    /// How many references lead to `node` or into it.
    fn references_into(&self, node: Node<'_>) -> usize {
        let before = |index| self.references().targets.partition_point(|&it| it < index);
        before(node.end()) - before(node.index)
    }

    fn is_referred_into(&self, node: Node<'_>) -> bool {
        self.references_into(node) > 0
    }

    fn merge(&self, holder: Node<'a>) -> Option<Merge<'a>> {
        let is_definition = |it: &Node<'_>| {
            matches!(it.parent().and_then(Node::key), Some("$defs" | "definitions"))
        };
        Merge::of(holder, |branch| match branch.get("$ref") {
            _ if self.is_referred_into(branch) => None,
            Some(reference) if branch.len() == 1 => (self.references().refs.target(reference))
                .filter(|target| is_definition(target) && self.references_into(*target) == 1),
            _ => Some(branch),
        })
    }

    fn holders(&self) -> &AHashMap<usize, Node<'a>> {
        self.holders.get_or_init(|| {
            let mut holders = AHashMap::new();
            walk(self.root, &mut |schema| {
                if let Some(Merge { holder, parts, .. }) = self.merge(schema) {
                    holders.extend(parts.iter().chain([&holder]).map(|it| (it.index, holder)));
                }
            });
            holders
        })
    }

    fn is_shared(&self, schema: Node<'_>) -> bool {
        self.shared.get_or_init(|| self.sharing_a_value()).contains(&schema.index)
    }

    /// Moves all of one schema's refused keywords at once, as the official SDKs do.
    fn describe(&self, fault: &Breach<'a>) -> Option<Proposal> {
        let (schema, own) = (fault.schema, [fault.node]);
        let keywords = match self.described.get(&schema.index) {
            Some(all) if fault.is_error() => all.as_slice(),
            _ => &own,
        };
        let says_what = |(key, value): (&str, Node<'a>)| {
            !keywords.contains(&value) && !params::STRICT_BOOLEAN_SCHEMA_ANNOTATIONS.contains(&key)
        };
        if !schema.members().any(says_what) || keywords.iter().any(|&it| self.is_referred_into(it))
        {
            return None;
        }
        let names: Vec<&str> = keywords.iter().filter_map(|value| value.key()).collect();
        let pairs = names
            .iter()
            .zip(keywords)
            .map(|(key, value)| format!("{key}: {}", value.to_exact_text()));
        let description =
            describing(schema, &format!("({})", pairs.collect::<Vec<_>>().join(", ")))?;
        Some(Proposal::lossy(
            format!(
                "move {} to the description",
                names.iter().map(|it| quote(it)).collect::<Vec<_>>().join(", ")
            ),
            "the handler must now check the constraint",
            keywords.iter().copied().map(Edit::remove).chain([description]),
        ))
    }

    /// Whether the object declares all its keys itself, so that closing it refuses only strangers.
    fn can_close(&self, schema: Node<'a>) -> bool {
        let Some(properties) = schema.get("properties").filter(|it| it.is_object()) else {
            return false;
        };
        let declared: AHashSet<&str> = properties.members().map(|(name, _)| name).collect();
        // A root with no properties is a tool without parameters; any other such object is free-form.
        let takes_no_parameters =
            schema == self.root && schema.get("additionalProperties").is_none();
        let is_free_form = declared.is_empty() && !takes_no_parameters;
        let describes_others = (["additionalProperties", "unevaluatedProperties"].iter())
            .any(|keyword| schema.get(keyword).is_some_and(|others| others.len() > 0))
            || schema.get("patternProperties").or(schema.get("propertyNames")).is_some();
        let dependent = schema.members_at("dependentRequired").flat_map(|(_, names)| names.items());
        let mut wanted = schema.items_at("required").chain(dependent).filter_map(Node::as_str);
        let needs_others = wanted.any(|name| !declared.contains(name))
            || schema.get("minProperties").and_then(Node::as_f64) > Some(declared.len() as f64);
        !(is_free_form || describes_others || needs_others || self.is_shared(schema))
    }

    /// The schemas that describe a value together with another, and all that those lead to.
    fn sharing_a_value(&self) -> AHashSet<usize> {
        let mut open = Vec::new();
        walk(self.root, &mut |schema| {
            let weight = |(key, value): (&str, Node<'_>)| match key {
                "allOf" => value.len(),
                _ => usize::from(
                    matches!(key, "properties" | "required") || APPLICATORS.contains(&key),
                ),
            };
            let both_own = schema.get("properties").and(schema.get("required")).is_some();
            let describers = schema.members().map(weight).sum::<usize>() - usize::from(both_own);
            if describers > 1 && !self.holders().contains_key(&schema.index) {
                open.push(schema);
            }
        });
        let mut shared = AHashSet::new();
        while let Some(schema) = open.pop() {
            if shared.insert(schema.index) {
                open.extend(self.references().refs.next(schema).into_iter().map(|(next, _)| next));
            }
        }
        shared
    }

    fn can_be_any_of(&self, schema: Node<'a>, branches: Node<'a>) -> bool {
        let in_all_of =
            schema.parent().is_some_and(|list| list.key() == Some("allOf") && list.len() > 1);
        // An annotation moves to the description in the next pass.
        let refused = params::STRICT_ANY_OF_SIBLINGS_KEYWORDS.iter();
        let mut blockers = refused
            .filter(|key| !params::STRICT_ANY_OF_SIBLINGS_ANNOTATIONS.contains(key))
            .chain(&["anyOf"]);
        !in_all_of
            && !blockers.any(|key| schema.get(key).is_some())
            && !self.is_referred_into(branches)
    }
}

/// OpenAPI's `nullable`, as JSON Schema says it.
fn as_null_type(schema: Node<'_>, flag: Node<'_>) -> Option<Proposal> {
    let mut edits = vec![Edit::remove(flag)];
    if flag.as_bool() == Some(true) {
        let name =
            schema.get("type").filter(|name| name.is_string() && schema.get("enum").is_none())?;
        edits.push(Edit::replace(name, Snippet::array([Snippet::from(name), "null".into()])));
    }
    Some(Proposal::safe("write `nullable` as a list of types", edits).converting([flag]))
}
