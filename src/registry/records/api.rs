//! The API itself: its versions, its endpoints and the URLs that lead to them.

use super::*;

identified! {
    /// A value of the `anthropic-version` header.
    pub struct ApiVersion {
        /// The value, which is a date.
        pub id: &'static str,
        /// What sets it apart.
        pub summary: &'static str,
        /// What a platform's `anthropic_version` says in its place.
        pub aliases: &'static [&'static str],
        /// URLs.
        pub sources: &'static [&'static str],
    }

    /// An operation that takes a request.
    pub struct Endpoint {
        /// As `--endpoint` takes it.
        pub id: &'static str,
        /// As it reads in the middle of a sentence.
        pub title: &'static str,
        /// Its URL paths on the Claude API.
        pub paths: &'static [&'static str],
        /// URLs.
        pub sources: &'static [&'static str],
    }
}

records! {
    /// How requests and responses travel; `spec/http.yaml` has the facts, and its schema their meaning.
    pub(crate) struct Http {
        pub url: &'static str,
        pub version_header: &'static str,
        pub beta_header: &'static str,
        pub signatures: &'static [&'static str],
        pub hosts: &'static [Host],
        pub routes: &'static [Route],
        pub storing_keys: &'static [&'static str],
        pub logged_keys: &'static [&'static str],
        pub call_blocks: &'static [&'static str],
        pub delta_event: &'static str,
        pub input_delta: &'static str,
        pub closing_events: &'static [&'static str],
        pub unchecked_paths: &'static [&'static str],
        pub request_id_headers: &'static [&'static str],
        pub retry_fixes: &'static [RetryFix],
    }

    pub(crate) struct RetryFix {
        pub rule: &'static Rule,
        pub unless: Option<&'static str>,
    }

    pub(crate) struct Host {
        pub host: &'static str,
        pub platform: &'static Platform,
    }

    pub(crate) struct Route {
        pub path: &'static str,
        pub endpoint: &'static Endpoint,
        pub platform: Option<&'static Platform>,
        pub models: Option<&'static str>,
    }
}
