# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/TopicFile
# What the service does with a long or interrupted conversation: editing, compaction, threads and fallbacks.
source: [python-sdk, openapi]
unknown_rule: unknown-to-registry

snippets:
  - &note {type: string, nullable: true}
  - &amount {value: {type: integer, required: true}}

words:
  # The start of the type of every edit that compacts.
  compacting: {edit: compact_}

features:
  context-editing:
    title: context editing
    headers: [{name: context-management-2025-06-27, or: [compact-2026-01-12, compact-2026-09-04]}]
    support:
      - {is: yes, platforms: [messages-api], source: features-overview}
    source:
      - set-context
      - {url: "https://github.com/microsoft/vscode-copilot-chat/pull/4945", kind: report, date: 2026-04-02}
      - context-editing

  compaction-threshold:
    title: compaction at a threshold
    headers: [{name: compact-2026-01-12, or: [compact-2026-09-04]}]
    support:
      - {is: yes, models: [gen-4.6-to-5.5], except: [gen-5.2], source: compaction-threshold}
      - {is: yes, models: [gen-5.6], note: Not among the breaking changes since Claude 5.5., source: [opus-5-6-news, sonnet-5-6-news]}
      - {is: yes, platforms: [messages-api], source: [compaction-threshold, features-overview]}
    source: [set-context, compaction-threshold]

  compaction-on-demand:
    title: compaction on demand
    headers: [{name: compact-2026-09-04}]
    support:
      - {is: yes, models: [gen-4.6-to-5.5], source: compaction-on-demand}
      - {is: yes, models: [gen-5.6], source: set-pydantic-profiles}
      - {is: disputed, models: [before-4.6], note: "The page does not offer it there, and gives no outcome.", source: compaction-on-demand}
      - {is: yes, platforms: [anthropic, aws, foundry, foundry-azure, vertex], source: compaction-on-demand}
      - {is: yes, platforms: [all-bedrock], source: set-pydantic-ai}
    source: compaction-on-demand

  threads:
    title: a message thread
    rule: thread-conflict
    headers: [{name: message-threads-2026-08-12, need: disputed, note: The page asks for it and gives no outcome.}]
    support:
      - {is: yes, models: [gen-4.5-to-5.5], source: message-threads}
      - {is: yes, models: [gen-5.6], source: [set-sdk-traffic, message-threads]}
      - {is: yes, platforms: [anthropic-hosted, foundry-azure], source: message-threads}
      - {is: no, no_refusal_known: true, platforms: [vertex, all-bedrock], source: message-threads}
    source: message-threads

  resumption:
    title: resumption or a server timeout
    headers: [{name: resumption-2026-10-08, need: disputed, note: Only the header's name ties it to this key.}]
    support:
      - {is: yes, platforms: [anthropic], source: python-sdk}
    source: python-sdk

  fallbacks:
    title: "`fallbacks`"
    rule: fallbacks-platform
    headers: [{name: server-side-fallback-2026-07-01, or: [server-side-fallback-2026-06-01]}]
    support:
      - {is: yes, models: [claude-opus-5-5], source: set-fallbacks}
      - {is: yes, models: [claude-opus-5], source: set-no-fallbacks}
      - {is: yes, models: [claude-fable-5], source: refusals-and-fallback}
      - {is: no, models: [claude-sonnet-5], source: set-no-fallbacks}
      - {is: no, models: [claude-haiku-5-5], source: refusals-and-fallback}
      - {is: yes, platforms: [anthropic, google-cloud], source: refusals-and-fallback}
      - {is: no, no_refusal_known: true, platforms: [vertex, foundry, foundry-azure, all-bedrock], source: [refusals-and-fallback, bedrock, foundry]}
    source: refusals-and-fallback

  fallback-credit-mode:
    title: a fallback credit given as an object
    headers: [{name: fallback-credit-2026-07-01}]
    support:
      - {is: yes, platforms: [anthropic, aws, foundry, foundry-azure, vertex], source: features-overview}
    source: python-sdk

betas:
  compact-2026-01-12:
    status: current
    summary: Compaction when the conversation passes a threshold.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, all-bedrock], source: set-litellm-headers}
    source: compaction-threshold
  compact-2026-09-04:
    status: current
    summary: Compaction on demand, with a signed summary.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, bedrock], source: set-litellm-headers}
    source: compaction-on-demand
  message-threads-2026-08-12:
    status: current
    summary: A conversation that the service holds between requests.
    support:
      - {is: yes, platforms: [anthropic, foundry], source: set-litellm-headers}
      - {is: disputed, platforms: [vertex, all-bedrock], note: &withheld A gateway that keeps a list of headers for each platform holds this one back there., source: set-litellm-headers}
    source: message-threads
  resumption-2026-10-08:
    status: current
    summary: Continuing an answer that stopped at a limit.
    source: python-sdk
  server-side-fallback-2026-06-01:
    status: current
    summary: A list of models that take over a declined request.
    support:
      - {is: yes, platforms: [anthropic], source: set-litellm-headers}
    source: refusals-and-fallback
  server-side-fallback-2026-07-01:
    status: current
    summary: Fallback models, as a list or chosen by the service.
    support:
      - {is: yes, platforms: [anthropic], source: set-litellm-headers}
      - {is: disputed, platforms: [vertex, all-bedrock], note: *withheld, source: set-litellm-headers}
    source: refusals-and-fallback
  fallback-credit-2026-06-01:
    status: current
    summary: A token that lowers the cost of retrying a declined request.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex], source: set-litellm-headers}
    source: python-sdk
  fallback-credit-2026-07-01:
    status: current
    summary: The fallback credit, also as an object with a mode.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex], source: set-litellm-headers}
      - {is: no, platforms: [bedrock-mantle], source: set-mantle-headers}
    source: python-sdk

shapes:
  context_management:
    type: object
    nullable: true
    fields:
      edits:
        type: array
        items:
          tag: type
          features: {compact_20260112: compaction-threshold}
          variants:
            clear_tool_uses_20250919:
              trigger: {tag: type, closed: true, variants: {input_tokens: *amount, tool_uses: *amount}}
              keep: {tag: type, closed: true, variants: {tool_uses: *amount}}
              clear_at_least: &tokens {tag: type, closed: true, nullable: true, variants: {input_tokens: *amount}}
              clear_tool_inputs: {either: [{type: boolean}, {type: array, items: {type: string}}], nullable: true}
              exclude_tools: {type: array, nullable: true, items: {type: string}}
            clear_thinking_20251015:
              keep:
                either:
                  - {type: string, values: [all]}
                  - {tag: type, closed: true, variants: {thinking_turns: *amount, all: {}}}
            compact_20260112:
              trigger: *tokens
              instructions: *note
              pause_after_compaction: {type: boolean}

  compaction:
    tag: type
    nullable: true
    variants:
      summarize: {instructions: *note}

  compaction_block:
    type: object
    open: true
    fields:
      content: {type: string, nullable: true, min: 1, rule: compaction-block}
      encrypted_content: *note
      signature: {type: string, nullable: true, feature: compaction-on-demand}
      tool_changes: {type: array, nullable: true}
      cache_control: {use: cache_control}

  thread:
    tag: type
    closed: true
    nullable: true
    variant_shapes:
      create: {type: object}
      continue:
        type: object
        rule: thread-continue
        fields: {previous_message_id: {type: string, required: true}}

  resumption:
    tag: type
    nullable: true
    variants:
      enabled: {token: *note}
      disabled: {}

  fallbacks:
    nullable: true
    either:
      - {type: string, values: [default]}
      - type: array
        min: 1
        max: 3
        rule: fallbacks-list
        items:
          type: object
          closed: true
          stray_rule: fallbacks-list
          # All but `model` replace the request's own for this attempt.
          fields:
            model: {type: string, required: true}
            max_tokens: {type: integer, min: 0, nullable: true, restricts: true}
            thinking: {use: thinking, nullable: true}
            output_config: {use: output_config, nullable: true}
            speed: {use: speed}

  fallback_credit_token:
    nullable: true
    either:
      - {type: string}
      - type: object
        fields:
          token: {type: string, required: true, feature: fallback-credit-mode}
          mode: {type: string, values: [strict, best_effort], default: strict}
