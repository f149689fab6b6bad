//! How a record becomes JSON, and what `diff` knows of each part of it.

use serde::Serialize;
use serde_json::{Value, json};

/// The keys of one kind of record in the export.
pub type Keys = &'static [(&'static str, Part)];

/// What stands under a key: further keys, or a value with the changes to it that could break a user.
#[derive(Clone, Copy)]
pub enum Part {
    /// An object with the keys of all these.
    Record(&'static [&'static Keys]),
    /// Things by name or position, with the noun for one. Removing one could break a user.
    Named(&'static str, &'static Part),
    /// The same, of things whose removal breaks nobody.
    Noted(&'static str, &'static Part),
    /// No change could.
    Harmless,
    AnyChange,
    /// Any change but its arrival.
    Altered,
    TurnedOn,
    TurnedOff,
    /// It is set, or set to something else.
    Set,
    Rises,
    Falls,
    LosesItem,
    /// It gains an item that the earlier export knew already.
    GainsItem,
    /// A list that allows anything while it is empty, and now allows less.
    Narrows,
    /// The same list now allows more.
    Widens,
    /// It becomes one of these words.
    Becomes(&'static [&'static str]),
    /// The support of one model or platform gets worse.
    Support,
    Availability,
    Headers,
}

/// Declares how a type of record is exported: a function that gives its JSON, and its [`Keys`].
///
/// Every field is either a key or listed under `apart`, so a new one does not compile until it is
/// placed here. A key's value is its field, serialized, unless `=>` gives another.
macro_rules! exported {
    ($(
        $visibility:vis fn $function:ident($record:ident: $type:ident) with $keys:ident {
            apart: $($apart:ident),*;
            keys: $($field:ident: $part:expr $(=> $value:expr)?),*;
            $(derived: $($key:literal: $derived_part:expr => $derived:expr),*;)?
        }
    )*) => {$(
        pub static $keys: Keys = &[$((stringify!($field), $part),)* $($(($key, $derived_part),)*)?];

        $visibility fn $function($record: &$type) -> Value {
            let $type { $($apart: _,)* $($field,)* } = $record;
            let mut object = serde_json::Map::new();
            $(
                $(let $field = $value;)?
                object.insert(stringify!($field).to_owned(), to_json($field));
            )*
            $($(object.insert($key.to_owned(), to_json($derived));)*)?
            object.into()
        }
    )*};
}

pub fn to_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).unwrap_or_default()
}

/// An object with one member for each item.
pub fn by_name<T, K: ToString, V: Serialize>(
    items: &'static [T],
    member: impl Fn(&'static T) -> (K, V),
) -> Value {
    object_of(items.iter().map(member))
}

/// An object with these members. `collect` would compile a sort for each caller.
pub fn object_of(members: impl Iterator<Item = (impl ToString, impl Serialize)>) -> Value {
    let mut object = serde_json::Map::new();
    for (name, value) in members {
        object.insert(name.to_string(), to_json(value));
    }
    object.into()
}

pub fn each<T>(items: &'static [T], export: fn(&'static T) -> Value) -> Value {
    items.iter().map(export).collect()
}

pub fn says_nothing(value: &Value) -> bool {
    value.is_null() || *value == false || *value == json!([]) || *value == json!({})
}

/// Leaves out the keys that say nothing, so that the export shows what is particular.
pub fn terse(mut object: Value) -> Value {
    if let Some(object) = object.as_object_mut() {
        object.retain(|_, value| !says_nothing(value));
    }
    object
}

/// The members of both objects.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Some(object), Value::Object(more)) = (object.as_object_mut(), more) {
        object.extend(more);
    }
    object
}
