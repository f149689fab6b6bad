//! A request whose body is held, so that it can be checked, amended and sent again.

use std::sync::Arc;

use bytes::Bytes;
use hyper::header::{self, HeaderMap, HeaderValue};
use reqwest::Url;

use super::intake::Room;
use crate::guard::encoding::Encoding;
use crate::guard::{Exchange, Target};

/// Its clones share the body.
#[derive(Clone)]
pub struct Outgoing {
    pub url: Url,
    pub headers: HeaderMap,
    /// Of the request as it came.
    pub target: Target,
    pub body: Bytes,
    /// A repaired body takes over the room of the one that it replaces.
    _room: Arc<Room>,
}

impl Outgoing {
    pub fn new(url: Url, mut headers: HeaderMap, target: Target, body: Bytes, room: Room) -> Self {
        if !target.signed {
            accept_only_readable_encodings(&mut headers);
        }
        Self { url, headers, target, body, _room: Arc::new(room) }
    }

    /// Takes the exchange's body and headers. True if there were any.
    pub fn amend(&mut self, exchange: &mut Exchange) -> bool {
        for (name, value) in &exchange.headers {
            match HeaderValue::from_str(value) {
                Ok(value) if !value.is_empty() => self.headers.insert(*name, value),
                _ => self.headers.remove(*name),
            };
        }
        let Some(body) = exchange.body.take() else { return !exchange.headers.is_empty() };
        self.headers.insert(header::CONTENT_LENGTH, body.len().into());
        self.body = body.into();
        true
    }

    /// `None` if it is compressed.
    pub fn plain_size(&self) -> Option<usize> {
        (!self.headers.contains_key(header::CONTENT_ENCODING)).then_some(self.body.len())
    }
}

/// A refusal has to be read, and a response may have to be restored.
fn accept_only_readable_encodings(headers: &mut HeaderMap) {
    let values = headers.get_all(header::ACCEPT_ENCODING).iter().filter_map(|it| it.to_str().ok());
    let is_readable = |item: &&str| item.split(';').next().and_then(Encoding::named).is_some();
    let (readable, others): (Vec<&str>, Vec<&str>) =
        values.flat_map(|value| value.split(',')).map(str::trim).partition(is_readable);
    if others.is_empty() {
        return;
    }
    let accepted = if readable.is_empty() { "identity".to_owned() } else { readable.join(", ") };
    if let Ok(accepted) = HeaderValue::from_str(&accepted) {
        headers.insert(header::ACCEPT_ENCODING, accepted);
    }
}

pub fn pairs(headers: &HeaderMap) -> Vec<(&str, &str)> {
    headers.iter().filter_map(|(name, value)| Some((name.as_str(), value.to_str().ok()?))).collect()
}
