//! What is probably a slip in the spec. It still builds, since a stored spec must.

use super::findings::{At, Findings};
use super::records::{Need, Status};
use super::spec::{Claim, LimitValue, Spec};

const NO_EFFECT: &str = "this key has no effect here";

pub fn warn(spec: &Spec, findings: &mut Findings) {
    about_versions(spec, findings);
    about_families(spec, findings);
    about_catalogue(spec, findings);
    about_rules(spec, findings);
}

/// Warns of each key whose condition holds, with the reason beside it.
fn idle_keys(findings: &mut Findings, at: &At, keys: &[(&str, bool, &str)]) {
    for (key, _, reason) in keys.iter().filter(|(_, is_idle, _)| *is_idle) {
        findings.warn(&at.key(key), format!("{NO_EFFECT}: {reason}"));
    }
}

fn about_families(spec: &Spec, findings: &mut Findings) {
    for (at, family) in &spec.families {
        let has_header = family.versions.values().any(|version| !version.headers.is_empty());
        let lacks_result = family.call_names.iter().any(|call| !family.results.contains_key(call));
        let keys = [
            ("call_names", lacks_result, "give each call and its block under `results`"),
            (
                "history_needs_header",
                family.history_needs_header && !has_header,
                "no version has a header",
            ),
        ];
        idle_keys(findings, at, &keys);
    }
}

fn about_catalogue(spec: &Spec, findings: &mut Findings) {
    for (at, _, platform) in spec.all_platforms() {
        let is_higher = platform.max_request_mb.is_some()
            && platform.disputed_request_mb > platform.max_request_mb;
        let is_idle = platform.disputed_request_mb.is_some() && !is_higher;
        idle_keys(
            findings,
            &at,
            &[("disputed_request_mb", is_idle, "it needs a lower `max_request_mb`")],
        );
        for (index, claim) in platform.serves.iter().enumerate() {
            let keys =
                [("platforms", !claim.platforms.is_empty(), "`serves` is about this platform")];
            idle_keys(findings, &at.key("serves").key(index), &keys);
            about_claim_of_no_key(claim, &at.key("serves").key(index), findings);
        }
    }
    let of_betas = spec.all_betas().into_iter().map(|(at, _, beta)| (at, &beta.support));
    let of_versions = spec.all_versions().into_iter().map(|(at, _, it)| (at, &it.support));
    for (at, claims) in of_betas.chain(of_versions) {
        for (index, claim) in claims.iter().enumerate() {
            about_claim_of_no_key(claim, &at.key("support").key(index), findings);
        }
    }
    for (at, id, limit) in spec.all_limits() {
        let is_general = |value: &LimitValue| value.models.is_empty() && value.platforms.is_empty();
        let first_general = limit.values.iter().position(is_general).unwrap_or(limit.values.len());
        for index in first_general + 1..limit.values.len() {
            let message = format!("{NO_EFFECT}: an earlier value of `{id}` covers every target");
            findings.warn(&at.key("values").key(index), message);
        }
    }
}

fn about_claim_of_no_key(claim: &Claim, at: &At, findings: &mut Findings) {
    idle_keys(
        findings,
        at,
        &[("even_when_off", claim.even_when_off, "only a feature can be sent as `false`")],
    );
}

fn about_rules(spec: &Spec, findings: &mut Findings) {
    for (at, _, rule) in spec.all_rules() {
        let is_idle = rule.repeat.as_ref().is_some_and(|it| it.limit.is_none() && it.less > 0);
        idle_keys(findings, &at.key("repeat"), &[("less", is_idle, "it needs `limit`")]);
    }
}

fn about_versions(spec: &Spec, findings: &mut Findings) {
    for (at, _, version) in spec.all_versions() {
        let needs_header = version.headers.iter().any(|header| header.need != Some(Need::Former));
        if version.status == Status::Beta && !needs_header {
            let message = "a beta version needs a header; give `headers`, or another `status`";
            findings.warn(&at.key("status"), message);
        }
        if let Some(base) = &version.extends
            && version.follows.is_empty()
        {
            let message = format!(
                "without `follows`, `resolve` and `fix` cannot tell how it relates to `{base}`"
            );
            findings.warn(&at.key("extends"), message);
        }
    }
}
