# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Models, platforms and headers

snippets:
  - &search {type: web_search_20250305, name: web_search}
  - &advisor {type: advisor_20260301, name: advisor, model: claude-opus-4-8}

rules:
  model-unknown:
    severity: warning
    summary: The model is not in the registry.
    explanation: It may be new, or a name of a gateway or deployment. The checks that depend on the model are skipped.
    help: update toolspec, or map the name under `[models]` in toolspec.toml
    source: deprecations
    service_says: ["not_found_error * model:", "The provided model identifier is invalid"]
    bad: {model: my-deployment}
    good: {model: claude-opus-4-8}

  model-retired:
    severity: warning
    summary: The model is retired on this platform.
    explanation: The service refuses a retired model. This is a warning so that old logs can still be checked.
    help: move to an active model; `toolspec fix --to-model` carries the tools over
    source: deprecations
    service_says: ["not_found_error * model:", "model version has reached the end of its life"]
    bad: {model: claude-3-haiku-20240307}
    good: {model: claude-haiku-4-5}

  model-not-served:
    severity: warning
    summary: The platform does not serve this model.
    explanation: The platform's list of models leaves it out. This is a warning because such lists grow.
    help: choose another model or platform; `toolspec show MODEL` says where one is served
    source: [bedrock-mantle, foundry]
    platform: bedrock-mantle
    bad: {model: claude-opus-5-6}
    good: {model: claude-opus-5-5}

  model-needs-profile:
    severity: warning
    summary: InvokeModel is given a model's base id, and not that of an inference profile.
    explanation: Bedrock serves the newer models on demand through profiles. This is a warning because a region may offer one directly.
    help: put a profile's prefix ahead of the id, such as `global.`, or `us.` or `eu.` to stay in a region
    source: [bedrock, {url: "https://github.com/cline/cline/issues/2482", kind: report, date: 2025-03-27}]
    service_says: ["with on-demand throughput isn't supported", "Retry your request with the ID or ARN of an inference profile"]
    only_for: {platforms: [bedrock], models: [gen-4-and-later, claude-3-7-sonnet-latest]}
    platform: bedrock
    bad: {model: anthropic.claude-opus-4-8}
    good: {model: global.anthropic.claude-opus-4-8}

  envelope-version:
    severity: error
    summary: A body for InvokeModel or Vertex has no `anthropic_version`, or one that the platform lacks.
    explanation: >-
      These platforms read the API version from the body. The SDKs add it, so a body that still has `model` is taken
      for their arguments. A missing version is a warning while the endpoint is unknown, and so is any fault on Vertex,
      for which no refusal is quoted.
    help: set `anthropic_version` to the platform's own value, or to a current API version
    source: [bedrock, vertex, {url: "https://github.com/boto/boto3/issues/4218", kind: report, date: 2024-07-26}]
    service_says: ["anthropic_version: Field required", "Invalid API version"]
    platform: bedrock
    bad: {model: null, betas: null, anthropic_version: "2023-06-01"}
    good: {anthropic_version: bedrock-2023-05-31}

  envelope-key:
    severity: error
    summary: An InvokeModel body has `model` or `stream`.
    explanation: The URL names the model, and its last part says whether the answer is streamed.
    help: leave it out; name the model in the URL, and stream with `invoke-with-response-stream`
    source: [bedrock, {url: "https://github.com/sigoden/aichat/issues/543", kind: report, date: 2024-05-25}]
    service_says: ["extraneous key [stream] is not permitted", "extraneous key [model] is not permitted", "model: Extra inputs are not permitted"]
    only_for: {platforms: [bedrock]}
    lists: {in_url: [model, stream]}
    platform: bedrock
    bad: {model: null, betas: null, anthropic_version: bedrock-2023-05-31, stream: false}
    good: {stream: null}

  fallback-refuses:
    severity: error
    summary: A fallback model would refuse the request.
    explanation: >-
      The service validates the request for every model in `fallbacks` before it runs any. A key that
      the fallback sets itself, or for which it uses its own default, is not held against it.
    help: choose another fallback, or change the request so that both models take it
    source: https://platform.claude.com/docs/en/build-with-claude/refusals-and-fallback
    limits: {max: 3}
    lists: {own_settings: [fallbacks, speed, thinking, output_config]}
    bad:
      model: claude-fable-5
      betas: [server-side-fallback-2026-07-01]
      tools: [{name: weather, input_schema: {type: object}}]
      tool_choice: {type: any}
      fallbacks: [{model: claude-opus-5-5}]
    good: {tool_choice: {type: auto}}

  model-lacks-tool:
    severity: error
    summary: The model does not take this tool type or property.
    explanation: Support differs by version. `toolspec resolve` finds the version that a model takes.
    ages: true
    help: move to a version that the model takes, which `toolspec resolve` finds, or to another model
    source: api-errors
    service_says: ["does not support tool types", "does not support strict tools"]
    bad: {model: claude-haiku-4-5, tools: [{type: browser_toolset_20260801}]}
    good: {model: claude-opus-4-8}

  platform-lacks-tool:
    severity: error
    summary: The platform does not offer this tool type or feature.
    explanation: The cloud platforms each offer a part of the Claude API's tools.
    ages: true
    help: use a version that the platform offers, which `toolspec list --platform` shows, or do without it
    source: [features-overview, foundry, {url: "https://github.com/BerriAI/litellm/pull/36473", kind: report}]
    service_says:
      - "tool type '*' is not supported for this model"
      - "diagnostics: Extra inputs are not permitted"
      - "tools.*: Input tag '*' found using 'type' does not match any of the expected tags"
    platform: vertex
    bad: {tools: [{type: web_search_20260318, name: web_search}]}
    good: {tools: [*search]}

  support-disputed:
    severity: warning
    summary: The sources disagree on whether this works here.
    explanation: One source offers the tool, feature or header for this model and platform, and another shows it refused.
    source: [web-fetch-tool, opus-5-migration]
    service_says:
      - "tools.*.strict: Extra inputs are not permitted"
      - "Unexpected value(s) * for the `anthropic-beta` header"
      - "invalid beta flag"
    bad: {model: claude-opus-5, tools: [{type: web_fetch_20250910, name: web_fetch}]}
    good: {model: claude-opus-4-8}

  beta-missing:
    severity: error
    summary: A type, field or block is used without its beta header.
    explanation: This is a warning where the sources disagree on whether the header is needed.
    ages: true
    help: send the header; `toolspec betas` lists those that a request needs
    source: [set-variants, beta-headers, {url: "https://github.com/Arize-ai/phoenix/issues/12976", kind: report}]
    service_says:
      - "requires anthropic-beta"
      - "require anthropic-beta"
      - "cache_control.*.scope: Extra inputs are not permitted"
      - "context_management: Extra inputs are not permitted"
      - "messages.*.output_config: Extra inputs are not permitted"
      - "messages.*.clear_at: Extra inputs are not permitted"
      - "block_binding: Extra inputs are not permitted"
      - "task_budget: Extra inputs are not permitted"
      - "display: Input should be 'summarized', 'omitted'"
      - "Input tag 'compact*' found using 'type' does not match any of the expected tags"
      - "tools.*: Input tag '*' found using 'type' does not match any of the expected tags"
      - "Extra inputs are not permitted"
    bad: {tools: [*advisor]}
    good: {betas: [advisor-tool-2026-03-01]}

  beta-needed:
    severity: note
    summary: The request needs a beta header, and its headers are not known.
    explanation: A file seldom holds its headers. Give them with `--beta` or `--no-betas` to have them checked.
    source: beta-headers
    bad: {betas: null, tools: [*advisor]}
    good: {betas: [advisor-tool-2026-03-01]}

  beta-unknown:
    severity: warning
    summary: A header has the name of a known one, with another date.
    explanation: The service refuses a beta name that does not exist or that the organisation lacks, but this one may be newer than the registry.
    help: check its date, or list it under `allow.betas` in toolspec.toml
    source: beta-headers
    service_says: ["Unexpected value(s) * for the `anthropic-beta` header", "invalid beta flag"]
    bad: {betas: [advisor-tool-2026-01-03]}
    good: {betas: [advisor-tool-2026-03-01]}

  beta-platform:
    severity: error
    summary: The platform refuses this beta header.
    explanation: Vertex and Bedrock refuse a whole request for a header that they do not know, even if nothing in the body uses it.
    help: do not send the header to this platform
    source: [set-vertex-advisor, set-mantle-headers]
    service_says: ["Unexpected value(s) * for the `anthropic-beta` header"]
    platform: bedrock-mantle
    bad: {betas: [fallback-credit-2026-07-01]}
    good: {betas: [fallback-credit-2026-06-01]}

  beta-wrong-carrier:
    severity: warning
    summary: A beta is sent as an HTTP header to a platform that reads betas from the body.
    explanation: InvokeModel ignores the `anthropic-beta` header.
    help: list it in the body's `anthropic_beta` array
    source: beta-headers
    platform: bedrock
    bad: {betas: null, extra_headers: {anthropic-beta: computer-use-2025-11-24}}
    good: {extra_headers: null, anthropic_beta: [computer-use-2025-11-24]}

  request-too-large:
    severity: error
    summary: The request is larger than the platform takes.
    explanation: >-
      The size is measured without white space. No source says how many bytes a megabyte has here,
      so a size between the two readings is a warning. So is one between two sources' limits.
    help: send less history, or refer to large files by id
    source: [api-errors, bedrock, vertex]
    service_says:
      - "request_too_large"
      - "Request exceeds the maximum"
      - "413 Request Entity Too Large"
      - "413 Payload Too Large"
      - "request_body_too_large_after_decoding"
    limits: {batch_mb: 256}
    platform: bedrock
    repeat: {at: /system, bad: 2600000, good: 1900000}
    bad: {system: "Be brief. "}
    good: {}

  too-many-messages:
    severity: error
    summary: The request has more messages than the service takes.
    explanation: Messages count as they are sent, before those of one role are merged.
    help: send less history, or sum up the earlier messages
    source: api-reference
    limits: {max: 100000}
    when: {/messages: {longer_than: max}}
    message: "{count} messages are more than the limit of {limit}"
    repeat: {at: /messages, limit: max}
    bad: {}
    good: {}

  lone-surrogate:
    severity: error
    summary: A string has half of a surrogate pair.
    explanation: >-
      This happens when JavaScript, Java or C# cuts a text in the middle of an emoji. The service
      then cannot read the body as JSON, and a stored half fails every later turn.
    help: cut texts between characters, not between UTF-16 code units
    source: {url: "https://github.com/anthropics/claude-code/issues/3277", kind: report}
    service_says: ["no low surrogate in string", "invalid high surrogate in string", "not valid JSON: *surrogate"]
    bad: {system: "Cut short: <U+D83C>"}
    good: {system: "Cut short:"}
