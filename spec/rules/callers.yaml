# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Programmatic tool calling
concerns: {families: [code_execution]}

snippets:
  - &sandbox {type: code_execution_20260120, name: code_execution}
  - &code [code_execution_20260120]
  - &coded {name: weather, input_schema: {type: object}, allowed_callers: *code}
  - &tree {type: object, properties: {child: {$ref: "#"}}}
  - &ask {role: user, content: Is it raining?}
  - &paused
    role: assistant
    content:
      - {type: server_tool_use, id: srvtoolu_1, name: code_execution, input: {code: "print(await weather({}))"}}
      - {type: tool_use, id: t1, name: weather, input: {}, caller: {type: code_execution_20260120, tool_id: srvtoolu_1}}
  - &result {type: tool_result, tool_use_id: t1, content: Dry.}
  - &answered [*ask, *paused, {role: user, content: [*result]}]

rules:
  caller-needs-code-execution:
    severity: warning
    summary: Code may call this tool, but no code execution version that can make calls is declared.
    explanation: The docs require one, yet a request without it is recorded as accepted.
    help: declare a code execution version with programmatic calling
    source: [pydantic-ai-recordings, programmatic-calling, tool-reference]
    relation:
      kind: needs-companion
      tools: {callers: listed-code, lacks_capability: dynamic-filtering}
      companion: {capability: programmatic-calling}
      at: allowed_callers
      once: true
    yields_to: [caller-model, caller-legacy-version, pending-needs-tool]
    bad: {tools: [*coded]}
    good: {tools: [*sandbox, *coded]}

  caller-legacy-version:
    severity: warning
    summary: "`allowed_callers` names a caller from the time when programmatic calling was in beta."
    explanation: The SDK still has the value, but the docs now ask for a later one.
    source: [python-sdk, programmatic-calling]
    relation: {kind: forbidden, tools: {callers: legacy}, at: allowed_callers}
    bad: {tools: [*sandbox, {name: weather, input_schema: {type: object}, allowed_callers: [code_execution_20250825]}]}
    good: {tools: [*sandbox, *coded]}

  caller-model:
    severity: error
    ages: true
    summary: The model cannot call tools from code.
    explanation: It is not among the models with programmatic calling.
    help: 'write `"allowed_callers": ["direct"]`'
    source: [{url: "https://github.com/mangowhoiscloud/geode/pull/632", kind: report}, programmatic-calling]
    service_says: ["does not support programmatic tool calling"]
    bad: {model: claude-haiku-4-5, tools: [*sandbox, *coded]}
    good: {model: claude-sonnet-4-6}

  filtering-needs-direct:
    severity: error
    concerns: {capability: dynamic-filtering}
    ages: true
    summary: The version filters with code by default, and the model cannot.
    explanation: >-
      These versions default to a code caller. The Tool reference page gives `direct` as every
      tool's default; the pages of the web tools overrule it.
    help: 'add `"allowed_callers": ["direct"]`'
    source: [server-tools, {url: "https://github.com/mangowhoiscloud/geode/pull/632", kind: report}]
    service_says: ["does not support programmatic tool calling"]
    bad: {model: claude-haiku-4-5, tools: [{type: web_search_20260209, name: web_search}]}
    good: {tools: [{type: web_search_20260209, name: web_search, allowed_callers: [direct]}]}

  caller-with-strict:
    severity: warning
    summary: A strict tool lists code as a caller.
    explanation: The docs call the pair unsupported without saying what happens.
    help: drop `strict` or the code caller
    source: programmatic-calling
    relation: {kind: forbidden, tools: {callers: listed-code, set: [strict]}, at: strict}
    fix: {drop: true, effect: inputs are no longer guaranteed to fit the schema}
    bad: {tools: [*sandbox, {name: weather, strict: true, input_schema: {type: object, additionalProperties: false}, allowed_callers: *code}]}
    good: {tools: [*sandbox, *coded]}

  caller-with-serial:
    severity: warning
    summary: Parallel calls are disabled while code may call a tool.
    explanation: The docs call the pair unsupported without saying what happens.
    source: programmatic-calling
    fix: {drop: true, effect: the model may make several calls in a turn}
    bad: {tools: [*sandbox, *coded], tool_choice: {type: auto, disable_parallel_tool_use: true}}
    good: {tool_choice: {type: auto}}

  caller-recursive-schema:
    severity: error
    summary: A tool that code may call has a `$ref` cycle in its schema.
    explanation: The same schema is fine for a tool that is only called directly.
    help: unroll the cycle to a fixed depth, or call the tool directly
    source: programmatic-calling
    service_says: ["Circular $ref detected"]
    bad: {tools: [*sandbox, {name: walk, input_schema: *tree, allowed_callers: *code}]}
    good: {tools: [*sandbox, {name: walk, input_schema: *tree}]}

  caller-both:
    severity: note
    summary: A user-defined tool may be called both directly and from code.
    explanation: That is allowed, but one kind of caller gives the model clearer guidance.
    source: programmatic-calling
    relation: {kind: forbidden, tools: {kinds: [user-defined], callers: direct-and-code}, at: allowed_callers}
    bad: {tools: [*sandbox, {name: weather, input_schema: {type: object}, allowed_callers: [direct, code_execution_20260120]}]}
    good: {tools: [*sandbox, *coded]}

  container-needs-code:
    severity: error
    summary: The request names a container, and no tool runs code.
    explanation: This often follows from keeping the id of an earlier turn after its tools were dropped.
    help: send `container` only beside a code execution tool
    source: tool-parity-probes
    service_says: ["Container identifier can only be provided when using the code execution tool"]
    bad: {container: container_1}
    good: {tools: [*sandbox]}

  pending-needs-container:
    severity: error
    summary: A call made from code is answered without naming its container.
    explanation: The code is waiting in that container.
    help: send the `container.id` of the response that made the call as `container`
    source: [tool-extension-probes, programmatic-calling, {url: "https://github.com/anthropics/anthropic-sdk-python/pull/1150", kind: report}]
    service_says: ["container_id is required when there are pending tool uses"]
    bad: {tools: [*sandbox, *coded], messages: *answered}
    good: {container: container_1}

  pending-needs-tool:
    severity: warning
    summary: A call made from code is answered, and code execution is no longer declared.
    explanation: The docs require the tool to stay, yet a request that never had it is recorded as accepted.
    help: send the same `tools` as in the request that made the call
    source: [pydantic-ai-recordings, programmatic-calling]
    bad: {container: container_1, tools: [*coded], messages: *answered}
    good: {tools: [*sandbox, *coded]}

  pending-no-marker:
    severity: error
    summary: The result of a call made from code has a cache marker.
    explanation: That result goes to the code and never enters the prompt. The report says the same of the call without quoting a refusal, so there it is a warning.
    help: move `cache_control` to a block that the model reads
    source: {url: "https://github.com/langchain-ai/langchain/pull/34579", kind: report}
    service_says: [called by code execution cannot have cache_control]
    fix: {drop: true, effect: the prompt is no longer cached up to here}
    bad:
      container: container_1
      tools: [*sandbox, *coded]
      messages: [*ask, *paused, {role: user, content: [{type: tool_result, tool_use_id: t1, content: Dry., cache_control: {type: ephemeral}}]}]
    good: {messages: *answered}

  pending-results-only:
    severity: error
    summary: The message that answers a call made from code holds more than results.
    explanation: Even text after the results is refused while the code waits.
    help: send the other content once the turn has ended
    source: programmatic-calling
    service_says: ["When responding to programmatic tool calling, only tool_result blocks are allowed"]
    bad: {container: container_1, tools: [*sandbox, *coded], messages: [*ask, *paused, {role: user, content: [*result, {type: text, text: Hurry.}]}]}
    good: {messages: *answered}

  pending-text-only:
    severity: error
    ages: true
    summary: The result of a call made from code holds more than text.
    explanation: The code receives the result as a string.
    help: send the result as a string or as text blocks
    source: programmatic-calling
    bad:
      container: container_1
      tools: [*sandbox, *coded]
      messages: [*ask, *paused, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: image, source: {type: url, url: "https://example.com/map.png"}}]}]}]
    good: {messages: *answered}
