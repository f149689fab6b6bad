snippets:
  - &object {type: object}
  - &own {name: own, input_schema: *object}
  - &regex {type: tool_search_tool_regex, name: tool_search_tool_regex}
  - &later {name: later, input_schema: *object, defer_loading: true}
  - &sandbox {type: code_execution_20260521, name: code_execution}
  - &coded {name: own, input_schema: *object, allowed_callers: [code_execution_20260521]}
  - &short {type: ephemeral}
  - &long {type: ephemeral, ttl: 1h}
  - &marked {type: text, text: "Part #.", cache_control: *short}
  - &mcp [mcp-client-2026-11-21]
  - &server {type: url, name: docs, url: "https://example.com/mcp"}
  - &toolset {type: mcp_toolset, mcp_server_name: docs}

cases:
  a forced tool with no name:
    tools: [*own]
    tool_choice: {type: tool}
    finds: [error choice-shape /tool_choice]
  a choice as a bare word:
    tools: [*own]
    tool_choice: required
    finds: [error openai-choice /tool_choice]
    safe: {/tool_choice: {type: any}}
  a choice of a tool in another case:
    tools: [*own]
    tool_choice: {type: tool, name: Own, disable_parallel_tool_use: true}
    finds: [error choice-unknown-tool /tool_choice/name]
    safe: {/tool_choice/name: own}
  a choice may name an MCP server's tool:
    betas: *mcp
    mcp_servers: [*server]
    tools: [*toolset]
    tool_choice: {type: tool, name: docs_search}
    finds: []
  a named choice with empty tools:
    tools: []
    tool_choice: {type: tool, name: own}
    finds: [error choice-without-tools /tool_choice]
    unsafe: {/tool_choice: null}
  any on a model that is never forced:
    model: claude-fable-5-1
    tools: [*own]
    tool_choice: {type: any}
    finds: [error choice-forced-model /tool_choice]
    unsafe: {/tool_choice: {type: auto}}
  any with a thinking budget:
    model: claude-sonnet-4-6
    max_tokens: 2048
    thinking: {type: enabled, budget_tokens: 1024}
    tools: [*own]
    tool_choice: {type: any}
    finds: [error choice-forced-thinking /tool_choice]
    unsafe: {/tool_choice: {type: auto}}
  any while warming the cache:
    max_tokens: 0
    tools: [*own]
    tool_choice: {type: any}
    finds: [error choice-forced-prewarm /tool_choice]
    unsafe: {/tool_choice: {type: auto}}
  a listed code caller bars a choice:
    tools: [*sandbox, *coded]
    tool_choice: {type: tool, name: own, disable_parallel_tool_use: true}
    finds: [error choice-not-direct /tool_choice/name, warning caller-with-serial /tool_choice/disable_parallel_tool_use]
    unsafe: {/tool_choice/type: auto}
  a choice of a disabled member:
    tools: [{type: browser_toolset_20260801}]
    tool_choice: {type: tool, name: javascript_exec}
    finds: [error choice-toolset /tool_choice/name]
    unsafe: {/tool_choice: {type: auto}}
  a choice of a user's tool named like a member:
    tools: [{type: browser_toolset_20260801}, {name: screenshot, input_schema: *object}]
    tool_choice: {type: tool, name: screenshot}
    finds: []
  markers are counted across the request:
    tools: [{name: own, input_schema: *object, cache_control: *short}]
    system: [*marked]
    messages: [{role: user, content: [*marked, *marked, *marked]}]
    finds: [error cache-too-many /messages/0/content/2/cache_control]
    unsafe: {/tools/0/cache_control: null, /system/0/cache_control: *short}
  an advisor's caching is no marker:
    betas: [advisor-tool-2026-03-01]
    tools: [{type: advisor_20260301, name: advisor, model: claude-opus-5, caching: *short}]
    system: [*marked, *marked, *marked, *marked]
    finds: []
  automatic caching has no slot:
    cache_control: *short
    system: [*marked, *marked, *marked, *marked]
    finds: [error cache-auto-no-slot /cache_control]
    unsafe: {/cache_control: null}
  automatic caching on a block that is marked alike takes no slot:
    cache_control: {type: ephemeral, ttl: 5m}
    messages: [{role: user, content: [*marked, *marked, *marked, *marked]}]
    finds: []
  a long automatic lifetime on a short marker:
    cache_control: *long
    messages: [{role: user, content: [*marked]}]
    finds: [error cache-auto-ttl-clash /cache_control]
    unsafe: {/cache_control: null}
  automatic caching by the body's platform:
    on: bedrock
    model: us.anthropic.claude-sonnet-4-6
    cache_control: *long
    finds: [error cache-auto-platform /cache_control]
    unsafe: {/cache_control: null}
  a marker of another type in the system prompt:
    system: [{type: text, text: Hi., cache_control: {type: persistent}}]
    finds: [error cache-ttl-value /system/0/cache_control/type]
  the order is the prompt's, not the document's:
    messages: [{role: user, content: [{type: text, text: Hi., cache_control: *long}]}]
    system: [*marked]
    finds: [error cache-ttl-order /messages/0/content/0/cache_control/ttl]
    unsafe: {/messages/0/content/0/cache_control/ttl: 5m}
  a marker on a deferred provided tool:
    tools: [*regex, {type: bash_20250124, name: bash, defer_loading: true, cache_control: *short}]
    finds: [error cache-on-deferred /tools/1/cache_control]
    unsafe: {/tools/1/cache_control: null}
  markers on thinking, a citation and a result's block:
    messages:
      - {role: user, content: Go.}
      - role: assistant
        content:
          - {type: thinking, thinking: Hm., signature: s, cache_control: *short}
          - {type: text, text: See., citations: [{type: char_location, cited_text: A., document_index: 0, document_title: null, start_char_index: 0, end_char_index: 2, cache_control: *short}]}
          - {type: tool_use, id: t1, name: own, input: {}}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, content: [*marked]}]}
    finds:
      - error cache-uncacheable-block /messages/1/content/0/cache_control
      - warning citation-unresolved /messages/1/content/1/citations/0
      - error cache-uncacheable-block /messages/1/content/1/citations/0/cache_control
    unsafe: {/messages/1/content/0/cache_control: null}
  a member of the other toolset, and a stray setting:
    tools: [{type: computer_toolset_20260801, configs: {navigate: {}, zoom: {enable: false}, key: null}}]
    finds: [error toolset-unknown-member /tools/0/configs/navigate, error toolset-member-field /tools/0/configs/zoom/enable]
  a member that is switched on must defer too:
    tools: [*regex, {type: browser_toolset_20260801, configs: {read_console: {enabled: true, defer_loading: true}, read_network: {defer_loading: true}}}]
    finds: [error toolset-mixed-deferral /tools/1/configs]
    unsafe: {/tools/1/configs/read_console: {enabled: true}}
  every member off, with nulls:
    tools:
      - type: computer_toolset_20260801
        configs: {screenshot: &off {enabled: false, defer_loading: null}, zoom: *off, left_click: *off, right_click: *off, middle_click: *off,
          double_click: *off, triple_click: *off, left_click_drag: *off, mouse_move: *off, left_mouse_down: *off, left_mouse_up: *off,
          cursor_position: *off, scroll: *off, type: *off, key: *off, hold_key: *off, wait: *off}
    finds: [error toolset-all-disabled /tools/0/configs]
    unsafe: {/tools: []}
  a toolset twice with other settings is not deleted:
    tools: [{type: browser_toolset_20260801}, {type: browser_toolset_20260801, configs: {zoom: {enabled: false}}}]
    finds: [error toolset-duplicate /tools/1/type]
  a user's tool ahead of the toolset of its name:
    tools: [{name: computer, input_schema: *object}, {type: computer_toolset_20260801}]
    finds: [error toolset-name-clash /tools/0/name]
    unsafe: {/tools/0/name: computer_a7a6}
  the streaming header goes:
    betas: [fine-grained-tool-streaming-2025-05-14, files-api-2025-04-14]
    tools: [{type: computer_toolset_20260801}, {type: browser_toolset_20260801}]
    finds: [error toolset-streaming-beta /tools/0]
    unsafe: {/betas: [files-api-2025-04-14]}
  the search tool is deferred with the rest:
    tools: [{type: tool_search_tool_regex, name: tool_search_tool_regex, defer_loading: true}, *later]
    finds: [error all-deferred /tools]
    unsafe: {/tools/0: *regex}
  all deferred while the headers are unknown:
    betas: null
    tools: [*later]
    finds: [warning all-deferred /tools]
  all deferred and one is added:
    betas: [inline-tools-2026-09-15]
    tools: [*later]
    messages: [{role: user, content: Go.}, {role: system, content: [{type: tool_addition, tool: {type: tool_reference, name: later}}]}]
    finds: [note deferred-unreachable /tools/0]
  a code caller on the smallest model:
    model: claude-haiku-4-5
    tools: [*sandbox, {name: own, input_schema: *object, allowed_callers: [direct, code_execution_20260521]}]
    finds: [error caller-model /tools/1/allowed_callers, note caller-both /tools/1/allowed_callers]
    unsafe: {/tools/1/allowed_callers: [direct]}
  both lists on web fetch, and one that is null:
    tools:
      - {type: web_fetch_20260318, name: web_fetch, blocked_domains: [a.com], allowed_domains: [b.com]}
      - {type: web_search_20260318, name: web_search, blocked_domains: [a.com], allowed_domains: null}
    finds: [error domains-both /tools/0/blocked_domains]
    unsafe: {/tools/0/allowed_domains: [b.com]}
  domain entries:
    tools: [{type: web_fetch_20250910, name: web_fetch, blocked_domains: ["ex*.com", "http://a.com/", a.com/, a.com/*, 한국.kr]}]
    finds:
      - error domain-wildcard /tools/0/blocked_domains/0
      - warning domain-scheme /tools/0/blocked_domains/1
      - warning domain-path-on-fetch /tools/0/blocked_domains/3
      - warning domain-non-ascii /tools/0/blocked_domains/4
  filtering fetch with a listed code caller on the smallest model:
    model: claude-haiku-4-5
    tools: [{type: web_fetch_20260309, name: web_fetch, allowed_callers: [code_execution_20260120]}]
    finds: [error filtering-needs-direct /tools/0/allowed_callers]
  an old sandbox is fine beside a direct web tool:
    tools: [{type: web_fetch_20260309, name: web_fetch, allowed_callers: [direct]}, {type: code_execution_20250825, name: code_execution}]
    finds: []
  an old sandbox beside a filtering one:
    tools: [{type: code_execution_20250825, name: code_execution}, {type: web_fetch_20260309, name: web_fetch}]
    finds: [error filtering-old-code-execution /tools/0/type]
    unsafe: {/tools/0/name: code_execution}
  a client tool among the server sources:
    tools: [*own, {type: web_fetch_20250910, name: web_fetch, url_sources: {server_tool_results: {type: except, tools: [{type: tool_reference, name: own}, {type: tool_reference, name: web_search}]}}}]
    finds:
      - warning url-source-unresolved /tools/1/url_sources/server_tool_results/tools/0/name
      - error url-source-unresolved /tools/1/url_sources/server_tool_results/tools/1/name
  a toolset and a server of different names:
    betas: *mcp
    mcp_servers: [*server]
    tools: [{type: mcp_toolset, mcp_server_name: Docs}]
    finds: [error mcp-server-unused /mcp_servers/0, error mcp-server-missing /tools/0/mcp_server_name]
    unsafe: {/tools/0/mcp_server_name: docs, /tools/1: null}
  an old filter is carried into the new toolset:
    betas: *mcp
    mcp_servers: [{type: url, name: docs, url: "https://example.com/mcp", tool_configuration: {allowed_tools: [search]}}]
    finds: [error mcp-server-unused /mcp_servers/0, warning mcp-tool-configuration /mcp_servers/0/tool_configuration]
    unsafe: {/tools/0/default_config: {enabled: false}, /tools/0/configs: {search: {enabled: true}}, /mcp_servers/0: *server}
  a lone server while the headers are unknown:
    betas: null
    mcp_servers: [*server]
    finds: [note beta-needed /mcp_servers, note mcp-server-unused /mcp_servers/0]
  a toolset under the oldest header:
    betas: [mcp-client-2025-04-04]
    mcp_servers: [*server]
    tools: [*toolset]
    finds: [error beta-missing /tools/0]
    safe: {/betas/1: mcp-client-2025-11-20}
  two toolsets and two servers of one name:
    betas: *mcp
    mcp_servers: [*server, {type: url, name: docs, url: "wss://example.com"}]
    tools: [*toolset, {type: mcp_toolset, mcp_server_name: docs, default_config: {}}]
    finds: [warning mcp-server-duplicate /mcp_servers/1/name, warning mcp-url-scheme /mcp_servers/1/url, error mcp-toolset-duplicate /tools/1/mcp_server_name]
  a pinned list needs the later header, and only that is asked for:
    mcp_servers: [*server]
    tools: [{type: mcp_toolset, mcp_server_name: docs, tools: [], configs: {search: {}}}]
    finds: [error beta-missing /tools/0/tools, warning mcp-config-unknown-tool /tools/0/configs/search]
    safe: {/betas: [mcp-client-2026-09-15]}
  twenty servers:
    betas: [mcp-client-2025-04-04]
    mcp_servers: [&numbered {type: url, name: "s#", url: "https://example.com"}]
    grow: [/mcp_servers, 20]
    finds: []
  twenty-one servers:
    betas: [mcp-client-2025-04-04]
    mcp_servers: [*numbered]
    grow: [/mcp_servers, 21]
    finds: [error field-value /mcp_servers]
  a marker's scope, with its header:
    betas: [prompt-caching-scope-2026-01-05]
    system: &scoped [{type: text, text: Be brief., cache_control: {type: ephemeral, scope: global}}]
    finds: []
  a marker's scope, without it:
    system: *scoped
    finds: [error beta-missing /system/0/cache_control/scope]
    safe: {/betas: [prompt-caching-scope-2026-01-05]}
  a marker's scope on Bedrock:
    on: bedrock
    system: *scoped
    finds: [error platform-lacks-tool /system/0/cache_control/scope]
    unsafe: {/system/0/cache_control: {type: ephemeral}}
  a model that the platform does not list:
    on: bedrock-mantle
    model: claude-fable-5-2
    finds: [warning model-not-served /model]
  only the second fallback refuses a forced call:
    model: claude-fable-5
    betas: [server-side-fallback-2026-07-01]
    tools: [*own]
    tool_choice: {type: tool, name: own}
    fallbacks: [{model: claude-opus-4-8}, {model: claude-opus-5-5}]
    finds: [error fallback-refuses /fallbacks/1/model]
  a forced call on a model that has none is one finding:
    model: claude-opus-5-5
    tools: [*own]
    tool_choice: {type: any}
    finds: [error choice-forced-model /tool_choice]
    unsafe: {/tool_choice: {type: auto}}
  a tool's name as the choice:
    tools: [*own]
    tool_choice: own
    finds: [error choice-shape /tool_choice]
    safe: {/tool_choice: {type: tool, name: own}}
  an MCP allow list that is one word stays:
    betas: *mcp
    mcp_servers: [*server]
    tools: [{type: mcp_toolset, mcp_server_name: docs, allowed_tools: read}]
    finds: [error field-unknown /tools/0/allowed_tools]
  OpenAI's options for a stream are no restriction:
    stream_options: {include_usage: true}
    finds: [error foreign-key /stream_options]
    unsafe: {/stream_options: null}
  a marker on a member restricts nothing:
    tools: [{type: browser_toolset_20260801, configs: {zoom: {cache_control: {type: ephemeral}}}}]
    finds: [error toolset-member-field /tools/0/configs/zoom/cache_control]
    unsafe: {/tools/0/configs/zoom: {}}
