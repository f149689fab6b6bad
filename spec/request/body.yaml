# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/TopicFile
# The top level of a request.
source: [python-sdk, openapi]
unknown_rule: unknown-to-registry

# The evidence that the settings, the headers and their rules share.
sources:
  set-litellm: {url: "https://github.com/BerriAI/litellm/tree/v1.115.1", kind: page}
  set-litellm-headers: {url: "https://github.com/BerriAI/litellm/blob/v1.115.1/litellm/anthropic_beta_headers_config.json", kind: page}
  set-claude-code-headers: {title: "The headers of Claude Code 2.1.329, as a port of its client lists them", kind: client}
  set-ai-sdk: {title: "`@ai-sdk/anthropic` 3.0.146", kind: page}
  set-pydantic-ai: {title: "The live checks that the comments of pydantic-ai-slim 2.84.0 report", kind: answer, date: 2026-10}
  set-pydantic-profiles: {title: "The model profiles of pydantic-ai-slim 2.84.0", kind: page}
  set-sdk-traffic: {title: "`anthropic` 2.25.0, by what it sends to a mock", kind: client, date: 2026-12}
  set-basics: {title: "Anthropic Messages API: live basics", kind: answer, date: 2026-10-11}
  set-thinking: {title: "Anthropic Messages API: live thinking, replay, tools, caching", kind: answer, date: 2026-10-11}
  set-variants: {title: "The variants each piece needs, read from the recorded exchanges", kind: answer, date: 2026-10-14}
  set-matrix: {title: "A local proxy's conformance matrix of the direct API", kind: answer, date: 2026-08-31}
  set-surface: {title: "Claudio, S12a: 5.x request surface", kind: answer, date: 2026-09-25}
  set-fallbacks: {title: "Claudio, S12b: Refusal fallbacks", kind: answer, date: 2026-09-25}
  set-context: {title: "Claudio, S13: Context management", kind: answer, date: 2026-09-26}
  set-thinking-off: {title: "Rialto: Model capabilities (subscription providers)", kind: answer}
  set-no-fallbacks: {title: "Several projects' notes on a live refusal of `fallbacks`", kind: report, date: 2026-08-26}
  set-vertex-advisor: {title: "Claude Code Compatibility Guide for Vertex AI & Envoy AI Gateway", kind: answer}
  set-mantle-headers: {title: "A monitor's live probes of Claude on AWS", kind: answer, date: 2026-09}

features:
  cache-diagnostics:
    title: "`diagnostics`"
    headers: [{name: cache-diagnosis-2026-04-07, need: former}]
    support:
      - {is: yes, platforms: [anthropic], source: [set-surface, python-sdk]}
      - {is: no, platforms: [all-bedrock], source: set-pydantic-ai}
    source: [python-sdk, set-surface]

  safeguards:
    title: "`safeguards`"
    headers: [{name: dangerous-tool-use-2026-09-03, need: disputed, note: Clients send the two together.}]
    source: [set-ai-sdk, set-litellm]

shapes:
  # Which keys are required depends on the endpoint: see `request-key-missing`.
  body:
    type: object
    fields:
      model: {type: string, min: 1}
      max_tokens: {type: integer, min: 0, restricts: true}
      messages: {type: array, items: {use: message}}
      system: {either: [{type: string}, {type: array, items: {use: text_only}}]}
      stream: {type: boolean}
      stop_sequences: {type: array, nullable: true, items: {type: string}, restricts: true}
      metadata:
        type: object
        closed: true
        nullable: true
        fields:
          user_id: {type: string, nullable: true, max: 512, rule: user-id-length}

      thinking: {use: thinking}
      output_config: {use: output_config}
      # The earlier form of `output_config.format`.
      output_format: {use: output_format, feature: output-format, restricts: true}
      temperature: {type: number, feature: sampling, feature_unless: [1]}
      # `sampling-top-p-one` reports 1.
      top_p: {type: number, feature: sampling, feature_unless: [0.99, 1]}
      top_k: {type: integer, feature: sampling, feature_unless: [-1]}

      speed: {use: speed}
      service_tier: {type: string, values: [auto, standard_only], restricts: true}
      inference_geo: {type: string, nullable: true, values: [global, us], open: true, feature: inference-geo, restricts: true}
      billing_policy:
        type: object
        nullable: true
        fields:
          type: {type: string, values: [billing_policy], required: true}
          bill_to: {type: string, values: [self, user_profile], default: self}
      diagnostics:
        type: object
        nullable: true
        feature: cache-diagnostics
        fields: {previous_message_id: {type: string, nullable: true}}
      safeguards: {type: array, nullable: true, items: {type: object, open: true}, feature: safeguards, restricts: true}

      context_management: {use: context_management, feature: context-editing}
      compaction: {use: compaction, feature: compaction-on-demand}
      thread: {use: thread, feature: threads}
      resumption: {use: resumption, feature: resumption}
      server_timeout_minutes: {type: integer, nullable: true, feature: resumption, restricts: true}
      fallbacks: {use: fallbacks, feature: fallbacks}
      fallback_credit_token: {use: fallback_credit_token}
      container: {use: container}

      # These are held to their shapes by the rules of their own groups.
      tools: &elsewhere {type: any}
      tool_choice: *elsewhere
      mcp_servers: *elsewhere
      cache_control: *elsewhere

      # What Bedrock and Vertex take in the body.
      anthropic_version: {type: string}
      anthropic_beta: &headers {either: [{type: array, items: {type: string}}, {type: string}], nullable: true}

      # Arguments of the SDKs that do not reach the body.
      betas: *headers
      user_profile_id: &argument {type: any}
      workspace_id: *argument
      extra_headers: *argument
      extra_query: *argument
      extra_body: *argument
      timeout: *argument

    refuses_rule: foreign-key
    refuses:
      stop: write `stop_sequences`, as a list
      max_completion_tokens: &limit write `max_tokens`
      max_output_tokens: *limit
      max_tokens_to_sample: *limit
      response_format: &format write `output_config.format`, with a JSON Schema
      parallel_tool_calls: write `disable_parallel_tool_use` in `tool_choice`
      functions: write `tools`
      function_call: write `tool_choice`
      reasoning_effort: write `output_config.effort`
      reasoning: write `thinking` and `output_config.effort`
      user: &user write `metadata.user_id`
      safety_identifier: *user
      instructions: &system write `system`
      systemInstruction: *system
      input: &messages write `messages`
      contents: *messages
      prompt: *messages
      generationConfig: write its settings at the top level
      web_search_options: declare the web search tool in `tools`
      prompt_cache_key: write `cache_control`
      n: send one request for each answer
      seed: &no-such leave it out; the Messages API has no such setting
      frequency_penalty: *no-such
      presence_penalty: *no-such
      logit_bias: *no-such
      logprobs: *no-such
      top_logprobs: *no-such
      stream_options: *no-such
      modalities: *no-such
      prediction: *no-such
      verbosity: *no-such
      safetySettings: *no-such

  container:
    nullable: true
    either:
      - {type: string}
      - type: object
        fields:
          id: {type: string, nullable: true}
          skills:
            type: array
            nullable: true
            items:
              type: object
              fields:
                type: {type: string, values: [anthropic, custom], required: true}
                skill_id: {type: string, required: true}
                version: {type: string}

  custom_id: {type: string, min: 1, max: 64, chars: a-zA-Z0-9_-, rule: batch-custom-id}
