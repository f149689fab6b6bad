//! Rust names for the spec's keys and values, which can be any text.

use std::collections::HashSet;

/// The names taken in one namespace.
pub struct Names(HashSet<String>);

impl Names {
    pub fn of_types() -> Self {
        Self::without(
            "Self Tool Input ReadError Result Option String Vec BTreeMap Map Value Json Word \
             Reader Writer ToolVersion Default From Into IntoIterator OrderedValue KeyOrder Source \
             FieldError WrongTool ServerBlock ServerInput Borrow BorrowMut",
        )
    }

    /// A field shares its name with its builder method, so the other methods' names are taken.
    pub fn of_fields() -> Self {
        Self::without(
            "self super crate extra key_order new new_ordered version enable disable defer_members \
             typed_input",
        )
    }

    /// The handwritten methods of `Tool`, which a family's type has too.
    pub fn of_accessors() -> Self {
        Self::without("self super crate version family to_value defer_members set_member_enabled")
    }

    pub fn of_constructors() -> Self {
        Self::without("self super crate name")
    }

    pub fn of_variants() -> Self {
        Self::without("Self Unknown")
    }

    fn without(reserved: &str) -> Self {
        Self(reserved.split_whitespace().map(str::to_owned).collect())
    }

    /// Takes `name`, with underscores added until it is free.
    pub fn claim(&mut self, mut name: String) -> String {
        while !self.0.insert(name.clone()) {
            name.push('_');
        }
        name
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty())
}

fn starting_with_a_letter(name: String, prefix: &str) -> String {
    if name.starts_with(|c: char| c.is_ascii_alphabetic()) {
        name
    } else {
        format!("{prefix}{name}")
    }
}

pub fn pascal_case(text: &str) -> String {
    let mut name = String::new();
    for word in words(text) {
        // Two numbers would run together.
        if name.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
            name.push('_');
        }
        name += &(word[..1].to_ascii_uppercase() + &word[1..]);
    }
    starting_with_a_letter(name, "Value")
}

pub fn snake_case(text: &str) -> String {
    starting_with_a_letter(words(text).collect::<Vec<_>>().join("_").to_ascii_lowercase(), "key_")
}
