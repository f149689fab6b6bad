//! How a moved request names its model. A region in the name is a restriction, so it stays.

use crate::registry::generated::words::model_id;
use crate::registry::{self, Spelling};
use crate::request::Target;
use crate::text::quote;

/// The start of a name, up to the end of its region prefix: `eu.`, or most of a profile's ARN.
struct Profile<'n> {
    start: &'n str,
    region: &'static Spelling,
}

impl<'n> Profile<'n> {
    fn of(name: &'n str) -> Option<Self> {
        let last_segment = name.rfind('/').map_or(0, |slash| slash + 1);
        let mut regions = registry::spellings().iter().filter(|spelling| spelling.region);
        let region = regions.find(|region| name[last_segment..].starts_with(region.prefix))?;
        Some(Self { start: &name[..last_segment + region.prefix.len()], region })
    }
}

/// The prefix that keeps requests for this model in one region.
pub fn region(name: &str) -> Option<&'static str> {
    Some(Profile::of(name)?.region.prefix).filter(|prefix| *prefix != model_id::ANY_REGION)
}

/// The name for `target`, which holds the model that was asked for. `stays` says that no other
/// platform was asked for. An error says why no name keeps the source's region.
pub fn after_move(
    source: &Target<'_>,
    target: &Target<'_>,
    stays: bool,
) -> Result<Option<String>, String> {
    let Some(asked) = target.model_name else { return Ok(None) };
    let plain = Ok(Some(respelt(asked, source, target).to_owned()));
    let old = source.model_name.unwrap_or_default();
    let Some(profile) = Profile::of(old) else { return plain };
    let home = profile.region.platform.filter(|home| stays || *home == target.platform);
    let has_new_model = asked != old;
    let lost = match home {
        Some(_) if Profile::of(asked).is_some() => return Ok(Some(asked.to_owned())),
        Some(home) => match target.model.and_then(|model| model.id_on(home)) {
            Some(id) => return Ok(Some(format!("{}{id}", profile.start))),
            None => format!("toolspec knows no id of {} that would", quote(asked)),
        },
        // Whoever names both the platform and the model has said where the request is to run.
        None if has_new_model => return plain,
        None => format!("its id on {} would not", target.platform.title),
    };
    match region(old) {
        Some(_) => Err(format!("{} keeps the request in one region, and {lost}", quote(old))),
        None => plain,
    }
}

/// A spelling that suits the platform stays, prefix and all.
fn respelt<'n>(name: &'n str, source: &Target<'_>, target: &Target<'_>) -> &'n str {
    let platform = target.platform;
    let Some(model) = target.model else { return name };
    let Some(id) = model.id_on(platform) else { return name };
    let is_untouched = source.platform == platform && source.model_name == Some(name);
    let is_another_platforms =
        name != model.id && model.platform_ids.iter().any(|own| name.ends_with(own.id));
    // One platform's id may end in another's, so the longest one counts.
    let ids = model.platform_ids.iter().map(|own| own.id);
    let longest_id = ids.chain([id]).filter(|id| name.ends_with(id)).max_by_key(|id| id.len());
    let suits = match platform.own_models {
        true => longest_id == Some(id),
        false => is_untouched || !is_another_platforms,
    };
    if suits || !target.other_platforms.is_empty() { name } else { id }
}
