//! How the generated types read and write JSON without losing any of it.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::error::ReadError;
use super::ordered::{KeyOrder, NO_ORDER, OrderedValue};

pub(super) trait Json: Sized {
    fn from_json(source: Source<'_>) -> Result<Self, ReadError>;
    fn to_json(&self) -> OrderedValue;
}

/// A type that is a JSON string, and so can also be an object's key.
pub(super) trait Word {
    fn from_word(word: &str) -> Self;
    fn word(&self) -> &str;
}

/// A value to read, and the order of its keys.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub value: &'a Value,
    order: &'a KeyOrder,
}

impl<'a> Source<'a> {
    pub fn of(json: &'a OrderedValue) -> Self {
        Self { value: &json.value, order: &json.order }
    }

    pub fn unordered(value: &'a Value) -> Self {
        Self { value, order: &NO_ORDER }
    }

    /// Reads `value`, which this array or object has under `key`.
    pub fn read_part<T: Json>(self, key: &str, value: &Value) -> Result<T, ReadError> {
        let part = Source { value, order: self.order.part(key) };
        T::from_json(part).map_err(|error| error.inside(key))
    }

    pub fn key_order(self) -> KeyOrder {
        self.order.clone()
    }

    pub fn mismatch(self, expected: &str) -> ReadError {
        ReadError::mismatch(expected, self.value)
    }
}

macro_rules! serde_through_json {
    ($name:ident) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.to_json().serialize(serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let json = OrderedValue::deserialize(deserializer)?;
                Self::from_json(Source::of(&json)).map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(super) use serde_through_json;

/// Compares and hashes a type as its JSON, so that `Eq` and `Hash` outlast a new field of `f64`.
macro_rules! compared_by {
    ($name:ident, $($method:ident),+) => {
        impl PartialEq for $name {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                $(self.$method() == other.$method())&&+
            }
        }

        impl Eq for $name {}

        impl std::hash::Hash for $name {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                $(std::hash::Hash::hash(&self.$method(), state);)+
            }
        }
    };
}
pub(super) use compared_by;

impl Word for String {
    fn from_word(word: &str) -> Self {
        word.to_owned()
    }

    fn word(&self) -> &str {
        self
    }
}

impl<T: Word> Json for T {
    fn from_json(source: Source<'_>) -> Result<Self, ReadError> {
        source.value.as_str().map(T::from_word).ok_or_else(|| source.mismatch("a string"))
    }

    fn to_json(&self) -> OrderedValue {
        Value::from(self.word()).into()
    }
}

impl Json for Value {
    fn from_json(source: Source<'_>) -> Result<Self, ReadError> {
        Ok(source.value.clone())
    }

    fn to_json(&self) -> OrderedValue {
        self.clone().into()
    }
}

impl Json for OrderedValue {
    fn from_json(source: Source<'_>) -> Result<Self, ReadError> {
        Ok(Self { value: source.value.clone(), order: source.key_order() })
    }

    fn to_json(&self) -> OrderedValue {
        self.clone()
    }
}

impl Json for bool {
    fn from_json(source: Source<'_>) -> Result<Self, ReadError> {
        source.value.as_bool().ok_or_else(|| source.mismatch("a boolean"))
    }

    fn to_json(&self) -> OrderedValue {
        Value::from(*self).into()
    }
}

impl Json for i64 {
    fn from_json(source: Source<'_>) -> Result<Self, ReadError> {
        // `1.0` is an integer too, and one beyond the range reads as the nearest within it.
        match (source.value.as_i64(), source.value.as_f64()) {
            (Some(integer), _) => Ok(integer),
            (None, Some(float)) if float.fract() == 0.0 => Ok(float as i64),
            _ => Err(source.mismatch("an integer")),
        }
    }

    fn to_json(&self) -> OrderedValue {
        Value::from(*self).into()
    }
}

impl Json for f64 {
    fn from_json(source: Source<'_>) -> Result<Self, ReadError> {
        source.value.as_f64().ok_or_else(|| source.mismatch("a number"))
    }

    fn to_json(&self) -> OrderedValue {
        Value::from(*self).into()
    }
}

impl<T: Json> Json for Option<T> {
    fn from_json(source: Source<'_>) -> Result<Self, ReadError> {
        if source.value.is_null() { Ok(None) } else { T::from_json(source).map(Some) }
    }

    fn to_json(&self) -> OrderedValue {
        self.as_ref().map(T::to_json).unwrap_or_default()
    }
}

impl<T: Json> Json for Vec<T> {
    fn from_json(source: Source<'_>) -> Result<Self, ReadError> {
        let items = source.value.as_array().ok_or_else(|| source.mismatch("an array"))?;
        let mut list = Vec::with_capacity(items.len());
        for item in items {
            list.push(source.read_part(&list.len().to_string(), item)?);
        }
        Ok(list)
    }

    fn to_json(&self) -> OrderedValue {
        write_array(self)
    }
}

impl<T: Json, const N: usize> Json for [T; N] {
    fn from_json(source: Source<'_>) -> Result<Self, ReadError> {
        let wrong_length = |list: Vec<T>| format!("expected {N} items, found {}", list.len());
        Vec::from_json(source)?.try_into().map_err(|list| ReadError::new(wrong_length(list)))
    }

    fn to_json(&self) -> OrderedValue {
        write_array(self)
    }
}

/// A loop, since an iterator's adapters would be compiled again for every `T`.
fn write_array<T: Json>(items: &[T]) -> OrderedValue {
    let mut written = Vec::with_capacity(items.len());
    for item in items {
        written.push(item.to_json());
    }
    OrderedValue::array(written)
}

impl<K: Word + Ord, T: Json> Json for BTreeMap<K, T> {
    fn from_json(source: Source<'_>) -> Result<Self, ReadError> {
        let mut map = Self::new();
        for (key, value) in Reader::new(source)?.object {
            map.insert(K::from_word(key), source.read_part(key, value)?);
        }
        Ok(map)
    }

    fn to_json(&self) -> OrderedValue {
        let mut writer = Writer::new(&Map::new());
        for (key, value) in self {
            writer.required(key.word(), value);
        }
        writer.finish()
    }
}

pub(super) fn list<T>(items: impl IntoIterator<Item = impl Into<T>>) -> Vec<T> {
    items.into_iter().map(Into::into).collect()
}

pub(super) fn map<K: Ord, T>(items: impl IntoIterator<Item = (impl Into<K>, T)>) -> BTreeMap<K, T> {
    items.into_iter().map(|(key, value)| (key.into(), value)).collect()
}

/// Reads an object's fields, and leaves for `extra` each key that its field would not write back.
pub(super) struct Reader<'a> {
    source: Source<'a>,
    object: &'a Map<String, Value>,
    taken: Vec<&'static str>,
}

impl<'a> Reader<'a> {
    pub fn new(source: Source<'a>) -> Result<Self, ReadError> {
        let object = source.value.as_object().ok_or_else(|| source.mismatch("an object"))?;
        Ok(Self { source, object, taken: Vec::new() })
    }

    pub fn required<T: Json>(&mut self, key: &'static str) -> Result<T, ReadError> {
        let value = self.object.get(key).ok_or_else(|| ReadError::missing(key))?;
        let read: T = self.source.read_part(key, value)?;
        if read.to_json() == *value {
            self.taken.push(key);
        }
        Ok(read)
    }

    pub fn optional<T: Json>(&mut self, key: &'static str) -> Result<Option<T>, ReadError> {
        match self.object.get(key) {
            None | Some(Value::Null) => Ok(None),
            Some(_) => self.required(key).map(Some),
        }
    }

    /// Checks a key that has no field. `values` holds the usual value, then its aliases.
    pub fn fixed(
        mut self,
        key: &'static str,
        values: &[&str],
        required: bool,
    ) -> Result<Self, ReadError> {
        match self.object.get(key) {
            None | Some(Value::Null) if !required => {}
            None => return Err(ReadError::missing(key)),
            Some(value) if required && value == values[0] => self.taken.push(key),
            Some(value) if values.iter().any(|allowed| value == allowed) => {}
            Some(_) => return Err(ReadError::new(format!("expected {:?}", values[0])).inside(key)),
        }
        Ok(self)
    }

    pub fn rest(self) -> Map<String, Value> {
        let mut rest = Map::new();
        for (key, value) in self.object {
            if !self.taken.contains(&key.as_str()) {
                rest.insert(key.clone(), value.clone());
            }
        }
        rest
    }
}

/// Writes an object's fields over its `extra`.
pub(super) struct Writer {
    object: Map<String, Value>,
    order: KeyOrder,
}

impl Writer {
    pub fn new(extra: &Map<String, Value>) -> Self {
        Self { object: extra.clone(), order: KeyOrder::default() }
    }

    pub fn fixed(&mut self, key: &str, value: &str) -> &mut Self {
        self.object.entry(key).or_insert_with(|| value.into());
        self
    }

    pub fn required<T: Json>(&mut self, key: &str, field: &T) -> &mut Self {
        let value = self.order.adopt(key, field.to_json());
        if self.respelled::<T>(key).as_ref() != Some(&value) {
            self.object.insert(key.to_owned(), value);
        }
        self
    }

    pub fn optional<T: Json>(&mut self, key: &str, field: &Option<T>) -> &mut Self {
        if let Some(field) = field {
            return self.required(key, field);
        }
        // The field was cleared after it was read, so its spelling goes too.
        if self.respelled::<T>(key).is_some() {
            self.remove(key);
        }
        self
    }

    /// It keeps the order of the other keys, which `Map::remove` may not.
    fn remove(&mut self, key: &str) {
        self.object.retain(|other, _| other != key);
    }

    /// The usual spelling of the value under `key`, if `extra` has it in another: `1` for `1.0`.
    fn respelled<T: Json>(&self, key: &str) -> Option<Value> {
        let spelled = self.object.get(key)?;
        let usual = T::from_json(Source::unordered(spelled)).ok()?.to_json().value;
        if usual == *spelled { None } else { Some(usual) }
    }

    pub fn finish(&mut self) -> OrderedValue {
        let (object, order) = (std::mem::take(&mut self.object), std::mem::take(&mut self.order));
        OrderedValue { value: Value::Object(object), order }
    }
}
