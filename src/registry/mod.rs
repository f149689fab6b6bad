//! Every fact of `spec/`, as `static` records.
//!
//! Nothing here is parsed or built at run time.
//!
//! ```
//! use toolspec::registry::{self, Support, platforms};
//!
//! let tool = registry::version("tool_search_tool_regex").unwrap();
//! assert_eq!(tool.family.id, "tool_search");
//!
//! let model = registry::model("us.anthropic.claude-sonnet-4-6").unwrap();
//! let search = registry::versions::WEB_SEARCH_20250305;
//! assert_eq!(search.support.on(model, platforms::ANTHROPIC), Support::Yes);
//! assert_eq!(search.support.on(model, platforms::BEDROCK), Support::No);
//! ```
//!
//! A [`Deployment`] answers for one model on one platform: what it takes, its limits, and which
//! version of a tool to use.
//!
//! # Naming a record
//!
//! Each record has a constant, in [`versions`](mod@versions), [`models`](mod@models) and the like,
//! so a misspelt name does not compile. A name from outside is parsed, or with the feature `serde`
//! deserialized, into a `&'static` record.
//!
//! ```
//! use toolspec::registry::{Model, ToolVersion, families, models, versions};
//!
//! let model: &Model = "claude-opus-4-8".parse()?;
//! assert_eq!(model, models::CLAUDE_OPUS_4_8);
//!
//! let version: &ToolVersion = "web_fetch_20260309".parse()?;
//! assert!(version.has_capability("cache-bypass"));
//!
//! // Records compare with `==`, so a `match` on them uses guards.
//! let handler = match version {
//!     _ if version == versions::BASH_20250124 => "shell",
//!     _ if version.family == families::WEB_FETCH => "the service",
//!     _ => "none",
//! };
//! assert_eq!(handler, "the service");
//! # Ok::<(), toolspec::registry::UnknownName>(())
//! ```
//!
//! A constant is no pattern, and the compiler says so:
//!
//! ```compile_fail
//! use toolspec::registry::{self, versions};
//!
//! matches!(registry::versions()[0], versions::BASH_20250124);
//! ```

#[macro_use]
mod declare;

mod answer;
mod beta;
mod deployment;
mod evidence;
mod limit;
mod model;
mod name;
mod observations;
mod prose;
mod records;
mod resolve;
mod rule;
mod setting;
mod shape;
mod support;
mod tool;

pub use answer::{Answer, Assumption};
pub use deployment::{Deployment, ModelLimits};
#[cfg(feature = "config")]
pub(crate) use model::plain_id;
pub use model::{model, nearest_model};
pub use name::UnknownName;
pub use observations::Observations;
pub use records::*;
#[cfg(feature = "check")]
pub(crate) use resolve::best;
pub use resolve::{Resolution, ResolveError, resolve};
#[cfg(feature = "bindings")]
pub(crate) use setting::support_table;

#[allow(
    dead_code,
    unused_imports,
    clippy::match_single_binding,
    reason = "the spec decides which records exist"
)]
pub(crate) mod generated {
    use super::*;

    fn no_pattern() {}

    include!(concat!(env!("OUT_DIR"), "/tables.rs"));
}

pub use generated::{
    api_versions, betas, callers, endpoints, families, features, limits, models, platforms,
    versions,
};

/// The day on which the data was last held against its sources, as `YYYY-MM-DD`.
pub const VERIFIED: &str = generated::VERIFIED;

macro_rules! queries {
    ($($record:ident in $table:ident: $(#[$all_doc:meta])* $all:ident, $(#[$find_doc:meta])* $find:ident;)*) => {$(
        $(#[$all_doc])*
        pub fn $all() -> &'static [&'static $record] {
            generated::$table::ALL
        }

        $(#[$find_doc])*
        pub fn $find(id: &str) -> Option<&'static $record> {
            generated::$table::find(id)
        }

        read_by_name!(&'static $record, stringify!($record), $all(), $find);
    )*};
}

queries! {
    ToolVersion in toolversion_table:
        /// Every tool version, by family. Filter it for any other query:
        ///
        /// ```
        /// use toolspec::registry::{self, Execution};
        ///
        /// let mut filtering = registry::versions()
        ///     .iter()
        ///     .filter(|version| version.family.execution == Execution::Server)
        ///     .filter(|version| version.has_capability("dynamic-filtering"));
        /// assert!(filtering.any(|version| version.id == "web_fetch_20260209"));
        /// ```
        versions,
        /// The version with this `type` or alias.
        version;
    Family in family_table:
        /// Every family of tools.
        families,
        /// The family with this id.
        family;
    Platform in platform_table:
        /// Every platform.
        platforms,
        /// The platform with this id.
        platform;
    Beta in beta_table:
        /// Every known beta header.
        betas,
        /// The beta header with this name.
        beta;
    Feature in feature_table:
        /// Everything besides a tool type whose support is recorded.
        features,
        /// The feature with this id.
        feature;
    Property in property_table:
        /// The optional properties that many tool types share.
        properties,
        /// The common property with this key.
        property;
    Caller in caller_table:
        /// Every value of `allowed_callers`.
        callers,
        /// The caller with this value.
        caller;
    Rule in rule_table:
        /// Every rule of the checker, by group.
        rules,
        /// The rule with this name.
        rule;
    Refusal in refusal_table:
        /// Every known refusal that cannot be told from the request.
        refusals,
        /// The refusal with this name.
        refusal;
    ApiVersion in apiversion_table:
        /// Every version of the API, newest first.
        api_versions,
        /// The API version with this date or alias.
        api_version;
    Endpoint in endpoint_table:
        /// Every endpoint that takes a request.
        endpoints,
        /// The endpoint with this id.
        endpoint;
    TargetLimit in targetlimit_table:
        /// Every limit that depends on the model or the platform.
        limits,
        /// The limit with this id.
        limit;
}

/// Every model, newest first.
pub fn models() -> &'static [&'static Model] {
    generated::model_table::ALL
}

/// What gateways and clients put around a model's id.
pub fn spellings() -> &'static [Spelling] {
    generated::SPELLINGS
}

/// The keys and values outside `tools` that not every model or platform takes, such as the modes
/// of thinking, the levels of effort and the sampling keys.
pub fn settings() -> &'static [Setting] {
    generated::SETTINGS
}

/// The block that answers the server call with this name.
pub fn result_of_call(name: &str) -> Option<&'static ServerResult> {
    families().iter().flat_map(|family| family.results).find(|result| result.call == name)
}

/// The server result whose block has this `type`.
pub fn result_of_block(block: &str) -> Option<&'static ServerResult> {
    families().iter().flat_map(|family| family.results).find(|result| result.block == block)
}

/// The platform that a request is for unless it says otherwise.
pub fn default_platform() -> &'static Platform {
    generated::DEFAULT_PLATFORM
}

/// The shapes of the parts of a request outside `tools`, and `body`, that of a whole one.
pub fn request_shapes() -> &'static [NamedShape] {
    generated::REQUEST_SHAPES
}

/// Where the sources conflict, and which one the checker follows.
pub fn disagreements() -> &'static [Disagreement] {
    generated::DISAGREEMENTS
}

/// The languages of the reference tables.
pub fn locales() -> &'static [Locale] {
    generated::LOCALES
}
