//! How the spec describes a JSON value.

use super::{Json, Map};

yaml_types! {
    /// A JSON value. Give exactly one of `type`, `use`, `tag` and `either`.
    #[derive(Default)]
    #[serde(default)]
    pub struct Shape {
        #[serde(rename = "type")]
        pub kind: Option<Kind>,
        /// A named shape to start from; `nullable`, `min`, `max` and `rule` may be added.
        #[serde(rename = "use")]
        pub base: Option<String>,
        /// The key of an object whose value selects one of `variants`.
        pub tag: Option<String>,
        /// The other fields, for each value of `tag`.
        pub variants: Map<Map<Shape>>,
        /// Further variants, each as a whole object. The tag is added to it.
        pub variant_shapes: Map<Shape>,
        /// The shape of each server tool's result block that is not a variant already.
        pub server_results: Option<Box<Shape>>,
        /// Named shapes whose variants or fields this one has too.
        pub include: Vec<String>,
        /// The feature that each of these values or variants uses.
        pub features: Map<String>,
        /// Keys or variants that are known to be wrong here, each with what to write instead.
        pub refuses: Map<String>,
        /// The rule that reports those.
        pub refuses_rule: Option<String>,
        /// An unknown key or variant is an error, whatever the file's `unknown_rule`.
        pub closed: bool,
        /// Alternatives, each of a different JSON type.
        pub either: Vec<Shape>,
        pub nullable: bool,
        /// The least value of a number, length of a string, or size of an array.
        pub min: Option<i64>,
        /// The greatest value of a number, length of a string, or size of an array.
        pub max: Option<i64>,
        /// The only strings allowed.
        pub values: Vec<String>,
        /// The only strings allowed are the callers.
        pub callers: bool,
        /// The only strings allowed are the names of the server tools' calls, and `values`.
        pub server_calls: bool,
        pub prefix: Option<String>,
        /// The characters allowed, as inside a regular expression's brackets, without escapes.
        pub chars: Option<String>,
        /// An array's items, or the values of an object with free keys.
        pub items: Option<Box<Shape>>,
        pub fields: Map<Shape>,
        /// The object may have other keys; the string, other values, which draw the `unknown_rule`.
        pub open: bool,
        /// The object needs at least one of these fields.
        pub needs_one_of: Vec<String>,
        /// The rule that reports faults in this value, in place of the `field-*` rules.
        pub rule: Option<String>,
        /// The rule that reports this object's extra keys.
        pub stray_rule: Option<String>,
        /// As a field: it must be present.
        pub required: bool,
        /// As a field: what its absence means.
        pub default: Option<Json>,
        /// As a required field of a version: the value that `resolve` writes.
        pub example: Option<Json>,
        /// As a field: the feature that setting it uses.
        pub feature: Option<String>,
        /// As a field: numbers and strings that do not use its `feature`.
        pub feature_unless: Vec<Json>,
        /// As a field: it limits the model's reach or spending, so no fix may drop it.
        pub restricts: bool,
    }

    #[derive(Copy, PartialEq)]
    #[serde(rename_all = "kebab-case")]
    pub enum Kind { Any, Boolean, Integer, Number, String, Array, Object }
}

/// Reads a character class: whether it is negated, and its ranges.
pub fn char_ranges(class: &str) -> Option<(bool, Vec<(char, char)>)> {
    let negated = class.starts_with('^');
    let chars: Vec<char> = class.chars().skip(usize::from(negated)).collect();
    let (mut rest, mut ranges) = (chars.as_slice(), Vec::new());
    while let [from, '-', to, tail @ ..] | [from @ to, tail @ ..] = rest {
        ranges.push((*from, *to));
        rest = tail;
    }
    let plain = !class.contains(['[', ']', '\\']) && ranges.iter().all(|(from, to)| from <= to);
    (plain && !ranges.is_empty()).then_some((negated, ranges))
}
