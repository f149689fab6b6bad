//! Bounds the work of validating examples before the validator is given any of it.
//!
//! A small schema can take exponential time or unbounded stack to apply. This walks schema and
//! example together as the worst validator would, and gives up when the request's fuel runs out.

use ahash::AHashSet;

use crate::json::Node;
use crate::request::schema::{Refs, patterns, subschemas, walk};

/// Steps for all the examples of one request.
const FUEL: usize = 4_000_000;
/// What applying any one schema costs, in steps. The validator keeps a record of each that fails.
const SCHEMA_COST: usize = 8;
/// The least that compiling one pattern costs, in steps.
const LEAST_PATTERN_COST: usize = 4_000;
/// What compiling costs for each state of a pattern, and parsing for each byte.
const PATTERN_UNIT_COST: usize = 4;
/// How many pairs of names one step compares.
const STEP_NAMES: usize = 8;
/// How often the validator may apply a schema's keywords when it has an `unevaluated` one.
const UNEVALUATED_ROUNDS: usize = 3;
/// How much more a Unicode property such as `\p{L}` costs to compile than a character.
const PROPERTY_WEIGHT: usize = 100;
/// How many bytes of text one step reads.
const STEP_BYTES: usize = 16;
/// The most schemas that may be open at once, counting those reached by `$ref`.
const MAX_NESTING: usize = 64;
/// The validator holds a schema to the meta-schema first, with several large frames for each level.
const MAX_SCHEMA_DEPTH: usize = 32;
const MAX_EXAMPLE_DEPTH: usize = 32;

pub struct Fuel(usize);

impl Default for Fuel {
    fn default() -> Self {
        Self(FUEL)
    }
}

impl Fuel {
    fn burn(&mut self, steps: usize) -> Option<()> {
        let left = self.0.checked_sub(steps);
        self.0 = left.unwrap_or(0);
        left.map(drop)
    }

    /// `None` if validating `examples` against `root` is too costly, or cannot be bounded.
    pub fn afford<'a>(&mut self, root: Node<'a>, examples: Node<'a>) -> Option<()> {
        let refs = Refs::of(root);
        let (mut compiling, mut rebases, mut written) = (0, false, AHashSet::new());
        let mut subschema_count = 0_usize;
        walk(root, &mut |schema| {
            subschema_count += schema.members().flat_map(|(key, it)| subschemas(key, it)).count();
            compiling = patterns(schema).map(compile_cost).fold(compiling, usize::saturating_add);
            let has_own_base = schema != root && schema.get("$id").is_some();
            rebases |= schema.get("$dynamicRef").is_some() || has_own_base && !refs.all.is_empty();
            written.insert(schema.index);
        });
        let is_known = |target: Node<'_>| target.is_bool() || written.contains(&target.index);
        let has_outside_reference = !refs.all.iter().all(|(_, it)| it.is_some_and(is_known));
        let is_too_deep = root.depth() > MAX_SCHEMA_DEPTH || examples.depth() > MAX_EXAMPLE_DEPTH;
        if rebases || has_outside_reference || is_too_deep {
            return None;
        }
        // The compiler looks for each subschema among all the earlier ones.
        self.burn(subschema_count.saturating_mul(subschema_count) / STEP_NAMES)?;
        self.burn(compiling)?;
        examples.items().try_for_each(|example| self.apply(&refs, root, example, 0))
    }

    fn apply<'a>(
        &mut self,
        refs: &Refs<'a>,
        schema: Node<'a>,
        value: Node<'a>,
        nesting: usize,
    ) -> Option<()> {
        if nesting > MAX_NESTING {
            return None;
        }
        let text_bytes = bytes(value) + keys(value).map(bytes).sum::<usize>();
        let reading = value.len() + text_bytes / STEP_BYTES;
        let matching = |pattern| states(pattern).saturating_mul(text_bytes + 1) / STEP_BYTES;
        self.burn(SCHEMA_COST + schema.len() + reading)?;
        let unevaluated = schema.get("unevaluatedProperties").or(schema.get("unevaluatedItems"));
        let rounds = if unevaluated.is_some() { UNEVALUATED_ROUNDS } else { 1 };
        for (keyword, inner) in std::iter::repeat_n(schema, rounds).flat_map(Node::members) {
            let mut apply = |schema, value| self.apply(refs, schema, value, nesting + 1);
            match keyword {
                "$defs" | "definitions" | "contentSchema" => {}
                "$ref" => apply(refs.target(inner)?, value)?,
                "allOf" | "anyOf" | "oneOf" | "not" | "if" | "then" | "else"
                | "dependentSchemas" | "dependencies" => {
                    subschemas(keyword, inner).try_for_each(|branch| apply(branch, value))?;
                }
                "properties" => {
                    self.burn(inner.len().saturating_mul(reading + 1) / STEP_NAMES)?;
                    let mut pairs = value
                        .members()
                        .filter_map(|(name, member)| Some((inner.get(name)?, member)));
                    pairs.try_for_each(|(property, member)| {
                        self.apply(refs, property, member, nesting + 1)
                    })?;
                }
                "propertyNames" => keys(value).try_for_each(|key| apply(inner, key))?,
                "pattern" => self.burn(matching(inner.as_str()?))?,
                "patternProperties" => inner.members().try_for_each(|(pattern, each)| {
                    self.burn(1 + matching(pattern))?;
                    value
                        .children()
                        .try_for_each(|child| self.apply(refs, each, child, nesting + 1))
                })?,
                "uniqueItems" => self.burn(bulk(value))?,
                "enum" | "const" | "required" | "dependentRequired" => self.burn(bulk(inner))?,
                _ => subschemas(keyword, inner).try_for_each(|each| {
                    value.children().try_for_each(|child| apply(each, child))
                })?,
            }
        }
        Some(())
    }
}

fn bytes(node: Node<'_>) -> usize {
    node.as_bytes().len()
}

fn keys(object: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    object.members().map(|(_, value)| value.key_node())
}

/// The steps to read a value and all that is in it.
fn bulk(value: Node<'_>) -> usize {
    value.extent().map(|index| 1 + bytes(value.document().node(index)) / STEP_BYTES).sum()
}

fn compile_cost(pattern: &str) -> usize {
    let has_property = pattern.contains("\\p") || pattern.contains("\\P");
    let weight = if has_property { PROPERTY_WEIGHT } else { 1 };
    // The validator parses the whole pattern again for each escape that it translates.
    let parsing = pattern.matches('\\').count().saturating_mul(pattern.len());
    let units = states(pattern).saturating_mul(weight).saturating_add(parsing);
    units.saturating_mul(PATTERN_UNIT_COST).max(LEAST_PATTERN_COST)
}

/// At least as many states as a pattern has, since the worst match visits each for every byte.
///
/// A count copies what it follows. After one character or class it cannot nest, so the largest
/// such count is enough; any other may repeat a group, so those multiply.
fn states(pattern: &str) -> usize {
    let (mut flat, mut nested) = (1_usize, 1_usize);
    for (before, after) in pattern.split('{').zip(pattern.split('{').skip(1)) {
        let counts = after.split('}').next().unwrap_or_default().split(',');
        let count = counts.filter_map(|count| count.trim().parse().ok()).max().unwrap_or(1);
        if before.ends_with(|c: char| c.is_alphanumeric() || c == ']' || c == '.') {
            flat = flat.max(count);
        } else {
            nested = nested.saturating_mul(count.max(1));
        }
    }
    pattern.len().saturating_mul(flat).saturating_mul(nested)
}
