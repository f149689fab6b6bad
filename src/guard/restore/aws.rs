//! Bedrock's binary event stream.
//!
//! A frame is its total length, the length of its headers, a checksum of those two, the headers,
//! the payload and a checksum of all that. The payload is JSON with the event in base64.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::events::Events;
use super::raw::{self, Object, Splices};
use super::{Framing, Scan};

const PRELUDE: usize = 12;
const CHECKSUM: usize = 4;

#[derive(Default)]
pub struct EventStream {
    /// Those of the last frame that carried an event.
    headers: Vec<u8>,
}

impl Framing for EventStream {
    fn scan(&mut self, held: &[u8], bytes: &[u8]) -> Scan {
        let Some(prelude) = held.get(..PRELUDE) else {
            return Scan::Inside(bytes.len().min(PRELUDE - held.len()));
        };
        match checked(prelude).and_then(number) {
            Some(total) if total < PRELUDE + CHECKSUM => Scan::Broken,
            Some(total) if total - held.len() <= bytes.len() => Scan::End(total - held.len()),
            Some(_) => Scan::Inside(bytes.len()),
            None => Scan::Broken,
        }
    }

    fn restore(&mut self, frame: &[u8], events: &mut Events, out: &mut Vec<u8>) {
        if self.rewrite(frame, events, out).is_none() {
            out.extend(frame);
        }
    }

    fn insert(&self, event: &str, out: &mut Vec<u8>) {
        write(&self.headers, &format!(r#"{{"bytes":"{}"}}"#, BASE64_STANDARD.encode(event)), out);
    }
}

impl EventStream {
    /// `None` if the frame is to be written as it is.
    fn rewrite(&mut self, frame: &[u8], events: &mut Events, out: &mut Vec<u8>) -> Option<()> {
        let content = checked(frame)?.get(PRELUDE..)?;
        let (headers, payload) = content.split_at_checked(number(&frame[4..])?)?;
        let payload = str::from_utf8(payload).ok()?;
        let object = Object::of(payload);
        let Some(encoded) = object.get::<String>("bytes") else {
            // It is an exception, which ends the stream.
            events.close_all().iter().for_each(|event| self.insert(event, out));
            return None;
        };
        let event = String::from_utf8(BASE64_STANDARD.decode(encoded).ok()?).ok()?;
        headers.clone_into(&mut self.headers);
        let restored = events.restore(&event);
        restored.before.iter().for_each(|event| self.insert(event, out));
        let mut splices = Splices::default();
        splices
            .replace(object.text("bytes")?, raw::string(&BASE64_STANDARD.encode(restored.text?)));
        write(headers, &splices.apply(payload)?, out);
        Some(())
    }
}

fn write(headers: &[u8], payload: &str, out: &mut Vec<u8>) {
    let start = out.len();
    let total = PRELUDE + headers.len() + payload.len() + CHECKSUM;
    out.extend([total, headers.len()].into_iter().flat_map(|length| (length as u32).to_be_bytes()));
    out.extend(crc32(&out[start..]));
    out.extend(headers.iter().chain(payload.as_bytes()));
    out.extend(crc32(&out[start..]));
}

fn number(bytes: &[u8]) -> Option<usize> {
    Some(u32::from_be_bytes(*bytes.first_chunk()?) as usize)
}

/// The bytes before the checksum at the end, if it is theirs.
fn checked(bytes: &[u8]) -> Option<&[u8]> {
    let (content, checksum) = bytes.split_last_chunk()?;
    (crc32(content) == *checksum).then_some(content)
}

fn crc32(bytes: &[u8]) -> [u8; CHECKSUM] {
    crc32fast::hash(bytes).to_be_bytes()
}
