# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/TopicFile
# Messages and their content blocks. Thinking, citations and the server tools' blocks are `open`, since the service writes them.
source: [python-sdk, openapi]
unknown_rule: unknown-to-registry

snippets:
  - &text {type: string, required: true}
  - &number {type: integer, required: true}
  - &marker {use: cache_control}
  # The rules of `messages.yaml` hold these to their shapes in `request.yaml`.
  - &tool-block {type: object, open: true}

words:
  # OpenAI's keys of a message.
  message_key: {speaker: name, call: function_call, texts: [reasoning_content, refusal]}

features:
  system-messages:
    title: a message with the role `system`
    rule: system-message-model
    support:
      - {is: yes, models: [gen-4.8-to-5.5], except: [claude-sonnet-5], source: mid-conversation}
      - {is: yes, models: [gen-5.6], source: claude-code}
      - is: disputed
        models: [claude-sonnet-5]
        note: The service accepts it, but the docs call it unavailable, and the model has been measured to ignore it.
        source: [basics-probe, parity-probe, mid-conversation, {title: "pydantic-ai-slim 2.84.0, profiles/anthropic.py", kind: answer}]
      - {is: no, models: [before-4.8], source: [basics-probe, mid-conversation]}
      - {is: no, models: [claude-mythos-preview], no_refusal_known: true, source: mid-conversation}
      - {is: yes, platforms: [messages-api], source: mid-conversation}
    source: mid-conversation

  turn-scoped-messages:
    title: "`clear_at`"
    rule: system-message-model
    headers: [{name: mid-conversation-system-clear-at-2026-08-21}]
    support:
      - {is: yes, models: [gen-4.8-to-5.5], except: [claude-sonnet-5], source: mid-conversation}
      - {is: no, models: [before-4.8], source: [variants-probe, mid-conversation]}
      - {is: no, models: [claude-sonnet-5, claude-mythos-preview], no_refusal_known: true, source: mid-conversation}
      - {is: yes, platforms: [messages-api], source: mid-conversation}
    source: mid-conversation

  mcp-blocks:
    title: an MCP call in the history
    headers: [{name: mcp-client-2025-11-20, or: [mcp-client-2025-04-04]}]
    support:
      - {is: yes, models: [gen-5.6, gen-4.5-to-5.5], except: [claude-mythos-preview], source: mcp-connector}
      - {is: yes, platforms: [anthropic-hosted, foundry-azure], source: mcp-connector}
      - {is: no, platforms: [vertex, all-bedrock], no_refusal_known: true, source: mcp-connector}
    source: [fallback-blocks-probe, mcp-connector]

shapes:
  message:
    tag: role
    closed: true
    refuses_rule: message-shape
    refuses:
      human: write "user"
      model: &assistant write "assistant"
      ai: *assistant
      bot: *assistant
      developer: write "system", or the top-level `system`
    features: {system: system-messages}
    variant_shapes:
      user:
        type: object
        refuses_rule: message-shape
        refuses: &foreign-keys
          tool_calls: write each call as a `tool_use` block
          tool_call_id: write a `tool_result` block
          function_call: write the call as a `tool_use` block
          name: put the speaker's name in the text
          refusal: &as-block send it as a `text` block
          reasoning_content: *as-block
          cache_control: put the marker on the message's last block
          output_config: &for-system set it in a message whose role is `system`
          clear_at: *for-system
          id: &response send only the response's `role` and `content`
          type: *response
          model: *response
          stop_reason: *response
          stop_sequence: *response
          stop_details: *response
          usage: *response
          container: *response
          diagnostics: *response
        fields:
          content: {either: [{type: string}, {type: array, items: {use: user_block}}], required: true}
      assistant:
        type: object
        refuses_rule: message-shape
        refuses: *foreign-keys
        fields:
          content: {either: [{type: string}, {type: array, items: {use: assistant_block}}], required: true}
      system:
        type: object
        fields:
          content: {either: [{type: string}, {type: array, items: {use: system_block}}]}
          clear_at: {type: string, nullable: true, values: [next_user_message, never], default: never, feature: turn-scoped-messages}
          output_config:
            type: object
            nullable: true
            feature: effort-per-message
            refuses: {format: set it in the request's own `output_config`}
            fields:
              effort: {use: effort_level}
              # Claude Code sends it, and no page describes it.
              timing: {type: object, open: true}

  user_block:
    tag: type
    include: [block]
    variant_shapes:
      # In no SDK's types, yet probed as accepted.
      mid_conv_system: {type: object, open: true}
    refuses_rule: foreign-block
    refuses: &foreign-blocks
      image_url: &image write an `image` block with a `source`
      input_image: *image
      input_text: &plain write a `text` block
      output_text: *plain
      refusal: *plain
      reasoning: *plain
      file: &document write a `document` block with a `source`
      input_file: *document
      input_audio: send a transcript as a `text` block
      function_call: &call write a `tool_use` block
      tool-call: *call
      function_call_output: &result write a `tool_result` block
      tool-result: *result
      tool_reference: send it inside a `tool_result`
      text_delta: &delta join a stream's deltas into their block, and send that
      input_json_delta: *delta
      thinking_delta: *delta
      signature_delta: *delta
      citations_delta: *delta
      compaction_delta: *delta
      content_block_start: *delta
      content_block_delta: *delta
      content_block_stop: *delta
      message_start: *delta
      message_delta: *delta
      message_stop: *delta

  assistant_block:
    tag: type
    include: [block]
    variant_shapes:
      # The fallback page names it; the SDK's types do not.
      connector_text: {type: object, open: true}
    refuses_rule: foreign-block
    refuses: *foreign-blocks

  system_block:
    tag: type
    variant_shapes:
      text: {use: text}
      tool_addition: *tool-block
      tool_removal: *tool-block
    refuses_rule: system-message-content
    refuses:
      image: &for-user send it in a user message
      image_url: *for-user
      document: *for-user
      search_result: *for-user
      container_upload: *for-user
      tool_result: *for-user
      tool_use: &for-assistant send it in an assistant message
      server_tool_use: *for-assistant
      thinking: *for-assistant
      redacted_thinking: *for-assistant
      compaction: *for-assistant

  # The rule `block-role` says which of these each role may hold.
  block:
    tag: type
    server_results: {use: server_result}
    features: {mcp_tool_use: mcp-blocks}
    variant_shapes:
      text: {use: text}
      image: {use: image}
      document: {use: document}
      search_result: {use: search_result}
      container_upload: {type: object, fields: {file_id: *text, cache_control: *marker}}
      thinking:
        type: object
        open: true
        fields: {thinking: *text, signature: *text}
      redacted_thinking: {type: object, open: true, fields: {data: *text}}
      compaction: {use: compaction_block}
      fallback:
        type: object
        open: true
        fields:
          from: &hop {type: object, open: true, required: true, fields: {model: *text}}
          to: *hop
          trigger: {type: any}
      tool_use: *tool-block
      tool_result: *tool-block
      server_tool_use: *tool-block
      tool_addition: *tool-block
      tool_removal: *tool-block
      mcp_tool_use: {use: mcp_tool_use}
      mcp_tool_result: {use: mcp_tool_result}
      mcp_tool_listing: {use: mcp_tool_listing}
      web_search_tool_result: {use: web_search_tool_result}
      web_fetch_tool_result: {use: web_fetch_tool_result}
      code_execution_tool_result: {use: code_execution_tool_result}
      bash_code_execution_tool_result: {use: bash_code_execution_tool_result}
      text_editor_code_execution_tool_result: {use: text_editor_code_execution_tool_result}
      tool_search_tool_result: {use: tool_search_tool_result}
      advisor_tool_result: {use: advisor_tool_result}

  text:
    type: object
    fields:
      text: *text
      citations: {type: array, nullable: true, items: {use: citation}}
      cache_control: *marker

  # A block of a list that holds only text.
  text_only:
    tag: type
    closed: true
    variant_shapes: {text: {use: text}}

  citation:
    tag: type
    variant_shapes:
      char_location:
        type: object
        open: true
        fields:
          cited_text: *text
          document_index: *number
          document_title: &title {type: string, nullable: true, required: true}
          start_char_index: *number
          end_char_index: *number
      page_location:
        type: object
        open: true
        fields: {cited_text: *text, document_index: *number, document_title: *title, start_page_number: *number, end_page_number: *number}
      content_block_location:
        type: object
        open: true
        fields: {cited_text: *text, document_index: *number, document_title: *title, start_block_index: *number, end_block_index: *number}
      web_search_result_location:
        type: object
        open: true
        fields: {cited_text: *text, url: *text, title: *title, encrypted_index: *text}
      search_result_location:
        type: object
        open: true
        fields: {cited_text: *text, search_result_index: *number, source: *text, title: *title, start_block_index: *number, end_block_index: *number}
