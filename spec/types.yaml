# yaml-language-server: $schema=../docs/schemas/spec.schema.json#/$defs/TypesFile
# What the Rust types of `toolspec::tools` need besides the shapes. See docs/types.md.
shared:
  CacheControl: cache_control
  CacheTtl: cache_control/ttl
  Caller: custom/allowed_callers/*
  ToolsetCaller: browser_toolset_20260801/allowed_callers/*
  MemberConfig: member_configs/*
  McpConfig: mcp_config
  McpTool: mcp_toolset/tools/*
  UserLocation: web_search_20250305/user_location
  ResponseInclusion: response_inclusion
  Citations: web_fetch_20250910/citations
  UrlSources: web_fetch_20250910/url_sources
  UserUrlFilter: web_fetch_20250910/url_sources/user_input
  ToolUrlFilter: url_source_filter
  ToolReference: url_source_filter/only/tools/*
  ScrollDirection: direction
  Target: any_target
  CoordinateTarget: coordinate_target
  RefTarget: ref_target
  OutputFile: code_output/content/*

server:
  call: server_tool_use
  blocks: [mcp_tool_use, mcp_tool_result, mcp_tool_listing]
  any_result: server_result
  inputs:
    web_search: {type: object, fields: {query: &text {type: string, required: true}}}
    web_fetch: {type: object, fields: {url: *text}}
    code_execution: {type: object, fields: {code: *text}}
    bash_code_execution: {type: object, fields: {command: *text}}
    text_editor_code_execution:
      tag: command
      variants:
        view: {path: *text}
        create: {path: *text, file_text: *text}
        str_replace: {path: *text, old_str: *text, new_str: {type: string}}
    # Earlier editions of its page show the pattern under `query`.
    tool_search_tool_regex: {type: object, fields: {pattern: {type: string}, query: {type: string}, limit: {type: integer}}}
    tool_search_tool_bm25: {type: object, fields: {query: *text, limit: {type: integer}}}
    advisor: {type: object}

names:
  5m: FiveMinutes
  1h: OneHour
  ServerToolUseName: ServerCallName
  WebSearchToolResultContent.Array: Results
  WebSearchToolResultContent.Object: Failure
  WebSearchToolResultContentArray: WebSearchItem
  WebSearchToolResultContentObject: WebSearchFailure
  WebFetchToolResultContentWebFetchResultContent: FetchedDocument
  TextEditorCodeExecutionToolResultContentTextEditorCodeExecutionViewResultFileType: ViewedFileType
  ToolSearchToolResultContentToolSearchToolSearchResultToolReferences: FoundTool
  McpToolListingTools: ListedMcpTool
  McpToolResultContentArray: McpResultBlock
  web_search_result: Page
  web_fetch_result: Fetched
  code_execution_result: Output
  encrypted_code_execution_result: EncryptedOutput
  bash_code_execution_result: Output
  text_editor_code_execution_view_result: Viewed
  text_editor_code_execution_create_result: Created
  text_editor_code_execution_str_replace_result: Replaced
  tool_search_tool_search_result: Found
  advisor_result: Advice
  advisor_redacted_result: RedactedAdvice
  web_search_tool_result_error: Error
  web_fetch_tool_result_error: Error
  code_execution_tool_result_error: Error
  bash_code_execution_tool_result_error: Error
  text_editor_code_execution_tool_result_error: Error
  tool_search_tool_result_error: Error
  advisor_tool_result_error: Error

summaries:
  CacheControl: A marker that ends a cached prompt prefix.
  CacheTtl: How long a cached prefix lives.
  Caller: Who may call a tool, the model itself or code in a sandbox.
  ToolsetCaller: Who may call the members of a client toolset.
  MemberConfig: The settings of one member of a client toolset.
  McpConfig: The settings of one tool of an MCP server, or the default for all of them.
  McpTool: One tool in the pinned list of an MCP server's tools.
  UserLocation: Roughly where the user is, for local search results.
  ResponseInclusion: Whether results that code has consumed stay in the response.
  Citations: Whether the model cites the pages that it fetches.
  UrlSources: Which parts of the conversation may supply the URLs to fetch.
  UserUrlFilter: Whether the user's messages may supply URLs.
  ToolUrlFilter: Which tools' results may supply URLs.
  ToolReference: The name of another tool of the request.
  ScrollDirection: Which way to scroll.
  Target: A point of the viewport, or an element of the page.
  CoordinateTarget: A point of the viewport.
  RefTarget: An element of the page.
  OutputFile: A file that code has written.
  ServerCallName: The name of a server tool's call.
  WebSearchItem: One result of a web search.
  WebSearchFailure: Why a web search failed.
  FetchedDocument: A fetched page or PDF, as a document block.
  ViewedFileType: The kind of a file that was viewed in the sandbox.
  FoundTool: A tool that a search has found.
  ListedMcpTool: A tool as an MCP server listed it.
  McpResultBlock: One block of what an MCP tool returned.

  # Entries
  type: Which form this object has.
  ttl: How long the cached prefix lives.
  scope: How widely the cached prefix is shared.
  enabled: Whether the model is offered the tool.
  name: The name by which the model calls the tool.
  description: What the tool does and when to use it, for the model.
  input_schema: The JSON Schema of the tool's input, with `"type":"object"`.
  max_uses: The most calls of this tool in one request.
  allowed_domains: The only domains to use, without a scheme. It excludes `blocked_domains`.
  blocked_domains: Domains never to use, without a scheme. It excludes `allowed_domains`.
  response_inclusion: Whether results that code has consumed stay in the response.
  user_location: Roughly where the user is, for local results.
  city: The city.
  user_location.region: The region or state.
  country: The ISO 3166-1 alpha-2 code of the country.
  timezone: The IANA id of the time zone.
  max_content_tokens: Roughly the most tokens of a page's text to keep. It does not limit a PDF.
  citations: Whether the model cites the fetched pages.
  citations.enabled: Turns citations on.
  use_cache: Whether a page may come from the service's cache.
  url_sources: Which parts of the conversation may supply URLs. If absent, all may.
  user_input: URLs in the user's messages.
  client_tool_results: URLs in the results of client tools.
  server_tool_results: URLs in the results of server tools.
  tools: The tools, each of which the request must declare.
  advisor.model: The id of the model to consult.
  advisor.max_tokens: The most tokens that the advisor may write.
  advisor.caching: Turns on prompt caching for the advisor. It is no breakpoint of the request.
  max_characters: Where to cut the view of a file. If absent, the whole file is shown.
  display_width_px: The display's width in pixels.
  display_height_px: The display's height in pixels.
  display_number: The number of the X11 display.
  enable_zoom: Offers the model the `zoom` action.
  max_wait_seconds: The longest wait. The model is told it; the application enforces it.
  configs: Settings by member.
  mcp_server_name: The `name` of a server in the request's `mcp_servers`.
  mcp.default_config: The settings of each tool that `configs` does not set.
  mcp.configs: Settings by tool name.
  mcp.tools: A pinned list of tools, used in place of the server's own.

  # Inputs
  bash.command: The command to run.
  timeout_seconds: How long to wait. Its JSON type is not published.
  restart: Asks for a new shell instead of a command.
  path: The path of the file or directory.
  view_range: The first and last line to show, counted from 1. A last line of -1 means the end.
  file_text: The text of the file.
  old_str: The text to replace.
  new_str: The new text.
  insert_line: The line after which to insert; 0 is the top.
  insert_text: The text to insert.
  old_path: The path to move from.
  new_path: The path to move to.
  coordinate: The x and y of a pixel of the full screenshot, from its top left.
  start_coordinate: The pixel at which the drag starts.
  computer.text: The text to type, the keys to press, or the modifiers to hold during a mouse action.
  browser.text: The text to type, the keys to press, or the script to run.
  region: The x and y of the top left corner, then of the bottom right.
  scroll_direction: Which way to scroll.
  scroll_amount: How far to scroll.
  duration: The time in seconds.
  repeat: How many times to press.
  url: Where to go.
  tab_id: The tab. Where it is optional, the default is the active one.
  target: Where to act.
  from: Where the drag starts.
  modifiers: The keys to hold, joined by `+`.
  x: Pixels from the left.
  y: Pixels from the top.
  ref: The reference of an element of the page.
  filter: Which elements to list. If absent, the visible ones.
  depth: How deep to read the page's tree.
  query: What to look for.
  browser.value: The value to give the element.
  paths: The paths of the files to upload.
  document_ids: The ids of the documents to upload.

  # Server blocks and the inputs of server calls
  server.id: The id of the call, which its result repeats.
  server.name: The name of the tool.
  server.input: What the model asks of the tool.
  server.caller: Who made the call, the model itself or code in a sandbox.
  server.tool_use_id: The id of the call that this answers.
  server.content: What the tool returned.
  server.cache_control: Ends a cached prompt prefix at this block.
  server.error_code: Why the call failed.
  server.error_message: The failure in words.
  server.is_error: Whether the call failed.
  server.url: The address of the page.
  server.title: Its title.
  server.page_age: When the page was last updated.
  server.encrypted_content: The content in a form that only the service reads. Send it back unchanged.
  server.retrieved_at: When the page was fetched.
  server.source: The data, and its media type.
  server.stdout: What the code wrote to standard output.
  server.encrypted_stdout: Standard output, in a form that only the service reads.
  server.stderr: What the code wrote to standard error.
  server.return_code: The exit status; 0 is success.
  server.file_type: The kind of file.
  server.is_file_update: Whether the file was there before.
  server.lines: The change, as lines of a diff.
  server.tool_references: The tools that were found.
  server.tool_name: The name of the tool.
  server.text: The text.
  server.stop_reason: Why the advisor stopped writing.
  server.server_name: The `name` of a server in the request's `mcp_servers`.
  server.tools: The server's tools.
  server.code: The Python code to run.
  server.command: The command to run.
  server.pattern: The regular expression to look for.
  server.limit: The most tools to return.
  file_id: The id by which the Files API serves it.
source: [api-reference, code-execution-tool, tool-search-tool, web-search-tool, web-fetch-tool, advisor-tool, mcp-connector, computer-use-tool, browser-use-tool, text-editor-tool, memory-tool, bash-tool, make-tool-calls-async]
