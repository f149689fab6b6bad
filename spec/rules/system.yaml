# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: System messages

snippets:
  - &ask {role: user, content: Is it raining?}
  - &brief {role: system, content: Be brief.}
  - &instructed {messages: [*ask, *brief]}

rules:
  system-message-model:
    severity: error
    ages: true
    summary: The model takes no system messages inside the conversation.
    explanation: They came with Claude Opus 4.8. Claude Sonnet 5 accepts one and may ignore it, which is a warning.
    help: put the text in the top-level `system`, or in a user message
    source: [basics-probe, variants-probe, mid-conversation]
    service_says: ["role 'system' is not supported on this model", 'Unexpected role "system"']
    yields_to: [change-model]
    bad: {model: claude-opus-4-7, messages: [*ask, *brief]}
    good: {model: claude-opus-4-8}

  system-message-first:
    severity: error
    summary: The conversation starts with a system message.
    explanation: Instructions that hold from the start go in the top-level `system`. A message that only sets the effort may come first.
    help: move its content to the top-level `system`
    source: [basics-probe, variants-probe, mid-conversation]
    service_says: ["use the top-level 'system' parameter for the initial system prompt", "accepts a top-level `system` parameter"]
    bad: {messages: [*brief, *ask]}
    good: {system: Be brief., messages: [*ask]}

  system-message-placement:
    severity: error
    summary: A system message does not stand between a user turn and the assistant's answer.
    explanation: It may also follow an assistant turn that ends in a server tool's result. A message that only sets the effort may stand anywhere.
    help: move it after the next user message
    source: [basics-probe, parity-probe, mid-conversation]
    service_says:
      - "role 'system' must follow a 'user' message or an 'assistant' message"
      - "role 'system' must follow a 'user' message"
      - "role 'system' must precede an 'assistant' message or end the array"
    yields_to: [system-message-model]
    bad: {messages: [*ask, {role: assistant, content: No.}, *brief, *ask]}
    good: {messages: [*ask, {role: assistant, content: No.}, *ask, *brief]}

  system-message-content:
    severity: error
    summary: A system message is empty, or holds a block other than text and tool changes.
    explanation: It may be empty only if it sets the effort.
    help: give it text, and send other blocks in a user or an assistant message
    source: [basics-probe, parity-probe, python-sdk]
    service_says: [system content must contain at least one block, "role 'system' supports text, tool_addition, and tool_removal blocks only"]
    yields_to: [block-role]
    bad: {messages: [*ask, {role: system, content: []}]}
    good: *instructed

  system-clear-at-config:
    severity: error
    summary: A system message that lasts one turn sets the effort.
    explanation: Such a message holds only text.
    help: set the effort in a system message of its own
    source: mid-conversation
    service_says: [output_config is not permitted on a turn-scoped system message]
    when: {/messages/*/clear_at: next_user_message, /messages/*/output_config: present}
    message: a message that lasts one turn cannot have `output_config`
    bad:
      model: claude-opus-5-5
      betas: [mid-conversation-system-clear-at-2026-08-21, mid-conversation-output-config-2026-07-01]
      messages: [*ask, {role: system, content: Be brief., clear_at: next_user_message, output_config: {effort: low}}]
    good: {messages: [*ask, {role: system, content: Be brief., clear_at: next_user_message}]}
