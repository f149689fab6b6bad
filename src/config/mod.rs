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
#[cfg(any(feature = "cli", feature = "bindings"))]
pub(crate) mod flags;
pub(crate) mod names;
pub(crate) mod observations;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{error::Error, fmt, fs, io};

use serde::Deserialize;

use crate::check::Options;
use crate::registry::Observations;
use file::{BadKey, ConfigFile};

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

    /// Reads a UTF-8 file, and the files of observations that it names.
    pub fn load(path: &Path) -> Result<Self, ConfigError> {
        ConfigReader::default().load(path)
    }
}

/// The files of observations that the text names are relative to the working directory.
impl FromStr for Config {
    type Err = ConfigError;

    fn from_str(text: &str) -> Result<Self, ConfigError> {
        ConfigReader::default().parse(text, Path::new(""))
    }
}

/// How a configuration and its observations are read.
pub(crate) struct ConfigReader<'a> {
    pub read_file: fn(&Path) -> io::Result<String>,
    /// The text of the observations, in place of the files that the configuration names.
    pub observations: Option<&'a str>,
}

impl Default for ConfigReader<'_> {
    fn default() -> Self {
        Self { read_file: |path| fs::read_to_string(path), observations: None }
    }
}

impl ConfigReader<'_> {
    pub fn load(&self, path: &Path) -> Result<Config, ConfigError> {
        let text =
            (self.read_file)(path).map_err(|error| ConfigError::new(None, error.to_string()));
        let config = text.and_then(|text| self.parse(&text, path.parent().unwrap_or(path)));
        config.map_err(|error| error.in_file(path))
    }

    pub fn parse(&self, text: &str, folder: &Path) -> Result<Config, ConfigError> {
        let at_line = |fault: BadKey| {
            let line = 1 + text.bytes().take(fault.offset).filter(|byte| *byte == b'\n').count();
            ConfigError::new(Some(line), fault.message)
        };
        let file = ConfigFile::parse(text).map_err(at_line)?;
        let mut seen = Observations::default();
        if let Some(yaml) = self.observations {
            let name = Path::new("observations");
            observations::read(yaml, &mut seen).map_err(|error| error.in_file(name))?;
        } else {
            for name in &file.observations {
                let path = folder.join(name.get_ref());
                let yaml = (self.read_file)(&path).map_err(|error| {
                    at_line(BadKey::at(name, format!("cannot read {}: {error}", path.display())))
                })?;
                observations::read(&yaml, &mut seen).map_err(|error| error.in_file(&path))?;
            }
        }
        let docs = file.docs.clone();
        let options = file.into_options(seen).map_err(at_line)?;
        Ok(Config { options, docs, folder: folder.to_owned() })
    }
}

impl ConfigError {
    fn new(line: Option<usize>, message: impl Into<String>) -> Self {
        Self { path: None, line, message: message.into() }
    }

    /// The innermost file is the one at fault.
    fn in_file(mut self, path: &Path) -> Self {
        self.path.get_or_insert_with(|| path.to_owned());
        self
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
