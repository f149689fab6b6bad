# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: MCP
concerns: {families: [mcp]}

snippets:
  - &header [mcp-client-2025-11-20]
  - &server {type: url, name: docs, url: "https://example.com/mcp"}
  - &toolset {type: mcp_toolset, mcp_server_name: docs}
  - &pinned [{name: search, input_schema: {type: object}}]

rules:
  mcp-server-missing:
    severity: error
    summary: An MCP toolset names a server that `mcp_servers` lacks.
    explanation: The toolset configures a server; the connection is declared apart from it.
    help: add the server to `mcp_servers`, or correct `mcp_server_name`
    source: mcp-connector
    message: "`mcp_servers` has no server named {value}"
    cases:
      - when: {/messages: present, /tools/*/type: &toolsets {starts_with: mcp_toolset}, /tools/*/mcp_server_name: &unknown {not_in: /mcp_servers/*/name}}
        unless: &stored [{/thread/type: continue}]
      - when: {/messages/*/content/*/tool/definition/type: *toolsets, /messages/*/content/*/tool/definition/mcp_server_name: *unknown}
        unless: *stored
    bad: {betas: *header, tools: [*toolset]}
    good: {mcp_servers: [*server]}

  mcp-server-unused:
    severity: error
    summary: No toolset names this MCP server.
    explanation: The oldest MCP header has no toolsets, so this is no error while the headers are unknown.
    help: add an MCP toolset with this `mcp_server_name`, or remove the server
    source: [mcp-connector, {url: "https://github.com/anthropics/anthropic-sdk-csharp/issues/255", kind: report}]
    service_says: ["is defined but not referenced by any `mcp_toolset`"]
    lifted_by: mcp-client-2025-04-04
    bad: {betas: *header, mcp_servers: [*server]}
    good: {tools: [*toolset]}

  mcp-toolset-duplicate:
    severity: error
    summary: Two toolsets name one MCP server.
    explanation: Each server has exactly one.
    help: merge their `configs`
    source: mcp-connector
    bad: {betas: *header, mcp_servers: [*server], tools: [*toolset, *toolset]}
    good: {tools: [*toolset]}

  mcp-server-duplicate:
    severity: warning
    summary: Two MCP servers have one name.
    explanation: The docs require unique names without saying what happens otherwise.
    source: mcp-connector
    when: {/mcp_servers/*/name: {repeats: true}}
    message: an earlier server is named {value} too
    bad: {betas: *header, mcp_servers: [*server, *server], tools: [*toolset]}
    good: {mcp_servers: [*server]}

  mcp-url-scheme:
    severity: warning
    summary: An MCP server's URL does not start with `https://`.
    explanation: The docs require it without saying what happens otherwise.
    source: mcp-connector
    when: {/mcp_servers/*/url: {type: string}}
    unless: [{/mcp_servers/*/url: {starts_with: "https://"}}]
    message: the server's URL does not start with `https://`
    bad: {betas: *header, mcp_servers: [{type: url, name: docs, url: "http://example.com/mcp"}], tools: [*toolset]}
    good: {mcp_servers: [*server]}

  mcp-tool-configuration:
    severity: warning
    summary: A server has `tool_configuration` under a header that has toolsets.
    explanation: The SDK keeps the key, but the docs describe it for the oldest header only.
    help: choose tools with the toolset's `default_config` and `configs`
    source: [mcp-connector, python-sdk]
    lifted_by: mcp-client-2025-04-04
    bad:
      betas: *header
      mcp_servers: [{type: url, name: docs, url: "https://example.com/mcp", tool_configuration: {allowed_tools: [search]}}]
      tools: [*toolset]
    good:
      mcp_servers: [*server]
      tools: [{type: mcp_toolset, mcp_server_name: docs, default_config: {enabled: false}, configs: {search: {enabled: true}}}]

  mcp-config-unknown-tool:
    severity: warning
    summary: A key of an MCP toolset's `configs` is not in its pinned tool list.
    explanation: The service ignores it, so the setting has no effect.
    source: mcp-connector
    bad:
      betas: [mcp-client-2026-09-15]
      mcp_servers: [*server]
      tools: [{type: mcp_toolset, mcp_server_name: docs, tools: *pinned, configs: {serch: {enabled: false}}}]
    good: {tools: [{type: mcp_toolset, mcp_server_name: docs, tools: *pinned}]}

  mcp-listing-partial:
    severity: note
    summary: An MCP server's listing has further pages.
    explanation: A name may clash with one on another page, and the limits count the tools of all pages.
    help: save every page, and check them together with `toolspec check --merge`
    source: https://modelcontextprotocol.io/specification/2025-06-18/server/utilities/pagination
    bad: {model: null, max_tokens: null, betas: null, messages: null, tools: [{name: weather, inputSchema: {type: object}}], nextCursor: page-2}
    good: {nextCursor: null}
