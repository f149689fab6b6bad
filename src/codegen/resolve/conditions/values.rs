//! Reads the tests on one path.

use serde_yaml::Value;

use super::ConditionReader;
use crate::codegen::findings::At;
use crate::codegen::records::{Amount, Path, Table};
use crate::codegen::spec::{self, JsonType};

#[derive(Debug, Clone)]
pub enum Test {
    Present(bool),
    OneOf(Vec<Scalar>),
    NoneOf(Vec<Scalar>),
    Type(JsonType),
    Above(Amount),
    Below(Amount),
    AtLeast(Amount),
    AtMost(Amount),
    LongerThan(Amount),
    Empty(bool),
    Blank(bool),
    EndsInSpace(bool),
    StartsWith(String),
    First(bool),
    Last(bool),
    Repeats,
    Among(Path, bool),
}

#[derive(Debug, Clone)]
pub enum Scalar {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
}

impl Test {
    pub fn amount(&self) -> Option<&Amount> {
        match self {
            Self::Above(amount)
            | Self::Below(amount)
            | Self::AtLeast(amount)
            | Self::AtMost(amount)
            | Self::LongerThan(amount) => Some(amount),
            _ => None,
        }
    }

    /// Whether it needs nothing but the value itself.
    pub fn stands_alone(&self) -> bool {
        !matches!(self, Self::First(_) | Self::Last(_) | Self::Repeats | Self::Among(..))
            && self.amount().is_none_or(|amount| matches!(amount, Amount::Number(_)))
    }
}

impl ConditionReader<'_, '_> {
    pub(super) fn tests(&mut self, written: &Value, at: &At) -> Vec<Test> {
        match written {
            Value::String(word) if word == "present" => vec![Test::Present(true)],
            Value::String(word) if word == "absent" => vec![Test::Present(false)],
            Value::Mapping(_) => {
                let Some(tests) = self.resolver.typed(written.clone(), at) else { return vec![] };
                let tests = self.named_tests(tests, at);
                if tests.is_empty() {
                    self.resolver.findings.add(at, "give a test");
                }
                tests
            }
            _ => vec![Test::OneOf(self.scalars(written, at))],
        }
    }

    fn named_tests(&mut self, written: spec::Tests, at: &At) -> Vec<Test> {
        let spec::Tests {
            not,
            uses,
            kind,
            above,
            below,
            at_least,
            at_most,
            longer_than,
            empty,
            blank,
            ends_in_space,
            starts_with,
            first,
            last,
            repeats,
            among,
            not_in,
        } = written;
        let tests = [
            not.map(|values| Test::NoneOf(self.scalars(&values.0, at))),
            uses.map(|feature| Test::OneOf(self.values_using(&feature, at))),
            kind.map(Test::Type),
            above.map(|amount| Test::Above(self.amount(&amount, at))),
            below.map(|amount| Test::Below(self.amount(&amount, at))),
            at_least.map(|amount| Test::AtLeast(self.amount(&amount, at))),
            at_most.map(|amount| Test::AtMost(self.amount(&amount, at))),
            longer_than.map(|amount| Test::LongerThan(self.amount(&amount, at))),
            empty.map(Test::Empty),
            blank.map(Test::Blank),
            ends_in_space.map(Test::EndsInSpace),
            starts_with.map(Test::StartsWith),
            first.map(Test::First),
            last.map(Test::Last),
            repeats.then_some(Test::Repeats),
            among.map(|path| Test::Among(self.names_at(&path, at), true)),
            not_in.map(|path| Test::Among(self.names_at(&path, at), false)),
        ];
        tests.into_iter().flatten().collect()
    }

    fn scalars(&mut self, written: &Value, at: &At) -> Vec<Scalar> {
        let values = written.as_sequence().map_or(std::slice::from_ref(written), Vec::as_slice);
        let scalar = |value: &Value| match value {
            Value::Null => Some(Scalar::Null),
            Value::Bool(value) => Some(Scalar::Bool(*value)),
            Value::String(text) => Some(Scalar::Text(text.clone())),
            _ => value.as_f64().filter(|number| number.is_finite()).map(Scalar::Number),
        };
        let scalars: Option<Vec<_>> = values.iter().map(scalar).collect();
        scalars.filter(|scalars| !scalars.is_empty()).unwrap_or_else(|| {
            self.resolver.findings.add(at, "give one or more strings, numbers, booleans or nulls");
            Vec::new()
        })
    }

    fn values_using(&mut self, feature: &str, at: &At) -> Vec<Scalar> {
        let Some(feature) = self.resolver.link(Table::Feature, feature, at) else { return vec![] };
        let tied = self.resolver.shapes.keys().flat_map(|shape| &shape.features);
        let values: indexmap::IndexSet<&String> =
            tied.filter(|tied| tied.feature == feature).map(|tied| &tied.value).collect();
        if values.is_empty() {
            self.resolver.findings.add(at, "no shape's `features` names this feature");
        }
        values.into_iter().cloned().map(Scalar::Text).collect()
    }

    /// The path of `in` or `not_in`, whose last list is never the one being ranged over.
    fn names_at(&mut self, text: &str, at: &At) -> Path {
        let written = self.written(text, at);
        let outer = written.lists.len().saturating_sub(1).min(self.lists.len());
        written.bind(&self.lists[..outer])
    }
}
