snippets:
  - &inline [inline-tools-2026-09-15]
  - &own {name: own, input_schema: {type: object}}
  - &ask {role: user, content: Go.}
  - &say {role: assistant, content: Done.}
  - &add {type: tool_addition, tool: {type: tool_reference, name: own}}
  - &adding {role: system, content: [*add]}
  - &define {type: tool_addition, tool: {type: tool_definition, definition: *own}}
  - &own-bash {type: tool_addition, tool: {type: tool_definition, definition: {name: bash, input_schema: {type: object}}}}
  - &server {type: url, name: docs, url: "https://example.com/mcp"}
  - &define-toolset {role: system, content: [{type: tool_addition, tool: {type: tool_definition, definition: {type: mcp_toolset, mcp_server_name: docs}}}]}
  - &marker {type: ephemeral}

cases:
  a definition needs the later header, and only that is asked for:
    messages: [*ask, {role: system, content: [*define, *add]}]
    finds: [error beta-missing /messages/1/content/0]
    safe: {/betas: *inline}
  a definition is checked like any entry, and may be chosen:
    betas: *inline
    messages: [*ask, {role: system, content: [{type: tool_addition, tool: {type: tool_definition, definition: {type: bash_20250124, name: bash, title: Shell}}}]}]
    tool_choice: {type: tool, name: bash}
    finds: [error field-unknown /messages/1/content/0/tool/definition/title]
    unsafe: {/tool_choice/name: bash}
  an inline toolset uses its server:
    betas: [inline-tools-2026-09-15, mcp-client-2026-09-15]
    mcp_servers: [*server]
    messages: [*ask, *define-toolset]
    finds: []
  a listing ahead of its toolset:
    betas: [inline-tools-2026-09-15, mcp-client-2026-09-15]
    mcp_servers: [*server]
    messages: [*ask, {role: assistant, content: [{type: mcp_tool_listing, mcp_server_name: docs, tools: []}]}, *ask, *define-toolset]
    finds: [error mcp-listing-unresolved /messages/1/content/0/mcp_server_name]
  an older model:
    model: claude-opus-4-7
    tools: [*own]
    messages: [*ask, *adding, *adding]
    finds: [error change-model /messages/1/content/0, error system-message-model /messages/2/role]
  a change in the assistant's turn:
    betas: *inline
    tools: [*own]
    messages: [*ask, {role: assistant, content: [*add]}]
    finds: [warning change-role /messages/1/content/0]
  a change ahead of a user turn:
    betas: *inline
    tools: [*own]
    messages: [*ask, {role: system, content: Be brief.}, *adding, *ask]
    finds: [error change-placement /messages/1]
    unsafe: {/messages/1: *ask, /messages/3: *adding}
  a change after a finished assistant turn:
    betas: *inline
    tools: [*own]
    messages: [*ask, *say, *adding]
    finds: [error change-placement /messages/2]
  text between a call and its result, but not an empty message:
    model: claude-opus-5
    betas: null
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, name: own, input: {}}]}
      - {role: system, content: Be brief.}
      - {role: user, content: [{type: tool_result, tool_use_id: t1}]}
      - {role: assistant, content: [{type: tool_use, id: t2, name: own, input: {}}]}
      - {role: system, content: [], output_config: {effort: low}}
      - {role: user, content: [{type: tool_result, tool_use_id: t2}]}
    finds: [error change-placement /messages/2, note beta-needed /messages/5/output_config]
    unsafe: {/messages/2/role: user, /messages/3/content: Be brief.}
  text is allowed after a pause, and a change behind it is not:
    betas: *inline
    tools: [*own]
    messages:
      - *ask
      - {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: web_fetch, input: {}}, {type: web_fetch_tool_result, tool_use_id: srvtoolu_1, content: {type: web_fetch_tool_result_error, error_code: unavailable}}]}
      - {role: system, content: [{type: text, text: Be brief.}, *add]}
    finds: [error change-after-pause /messages/2/content/1]
  a marker in a message that lasts one turn:
    betas: [mid-conversation-system-clear-at-2026-08-21]
    messages: [*ask, {role: system, clear_at: next_user_message, content: [{type: text, text: Be brief., cache_control: *marker}]}]
    finds: [error change-turn-scoped /messages/1/content/0/cache_control]
  a reference ahead of its definition, and to an unknown server:
    betas: *inline
    messages: [*ask, {role: system, content: [*add, *define, {type: tool_removal, tool: {type: mcp_tool_reference, server_name: docs, name: x}}]}]
    finds: [error change-unresolved /messages/1/content/0/tool/name, error change-unresolved /messages/1/content/2/tool/server_name]
  a provided tool takes a user's name:
    betas: *inline
    messages: [*ask, {role: system, content: [*own-bash, *own-bash, {type: tool_addition, tool: {type: tool_definition, definition: {type: bash_20250124, name: bash}}}]}]
    finds: [error change-name-conflict /messages/1/content/2/tool/definition/name]
  a removed tool frees its name:
    betas: *inline
    tools: [{type: bash_20250124, name: bash}]
    messages: [*ask, {role: system, content: [{type: tool_removal, tool: {type: tool_reference, name: bash}}, *own-bash]}]
    finds: []
  a provided tool is removed by value:
    betas: *inline
    messages: [*ask, {role: system, content: [{type: tool_removal, tool: {type: tool_definition, definition: {type: bash_20250124, name: bash}}}]}]
    finds: [error change-removal-by-value /messages/1/content/0/tool/definition]
  two markers on a deferred definition:
    betas: *inline
    tools: [{type: tool_search_tool_regex, name: tool_search_tool_regex}]
    messages:
      - *ask
      - {role: system, content: [{type: tool_addition, cache_control: *marker, tool: {type: tool_definition, definition: {name: own, input_schema: {type: object}, defer_loading: true, cache_control: *marker}}}]}
    finds: [error cache-on-deferred /messages/1/content/0/tool/definition/cache_control, warning change-cache-twice /messages/1/content/0/tool/definition/cache_control]
    unsafe: {/messages/1/content/0/cache_control: *marker}
  # The definition is 64 bytes besides its description.
  a definition at the byte limit:
    betas: *inline
    messages: &large [*ask, {role: system, content: [{type: tool_addition, tool: {type: tool_definition, definition: {name: own, description: x, input_schema: {type: object}}}}]}]
    grow: [/messages/1/content/0/tool/definition/description, 4194240]
    finds: []
  a definition one byte past it:
    betas: *inline
    messages: *large
    grow: [/messages/1/content/0/tool/definition/description, 4194241]
    finds: [error change-limits /messages/1]
