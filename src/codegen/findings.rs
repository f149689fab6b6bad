//! What the generator tells the author of a bad spec.

use std::fmt;

/// A file of the spec and a key path or line in it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct At {
    file: String,
    path: String,
}

impl At {
    pub fn file(file: &str) -> Self {
        Self { file: file.to_owned(), path: String::new() }
    }

    /// The file's name less its extension, if it is in `folder`.
    pub fn stem_in(&self, folder: &str) -> Option<&str> {
        self.file.strip_prefix(folder)?.split('.').next()
    }

    pub fn same_file(&self, other: &Self) -> bool {
        self.file == other.file
    }

    pub fn key(&self, key: impl fmt::Display) -> Self {
        let dot = if self.path.is_empty() { "" } else { "." };
        Self { file: self.file.clone(), path: format!("{}{dot}{key}", self.path) }
    }
}

impl fmt::Display for At {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colon = if self.path.is_empty() { "" } else { ": " };
        write!(f, "spec/{}{colon}{}", self.file, self.path)
    }
}

/// One fault of the spec.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    at: At,
    message: String,
}

impl Finding {
    pub fn new(at: &At, message: impl fmt::Display) -> Self {
        // Cargo reads one line per message.
        Self { at: at.clone(), message: message.to_string().replace(['\n', '\r'], " ") }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.at, self.message)
    }
}

#[derive(Default)]
pub struct Findings {
    faults: Vec<Finding>,
    warnings: Vec<Finding>,
}

impl Findings {
    pub fn add(&mut self, at: &At, message: impl fmt::Display) {
        self.faults.push(Finding::new(at, message));
    }

    /// Reports what is probably a slip. The spec still builds, since a stored one must.
    pub fn warn(&mut self, at: &At, message: impl fmt::Display) {
        self.warnings.push(Finding::new(at, message));
    }

    /// Reports a name that refers to nothing, with the one that was probably meant.
    pub fn dangling(&mut self, at: &At, what: &str, name: &str, known: &[&str]) {
        let hint = closest(name, known).map(|meant| format!("; did you mean `{meant}`?"));
        self.add(at, format!("unknown {what} `{name}`{}", hint.unwrap_or_default()));
    }

    /// The warnings, or the faults if there are any.
    pub fn finish(mut self) -> Result<Vec<Finding>, Vec<Finding>> {
        for findings in [&mut self.faults, &mut self.warnings] {
            findings.sort();
            findings.dedup();
        }
        if self.faults.is_empty() { Ok(self.warnings) } else { Err(self.faults) }
    }
}

pub fn closest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let name = name.to_lowercase();
    let distance = |known: &str| strsim::damerau_levenshtein(&name, &known.to_lowercase());
    let (distance, closest) = known.iter().map(|&known| (distance(known), known)).min()?;
    (distance <= name.chars().count().div_ceil(3)).then_some(closest)
}
