//! Switching and deferring the members of a client toolset.

use std::collections::BTreeMap;

use super::json::{Json, Word};
use super::{FieldError, MemberConfig, Tool, fields};
use crate::registry::ToolVersion;

const CONFIGS: &str = "configs";

type Configs<M> = Option<BTreeMap<M, Option<MemberConfig>>>;

macro_rules! toolset_methods {
    ($entry:ident, $member:ident) => {
        impl $entry {
            /// Offers the model this member. If the toolset is deferred, so is the member.
            #[must_use]
            pub fn enable(mut self, member: $member) -> Self {
                toolset::enable(self.version(), &mut self.configs, member);
                self
            }

            /// Withholds this member from the model.
            #[must_use]
            pub fn disable(mut self, member: $member) -> Self {
                toolset::config(&mut self.configs, member).enabled = Some(false);
                self
            }

            /// Keeps the toolset out of the prompt until tool search finds it.
            ///
            /// The service takes `defer_loading` only for each member, and wants it on all the
            /// enabled ones or on none. This sets it on all of them.
            #[must_use]
            pub fn defer_members(mut self) -> Self {
                toolset::defer(self.version(), &mut self.configs);
                self
            }
        }
    };
}
pub(super) use toolset_methods;

impl Tool {
    /// Offers the model a member of a client toolset of any version, or withholds it.
    /// It fails for another kind of tool, and if this version has no such member.
    pub fn set_member_enabled(&mut self, member: &str, enabled: bool) -> Result<(), FieldError> {
        let version = toolset_version(self)?;
        if version.toolset.as_ref().and_then(|toolset| toolset.member(member)).is_none() {
            let message = format!("`{version}` has no member `{member}`");
            return Err(FieldError { field: CONFIGS, message });
        }
        let mut configs: Configs<String> = fields::get(self, CONFIGS);
        if enabled {
            enable(version, &mut configs, member.to_owned());
        } else {
            config(&mut configs, member.to_owned()).enabled = Some(false);
        }
        fields::try_set(self, CONFIGS, configs.to_json())
    }

    /// Defers every enabled member of a client toolset of any version. It fails for another kind
    /// of tool.
    pub fn defer_members(&mut self) -> Result<(), FieldError> {
        let version = toolset_version(self)?;
        let mut configs: Configs<String> = fields::get(self, CONFIGS);
        defer(version, &mut configs);
        fields::try_set(self, CONFIGS, configs.to_json())
    }
}

fn toolset_version(tool: &Tool) -> Result<&'static ToolVersion, FieldError> {
    let version = fields::typed_version(tool, CONFIGS)?;
    if version.toolset.is_none() {
        let message = format!("`{version}` is no client toolset");
        return Err(FieldError { field: CONFIGS, message });
    }
    Ok(version)
}

pub(super) fn config<M: Ord>(configs: &mut Configs<M>, member: M) -> &mut MemberConfig {
    configs.get_or_insert_default().entry(member).or_default().get_or_insert_default()
}

pub(super) fn enable<M: Word + Ord>(version: &ToolVersion, configs: &mut Configs<M>, member: M) {
    let is_deferred = |member: &M| settings(configs, member)?.defer_loading;
    let deferred = enabled(version, configs).iter().any(|it| is_deferred(it) == Some(true));
    let config = config(configs, member);
    config.enabled = Some(true);
    config.defer_loading = deferred.then_some(true);
}

pub(super) fn defer<M: Word + Ord>(version: &ToolVersion, configs: &mut Configs<M>) {
    for member in enabled(version, configs) {
        config(configs, member).defer_loading = Some(true);
    }
}

fn settings<'a, M: Ord>(configs: &'a Configs<M>, member: &M) -> Option<&'a MemberConfig> {
    configs.as_ref()?.get(member)?.as_ref()
}

/// The enabled members, some perhaps twice. One that only `configs` knows is on unless it says otherwise.
fn enabled<M: Word + Ord>(version: &ToolVersion, configs: &Configs<M>) -> Vec<M> {
    let known = version.toolset.as_ref().map_or(&[][..], |toolset| toolset.members);
    let configured = configs.iter().flat_map(BTreeMap::keys).map(M::word);
    let is_enabled = |member: &M| {
        let by_default = known.iter().all(|it| it.enabled || it.name != member.word());
        settings(configs, member).and_then(|config| config.enabled).unwrap_or(by_default)
    };
    known.iter().map(|it| it.name).chain(configured).map(M::from_word).filter(is_enabled).collect()
}
