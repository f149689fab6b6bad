//! The comparison itself, on differences planted in small sets of facts.

use crate::compare::{Accepted, compare};
use crate::draft;
use crate::facts::Facts;
use crate::request::allow_looser_spec;

/// Each line is a path, then its words.
fn facts(lines: &[&str]) -> Facts {
    let mut facts = Facts::default();
    for line in lines {
        let mut words = line.split(' ');
        facts.at(words.next().unwrap()).extend(words.map(str::to_owned));
    }
    facts
}

fn accept(difference: &str) -> [Accepted; 1] {
    [Accepted { difference: difference.to_owned(), reason: "why".to_owned() }]
}

#[test]
fn a_difference_in_type_nullability_requiredness_or_values_fails() {
    for (sdk, spec, expected) in [
        (
            "k integer",
            "k number",
            &["k is integer only in the SDK", "k is number only in spec/"][..],
        ),
        ("k string null", "k string", &["k is null only in the SDK"]),
        ("k string", "k string required", &["k is required only in spec/"]),
        ("k 'a' 'b'", "k 'a'", &["k is 'b' only in the SDK"]),
        ("k string", "k 'a'", &["k is string only in the SDK"]),
    ] {
        let report = compare(&facts(&[sdk]), &facts(&[spec]), &[]);
        assert_eq!(report.drift, expected);
        assert!(!report.passes());
    }
}

#[test]
fn what_spec_lacks_is_named_once() {
    let sdk = facts(&["model/m", "tool/a", "tool/a/k string", "tool/b", "tool/b/k string"]);
    let report = compare(&sdk, &facts(&["tool/a"]), &[]);
    assert_eq!(
        report.drift,
        ["model/m is not in spec/", "tool/a/k is not in spec/", "tool/b is not in spec/"]
    );
}

#[test]
fn what_only_spec_has_is_listed_and_passes() {
    let sdk = facts(&["tool/a", "tool/a/k 'a'"]);
    let spec = facts(&["header/h", "model/m", "tool/a", "tool/a/k 'a' 'b'", "tool/a/new required"]);
    let report = compare(&sdk, &spec, &[]);
    assert_eq!(report.spec_only, ["header/h", "model/m", "tool/a/new", "tool/a/k 'b'"]);
    assert!(report.passes());
}

#[test]
fn a_new_version_may_inherit_an_accepted_difference() {
    let sdk = facts(&["tool/a", "tool/a/k string null"]);
    let spec = facts(&["tool/a", "tool/a/k string", "tool/b", "tool/b/k string"]);
    let report = compare(&sdk, &spec, &accept("tool/a/k is null only in the SDK"));
    assert_eq!(report.spec_only, ["tool/b"]);
    assert!(report.passes());
}

#[test]
fn an_accepted_difference_excuses_nothing_else() {
    let sdk = facts(&["input/k string null required", "tool/k string null"]);
    let spec = facts(&["input/k string", "tool/k string"]);
    let report = compare(&sdk, &spec, &accept("input/* is null only in the SDK"));
    assert_eq!(
        report.drift,
        ["input/k is required only in the SDK", "tool/k is null only in the SDK"]
    );
}

#[test]
fn an_accepted_difference_fails_once_it_is_gone() {
    let both = facts(&["k string null"]);
    let report = compare(&both, &both, &accept("k is null only in the SDK"));
    assert_eq!(report.stale, ["k is null only in the SDK (why)"]);
    assert!(!report.passes());
}

#[test]
fn the_report_opens_with_what_is_missing_whatever_a_header_is_about() {
    let report = compare(&facts(&["header/timing-2099-01-01"]), &facts(&["model/m"]), &[]);
    assert_eq!(
        report.to_string().lines().nth(1),
        Some("  header/timing-2099-01-01 is not in spec/")
    );
}

#[test]
fn what_is_missing_is_drafted_as_yaml() {
    let sdk = facts(&[
        "header/timing-2099-01-01",
        "model/claude-opus-9",
        "tool/map_20990101",
        "tool/map_20990101/name 'map' required",
        "tool/map_20990101/type 'map_20990101' required",
        "tool/map_20990101/strict boolean",
        "tool/map_20990101/zoom integer null",
        "tool/old",
        "tool/old/mode 'a' 'b' required",
    ]);
    let report = compare(&sdk, &facts(&["tool/old"]), &[]);
    assert_eq!(
        draft::yaml(&report.missing, &sdk),
        "
# A draft. Fill in each TODO from the docs, and claim only the support that a source states.

# spec/betas.yaml, under `betas`
  timing-2099-01-01: {status: current, summary: TODO, source: python-sdk}

# spec/models.yaml, under `models`
  claude-opus-9: {title: TODO, source: python-sdk}

# spec/tools/map.yaml, under `versions`
  map_20990101:
    status: TODO
    name: map
    properties: TODO
    fields:
      zoom: {type: integer, nullable: true}
    source: python-sdk

# under the `fields` of tool/old
      mode: {type: string, values: [a, b], required: true}
"
    );
}

#[test]
fn in_the_request_only_a_stricter_spec_fails() {
    for (sdk, spec, expected) in [
        (&["request/k string required"][..], &["request/k string null"][..], &[][..]),
        (
            &["request/k object", "request/k/a string"],
            &["request/k object", "request/k/{} any"],
            &[],
        ),
        (
            &["request/k string"],
            &["request/k string required"],
            &["request/k is required only in spec/"],
        ),
        (&["request/k 'a' 'b'"], &["request/k 'a'"], &["request/k is 'b' only in the SDK"]),
        (
            &["request/k object", "request/k/type=b"],
            &["request/k object"],
            &["request/k/type=b is not in spec/"],
        ),
    ] {
        let (mut sdk, mut spec) = (facts(sdk), facts(spec));
        allow_looser_spec(&mut sdk, &mut spec);
        assert_eq!(compare(&sdk, &spec, &[]).drift, expected);
    }
}
