# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Strict tools
# These hold for the models of the `strict-subset` feature; on any other they are warnings.

sources:
  strict-keyword-probes: {title: "matrx_ai, its structured-output schema rules as measured on Claude Opus 5.5", kind: answer, date: 2026-09-27}
  strict-budget-probes: {title: "DM Tool Surface and Context Timing, section 2", kind: answer, date: 2026-09-04}
  strict-live-checks: {title: "pydantic-ai-slim 2.84.0, the live checks of strict schemas in its comments", kind: answer}

snippets:
  - &closed {type: object, additionalProperties: false, properties: {}}

rules:
  strict-open-object:
    severity: error
    summary: An object in a strict schema allows other properties.
    explanation: "Every object, the root too, must set `additionalProperties: false`."
    help: 'set `"additionalProperties": false`'
    source: [tool-probes, schema-rules]
    service_says:
      - "'additionalProperties' must be explicitly set to false"
      - "For 'object' type, 'additionalProperties: *' is not supported"
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: object, properties: {a: {type: string}}}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: object, properties: {a: {type: string}}, additionalProperties: false}}}}]}

  strict-recursion:
    severity: error
    summary: A strict schema refers to itself.
    explanation: The schema is compiled to a grammar, which has no room for a cycle of definitions.
    help: unroll the cycle to a fixed depth, or drop `strict`
    source: [strict-live-checks, tool-probes, schema-rules, rig-recordings]
    service_says:
      - "Circular reference detected in schema definitions"
      - "Self-referencing or mutually-referencing definitions are not supported"
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {$ref: "#/$defs/list"}}, $defs: {list: {type: array, items: {$ref: "#/$defs/list"}}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: string}}}}]}

  strict-root-ref:
    severity: warning
    summary: A strict schema refers to its own root.
    explanation: The service takes it, but models up to Claude 5.5 cannot nest a value there, and later ones fail if the nesting cannot end.
    help: unroll the cycle to a fixed depth, or drop `strict`
    source: [strict-live-checks, schema-rules]
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {$ref: "#"}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: string}}}}]}

  strict-dangling-ref:
    severity: error
    summary: A `$ref` in a strict schema leads to nothing.
    explanation: A pointer starts at the root, so a schema that was put inside another loses its `$defs`. Without `strict` the service takes this.
    help: add the definition to the `$defs` of the root, or correct the pointer
    source: [strict-keyword-probes, strict-live-checks]
    service_says: ["Reference to non-existent definition"]
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {$ref: "#/$defs/text"}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {$ref: "#/$defs/text"}}, $defs: {text: {type: string}}}}]}

  strict-two-definitions:
    severity: error
    summary: A strict schema has both `$defs` and `definitions`.
    explanation: Either is fine on its own.
    help: move the entries of `definitions` to `$defs`, and correct each `$ref` to them
    source: [{url: "https://github.com/pydantic/pydantic-ai/pull/15392", kind: answer}]
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, $defs: {text: {type: string}}, definitions: {count: {type: integer}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, $defs: {text: {type: string}, count: {type: integer}}}}]}

  strict-external-ref:
    severity: error
    summary: A strict schema refers to another document.
    explanation: Only references into the same schema are followed.
    help: copy the target into `$defs`
    source: schema-rules
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {$ref: "https://example.com/text"}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {$ref: "#/$defs/text"}}, $defs: {text: {type: string}}}}]}

  strict-one-of-not:
    severity: error
    ages: true
    summary: A strict schema uses `oneOf` or `not`.
    explanation: Of the combinators, strict mode has `anyOf` and `allOf`.
    help: write `anyOf` for `oneOf`; check a `not` in the handler
    source: [strict-budget-probes, schema-rules]
    service_says: ["Schema type 'oneOf' is not supported", "Schema keyword 'not' is not supported"]
    lists: {keywords: [oneOf, not]}
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {oneOf: [{type: string}, {type: integer}]}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {anyOf: [{type: string}, {type: integer}]}}}}]}

  strict-any-of-siblings:
    severity: error
    summary: "`anyOf` stands beside a constraint in a strict schema."
    explanation: "`title`, `description`, `default`, `enum` and `const` may stay. A constraint that nobody has probed gets a warning."
    help: move the constraint into each branch
    source: [strict-keyword-probes, schema-rules]
    service_says: ["For 'anyOf', * not supported"]
    lists:
      keywords: [type, properties, required, additionalProperties, discriminator, $ref]
      annotations: [discriminator]
      doubtful: [items, format, pattern]
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: string, anyOf: [{const: a}, {const: b}]}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {anyOf: [{type: string, const: a}, {type: string, const: b}]}}}}]}

  strict-all-of-conflict:
    severity: error
    summary: The branches of an `allOf` contradict each other.
    explanation: No value can have two types or two constants.
    help: remove the branch that cannot hold, or write `anyOf` if either may
    source: schema-rules
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {allOf: [{type: string}, {type: integer}]}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {allOf: [{type: number}, {type: integer}]}}}}]}

  strict-all-of-nested:
    severity: error
    summary: One of several `allOf` branches is a reference or a combinator.
    explanation: Such a branch is fine when it is the only one.
    help: merge the branches into one schema
    source: schema-rules
    lists: {keywords: [$ref, anyOf, allOf]}
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {allOf: [{type: string}, {anyOf: [{const: a}, {const: b}]}]}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {allOf: [{anyOf: [{const: a}, {const: b}]}]}}}}]}

  strict-complex-enum:
    severity: error
    summary: An `enum` or `const` in a strict schema holds an object or array.
    explanation: Strict mode takes only strings, numbers, booleans and null there.
    help: describe each object or array as a branch of `anyOf`, or drop `strict`
    source: schema-rules
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {enum: [[1, 2]]}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {enum: [1, 2]}}}}]}

  strict-enum-type-list:
    severity: error
    summary: An `enum` stands beside a list of types in a strict schema.
    explanation: The service holds each value to the list as if it were one type. A value that does not fit a single `type` gets a warning.
    help: remove `type`; the `enum` says it all
    source: [strict-budget-probes, {url: "https://github.com/BerriAI/litellm/pull/37882", kind: report}]
    service_says: ["Enum value * does not match declared type"]
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: [string, "null"], enum: [a, null]}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {enum: [a, null]}}}}]}

  strict-boolean-schema:
    severity: error
    summary: A strict schema allows any value somewhere.
    explanation: That is `true`, `{}`, or a schema with nothing but annotations, as Pydantic writes `Any`.
    help: give the value a type
    source: [strict-keyword-probes, rig-recordings]
    service_says:
      - "For 'object' type, property 'properties' is not supported"
      - "Schema type is missing"
      - "Empty schema ({}) that accepts any JSON value is not supported"
    lists: {annotations: [title, description, default, examples]}
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: true}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: string}}}}]}

  strict-number-bound:
    severity: error
    ages: true
    summary: A strict schema bounds a number.
    explanation: Strict mode has no numeric constraints.
    help: say it in the description and check it in the handler
    source: [strict-probes, tool-probes, schema-rules, {url: "https://github.com/earendil-works/pi/issues/9953", kind: report}]
    service_says: ["For 'integer' type, * not supported", "For 'number' type, * not supported"]
    lists: {keywords: [minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf]}
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: integer, minimum: 1}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: integer, description: At least 1.}}}}]}

  strict-string-bound:
    severity: warning
    summary: A strict schema bounds a string's length.
    explanation: The docs list lengths among what strict mode refuses, but live probes show them accepted.
    help: say it in the description and check it in the handler
    source: [tool-probes, schema-rules, strict-probes]
    service_says: ["For 'string' type, * maxLength * not supported"]
    lists: {keywords: [minLength, maxLength]}
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: string, maxLength: 9}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: string}}}}]}

  strict-array-bound:
    severity: error
    ages: true
    summary: A strict schema constrains an array.
    explanation: The one array constraint of strict mode is a `minItems` of 0 or 1.
    help: say it in the description and check it in the handler
    source: [tool-probes, schema-rules, strict-probes]
    service_says:
      - "For 'array' type, * not supported"
      - "'minItems' values other than 0 or 1 are not supported"
      - "Array types must be specified with a single object schema"
    limits: {min_items: 1}
    lists: {keywords: [maxItems, uniqueItems, contains, minContains, maxContains, prefixItems]}
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: array, items: {type: string}, minItems: 2}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: array, items: {type: string}, minItems: 1}}}}]}

  strict-keyword:
    severity: error
    ages: true
    summary: A strict schema has a condition, or constrains an object's keys.
    explanation: Strict mode describes an object by `properties` and `required` alone.
    help: say it in the description and check it in the handler
    source: strict-probes
    service_says: ["For 'object' type, * not supported"]
    lists:
      keywords: [if, then, else, minProperties, maxProperties, propertyNames, patternProperties, dependentRequired, dependentSchemas, unevaluatedProperties]
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {}, minProperties: 1}}]}
    good: {tools: [{name: note, strict: true, input_schema: *closed}]}

  strict-format:
    severity: error
    ages: true
    summary: A strict schema uses a `format` that strict mode lacks.
    explanation: The docs call other formats unsupported. The refusal is reported for strings; on another type this is a warning.
    help: say it in the description and check it in the handler
    source: [schema-rules, strict-probes]
    service_says: ["For 'string' type, format * is not supported"]
    lists: {formats: [date-time, time, date, duration, email, hostname, uri, ipv4, ipv6, uuid]}
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: string, format: color}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: string, format: uuid}}}}]}

  strict-regex:
    severity: error
    summary: A `pattern` in a strict schema needs more than a plain automaton.
    explanation: Backreferences, lookaround and word boundaries are refused. So are large counted repeats, from a size that is not published.
    help: say it in the description and check it in the handler
    source: [tool-probes, schema-rules, troubleshooting]
    service_says: ["Unsupported regex feature in pattern field", "Invalid regex in pattern field"]
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: string, pattern: "^(?!x).*$"}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: string, pattern: "^[^x].*$"}}}}]}

  strict-empty-object:
    severity: note
    summary: A nested object in a strict schema has no properties.
    explanation: The model can only ever send `{}` for it.
    source: schema-rules
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: *closed}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: string}}}}]}

  strict-enum-case:
    severity: warning
    summary: Two `enum` values differ only in letter case.
    explanation: The model's output may not keep the case, so the two cannot be told apart.
    source: structured-outputs
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {enum: [On, ON]}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {enum: [On, Off]}}}}]}

  strict-nonstandard-keyword:
    severity: error
    ages: true
    summary: A strict schema has a keyword from outside JSON Schema, on a model that refuses those.
    explanation: The model refuses most such keywords. Those that the docs name are errors; the rest are warnings.
    help: remove the keyword; for `nullable`, add `"null"` to a list of types
    source: [opus-5-6-news, sonnet-5-6-news]
    lists: {keywords: [nullable]}
    bad: {model: claude-opus-5-6, tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: string, nullable: true}}}}]}
    good: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {value: {type: [string, "null"]}}}}]}

  strict-too-many-tools:
    severity: error
    ages: true
    summary: The request has too many strict tools.
    explanation: Deferred tools count too. The limit is higher for Claude 5.6 on the Claude API.
    help: keep `strict` for the tools that need it most
    source: [strict-live-checks, strict-budget-probes, structured-outputs, rig-recordings]
    service_says: ["Too many strict tools"]
    limits: {max: 20, raised_max: 256}
    repeat: {at: /tools, limit: max}
    bad: {tools: [{name: "tool_#", strict: true, input_schema: *closed}]}
    good: {}

  strict-too-many-optional:
    severity: error
    ages: true
    summary: The strict schemas have too many optional parameters between them.
    explanation: The sum runs over all strict tools and `output_config.format`, but not behind a `$ref`. Claude 5.6 has no such limit on the Claude API.
    help: make some required, or drop `strict` from a tool
    source: [strict-live-checks, structured-outputs, rig-recordings]
    service_says: ["Schemas contains too many optional parameters"]
    limits: {max: 24}
    repeat: {at: /tools/0/input_schema/properties, limit: max}
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {"p#": {type: string}}}}]}
    good: {}

  strict-too-many-unions:
    severity: error
    ages: true
    summary: The strict schemas have too many parameters of a union type between them.
    explanation: A parameter counts if it has `anyOf` or a list of types, so every nullable one does, unless it is behind a `$ref`. Claude 5.6 has no such limit on the Claude API.
    help: give some a single type, or drop `strict` from a tool
    source: [strict-live-checks, strict-budget-probes, structured-outputs, rig-recordings]
    service_says: ["Schemas contains too many parameters with union types"]
    limits: {max: 16}
    repeat: {at: /tools/0/input_schema/properties, limit: max}
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {"p#": {type: [string, "null"]}}}}]}
    good: {}

  strict-too-complex:
    severity: warning
    summary: One object of a strict schema has many optional or union parameters.
    explanation: Each of them doubles the object's grammar. Twelve are seen to compile and fourteen to be refused, well within the published limits.
    help: make some required and of a single type, or split them between nested objects
    source: [strict-budget-probes, strict-keyword-probes, rig-recordings]
    service_says: ["Schema is too complex"]
    limits: {max: 13}
    repeat: {at: /tools/0/input_schema/properties, limit: max}
    bad: {tools: [{name: note, strict: true, input_schema: {type: object, additionalProperties: false, properties: {"p#": {type: [string, "null"]}}}}]}
    good: {}
