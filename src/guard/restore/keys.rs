//! Renames the top-level keys of a call's input as its text goes by.

use std::sync::Arc;

use super::old_names::OldNames;
use super::raw;

/// The most bytes that one byte of a key can take: `\u005f`.
const LONGEST_ESCAPE: usize = 6;

/// Follows one input. The text may stop anywhere and need not be valid.
pub struct Keys {
    old_names: Arc<OldNames>,
    /// A key that is spelt longer than this is not one of them.
    longest: usize,
    depth: usize,
    in_string: bool,
    after_backslash: bool,
    /// The next string is a top-level key.
    expects_key: bool,
    /// The key that is being read, from its opening quotation mark.
    key: String,
    /// The same, as the response spells it.
    held: String,
}

impl Keys {
    pub fn new(old_names: &Arc<OldNames>) -> Self {
        Self {
            old_names: Arc::clone(old_names),
            longest: LONGEST_ESCAPE * old_names.longest_new() + 1,
            depth: 0,
            in_string: false,
            after_backslash: false,
            expects_key: false,
            key: String::new(),
            held: String::new(),
        }
    }

    /// Restores a whole input.
    pub fn whole(mut self, json: &str) -> String {
        let mut out = String::with_capacity(json.len());
        for (at, c) in json.char_indices() {
            self.step(c, &json[at..at + c.len_utf8()], raw::string, &mut out);
        }
        out + &self.release()
    }

    /// Restores the next piece of an input. Both it and the result are the inside of a JSON string.
    pub fn piece(&mut self, inside: &str) -> String {
        let spell = |name: &str| {
            let twice = raw::string(&raw::string(name));
            raw::inside(&twice).unwrap_or_default().to_owned()
        };
        let mut out = String::with_capacity(inside.len());
        for (c, name_style) in raw::characters(inside) {
            self.step(c, name_style, spell, &mut out);
        }
        out
    }

    /// Gives up the key that is being read, as it came.
    pub fn release(&mut self) -> String {
        self.key.clear();
        std::mem::take(&mut self.held)
    }

    fn step(
        &mut self,
        c: char,
        name_style: &str,
        spell: impl Fn(&str) -> String,
        out: &mut String,
    ) {
        let starts_key = c == '"' && !self.in_string && self.expects_key;
        self.follow(c);
        if !starts_key && self.key.is_empty() {
            return out.push_str(name_style);
        }
        self.key.push(c);
        self.held.push_str(name_style);
        if !self.in_string {
            let name = serde_json::from_str::<String>(&self.key).ok();
            if let Some(old) = name.and_then(|name| self.old_names.get(&name)) {
                self.held = spell(&old);
            }
        }
        if !self.in_string || self.key.len() > self.longest {
            out.push_str(&self.release());
        }
    }

    fn follow(&mut self, c: char) {
        match c {
            _ if self.after_backslash => self.after_backslash = false,
            '"' => (self.in_string, self.expects_key) = (!self.in_string, false),
            _ if self.in_string => self.after_backslash = c == '\\',
            '{' | '[' => {
                self.depth += 1;
                self.expects_key = self.depth == 1;
            }
            '}' | ']' => self.depth = self.depth.saturating_sub(1),
            ',' => self.expects_key = self.depth == 1,
            _ => {}
        }
    }
}
