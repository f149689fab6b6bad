//! Families and their versions.

use super::super::findings::At;
use super::super::records::{
    Advisors, Availability, Capability, CommandSwitch, Direction, Family, Field, Link, Migration,
    PropertyUse, Relation, ServerResult, Shape, ShapeId, ShapeKind, Table, ToolVersion, Toolset,
};
use super::super::spec::{self, FamilyFile, FamilyKind, Map, RelationKind, ToolKind};
use super::inherit::Inherited;
use super::shapes::plain_field;
use super::{Resolver, reachable, strs};

/// Two underscores keep `a` with `b_c` apart from `a_b` with `c`.
fn capability_link(family: &FamilyFile, name: &str) -> Link {
    Link(Table::Capability, format!("{}__{name}", family.family))
}

fn version_link(id: &str) -> Link {
    Link(Table::ToolVersion, id.to_owned())
}

impl<'a> Resolver<'a> {
    pub(super) fn tools(&mut self) -> (Vec<Family>, Vec<(String, Capability)>, Vec<ToolVersion>) {
        self.check_sets();
        let (mut families, mut capabilities, mut versions) = (Vec::new(), Vec::new(), Vec::new());
        for (at, file) in &self.spec.families {
            for (at, id, capability) in spec::named(at, "capabilities", &file.capabilities) {
                let needs = self.maybe_link(Table::Feature, &capability.needs, &at.key("needs"));
                let record =
                    Capability { id: id.to_owned(), summary: capability.summary.clone(), needs };
                capabilities.push((capability_link(file, id).1, record));
            }
            versions.extend(file.versions.keys().filter_map(|id| self.version(file, id, at)));
            families.push(Family {
                id: file.family.clone(),
                title: file.title.clone(),
                execution: file.runs_on,
                cached_in: file.cached_in.unwrap_or(spec::CacheLevel::Tools),
                results: self.results(file, at),
                history_needs_header: file.history_needs_header,
                capabilities: file
                    .capabilities
                    .keys()
                    .map(|id| capability_link(file, id))
                    .collect(),
                versions: file.versions.keys().map(|id| version_link(id)).collect(),
                sources: self.sources(&file.source, at),
            });
        }
        (families, capabilities, versions)
    }

    fn results(&mut self, family: &FamilyFile, at: &At) -> Vec<ServerResult> {
        if family.runs_on == spec::Execution::Client && !family.results.is_empty() {
            self.findings.add(&at.key("results"), "only a server tool has these");
        }
        (family.results.iter())
            .map(|(call, result)| ServerResult {
                call: call.clone(),
                block: result.block.clone(),
                error_codes: result.error_codes.clone(),
            })
            .collect()
    }

    fn check_sets(&mut self) {
        let (at, file) = &self.spec.properties;
        self.links(Table::Caller, &file.default_callers, &at.key("default_callers"));
        for (at, _, set) in spec::named(at, "sets", &file.sets) {
            let lists = [&set.takes, &set.per_member, &set.in_mcp_config, &set.tolerates_false];
            let names: Vec<&String> = lists.into_iter().flatten().chain(set.only.keys()).collect();
            for (index, name) in names.iter().enumerate() {
                self.link(Table::Property, name, &at);
                if names[..index].contains(name) {
                    self.findings.add(&at, format!("contradiction: `{name}` is listed twice"));
                }
            }
        }
    }

    fn version(&mut self, family: &'a FamilyFile, id: &'a str, file: &At) -> Option<ToolVersion> {
        let (version, at) = (&family.versions[id], file.key("versions").key(id));
        self.among("capability", &version.adds, &strs(family.capabilities.keys()), &at.key("adds"));
        let relations = self.relations(family, id, &at.key("follows"));
        let headers = self.headers(&version.headers, &version.source, &at);
        let support = self.support(&version_link(id), &version.support, &at.key("support"));
        let sources = self.sources(&version.source, &at);
        let all = self.inherit(family, id, file)?;
        let kind = match family.kind {
            FamilyKind::UserDefined => ToolKind::UserDefined,
            FamilyKind::Mcp => ToolKind::Mcp,
            FamilyKind::Provided if all.toolset.is_some() => ToolKind::ClientToolset,
            FamilyKind::Provided => ToolKind::Provided,
        };
        self.check_parts(kind, &all, &at);
        let properties = self.property_uses(all.properties, &at);
        let types = [vec![id.to_owned()], version.aliases.clone()].concat();
        let capability = |name: &String| capability_link(family, name);
        let takes_callers = (properties.iter()).any(|used| {
            used.property.1 == "allowed_callers" && used.availability != Availability::No
        });
        let callers = all.default_callers.unwrap_or(&self.spec.properties.1.default_callers);
        let callers = self.links(Table::Caller, callers, &at.key("default_callers"));
        Some(ToolVersion {
            id: id.to_owned(),
            aliases: version.aliases.clone(),
            family: Link(Table::Family, family.family.clone()),
            kind,
            status: version.status,
            name: all.name.cloned(),
            capabilities: all.capabilities.keys().map(capability).collect(),
            adds: (version.adds.iter())
                .filter(|name| {
                    !version.follows.keys().any(|earlier| has_capability(family, earlier, name))
                })
                .map(capability)
                .collect(),
            shape: self.entry_shape(kind, types, &all, &properties, &at),
            default_callers: if takes_callers { callers } else { Vec::new() },
            input: all.input.or_else(|| {
                let shape = self.tagged(
                    all.command_key?,
                    all.commands.clone().into_iter().collect(),
                    None,
                    &at,
                );
                Some(self.store(shape, &at.key("commands")))
            }),
            command_switches: (all.command_switches.into_iter().flatten())
                .map(|(command, field)| CommandSwitch {
                    command: command.clone(),
                    field: field.clone(),
                })
                .collect(),
            toolset: all.toolset.map(|toolset| Toolset {
                name: toolset.name.clone(),
                halt_text: toolset.halt_text.clone(),
                result_blocks: toolset.result_blocks.clone(),
                input_in_one_delta: toolset.input_in_one_delta,
                members: all.members.values().cloned().collect(),
            }),
            migration: all.migration.map(|migration| {
                let fields =
                    strs(family.versions.values().flat_map(|version| version.fields.keys()));
                self.among("field", &migration.drops, &fields, &at.key("migration"));
                Migration { drops: migration.drops.clone(), note: migration.note.clone() }
            }),
            alongside: all.alongside.map(|keys| {
                let keys: Map<_> =
                    keys.iter().map(|(key, value)| (key.clone(), &value.0)).collect();
                self.json(&keys, &at.key("alongside"))
            }),
            made_for: self.model_list(&version.made_for, &at.key("made_for")),
            not_for: self.model_list(&version.not_for, &at.key("not_for")),
            advisors: version.advisors.as_ref().map(|advisors| {
                let at = at.key("advisors");
                Advisors {
                    tiers: advisors
                        .tiers
                        .iter()
                        .map(|tier| self.model_list(tier, &at.key("tiers")))
                        .collect(),
                    never: self.model_list(&advisors.never, &at.key("never")),
                    sources: self.sources(&advisors.source, &at),
                }
            }),
            relations,
            properties,
            headers,
            support,
            sources,
        })
    }

    fn check_parts(&mut self, kind: ToolKind, all: &Inherited<'_>, at: &At) {
        let faults = [
            (
                all.name.is_some() != (kind == ToolKind::Provided),
                "a single provided tool has a `name`, and no other has",
            ),
            (
                all.toolset.is_some() == all.members.is_empty(),
                "`toolset` and `members` go together",
            ),
            (
                all.command_key.is_some() == all.commands.is_empty(),
                "`command_key` and `commands` go together",
            ),
            (
                all.input.is_some() && all.command_key.is_some(),
                "give `input` or `commands`, not both",
            ),
        ];
        for (_, message) in faults.iter().filter(|(broken, _)| *broken) {
            self.findings.add(at, message);
        }
        if let Some(switches) = all.command_switches {
            let at = at.key("command_switches");
            self.among("command", switches.keys(), &strs(all.commands.keys()), &at);
            self.among("field", switches.values(), &strs(all.fields.keys()), &at);
        }
    }

    /// The version's own `follows`, and those of the later versions that name it.
    fn relations(&mut self, family: &'a FamilyFile, id: &'a str, at: &At) -> Vec<Relation> {
        let follows = &family.versions[id].follows;
        self.among("version", follows.keys(), &strs(family.versions.keys()), at);
        if predecessors(family, id).contains(&id) {
            self.findings.add(at, "cycle: the version follows itself");
        }
        let earlier = follows.iter().map(|(target, kind)| (target, *kind, Direction::Earlier));
        let later = (family.versions.iter()).filter_map(|(other, version)| {
            Some((other, *version.follows.get(id)?, Direction::Later))
        });
        (earlier.chain(later))
            .map(|(target, kind, direction)| Relation {
                kind,
                direction: if kind == RelationKind::Variant { Direction::Peer } else { direction },
                target: version_link(target),
            })
            .collect()
    }

    fn property_uses(&mut self, set: Option<&String>, at: &At) -> Vec<PropertyUse> {
        let file = &self.spec.properties.1;
        if set.is_none() {
            self.findings.add(
                at,
                "`properties` is missing; name a set of properties.yaml, or use `extends`",
            );
        }
        self.among("property set", set, &strs(file.sets.keys()), &at.key("properties"));
        let Some(set) = set.and_then(|name| file.sets.get(name)) else { return Vec::new() };
        (file.properties.keys())
            .map(|name| PropertyUse {
                property: Link(Table::Property, name.clone()),
                availability: [
                    (set.takes.contains(name), Availability::Yes),
                    (set.only.contains_key(name), Availability::OnlyValues),
                    (set.per_member.contains(name), Availability::PerMember),
                    (set.in_mcp_config.contains(name), Availability::InMcpConfig),
                ]
                .into_iter()
                .find_map(|(listed, availability)| listed.then_some(availability))
                .unwrap_or(Availability::No),
                values: set.only.get(name).cloned().unwrap_or_default(),
                tolerates_false: set.tolerates_false.contains(name),
            })
            .collect()
    }

    /// The whole entry: `type`, `name`, the version's fields, `configs` and the common properties.
    fn entry_shape(
        &mut self,
        kind: ToolKind,
        types: Vec<String>,
        all: &Inherited<'_>,
        properties: &[PropertyUse],
        at: &At,
    ) -> ShapeId {
        let optional = kind == ToolKind::UserDefined;
        let tag = Shape {
            kind: ShapeKind::String,
            nullable: optional,
            values: types,
            ..Shape::default()
        };
        let mut fields = vec![plain_field("type", self.store(tag, &at.key("type")), !optional)];
        if let Some(name) = all.name {
            let fixed = Shape { values: vec![name.clone()], ..self.named("fixed_name", None, at) };
            fields.push(plain_field("name", self.store(fixed, &at.key("name")), true));
        }
        fields.extend(all.fields.values().cloned());
        if all.toolset.is_some() {
            let mut configs = self.named("member_configs", None, at);
            if let Some(settings) = configs.items.take() {
                configs.fields =
                    all.members.keys().map(|name| plain_field(name, settings, false)).collect();
            }
            fields.push(plain_field("configs", self.store(configs, &at.key("configs")), false));
        }
        fields.extend(properties.iter().filter_map(|used| self.property_field(used)));
        for (index, field) in fields.iter().enumerate() {
            if fields[..index].iter().any(|earlier| earlier.name == field.name) {
                let message = "the entry has this key already, as a fixed key or a common property";
                self.findings.add(&at.key("fields").key(&field.name), message);
            }
        }
        self.store(Shape { kind: ShapeKind::Object, fields, ..Shape::default() }, at)
    }

    fn property_field(&mut self, used: &PropertyUse) -> Option<Field> {
        let (at, file) = &self.spec.properties;
        let name = &used.property.1;
        let at = at.key("properties").key(name).key("shape");
        let mut shape = file.properties[name].shape.clone();
        match (used.availability, &mut shape.items) {
            (Availability::Yes, _) => {}
            (Availability::OnlyValues, Some(items)) => {
                (items.values, items.callers) = (used.values.clone(), false);
            }
            (Availability::OnlyValues, None) => {
                self.findings.add(&at, "`only` is for a list of strings")
            }
            _ => return None,
        }
        Some(self.field(name, &shape, None, &at))
    }
}

fn predecessors<'a>(family: &'a FamilyFile, id: &'a str) -> Vec<&'a str> {
    reachable(id, |id| {
        strs(family.versions.get(id).into_iter().flat_map(|version| version.follows.keys()))
    })
}

/// Whether `id` or a version before it lists the capability, so that it is no news in a later one.
fn has_capability(family: &FamilyFile, id: &str, capability: &String) -> bool {
    (predecessors(family, id).into_iter().chain([id]))
        .any(|id| family.versions.get(id).is_some_and(|version| version.adds.contains(capability)))
}
