# One small break of `format-1/` per lint: a file, a text in it, and its replacement.
# What the author is told is in `lints.txt`.
- name: stray keys, all at once
  edit: [tools/probe.yaml, "min: 1, max: 9", "mni: 1, mxa: 9"]
- name: stray key with no likely meaning
  edit: [tools/probe.yaml, "status: beta", "status: beta\n    colour: red"]
- name: unknown word
  edit: [tools/probe.yaml, "status: beta", "status: betta"]
- name: a word in capitals
  edit: [tools/probe.yaml, "status: beta", "status: BETA"]
- name: wrong type
  edit: [tools/probe.yaml, "min: 1", "min: one"]
- name: duplicate key
  edit: [tools/probe.yaml, "name: probe\n", "name: probe\n    name: again\n"]
- name: not YAML
  edit: [tools/probe.yaml, "max: 9}", "max: 9"]
- name: another format
  edit: [meta.yaml, "format: 1\n", "format: 2\n"]
- name: dangling base
  edit: [tools/probe.yaml, "extends: probe_20250101", "extends: probe_20250102"]
- name: dangling relation
  edit: [tools/probe.yaml, "{probe_20250101: cap", "{probe_2025011: cap"]
- name: dangling model
  edit: [tools/probe.yaml, "[every-model]", "[every-modle]"]
- name: dangling platform
  edit: [platforms.yaml, "[home, cloud]", "[home, clod]"]
- name: dangling header
  edit: [tools/probe.yaml, "name: probe-2025-01-01", "name: probe-2025-01-02"]
- name: dangling capability
  edit: [tools/probe.yaml, "adds: [depth]", "adds: [deph]"]
- name: dangling feature
  edit: [tools/probe.yaml, "needs: sampling", "needs: samling"]
- name: dangling shape
  edit: [tools/probe.yaml, "use: label", "use: lable"]
- name: dangling property set
  edit: [tools/probe.yaml, "properties: plain", "properties: plan"]
- name: dangling removal
  edit: [tools/probe.yaml, "adds: [depth]", "removes: {fields: [raech]}"]
- name: dangling source
  edit: [features.yaml, "source: manual", "source: manuel"]
- name: dangling family in a rule
  edit: [rules/probe.yaml, "[probe]", "[prob]"]
- name: dangling field in a rule
  edit: [rules/probe.yaml, "families: [probe]", "set: [reech]"]
- name: cycle of bases
  edit: [tools/probe.yaml, "status: beta", "status: beta\n    extends: probe_20250601"]
- name: cycle of relations
  edit: [tools/probe.yaml, "status: beta", "status: beta\n    follows: {probe_20250601: legacy}"]
- name: cycle of groups
  edit: [models.yaml, "[large, small-1]", "[large, every-model]"]
- name: cycle of shapes
  edit: [request.yaml, "{type: string, chars: a-z}", "{type: array, items: {use: label}}"]
- name: cycle of headers
  edit: [betas.yaml, "First.,", "First., includes: [probe-2025-06-01],"]
- name: cycle of rules
  edit: [rules/probe.yaml, "bad:", "yields_to: [one-probe]\n    bad:"]
- name: impossible date in a type
  edit: [tools/probe.yaml, "  probe_20250601:", "  probe_20250631:"]
- name: impossible date in a header
  edit: [betas.yaml, "  probe-2025-06-01:", "  probe-2025-13-01:"]
- name: impossible day
  edit: [meta.yaml, "2026-02-28", "2026-02-29"]
- name: retired before deprecated
  edit: [models.yaml, "2025-06-01", "2024-06-01"]
- name: contradicting claims
  edit: [tools/probe.yaml, "support:\n", "support:\n      - {is: no, models: [large], source: manual}\n"]
- name: claim about nothing
  edit: [tools/probe.yaml, "models: [every-model], ", ""]
- name: contradicting bounds
  edit: [tools/probe.yaml, "max: 9", "max: 0"]
- name: bound on a boolean
  edit: [tools/probe.yaml, "type: integer", "type: boolean"]
- name: required with a default
  edit: [tools/probe.yaml, "max: 9", "required: true, example: 1, default: 1"]
- name: required without an example
  edit: [tools/probe.yaml, "max: 9", "required: true"]
- name: key of another kind
  edit: [tools/probe.yaml, "max: 9", "values: [a]"]
- name: two forms of shape
  edit: [tools/probe.yaml, "use: label", "use: label, type: string"]
- name: alternatives of one type
  edit: [tools/probe.yaml, "use: label", "either: [{type: integer}, {type: number}]"]
- name: falling range
  edit: [request.yaml, "a-z", "z-a"]
- name: property listed twice
  edit: [properties.yaml, "takes: [strict]", "takes: [strict], per_member: [strict]"]
- name: field that is a common property
  edit: [tools/probe.yaml, "label: {use", "strict: {use"]
- name: redundant field
  edit: [tools/probe.yaml, "label: {use: label}", "reach: {type: integer, min: 1, max: 9}"]
- name: redundant name
  edit: [tools/probe.yaml, "adds: [depth]", "name: probe"]
- name: missing name
  edit: [tools/probe.yaml, "    name: probe\n", ""]
- name: members without a toolset
  edit: [tools/probe.yaml, "adds: [depth]", "members: {look: {}}"]
- name: missing source
  edit: [tools/probe.yaml, "    source: \"https://example.com/second\"\n", ""]
- name: claim without a source
  edit: [tools/probe.yaml, "[every-model], source: manual", "[every-model]"]
- name: one name twice
  edit: [tools/probe.yaml, "adds: [depth]", "aliases: [probe_20250101]"]
- name: illegal name
  edit: [tools/probe.yaml, "  probe_20250601:", "  Probe 2:"]
- name: one spelling for two models
  edit: [models.yaml, "title: Small,", "title: Small, other_ids: [cloud.large],"]
- name: unknown label
  edit: [locales/ko.yaml, "", "labels: {family.prob: x}"]
- name: unknown file
  edit: [modles.yaml, "", "models: {}"]
- name: unknown test
  edit: [rules/probe.yaml, &relation "relation: {kind: at-most, tools: {families: [probe]}, max: 1}", "when: {/a: {over: 1}}"]
- name: unknown key of a scope
  edit: [rules/probe.yaml, *relation, "when: {model: [large], /a: 1}"]
- name: dangling names in a scope
  edit: [rules/probe.yaml, *relation, "when: {models: [larg], lacks: [samplin], endpoints: [none], /a: 1}"]
- name: malformed paths
  edit: [rules/probe.yaml, *relation, "when: {/a//b: 1, /*: 1}\n    at: a"]
- name: lists side by side
  edit: [rules/probe.yaml, *relation, "when: {/a/*/x: 1, /b/*/x: 1}"]
- name: tests that need a list
  edit: [rules/probe.yaml, *relation, "when: {/a: {repeats: true, last: true}}\n    unless: [{/b/*: {above: /a}}]"]
- name: dangling limit
  edit: [rules/probe.yaml, *relation, "when: {/a: {above: output-token}}"]
- name: scope in an exemption
  edit: [rules/probe.yaml, *relation, "when: {/a: 1}\n    unless: [{models: [large]}]"]
- name: faulty placeholders
  edit: [rules/probe.yaml, *relation, "when: {/a: 1}\n    message: \"{valeu} is over {limit}\""]
- name: fix with two actions and no effect
  edit: [rules/probe.yaml, *relation, "when: {/a: 1}\n    fix: {drop: true, set: 2}"]
- name: parts of a condition without one
  edit: [rules/probe.yaml, *relation, "at: /a"]
- name: example grown to a dangling limit
  edit: [rules/probe.yaml, *relation, "when: {/a: 1}\n    limits: {max: 1}\n    repeat: {at: /a, limit: mac}"]
- name: feature of a value that is not there
  edit: [request/part.yaml, "", "{source: manual, shapes: {mode: {type: string, values: [fast], features: {fats: sampling}}}}"]
- name: refused key that is a field
  edit: [request/part.yaml, "", "{source: manual, shapes: {part: {type: object, fields: {a: {type: any}}, refuses: {a: no}}}}"]
- name: variant that is no object
  edit: [request/part.yaml, "", "{source: manual, shapes: {part: {tag: type, variant_shapes: {a: {type: string}}}}}"]
- name: open string with no rule
  edit: [request/part.yaml, "", "{source: manual, shapes: {mode: {type: string, values: [fast], open: true}}}"]
- name: one name for two URLs
  edit: [request/part.yaml, "", "{source: manual, sources: {manual: \"https://example.com/other\"}}"]
- name: result of a client tool
  edit: [tools/probe.yaml, "runs_on: server", "runs_on: client\nresults: {probe: {block: probe_result}}"]
- name: beta without a header
  edit: [tools/probe.yaml, "    headers: [{name: probe-2025-01-01}]\n", ""]
- name: extends without follows
  edit: [tools/probe.yaml, "    follows: {probe_20250101: capability-keyed}\n", ""]
- name: typo in a citation
  edit: [features.yaml, "source: manual", "source: [{title: A probe, knid: answer}]"]
- name: citation of nothing, on no day
  edit: [features.yaml, "source: manual", "source: {kind: report, date: 2025-13}"]
- name: no refusal known of a yes
  edit: [tools/probe.yaml, "[every-model], source", "[every-model], no_refusal_known: true, source"]
- name: exception to no models
  edit: [tools/probe.yaml, "models: [every-model], ", "except: [large], "]
- name: key of a feature's claim in a version's
  edit: [tools/probe.yaml, "[every-model], source", "[every-model], even_when_off: true, source"]
- name: observation of what is not there
  edit:
    - observed/run.yaml
    - ""
    - "{format: 1, observations: [{version: probe_20250102, model: lage, platform: hme, is: accepted, date: 2025-02-30}]}"
- name: observation of two things, and a model that belongs elsewhere
  edit:
    - observed/run.yaml
    - ""
    - "{format: 1, models: {huge: {like: large}}, observations: [{version: a, feature: b, platform: home, is: refused, source: A run}]}"
- name: cycle of predecessors
  edit: [models.yaml, "title: Large,", "title: Large, predecessor: large,"]
