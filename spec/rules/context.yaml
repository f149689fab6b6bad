# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Context editing, compaction and threads

snippets:
  - &ask {role: user, content: Is it raining?}
  - &clear-thinking {type: clear_thinking_20251015}
  - &clear-calls {type: clear_tool_uses_20250919}
  - &editing [context-management-2025-06-27]
  - &on-demand [compact-2026-09-04]
  - &summarize {type: summarize}
  - &summary {role: assistant, content: [{type: compaction, content: It has been dry., signature: c2lnbmVk}]}
  - &ignored [{endpoints: [count-tokens]}]

rules:
  clear-thinking-off:
    severity: error
    summary: An edit clears thinking, and thinking is off.
    explanation: Thinking is off if it is disabled, or if it is not set on a model that does not think by default.
    help: turn thinking on, or remove the edit
    source: [set-thinking, {url: "https://github.com/anthropics/claude-code/issues/11971", kind: report}]
    service_says: [strategy requires `thinking` to be enabled]
    at: /context_management/edits/*
    message: the edit clears thinking, and thinking is off
    fix: {drop: true, effect: earlier thinking is kept as the model's default has it}
    cases:
      - when: {/thinking/type: disabled, /context_management/edits/*/type: clear_thinking_20251015}
      - when: {lacks: [thinking-by-default], /thinking: absent, /context_management/edits/*/type: clear_thinking_20251015}
    bad: {betas: *editing, context_management: {edits: [*clear-thinking]}}
    good: {thinking: {type: adaptive}}

  context-edit-order:
    severity: error
    summary: The edit that clears thinking is not the first.
    explanation: The service refuses any other order.
    help: move it to the front of `edits`
    source: [set-context, context-editing]
    service_says: [must be the first strategy in]
    when: {/context_management/edits/*/type: clear_thinking_20251015, /context_management/edits/*: {first: false}}
    message: the edit that clears thinking must come first
    bad: {betas: *editing, thinking: {type: adaptive}, context_management: {edits: [*clear-calls, *clear-thinking]}}
    good: {context_management: {edits: [*clear-thinking, *clear-calls]}}

  context-edit-range:
    severity: error
    summary: An edit keeps no turn of thinking, or compacts too early.
    explanation: A trigger that is too low is shown refused. For the turns, the page gives the least value and no outcome, so that is a warning.
    help: raise the value, or leave it out for the default
    ages: true
    source: [set-context, context-editing, version-migration]
    service_says: [trigger.value must be at least]
    limits: {turns: 1, tokens: 50000}
    cases:
      - when: {/context_management/edits/*/type: clear_thinking_20251015, /context_management/edits/*/keep/value: {below: turns}}
        message: the edit keeps the thinking of {value} turns; write at least {limit}
        severity: warning
      - when: {/context_management/edits/*/type: compact_20260112, /context_management/edits/*/trigger/value: {below: tokens}}
        message: compaction is to start at {value} tokens; write at least {limit}
    bad: {betas: [compact-2026-01-12], context_management: {edits: [{type: compact_20260112, trigger: {type: input_tokens, value: 1000}}]}}
    good: {context_management: {edits: [{type: compact_20260112}]}}

  compaction-conflict:
    severity: error
    summary: Compaction on demand stands beside a setting that it rules out.
    explanation: >-
      A request for a summary takes no `context_management`, stop sequences, output format, forced call or remaining
      task budget. A request that carries the signed summary takes no remaining budget and no compaction at a threshold.
    help: leave the setting out of this request
    source: compaction-on-demand
    message: a request for a summary cannot have {key}
    cases:
      - {when: {/compaction: present, /context_management: present}, unless: *ignored}
      - {when: {/compaction: present, /stop_sequences: {empty: false}}, unless: *ignored}
      - {when: {/compaction: present, /output_config/format: present}, unless: *ignored}
      - {when: {/compaction: present, /output_config/task_budget/remaining: present}, unless: *ignored}
      - when: {/compaction: present, /tool_choice/type: [any, tool]}
        unless: *ignored
        message: a request for a summary cannot force a call
      - when: {/messages/0/content/0/type: compaction, /messages/0/content/0/signature: present, /output_config/task_budget/remaining: present}
        message: a request that carries a signed summary cannot have {key}
      - when: {/messages/0/content/0/type: compaction, /messages/0/content/0/signature: present, /context_management/edits/*/type: compact_20260112}
        message: a request that carries a signed summary cannot also compact at a threshold
    bad: {betas: *on-demand, compaction: *summarize, stop_sequences: [END]}
    good: {stop_sequences: null}

  compaction-block:
    severity: error
    summary: A signed summary is not the first block or not the only one, or a summary is empty.
    explanation: The block takes the place of the messages that it sums up. A compaction that failed has `null` as its content.
    help: send only the newest summary, unchanged and first, without the messages that it replaces
    source: [compaction-on-demand, python-sdk, {url: "https://github.com/vercel/ai/pull/19990", kind: report}]
    service_says: [compaction_block_misplaced, compaction_block_ambiguous, "content can't be empty"]
    bad: {betas: *on-demand, messages: [*ask, *summary, *ask]}
    good: {messages: [*summary, *ask]}

  compaction-without-edit:
    severity: error
    summary: A summary without a signature is sent back, and no edit compacts at a threshold.
    explanation: A summary made at a threshold is taken only beside the edit that made it. One made on demand is taken only with its signature.
    help: keep the compaction edit in `context_management.edits`, or send the block with its `signature`
    source: set-context
    service_says: ["`compaction` blocks require a * strategy", "a `compaction` block with `content` requires its `signature`"]
    bad: {betas: [compact-2026-01-12], messages: [{role: assistant, content: [{type: compaction, content: It has been dry.}]}, *ask]}
    good: {context_management: {edits: [{type: compact_20260112}]}}

  compaction-nothing:
    severity: error
    summary: A summary is requested of no messages, or of a turn that is not finished.
    explanation: The conversation needs a message, and its last call needs a result.
    help: send the messages to sum up, with every call answered
    source: [compaction-on-demand, python-sdk]
    service_says: [compaction_nothing_to_summarize, compaction_incomplete_turn]
    cases:
      - when: {/compaction: present, /messages: {empty: true}}
        unless: *ignored
        message: there are no messages to sum up
      - when: {/compaction: present, /messages/-1/content/-1/type: [server_tool_use, mcp_tool_use]}
        unless: *ignored
        message: the last turn is paused at a call; let it finish before asking for a summary
    bad: {betas: *on-demand, compaction: *summarize, messages: []}
    good: {messages: [*ask]}

  thread-continue:
    severity: error
    summary: A request that continues a thread has `system`, or does not say which thread.
    explanation: The thread keeps the system prompt of the request that created it.
    help: send only the new messages, and the last response's `id` as `previous_message_id`
    source: message-threads
    when: {/thread/type: continue, /system: present}
    message: the thread already holds its system prompt; leave `system` out
    bad: {betas: [message-threads-2026-08-12], thread: {type: continue, previous_message_id: msg_1}, system: Be brief.}
    good: {system: null}

  thread-conflict:
    severity: error
    summary: A thread is used with a feature, endpoint or platform that has no threads.
    explanation: >-
      Threads take no compaction on demand, and no context editing but one that keeps all thinking. The page names no
      refusal for the platforms that lack them, so that is a warning.
    help: send the whole conversation without `thread`, or leave the feature out
    source: message-threads
    service_says: [thread_unsupported_request]
    cases:
      - when: {endpoints: [count-tokens], /thread: present}
        message: the tokens of a thread cannot be counted
      - when: {/thread: present, /compaction: present}
        message: a thread cannot be compacted on demand
      - when: {with_headers: *on-demand, /thread: present, /messages/*/content/*/type: compaction}
        message: &no-summary a thread cannot hold a summary made on demand
      - when: {/thread: present, /messages/0/content/0/signature: present, /messages/0/content/0/type: compaction}
        message: *no-summary
      - when: {/thread: present, /context_management/edits/*/type: clear_tool_uses_20250919}
        message: a thread cannot clear tool calls
      - when: {/thread: present, /context_management/edits/*/type: clear_thinking_20251015}
        unless: [{/context_management/edits/*/keep: all}, {/context_management/edits/*/keep/type: all}]
        message: 'a thread cannot clear thinking; write `"keep": "all"`'
    bad: {betas: [message-threads-2026-08-12, context-management-2025-06-27], thread: {type: create}, context_management: {edits: [*clear-calls]}}
    good: {context_management: null}
