//! The generated validators, against the tables and against the exported schema.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use toolspec::calls::Router;
use toolspec::registry::{self, Availability, Shape, ToolVersion};

use crate::for_all;
use crate::shapes::{Fault, faults, valid};
use crate::support::*;

fn collect_rules(shape: &Shape, rules: &mut BTreeSet<&'static str>) {
    rules.extend(shape.rule.into_iter().chain(shape.stray_rule).map(|rule| rule.id));
    let inner = shape
        .fields
        .iter()
        .map(|field| field.shape)
        .chain(shape.variants.iter().map(|variant| variant.shape));
    inner.chain(shape.items).for_each(|inner| collect_rules(inner, rules));
}

/// The errors of the entry's own validator, without those of the rules that span fields.
fn validator_errors(version: &ToolVersion, entry: &Value) -> Vec<String> {
    let mut rules = BTreeSet::from([
        "field-missing",
        "field-unknown",
        "field-type",
        "field-value",
        "property-unavailable",
    ]);
    collect_rules(version.shape, &mut rules);
    let request = json!({"messages": [], "tools": [entry]});
    errors(&check(&request))
        .into_iter()
        .filter(|line| rules.contains(line.split(' ').nth(1).unwrap()))
        .collect()
}

/// Every single fault, except those in `type`, which would select another validator.
fn entry_faults(version: &'static ToolVersion, entry: &Value) -> Vec<Fault> {
    let unavailable = version
        .properties
        .iter()
        .filter(|used| !matches!(used.availability, Availability::Yes | Availability::OnlyValues));
    let unavailable = unavailable.map(|used| {
        let mut value = entry.clone();
        value[used.property.id] = json!(true);
        Fault { value, rule: "property-unavailable", pointer: format!("/{}", used.property) }
    });
    faults(version.shape, entry)
        .into_iter()
        .filter(|fault| fault.value.is_object() && fault.value["type"] == entry["type"])
        .chain(unavailable)
        .collect()
}

#[test]
fn an_entry_that_fits_passes_and_one_fault_gives_one_finding() {
    for &version in registry::versions() {
        for_all(16, valid(version.shape), |entry| {
            assert_eq!(validator_errors(version, &entry), [""; 0], "{entry}");
            for fault in entry_faults(version, &entry) {
                assert_eq!(
                    validator_errors(version, &fault.value),
                    [format!("error {} /tools/0{}", fault.rule, fault.pointer)],
                    "{}",
                    fault.value
                );
            }
        });
    }
}

#[test]
fn the_validators_agree_with_the_exported_schema() {
    let schema = crate::schema::Validator::new(
        serde_json::from_str(include_str!("../../docs/schemas/tools.schema.json")).unwrap(),
    );
    for &version in registry::versions() {
        for_all(
            8,
            (valid(version.shape), proptest::sample::select(registry::versions())),
            |(entry, other)| {
                let mut retyped = entry.clone();
                retyped["type"] = other.id.into();
                let broken =
                    entry_faults(version, &entry).into_iter().map(|fault| (version, fault.value));
                for (version, entry) in broken.chain([(version, entry.clone()), (other, retyped)]) {
                    assert_eq!(
                        validator_errors(version, &entry).is_empty(),
                        schema.is_valid(&json!([entry])),
                        "{entry}"
                    );
                }
            },
        );
    }
}

#[test]
fn an_input_that_fits_passes_and_one_fault_gives_one_finding() {
    for &version in registry::versions() {
        let mut entry = json!({"type": version.id, "name": version.name});
        version.command_switches.iter().for_each(|switch| entry[switch.field] = true.into());
        let members = version.toolset.iter().flat_map(|toolset| {
            toolset.members.iter().map(|member| (Some(toolset.name), member.name, member.input))
        });
        for (toolset, name, shape) in
            members.chain(version.input.zip(version.name).map(|(input, name)| (None, name, input)))
        {
            entry["configs"] = json!({name: {"enabled": true}});
            let router = Router::new(&json!([entry])).unwrap();
            let count = |input: &Value| {
                let block = json!({"type": "tool_use", "id": "t", "toolset_name": toolset, "name": name, "input": input});
                router.route(&block).unwrap().input_faults().len()
            };
            for_all(if toolset.is_some() { 8 } else { 48 }, valid(shape), |input| {
                assert_eq!(count(&input), 0, "{name}: {input}");
                faults(shape, &input).iter().for_each(|fault| {
                    assert_eq!(count(&fault.value), 1, "{name}: {}", fault.value)
                });
            });
        }
    }
}

#[test]
fn a_field_that_uses_a_feature_is_held_to_the_platform() {
    let fields = registry::versions()
        .iter()
        .flat_map(|&version| version.shape.fields.iter().map(move |field| (version, field)));
    let mut refused = 0;
    for (version, field, feature) in
        fields.filter_map(|(version, field)| Some((version, field, field.feature?)))
    {
        for &platform in registry::platforms() {
            let request =
                json!({"messages": [], "tools": [{"type": version.id, field.name: true}]});
            // It is a warning where no refusal is known.
            let ending = format!(" platform-lacks-tool /tools/0/{}", field.name);
            let found = lines(&checker_on(platform).check_value(&request).unwrap());
            let is_refused = found.iter().any(|line| line.ends_with(&ending));
            assert_eq!(
                is_refused,
                feature.support.on_platform(platform) == registry::Support::No,
                "{request} on {platform}"
            );
            refused += usize::from(is_refused);
        }
    }
    assert!(refused > 0);
}

#[test]
fn a_call_that_fits_passes_and_one_fault_gives_one_finding() {
    for (part, block_type) in [("tool_use", "tool_use"), ("server_tool_use", "server_tool_use")] {
        let shape =
            registry::request_shapes().iter().find(|named| named.name == part).unwrap().shape;
        let report = |block: &Value| {
            check(&json!({"messages": [{"role": "assistant", "content": [block]}]}))
        };
        let own_errors = |block: &Value| {
            let found = errors(&report(block));
            // The call stands alone, without its result and its tool.
            let is_own = |line: &String| {
                !line.contains("result-missing") && !line.contains("server-tool-dropped")
            };
            found.into_iter().filter(is_own).collect::<Vec<_>>()
        };
        for_all(16, valid(shape), |mut block| {
            block["type"] = block_type.into();
            assert_eq!(own_errors(&block), [""; 0]);
            let mut unprefixed = block.clone();
            unprefixed["id"] = "long_enough_without_a_prefix".into();
            assert_eq!(
                own_errors(&unprefixed).is_empty(),
                shape.field("id").unwrap().shape.prefix.is_none()
            );
            for fault in
                faults(shape, &block).into_iter().filter(|fault| fault.value["type"] == block_type)
            {
                let severity = registry::rule(fault.rule).unwrap().severity;
                let line =
                    format!("{severity} {} /messages/0/content/0{}", fault.rule, fault.pointer);
                assert!(lines(&report(&fault.value)).contains(&line), "{line}");
                assert!(own_errors(&fault.value).iter().all(|error| *error == line), "{line}");
                assert!(own_errors(&fault.value).len() <= 1);
            }
        });
    }
}
