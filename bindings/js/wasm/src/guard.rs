//! The guard's classes. `src/guard.ts` does the sending.

use std::time::{Duration, SystemTime};

use toolspec::bindings;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn milliseconds() -> f64;
}

/// The standard library has no clock here.
fn now() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_millis(milliseconds() as u64)
}

#[wasm_bindgen]
pub struct Guard(bindings::Guard);

#[wasm_bindgen]
impl Guard {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &str) -> Result<Self, String> {
        crate::run(settings, |settings| bindings::Guard::new(settings, now)).map(Self)
    }

    pub fn judges(&self, method: &str, url: &str) -> bool {
        self.0.judges(method, url)
    }

    /// `headers` is a JSON list of pairs.
    pub fn request(&self, method: &str, url: &str, headers: &str, body: &[u8]) -> Exchange {
        let headers: Vec<(String, String)> = serde_json::from_str(headers).unwrap_or_default();
        Exchange(self.0.request(method, url, &headers, body))
    }
}

#[wasm_bindgen]
pub struct Exchange(bindings::Exchange);

#[wasm_bindgen]
impl Exchange {
    pub fn decision(&self) -> String {
        self.0.decision()
    }

    pub fn retry(&self, status: u16, response: &[u8], sent: &[u8]) -> Option<Exchange> {
        self.0.retry(status, response, sent).map(Exchange)
    }

    pub fn answered(&self, status: u16, response: &[u8], sent: &[u8]) -> String {
        self.0.answered(status, response, sent)
    }

    pub fn restorer(&self, status: u16, content_type: &str) -> Option<Restorer> {
        self.0.restorer(status, content_type).map(Restorer)
    }
}

#[wasm_bindgen]
pub struct Restorer(toolspec::guard::Restorer);

#[wasm_bindgen]
impl Restorer {
    pub fn push(&mut self, chunk: &[u8]) -> Vec<u8> {
        self.0.push(chunk)
    }

    pub fn finish(&mut self) -> Vec<u8> {
        self.0.finish()
    }
}
