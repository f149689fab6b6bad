# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: User-defined tools

snippets:
  - &empty {type: object}
  - &weather {name: weather, input_schema: *empty}
  - &days {type: object, properties: {days: {type: integer}}}

rules:
  name-pattern:
    severity: error
    summary: A tool's name is empty, too long or has an illegal character.
    explanation: A name has 1 to 128 ASCII letters, digits, underscores and hyphens. Older pages give 64 as the limit.
    help: write `_` for each other character, in the calls of the history too, and map the name back when the model calls it
    source: [tool-probes, define-tools, {url: "https://github.com/github/copilot-cli/issues/1879", kind: report}]
    service_says: ["tools.*.name: String should match pattern", "tools.*.name: String should have at"]
    bad: {tools: [{name: weather.get, input_schema: *empty}]}
    good: {tools: [{name: weather_get, input_schema: *empty}]}

  name-duplicate:
    severity: error
    summary: Two tools have one name.
    explanation: Names are unique across user-defined and provided tools. A toolset's members do not count.
    help: rename or remove one of them
    source: [tool-probes, {url: "https://github.com/microsoft/vscode/issues/319716", kind: report}]
    service_says: ["Tool names must be unique"]
    bad: {tools: [*weather, *weather]}
    good: {tools: [*weather]}

  schema-not-object:
    severity: error
    summary: The root `type` of `input_schema` is not `object`.
    explanation: A tool's input is always an object, even when it has no parameters.
    help: 'the least that works is `"input_schema": {"type": "object"}`'
    source: [tool-probes, python-sdk, rig-recordings]
    service_says:
      - "input_schema.type: Field required"
      - "input_schema.type: Input should be 'object'"
      - "input_schema: Input does not match the expected shape"
    bad: {tools: [{name: weather, input_schema: {properties: {days: {type: integer}}}}]}
    good: {tools: [{name: weather, input_schema: *days}]}

  schema-invalid:
    severity: error
    summary: "`input_schema` is not valid JSON Schema draft 2020-12."
    explanation: The service applies that draft whatever `$schema` says, so the syntax of older drafts is refused.
    help: write the keyword as draft 2020-12 does, or have your generator write that draft
    source: [{url: "https://github.com/Dokploy/mcp/issues/74", kind: report}, {url: "https://github.com/hyperdxio/hyperdx/pull/2925", kind: report}]
    service_says: ["JSON schema is invalid", "It must match JSON Schema draft", "input_schema.*: Input should be a valid"]
    bad: {tools: [{name: weather, input_schema: {type: object, properties: {days: {minimum: 0, exclusiveMinimum: true}}}}]}
    good: {tools: [{name: weather, input_schema: {type: object, properties: {days: {exclusiveMinimum: 0}}}}]}

  schema-root-combinator:
    severity: error
    summary: The root of `input_schema` has a combinator.
    explanation: Combinators are fine inside a property.
    help: move it into a property, or merge the branches and check the input in the handler
    source: [{url: "https://github.com/anthropics/claude-code/issues/10606", kind: report}, {url: "https://github.com/langchain-ai/langchain/issues/39271", kind: report}]
    service_says: ["input_schema does not support oneOf, allOf, or anyOf at the top level"]
    lists: {keywords: [oneOf, anyOf, allOf]}
    bad: {tools: [{name: weather, input_schema: {type: object, anyOf: [{required: [city]}, {required: [zip]}]}}]}
    good: {tools: [{name: weather, input_schema: {type: object, properties: {at: {anyOf: [{type: string}, {type: integer}]}}}}]}

  schema-property-key:
    severity: error
    summary: A top-level parameter's name is empty, too long or has an illegal character.
    explanation: It has 1 to 64 ASCII letters, digits, underscores, dots and hyphens. No source limits nested names.
    help: rename the parameter, and map the name back in the handler
    source: {url: "https://github.com/beautyfree/appstore-connect-mcp/issues/2", kind: report}
    service_says: ["Property keys should match pattern"]
    bad: {tools: [{name: weather, input_schema: {type: object, properties: {"filter[city]": {type: string}}}}]}
    good: {tools: [{name: weather, input_schema: {type: object, properties: {filter.city: {type: string}}}}]}

  example-invalid:
    severity: error
    summary: An input example does not fit its tool's schema.
    explanation: >-
      The schemas of the provided client tools are not published whole, so an extra key in
      one of their examples is a warning. So is text outside ASCII that fails a schema with an escape
      such as `\w`, since no source names the dialect of patterns.
    help: correct the example or the schema, or remove the example
    source: define-tools
    bad: {tools: [{name: weather, input_schema: *days, input_examples: [{days: three}]}]}
    good: {tools: [{name: weather, input_schema: *days, input_examples: [{days: 3}]}]}

  example-unchecked:
    severity: note
    summary: Input examples were not checked against their schema.
    explanation: >-
      The checker never fetches a `$ref`, runs patterns only in linear time, and bounds the work
      that one request can cause. The service will still check these examples.
    source: define-tools
    bad: {tools: [{name: weather, input_schema: {type: object, properties: {days: {$ref: "https://example.com/days"}}}, input_examples: [{days: 3}]}]}
    good: {tools: [{name: weather, input_schema: *days, input_examples: [{days: 3}]}]}
