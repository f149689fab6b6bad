//! What a flag of the command, or an option of a package, says over the configuration.

use super::names;
use crate::check::Options;
use crate::registry::{Endpoint, Platform};

/// The flags win over the body, and the body over the configuration.
pub struct TargetFlags<'a> {
    pub platform: Option<&'static Platform>,
    pub model: Option<&'a str>,
    pub endpoint: Option<&'static Endpoint>,
    pub api_version: Option<&'a str>,
    /// As in the header, one value can hold several names.
    pub betas: Option<&'a [String]>,
}

impl TargetFlags<'_> {
    pub fn over(&self, mut options: Options) -> Result<Options, String> {
        options.platform = self.platform;
        options.model = self.model.map(str::to_owned);
        options.endpoint = self.endpoint.or(options.endpoint);
        if let Some(name) = self.api_version {
            names::api_version(name)?;
            options.set_api_version(name);
        }
        if let Some(values) = self.betas {
            let names = values.iter().flat_map(|value| value.split(',')).map(str::trim);
            options.betas =
                Some(names.filter(|name| !name.is_empty()).map(str::to_owned).collect());
        }
        Ok(options)
    }
}
