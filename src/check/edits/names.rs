//! Spells a tool's or a parameter's name as the service takes it.
//!
//! A new name is a readable stem, and a tail with a checksum of the old name wherever the stem
//! alone would not tell it from another. No counter is used, so the order of names never matters.

use ahash::AHashMap;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::check::options::NameStyle;
use crate::check::validate::fits;
use crate::json::Document;
use crate::registry::Shape;

/// What stands between the stem and the tail of a reversible name.
const SEPARATOR: &str = "--";
/// A reversible name that leaves less room than this for its stem tells the model too little.
const LEAST_STEM_ROOM: usize = 8;

/// Makes new names among the tools of one request, or among the parameters of one tool.
pub struct Namespace<'a> {
    shape: &'static Shape,
    name_style: NameStyle,
    /// By plain form: the name that has it, or `None` if several do, as `a.b` and `a_b` would.
    claims: AHashMap<String, Option<&'a str>>,
}

impl<'a> Namespace<'a> {
    pub fn new(
        names: impl Iterator<Item = &'a str>,
        shape: &'static Shape,
        name_style: NameStyle,
    ) -> Self {
        let mut claims = AHashMap::new();
        for (name, plain) in names.filter_map(|name| Some((name, plain_form(name, shape)?))) {
            let claimant = claims.entry(plain).or_insert(Some(name));
            if *claimant != Some(name) {
                *claimant = None;
            }
        }
        Self { shape, name_style, claims }
    }

    /// The name that stands for `old`. `None` if even the one with a checksum is taken.
    pub fn new_name(&self, old: &str) -> Option<String> {
        let is_free = |new: &String| {
            new != old && self.claims.get(new).is_none_or(|claimant| *claimant == Some(old))
        };
        let preferred = match self.name_style {
            NameStyle::Short => plain_form(old, self.shape),
            NameStyle::Reversible => reversible_name(old, self.shape),
        };
        preferred.filter(is_free).or_else(|| Some(checksummed(old, self.shape)).filter(is_free))
    }
}

/// The name with `_` for each illegal character, if that keeps all of its words.
fn plain_form(name: &str, shape: &'static Shape) -> Option<String> {
    let has_words = name.contains(|c: char| c.is_ascii_alphanumeric());
    (name.len() <= longest(shape) && name.is_ascii() && has_words)
        .then(|| with_legal_characters(name, shape))
}

/// A legal name that reads as `old` does, and ends in its checksum.
pub fn checksummed(old: &str, shape: &'static Shape) -> String {
    let tail = format!("_{:04x}", crc32fast::hash(old.as_bytes()) as u16);
    readable_stem(old, shape, longest(shape) - tail.len()) + &tail
}

/// The tail holds what the stem lost, and then the checksum. For a name in ASCII that is the
/// position and the byte of each replaced character. For any other it is the whole name.
fn reversible_name(old: &str, shape: &'static Shape) -> Option<String> {
    if old.len() > longest(shape) {
        return None;
    }
    let with_checksum = |mut lost: Vec<u8>| {
        lost.extend(crc32fast::hash(old.as_bytes()).to_be_bytes());
        format!("{SEPARATOR}{}", URL_SAFE_NO_PAD.encode(lost))
    };
    if !old.is_ascii() {
        let tail = with_checksum(old.into());
        let room = longest(shape).checked_sub(tail.len())?;
        return (room >= LEAST_STEM_ROOM).then(|| readable_stem(old, shape, room) + &tail);
    }
    let stem = with_legal_characters(old, shape);
    let mut lost = Vec::new();
    for (position, (was, is)) in old.bytes().zip(stem.bytes()).enumerate() {
        if was != is {
            lost.extend([u8::try_from(position).ok().filter(u8::is_ascii)?, was]);
        }
    }
    Some(stem + &with_checksum(lost)).filter(|name| name.len() <= longest(shape))
}

/// The name that `new` stands for, if `new` is in the reversible spelling.
pub fn old_name(new: &str) -> Option<String> {
    // The stem and the tail may hold the separator too, so the checksum decides where they meet.
    new.match_indices('-').find_map(|(position, _)| {
        let (stem, rest) = new.split_at(position);
        let tail = URL_SAFE_NO_PAD.decode(rest.strip_prefix(SEPARATOR)?).ok()?;
        let (lost, checksum) = tail.split_last_chunk()?;
        let old = if lost.is_ascii() { put_back(stem, lost)? } else { lost.to_vec() };
        if crc32fast::hash(&old) != u32::from_be_bytes(*checksum) {
            return None;
        }
        String::from_utf8(old).ok()
    })
}

fn put_back(stem: &str, lost: &[u8]) -> Option<Vec<u8>> {
    let mut old = stem.as_bytes().to_vec();
    for pair in lost.chunks(2) {
        let &[position, byte] = pair else { return None };
        *old.get_mut(usize::from(position))? = byte;
    }
    Some(old)
}

/// At most `room` legal characters that read as `old` does, in Latin letters.
fn readable_stem(old: &str, shape: &'static Shape, room: usize) -> String {
    let start: String = old.chars().take(room).collect();
    let legal = with_legal_characters(&deunicode::deunicode_with_tofu(&start, "_"), shape);
    match legal.trim_matches('_') {
        "" => "unnamed".to_owned(),
        stem => stem.chars().take(room).collect(),
    }
}

fn longest(shape: &Shape) -> usize {
    shape.max.map_or(usize::MAX, |max| max as usize)
}

/// `text` with `_` for each character that `shape` does not allow.
pub fn with_legal_characters(text: &str, shape: &'static Shape) -> String {
    text.chars().map(|c| if allows(shape, c) { c } else { '_' }).collect()
}

/// Asks the generated validator, so that the set of characters stays in the spec alone.
fn allows(shape: &'static Shape, c: char) -> bool {
    let sample = || format!("{}{c}", shape.prefix.unwrap_or_default()).into();
    c.is_ascii_alphanumeric()
        || Document::from_value(&sample()).is_ok_and(|doc| fits(shape, doc.root()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::registry::generated::shapes::{PROPERTY_KEY, TOOL_NAME};

    proptest! {
        #[test]
        fn a_reversible_name_is_legal_and_leads_back(old in "[-_.$ a-c]{0,12}|\\PC{1,8}") {
            for shape in [TOOL_NAME, PROPERTY_KEY] {
                let new = reversible_name(&old, shape).unwrap();
                let value = new.as_str().into();
                prop_assert!(fits(shape, Document::from_value(&value).unwrap().root()));
                prop_assert_eq!(old_name(&new), Some(old.clone()));
            }
        }

        #[test]
        fn no_other_name_is_taken_for_a_reversible_one(own in "[a-z_]{1,9}--[a-zA-Z_-]{6,12}") {
            prop_assert_eq!(old_name(&own), None);
            prop_assert_eq!(old_name(&checksummed(&own, TOOL_NAME)), None);
        }
    }

    #[test]
    fn a_name_too_long_to_reverse_gets_a_checksum() {
        let old = "a.".repeat(60);
        let names = Namespace::new([].into_iter(), TOOL_NAME, NameStyle::Reversible);
        assert_eq!(names.new_name(&old), Some(checksummed(&old, TOOL_NAME)));
    }

    /// Threads that are under way hold these names, so their spelling must still be undone.
    #[test]
    fn names_that_were_sent_earlier_lead_back() {
        assert_eq!(old_name("crm_search--Ay7WUbH5").unwrap(), "crm.search");
        assert_eq!(old_name("Cha_Xun--5p-l6K-i7orjMA").unwrap(), "查询");
    }
}
