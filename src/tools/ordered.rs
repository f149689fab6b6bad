//! JSON that keeps the order of its keys, which `serde_json::Value` does only with `preserve_order`.

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};
use std::str::FromStr;

use serde::de::{self, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

/// A JSON value that is written with its keys in the order in which they were read.
///
/// It dereferences to a [`Value`], and compares as one. Keys that you add come last.
///
/// ```
/// use toolspec::tools::OrderedValue;
///
/// let text = r#"{"reasoning":1,"answer":2}"#;
/// let json: OrderedValue = text.parse()?;
/// assert_eq!(json["answer"], 2);
/// assert_eq!(json.to_string(), text);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct OrderedValue {
    pub(super) value: Value,
    pub(super) order: KeyOrder,
}

/// The order of the keys of a value and of its parts. Where it is empty, the value's own holds.
#[derive(Clone, Default)]
pub(super) struct KeyOrder {
    keys: Vec<String>,
    /// By key or index.
    parts: BTreeMap<String, KeyOrder>,
}

pub(super) static NO_ORDER: KeyOrder = KeyOrder { keys: Vec::new(), parts: BTreeMap::new() };

impl KeyOrder {
    fn of(value: &Value) -> Self {
        let mut order = Self::default();
        for (index, item) in value.as_array().into_iter().flatten().enumerate() {
            order.set_part(&index.to_string(), Self::of(item));
        }
        for (key, member) in value.as_object().into_iter().flatten() {
            order.keys.push(key.clone());
            order.set_part(key, Self::of(member));
        }
        order
    }

    pub fn part(&self, key: &str) -> &Self {
        self.parts.get(key).unwrap_or(&NO_ORDER)
    }

    pub fn set_part(&mut self, key: &str, part: Self) {
        if part.keys.is_empty() && part.parts.is_empty() {
            self.parts.remove(key);
        } else {
            self.parts.insert(key.to_owned(), part);
        }
    }

    /// Notes the order of the value under `key`, and gives the bare value.
    pub fn adopt(&mut self, key: &str, part: OrderedValue) -> Value {
        self.set_part(key, part.order);
        part.value
    }

    /// Takes the order of `other` wherever this one is empty.
    fn fill_from(&mut self, other: &Self) {
        if self.keys.is_empty() {
            self.keys.clone_from(&other.keys);
        }
        for (key, part) in &other.parts {
            self.parts.entry(key.clone()).or_default().fill_from(part);
        }
    }
}

impl fmt::Debug for KeyOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.keys.fmt(f)
    }
}

impl OrderedValue {
    pub(super) fn array(items: Vec<Self>) -> Self {
        let mut order = KeyOrder::default();
        let items = items.into_iter().enumerate();
        let value = items.map(|(index, item)| order.adopt(&index.to_string(), item)).collect();
        Self { value, order }
    }

    /// The same value, in the order in which it was once read wherever it has none of its own.
    pub(super) fn or_ordered_as(mut self, read: &KeyOrder) -> Self {
        self.order.fill_from(read);
        self
    }
}

/// Whether the host has enabled `preserve_order`, which no `cfg` of this crate can see.
fn values_keep_order() -> bool {
    let probe = Map::from_iter(["b", "a"].map(|key| (key.to_owned(), Value::Null)));
    probe.keys().eq(["b", "a"])
}

impl From<Value> for OrderedValue {
    fn from(value: Value) -> Self {
        // An order that is only the sorting of a map must not displace one that was read.
        let has_order = (value.is_object() || value.is_array()) && values_keep_order();
        Self { order: if has_order { KeyOrder::of(&value) } else { KeyOrder::default() }, value }
    }
}

impl From<OrderedValue> for Value {
    fn from(json: OrderedValue) -> Self {
        serde_json::to_value(&json).unwrap_or(json.value)
    }
}

impl FromStr for OrderedValue {
    type Err = serde_json::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        serde_json::from_str(text)
    }
}

impl Deref for OrderedValue {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.value
    }
}

impl DerefMut for OrderedValue {
    fn deref_mut(&mut self) -> &mut Value {
        &mut self.value
    }
}

impl PartialEq for OrderedValue {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl PartialEq<Value> for OrderedValue {
    fn eq(&self, other: &Value) -> bool {
        self.value == *other
    }
}

impl Eq for OrderedValue {}

impl Hash for OrderedValue {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.value.hash(state);
    }
}

impl fmt::Debug for OrderedValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for OrderedValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let write =
            if f.alternate() { serde_json::to_string_pretty } else { serde_json::to_string };
        f.write_str(&write(self).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for OrderedValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        InOrder(&self.value, &self.order).serialize(serializer)
    }
}

struct InOrder<'a>(&'a Value, &'a KeyOrder);

impl Serialize for InOrder<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(value, order) = *self;
        match value {
            Value::Array(items) => {
                let in_order = |(index, item)| InOrder(item, order.part(&usize::to_string(&index)));
                serializer.collect_seq(items.iter().enumerate().map(in_order))
            }
            Value::Object(members) => serializer.collect_map(members_in_order(members, order)),
            scalar => scalar.serialize(serializer),
        }
    }
}

fn members_in_order<'a>(
    members: &'a Map<String, Value>,
    order: &'a KeyOrder,
) -> Vec<(&'a String, InOrder<'a>)> {
    let known: HashSet<_> = order.keys.iter().collect();
    let read = order.keys.iter().filter_map(|key| members.get_key_value(key));
    let added = members.iter().filter(|(key, _)| !known.contains(key));
    read.chain(added).map(|(key, value)| (key, InOrder(value, order.part(key)))).collect()
}

impl<'de> Deserialize<'de> for OrderedValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(OrderedVisitor)
    }
}

struct OrderedVisitor;

/// Leaves each of these to `Value`.
macro_rules! visit_scalars {
    ($($method:ident: $type:ty),*) => {$(
        fn $method<E: de::Error>(self, scalar: $type) -> Result<OrderedValue, E> {
            Value::deserialize(scalar.into_deserializer()).map(OrderedValue::from)
        }
    )*};
}

impl<'de> Visitor<'de> for OrderedVisitor {
    type Value = OrderedValue;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    visit_scalars!(visit_bool: bool, visit_str: &str, visit_f64: f64);
    visit_scalars!(visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128);

    fn visit_unit<E: de::Error>(self) -> Result<OrderedValue, E> {
        Ok(OrderedValue::default())
    }

    fn visit_none<E: de::Error>(self) -> Result<OrderedValue, E> {
        Ok(OrderedValue::default())
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<OrderedValue, D::Error> {
        OrderedValue::deserialize(inner)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<OrderedValue, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = access.next_element()? {
            items.push(item);
        }
        Ok(OrderedValue::array(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<OrderedValue, A::Error> {
        let (mut members, mut order) = (Map::new(), KeyOrder::default());
        while let Some((key, member)) = access.next_entry::<String, OrderedValue>()? {
            if members.insert(key.clone(), order.adopt(&key, member)).is_none() {
                order.keys.push(key);
            }
        }
        // With `arbitrary_precision` a number comes as one string under a key that only `Value` knows.
        let may_be_number = members.len() == 1 && members.values().all(Value::is_string);
        let mut value = Value::Object(members);
        if may_be_number {
            value = serde_json::from_value(value).map_err(de::Error::custom)?;
        }
        Ok(OrderedValue { value, order })
    }
}
