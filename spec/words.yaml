# yaml-language-server: $schema=../docs/schemas/spec.schema.json#/$defs/WordsFile
# How the API spells what the handwritten rules speak of. Each becomes `words::GROUP::MEANING`.
source: [python-sdk, api-reference]

words:
  role: {user: user, assistant: assistant, system: system}

  block:
    text: text
    image: image
    document: document
    search_result: search_result
    thinking: thinking
    redacted_thinking: redacted_thinking
    compaction: compaction
    fallback: fallback
    call: tool_use
    result: tool_result
    server_call: server_tool_use
    mcp_call: mcp_tool_use
    mcp_result: mcp_tool_result
    mcp_listing: mcp_tool_listing
    addition: tool_addition
    removal: tool_removal
    tool_reference: tool_reference
    web_search_result: web_search_tool_result
    web_fetch_result: web_fetch_tool_result
    # What a result and a user's message can both hold.
    plain: [text, image, document, search_result]

  # The `tool` of an addition or a removal.
  change:
    reference: tool_reference
    definition: tool_definition
    mcp_tool: mcp_tool_reference
    mcp_toolset: mcp_toolset_reference

  citation: {web_page: web_search_result_location}
  status: {running: running, failed: failed}
  thread: {continued: continue}
  caller: {direct: direct}
  choice: {auto: auto, any: any, named: tool}

  # The block in which a toolset's member reports the state of what it drives.
  state:
    block: browser_state
    items: tabs
    item_id: tab_id
    active: active
    changes: state_changes
    opened: tab_opened
    download_id: download_id

  # The starts of the types of context edits.
  context_edit: {clear_calls: clear_tool_uses, clear_thinking: clear_thinking}

  # A result's `status` in other APIs.
  foreign_status: {succeeded: [success, ok, done], failed: [error, failure]}

  # OpenAI's roles for a result.
  openai: {result_roles: [tool, function]}
