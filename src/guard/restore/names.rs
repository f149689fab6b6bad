//! Finds the renamed names in one content block.

use std::sync::Arc;

use ahash::AHashMap;

use super::keys::Keys;
use super::old_names::OldNames;
use super::raw::{self, Object, Splices};
use crate::check::{Rename, RenameKind};
use crate::registry::generated::HTTP;

pub struct Names {
    tools: OldNames,
    call_ids: OldNames,
    /// By the tool's new name.
    parameters: AHashMap<String, Arc<OldNames>>,
    /// In a thread, those of every other tool.
    stored_parameters: Option<Arc<OldNames>>,
}

impl Names {
    pub fn new(renames: &[Rename], in_thread: bool) -> Self {
        let none_listed = Arc::new(OldNames::new(in_thread));
        let mut names = Self {
            tools: OldNames::new(in_thread),
            call_ids: OldNames::new(false),
            parameters: AHashMap::new(),
            stored_parameters: in_thread.then(|| Arc::clone(&none_listed)),
        };
        for rename in renames {
            let old_names = match rename.kind {
                RenameKind::Tool => &mut names.tools,
                RenameKind::CallId => &mut names.call_ids,
                RenameKind::Parameter => {
                    let of_tool = names.parameters.entry(rename.tool.clone().unwrap_or_default());
                    Arc::make_mut(of_tool.or_insert_with(|| Arc::clone(&none_listed)))
                }
            };
            old_names.add(rename);
        }
        names
    }

    /// Restores a block. If it is a call with renamed parameters, gives what restores its deltas.
    pub fn restore<'t>(&self, block: &Object<'t>, splices: &mut Splices<'t>) -> Option<Keys> {
        put_back(&self.call_ids, block, "tool_use_id", splices);
        put_back(&self.call_ids, &block.object("caller"), "tool_id", splices);
        for reference in block.object("content").items("tool_references") {
            put_back(&self.tools, &reference, "tool_name", splices);
        }
        // A toolset's member may share its name with a tool.
        if !block.is_one_of(HTTP.call_blocks) || block.get::<String>("toolset_name").is_some() {
            return None;
        }
        put_back(&self.tools, block, "name", splices);
        let listed = self.parameters.get(&block.get::<String>("name")?);
        let parameters = listed.or(self.stored_parameters.as_ref())?;
        if let Some(input) = block.text("input") {
            splices.replace(input, Keys::new(parameters).whole(input));
        }
        if let Some(cut_off) = block.text("partial_json").and_then(raw::inside) {
            let mut keys = Keys::new(parameters);
            splices.replace(cut_off, keys.piece(cut_off) + &keys.release());
        }
        Some(Keys::new(parameters))
    }
}

fn put_back<'t>(old_names: &OldNames, object: &Object<'t>, key: &str, splices: &mut Splices<'t>) {
    let old = object.get::<String>(key).and_then(|new| old_names.get(&new));
    if let Some((text, old)) = object.text(key).zip(old) {
        splices.replace(text, raw::string(&old));
    }
}
