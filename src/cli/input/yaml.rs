//! Rewrites a YAML cassette as JSON in which each key keeps its line and column.
//!
//! So one reader serves both notations, and a finding points into the YAML file.

use std::fmt;

use serde::Serialize;
use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor,
};

use super::origin::{Locator, Origin, Unreadable};
use crate::check::MAX_DEPTH;
use crate::pasted::Position;

/// Aliases can make a small file stand for a huge one.
const MAX_GROWTH: usize = 8;
/// The parser holds back what may yet turn out to be a key, for this many characters.
const LOOKAHEAD: usize = 1024;
/// What the parser says of nesting past its own limit.
const TOO_DEEP: &str = "recursion limit exceeded";

pub fn is_cassette(text: &str) -> bool {
    let starts =
        |line: &str| line.starts_with("interactions:") || line.starts_with("http_interactions:");
    text.trim_start_matches('\u{feff}').split(['\n', '\r']).any(starts)
}

pub fn cassette_as_json(text: &str, origin: Origin<'_>) -> Result<String, Unreadable> {
    let yaml = text.trim_start_matches('\u{feff}');
    // The parser scans all of a text before it minds its limit, in a time that grows with the
    // square of the nesting. So it first gets the text up to where the brackets pile up.
    for end in bracket_piles(yaml) {
        match convert(&yaml[..end], origin) {
            Err(cause) if cause.message.contains(TOO_DEEP) => return Err(cause),
            _ => {}
        }
    }
    convert(yaml, origin)
}

/// The offsets at which more brackets are open than [`MAX_DEPTH`], then twice that, and so on.
/// Those in strings count too, so each is only a suspicion.
fn bracket_piles(yaml: &str) -> Vec<usize> {
    let (mut offsets, mut open, mut limit) = (Vec::new(), 0_usize, MAX_DEPTH);
    for (offset, byte) in yaml.bytes().enumerate() {
        match byte {
            b'[' | b'{' => open += 1,
            b']' | b'}' => open = open.saturating_sub(1),
            _ => {}
        }
        if open > limit + LOOKAHEAD {
            offsets.push(offset);
            limit *= 2;
        }
    }
    offsets
}

fn convert(yaml: &str, origin: Origin<'_>) -> Result<String, Unreadable> {
    let mut writer = JsonWriter {
        yaml,
        locator: Locator::new(yaml, origin),
        offset: 0,
        json: String::new(),
        end: origin.start,
    };
    match writer.deserialize(serde_yaml::Deserializer::from_str(yaml)) {
        Ok(()) => Ok(writer.json),
        Err(error) => {
            let position = error.location().map(|at| (at.line(), Some(at.column())));
            let line = position.and_then(|(line, _)| yaml.lines().nth(line.checked_sub(1)?));
            let cause = match line.unwrap_or_default().trim_start_matches(' ') {
                line if line.starts_with('\t') => "it is indented with a tab".to_owned(),
                line if line.starts_with("```") => "it has a Markdown code fence".to_owned(),
                _ => error.to_string(),
            };
            Err(origin.unreadable(position, format!("not YAML: {cause}")))
        }
    }
}

struct JsonWriter<'y> {
    yaml: &'y str,
    locator: Locator<'y>,
    /// How far the YAML has been followed.
    offset: usize,
    json: String,
    /// The position after `json`.
    end: Position,
}

impl JsonWriter<'_> {
    fn push<E: Error>(&mut self, json: &str) -> Result<(), E> {
        self.json += json;
        self.end = self.end.after(json);
        if self.json.len() > MAX_GROWTH * self.yaml.len() + (1 << 20) {
            return Err(E::custom("its aliases expand too far"));
        }
        Ok(())
    }

    fn value<E: Error>(&mut self, value: impl Serialize) -> Result<(), E> {
        self.push(&serde_json::to_string(&value).map_err(E::custom)?)
    }

    /// Moves to `margin` columns ahead of a scalar. The parser lends those that need no decoding
    /// from the text, which is how their place is known.
    fn follow<E: Error>(&mut self, scalar: &str, margin: usize) -> Result<(), E> {
        let offset = scalar.as_ptr().addr().wrapping_sub(self.yaml.as_ptr().addr());
        if !(self.offset..self.yaml.len()).contains(&offset) {
            return Ok(());
        }
        self.offset = offset;
        let wanted = self.locator.at(offset);
        self.push(&"\n".repeat(wanted.line.saturating_sub(self.end.line)))?;
        self.push(&" ".repeat(wanted.column.saturating_sub(self.end.column + margin)))
    }
}

/// Writes a key and its colon.
struct Key<'w, 'y> {
    writer: &'w mut JsonWriter<'y>,
    is_first: bool,
}

impl<'de> DeserializeSeed<'de> for Key<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<(), D::Error> {
        yaml.deserialize_str(self)
    }
}

impl Visitor<'_> for Key<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<(), E> {
        let Self { writer, is_first } = self;
        writer.push(if is_first { "" } else { "," })?;
        writer.follow(key, usize::from(is_first))?;
        writer.push(if is_first { "{" } else { "" })?;
        writer.value(key)?;
        writer.push(":")
    }
}

/// Writes an item of a sequence, after a comma if it is not the first.
struct Item<'w, 'y>(&'w mut JsonWriter<'y>, &'static str);

impl<'de> DeserializeSeed<'de> for Item<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<(), D::Error> {
        self.0.push(self.1)?;
        self.0.deserialize(yaml)
    }
}

impl<'de> DeserializeSeed<'de> for &mut JsonWriter<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, yaml: D) -> Result<(), D::Error> {
        yaml.deserialize_any(self)
    }
}

macro_rules! write_as_they_are {
    ($($visit:ident($type:ty)),*) => {$(
        fn $visit<E: Error>(self, value: $type) -> Result<(), E> {
            self.value(value)
        }
    )*};
}

impl<'de> Visitor<'de> for &mut JsonWriter<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    write_as_they_are! {
        visit_bool(bool), visit_f64(f64), visit_i64(i64), visit_i128(i128), visit_u64(u64), visit_u128(u128)
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        self.value(())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        self.follow(text, 0)?;
        self.value(text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.push("[")?;
        let mut separator = "";
        while items.next_element_seed(Item(self, separator))?.is_some() {
            separator = ",";
        }
        self.push("]")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<(), A::Error> {
        let mut is_first = true;
        while members.next_key_seed(Key { writer: self, is_first })?.is_some() {
            members.next_value_seed(&mut *self)?;
            is_first = false;
        }
        self.push(if is_first { "{}" } else { "}" })
    }

    /// A value with a tag, such as Ruby's `!binary`.
    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        tagged.variant::<String>()?.1.newtype_variant_seed(self)
    }
}
