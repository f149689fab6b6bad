# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Running and late results
concerns: {families: [wait]}

snippets:
  - &build {name: build, input_schema: {type: object}}
  - &wait {type: wait_20261101, name: wait}
  - &ask {role: user, content: Build it.}
  - &call {role: assistant, content: [{type: tool_use, id: t1, name: build, input: {}}]}
  - &running {role: user, content: [{type: tool_result, tool_use_id: t1, status: running, content: Started.}]}
  - &done {role: user, content: [{type: tool_result, tool_use_id: t1, content: Built.}]}
  - &from-code
    role: assistant
    content:
      - {type: server_tool_use, id: srvtoolu_1, name: code_execution, input: {}}
      - {type: tool_use, id: t1, name: build, input: {}, caller: {type: code_execution_20260120, tool_id: srvtoolu_1}}

rules:
  async-model:
    severity: error
    ages: true
    summary: The model takes no running or late results.
    explanation: A late result is any result after a call's first one.
    help: answer each call once, when it has ended, or move to a newer model
    source: async-tool-errors
    bad: {model: claude-sonnet-4-6, tools: [*build], messages: [*ask, *call, *running]}
    good: {messages: [*ask, *call, *done]}

  async-needs-wait:
    severity: error
    summary: The history has a running or late result, and the wait tool is not declared.
    explanation: The tool must stay declared even after every call has ended.
    help: declare the wait tool
    source: async-tool-errors
    service_says: ["a request with a running or late result needs an entry for the wait tool"]
    yields_to: [async-model]
    bad: {tools: [*build], messages: [*ask, *call, *running]}
    good: {tools: [*build, *wait]}

  async-custom-only:
    severity: error
    summary: A running result answers something other than a user-defined tool of this request.
    explanation: Provided tools and toolset members must finish before they are answered.
    help: answer the call only once it has ended
    source: async-tool-errors
    service_says:
      - "only when the call's tool is a custom tool that the request defines"
      - 'a `tool_result` can set `status: "running"`, or follow an earlier result of the same call'
    bad: {tools: [*wait], messages: [*ask, *call, *running]}
    good: {tools: [*build, *wait]}

  async-direct-only:
    severity: error
    summary: A running result answers a call made from code.
    explanation: Only direct calls can stay open.
    help: answer the call only once it has ended
    source: async-tool-errors
    bad:
      container: container_1
      tools: [{type: code_execution_20260120, name: code_execution}, *build, *wait]
      messages: [*ask, *from-code, *running]
    good: {messages: [*ask, *from-code, *done]}

  async-status-with-is-error:
    severity: error
    summary: A result has both `status` and `is_error`.
    explanation: "`status` says all that `is_error` would."
    help: 'keep `status`; `"failed"` marks an error'
    source: python-sdk
    at: /messages/*/content/*/is_error
    message: "`is_error` cannot stand beside `status`"
    cases:
      - when: {/messages/*/content/*/type: tool_result, /messages/*/content/*/status: failed, /messages/*/content/*/is_error: true}
        fix: &needless {drop: true, safe: true}
      - when: {/messages/*/content/*/type: tool_result, /messages/*/content/*/status: [running, completed], /messages/*/content/*/is_error: false}
        fix: *needless
      # Where the two disagree, no fix chooses between them.
      - when: {/messages/*/content/*/type: tool_result, /messages/*/content/*/status: present, /messages/*/content/*/is_error: present}
    bad:
      tools: [*build, *wait]
      messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, status: failed, is_error: true, content: No disk.}]}]
    good:
      messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, status: failed, content: No disk.}]}]

  async-compaction:
    severity: error
    summary: The request asks for `compaction`, and the history has a running or late result.
    explanation: This holds even after every call has ended. Compaction at a token threshold works.
    help: compact with an edit under `context_management`
    source: async-with-features
    fix: {drop: true, effect: "the history is not compacted"}
    when: {/compaction: present, /messages/*/content/*/type: tool_result, /messages/*/content/*/status: running}
    unless: [{endpoints: [count-tokens]}]
    at: /compaction
    more_than: 0
    message: a history with a running result cannot be compacted on demand
    bad: {betas: [compact-2026-09-04], compaction: {type: summarize}, tools: [*build, *wait], messages: [*ask, *call, *running]}
    good: {messages: [*ask, *call, *done]}

  async-advisor:
    severity: error
    ages: true
    summary: The request declares the wait tool, and its advisor takes no running or late results.
    explanation: The advisor reads the same history as the model that consults it.
    help: choose a newer advisor
    source: async-with-features
    yields_to: [advisor-pair]
    bad:
      betas: [advisor-tool-2026-03-01]
      tools: [*wait, {type: advisor_20260301, name: advisor, model: claude-opus-4-7}]
    good: {tools: [*wait, {type: advisor_20260301, name: advisor, model: claude-opus-5}]}

  async-in-batch:
    severity: error
    summary: A request of a Message Batch has the wait tool or a result's `status`.
    explanation: The batch is accepted, but this item ends as `errored`.
    help: send the request on its own, or leave out the wait tool and every `status`
    source: async-tools
    cases:
      - when: {endpoints: [batches], /tools/*/type: {starts_with: wait_}}
        at: /tools/*
        message: a Message Batch does not take this tool
      - when: {endpoints: [batches], /messages/*/content/*/type: tool_result, /messages/*/content/*/status: present}
        message: a Message Batch takes no `status`
    in_batch: true
    bad: {tools: [*build, *wait]}
    good: {tools: [*build]}
