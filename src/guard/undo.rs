//! Leads from a repaired body back to the original, without holding both whole.

use std::ops::Range;

/// What the original had between the first and the last byte that the repair changed.
#[derive(Debug)]
pub struct Undo {
    replaced: Vec<u8>,
    /// Where the repair stands in its place.
    at: Range<usize>,
    repaired_len: usize,
}

impl Undo {
    pub fn between(original: &str, repaired: &str) -> Self {
        let (old, new) = (original.as_bytes(), repaired.as_bytes());
        let is_same = |(one, other): &(&u8, &u8)| one == other;
        let start = old.iter().zip(new).take_while(is_same).count();
        let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
        let end = ends.take_while(is_same).count();
        Self {
            replaced: old[start..old.len() - end].to_vec(),
            at: start..new.len() - end,
            repaired_len: new.len(),
        }
    }

    /// `None` if `repaired` is some other text.
    pub fn original(&self, repaired: &str) -> Option<String> {
        let new = repaired.as_bytes();
        if new.len() != self.repaired_len {
            return None;
        }
        String::from_utf8([&new[..self.at.start], &self.replaced, &new[self.at.end..]].concat())
            .ok()
    }
}

#[cfg(test)]
mod tests {
    use super::Undo;

    #[test]
    fn any_change_is_undone_even_inside_a_character() {
        let texts = ["", "aa", "aaa", "aéa", "aèa", "a查询b", "b"];
        for (original, repaired) in texts.iter().flat_map(|one| texts.map(|other| (*one, other))) {
            assert_eq!(Undo::between(original, repaired).original(repaired).unwrap(), original);
        }
        assert_eq!(Undo::between("a", "b").original("bb"), None);
    }
}
