//! The ways between a [`Tool`] and JSON, a resolution, and the type of a version or a family.

use std::borrow::Borrow;
use std::{error::Error, fmt};

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::json::Source;
use super::{Input, OrderedValue, ReadError, Tool};
use crate::registry::{self, Family, Resolution, ToolKind, ToolVersion};

impl Tool {
    /// The entry, as JSON. A `Value` [sorts its keys](crate::tools#the-order-of-keys).
    pub fn to_value(&self) -> Value {
        self.to_json().into()
    }

    /// Its family. A `type` that differs from a known one only by its date has that one's.
    pub fn family(&self) -> Option<&'static Family> {
        let Self::Unknown(entry) = self else { return Some(self.version()?.family) };
        let stem = without_date(entry["type"].as_str()?);
        Some(registry::versions().iter().find(|it| without_date(it.id) == stem)?.family)
    }
}

fn without_date(id: &str) -> &str {
    match id.rsplit_once('_') {
        Some((stem, date)) if date.len() == "YYYYMMDD".len() && date.parse::<u32>().is_ok() => stem,
        _ => id,
    }
}

impl From<OrderedValue> for Tool {
    fn from(entry: OrderedValue) -> Self {
        let version = match &entry["type"] {
            Value::Null if entry.is_object() => {
                registry::versions().iter().copied().find(|it| it.kind == ToolKind::UserDefined)
            }
            tag => tag.as_str().and_then(registry::version),
        };
        let Some(version) = version else { return Self::Unknown(entry) };
        match Self::read(version, Source::of(&entry)) {
            Ok(tool) => tool,
            Err(error) => Self::Invalid { version, entry, error },
        }
    }
}

impl From<Value> for Tool {
    fn from(entry: Value) -> Self {
        OrderedValue::from(entry).into()
    }
}

impl From<Tool> for Value {
    fn from(tool: Tool) -> Self {
        tool.to_value()
    }
}

impl Serialize for Tool {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_json().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Tool {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        OrderedValue::deserialize(deserializer).map(Self::from)
    }
}

impl Input {
    /// Reads the `name` and the `input` of a call to a tool of this version.
    ///
    /// It fails if the input lacks a required key or has a value of the wrong JSON type.
    /// An unknown member, command or key is no failure, and bounds are not checked.
    #[inline]
    pub fn read(version: &ToolVersion, name: &str, input: &Value) -> Result<Self, ReadError> {
        Self::read_case(version.id, name, input)
    }
}

impl Serialize for Input {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_value().serialize(serializer)
    }
}

impl Resolution {
    /// The minimal entry, typed. Its [`placeholders`](Self::placeholders) are yours to replace.
    /// Needs the feature `tools`.
    pub fn tool(&self) -> Tool {
        serde_json::from_str(&self.entry).unwrap_or_else(|_| Value::from(&*self.entry).into())
    }
}

/// A [`Tool`] is not of the version or family that was asked for. It gives the tool back.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrongTool<T = Tool> {
    /// The id of the version or family.
    pub expected: &'static str,
    /// What was to be converted.
    pub tool: T,
}

impl<T: Borrow<Tool>> fmt::Display for WrongTool<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tool: &Tool = self.tool.borrow();
        write!(f, "expected `{}`, found ", self.expected)?;
        match (tool, tool.version()) {
            (Tool::Invalid { version, error, .. }, _) => {
                write!(f, "an invalid `{version}`: {error}")
            }
            (_, Some(version)) => write!(f, "`{version}`"),
            (_, None) => write!(f, "the unknown type {}", tool.to_json()["type"]),
        }
    }
}

impl<T: Borrow<Tool> + fmt::Debug> Error for WrongTool<T> {}

/// Ties a version's struct to its record and to its variant of `Tool`.
macro_rules! version_type {
    ($name:ident, $version:expr) => {
        impl $name {
            /// Its record in the registry, with its models, platforms and headers.
            pub fn version(&self) -> &'static ToolVersion {
                $version
            }
        }

        impl From<$name> for Tool {
            fn from(entry: $name) -> Self {
                Self::$name(entry)
            }
        }

        impl TryFrom<Tool> for $name {
            type Error = WrongTool;

            fn try_from(tool: Tool) -> Result<Self, WrongTool> {
                match tool {
                    Tool::$name(entry) => Ok(entry),
                    tool => Err(WrongTool { expected: $version.id, tool }),
                }
            }
        }
    };
}
pub(super) use version_type;

/// Makes a family's type from a `Tool` that it owns or borrows, and lets it stand for that tool.
macro_rules! family_type {
    ($name:ident, $family:expr) => {
        family_type!(@from $name, $family, Tool);
        family_type!(@from $name, $family, &'a Tool, 'a);
        family_type!(@from $name, $family, &'a mut Tool, 'a);

        impl From<$name> for Tool {
            fn from(any: $name) -> Self {
                any.0
            }
        }

        impl<T: Borrow<Tool>> std::ops::Deref for $name<T> {
            type Target = Tool;

            fn deref(&self) -> &Tool {
                self.0.borrow()
            }
        }

        impl<T: BorrowMut<Tool>> std::ops::DerefMut for $name<T> {
            fn deref_mut(&mut self) -> &mut Tool {
                self.0.borrow_mut()
            }
        }

        impl<T: Borrow<Tool>> serde::Serialize for $name<T> {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                Tool::serialize(self, serializer)
            }
        }
    };
    (@from $name:ident, $family:expr, $holder:ty $(, $lifetime:lifetime)?) => {
        impl$(<$lifetime>)? TryFrom<$holder> for $name<$holder> {
            type Error = WrongTool<$holder>;

            fn try_from(tool: $holder) -> Result<Self, Self::Error> {
                if tool.family() == Some($family) {
                    Ok(Self(tool))
                } else {
                    Err(WrongTool { expected: $family.id, tool })
                }
            }
        }
    };
}
pub(super) use family_type;
