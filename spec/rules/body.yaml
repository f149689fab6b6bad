# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: The top level of a request

rules:
  request-key-missing:
    severity: error
    summary: The request lacks `model`, `max_tokens` or a message.
    explanation: >-
      Counting takes no `max_tokens`, and InvokeModel and Vertex have the model in the URL. While the endpoint is
      unknown, a body that no endpoint would take is a warning, and a stub that only carries tools is not judged.
    help: add it; a request names its model, limits the answer and has at least one message
    source: [set-basics, openapi, python-sdk]
    service_says: ["max_tokens: Field required", "model: Field required", "messages: Field required", at least one message is required]
    cases:
      - when: {endpoints: &any [messages, count-tokens, batches], platforms: &named [anthropic-hosted, foundry-azure, bedrock-mantle], /model: absent}
        message: &no-model "`model` is missing"
      - when: {endpoints: [messages, batches], /max_tokens: absent}
        message: &no-limit "`max_tokens` is missing; it is the most tokens that the answer may have"
      - when: {endpoints: *any, /messages: absent}
        message: &no-messages "`messages` is missing"
      - when: {endpoints: *any, /messages: {empty: true}}
        unless: [&continued {/thread/type: continue}, &resumed {/resumption/token: present}, &summed-up {/compaction: present}]
        message: &empty "`messages` is empty; add a user message"
      - when: {platforms: *named, /max_tokens: present, /messages/0: present, /model: absent}
        message: *no-model
        severity: warning
      - when: {/messages: absent}
        unless: [{/tools: present}, {/mcp_servers: present}]
        message: *no-messages
        severity: warning
      - when: {/messages: {empty: true}}
        unless: [*continued, *resumed, *summed-up, {/tools: present}, {/mcp_servers: present}]
        message: *empty
        severity: warning
      # Without `max_tokens` it could only be a count, and counting refuses these keys.
      - {when: {/messages/0: present, /stream: present, /max_tokens: absent}, unless: &count [{endpoints: [count-tokens]}], message: *no-limit, severity: warning}
      - {when: {/messages/0: present, /temperature: present, /max_tokens: absent}, unless: *count, message: *no-limit, severity: warning}
      - {when: {/messages/0: present, /stop_sequences: present, /max_tokens: absent}, unless: *count, message: *no-limit, severity: warning}
      - {when: {/messages/0: present, /metadata: present, /max_tokens: absent}, unless: *count, message: *no-limit, severity: warning}
    endpoint: messages
    bad: {max_tokens: null}
    good: {max_tokens: 1024}

  unknown-to-registry:
    severity: warning
    summary: A key, block type or value outside `tools` is not in the registry.
    explanation: >-
      The service refuses what it does not know, but it also adds keys and block types without a new API version,
      so this one may be newer than the registry.
    help: check its spelling, or update toolspec
    source: [set-basics, openapi, batch-processing]
    service_says: ["found using 'type' does not match any of the expected tags", "inference_geo: must be one of"]
    bad: {lantern: true}
    good: {lantern: null}

  foreign-key:
    severity: error
    summary: A top-level key belongs to another API.
    explanation: The service refuses the keys of OpenAI's and Google's APIs, and those of its own Text Completions.
    help: write the Messages API's own key for it, or leave it out
    source: [set-basics, openapi, {url: "https://github.com/amrit110/oli/issues/7", kind: report}]
    lists:
      # What each becomes. A key in no list is dropped only if `repairs.yaml` has it as inert.
      limit: [max_completion_tokens, max_output_tokens, max_tokens_to_sample]
      stop: [stop]
      user: [user, safety_identifier]
      effort: [reasoning_effort]
      format: [response_format]
      parallel: [parallel_tool_calls]
      system: [instructions]
      tools: [functions]
      choice: [function_call]
      answers: [n]
    bad: {stop: END}
    good: {stop: null, stop_sequences: [END]}

  setting-null:
    severity: warning
    summary: A top-level key is `null`, and the service may not take it even so.
    explanation: >-
      The service refuses a null for most settings, which is `field-type`, and a key without its beta header whatever
      its value. No source shows what it does with these.
    help: leave the key out
    source: [set-matrix, openapi]
    message: "{key} is null, which the service may refuse"
    fix: {drop: true, safe: true}
    cases:
      - when: {/mcp_servers: null}
      - when: {without_headers: [context-management-2025-06-27, compact-2026-01-12, compact-2026-09-04], /context_management: null}
    bad: {context_management: $NULL}
    good: {context_management: null}

  integer-as-float:
    severity: error
    summary: A setting that is a whole number is written with a decimal point or an exponent.
    explanation: >-
      The service refuses `16.0` where it wants an integer. That is shown for `max_tokens`, so it is a warning
      inside other settings.
    help: make it an integer before it is serialized
    source: set-basics
    service_says: ["max_tokens: Input should be a valid integer"]
    bad: {max_tokens: 1024.0}
    good: {max_tokens: 1024}

  stop-sequence-blank:
    severity: error
    summary: A stop sequence is only white space.
    explanation: A line break alone cannot stop the answer.
    help: add a visible character to it, or cut the answer yourself
    source:
      - set-basics
      - {url: "https://github.com/BerriAI/litellm/issues/3286", kind: report}
      - {url: "https://github.com/MegaGrindStone/mcp-web-ui/issues/5", kind: report}
    service_says: [each stop sequence must contain non-whitespace, each stop sequence must be non-empty]
    message: the stop sequence has no character but white space
    cases:
      - when: {/stop_sequences/*: {blank: true}}
      - when: {/stop_sequences/*: {empty: true}}
        message: the stop sequence is empty
    bad: {stop_sequences: ["\n"]}
    good: {stop_sequences: ["\nUser:"]}

  stop-sequences-length:
    severity: error
    summary: The stop sequences are too long together.
    explanation: >-
      The service limits their "total length". It is shown to refuse more sequences than that, so more characters
      in fewer sequences are a warning.
    help: send fewer or shorter stop sequences, or cut the answer yourself
    source: set-basics
    service_says: ["stop_sequences: total length"]
    limits: {max: 2500}
    repeat: {at: /stop_sequences, limit: max}
    bad: {stop_sequences: [x]}
    good: {}

  user-id-length:
    severity: error
    summary: "`metadata.user_id` is too long, or is no string."
    explanation: It is meant for an opaque id, such as a hash.
    help: send a string that is short enough, such as a hash of the id
    source: [set-basics, openapi]
    service_says: ["metadata.user_id: String should have at most"]
    repeat: {at: /metadata/user_id, bad: 600, good: 60}
    bad: {metadata: {user_id: a}}
    good: {}

  user-id-email:
    severity: error
    summary: "`metadata.user_id` is an email address."
    explanation: It is meant for an opaque id. An address inside a longer text is a warning, since the service's test is not published.
    help: send a hash of it, or a UUID
    source: set-basics
    service_says: [user_id appears to contain an email address]
    bad: {metadata: {user_id: pat@example.org}}
    good: {metadata: {user_id: 5f2b9c}}

  container-id-only:
    severity: warning
    summary: "`container` is an object with only an `id`."
    explanation: The SDK's types allow it, and one client found it refused.
    help: write the id itself as the value of `container`
    source: [set-pydantic-ai, python-sdk]
    service_says: ["container: Input should be a valid string"]
    when: {/container/id: present, /container/skills: absent}
    at: /container
    message: "`container` has only an `id`, which the service may refuse"
    bad: {container: {id: container_1}, tools: [{type: code_execution_20260120, name: code_execution}]}
    good: {container: container_1}

  server-timeout-range:
    severity: warning
    summary: "`server_timeout_minutes` is out of range."
    explanation: The SDK gives the range and no outcome.
    source: python-sdk
    limits: {least: 15, most: 60}
    cases:
      - when: {/server_timeout_minutes: {below: least}}
        message: the timeout is {value} minutes; write at least {limit}
      - when: {/server_timeout_minutes: {above: most}}
        message: the timeout is {value} minutes; write at most {limit}
    bad: {server_timeout_minutes: 5, betas: [resumption-2026-10-08]}
    good: {server_timeout_minutes: 30}

  version-model:
    severity: warning
    summary: The platform does not offer this API version for the model.
    explanation: >-
      The page offers version 2026-10-21 on Bedrock only for Claude 4.7 and later. Sonnet 4.5 and Opus 4.5 were found
      to refuse it and Haiku 4.5 to take it, and the SDKs send it to every model.
    help: keep the API version that you used before, or move to a later model
    source: [set-pydantic-ai, set-sdk-traffic, version-migration]
    service_says: ["Invalid API version: 2026-10-21"]
    when:
      platforms: [all-bedrock]
      api_versions: [2026-10-21]
      models: [claude-opus-4-6, claude-sonnet-4-6, before-4.6]
      except: [claude-haiku-4-5]
      /messages: present
    at: /anthropic_version
    message: "{platform} does not offer API version 2026-10-21 for {model}"
    platform: bedrock
    api_version: 2026-10-21
    bad: {model: claude-sonnet-4-6}
    good: {model: claude-opus-4-8}
