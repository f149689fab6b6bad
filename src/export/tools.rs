//! The export of families, versions and their parts.

use serde_json::Value;

use super::catalogue::{self, OUTDATED, SUPPORT};
use super::parsed;
use super::part::Part::*;
use super::part::{Keys, by_name, to_json};
use super::shapes::{self, A_FIELD, SHAPE};
use crate::registry::{
    self, Advisors, Caller, Capability, Family, Member, Migration, Property, PropertyUse, Relation,
    ServerResult, ToolVersion, Toolset,
};

exported! {
    pub fn family(family: Family) with FAMILY {
        apart: no_pattern, id, versions;
        keys:
            title: Harmless,
            execution: AnyChange,
            cached_in: Harmless,
            results: Named("result of", &Record(&[&RESULT])) => by_name(results, |it| (it.call, result(it))),
            history_needs_header: TurnedOn,
            capabilities: Named("capability", &Record(&[&CAPABILITY])) => by_name(capabilities, |it| (it, capability(it))),
            sources: Harmless;
        derived: "call_names": Harmless => other_calls(family);
    }

    fn result(result: ServerResult) with RESULT {
        apart: call;
        keys: block: AnyChange, error_codes: Narrows;
    }

    fn capability(capability: Capability) with CAPABILITY {
        apart: no_pattern, id;
        keys: summary: Harmless, needs: Harmless;
    }

    pub fn version(version: ToolVersion) with VERSION {
        apart: no_pattern, id, shape, made_for, not_for;
        keys:
            aliases: LosesItem,
            family: Harmless,
            kind: AnyChange,
            status: OUTDATED,
            name: AnyChange,
            relations: Noted("relation to", &Record(&[&RELATION])) => by_name(relations, |it| (it.target, relation(it))),
            capabilities: LosesItem,
            adds: Harmless,
            properties: Noted("property", &Availability) => by_name(properties, property_use),
            default_callers: AnyChange,
            input: Record(&[&SHAPE]) => input.map(shapes::shape),
            command_switches: Harmless => by_name(command_switches, |it| (it.command, it.field)),
            toolset: Record(&[&TOOLSET]) => toolset.as_ref().map(self::toolset),
            migration: Record(&[&MIGRATION]) => migration.as_ref().map(self::migration),
            alongside: Harmless => alongside.map(parsed),
            headers: Headers => catalogue::headers(headers),
            support: Record(&[&SUPPORT]) => catalogue::support(support),
            advisors: Record(&[&ADVISORS]) => advisors.as_ref().map(self::advisors),
            sources: Harmless;
        derived:
            "fields": Named("field", &A_FIELD) => shapes::fields(version.shape.fields),
            "not_meant_for": GainsItem => Vec::from_iter(registry::models().iter().filter(|it| !version.is_meant_for(it)));
    }

    fn relation(relation: Relation) with RELATION {
        apart: target;
        keys: kind: AnyChange, direction: Harmless;
    }

    fn toolset(toolset: Toolset) with TOOLSET {
        apart: ;
        keys:
            name: AnyChange,
            halt_text: AnyChange,
            result_blocks: LosesItem,
            input_in_one_delta: Harmless,
            members: Named("member", &Record(&[&MEMBER])) => by_name(members, |it| (it.name, member(it)));
    }

    fn member(member: Member) with MEMBER {
        apart: name;
        keys: enabled: AnyChange, input: Record(&[&SHAPE]) => shapes::shape(input), result: Harmless;
    }

    fn migration(migration: Migration) with MIGRATION {
        apart: ;
        keys: drops: Harmless, note: Harmless;
    }

    fn advisors(advisors: Advisors) with ADVISORS {
        apart: ;
        keys: tiers: AnyChange, never: GainsItem, sources: Harmless;
    }

    pub fn property(property: Property) with PROPERTY {
        apart: no_pattern, id;
        keys: summary: Harmless, shape: Record(&[&SHAPE]) => shapes::shape(shape), sources: Harmless;
    }

    pub fn caller(caller: Caller) with CALLER {
        apart: no_pattern, id;
        keys:
            summary: Harmless,
            is_code: Harmless,
            is_direct: Harmless,
            legacy: TurnedOn,
            same_as: AnyChange,
            sources: Harmless;
    }
}

/// Its `values` show in the version's `fields`, and `tolerates_false` in the JSON Schema.
fn property_use(used: &PropertyUse) -> (&Property, registry::Availability) {
    let PropertyUse { property, availability, values: _, tolerates_false: _ } = used;
    (property, *availability)
}

/// The family's server calls that are no version's `name`.
fn other_calls(family: &Family) -> Vec<&'static str> {
    let is_own = |call: &str| family.versions.iter().any(|version| version.name == Some(call));
    family.results.iter().map(|result| result.call).filter(|call| !is_own(call)).collect()
}
