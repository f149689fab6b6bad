# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Deferral and tool search
concerns: {families: [tool_search]}

sources:
  deferral-probes: {title: "reinsjs, spikes/l1-deferred-tools", kind: answer, date: 2026-09-15}

snippets:
  - &search {type: tool_search_tool_regex_20251119, name: tool_search_tool_regex}
  - &find {name: find, input_schema: {type: object}}
  - &deferred {name: weather, input_schema: {type: object}, defer_loading: true}

rules:
  all-deferred:
    severity: error
    summary: Every tool is deferred.
    explanation: >-
      With the inline tools header a `tool_addition` can load the first one, so this is a
      warning when that header is, or may be, sent without such a block.
    help: leave at least one tool loaded, such as a tool search tool
    source: [tool-probes, tool-search-tool, mid-conversation]
    service_says:
      - "At least one tool must have defer_loading=false"
      - "All tools cannot be deferred"
      - "All tools have defer_loading"
    lifted_by: inline-tools-2026-09-15
    lists: {search_families: [tool_search]}
    bad: {tools: [*deferred]}
    good: {tools: [*search, *deferred]}

  search-tool-deferred:
    severity: warning
    summary: The tool search tool is itself deferred.
    explanation: Its type has the key, but its page says not to set it.
    help: remove `defer_loading` from it
    source: tool-search-tool
    relation: {kind: forbidden, tools: {families: [tool_search], deferred: true}, at: defer_loading}
    yields_to: [all-deferred]
    fix: {drop: true, effect: the search tool is loaded from the start}
    bad: {tools: [*find, {type: tool_search_tool_regex_20251119, name: tool_search_tool_regex, defer_loading: true}]}
    good: {tools: [*find, *search]}

  deferred-unreachable:
    severity: note
    summary: Tools are deferred, and no loaded tool can search for them.
    explanation: The model sees them only after a `tool_addition` block, or a `tool_reference` in the result of a tool search tool or of one of the application's own.
    help: declare a tool search tool
    source: [deferral-probes, tool-search-tool, mid-conversation]
    relation:
      kind: needs-companion
      tools: {kinds: [user-defined, provided, mcp], deferred: true}
      companion: {families: [tool_search, custom], deferred: false}
      once: true
    yields_to: [all-deferred]
    bad: {tools: [{type: bash_20250124, name: bash}, *deferred]}
    good: {tools: [*search, *deferred]}

  too-many-deferred:
    severity: error
    ages: true
    summary: The request has too many deferred tools.
    explanation: The tools that an MCP server lists count too, but cannot be seen in the request.
    help: send only the tools that this conversation may need
    source: tool-search-tool
    relation: {kind: at-most, tools: {deferred: true, inline: false}, max: 10000}
    repeat: {at: /tools, limit: max}
    bad: {tools: [*search, {name: "tool_#", input_schema: {type: object}, defer_loading: true}]}
    good: {}

  reference-unresolved:
    severity: error
    summary: A `tool_reference` names a tool that the request does not declare.
    explanation: Each reference in the history is expanded again on every request.
    help: keep the tool in `tools`, deferred, for as long as the history refers to it
    source: [deferral-probes, tool-search-tool, {url: "https://github.com/anthropics/claude-code/issues/81863", kind: report}]
    service_says: ["Tool reference '*' not found in available tools"]
    bad:
      tools: [*find]
      messages:
        - {role: user, content: Is it raining?}
        - {role: assistant, content: [{type: tool_use, id: t1, name: find, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: tool_reference, tool_name: weather}]}]}
    good: {tools: [*find, *deferred]}
