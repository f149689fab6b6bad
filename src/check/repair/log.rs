//! What the passes of a repair did.

use ahash::AHashMap;
use serde::{Serialize, Serializer};

use crate::check::proposal::{Proposal, Rename, RenameKind};
use crate::check::secrets::{Mask, mask_pointer};
use crate::json::Node;
use crate::registry::generated::{HTTP, rules};
use crate::registry::{Beta, Rule};

/// One thing that was done.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The rule whose finding it fixed; `None` for a step of retargeting.
    #[serde(serialize_with = "rule_name")]
    pub rule: Option<&'static Rule>,
    /// Where, in the request as it stood then.
    pub pointer: String,
    /// What was done.
    pub title: String,
    /// The effect, if the request will behave differently.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loses: Option<String>,
}

pub fn rule_name<S: Serializer>(rule: &Option<&Rule>, serializer: S) -> Result<S::Ok, S::Error> {
    rule.map(|rule| rule.id).serialize(serializer)
}

#[derive(Clone, Default)]
pub struct Log {
    pub changes: Vec<Change>,
    /// By pass. Those of one pass are made at once, so none of them follows another.
    renames: Vec<Vec<Rename>>,
    /// An edit changed a signed thinking block, or the prompt ahead of one.
    pub voids_thinking: bool,
}

impl Log {
    pub fn start_pass(&mut self) {
        self.renames.push(Vec::new());
    }

    pub fn record(
        &mut self,
        rule: Option<&'static Rule>,
        node: Node<'_>,
        pointer: &str,
        proposal: &Proposal,
    ) {
        let mask = Mask::around(node);
        self.changes.push(Change {
            rule,
            pointer: mask_pointer(pointer),
            title: mask.text(&proposal.title),
            loses: proposal.effect.text().map(|effect| mask.text(effect)),
        });
        if let Some(pass) = self.renames.last_mut() {
            pass.extend(proposal.renames.iter().cloned());
        }
    }

    pub fn record_added_header(&mut self, beta: &Beta) {
        let title = format!("add `{beta}` to the `{}` header", HTTP.beta_header);
        self.record_header(rules::BETA_MISSING, title, None);
    }

    pub fn record_removed_header(&mut self, rule: &'static Rule, beta: &Beta) {
        let title = format!("remove `{beta}` from the `{}` header", HTTP.beta_header);
        let effect = Proposal::dropping_header(beta, []).effect;
        self.record_header(rule, title, effect.text().map(str::to_owned));
    }

    /// Its pointer is the one that findings about a header have.
    fn record_header(&mut self, rule: &'static Rule, title: String, loses: Option<String>) {
        self.changes.push(Change { rule: Some(rule), pointer: "/betas".to_owned(), title, loses });
    }

    pub fn append(&mut self, later: Self) {
        self.changes.extend(later.changes);
        self.renames.extend(later.renames);
        self.voids_thinking |= later.voids_thinking;
    }

    /// Each name from its first spelling to its last, and each parameter with its tool's last name.
    pub fn take_renames(&mut self) -> Vec<Rename> {
        let mut composed: Vec<Rename> = Vec::new();
        for pass in std::mem::take(&mut self.renames) {
            let key = |rename: &Rename, name: &str| {
                (rename.kind, rename.custom_id.clone(), rename.tool.clone(), name.to_owned())
            };
            let mut by_last_name: AHashMap<_, _> =
                composed.iter().enumerate().map(|(place, it)| (key(it, &it.to), place)).collect();
            let tools =
                pass.iter().filter(|rename| rename.kind == RenameKind::Tool && !rename.is_of_twin);
            let new_tool_names: AHashMap<_, _> =
                tools.map(|it| ((it.custom_id.clone(), it.from.clone()), it.to.clone())).collect();
            for rename in pass {
                let earlier = match rename.is_of_twin {
                    true => None,
                    false => by_last_name.remove(&key(&rename, &rename.from)),
                };
                match earlier {
                    Some(place) => composed[place].to = rename.to,
                    None => composed.push(rename),
                }
            }
            for rename in &mut composed {
                let tool = rename.tool.clone().map(|tool| (rename.custom_id.clone(), tool));
                if let Some(new) = tool.and_then(|tool| new_tool_names.get(&tool)) {
                    rename.tool = Some(new.clone());
                }
            }
        }
        composed.retain(|rename| rename.from != rename.to);
        composed
    }
}
