# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/TopicFile
# What the service's own tools return. It may add keys to any of these, so each is `open`.
source: [python-sdk, openapi]
unknown_rule: unknown-to-registry

snippets:
  - &text {type: string, required: true}
  - &note {type: string, nullable: true}
  - &count {type: integer, nullable: true}
  - &marker {use: cache_control}
  - &failure {type: object, open: true, fields: {error_code: *text, error_message: *note}}

words:
  # The texts of a code result that some SDKs leave out when they are empty.
  code_output: {streams: [stdout, stderr]}

shapes:
  # The result of a server tool whose content is not described below.
  server_result:
    type: object
    open: true
    fields: {tool_use_id: *text, cache_control: *marker}

  web_search_tool_result:
    type: object
    open: true
    include: [server_result]
    fields:
      content:
        required: true
        either:
          - type: array
            items:
              tag: type
              variant_shapes:
                web_search_result:
                  type: object
                  open: true
                  fields: {url: *text, title: *text, encrypted_content: *text, page_age: *note}
          - {tag: type, variant_shapes: {web_search_tool_result_error: *failure}}

  web_fetch_tool_result:
    type: object
    open: true
    include: [server_result]
    fields:
      content:
        tag: type
        required: true
        variant_shapes:
          web_fetch_tool_result_error: *failure
          web_fetch_result:
            type: object
            open: true
            fields:
              url: *text
              retrieved_at: *note
              content: {type: object, open: true, required: true, fields: {source: {type: object, open: true, required: true}}}

  code_output:
    type: object
    open: true
    fields:
      stderr: *text
      return_code: {type: integer, required: true}
      content: {type: array, required: true, items: {type: object, open: true, fields: {file_id: *text}}}

  code_execution_tool_result:
    type: object
    open: true
    include: [server_result]
    fields:
      content:
        tag: type
        required: true
        variant_shapes:
          code_execution_tool_result_error: *failure
          code_execution_result: &ran {type: object, open: true, include: [code_output], fields: {stdout: *text}}
          encrypted_code_execution_result: {type: object, open: true, include: [code_output], fields: {encrypted_stdout: *text}}

  bash_code_execution_tool_result:
    type: object
    open: true
    include: [server_result]
    fields:
      content:
        tag: type
        required: true
        variant_shapes:
          bash_code_execution_tool_result_error: *failure
          bash_code_execution_result: *ran

  text_editor_code_execution_tool_result:
    type: object
    open: true
    include: [server_result]
    fields:
      content:
        tag: type
        required: true
        variant_shapes:
          text_editor_code_execution_tool_result_error: *failure
          text_editor_code_execution_view_result:
            type: object
            open: true
            fields:
              content: *text
              file_type: {type: string, values: [text, image, pdf], open: true, required: true}
              num_lines: *count
              start_line: *count
              total_lines: *count
          text_editor_code_execution_create_result:
            type: object
            open: true
            fields: {is_file_update: {type: boolean, required: true}}
          text_editor_code_execution_str_replace_result:
            type: object
            open: true
            fields:
              lines: {type: array, nullable: true, items: {type: string}}
              new_lines: *count
              new_start: *count
              old_lines: *count
              old_start: *count

  tool_search_tool_result:
    type: object
    open: true
    include: [server_result]
    fields:
      content:
        tag: type
        required: true
        variant_shapes:
          tool_search_tool_result_error: *failure
          tool_search_tool_search_result:
            type: object
            open: true
            fields:
              tool_references: {type: array, required: true, items: {type: object, open: true, fields: {tool_name: *text}}}

  advisor_tool_result:
    type: object
    open: true
    include: [server_result]
    fields:
      content:
        tag: type
        required: true
        variant_shapes:
          advisor_tool_result_error: *failure
          advisor_result: {type: object, open: true, fields: {text: *text, stop_reason: *note}}
          advisor_redacted_result: {type: object, open: true, fields: {encrypted_content: *text, stop_reason: *note}}

  mcp_tool_use:
    type: object
    open: true
    fields:
      id: *text
      name: *text
      server_name: *text
      input: {type: object, open: true, required: true}
      cache_control: *marker

  mcp_tool_result:
    type: object
    open: true
    include: [server_result]
    fields:
      is_error: {type: boolean}
      content:
        either:
          - {type: string}
          - type: array
            items:
              tag: type
              variant_shapes:
                text: {type: object, include: [text], open: true}
                image: {type: object, include: [image], open: true}

  mcp_tool_listing:
    type: object
    open: true
    fields:
      mcp_server_name: *text
      tools:
        type: array
        required: true
        items:
          type: object
          open: true
          fields: {name: *text, description: *note, input_schema: {type: object, open: true, required: true}}
