# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/TopicFile
# Thinking and effort: the settings that change most from one model to the next.
source: [python-sdk, openapi]
unknown_rule: unknown-to-registry

words:
  mode: {manual: enabled, adaptive: adaptive, off: disabled, between_tools: between_tools, thinks: [enabled, adaptive, auto]}
  effort: {least: low}

features:
  thinking-adaptive:
    title: adaptive thinking
    rule: thinking-adaptive-model
    support:
      - {is: yes, models: [gen-4.6-to-5.5], source: thinking-troubleshooting}
      - {is: yes, models: [gen-5.6], source: &news [opus-5-6-news, sonnet-5-6-news]}
      - {is: no, models: [before-4.6], source: [set-thinking, api-errors]}
      - {is: yes, platforms: [messages-api], source: [thinking, features-overview]}
    source: thinking

  thinking-enabled:
    title: thinking with a budget
    rule: thinking-budget-model
    support:
      - {is: yes, models: [claude-opus-4-6, claude-sonnet-4-6], note: It is deprecated there., source: thinking-troubleshooting}
      - {is: yes, models: [claude-mythos-preview, gen-4.5, gen-4.0], source: thinking-troubleshooting}
      - {is: no, models: [gen-4.7-and-later], source: [set-thinking, api-errors]}
      - {is: yes, platforms: [messages-api], source: [extended-thinking, features-overview]}
    source: extended-thinking

  thinking-disabled:
    title: disabled thinking
    rule: thinking-always-on
    support:
      - is: no
        models: &never-disabled [gen-5.2, gen-5.1, claude-fable-5, claude-mythos-5, claude-mythos-preview, claude-opus-5-5, claude-sonnet-5-5]
        source: [set-thinking, thinking-troubleshooting]
      - {is: no, models: [gen-5.6], source: *news}
      - {is: yes, models: [gen-4.0-to-5.5], except: *never-disabled, source: thinking-troubleshooting}
      - {is: yes, platforms: [messages-api], source: [thinking, features-overview]}
    source: thinking

  thinking-between-tools:
    title: thinking only between tool calls
    rule: thinking-between-tools-model
    support:
      - {is: yes, models: [claude-sonnet-5-5], source: [set-thinking, api-errors]}
      - {is: no, models: [gen-4-and-later, gen-3], except: [claude-sonnet-5-5], source: [api-errors, sonnet-5-6-news]}
      - {is: yes, platforms: [messages-api], source: [thinking, features-overview]}
    source: thinking

  thinking-by-default:
    title: thinking when the request does not ask for it
    support:
      - {is: yes, models: [gen-5.5, gen-5.2, gen-5.1, gen-5.0, claude-mythos-preview], source: thinking-troubleshooting}
      - {is: yes, models: [gen-5.6], source: *news}
      - {is: no, models: [claude-opus-4-8, before-4.8], source: thinking-troubleshooting}
      - {is: yes, platforms: [messages-api], source: [thinking, features-overview]}
    source: thinking

  thinking-bound-to-prefix:
    title: refusing a thinking block once anything before it has changed
    support:
      - {is: no, models: [claude-mythos-5-1], source: set-pydantic-profiles}
      - {is: yes, models: [gen-5.5, gen-5.2, claude-fable-5-1], note: On some of these it depends on the account's age., source: api-errors}
      - {is: yes, models: [gen-5.6], source: *news}
      - {is: no, models: [gen-5.0, claude-opus-4-8, before-4.8], source: api-errors}
      - {is: yes, platforms: [messages-api], source: api-errors}
    source: api-errors

  thinking-binding:
    title: "`thinking.block_binding`"
    headers: [{name: thinking-binding-controls-2026-08-01, source: [set-variants, api-errors]}]
    support:
      - {is: yes, platforms: [anthropic], source: set-variants}
      - {is: yes, platforms: [bedrock-mantle], source: set-pydantic-ai}
      - {is: yes, platforms: [vertex, bedrock], source: set-litellm-headers}
    source: api-errors

  thinking-display-updates:
    title: thinking shown as updates
    headers: [{name: thinking-display-updates-2026-08-18}]
    support:
      - {is: yes, platforms: [anthropic], source: set-variants}
      - {is: yes, platforms: [foundry, vertex, all-bedrock], source: set-litellm-headers}
    source: [set-variants, python-sdk]

  thinking-display-titles:
    title: thinking shown as titles
    headers: [{name: thinking-display-titles-2026-12-01, need: disputed, note: Only the header's name ties it to this value.}]
    support:
      - {is: yes, platforms: [anthropic], source: python-sdk}
    source: python-sdk

  effort:
    title: an effort level
    rule: effort-model
    support:
      - {is: yes, models: [gen-4.6-to-5.5, claude-opus-4-5], source: effort}
      - {is: yes, models: [gen-5.6], source: *news}
      - {is: no, models: [before-4.6], except: [claude-opus-4-5], source: [set-thinking, effort]}
      - {is: yes, platforms: [messages-api], source: [effort, features-overview]}
    source: effort

  effort-xhigh:
    title: effort `xhigh`
    rule: effort-level-model
    support:
      - {is: yes, models: [gen-4.8-to-5.5, claude-opus-4-7], source: effort}
      - {is: yes, models: [claude-opus-5-6], source: opus-5-6-news}
      - {is: yes, models: [claude-sonnet-5-6], source: set-pydantic-profiles}
      - {is: no, models: [claude-opus-4-6, claude-sonnet-4-6, claude-mythos-preview, before-4.6], source: [effort, pydantic-ai-recordings]}
      - {is: yes, platforms: [messages-api], source: [effort, features-overview]}
    source: effort

  effort-max:
    title: effort `max`
    rule: effort-level-model
    support:
      - {is: yes, models: [gen-4.6-to-5.5], source: effort}
      - {is: yes, models: [claude-opus-5-6], source: opus-5-6-news}
      - {is: yes, models: [claude-sonnet-5-6], source: set-pydantic-profiles}
      - {is: no, models: [before-4.6], source: effort}
      - {is: yes, platforms: [messages-api], source: [effort, features-overview]}
    source: effort

  effort-per-message:
    title: effort set by a system message
    rule: effort-message-model
    headers: [{name: mid-conversation-output-config-2026-07-01, or: [per-turn-control-2026-07-01], source: [effort-per-message, claude-code]}]
    support:
      - {is: yes, models: &per-message [gen-5.5, gen-5.2, gen-5.1, claude-opus-5], source: effort-per-message}
      - {is: yes, models: [gen-5.6], source: [claude-code, set-pydantic-profiles]}
      - {is: no, models: [gen-4.0-to-5.5, gen-3], except: *per-message, source: effort-per-message}
      - {is: yes, platforms: [messages-api], source: effort-per-message}
      - {is: no, models: [claude-opus-5], platforms: [all-bedrock], source: [set-pydantic-ai, effort-per-message]}
    source: effort-per-message

  task-budget:
    title: a task budget
    headers: [{name: task-budgets-2026-03-13, source: [set-matrix, task-budgets]}]
    support:
      - {is: yes, models: [gen-5.6], source: set-pydantic-profiles}
      - {is: yes, models: [gen-4.8-to-5.5, claude-opus-4-7], except: [claude-sonnet-5], source: task-budgets}
      - is: disputed
        models: [claude-sonnet-5, claude-opus-4-6, claude-sonnet-4-6, before-4.6]
        note: The page does not offer it there, and gives no outcome.
        source: task-budgets
      - {is: yes, platforms: [anthropic-hosted, foundry-azure, vertex], source: task-budgets}
    source: task-budgets

betas:
  interleaved-thinking-2025-05-14:
    status: current
    summary: Thinking with a budget between tool calls; the budget may then exceed `max_tokens`.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, bedrock-mantle], source: set-litellm-headers}
      - {is: yes, platforms: [bedrock], source: claude-code}
    source: extended-thinking
  thinking-display-updates-2026-08-18:
    status: current
    summary: Thinking shown as short updates.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, all-bedrock], source: set-litellm-headers}
    source: python-sdk
  thinking-display-titles-2026-12-01:
    status: current
    summary: Thinking shown as titles.
    source: python-sdk
  mid-conversation-output-config-2026-07-01:
    status: current
    summary: A system message that sets the effort of later turns.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, bedrock], source: set-litellm-headers}
    source: effort-per-message
  task-budgets-2026-03-13:
    status: current
    summary: An advisory budget of tokens for a whole task.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex], source: set-litellm-headers}
    source: task-budgets

shapes:
  thinking:
    tag: type
    closed: true
    features:
      adaptive: thinking-adaptive
      auto: thinking-adaptive
      enabled: thinking-enabled
      disabled: thinking-disabled
      between_tools: thinking-between-tools
    variant_shapes:
      adaptive: {use: thinking_on}
      # No page names it. A live probe shows it taken as `adaptive`.
      auto: {use: thinking_on}
      enabled:
        type: object
        include: [thinking_on]
        fields:
          budget_tokens: {type: integer, min: 1024, required: true, restricts: true, rule: thinking-budget-min}
      disabled: {type: object}
      between_tools: {type: object}

  thinking_on:
    type: object
    fields:
      display:
        type: string
        nullable: true
        values: [summarized, omitted, updates, titles]
        features: {updates: thinking-display-updates, titles: thinking-display-titles}
      block_binding:
        type: object
        nullable: true
        feature: thinking-binding
        fields:
          prefix_mismatch_behavior: {type: string, nullable: true, values: [error, drop_block], default: error}

  # Without the features of `output_config.effort`: every model that takes it in a message takes each level.
  effort_level: {type: string, nullable: true, values: &levels [low, medium, high, xhigh, max], rule: effort-value}

  output_config:
    type: object
    fields:
      effort:
        type: string
        nullable: true
        values: *levels
        rule: effort-value
        feature: effort
        features: {xhigh: effort-xhigh, max: effort-max}
      format: {use: output_format, feature: output-format, restricts: true}
      task_budget:
        type: object
        nullable: true
        feature: task-budget
        restricts: true
        fields:
          type: {type: string, values: [tokens], required: true}
          total: {type: integer, min: 20000, required: true, rule: task-budget-min}
          remaining: {type: integer, nullable: true}
