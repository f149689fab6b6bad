# What `toolspec probe` sends, and how `toolspec observe` reads the answers. Only the command reads this file.
# A tool version needs nothing here: its minimal entry is sent. Nor does a setting that is one value of one key.

key_variable: ANTHROPIC_API_KEY
# The header that carries the key, and what stands ahead of the key in it.
key_header: {name: x-api-key, prefix: ""}
# The same, where the model is named in the URL.
cloud_key_header: {name: authorization, prefix: "Bearer "}
# The one that every model takes on every platform, and that still has the sampling keys.
api_version: 2023-06-01

# One output token cannot hold a call, so no tool runs.
max_tokens: 1
messages: [&ask {role: user, content: Hi}]

# How the service's own answers are told from another server's, such as a login page.
answers:
  message_type: message
  count_key: input_tokens
  # The first event of a stream, and a header of each frame in which AWS wraps one.
  stream_marks: [message_start, ":event-type"]
  # The error for a model that is not offered.
  not_found_type: not_found_error

# The refusals, of refusals.yaml, that every further request would draw too.
stops_at: [billing]

# After these words a refusal names what it would have taken, not what it refuses.
offers: [did you mean, expected tags]

# `request` is added to the keys above, and `betas` to the headers that it needs.
# `says` is a wording that refuses this very feature, where the feature has no `rule` that lists one.
features:
  strict:
    says: [does not support strict tools]
    request:
      tools: [{name: clock, strict: true, input_schema: &closed {type: object, properties: {}, additionalProperties: false}}]
  programmatic-calling:
    says: [does not support programmatic tool calling]
    request:
      tools:
        - {type: code_execution_20260120, name: code_execution}
        - {name: clock, input_schema: *closed, allowed_callers: [code_execution_20260120]}
  forced-tool-choice:
    request: {tools: [&clock {name: clock, input_schema: *closed}], tool_choice: {type: any}}
  eager-input-streaming:
    request: {tools: [{name: clock, input_schema: *closed, eager_input_streaming: true}]}
  input-examples:
    request: {tools: [{name: clock, input_schema: *closed, input_examples: [{}]}]}
  automatic-caching:
    request: {cache_control: {type: ephemeral}}
  cache-scope:
    request: {system: [{type: text, text: Be brief., cache_control: {type: ephemeral, scope: global}}]}
  system-messages:
    request: {messages: [*ask, {role: system, content: Be brief.}]}
  turn-scoped-messages:
    request: {messages: [*ask, {role: system, content: Be brief., clear_at: next_user_message}]}
  effort-per-message:
    request: {messages: [*ask, {role: system, content: [], output_config: {effort: low}}]}
  tool-changes:
    says: [tool_addition/tool_removal is not supported, tool_addition/tool_removal requires a model]
    request:
      tools: [*clock]
      messages: [*ask, {role: system, content: [{type: tool_removal, tool: {type: tool_reference, name: clock}}]}]
  inline-tools:
    request:
      messages: [*ask, {role: system, content: [{type: tool_addition, tool: {type: tool_definition, definition: *clock}}]}]
  thinking-enabled:
    # Only between tool calls may the budget exceed `max_tokens`.
    betas: [interleaved-thinking-2025-05-14]
    request: {tools: [*clock], thinking: {type: enabled, budget_tokens: 1024}}
  thinking-binding:
    request: {thinking: {type: adaptive, block_binding: {prefix_mismatch_behavior: drop_block}}}
  thinking-display-updates:
    request: {thinking: {type: adaptive, display: updates}}
  thinking-display-titles:
    request: {thinking: {type: adaptive, display: titles}}
  task-budget:
    request: {output_config: {task_budget: {type: tokens, total: 20000}}}
  output-format:
    request: {output_config: {format: {type: json_schema, schema: *closed}}}
  sampling:
    request: {temperature: 0.5}
  fast-mode:
    betas: [fast-mode-2026-02-01]
    request: {speed: fast}
  inference-geo:
    request: {inference_geo: global}
  context-editing:
    request: {context_management: {edits: [{type: clear_tool_uses_20250919}]}}
  compaction-threshold:
    request: {context_management: {edits: [{type: compact_20260112}]}}
  compaction-on-demand:
    request: {compaction: {type: summarize}}
  threads:
    request: {thread: {type: create}}
  resumption:
    request: {resumption: {type: enabled}}
  fallbacks:
    request: {fallbacks: default}

# A rule's example with one of these keys or values needs something real, or could make the service run a tool.
not_sent:
  - signature
  - redacted_thinking
  - encrypted_content
  - encrypted_index
  - file_id
  - url
  - mcp_servers
  - container
  - server_tool_use
  - mcp_tool_use
  - previous_message_id
  - fallback_credit_token
  - token
  # Arguments of the SDKs, which are no keys of a body.
  - extra_headers
  - extra_body

# The Models API, as `ModelInfo` of the Python SDK 2.25.0 describes it.
models_api:
  path: /v1/models
  query: limit=1000
  retired: retired
  # Each pointer leads, below `capabilities`, to an object whose `supported` speaks of these versions and features.
  capabilities:
    /async_tools: [wait_20261101, async-results]
    /code_execution: [programmatic-calling]
    /compaction/summarize: [compaction-on-demand]
    /context_management/clear_tool_uses_20250919: [context-editing]
    /context_management/compact_20260112: [compaction-threshold]
    /effort: [effort]
    /effort/xhigh: [effort-xhigh]
    /effort/max: [effort-max]
    /structured_outputs: [output-format, strict]
    /thinking/types/adaptive: [thinking-adaptive]
    /thinking/types/between_tools: [thinking-between-tools]
    /thinking/types/disabled: [thinking-disabled]
    /thinking/types/enabled: [thinking-enabled]
