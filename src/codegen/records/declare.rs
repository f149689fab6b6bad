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
            fn emit(&self) -> proc_macro2::TokenStream {
                match self { $(Self::$variant => quote::quote!($name::$variant),)* }
            }
        }
    )*};
}

/// A reference to one of these is a `Link`.
macro_rules! identified {
    ($($(#[doc = $doc:literal])* pub struct $name:ident { $($fields:tt)* })*) => {$(
        record!($name, [no_pattern,], [], $($fields)*);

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
        record!($name, [], [$($attribute)?], $($fields)*);
        mirrors_itself!($name);
    )*};
}

macro_rules! record {
    (
        $name:ident, [$($first:tt)*], [$($attribute:meta)?],
        $($(#[doc = $doc:literal])* $visibility:vis $field:ident: $type:ty,)*
    ) => {
        #[derive(Debug, Clone, PartialEq)]
        $(#[$attribute])?
        pub struct $name { $(pub $field: <$type as $crate::codegen::records::Mirrored>::Owned,)* }

        impl $name {
            /// The fields, each with its comma, that differ from those of `base`.
            pub fn emit_fields(&self, base: Option<&Self>) -> proc_macro2::TokenStream {
                let mut fields = quote::quote!($($first)*);
                $(if base.is_none_or(|base| base.$field != self.$field) {
                    let value = $crate::codegen::records::Emit::emit(&self.$field);
                    fields.extend(quote::quote!($field: #value,));
                })*
                fields
            }
        }

        impl $crate::codegen::records::Emit for $name {
            fn emit(&self) -> proc_macro2::TokenStream {
                let fields = self.emit_fields(None);
                quote::quote!($name { #fields })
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
            fn emit(&self) -> proc_macro2::TokenStream {
                match self {$(
                    Self::$variant $(($value))? => {
                        $(let $value = $value.emit();)?
                        quote::quote!($name::$variant $((#$value))?)
                    }
                )*}
            }
        }
    )*};
}
