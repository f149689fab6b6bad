//! `toolspec.toml`: where requests are sent, and how to judge them.
//!
//! ```
//! use toolspec::{check::Checker, config::Config};
//!
//! let config: Config = "[rules]\nname-fixed = 'warning'".parse()?;
//! let tools = r#"[{"type": "bash_20250124", "name": "shell"}]"#;
//! assert!(!Checker::new(config.options).check(tools)?.has_errors());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod file;
pub(crate) mod names;
pub(crate) mod observations;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{error::Error, fmt, fs};

use serde::Deserialize;

use crate::check::Options;

const FILE_NAME: &str = "toolspec.toml";

/// What a `toolspec.toml` says. Read one with [`load`](Self::load), or its text with `parse`.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Config {
    /// For a [`Checker`](crate::check::Checker).
    pub options: Options,
    /// What `toolspec docs` writes.
    pub docs: Docs,
    /// The file's folder, to which the paths in `docs` are relative.
    pub folder: PathBuf,
}

/// The `[docs]` table.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Docs {
    /// Markdown files with markers.
    pub files: Vec<PathBuf>,
    /// The HTML page.
    pub page: Option<PathBuf>,
    /// The registry as JSON.
    pub export: Option<PathBuf>,
    /// The JSON Schema of `tools`.
    pub schema: Option<PathBuf>,
    /// Files of labels, by the language that a marker names.
    pub languages: BTreeMap<String, PathBuf>,
}

/// Why a configuration could not be read.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConfigError {
    /// The file, if the text came from one.
    pub path: Option<PathBuf>,
    /// The line at fault, from 1.
    pub line: Option<usize>,
    /// The cause, for people.
    pub message: String,
}

impl Config {
    /// The `toolspec.toml` in `folder`, or else the nearest one above it.
    pub fn find(folder: &Path) -> Option<PathBuf> {
        folder.ancestors().map(|folder| folder.join(FILE_NAME)).find(|path| path.is_file())
    }

    /// Reads a UTF-8 file.
    pub fn load(path: &Path) -> Result<Self, ConfigError> {
        let text = fs::read_to_string(path).map_err(|error| ConfigError {
            path: Some(path.to_owned()),
            line: None,
            message: error.to_string(),
        })?;
        Self::of_file(path, &text)
    }

    pub(crate) fn of_file(path: &Path, text: &str) -> Result<Self, ConfigError> {
        match text.parse() {
            Ok(config) => Ok(Self { folder: path.parent().unwrap_or(path).to_owned(), ..config }),
            Err(error) => Err(ConfigError { path: Some(path.to_owned()), ..error }),
        }
    }
}

impl FromStr for Config {
    type Err = ConfigError;

    fn from_str(text: &str) -> Result<Self, ConfigError> {
        file::parse(text).map_err(|fault| ConfigError {
            path: None,
            line: Some(1 + text.bytes().take(fault.offset).filter(|byte| *byte == b'\n').count()),
            message: fault.message,
        })
    }
}

impl ConfigError {
    fn new(line: Option<usize>, message: impl Into<String>) -> Self {
        Self { path: None, line, message: message.into() }
    }
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.path, self.line) {
            (Some(path), Some(line)) => write!(f, "{}:{line}: ", path.display())?,
            (Some(path), None) => write!(f, "{}: ", path.display())?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

impl Error for ConfigError {}
