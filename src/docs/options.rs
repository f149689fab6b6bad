//! The options of a marker or a flag: the language, the headings' level, and what to leave out.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::config::names;
use crate::registry::{
    self, Beta, BetaStatus, Deployment, Execution, Family, Model, Observations, Platform, Status,
    Support, SupportTable, ToolVersion,
};

use super::labels::{self, Labels};
use super::markdown::{table, text};
use super::order::{families, latest_first};
use super::subject::Subject;
use super::words;

const KEYS: [&str; 8] =
    ["lang", "level", "execution", "family", "status", "model", "platform", "topic"];

/// What a user's configuration adds to the registry, for every table.
#[derive(Default)]
pub struct Site {
    pub observations: Rc<Observations>,
    /// The labels of each language file.
    pub languages: BTreeMap<String, BTreeMap<String, String>>,
}

/// A model of the registry, or one that the user's observations add.
#[derive(Clone)]
pub struct ShownModel {
    pub id: String,
    /// Its own record, or that of the model that it is like.
    pub record: &'static Model,
}

impl ShownModel {
    pub fn known(record: &'static Model) -> Self {
        Self { id: record.id.to_owned(), record }
    }

    pub fn is_added(&self) -> bool {
        self.id != self.record.id
    }

    pub fn title(&self) -> &str {
        if self.is_added() { &self.id } else { self.record.title }
    }

    /// Their short titles, as a cell.
    pub fn titles(models: impl IntoIterator<Item = Self>) -> String {
        let title = |model: Self| {
            if model.is_added() { model.id } else { words::short_title(model.record).to_owned() }
        };
        text(&models.into_iter().map(title).collect::<Vec<_>>().join(", "))
    }
}

#[derive(Default)]
pub struct Options {
    pub labels: Labels,
    pub level: Option<usize>,
    executions: Vec<Execution>,
    families: Vec<&'static Family>,
    statuses: Vec<Status>,
    header_statuses: Vec<BetaStatus>,
    pub topics: Vec<&'static str>,
    pub model: Option<ShownModel>,
    pub platform: Option<&'static Platform>,
    observations: Rc<Observations>,
}

impl Options {
    pub fn parse(options: &[(&str, &str)], site: &Site) -> Result<Self, String> {
        let mut parsed = Self { observations: Rc::clone(&site.observations), ..Self::default() };
        parsed.set("lang", labels::BASE_LANGUAGE, site)?;
        for (index, &(key, value)) in options.iter().enumerate() {
            if options[..index].iter().any(|(earlier, _)| *earlier == key) {
                return Err(format!("`{key}` is given twice; keep one"));
            }
            parsed.set(key, value, site)?;
        }
        if let (Some(ShownModel { id, .. }), Some(platform)) = (&parsed.model, parsed.platform)
            && parsed.deployment().served() == Support::No
        {
            return Err(format!("{platform} does not serve {id}; name another model or platform"));
        }
        Ok(parsed)
    }

    fn set(&mut self, key: &str, value: &str, site: &Site) -> Result<(), String> {
        match key {
            "lang" => {
                let labels = Labels::of(value, site.languages.get(value));
                self.labels = labels.ok_or_else(|| unknown_language(value, site))?;
            }
            "level" => {
                let level = value.parse().ok().filter(|level| (1..=5).contains(level));
                let fault = || format!("`{value}` is no level of headings; write 1 to 5");
                self.level = Some(level.ok_or_else(fault)?);
            }
            "execution" => {
                self.executions = some_of(key, value, Execution::ALL, Execution::as_str)?
            }
            "family" => self.families = some_of(key, value, registry::families(), |it| it.id)?,
            "status" => {
                let of_versions = Status::ALL.iter().map(|it| it.as_str());
                let all = of_versions.chain(BetaStatus::ALL.iter().map(|it| it.as_str()));
                for word in some_of(key, value, &all.collect::<Vec<_>>(), |word| word)? {
                    self.statuses.extend(word.parse::<Status>());
                    self.header_statuses.extend(word.parse::<BetaStatus>());
                }
            }
            "topic" => self.topics = some_of(key, value, &labels::topics(), |topic| topic)?,
            "model" => self.model = Some(self.choose_model(value)?),
            "platform" => {
                self.platform = Some(one_of(key, value, registry::platforms(), |it| it.id)?);
            }
            _ => return Err(format!("unknown option `{key}`; write one of: {}", KEYS.join(", "))),
        }
        Ok(())
    }

    /// A new model of a known line is assumed to be like the nearest.
    fn choose_model(&mut self, name: &str) -> Result<ShownModel, String> {
        if registry::model(name).is_none()
            && let Some((id, nearest)) = registry::plain_id(name)
        {
            Rc::make_mut(&mut self.observations).assume_model(&id, nearest);
        }
        let known = self.observations.find_model(name);
        let here = self.observations.at(Some(name), known, self.platform());
        let (id, record) =
            here.model_id().zip(here.model).ok_or_else(|| names::unknown_model(name))?;
        Ok(ShownModel { id: id.to_owned(), record })
    }

    pub fn is_assumed(&self, model: &ShownModel) -> bool {
        self.at(Some(model), self.platform()).assumed_from().is_some()
    }

    /// The platform whose headers and support are meant.
    pub fn platform(&self) -> &'static Platform {
        self.platform.unwrap_or(registry::default_platform())
    }

    /// Every question of support is asked here, so that the user's observations apply.
    pub fn at(&self, model: Option<&ShownModel>, platform: &'static Platform) -> Deployment<'_> {
        self.observations.at(model.map(|it| it.id.as_str()), model.map(|it| it.record), platform)
    }

    /// The model that is named, if any, on [`platform`](Self::platform).
    pub fn deployment(&self) -> Deployment<'_> {
        self.at(self.model.as_ref(), self.platform())
    }

    pub fn models(&self) -> Vec<ShownModel> {
        if let Some(model) = &self.model {
            return vec![model.clone()];
        }
        let added = self.observations.added_models();
        let added = added.map(|(id, record)| ShownModel { id: id.to_owned(), record });
        let known = registry::models().iter().copied().map(ShownModel::known);
        let mut models: Vec<_> = added.chain(known).collect();
        if let Some(platform) = self.platform {
            models.retain(|model| self.at(Some(model), platform).served() != Support::No);
        }
        models
    }

    pub fn platforms(&self) -> Vec<&'static Platform> {
        let mut platforms = self.platform.map_or(registry::platforms().to_vec(), |it| vec![it]);
        if let Some(model) = &self.model {
            platforms.retain(|platform| self.at(Some(model), platform).served() != Support::No);
        }
        platforms
    }

    pub fn betas(&self) -> Vec<&'static Beta> {
        let all = registry::betas().iter().copied();
        all.filter(|beta| allows(&self.header_statuses, &beta.status)).collect()
    }

    /// The answer for the model and platform, as `list` gives it. `None` if neither is named.
    pub fn support(&self, table: &SupportTable) -> Option<Support> {
        self.is_placed().then(|| self.deployment().support(table))
    }

    /// The same, of a version and as a cell.
    pub fn support_cell(&self, version: &'static ToolVersion) -> Option<String> {
        Some(self.answer_cell(Subject::Version(version), self.support(&version.support)?))
    }

    /// `support` as a cell. Where it is unknown for a new model, the assumed answer, marked.
    pub fn answer_cell(&self, subject: Subject, support: Support) -> String {
        let (here, say) = (self.deployment(), |support| self.say(&format!("support.{support}")));
        if support != Support::Unknown || here.assumed_from().is_none() {
            return say(support);
        }
        match subject.support(|table| here.answer(table).likely()) {
            Support::Unknown => say(support),
            likely => self.say_of("assumed", &say(likely)),
        }
    }

    pub fn is_placed(&self) -> bool {
        self.model.is_some() || self.platform.is_some()
    }

    /// Whether some kinds of tool are asked for, which leaves out whatever is no tool.
    pub fn picks_tools(&self) -> bool {
        !(self.executions.is_empty() && self.families.is_empty() && self.statuses.is_empty())
    }

    /// The family's versions that are of the kinds asked for, whatever takes them.
    pub fn picked(&self, family: &Family) -> Vec<&'static ToolVersion> {
        let is_picked = |version: &&ToolVersion| {
            allows(&self.executions, &version.family.execution)
                && allows(&self.families, &version.family)
                && allows(&self.statuses, &version.status)
        };
        family.versions.iter().copied().filter(is_picked).collect()
    }

    /// The picked versions that the model and platform are not known to refuse.
    pub fn usable(&self, family: &Family) -> Vec<&'static ToolVersion> {
        let mut versions = self.picked(family);
        versions.retain(|version| self.support(&version.support) != Some(Support::No));
        versions
    }

    /// The usable versions of every family.
    pub fn versions(&self) -> Vec<&'static ToolVersion> {
        families().into_iter().flat_map(|family| self.usable(family)).collect()
    }

    /// The usable versions, latest first. Outdated ones come only when their status is asked for.
    pub fn offered(&self, family: &Family) -> Vec<&'static ToolVersion> {
        let mut versions = latest_first(self.usable(family));
        versions.retain(|version| !version.is_outdated() || !self.statuses.is_empty());
        versions
    }

    /// A label as Markdown.
    pub fn say(&self, key: &str) -> String {
        text(self.labels.get(key).unwrap_or(key))
    }

    /// A label as Markdown, with `markdown` in place of its `%s`.
    pub fn say_of(&self, key: &str, markdown: &str) -> String {
        self.say(key).replace("%s", markdown)
    }

    /// A table whose header has these labels.
    pub fn table<'a>(
        &self,
        header: impl IntoIterator<Item = &'a str>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> String {
        table(header.into_iter().map(|key| self.say(key)), rows)
    }
}

fn allows<T: PartialEq>(wanted: &[T], value: &T) -> bool {
    wanted.is_empty() || wanted.contains(value)
}

fn unknown_language(language: &str, site: &Site) -> String {
    let compiled = registry::locales().iter().map(|locale| locale.language);
    let known: BTreeSet<_> = compiled.chain(site.languages.keys().map(String::as_str)).collect();
    format!(
        "unknown language `{language}`; name its file under `[docs.languages]` in toolspec.toml, \
         or write one of: {}",
        Vec::from_iter(known).join(", ")
    )
}

fn one_of<T: Copy>(
    what: &str,
    word: &str,
    all: &[T],
    word_of: impl Fn(T) -> &'static str,
) -> Result<T, String> {
    all.iter().copied().find(|item| word_of(*item) == word).ok_or_else(|| {
        let words: Vec<_> = all.iter().copied().map(&word_of).collect();
        format!("unknown {what} `{word}`; write one of: {}", words.join(", "))
    })
}

/// Reads a list with commas.
fn some_of<T: Copy>(
    what: &str,
    words: &str,
    all: &[T],
    word_of: impl Fn(T) -> &'static str,
) -> Result<Vec<T>, String> {
    words.split(',').map(|word| one_of(what, word, all, &word_of)).collect()
}
