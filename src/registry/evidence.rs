//! Puts a source into words.

use std::fmt;

use super::Evidence;

impl Evidence {
    /// Its address, or else its title.
    pub fn reference(&self) -> &'static str {
        self.url.or(self.title).unwrap_or_default()
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.date {
            Some(date) => write!(f, "{}, {date}: {}", self.kind, self.reference()),
            None => write!(f, "{}: {}", self.kind, self.reference()),
        }
    }
}
