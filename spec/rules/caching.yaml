# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Cache breakpoints

snippets:
  - &short {type: ephemeral}
  - &long {type: ephemeral, ttl: 1h}
  - &schema {type: object}
  - &marked {name: "tool_#", input_schema: *schema, cache_control: *short}
  - &search {type: tool_search_tool_regex_20251119, name: tool_search_tool_regex}

rules:
  cache-too-many:
    severity: error
    ages: true
    summary: The request has too many cache breakpoints.
    explanation: Markers in `tools`, `system` and `messages` count together, each marker of a batch of actions too.
    help: a marker covers all that comes before it, so one on the last tool is enough for the tools
    source: [replay-probe, variants-probe, prompt-caching]
    service_says: ["A maximum of * blocks with cache_control may be provided"]
    limits: {max: 4}
    repeat: {at: /tools, limit: max}
    bad: {tools: [*marked]}
    good: {}

  cache-auto-no-slot:
    severity: error
    ages: true
    summary: Top-level `cache_control` finds every breakpoint taken.
    explanation: Automatic caching uses one of the request's breakpoints.
    help: remove one explicit marker
    source: [variants-probe, prompt-caching]
    service_says: ["A maximum of * blocks with cache_control may be provided"]
    fix: {drop: true, effect: "the request is no longer cached automatically"}
    repeat: {at: /tools, limit: cache-too-many.max, less: 1}
    bad: {cache_control: *short, tools: [*marked]}
    good: {}

  cache-auto-ttl-clash:
    severity: error
    summary: Top-level `cache_control` and the last block's marker have different lifetimes.
    explanation: Both mark the same place. With equal lifetimes the top-level one does nothing.
    help: give both the same `ttl`, or remove one
    source: prompt-caching
    fix: {drop: true, effect: "the request is no longer cached automatically"}
    bad: {cache_control: *short, messages: [{role: user, content: [{type: text, text: Hello, cache_control: *long}]}]}
    good: {cache_control: *long}

  cache-auto-platform:
    severity: error
    ages: true
    summary: The platform has no top-level `cache_control` for the model.
    explanation: InvokeModel refuses it before Claude 4.7. Markers on tools and blocks work there.
    help: put the marker on the last block
    source: prompt-caching
    service_says: ["cache_control: Extra inputs are not permitted"]
    fix: {drop: true, effect: "the request is no longer cached automatically"}
    platform: bedrock
    bad: {model: claude-sonnet-4-6, cache_control: *short}
    good: {cache_control: null}

  cache-ttl-value:
    severity: error
    ages: true
    summary: A `cache_control` value is malformed.
    explanation: Its `type` is `ephemeral`, and its `ttl` is `5m` or `1h`.
    help: 'write `{"type": "ephemeral"}`, with `"ttl": "1h"` for an hour'
    source: [stand-in-probe, replay-probe, python-sdk]
    service_says:
      - "cache_control.*.ttl: Input should be"
      - "cache_control.type: Field required"
      - "cache_control: Input tag"
      - "cache_control: Input should be"
      - "cache_control.ephemeral.*: Extra inputs are not permitted"
    bad: {cache_control: {type: ephemeral, ttl: 30m}}
    good: {cache_control: *long}

  cache-ttl-order:
    severity: error
    summary: A longer-lived breakpoint follows a shorter-lived one.
    explanation: The order is `tools`, `system`, `messages`, and a marker with no `ttl` lasts five minutes.
    help: give the earlier marker the longer lifetime too
    source: [replay-probe, variants-probe, prompt-caching]
    service_says: ["cache_control block must not come after a ttl"]
    bad:
      tools: [{name: weather, input_schema: *schema, cache_control: *short}]
      system: [{type: text, text: Be brief., cache_control: *long}]
    good: {tools: [{name: weather, input_schema: *schema, cache_control: *long}]}

  cache-on-deferred:
    severity: error
    summary: A deferred tool has a cache breakpoint.
    explanation: >-
      A deferred tool is not in the cached prefix. The Tool reference page gives this pair as an
      example of properties that combine, but the tool search page and public reports show a 400.
    help: put the marker on a tool that is not deferred
    source: [references-probe, tool-search-tool]
    service_says: ["cannot have both defer_loading=true and cache_control set", "defer_loading cannot use prompt caching"]
    relation: {kind: forbidden, tools: {set: [cache_control, defer_loading]}, at: cache_control}
    fix: {drop: true, effect: "the prompt is no longer cached up to here"}
    bad: {tools: [*search, {name: weather, input_schema: *schema, defer_loading: true, cache_control: *short}]}
    good: {tools: [*search, {name: weather, input_schema: *schema, defer_loading: true}]}

  cache-on-deferred-toolset:
    severity: warning
    summary: A toolset whose members are deferred has a cache breakpoint.
    explanation: The docs advise against it without listing it among the refusals.
    help: put the marker on a tool that is not deferred
    source: tool-reference
    relation: {kind: forbidden, tools: {kinds: [client-toolset, mcp], deferred: true, set: [cache_control]}, at: cache_control}
    fix: {drop: true, effect: "the prompt is no longer cached up to here"}
    bad:
      betas: [mcp-client-2025-11-20]
      mcp_servers: [{type: url, name: docs, url: "https://example.com/mcp"}]
      tools: [*search, {type: mcp_toolset, mcp_server_name: docs, default_config: {defer_loading: true}, cache_control: *short}]
    good: {tools: [{type: mcp_toolset, mcp_server_name: docs, cache_control: *short}]}

  cache-uncacheable-block:
    severity: error
    summary: A cache marker is on a block that cannot carry one.
    explanation: >-
      Empty text, thinking and citations take none. Inside a tool result or a document only the last block does,
      and only if the enclosing block has none.
    help: put the marker on the enclosing or a neighbouring block
    source: [stand-in-probe, replay-probe, wire-blocks-probe, prompt-caching]
    service_says:
      - "cache_control cannot be set for empty text blocks"
      - "cache_control may not be specified within"
      - "thinking.cache_control: Extra inputs are not permitted"
      - "redacted_thinking.cache_control: Extra inputs are not permitted"
    fix: {drop: true, effect: "the prompt is no longer cached up to here"}
    cases:
      - when: {/messages/*/content/*/type: [thinking, redacted_thinking], /messages/*/content/*/cache_control: present}
        message: a thinking block cannot have `cache_control`
      - when: {/messages/*/content/*/citations/*/cache_control: present}
        message: a citation cannot have `cache_control`
    bad:
      messages:
        - {role: user, content: Hello}
        - {role: assistant, content: [{type: thinking, thinking: Hm., signature: s, cache_control: *short}, {type: text, text: Hi.}]}
        - {role: user, content: Go on.}
    good:
      messages:
        - {role: user, content: Hello}
        - {role: assistant, content: [{type: thinking, thinking: Hm., signature: s}, {type: text, text: Hi., cache_control: *short}]}
        - {role: user, content: Go on.}
