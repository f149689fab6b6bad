//! What one request and its answer show.

use super::answer::{BAD_REQUEST, is_success, shows_acceptance};
use super::data::PROBES;
use super::subject::{Cell, ModelId, Sighting, Subject, Witness};
use crate::check::{Checker, Diagnostic, InputError, Options, Report, Severity};
use crate::config::observations::Verdict;
use crate::explain::{self, Explanation};
use crate::json::Document;
use crate::registry::generated::rules;
use crate::registry::{self, Support, endpoints};
use crate::request::{Part, Target};
use crate::text::quote;

/// A request that was sent, and the service's answer.
pub struct Exchanged<'a> {
    /// Where it went, with the platform and the endpoint.
    pub options: Options,
    pub request: &'a str,
    pub status: u16,
    /// Empty if it was not recorded.
    pub answer: &'a str,
}

#[derive(Default)]
pub struct Lesson {
    pub sightings: Vec<Sighting>,
    /// How the service and the checker differ. It repeats nothing of the request or the answer.
    pub disagreement: Option<String>,
    /// The model is none of the registry's lines, so the answer settles no cell.
    pub has_unknown_model: bool,
    /// A success whose body is not the service's, such as a login page.
    pub is_foreign: bool,
    /// The headers and tool types that were accepted although the registry lacks them, as prose.
    pub unknown_names: Vec<String>,
}

/// Something that a request uses, and for a feature the place.
struct Use {
    subject: Subject,
    pointer: Option<String>,
}

impl Exchanged<'_> {
    pub fn lesson(self) -> Result<Lesson, InputError> {
        let is_accepted = is_success(self.status);
        let witness = match self.options.endpoint {
            // A batch is accepted before its requests are read.
            Some(endpoint) if endpoint == endpoints::BATCHES => return Ok(Lesson::default()),
            Some(endpoint) if endpoint == endpoints::COUNT_TOKENS => Witness::Count,
            _ => Witness::Message,
        };
        if !is_accepted && self.status != BAD_REQUEST {
            return Ok(Lesson::default());
        }
        if is_accepted && !self.answer.is_empty() && !shows_acceptance(self.answer) {
            return Ok(Lesson { is_foreign: true, ..Lesson::default() });
        }
        // What an answer shows must not depend on what was observed before.
        let observations = self.options.observations.names_only();
        let checker = Checker::new(Options { observations, ..self.options.clone() });
        let configured = Checker::new(self.options);
        let doc = Document::parse(self.request)?;
        let [part] = checker.options.parts(&doc)?[..] else { return Ok(Lesson::default()) };
        let target = checker.options.target(part);
        let reported = Report::merge(configured.reports(&doc)?).diagnostics;
        let mut uses = uses(&checker, self.request, part, &target)?;

        let (verdict, disagreement) = if is_accepted {
            (Verdict::Accepted, accepted_despite(&reported))
        } else {
            let findings = Report::merge(checker.reports(&doc)?).diagnostics;
            let refusal = RefusalText::read(self.answer, witness, &target, &findings);
            uses.retain(|used| refusal.names(used));
            if uses.iter().any(|used| used.subject != uses[0].subject) {
                uses.clear();
            }
            (Verdict::Refused, refusal.unforeseen_by(&reported))
        };

        let model = target.model_name.and_then(|name| ModelId::configured(name, &checker.options));
        let sighting = |Use { subject, .. }| {
            let model = match subject {
                Subject::Header(_) => None,
                _ => Some(model.clone()?),
            };
            Some(Sighting {
                cell: Cell { subject, model, platform: target.platform },
                verdict,
                witness,
            })
        };
        let sightings = uses.into_iter().filter_map(sighting).collect();
        let has_unknown_model = model.is_none();
        let mut lesson = Lesson { sightings, disagreement, has_unknown_model, ..Lesson::default() };
        if is_accepted && witness == Witness::Message {
            lesson.unknown_names = unknown_names(&checker.options, part, &target);
        }
        Ok(lesson)
    }
}

/// The beta headers that stand where the platform looks for them.
fn headers_read<'t>(target: &'t Target<'_>) -> impl Iterator<Item = &'t str> {
    let sent = target.headers.sent.iter();
    sent.filter(|sent| !(sent.in_http_header && target.platform.betas_in_body))
        .map(|sent| sent.name)
}

/// Leaves out those that the configuration names already.
fn unknown_names(options: &Options, part: Part<'_>, target: &Target<'_>) -> Vec<String> {
    let is_among = |allowed: &[String], name: &str| allowed.iter().any(|it| it == name);
    let headers = headers_read(target).filter(|name| {
        registry::beta(name).is_none()
            && !options.observations.adds_header(name)
            && !is_among(&options.allowed_betas, name)
    });
    let request = options.read(part);
    let types = request.entries.iter().filter_map(|entry| entry.node.str_at("type"));
    let types = types.filter(|name| {
        registry::version(name).is_none() && !is_among(&options.allowed_types, name)
    });
    let headers = headers.map(|name| format!("the header {}", quote(name)));
    headers.chain(types.map(|name| format!("the tool type {}", quote(name)))).collect()
}

fn uses(
    checker: &Checker,
    request: &str,
    part: Part<'_>,
    target: &Target<'_>,
) -> Result<Vec<Use>, InputError> {
    let anywhere = |subject| Use { subject, pointer: None };
    let mut uses = Vec::new();
    for entry in &checker.options.read(part).entries {
        uses.extend(entry.version().map(Subject::Version).map(anywhere));
    }
    for (feature, pointer) in checker.features_used(request)? {
        // A fallback's own settings are put to another model.
        if !pointer.starts_with("/fallbacks/") {
            uses.push(Use { subject: Subject::Feature(feature), pointer: Some(pointer) });
        }
    }
    uses.extend(headers_read(target).filter_map(registry::beta).map(Subject::Header).map(anywhere));
    Ok(uses)
}

fn is_error(finding: &&Diagnostic) -> bool {
    finding.severity == Severity::Error
}

fn accepted_despite(findings: &[Diagnostic]) -> Option<String> {
    let mut names: Vec<&str> =
        findings.iter().filter(is_error).map(|found| found.rule.id).collect();
    names.sort_unstable();
    names.dedup();
    if names.is_empty() {
        return None;
    }
    Some(format!("the service accepted it, but `check` reports {}", names.join(", ")))
}

/// The text of a refusal, beside what the checker finds in the request.
struct RefusalText<'a> {
    said: Explanation,
    /// In lower case, and only up to where it offers alternatives.
    complaint: String,
    witness: Witness,
    target: &'a Target<'a>,
    findings: &'a [Diagnostic],
}

impl<'a> RefusalText<'a> {
    fn read(
        answer: &str,
        witness: Witness,
        target: &'a Target<'a>,
        findings: &'a [Diagnostic],
    ) -> Self {
        let mut complaint = explain::unescape(answer).to_lowercase();
        if let Some(end) = PROBES.offers.iter().filter_map(|offer| complaint.find(offer)).min() {
            complaint.truncate(end);
        }
        Self { said: explain::error(answer), complaint, witness, target, findings }
    }

    /// Whether the service refused `used` itself, and not the way in which it was used.
    fn names(&self, used: &Use) -> bool {
        let Target { model, platform, .. } = *self.target;
        let is_expected = used.subject.support(model, platform) == Support::No;
        let is_confirmed = |found| self.said.confirms(found);
        if !is_expected && self.findings.iter().filter(is_error).any(is_confirmed) {
            return false;
        }
        let has_wording = |rule| self.said.has_own_wording_of(rule);
        match used.subject {
            Subject::Header(beta) => has_wording(rules::BETA_UNKNOWN) && self.quotes(beta.id),
            Subject::Version(version) => {
                let is_refused = has_wording(rules::MODEL_LACKS_TOOL)
                    || has_wording(rules::PLATFORM_LACKS_TOOL) && self.should_be_known(used);
                is_refused && version.aliases.iter().chain([&version.id]).any(|id| self.quotes(id))
            }
            Subject::Feature(feature) => {
                let mut wordings =
                    PROBES.features.get(feature.id).into_iter().flat_map(|p| &p.says);
                let is_worded = feature.rule.is_some_and(has_wording)
                    || wordings.any(|wording| self.complaint.contains(wording));
                // An API version can remove a key for every model.
                let is_unknown_key = self.target.api_version.is_some()
                    && used.pointer.as_ref().is_some_and(|key| self.said.refuses_key(key));
                is_worded || is_unknown_key && self.should_be_known(used)
            }
        }
    }

    /// The service also calls a thing unknown without its header, and counting knows fewer things.
    fn should_be_known(&self, used: &Use) -> bool {
        let mut needs = used.subject.needs(self.target.platform);
        self.witness == Witness::Message
            && needs.all(|need| self.target.headers.meeting(need).is_some())
    }

    /// A name inside a path, such as `tools.0.custom.name`, is only the way to something else.
    fn quotes(&self, name: &str) -> bool {
        let ends_word = |c: char| !c.is_ascii_alphanumeric() && !"_-.".contains(c);
        self.complaint.split(ends_word).any(|word| word.trim_end_matches('.') == name)
    }

    fn unforeseen_by(&self, reported: &[Diagnostic]) -> Option<String> {
        let cause = self.said.causes.first();
        let was_foreseen = reported.iter().any(|found| is_error(&found));
        if was_foreseen || cause.is_some_and(|cause| !cause.predictable) {
            return None;
        }
        let why = cause.map_or("in words that toolspec does not know".to_owned(), |cause| {
            format!("probably for {}", cause.name)
        });
        Some(format!("the service refused it, {why}, but `check` reports no error"))
    }
}
