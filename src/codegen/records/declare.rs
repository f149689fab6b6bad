//! The macros that make the declarations of `src/registry/records/` the generator's types. Each
//! type emits itself as a value of the registry's type of the same name.

macro_rules! mirrors_itself {
    ($($name:ty),*) => {$(
        impl $crate::codegen::records::Mirrored for $name {
            type Owned = Self;
        }
    )*};
}

/// These are read from YAML as they are.
macro_rules! vocabulary {
    ($(
        $(#[doc = $doc:literal])*
        $visibility:vis enum $name:ident { $($(#[doc = $meaning:literal])* $variant:ident = $word:literal,)* }
    )*) => {$(
        $(#[doc = $doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Hash, serde::Deserialize, serde::Serialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        pub enum $name { $($(#[doc = $meaning])* #[serde(rename = $word)] $variant,)* }

        mirrors_itself!($name);

        impl $crate::codegen::records::Emit for $name {
            fn source(&self, _: &mut $crate::codegen::records::SharedLists) -> String {
                format!("{}::{self:?}", stringify!($name))
            }
        }
    )*};
}

/// A reference to one of these is a `Link`.
macro_rules! identified {
    ($($(#[doc = $doc:literal])* pub struct $name:ident { $($fields:tt)* })*) => {$(
        record!($name, "no_pattern, ", [], $($fields)*);

        impl $crate::codegen::records::Identified for $name {
            fn id(&self) -> &str {
                &self.id
            }
        }

        impl $crate::codegen::records::Mirrored for &'static $name {
            type Owned = $crate::codegen::records::Link;
        }
    )*};
}

macro_rules! records {
    ($(
        $(#[doc = $doc:literal])*
        $(#[in_generator($attribute:meta)])?
        $visibility:vis struct $name:ident { $($fields:tt)* }
    )*) => {$(
        record!($name, "", [$($attribute)?], $($fields)*);
        mirrors_itself!($name);
    )*};
}

macro_rules! record {
    (
        $name:ident, $first_field:literal, [$($attribute:meta)?],
        $($(#[doc = $doc:literal])* $visibility:vis $field:ident: $type:ty,)*
    ) => {
        #[derive(Debug, Clone, PartialEq)]
        $(#[$attribute])?
        pub struct $name { $(pub $field: <$type as $crate::codegen::records::Mirrored>::Owned,)* }

        impl $name {
            pub fn parts(&self) -> Vec<$crate::codegen::records::Part<'_>> {
                vec![$($crate::codegen::records::Part {
                    name: stringify!($field),
                    type_name: stringify!($type),
                    value: &self.$field,
                }),*]
            }
        }

        impl $crate::codegen::records::Emit for $name {
            fn source(&self, lists: &mut $crate::codegen::records::SharedLists) -> String {
                let fields = lists.fields(&self.parts()).join(" ");
                format!("{} {{ {}{fields} }}", stringify!($name), $first_field)
            }
        }
    };
}

macro_rules! choices {
    ($(
        $(#[doc = $doc:literal])*
        $visibility:vis enum $name:ident {
            $($(#[doc = $meaning:literal])* $variant:ident $(($value:ident: $type:ty))?,)*
        }
    )*) => {$(
        #[derive(Debug, Clone, PartialEq)]
        pub enum $name { $($variant $((<$type as $crate::codegen::records::Mirrored>::Owned))?,)* }

        mirrors_itself!($name);

        impl $crate::codegen::records::Emit for $name {
            #[allow(unused_variables, reason = "some enums hold no value")]
            fn source(&self, lists: &mut $crate::codegen::records::SharedLists) -> String {
                match self {$(
                    Self::$variant $(($value))? => {
                        let path = concat!(stringify!($name), "::", stringify!($variant));
                        path.to_owned() $(+ &format!("({})", $value.source(lists)))?
                    }
                )*}
            }
        }
    )*};
}
