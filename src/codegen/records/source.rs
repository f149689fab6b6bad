//! Writes a record's parts as constant expressions.
//!
//! It writes text and takes `&dyn Emit`, since tokens and a copy of each function for each type
//! would be a large part of every dependent's build.

use std::collections::HashMap;

use super::{Link, ShapeId, Table, constant_name};

/// A shorter list is cheaper to compile in its place than under a name.
const MIN_SHARED_BYTES: usize = 40;

/// A value that can write itself as a constant expression.
pub trait Emit {
    fn source(&self, lists: &mut SharedLists) -> String;
}

/// One field of a record.
pub struct Part<'a> {
    pub name: &'static str,
    /// Its type in the registry.
    pub type_name: &'static str,
    pub value: &'a dyn Emit,
}

/// Many records repeat a list, such as of models or sources. Each such list is compiled once.
#[derive(Default)]
pub struct SharedLists {
    /// The name of each list that was met more than once, by its definition.
    names: HashMap<String, Option<String>>,
    /// The statics of those names.
    pub definitions: String,
}

impl SharedLists {
    /// The fields of a struct expression, each with its comma.
    pub fn fields(&mut self, parts: &[Part<'_>]) -> Vec<String> {
        let mut fields = Vec::new();
        for part in parts {
            let value = part.value.source(self);
            fields.push(format!("{}: {},", part.name, self.share(part.type_name, value)));
        }
        fields
    }

    fn share(&mut self, type_name: &str, value: String) -> String {
        if !value.starts_with("&[") || value.len() < MIN_SHARED_BYTES {
            return value;
        }
        let type_name = type_name.replace("'static ", "");
        let (definition, number) = (format!("{type_name} = {value}"), self.definitions.len());
        let Some(name) = self.names.get_mut(&definition) else {
            self.names.insert(definition, None);
            return value;
        };
        if name.is_none() {
            self.definitions += &format!("static LIST_{number}: {definition};\n");
        }
        name.get_or_insert(format!("LIST_{number}")).clone()
    }

    pub fn list(&mut self, items: &[&dyn Emit]) -> String {
        let mut sources = Vec::new();
        for item in items {
            sources.push(item.source(self));
        }
        format!("&[{}]", sources.join(", "))
    }
}

/// Rust debugs these as it writes them.
macro_rules! literals {
    ($($type:ty),*) => {$(
        impl Emit for $type {
            fn source(&self, _: &mut SharedLists) -> String {
                format!("{self:?}")
            }
        }
    )*};
}

literals!(String, bool, i64, f64, usize);

impl<T: Emit> Emit for Option<T> {
    fn source(&self, lists: &mut SharedLists) -> String {
        match self {
            Some(value) => format!("Some({})", value.source(lists)),
            None => "None".to_owned(),
        }
    }
}

impl<T: Emit> Emit for Vec<T> {
    fn source(&self, lists: &mut SharedLists) -> String {
        let mut items: Vec<&dyn Emit> = Vec::new();
        for item in self {
            items.push(item);
        }
        lists.list(&items)
    }
}

impl Link {
    /// The name of the record's `static`.
    pub fn name(&self) -> String {
        constant_name(&format!("{:?}_{}", self.0, self.1))
    }
}

impl Emit for Link {
    fn source(&self, _: &mut SharedLists) -> String {
        format!("&{}", self.name())
    }
}

impl ShapeId {
    pub fn link(self) -> Link {
        Link(Table::Shape, self.0.to_string())
    }
}

impl Emit for ShapeId {
    fn source(&self, lists: &mut SharedLists) -> String {
        self.link().source(lists)
    }
}
