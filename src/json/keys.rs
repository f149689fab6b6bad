//! A summary of an object's keys, which tells at once that most others are absent.

use super::Node;

/// One bit for a key: equal keys have the same, and most others do not.
#[inline(always)]
pub fn key_bit(key: &[u8]) -> u64 {
    let ends = key
        .first()
        .zip(key.last())
        .map_or(0, |(&first, &last)| usize::from(first) * 3 + usize::from(last));
    1 << ((key.len() * 7 + ends) % 64)
}

/// The bits in a quarter of the room. Keys that shared a bit still do.
#[inline(always)]
pub fn folded(bits: u64) -> u16 {
    (bits | bits >> 16 | bits >> 32 | bits >> 48) as u16
}

#[derive(Clone, Copy, Default)]
pub struct KeySummary(u64);

impl KeySummary {
    pub fn of(object: Node<'_>) -> Self {
        Self(object.members_by_bytes().fold(0, |bits, (key, _)| bits | key_bit(key)))
    }

    #[inline(always)]
    pub fn add(&mut self, key: &[u8]) {
        self.0 |= key_bit(key);
    }

    #[inline(always)]
    pub fn may_have(self, key: &str) -> bool {
        self.0 & key_bit(key.as_bytes()) != 0
    }
}
