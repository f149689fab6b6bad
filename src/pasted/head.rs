//! What an HTTP request says besides its body.

use crate::check::Options;
use crate::guard;
use crate::registry::generated::HTTP;

/// What starts a variable or a command, in a POSIX shell or in `cmd`.
pub const EXPANDING: [char; 3] = ['$', '`', '%'];

#[derive(Debug, PartialEq)]
pub struct Head {
    /// In upper case. A log may leave it out, which stands for POST.
    pub method: Option<String>,
    pub url: String,
    pub headers: Vec<(String, String)>,
    /// Further headers may come from a variable or a file.
    pub has_unread_headers: bool,
}

impl Head {
    pub fn header(&self, wanted: &str) -> Option<&str> {
        let found = self.headers.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
        found.map(|(_, value)| value.as_str())
    }

    /// `given`, with the endpoint and the headers of this request, and with its platform and model
    /// where `given` sets none. `None` for another service or endpoint.
    pub fn options(&self, given: &Options) -> Option<Options> {
        if self.method.as_ref().is_some_and(|method| method != "POST") {
            return None;
        }
        let headers = Vec::from_iter(self.headers.iter().map(|(name, value)| (&**name, &**value)));
        let target = guard::Target::of(&self.url, &headers)?;
        let mut options = given.clone();
        options.betas = None;
        target.apply(&mut options);
        // Recorders filter headers. If the version is gone too, a missing beta proves nothing.
        let has_version = self.header(HTTP.version_header).is_some();
        let is_filtered = !has_version && self.header(HTTP.beta_header).is_none();
        let has_shell_variable = target.betas.iter().any(|beta| beta.contains(EXPANDING));
        if is_filtered || has_shell_variable || self.has_unread_headers {
            options.betas.clone_from(&given.betas);
        }
        Some(options)
    }

    /// The method and the URL, without the query, which may hold a key.
    pub fn describe(&self) -> String {
        let url = self.url.split('?').next().unwrap_or_default();
        format!("{} {url}", self.method.as_deref().unwrap_or("POST"))
    }
}
