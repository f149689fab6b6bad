//! Models and the platforms that serve them.

use super::*;

identified! {
    /// A Claude model.
    pub struct Model {
        /// Its id on the Claude API.
        pub id: &'static str,
        /// Its name for people.
        pub title: &'static str,
        /// Other ids that the Claude API takes for it.
        pub aliases: &'static [&'static str],
        /// Its ids on the platforms that have their own.
        pub platform_ids: &'static [PlatformId],
        /// Further spellings, such as default deployment names.
        pub other_ids: &'static [&'static str],
        /// Access is by invitation.
        pub restricted: bool,
        /// The effort of a request that sets none, if the model has levels of effort.
        pub default_effort: Option<&'static str>,
        /// The day of its deprecation.
        pub deprecated: Option<&'static str>,
        /// The day of its retirement, past or announced.
        pub retired: Option<&'static str>,
        /// Platforms that still serve it after that day.
        pub still_on: &'static [&'static Platform],
        /// The platforms that retire it on a day of their own.
        pub retired_on: &'static [Retirement],
        /// The model that it succeeds.
        pub predecessor: Option<&'static Model>,
        /// URLs.
        pub sources: &'static [&'static str],
    }

    /// A place to send requests.
    pub struct Platform {
        /// As `--platform` takes it.
        pub id: &'static str,
        /// Its name for people.
        pub title: &'static str,
        /// It spells and retires models in its own way.
        pub own_models: bool,
        /// The model is in the URL, not the body.
        pub model_in_url: bool,
        /// The `anthropic_version` that marks a body as meant for this platform.
        pub body_version: Option<&'static str>,
        /// It reads betas from the body's `anthropic_beta`, not from a header.
        pub betas_in_body: bool,
        /// The largest request that it takes, where a source says.
        pub max_request_mb: Option<usize>,
        /// A higher limit that another source gives, so that a size between the two is in doubt.
        pub disputed_request_mb: Option<usize>,
        /// Which models it serves; ask [`SupportTable::on_model`].
        pub serves: SupportTable,
        /// URLs.
        pub sources: &'static [&'static str],
    }
}

records! {
    /// A model's id on one platform.
    pub struct PlatformId {
        /// The platform.
        pub platform: &'static Platform,
        /// The id, without a region prefix.
        pub id: &'static str,
    }

    /// The day on which one platform retires a model.
    pub struct Retirement {
        /// The platform.
        pub platform: &'static Platform,
        /// The day, past or announced.
        pub day: &'static str,
    }

    /// What a gateway or a client puts around a model's id.
    pub struct Spelling {
        /// What stands ahead of the id, if anything.
        pub prefix: &'static str,
        /// What follows the id, if anything.
        pub suffix: &'static str,
        /// A `.` may stand for a `-` of the id.
        pub dotted: bool,
        /// The prefix is the platform's own, and says in which regions the request may run.
        pub region: bool,
        /// The platform that it sends the request to, if it says.
        pub platform: Option<&'static Platform>,
        /// URLs.
        pub sources: &'static [&'static str],
    }
}
