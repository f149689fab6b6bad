//! Takes apart what someone has pasted: a request in any form, and perhaps the error that it drew.

use serde::Serialize;

use super::{Error, json};
use crate::check::Options;
use crate::config::names;
use crate::explain::{self, Evidence};
use crate::pasted::{self, Pasted};
use crate::registry::generated::HTTP;

#[derive(Serialize, Default)]
struct Paste<'a> {
    /// `None` for plain JSON.
    form: Option<String>,
    body: &'a str,
    target: PastedTarget<'a>,
    error: Option<String>,
}

#[derive(Serialize, Default)]
struct PastedTarget<'a> {
    platform: Option<&'static str>,
    model: Option<String>,
    betas: Option<Vec<String>>,
    api_version: Option<&'a str>,
    endpoint: Option<&'static str>,
}

/// `None` if the text is in none of these forms, as plain JSON is.
pub fn read_pasted(text: &str) -> Result<Option<String>, Error> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let error_around = |start: usize, end: usize| {
        let rest = [&text[..start], &text[end..]].concat();
        is_error(&rest).then(|| rest.trim().to_owned())
    };
    let refusal = match pasted::last(&text) {
        Ok(None) => return Ok(None),
        Ok(Some(pasted)) => {
            let error = pasted.extent.as_ref().and_then(|own| error_around(own.start, own.end));
            return Ok(Some(json(&Paste { error, ..Paste::of(&pasted)? })));
        }
        Err(refusal) => refusal,
    };
    // Other text around a request is taken only if it is the error.
    let Some(part) = pasted::request_among_text(&text) else { return Err(refusal.into()) };
    let error = Some(error_around(part.start, part.end).ok_or(refusal)?);
    Ok(Some(match pasted::last(&text[part.clone()])? {
        Some(pasted) => json(&Paste { error, ..Paste::of(&pasted)? }),
        None => json(&Paste { error, body: &text[part], ..Paste::default() }),
    }))
}

impl<'a> Paste<'a> {
    fn of(pasted: &'a Pasted) -> Result<Self, Error> {
        let options = pasted.options(&Options::default())?;
        // The header itself, since a version newer than the registry has no record.
        let version = pasted.head.as_ref().and_then(|head| head.header(HTTP.version_header));
        let target = PastedTarget {
            platform: options.platform.map(|platform| platform.id),
            model: options.model,
            betas: options.betas,
            api_version: version.filter(|name| names::api_version(name).is_ok()),
            endpoint: options.endpoint.map(|endpoint| endpoint.id),
        };
        Ok(Self { form: Some(pasted.form.to_string()), body: &pasted.body, target, error: None })
    }
}

/// Whether a text has a known wording of the service, or the type that each of its errors has.
fn is_error(text: &str) -> bool {
    let causes = explain::error(text).causes;
    causes.iter().any(|cause| cause.evidence == Evidence::Wording) || text.contains("_error")
}
