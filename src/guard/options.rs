//! What a guard may do.

use std::time::SystemTime;
use std::{fmt, str::FromStr};

use crate::check;
use crate::text::quote;

/// What a [`Guard`](super::Guard) does about a request that has errors.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Forward it untouched, and report.
    #[default]
    Warn,
    /// Answer 400 in the service's place.
    Refuse,
    /// Forward it repaired. If errors remain, forward it anyway.
    Fix,
    /// Forward it untouched. If the service refuses it, send it once more, repaired.
    Retry,
}

impl Mode {
    /// Every mode.
    pub const ALL: &[Self] = &[Self::Warn, Self::Refuse, Self::Fix, Self::Retry];

    /// Its name, as `--mode` takes it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Warn => "warn",
            Self::Refuse => "refuse",
            Self::Fix => "fix",
            Self::Retry => "retry",
        }
    }

    pub(crate) fn repairs(self) -> bool {
        matches!(self, Self::Fix | Self::Retry)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Mode {
    type Err = ParseModeError;

    fn from_str(name: &str) -> Result<Self, ParseModeError> {
        let mode = Self::ALL.iter().copied().find(|mode| mode.as_str() == name);
        mode.ok_or_else(|| ParseModeError { name: name.to_owned() })
    }
}

/// A name that is no [`Mode`]'s.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParseModeError {
    name: String,
}

impl fmt::Display for ParseModeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = Vec::from_iter(Mode::ALL.iter().map(|mode| quote(mode.as_str())));
        write!(f, "unknown mode {}; write one of {}", quote(&self.name), names.join(", "))
    }
}

impl std::error::Error for ParseModeError {}

/// What a [`Guard`](super::Guard) may do.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Options {
    /// What to do about errors.
    pub mode: Mode,
    /// In [`Mode::Retry`] and [`Mode::Fix`], also make the fixes that change behaviour. Renames
    /// need no such leave, since they are undone in the response.
    pub allow_unsafe: bool,
    /// In those modes, leave out a tool that is not repaired, so that the rest can be used.
    pub withhold: bool,
    /// Severities, aliases and the like. [`Target::apply`](super::Target::apply) adds what each
    /// exchange shows.
    pub check: check::Options,
    /// A compressed body that holds more bytes than this is forwarded unchecked.
    pub max_decoded_bytes: usize,
    /// Tells when a remembered repair has expired. Set it where the standard library has no
    /// clock, as in WebAssembly.
    pub clock: fn() -> SystemTime,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            allow_unsafe: false,
            withhold: false,
            check: check::Options::default(),
            max_decoded_bytes: check::MAX_REQUEST_BYTES,
            clock: SystemTime::now,
        }
    }
}
