# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/FamilyFile
family: mcp
title: MCP connector
runs_on: server
kind: mcp
source: mcp-connector

# The type has no date: these headers are its versions.
betas:
  mcp-client-2025-04-04:
    status: deprecated
    summary: MCP servers without toolsets, filtered by `tool_configuration`.
    support:
      - &held-back {is: disputed, platforms: [vertex, all-bedrock], note: A gateway that keeps a list of headers for each platform holds this one back there., source: set-litellm-headers}
    source: mcp-connector
  mcp-client-2025-11-20:
    status: current
    summary: MCP servers, each with one toolset.
    support:
      - *held-back
    source: mcp-connector
  mcp-client-2026-09-15:
    status: current
    summary: Adds pinned tool lists, listing blocks and inline toolsets.
    includes: [mcp-client-2025-11-20]
    support:
      - {is: yes, platforms: [anthropic], source: mcp-connector}
      - {is: disputed, platforms: [vertex], note: A gateway that keeps a list of headers for each platform holds this one back there., source: set-litellm-headers}
    source: mcp-connector
  mcp-client-2026-11-21:
    status: current
    summary: Adds images in MCP results.
    includes: [mcp-client-2026-09-15]
    source: [python-sdk, typescript-sdk]

shapes:
  mcp_config:
    type: object
    fields:
      enabled: {type: boolean, default: true, restricts: true}
      defer_loading: {type: boolean, default: false}

versions:
  mcp_toolset:
    status: beta
    properties: mcp
    fields:
      mcp_server_name: {type: string, min: 1, max: 255, required: true, example: my_server}
      default_config: {use: mcp_config, restricts: true}
      configs: {type: object, items: {use: mcp_config}, nullable: true, restricts: true}
      tools:
        type: array
        nullable: true
        feature: mcp-tool-lists
        restricts: true
        items:
          type: object
          fields:
            name: {type: string, min: 1, required: true}
            input_schema: {type: object, open: true, required: true}
            description: {type: string, nullable: true}
    alongside:
      mcp_servers: [{type: url, name: my_server, url: "https://example.com/mcp"}]
    headers: [{name: mcp-client-2025-11-20}]
    support:
      - {is: yes, models: [gen-5.6, gen-4.5-to-5.5], except: [claude-mythos-preview], source: mcp-connector}
      - {is: yes, platforms: [anthropic-hosted, foundry-azure], source: mcp-connector}
      - {is: no, platforms: [vertex, all-bedrock], source: mcp-connector}
      - {is: no, platforms: [managed-agents], note: Managed Agents offers this in a shape of its own., source: managed-agents}
    source: [mcp-connector, api-reference]
