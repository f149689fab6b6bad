//! Whether a model takes a setting.

use super::{
    Answer, Deployment, Feature, Model, Platform, Setting, Support, SupportTable, UnknownName,
};

impl Setting {
    /// Whether a model takes it on a platform.
    pub fn on(&self, model: &Model, platform: &Platform) -> Support {
        self.worst(|feature| feature.support.on(model, platform))
    }

    /// Whether a model takes it, leaving aside the platform.
    pub fn on_model(&self, model: &Model) -> Support {
        self.worst(|feature| feature.support.on_model(model))
    }

    fn worst(&self, support: impl Fn(&Feature) -> Support) -> Support {
        self.features.iter().copied().map(support).max().unwrap_or(Support::Unknown)
    }

    /// As in `thinking.type`.
    fn key(&self) -> String {
        self.pointer.trim_start_matches('/').replace('/', ".")
    }

    fn always_takes(&self, value: &str) -> bool {
        let number = value.parse::<f64>().ok();
        self.always_takes.iter().any(|json| match number {
            Some(number) => json.parse() == Ok(number),
            None => json.trim_matches('"') == value,
        })
    }
}

/// As in `thinking.type: adaptive`, or `temperature`.
impl std::fmt::Display for Setting {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.value {
            Some(value) => f.pad(&format!("{}: {value}", self.key())),
            None => f.pad(&self.key()),
        }
    }
}

impl Deployment<'_> {
    /// Whether the model takes a setting, a tool version, a feature or a beta header here.
    ///
    /// A setting is one of [`settings`](super::settings), as `KEY` or `KEY=VALUE`: `temperature`,
    /// `thinking.type=adaptive`. A key alone is taken if one of its values is.
    pub fn takes(&self, name: &str) -> Result<Answer, UnknownName> {
        let (key, value) = match name.split_once(['=', ':']) {
            Some((key, value)) => (key.trim(), Some(value.trim().trim_matches('"'))),
            None => (name, None),
        };
        let settings = super::settings().iter().filter(|setting| setting.key() == key);
        let meant = settings.filter(|setting| value.zip(setting.value).is_none_or(|(a, b)| a == b));
        let answers = meant.map(|setting| match value {
            Some(value) if setting.always_takes(value) && self.unavailable().is_none() => {
                Answer::stated(Support::Yes)
            }
            _ => self.setting(setting),
        });
        let best = answers.min_by_key(|answer| (answer.likely(), answer.support));
        best.or_else(|| Some(self.answer(support_table(name)?)))
            .ok_or_else(|| UnknownName::new("Setting", name, super::settings()))
    }

    /// Whether the model takes this setting here.
    pub fn setting(&self, setting: &Setting) -> Answer {
        let answers = setting.features.iter().map(|feature| self.answer(&feature.support));
        answers.fold(Answer::stated(Support::Yes), Answer::and)
    }
}

/// The claims about the tool version, feature or beta header with this name.
pub(crate) fn support_table(name: &str) -> Option<&'static SupportTable> {
    (super::version(name).map(|version| &version.support))
        .or_else(|| super::feature(name).map(|feature| &feature.support))
        .or_else(|| super::beta(name).map(|beta| &beta.support))
}
