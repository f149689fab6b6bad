//! Undoes the renames in a response, whole or streamed.
//!
//! Only the names are rewritten. Every other byte stays as the service sent it.

mod aws;
mod events;
mod keys;
mod names;
mod old_names;
mod raw;
mod sse;

use std::fmt;

use crate::check::Rename;
use events::Events;
use names::Names;

/// The most that is held of one event, or of a response that is not streamed.
const MAX_HELD_BYTES: usize = 32 << 20;

/// Rewrites a response as it arrives. The result is the same wherever the bytes are cut.
///
/// Of a stream it holds back an event that is not yet complete and, in the input of a call whose
/// parameters may have been renamed, a key that is not yet complete. What it cannot read passes as it is.
pub struct Restorer {
    events: Events,
    framing: Box<dyn Framing>,
    /// The start of the next frame.
    held: Vec<u8>,
    gave_up: bool,
}

/// One way to wrap JSON for transport.
trait Framing: Send + Sync {
    /// How far `bytes` continue the frame that starts with `held`.
    fn scan(&mut self, held: &[u8], bytes: &[u8]) -> Scan;

    /// Writes one frame to `out`, restored.
    fn restore(&mut self, frame: &[u8], events: &mut Events, out: &mut Vec<u8>);

    /// Writes an event that the service did not send.
    fn insert(&self, event: &str, out: &mut Vec<u8>);
}

enum Scan {
    /// So many bytes belong to no frame.
    Between(usize),
    /// So many bytes belong to the frame, which goes on.
    Inside(usize),
    /// So many bytes complete it.
    End(usize),
    Broken,
}

/// A response that is not streamed: one frame, which only the end of the body completes.
struct Whole;

impl Framing for Whole {
    fn scan(&mut self, _: &[u8], bytes: &[u8]) -> Scan {
        Scan::Inside(bytes.len())
    }

    fn restore(&mut self, frame: &[u8], events: &mut Events, out: &mut Vec<u8>) {
        let restored = str::from_utf8(frame).ok().and_then(|json| events.restore(json).text);
        out.extend(restored.as_ref().map_or(frame, String::as_bytes));
    }

    fn insert(&self, _: &str, _: &mut Vec<u8>) {}
}

impl Restorer {
    /// `None` unless the content type is JSON, server-sent events or Bedrock's event stream.
    pub(super) fn new(renames: &[Rename], in_thread: bool, content_type: &str) -> Option<Self> {
        let media_type = content_type.split(';').next().unwrap_or_default().trim();
        let framing: Box<dyn Framing> = match media_type.to_ascii_lowercase().as_str() {
            "application/json" => Box::new(Whole),
            "text/event-stream" => Box::<sse::Sse>::default(),
            "application/vnd.amazon.eventstream" => Box::<aws::EventStream>::default(),
            _ => return None,
        };
        let events = Events::new(Names::new(renames, in_thread));
        Some(Self { events, framing, held: Vec::new(), gave_up: false })
    }

    /// Takes the next bytes of the body, not compressed, and gives what can be passed on.
    pub fn push(&mut self, mut bytes: &[u8]) -> Vec<u8> {
        let mut out = Vec::new();
        while !bytes.is_empty() && !self.gave_up {
            let scan = self.framing.scan(&self.held, bytes);
            match scan {
                Scan::Between(count) => {
                    out.extend(&bytes[..count]);
                    bytes = &bytes[count..];
                }
                Scan::Inside(count) | Scan::End(count)
                    if self.held.len() + count <= MAX_HELD_BYTES =>
                {
                    self.held.extend(&bytes[..count]);
                    bytes = &bytes[count..];
                    if matches!(scan, Scan::End(_)) {
                        self.release_frame(&mut out);
                    }
                }
                _ => {
                    self.release_keys(&mut out);
                    out.extend(std::mem::take(&mut self.held));
                    self.gave_up = true;
                }
            }
        }
        out.extend(bytes);
        out
    }

    /// Gives all that was held back. Call it when the body ends, and also when it breaks off.
    pub fn finish(&mut self) -> Vec<u8> {
        let mut out = Vec::new();
        self.release_keys(&mut out);
        self.release_frame(&mut out);
        out
    }

    /// Whether it met a frame that is broken or over 32 MiB, and has passed everything since.
    pub fn gave_up(&self) -> bool {
        self.gave_up
    }

    fn release_keys(&mut self, out: &mut Vec<u8>) {
        self.events.close_all().iter().for_each(|event| self.framing.insert(event, out));
    }

    fn release_frame(&mut self, out: &mut Vec<u8>) {
        self.framing.restore(&std::mem::take(&mut self.held), &mut self.events, out);
    }
}

impl fmt::Debug for Restorer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Restorer").field("held", &self.held.len()).finish_non_exhaustive()
    }
}
