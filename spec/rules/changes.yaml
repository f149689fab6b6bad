# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Tool changes inside the conversation

snippets:
  - &header [inline-tools-2026-09-15]
  - &weather {name: weather, input_schema: {type: object}}
  - &ask {role: user, content: Hello}
  - &remove {type: tool_removal, tool: {type: tool_reference, name: weather}}
  - &change {role: system, content: [*remove]}
  - &plain [*ask, *change]
  - &define {role: system, content: [{type: tool_addition, tool: {type: tool_definition, definition: *weather}}]}
  - &marker {type: ephemeral}

rules:
  change-model:
    severity: error
    ages: true
    summary: The model takes no tool changes inside the conversation.
    explanation: It is not among the models with mid-conversation system messages.
    help: edit `tools` instead
    source: [variants-probe, mid-conversation]
    service_says:
      - "tool_addition/tool_removal requires a model that supports"
      - "tool_addition/tool_removal is not supported on this model"
    bad: {model: claude-sonnet-5, betas: *header, tools: [*weather], messages: *plain}
    good: {model: claude-opus-5}

  change-role:
    severity: warning
    summary: A tool change is outside a system message.
    explanation: The docs describe these blocks there alone.
    help: move it to a message whose role is `system`
    source: mid-conversation
    when:
      /messages/*/role: {not: [system]}
      /messages/*/content/*/type: &changes [tool_addition, tool_removal]
    at: /messages/*/content/*
    message: a tool change belongs in a system message
    bad: {betas: *header, tools: [*weather], messages: [{role: user, content: [{type: text, text: Hello}, *remove]}]}
    good: {messages: *plain}

  change-placement:
    severity: error
    summary: A system message that changes tools, or splits a call from its result, is out of place.
    explanation: It follows a user turn, and comes last or ahead of an assistant turn. Adjacent system messages count as one.
    help: move the system message behind the next user message
    source: [variants-probe, mid-conversation]
    service_says:
      - "role 'system' must follow a 'user' message"
      - "role 'system' must precede an 'assistant' message"
    bad: {betas: *header, tools: [*weather], messages: [*change, *ask]}
    good: {messages: *plain}

  change-after-pause:
    severity: error
    summary: A tool change comes right after a paused assistant turn.
    explanation: Text is allowed there, but tools cannot change until the turn has been resumed.
    help: resume the turn first, and send the change after the next user message
    source: mid-conversation
    bad:
      betas: *header
      tools: [*weather, {type: web_search_20250305, name: web_search}]
      messages:
        - *ask
        - role: assistant
          content:
            - {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {query: rain}}
            - {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []}
        - *change
    good: {messages: *plain}

  change-turn-scoped:
    severity: error
    summary: A system message that lasts one turn has a tool change or a cache marker.
    explanation: Only text is allowed there.
    help: move it to a system message without `clear_at`
    source: mid-conversation
    service_says:
      - a turn-scoped system message supports text blocks only
      - cache_control is not permitted on a turn-scoped system message
    cases:
      - when: {/messages/*/role: system, /messages/*/clear_at: next_user_message, /messages/*/content/*/type: *changes}
        at: /messages/*/content/*
        message: a message that lasts one turn cannot change tools
      - when: {/messages/*/role: system, /messages/*/clear_at: next_user_message, /messages/*/content/*/cache_control: present}
        unless: [{/messages/*/content/*/type: *changes}]
        message: a message that lasts one turn cannot have `cache_control`
    bad:
      betas: [inline-tools-2026-09-15, mid-conversation-system-clear-at-2026-08-21]
      tools: [*weather]
      messages: [*ask, {role: system, clear_at: next_user_message, content: [*remove]}]
    good: {messages: *plain}

  change-unresolved:
    severity: error
    summary: A tool change names a tool or server that nothing earlier declares.
    explanation: It must be in `tools` or defined earlier. An MCP tool needs an `mcp_tool_reference`.
    help: declare the tool in `tools`, or remove the change
    source: mid-conversation
    service_says: [tool_reference_unresolved, "tool_addition/tool_removal references unknown tool"]
    bad: {betas: *header, messages: *plain}
    good: {tools: [*weather]}

  mcp-listing-unresolved:
    severity: error
    summary: An `mcp_tool_listing` block names a server that nothing earlier declares.
    explanation: The listing stands in for that server's tools.
    help: declare an `mcp_toolset` for that server, or remove the listing
    source: python-sdk
    service_says: ["tool_reference_unresolved"]
    bad:
      betas: [mcp-client-2026-09-15]
      messages:
        - {role: user, content: Hello}
        - {role: assistant, content: [{type: mcp_tool_listing, mcp_server_name: docs, tools: [{name: search, input_schema: {type: object}}]}, {type: text, text: Hi.}]}
        - {role: user, content: Go on.}
    good: {mcp_servers: [{type: url, name: docs, url: "https://example.com/mcp"}], tools: [{type: mcp_toolset, mcp_server_name: docs}]}

  change-name-conflict:
    severity: error
    summary: An inline definition reuses a name that a different kind of tool holds.
    explanation: Sending a tool again, or a newer version of it, is fine.
    help: rename it, or remove the other tool first
    source: mid-conversation
    service_says: ["tool_name_conflict"]
    bad:
      betas: *header
      tools: [{type: bash_20250124, name: bash}]
      messages: [*ask, {role: system, content: [{type: tool_addition, tool: {type: tool_definition, definition: {name: bash, input_schema: {type: object}}}}]}]
    good: {tools: [*weather]}

  change-inline-computer:
    severity: error
    ages: true
    summary: Computer use or browser use is defined inside the conversation.
    explanation: It must be declared in `tools`.
    help: move the entry to `tools`; a `tool_reference` can offer it later
    source: mid-conversation
    relation: {kind: forbidden, tools: {families: [computer, browser], inline: true}, at: type}
    bad:
      betas: *header
      messages: [*ask, {role: system, content: [{type: tool_addition, tool: {type: tool_definition, definition: {type: computer_toolset_20260801}}}]}]
    good: {messages: [*ask, *define]}

  change-inline-doubtful:
    severity: warning
    summary: This type may not be definable inside the conversation.
    explanation: The SDK allows any type there. The docs say that some are refused, and do not list them all.
    help: declare it in `tools`
    source: [mid-conversation, python-sdk]
    relation: {kind: forbidden, tools: {families: [wait], inline: true}, at: type}
    bad:
      betas: *header
      messages: [*ask, {role: system, content: [{type: tool_addition, tool: {type: tool_definition, definition: {type: wait_20261101, name: wait}}}]}]
    good: {messages: [*ask, *define]}

  change-removal-by-value:
    severity: error
    summary: A `tool_removal` holds a definition.
    explanation: A tool is removed by reference.
    help: write a `tool_reference` with the tool's name
    source: python-sdk
    when: {/messages/*/content/*/type: tool_removal, /messages/*/content/*/tool/type: tool_definition}
    at: /messages/*/content/*/tool/definition
    message: a removal cannot hold a definition
    bad:
      betas: *header
      tools: [*weather]
      messages: [*ask, {role: system, content: [{type: tool_removal, tool: {type: tool_definition, definition: *weather}}]}]
    good: {messages: *plain}

  change-cache-twice:
    severity: warning
    summary: A `tool_addition` and its definition both have a cache marker.
    explanation: The docs allow one of the two, without saying what happens otherwise.
    source: mid-conversation
    fix: {drop: true, effect: "only the block has the breakpoint"}
    when:
      /messages/*/content/*/type: tool_addition
      /messages/*/content/*/cache_control: present
      /messages/*/content/*/tool/definition/cache_control: present
    message: the block also has `cache_control`
    bad:
      betas: *header
      messages:
        - *ask
        - role: system
          content:
            - {type: tool_addition, cache_control: *marker, tool: {type: tool_definition, definition: {name: weather, input_schema: {type: object}, cache_control: *marker}}}
    good: {messages: [*ask, *define]}

  change-limits:
    severity: error
    ages: true
    summary: After this message, too many or too large definitions are available.
    explanation: The limits hold after every message. The size of the rendered tool text cannot be told from the request.
    help: remove the tools that are no longer needed, with `tool_removal` blocks
    source: mid-conversation
    service_says: ["available_tools_limit_exceeded"]
    limits: {deferred: 10000, inline: 10000, inline_bytes: 4194304}
    repeat: {at: /messages/1/content, limit: inline}
    bad:
      betas: *header
      messages: [*ask, {role: system, content: [{type: tool_addition, tool: {type: tool_definition, definition: {name: "tool_#", input_schema: {type: object}}}}]}]
    good: {}

  thread-resends-tools:
    severity: error
    summary: A request that continues a stored thread has `tools`.
    explanation: The thread keeps the tools of its first request. Even `null` is refused.
    help: leave `tools` out, and change tools with `tool_addition` and `tool_removal` blocks
    source: message-threads
    message: the thread already holds its tools
    cases:
      - when: {/thread/type: continue, /tools: present}
      - {when: {/thread/type: continue, /tools: null}, fix: {drop: true, safe: true}}
    bad: {thread: {type: continue, previous_message_id: msg_1}, tools: [*weather]}
    good: {tools: null}
