//! The format of a file of observations. The generator compiles this file too, for `spec/observed/`.

use std::collections::BTreeMap;

use serde::Deserialize;

pub const FORMAT: u32 = 1;

/// What the service was seen to accept and to refuse.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ObservationsFile {
    /// The version of this format.
    pub format: u32,
    /// Models that the registry lacks, by id. Not under `spec/observed/`.
    #[serde(default)]
    pub models: BTreeMap<String, AddedModel>,
    /// Beta headers that the registry lacks. Not under `spec/observed/`.
    #[serde(default)]
    pub headers: Vec<String>,
    #[serde(default)]
    pub observations: Vec<Observation>,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AddedModel {
    /// The known model whose answers hold for it, apart from what is observed.
    pub like: String,
    /// Those answers are only assumed, and so never make an error.
    #[serde(default)]
    pub assumed: bool,
}

/// One answer of the service. Give one of `version`, `feature` and `header`.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Observation {
    /// A tool's `type`.
    pub version: Option<String>,
    /// A feature's id.
    pub feature: Option<String>,
    /// A value of `anthropic-beta`.
    pub header: Option<String>,
    /// Without a model, it speaks of the platform as a whole.
    pub model: Option<String>,
    pub platform: String,
    pub is: Verdict,
    /// A day or a month. Of two observations of one cell, the later wins.
    pub date: Option<String>,
    /// A URL or a title.
    pub source: Option<String>,
}

/// On equal dates the greater wins, since a valid request must never be refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Refused,
    Accepted,
}

/// What an observation is about.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Observed<'a> {
    Version(&'a str),
    Feature(&'a str),
    Header(&'a str),
}

impl Default for ObservationsFile {
    fn default() -> Self {
        Self { format: FORMAT, models: BTreeMap::new(), headers: vec![], observations: vec![] }
    }
}

impl Observation {
    pub fn subject(&self) -> Result<Observed<'_>, &'static str> {
        match (&self.version, &self.feature, &self.header) {
            (Some(name), None, None) => Ok(Observed::Version(name)),
            (None, Some(name), None) => Ok(Observed::Feature(name)),
            (None, None, Some(name)) => Ok(Observed::Header(name)),
            _ => Err("give exactly one of `version`, `feature` and `header`"),
        }
    }
}

/// Whether `text` is a day of the calendar, as `YYYY-MM-DD`.
pub fn is_day(text: &str) -> bool {
    let parts: Vec<u32> = text.split('-').filter_map(|part| part.parse().ok()).collect();
    let [year, month, day] = parts[..] else { return false };
    let days = match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    };
    (1..=days).contains(&day) && text == format!("{year:04}-{month:02}-{day:02}")
}

/// Evidence is dated by a day or a month.
pub fn check_date(text: &str) -> Result<(), String> {
    if is_day(text) || is_day(&format!("{text}-01")) {
        return Ok(());
    }
    Err(format!("`{text}` is no date, as YYYY-MM-DD or YYYY-MM"))
}
