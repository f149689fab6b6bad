# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Messages and their text

snippets:
  - &ask {role: user, content: Is it raining?}
  - &text {type: text, text: Is it raining?}
  - &probe {url: "https://github.com/experientiallabs/experiential/pull/804", kind: answer}
  - &asked {messages: [*ask]}

rules:
  message-shape:
    severity: error
    summary: A message has another API's role, or a message or block has a key that belongs elsewhere.
    explanation: The roles are `user`, `assistant` and `system`. A message of the first two has only `role` and `content`.
    help: keep only `role` and `content`, with the role `user`, `assistant` or `system`
    source: [basics-probe, parity-probe, python-sdk]
    service_says:
      - Unexpected role
      - "role: Input should be"
      - "is only permitted on role 'system' messages"
    lists:
      # What other APIs call each role.
      user: [human]
      assistant: [model, ai, bot]
      system: [developer]
      # The keys of a response that are no part of its message.
      response: [id, type, model, stop_reason, stop_sequence, stop_details, usage, container, diagnostics]
    bad: {messages: [{role: human, content: Is it raining?}]}
    good: *asked

  foreign-block:
    severity: error
    summary: A content block is written as for another API, or is a piece of a stream.
    explanation: OpenAI's APIs and MCP have their own forms of text, images and files. A stream's deltas must be joined into whole blocks before they are sent back.
    help: write it as a `text`, `image`, `document`, `tool_use` or `tool_result` block
    source: [basics-probe, python-sdk, {url: "https://github.com/1Panel-dev/MaxKB/pull/6683", kind: report}]
    service_says:
      - "Input tag 'image_url'"
      - "Input tag 'input_text'"
      - "Input tag 'input_json_delta'"
      - "Input tag 'text_delta'"
      - "Input tag 'thinking_delta'"
      - "Input tag 'signature_delta'"
      - "image.source: Field required"
    lists:
      text: [input_text, output_text]
      image: [image_url, input_image]
    bad: {messages: [{role: user, content: [{type: image_url, image_url: {url: "https://example.com/sky.png"}}]}]}
    good: {messages: [{role: user, content: [{type: image, source: {type: url, url: "https://example.com/sky.png"}}]}]}

  message-empty:
    severity: error
    summary: A message has no content.
    explanation: >-
      Consecutive messages of one role are merged first, so one may be empty beside another. The last turn may be empty if it is
      the assistant's. An earlier one of the assistant is a warning: reports show it refused, and later probes show it accepted.
    help: remove the message, or give it content
    source: [basics-probe, parity-probe, stand-in-probe, {url: "https://github.com/anthropics/claude-code/issues/6774", kind: report}]
    service_says: [messages must have non-empty content]
    bad: {messages: [{role: user, content: ""}]}
    good: *asked

  text-empty:
    severity: error
    summary: A text block is empty.
    explanation: The service may return such a block, but does not take it back, except in a tool result. Inside a document or a search result it is a warning, since only the schema forbids it.
    help: remove the block
    source: [basics-probe, variants-probe, *probe, openapi]
    service_says: [text content blocks must be non-empty, system text blocks must contain non-whitespace text]
    bad: {messages: [{role: user, content: [*text, {type: text, text: ""}]}]}
    good: {messages: [{role: user, content: [*text]}]}

  text-blank:
    severity: error
    summary: A message or the system prompt is only white space.
    explanation: A blank block beside others is accepted, though perhaps not in a system message. A blank message beside another of its role is a warning, since the two are merged.
    help: remove it, or give it content
    source: [basics-probe, parity-probe, *probe]
    service_says: [system text blocks must contain non-whitespace text, text content blocks must contain non-whitespace text]
    bad: {messages: [{role: user, content: " "}]}
    good: *asked

  server-call-name:
    severity: warning
    summary: A `server_tool_use` block names no server tool.
    explanation: The names are a closed list, so another vendor's call is refused. It may also be a tool that is newer than the registry.
    source: [openapi, python-sdk]
    service_says: ["server_tool_use.name: Input should be"]
    bad:
      messages:
        - *ask
        - role: assistant
          content:
            - {type: server_tool_use, id: srvtoolu_1, name: webReader, input: {}}
            - &found {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []}
        - *ask
    good:
      messages: [*ask, {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}, *found]}, *ask]
