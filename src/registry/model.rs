//! How models are spelt, and when they retire.

use super::{Model, Platform, PlatformId, Spelling, VERIFIED, generated, models, spellings};

impl Spelling {
    /// What is left of `name` without the prefix and suffix, if it has them.
    pub fn strip<'a>(&self, name: &'a str) -> Option<&'a str> {
        name.strip_prefix(self.prefix)?.strip_suffix(self.suffix)
    }
}

impl Model {
    /// Its id on a platform, if that is known.
    pub fn id_on(&self, platform: &Platform) -> Option<&'static str> {
        let own = self.platform_ids.iter().find(|own| own.platform == platform);
        own.map(|own| own.id).or((!platform.own_models).then_some(self.id))
    }

    /// The day of its retirement on a platform, past or announced.
    pub fn retirement_on(&self, platform: &Platform) -> Option<&'static str> {
        let own = self.retired_on.iter().find(|own| own.platform == platform);
        match own {
            Some(own) => Some(own.day),
            None if self.still_on.contains(&platform) => None,
            None => self.retired,
        }
    }

    /// Whether it was retired there by [`VERIFIED`]. The clock is never read, so verdicts repeat.
    pub fn is_retired_on(&self, platform: &Platform) -> bool {
        self.retirement_on(platform).is_some_and(|day| day <= VERIFIED)
    }
}

/// The model with this id, alias, platform spelling, inference profile or profile ARN, perhaps
/// inside a gateway's [spellings].
pub fn model(name: &str) -> Option<&'static Model> {
    if let Some(model) = generated::model_table::find(name) {
        return Some(model);
    }
    let (bare, dotted) = unwrapped(name);
    let find = generated::model_table::find;
    find(bare).or_else(|| if dotted { find(&bare.replace('.', "-")) } else { None })
}

/// `name` without its [spellings] and its ARN, and whether a `.` may stand for a `-` in it.
pub(super) fn unwrapped(name: &str) -> (&str, bool) {
    let (mut bare, mut dotted) = (name, false);
    loop {
        if let Some((spelling, rest)) =
            spellings().iter().find_map(|it| Some((it, it.strip(bare)?)))
        {
            (bare, dotted) = (rest, dotted || spelling.dotted);
        } else if let Some((_, profile)) =
            bare.strip_prefix("arn:").and_then(|it| it.rsplit_once('/'))
        {
            bare = profile;
        } else {
            return (bare, dotted);
        }
    }
}

/// The known model to answer for a name that the registry lacks: the newest of the same line that
/// is not later than it. A line is the part of an id ahead of its version, such as `claude-opus`.
pub fn nearest_model(name: &str) -> Option<&'static Model> {
    models().iter().copied().find(|model| {
        let (line, version) = model.id.split_at(model.id.find(char::is_numeric).unwrap_or(0));
        let is_numbered = !version.contains(char::is_alphabetic);
        let named = name.split_once(line).map(|(_, rest)| version_numbers(rest));
        is_numbered && named.is_some_and(|named| named >= version_numbers(version))
    })
}

/// The id, in the Claude API's form, of a model of a known line in any spelling, and the nearest
/// known model. `None` if `name` holds anything more, which may name an account or a deployment.
pub(crate) fn plain_id(name: &str) -> Option<(String, &'static Model)> {
    let is_numbering = |c: char| c.is_ascii_digit() || c == '-';
    let (bare, dotted) = unwrapped(name);
    let nearest = nearest_model(bare)?;
    let line = nearest.id.trim_end_matches(is_numbering);
    let (maker, version) = bare.split_once(line)?;
    let has_maker = |own: &PlatformId| own.id.split(line).next() == Some(maker);
    if !maker.is_empty() && !nearest.platform_ids.iter().any(has_maker) {
        return None;
    }
    // One cloud ends an id with a revision, such as `-v1:0`. Another puts `@` ahead of the date.
    let (version, revision) = version.split_once("-v").unwrap_or((version, ""));
    let version = version.replace(|c| c == '@' || dotted && c == '.', "-");
    let is_revision = revision.chars().all(|c| c.is_ascii_digit() || c == ':');
    (is_revision && version.chars().all(is_numbering))
        .then(|| (format!("{line}{version}"), nearest))
}

/// The numbers that a text starts with. A date is too large to be one.
fn version_numbers(text: &str) -> Vec<u8> {
    text.split(|c: char| !c.is_alphanumeric()).map_while(|part| part.parse().ok()).collect()
}

read_by_name!(&'static Model, "Model", super::models(), model);
