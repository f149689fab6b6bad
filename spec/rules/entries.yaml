# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Entries of `tools`

sources:
  tool-probes: {title: "Anthropic Messages API: live thinking, replay, tools, caching", kind: answer, date: 2026-10-12}
  tool-parity-probes: {title: "local-OAuth-CLI-API-adapter, its conformance matrix and parity tests", kind: answer, date: 2026-09-04}
  tool-extension-probes: {title: "thetonymaster/claudio, S14: Tool extensions", kind: answer, date: 2026-09-26}

snippets:
  - &search {type: web_search_20250305, name: web_search}
  - &schema {type: object, properties: {city: {type: string}}}
  - &weather {name: weather, input_schema: *schema}

rules:
  field-missing:
    severity: error
    summary: A required key is absent.
    explanation: Each tool type and each tool block has keys that the service cannot do without.
    help: add the key; `toolspec show TYPE` lists what a tool needs
    source: [tool-parity-probes, api-reference]
    service_says: ["Field required", "required key [*] not found", "tools.*.input_schema: Field required"]
    bad: {tools: [{type: web_search_20250305}]}
    good: {tools: [*search]}

  field-unknown:
    severity: error
    ages: true
    summary: An object has a key that its type lacks.
    explanation: The service refuses extra keys. A field of a newer version is extra on an older one.
    help: correct the spelling or leave the key out; `toolspec show TYPE` lists the keys of a tool
    source: [tool-probes, api-reference, python-sdk]
    service_says: ["Extra inputs are not permitted", "extraneous key [*] is not permitted", "is not accepted on a toolset entry"]
    fix: {drop: true, effect: whatever the key was meant to do is not done}
    # Other words for a field, which the fix renames.
    lists:
      input_schema: [parameters, inputSchema, schema, json_schema, args_schema, parameters_json_schema, parametersJsonSchema, input, args, arguments, params]
      description: [desc, summary, doc, docs]
      input_examples: [examples]
    bad: {tools: [{type: web_search_20250305, name: web_search, max_use: 3}]}
    good: {tools: [{type: web_search_20250305, name: web_search, max_uses: 3}]}

  field-type:
    severity: error
    summary: A value has the wrong JSON type.
    explanation: That includes `null` for a field that may be absent but not null.
    help: write a value of the type that the field takes, or leave an optional key out
    source: [tool-parity-probes, api-reference, python-sdk]
    service_says: ["Input should be a valid", "Input should be an object", "Input does not match the expected shape"]
    # Where any value can be sent as its JSON text.
    lists: {text_keys: [content, text, description, system]}
    bad: {tools: [{name: weather, description: null, input_schema: *schema}]}
    good: {tools: [*weather]}

  field-value:
    severity: error
    ages: true
    summary: A value is outside its field's bounds or choices.
    explanation: "`toolspec show TYPE` lists the bounds and choices of each field."
    help: write one of the values that the field takes
    source: [tool-parity-probes, api-reference]
    service_says:
      - "Input should be"
      - "String should have at"
      - "String should match pattern"
      - "List should have at"
      - "must be greater than or equal to"
      - "does not match any of the expected tags"
    bad: {tools: [{type: web_search_20250305, name: web_search, max_uses: 0}]}
    good: {tools: [{type: web_search_20250305, name: web_search, max_uses: 1}]}

  name-fixed:
    severity: error
    summary: A provided tool has a name other than the one that its type fixes.
    explanation: The name belongs to the version, so a prefix added by a gateway or a name kept from another version is refused.
    help: write the name that `toolspec show TYPE` gives, in the calls of the history too
    source: [api-reference, {url: "https://github.com/router-for-me/CLIProxyAPI/issues/1094", kind: report}]
    service_says: ["tools.*.name: Input should be"]
    bad: {tools: [{type: text_editor_20250728, name: str_replace_editor}]}
    good: {tools: [{type: text_editor_20250728, name: str_replace_based_edit_tool}]}

  property-unavailable:
    severity: error
    ages: true
    summary: A common property is set on a type that does not take it there.
    explanation: >-
      Server tools take no `input_examples`, only user-defined tools take `eager_input_streaming`,
      and toolsets take `defer_loading` inside their configuration alone.
    help: leave the key out, or for a toolset set it in the configuration of its tools
    source: tool-reference
    service_says:
      - "tools.*.input_examples: Extra inputs are not permitted"
      - "tools.*.eager_input_streaming: Extra inputs are not permitted"
      - "is not accepted on a toolset entry"
    fix: {drop: true, effect: the tool goes without the property}
    bad: {tools: [{type: web_search_20250305, name: web_search, eager_input_streaming: true}]}
    good: {tools: [*search]}

  property-disputed:
    severity: warning
    summary: A property is switched off on a type that may not take it at all.
    explanation: The docs refuse only `true` here, while the SDK's type has no such key.
    help: leave the key out
    source: [tool-reference, python-sdk]
    bad: {tools: [{type: browser_toolset_20260801, strict: false}]}
    good: {tools: [{type: browser_toolset_20260801}]}

  callers-empty:
    severity: warning
    summary: "`allowed_callers` is empty."
    explanation: No source says what a tool that nobody may call does.
    help: list a caller, or leave the key out
    source: tool-reference
    relation: {kind: not-empty, tools: {callers: listed}, fields: [allowed_callers]}
    bad: {tools: [{name: weather, input_schema: *schema, allowed_callers: []}]}
    good: {tools: [{name: weather, input_schema: *schema, allowed_callers: [direct]}]}

  type-invalid:
    severity: error
    ages: true
    summary: The `type` does not exist.
    explanation: >-
      A type without a date, or with one that is not newer than the newest of its family,
      cannot be a version that the registry has yet to learn of.
    help: leave `type` out for a tool of your own; `toolspec list` shows the others
    source: [tool-reference, {url: "https://github.com/anthropics/claude-quickstarts/pull/275", kind: report}]
    service_says: ["tools.*: Input tag '*' found using 'type' does not match any of the expected tags"]
    bad: {tools: [{type: web_search, name: web_search}]}
    good: {tools: [*search]}

  type-unknown:
    severity: warning
    summary: A dated type is not in the registry.
    explanation: It may be newer than the registry, so the checks that would need to know it are skipped.
    help: update toolspec, or list the type under `allow.types` in toolspec.toml
    source: tool-reference
    bad: {tools: [{type: web_search_29990101, name: web_search}]}
    good: {tools: [*search]}

  version-outdated:
    severity: warning
    summary: The version is legacy or retired.
    explanation: The SDK still has the type, but the docs no longer offer it.
    source: [tool-reference, python-sdk]
    bad: {model: claude-sonnet-4-6, tools: [{type: code_execution_20250522, name: code_execution}]}
    good: {tools: [{type: code_execution_20250825, name: code_execution}]}

  version-for-other-models:
    severity: warning
    summary: The version was made for other models.
    explanation: Some families have one version per model generation. Outside it, a version may be refused or work badly.
    source: tool-reference
    bad: {tools: [{type: text_editor_20250124, name: str_replace_editor}]}
    good: {tools: [{type: text_editor_20250728, name: str_replace_based_edit_tool}]}

  openai-tool:
    severity: error
    summary: A tool is written as an OpenAI function.
    explanation: The Messages API has no `function` type or wrapper, and calls the schema `input_schema`.
    help: write `name`, `description` and `input_schema` on the entry itself, with no `type`
    source: {url: "https://github.com/dirac-run/dirac/issues/57", kind: report}
    service_says:
      - "tools.*: Input tag 'function' found using 'type' does not match any of the expected tags"
      - "tools.*.parameters: Extra inputs are not permitted"
      - "tools.*.input_schema: Field required"
    bad: {tools: [{type: function, function: {name: weather, parameters: *schema}}]}
    good: {tools: [*weather]}

  mcp-shaped-tool:
    severity: error
    summary: A tool is written as an MCP server lists it.
    explanation: The Messages API spells the schema `input_schema` and takes none of MCP's other keys.
    help: keep `name` and `description`, and write `input_schema`
    source: [define-tools, python-sdk]
    service_says: ["tools.*.input_schema: Field required"]
    lists: {other_keys: [title, annotations, outputSchema, icons, execution, _meta]}
    bad: {tools: [{name: weather, title: Weather, inputSchema: *schema}]}
    good: {tools: [*weather]}
