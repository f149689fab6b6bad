# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: The answer's length, form and start

snippets:
  - &ask {role: user, content: Is it raining?}
  - &started {messages: [*ask, {role: assistant, content: It is}]}
  - &format {type: json_schema, schema: {type: object, properties: {wet: {type: boolean}}, additionalProperties: false}}

rules:
  max-tokens-model:
    severity: error
    summary: "`max_tokens` is above the model's limit."
    explanation: In a Message Batch, the header `output-300k-2026-03-24` raises the limit of some models.
    ages: true
    help: lower it to the limit, which `toolspec show MODEL` gives
    source: [set-basics, thinking, batch-processing]
    service_says: [which is the maximum allowed number of output tokens]
    message: "`max_tokens` is {value}, and {model} writes at most {limit} tokens"
    fix: {set_to: output-tokens, effect: a long answer is cut off sooner}
    cases:
      - when: {/max_tokens: {above: output-tokens}}
        unless: [{endpoints: [batches]}, {with_headers: &longer [output-300k-2026-03-24]}]
      - when: {endpoints: [messages], /max_tokens: {above: output-tokens}}
      - when: {without_headers: *longer, /max_tokens: {above: output-tokens}}
      - when: {/max_tokens: {above: batch-output-tokens}}
        fix: {set_to: batch-output-tokens, effect: a long answer is cut off sooner}
    bad: {model: claude-haiku-4-5, max_tokens: 1000000}
    good: {max_tokens: 4096}

  prewarm-conflict:
    severity: error
    summary: "`max_tokens` is 0, and a setting demands output."
    explanation: Such a request only writes the prompt cache, so it cannot stream, think within a budget or follow a format.
    help: leave the setting out, or raise `max_tokens`
    source: [set-variants, prompt-caching]
    service_says: [cannot be true when max_tokens is 0]
    cases:
      - when: {/max_tokens: 0, /stream: true}
        message: a request with `max_tokens` 0 cannot be streamed
      - when: {/max_tokens: 0, /thinking/type: enabled}
        message: a request with `max_tokens` 0 cannot have a thinking budget
      - when: {/max_tokens: 0, /output_config/format: present}
        message: &no-format a request with `max_tokens` 0 cannot have an output format
      - when: {/max_tokens: 0, /output_format: present}
        message: *no-format
    bad: {max_tokens: 0, stream: true}
    good: {stream: null}

  format-model:
    severity: error
    ages: true
    summary: The model takes no output format.
    explanation: Structured outputs came with Claude 4.5.
    help: move to a later model, or describe the format as a tool and force a call of it
    source: structured-outputs
    service_says: [does not support output format]
    bad: {model: claude-sonnet-4-0, output_config: {format: *format}}
    good: {model: claude-opus-4-8}

  format-earlier-key:
    severity: error
    summary: "`output_format` is sent without the beta header under which it was offered."
    explanation: The key became `output_config.format`. Among an SDK's arguments it is a warning, since the SDK may move it.
    help: write it as `output_config.format`
    ages: true
    source: set-thinking
    service_says: ["output_format: This field is deprecated"]
    only_for: {platforms: [anthropic], without_headers: [structured-outputs-2025-11-13]}
    bad: {output_format: *format}
    good: {output_format: null, output_config: {format: *format}}

  prefill-model:
    severity: error
    summary: The conversation ends with the assistant's text, and the model cannot continue it.
    explanation: >-
      From Claude 4.6 on, the last message is the user's. A paused turn may be sent back as it is, and so may a
      declined or interrupted one with its token. Text that follows a server tool's call is a warning, since
      the request does not show whether that turn paused.
    help: end with a user message that says how to start or go on; for a fixed form, use `output_config.format`
    source: [set-basics, api-errors, "https://platform.claude.com/docs/en/models/haiku-5-5/migration-guide", python-sdk]
    service_says: [does not support assistant message prefill]
    yields_to: [result-missing, text-blank]
    bad: *started
    good: {messages: [*ask]}

  prefill-thinking:
    severity: warning
    summary: The answer is prefilled while thinking is on.
    explanation: The page forbids it. The service was found to take the request, and the model then does not think.
    help: end with a user message, or turn thinking off
    source: [set-thinking, set-variants, thinking]
    bad: {model: claude-haiku-4-5, max_tokens: 4096, thinking: {type: enabled, budget_tokens: 2000}, messages: [*ask, {role: assistant, content: It is}]}
    good: {thinking: null}

  prefill-format:
    severity: warning
    summary: The answer is prefilled, and it also has an output format.
    explanation: The page calls the two incompatible and gives no outcome.
    help: end with a user message; the format already fixes how the answer starts
    source: structured-outputs
    bad: {model: claude-haiku-4-5, output_config: {format: *format}, messages: [*ask, {role: assistant, content: "{"}]}
    good: {messages: [*ask]}

  prefill-whitespace:
    severity: error
    summary: A prefilled answer ends in white space.
    explanation: The model writes the space itself, as part of its next word.
    help: remove the white space at its end
    source: [set-basics, {url: "https://github.com/junjiem/dify-plugin-agent-mcp_sse/issues/119", kind: report}]
    service_says: [final assistant content cannot end with trailing whitespace]
    bad: {model: claude-haiku-4-5, messages: [*ask, {role: assistant, content: "It is "}]}
    good: *started

  speed-model:
    severity: error
    summary: The model has no fast mode here.
    explanation: Few models have it, and an older one loses it when a newer one gains it.
    ages: true
    help: leave `speed` out, or move to a model that has fast mode
    source: [set-pydantic-ai, fast-mode, release-notes]
    service_says: [does not support the `speed` parameter]
    fix: {drop: true, effect: the answer comes at standard speed}
    bad: {model: claude-opus-4-7, speed: fast}
    good: {model: claude-opus-5-5}

  speed-beta:
    severity: error
    summary: "`speed` is set, and the beta header of fast mode is not sent."
    explanation: >-
      In September 2026 the service refused the key without the header, even as `standard`. The page and the SDK have since
      asked for the header on only some models, so `fast` on the others is a warning, as is `standard` under the later API version.
    help: send `fast-mode-2026-02-01`, or leave `speed` out
    ages: true
    source: [set-surface, set-matrix, fast-mode, python-sdk]
    service_says: ["speed: Extra inputs are not permitted"]
    yields_to: [speed-model, batch-parameter]
    only_for: {platforms: [anthropic], without_headers: [fast-mode-2026-02-01]}
    cases:
      - when: {models: [claude-opus-5], /speed: fast}
        message: fast mode on {model} needs the beta header `fast-mode-2026-02-01`
      - when: {/speed: fast}
        message: fast mode may need the beta header `fast-mode-2026-02-01`
        severity: warning
      - when: {api_versions: [2026-10-21], /speed: standard}
        message: "`speed` may need the beta header `fast-mode-2026-02-01`, even as `standard`"
        severity: warning
        fix: &default {drop: true, safe: true}
      - when: {/speed: standard}
        message: "`speed` needs the beta header `fast-mode-2026-02-01`, even as `standard`"
        fix: *default
    bad: {model: claude-opus-5, speed: fast}
    good: {betas: [fast-mode-2026-02-01]}

  geo-model:
    severity: error
    ages: true
    summary: The model or the platform does not take `inference_geo`.
    explanation: It came with Claude 4.6. Leaving it out lets the request run elsewhere, so `fix` does not.
    help: move to a later model; on Bedrock and Vertex, choose the region by the platform's own means
    source: [set-basics, data-residency]
    service_says: [does not support inference_geo]
    bad: {model: claude-haiku-4-5, inference_geo: us}
    good: {model: claude-opus-4-8}
