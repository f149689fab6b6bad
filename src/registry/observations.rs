//! What a user has seen the service accept and refuse.

use std::collections::BTreeMap;

use super::generated::{model_table, platform_table};
use super::model::{plain_id, unwrapped};
use super::{Claim, Model, Platform, Support, SupportTable};

/// Answers of the service that win over the compiled claims. Ask them through a
/// [`Deployment`](super::Deployment).
///
/// With the feature `config`, they parse from the YAML that `toolspec observe` writes.
///
/// ```
/// use toolspec::registry::{Observations, Support, platforms, versions};
///
/// let search = &versions::WEB_SEARCH_20250305.support;
/// let mut seen = Observations::default();
/// seen.add(search, Some("claude-opus-4-8"), platforms::BEDROCK, true, Some("2026-12-29"));
///
/// let here = seen.deployment("claude-opus-4-8", platforms::BEDROCK)?;
/// assert_eq!(here.support(search), Support::Yes);
/// # Ok::<(), toolspec::registry::UnknownName>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Observations {
    /// By every name that stands for one.
    models: BTreeMap<String, StandIn>,
    headers: Vec<String>,
    /// By the address of the table that they correct, which is `static`.
    by_table: BTreeMap<usize, Vec<Seen>>,
}

#[derive(Debug, Clone)]
pub(super) struct StandIn {
    pub id: String,
    pub like: &'static Model,
    /// Nobody has said that the two are alike, so the answers of `like` are only assumed.
    pub is_assumed: bool,
}

#[derive(Debug, Clone)]
struct Seen {
    /// The id of a known or an added model. `None` for the platform as a whole.
    model: Option<String>,
    platform: &'static Platform,
    is_accepted: bool,
    date: Option<String>,
}

static NONE: Observations =
    Observations { models: BTreeMap::new(), headers: Vec::new(), by_table: BTreeMap::new() };

/// What an observation stands as, among claims. Only whether `models` is empty is read.
const fn observed(support: Support, models: &'static [&'static Model]) -> Claim {
    Claim {
        support,
        models,
        platforms: platform_table::ALL,
        even_when_off: false,
        no_refusal_known: false,
        note: Some("Your observations say so."),
        sources: &[],
        evidence: &[],
    }
}

static PAIR_ACCEPTS: Claim = observed(Support::Yes, model_table::ALL);
static PAIR_REFUSES: Claim = observed(Support::No, model_table::ALL);
static PLATFORM_ACCEPTS: Claim = observed(Support::Yes, &[]);
static PLATFORM_REFUSES: Claim = observed(Support::No, &[]);

fn address(table: &SupportTable) -> usize {
    std::ptr::from_ref(table).addr()
}

impl Observations {
    /// No observations, so that the compiled claims decide.
    pub fn none() -> &'static Self {
        &NONE
    }

    /// Notes what the service did with the version, feature or header that has this table.
    ///
    /// Without a model it speaks of the platform as a whole. Of two about the same cell the later
    /// wins, and on equal dates an acceptance. Add a model before what was seen of it.
    pub fn add(
        &mut self,
        table: &'static SupportTable,
        model: Option<&str>,
        platform: &'static Platform,
        is_accepted: bool,
        date: Option<&str>,
    ) {
        let model = model.map(|name| self.id_of(name).to_owned());
        let seen = Seen { model, platform, is_accepted, date: date.map(str::to_owned) };
        if is_accepted && seen.model.is_some() {
            self.insert(&platform.serves, seen.clone());
        }
        self.insert(table, seen);
    }

    /// Adds a model that is taken to be like a known one, apart from what is seen of it.
    /// Nothing changes once the registry has the model itself.
    pub fn add_model(&mut self, id: &str, like: &'static Model) {
        if super::model(id).is_none() {
            self.models
                .insert(id.to_owned(), StandIn { id: id.to_owned(), like, is_assumed: false });
        }
    }

    /// Adds a model whose answers, apart from what is seen of it, are only
    /// [assumed](super::Answer::assumed) from a known one. It replaces no model that was added.
    pub fn assume_model(&mut self, id: &str, like: &'static Model) {
        if super::model(id).is_none() {
            let assumed = StandIn { id: id.to_owned(), like, is_assumed: true };
            self.models.entry(id.to_owned()).or_insert(assumed);
        }
    }

    /// Whether this name stands for an added or an assumed model.
    pub fn adds_model(&self, name: &str) -> bool {
        self.added_model(name).is_some()
    }

    /// The same models and headers, with nothing seen of them.
    #[cfg(feature = "cli")]
    pub(crate) fn names_only(&self) -> Self {
        Self { models: self.models.clone(), headers: self.headers.clone(), ..Self::default() }
    }

    /// Lets a gateway's own name stand for `id`, if that is an added model.
    #[cfg(feature = "config")]
    pub(crate) fn add_alias(&mut self, alias: &str, id: &str) {
        if let Some(added) = self.added_model(id).cloned() {
            self.models.insert(alias.to_owned(), added);
        }
    }

    /// Adds a beta header that the registry lacks.
    pub fn add_header(&mut self, name: &str) {
        self.headers.push(name.to_owned());
    }

    /// Whether this header was added.
    pub fn adds_header(&self, name: &str) -> bool {
        self.headers.iter().any(|added| added == name)
    }

    /// The known model with this name, or the one that an added model is like. An assumed model
    /// has none, so that no finding rests on an assumption.
    pub fn find_model(&self, name: &str) -> Option<&'static Model> {
        let stated = || self.added_model(name).filter(|added| !added.is_assumed);
        super::model(name).or_else(|| Some(stated()?.like))
    }

    /// The id of each added model, and the model that it is like.
    #[cfg(feature = "cli")]
    pub(crate) fn added_models(&self) -> impl Iterator<Item = (&str, &'static Model)> {
        let own = self.models.iter().filter(|(name, added)| **name == added.id);
        own.map(|(id, added)| (id.as_str(), added.like))
    }

    pub(super) fn added_model(&self, name: &str) -> Option<&StandIn> {
        if self.models.is_empty() {
            return None;
        }
        let spelt = self.models.get(name).or_else(|| self.models.get(unwrapped(name).0));
        if spelt.is_some() || super::model(name).is_some() {
            return spelt;
        }
        self.models.get(&plain_id(name)?.0)
    }

    pub(super) fn is_silent_on(&self, table: &SupportTable) -> bool {
        !self.by_table.contains_key(&address(table))
    }

    /// What was seen of one model there, or without a model, of the platform as a whole.
    pub(super) fn claim(
        &self,
        table: &SupportTable,
        model: Option<&str>,
        platform: &Platform,
    ) -> Option<&'static Claim> {
        let seen = self.seen_on(table, platform).find(|seen| seen.model.as_deref() == model)?;
        Some(match (model, seen.is_accepted) {
            (Some(_), true) => &PAIR_ACCEPTS,
            (Some(_), false) => &PAIR_REFUSES,
            (None, true) => &PLATFORM_ACCEPTS,
            (None, false) => &PLATFORM_REFUSES,
        })
    }

    /// A platform has what it accepted for any model.
    pub(super) fn any_acceptance(
        &self,
        table: &SupportTable,
        platform: &Platform,
    ) -> Option<&'static Claim> {
        self.seen_on(table, platform).any(|seen| seen.is_accepted).then_some(&PLATFORM_ACCEPTS)
    }

    fn seen_on(&self, table: &SupportTable, platform: &Platform) -> impl Iterator<Item = &Seen> {
        let all = self.by_table.get(&address(table)).into_iter().flatten();
        all.filter(move |seen| seen.platform == platform)
    }

    fn id_of<'a>(&'a self, name: &'a str) -> &'a str {
        match self.added_model(name) {
            Some(added) => &added.id,
            None => super::model(name).map_or(name, |model| model.id),
        }
    }

    fn insert(&mut self, table: &SupportTable, new: Seen) {
        let all = self.by_table.entry(address(table)).or_default();
        match all.iter_mut().find(|old| old.model == new.model && old.platform == new.platform) {
            Some(old) if (&new.date, new.is_accepted) > (&old.date, old.is_accepted) => *old = new,
            Some(_) => {}
            None => all.push(new),
        }
    }
}
