//! Restores a message, or the events of a stream one after another.

use std::collections::BTreeMap;

use super::keys::Keys;
use super::names::Names;
use super::raw::{self, Object, Splices};
use crate::registry::generated::HTTP;

/// The service streams one block at a time. This bounds what a faulty upstream can leave open.
const MAX_OPEN_CALLS: usize = 1024;

pub struct Events {
    names: Names,
    /// By block index: the calls with renamed parameters whose input is still arriving.
    open: BTreeMap<u64, Keys>,
}

pub struct Restored {
    /// Events to send first, with what was held back of the calls that this one ends.
    pub before: Vec<String>,
    /// `None` if it stays as it is. Otherwise it has the same lines.
    pub text: Option<String>,
}

impl Events {
    pub fn new(names: Names) -> Self {
        Self { names, open: BTreeMap::new() }
    }

    pub fn restore(&mut self, json: &str) -> Restored {
        let (event, mut splices) = (Object::of(json), Splices::default());
        for message in [&event, &event.object("message")] {
            for block in message.items("content").chain(message.items("incomplete_content")) {
                self.names.restore(&block, &mut splices);
            }
        }
        let closes = event.is_one_of(HTTP.closing_events);
        let mut before = Vec::new();
        match event.get::<u64>("index") {
            None if closes => before = self.close_all(),
            None => {}
            Some(index) if closes => before.extend(self.close(index)),
            Some(index) if event.text("content_block").is_some() => {
                before.extend(self.close(index));
                let keys = self.names.restore(&event.object("content_block"), &mut splices);
                if self.open.len() < MAX_OPEN_CALLS {
                    self.open.extend(keys.map(|keys| (index, keys)));
                }
            }
            Some(index) => {
                if let Some(keys) = self.open.get_mut(&index)
                    && let Some(piece) =
                        event.object("delta").text("partial_json").and_then(raw::inside)
                {
                    splices.replace(piece, keys.piece(piece));
                }
            }
        }
        Restored { before, text: splices.apply(json) }
    }

    /// The events that carry all that is held back.
    pub fn close_all(&mut self) -> Vec<String> {
        let indices = Vec::from_iter(self.open.keys().copied());
        indices.into_iter().filter_map(|index| self.close(index)).collect()
    }

    fn close(&mut self, index: u64) -> Option<String> {
        let held = self.open.remove(&index)?.release();
        let delta = format!(r#"{{"type":"{}","partial_json":"{held}"}}"#, HTTP.input_delta);
        let event = format!(r#"{{"type":"{}","index":{index},"delta":{delta}}}"#, HTTP.delta_event);
        (!held.is_empty()).then_some(event)
    }
}
