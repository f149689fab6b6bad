//! The recording of a probe, in HAR 1.2. It is never handed the key.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::SystemTime;

use hyper::HeaderMap;
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::collect::probe::{Question, Reply};

/// The others can name the organisation or set a cookie.
const KEPT_RESPONSE_HEADERS: [&str; 3] = ["content-type", "request-id", "retry-after"];

#[derive(Default)]
pub struct Har {
    entries: Vec<Value>,
}

impl Har {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn add(
        &mut self,
        url: &str,
        question: &Question,
        started: SystemTime,
        reply: &Reply,
        headers: &HeaderMap,
    ) {
        let pair = |name: &str, value: &str| json!({"name": name, "value": value});
        let kept = |name: &&str| Some(pair(name, headers.get(*name)?.to_str().ok()?));
        let mut request = json!({
            "method": if question.body.is_some() { "POST" } else { "GET" },
            "url": url,
            "httpVersion": "HTTP/1.1",
            "headers": Vec::from_iter(question.headers.iter().map(|(name, value)| pair(name, value))),
            "queryString": [], "cookies": [], "headersSize": -1, "bodySize": -1,
        });
        if let Some(body) = &question.body {
            request["postData"] = json!({"mimeType": "application/json", "text": body});
        }
        let milliseconds = started.elapsed().unwrap_or_default().as_millis();
        self.entries.push(json!({
            "startedDateTime": humantime::format_rfc3339_millis(started).to_string(),
            "time": milliseconds,
            "request": request,
            "response": {
                "status": reply.status,
                "statusText": "",
                "httpVersion": "HTTP/1.1",
                "headers": Vec::from_iter(KEPT_RESPONSE_HEADERS.iter().filter_map(kept)),
                "content": {"size": reply.body.len(), "mimeType": "application/json", "text": reply.body},
                "cookies": [], "redirectURL": "", "headersSize": -1, "bodySize": -1,
            },
            "cache": {},
            "timings": {"send": 0, "wait": milliseconds, "receive": 0},
        }));
    }

    /// Replaces the file whole. `Replacement` would end the process at a signal, before this saves.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let creator = json!({"name": "toolspec", "version": env!("CARGO_PKG_VERSION")});
        let log = json!({"log": {"version": "1.2", "creator": creator, "entries": self.entries}});
        let mut file = draft_beside(path)?;
        let mut writer = BufWriter::new(&mut file);
        serde_json::to_writer_pretty(&mut writer, &log)?;
        writer.flush()?;
        drop(writer);
        file.persist(path)?;
        Ok(())
    }
}

/// Fails where the recording could not be saved.
pub fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not a file"));
    }
    let path = std::path::absolute(path)?;
    NamedTempFile::new_in(path.parent().unwrap_or(&path))
}
