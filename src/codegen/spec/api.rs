//! The files on the API itself: its versions, endpoints and URLs, and the refusals of no rule.

use super::{Map, Sources};

yaml_types! {
    #[derive(Default)]
    #[serde(default)]
    pub struct ApiFile {
        /// By the value of `anthropic-version`, newest first.
        pub versions: Map<ApiVersion>,
        pub endpoints: Map<Endpoint>,
    }

    pub struct ApiVersion {
        pub summary: String,
        /// What a platform's `anthropic_version` says in its place.
        #[serde(default)]
        pub aliases: Vec<String>,
        #[serde(default)]
        pub source: Sources,
    }

    pub struct Endpoint {
        /// As it reads in the middle of a sentence.
        pub title: String,
        /// Its URL paths on the Claude API.
        pub paths: Vec<String>,
        #[serde(default)]
        pub source: Sources,
    }

    /// How requests and responses travel. In a pattern, `*` stands for any text.
    #[derive(Default)]
    #[serde(default)]
    pub struct HttpFile {
        pub source: Sources,
        /// Where the Claude API is.
        pub url: String,
        pub version_header: String,
        pub beta_header: String,
        /// Patterns of the headers and query parameters that sign a body, in lower case.
        pub signatures: Vec<String>,
        pub hosts: Vec<Host>,
        /// The first that matches holds. The endpoints' own `paths` follow these.
        pub routes: Vec<Route>,
        /// With one of these keys the service keeps `tools` for later requests.
        pub storing_keys: Vec<String>,
        /// The top-level keys that hold no text of the conversation, so a log may quote what is under them.
        pub logged_keys: Vec<String>,
        /// The blocks of a response that call an entry of `tools` by its name.
        pub call_blocks: Vec<String>,
        /// The event that streams a part of a block.
        pub delta_event: String,
        /// The type of a delta that holds a part of a call's input.
        pub input_delta: String,
        /// The events after which no more of an input comes.
        pub closing_events: Vec<String>,
        /// Patterns of the paths that lead to a model in a form that is not checked.
        pub unchecked_paths: Vec<String>,
        /// The response headers that name the request. The first that is present holds.
        pub request_id_headers: Vec<String>,
        /// The unsafe fixes that the mode `retry` makes unasked.
        pub retry_fixes: Vec<RetryFix>,
    }

    pub struct RetryFix {
        pub rule: String,
        /// Not for a tool that sets this key to true.
        pub unless: Option<String>,
    }

    pub struct Host {
        /// A pattern.
        pub host: String,
        pub platform: String,
    }

    pub struct Route {
        /// How the path ends, with `{model}` where the model stands.
        pub path: String,
        pub endpoint: String,
        /// The platform, if only one has such a path.
        pub platform: Option<String>,
        /// A pattern that tells Claude from other makers' models at the same path.
        pub models: Option<String>,
    }

    #[derive(Default)]
    pub struct RefusalsFile {
        pub refusals: Map<Refusal>,
    }

    /// A refusal that cannot be told from the request.
    pub struct Refusal {
        pub cause: String,
        pub remedy: String,
        /// The service's wording, as patterns in which `*` stands for any text.
        pub service_says: Vec<String>,
        #[serde(default)]
        pub source: Sources,
    }
}
