//! The beta headers: those that one thing needs, and the table of all.

use crate::registry::{self, Beta, HeaderNeed, Need, Support};

use super::markdown::{code, codes, sources, text};
use super::options::Options;
use super::subject::Subject;

/// The headers that it needs on the platform, as a cell.
pub fn needed_by(options: &Options, subject: Subject) -> String {
    let or = format!(" {} ", options.say("or"));
    let needs = subject.headers().into_iter().filter(|need| need.applies_on(options.platform()));
    let needs: Vec<_> = needs.map(|need| codes(need.any_of, &or) + &doubt(options, need)).collect();
    if needs.is_empty() { options.say("none") } else { needs.join(", ") }
}

fn doubt(options: &Options, need: &HeaderNeed) -> String {
    match need.need {
        Need::Disputed => format!(" ({})", options.say("support.disputed")),
        _ => String::new(),
    }
}

/// The versions and features that have a need of this header which passes `test`.
fn users(options: &Options, beta: &'static Beta, test: impl Fn(Need) -> bool) -> String {
    let mut all: Vec<_> = options.versions().into_iter().map(|it| (code(it), it.headers)).collect();
    if !options.picks_tools() {
        let features = registry::features().iter();
        let usable = features.filter(|it| options.support(&it.support) != Some(Support::No));
        all.extend(usable.map(|feature| (text(feature.title), feature.headers)));
    }
    let is_wanted = |need: &&HeaderNeed| {
        let holds_on = |platform| need.platforms.is_empty() || need.platforms.contains(&platform);
        need.any_of.contains(&beta) && test(need.need) && options.platform.is_none_or(holds_on)
    };
    let names = all.into_iter().filter_map(|(mut name, needs)| {
        let need = needs.iter().find(is_wanted)?;
        if !need.platforms.is_empty() {
            name = format!("{name} {}", options.say_of("on", &codes(need.platforms, ", ")));
        }
        Some(name + &doubt(options, need))
    });
    names.collect::<Vec<_>>().join(", ")
}

fn about(options: &Options, beta: &'static Beta) -> String {
    let refused = (registry::rules().iter())
        .filter(|rule| rule.conflicting_header() == Some(beta))
        .filter_map(|rule| rule.applies_to())
        .map(|versions| options.say_of("refused-beside", &codes(versions, ", ")));
    let notes = beta.support.claims.iter().filter_map(|claim| claim.note).map(text);
    [text(beta.summary)].into_iter().chain(refused).chain(notes).collect::<Vec<_>>().join(" ")
}

pub fn betas(options: &Options) -> String {
    let rows = options.betas().into_iter().filter_map(|beta| {
        let now = users(options, beta, |need| need != Need::Former);
        let once = users(options, beta, |need| need == Need::Former);
        let is_narrowed = options.picks_tools() || options.is_placed();
        if is_narrowed && now.is_empty() && once.is_empty() {
            return None;
        }
        let status = options.say(&format!("status.{}", beta.status));
        Some(vec![code(beta), status, about(options, beta), now, once, sources(beta.sources)])
    });
    options.table(["header", "status", "about", "satisfies", "once-needed", "sources"], rows)
}
