# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Message Batches and counting tokens

rules:
  batch-custom-id:
    severity: error
    summary: A request of a Message Batch has no `custom_id`, a malformed one, or that of an earlier request.
    explanation: Results come back in any order, and the id is what ties each to its request.
    help: give each request its own id of letters, digits, `_` and `-`
    source: [batch-processing, openapi]
    service_says: ["custom_id: String should", "`custom_id`s must be unique"]
    in_batch: true
    bad: {custom_id: first request}
    good: {custom_id: first-request}

  batch-count:
    severity: error
    summary: A Message Batch has no requests, or too many.
    explanation: The whole batch is refused.
    help: send at least one request, and split a batch that has too many
    source: [batch-processing, openapi]
    service_says: ["requests: List should have at"]
    limits: {max: 100000}
    bad: {requests: []}
    good: {requests: null}

  batch-parameter:
    severity: error
    ages: true
    summary: A request of a Message Batch has a setting that batches lack.
    explanation: That request ends as `errored`, and the others run.
    help: leave the setting out, or send this request on its own
    source: [batch-processing, message-threads, refusals-and-fallback, python-sdk]
    cases:
      - when: {endpoints: &batches [batches], /stream: true}
        message: a request of a batch cannot be streamed
        fix: {drop: true, safe: true}
      - when: {endpoints: *batches, /speed: present}
        message: a request of a batch cannot set `speed`
        fix: {drop: true, effect: the answer comes at the batch's speed}
      - when: {endpoints: *batches, /max_tokens: 0}
        message: a request of a batch cannot have `max_tokens` 0; warm the cache outside the batch
      - when: {endpoints: *batches, /thread: present}
        message: a request of a batch cannot use a thread; send the whole conversation
      - when: {endpoints: *batches, /fallbacks: present}
        message: a request of a batch cannot have `fallbacks`; send the declined ones again in a second batch
      - when: {endpoints: *batches, /billing_policy/bill_to: user_profile}
        message: a request of a batch cannot be billed to a user profile
    in_batch: true
    bad: {stream: true}
    good: {stream: null}

  count-server-tool:
    severity: warning
    summary: Tokens are counted for a server tool, which may be refused.
    explanation: The page says that counting refuses every server tool but the advisor. A later probe found that the Claude API takes them.
    help: if the count is refused, leave the tool out of it
    source: [set-pydantic-ai, token-counting]
    service_says: [Server tools are not supported in the count_tokens endpoint]
    only_for: {endpoints: &counting [count-tokens]}
    relation: {kind: forbidden, tools: {runs_on: server, except_families: [advisor]}}
    endpoint: count-tokens
    bad: {max_tokens: null, tools: [{type: web_search_20250305, name: web_search}]}
    good: {tools: null}

  count-input:
    severity: error
    summary: Tokens are counted for MCP servers, or for a file, image or document that is not in the request.
    explanation: Counting fetches nothing.
    help: leave it out of the count, or put its content in the request
    source: [set-pydantic-ai, token-counting]
    service_says: [File sources are not supported in the token counting endpoint, The mcp_servers parameter is not supported on the count_tokens endpoint]
    cases:
      - when: {endpoints: *counting, /mcp_servers: {empty: false}}
        message: counting does not take MCP servers; leave them out of the count
      - when: {endpoints: *counting, /messages/*/content/**/source/type: [url, file]}
        message: counting does not take a source of type {value}; send the content as base64
      - when: {endpoints: *counting, /messages/*/content/*/type: container_upload}
        message: counting does not take an uploaded file; leave it out of the count
    endpoint: count-tokens
    bad: {max_tokens: null, messages: [{role: user, content: [{type: image, source: {type: url, url: "https://example.com/sky.png"}}]}]}
    good: {messages: [{role: user, content: Is it raining?}]}

  count-parameter:
    severity: error
    summary: A request for counting tokens has a key that only a request for a message takes.
    explanation: Counting writes no answer, so it has no key that limits or delivers one. The cloud platforms wrap a whole request, and are not judged.
    help: leave it out of the count
    source: [set-basics, set-fallbacks, openapi, python-sdk]
    service_says:
      - "max_tokens: Extra inputs are not permitted"
      - "stream: Extra inputs are not permitted"
      - "stop_sequences: Extra inputs are not permitted"
      - "metadata: Extra inputs are not permitted"
      - "service_tier: Extra inputs are not permitted"
      - "inference_geo: Extra inputs are not permitted"
      - "fallbacks: Extra inputs are not permitted"
    only_for: {endpoints: *counting, platforms: [anthropic-hosted]}
    message: counting does not take {key}
    fix: {drop: true, safe: true}
    cases:
      - when: {/max_tokens: present}
      - when: {/stream: present}
      - when: {/stop_sequences: present}
      - when: {/metadata: present}
      - when: {/service_tier: present}
      - when: {/temperature: present}
      - when: {/top_p: present}
      - when: {/top_k: present}
      - when: {/fallbacks: present}
      - when: {/diagnostics: present}
      - when: {/inference_geo: present}
        fix: {drop: true, effect: the count is not held to a region}
      # The SDK leaves it out of a count, and no probe has tried it.
      - {when: {/container: present}, severity: warning}
    endpoint: count-tokens
    bad: {}
    good: {max_tokens: null}
