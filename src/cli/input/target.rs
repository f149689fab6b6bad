//! Where a request that came with its URL and headers is sent.

use crate::check::{InputError, Options};
use crate::cli::args::Target;
use crate::pasted::{self, Pasted};

/// Puts back into `sent` what the flags said, which `given` holds.
///
/// So the flags win over a request's URL and headers, and those over `toolspec.toml`.
pub fn under_flags(mut sent: Options, given: &Options, flags: &Target) -> Options {
    if flags.gives_betas() {
        sent.betas.clone_from(&given.betas);
    }
    if flags.api_version.is_some() {
        sent.api_version = given.api_version;
        sent.newer_api_version.clone_from(&given.newer_api_version);
    }
    sent.endpoint = flags.endpoint.or(sent.endpoint);
    sent
}

/// Fails for a request to another service or endpoint.
pub fn options_of(pasted: &Pasted, given: &Options, flags: &Target) -> Result<Options, InputError> {
    Ok(under_flags(pasted.options(given)?, given, flags))
}

/// The body and the options of a text in any form. Of several requests, it is the last.
pub fn one_request(
    text: String,
    given: Options,
    flags: &Target,
) -> Result<(String, Options), InputError> {
    match pasted::last(&text)? {
        Some(pasted) => options_of(&pasted, &given, flags).map(|options| (pasted.body, options)),
        None => Ok((text, given)),
    }
}
