# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/FamilyFile
family: tool_search
title: Tool search
runs_on: server
results:
  tool_search_tool_regex: &result
    block: tool_search_tool_result
    error_codes: [invalid_tool_input, unavailable, too_many_requests, execution_time_exceeded]
  tool_search_tool_bm25: *result
source: [tool-search-tool, python-sdk]

sources:
  bedrock-tool-search: {url: "https://github.com/BerriAI/litellm/pull/36502", kind: report}

capabilities:
  regex: {summary: The model finds deferred tools with a pattern of up to 200 characters.}
  bm25: {summary: The model finds deferred tools with a plain query of up to 500 characters.}

betas:
  tool-search-tool-2025-10-19:
    status: unneeded
    summary: Once gated tool search on Bedrock and Vertex.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, all-bedrock], source: set-litellm-headers}
    source: tool-search-tool

versions:
  tool_search_tool_regex_20251119:
    status: stable
    aliases: [tool_search_tool_regex]
    name: tool_search_tool_regex
    properties: server
    adds: [regex]
    headers: &headers
      - {name: advanced-tool-use-2025-11-20, need: former}
      - {name: tool-search-tool-2025-10-19, need: former, platforms: [vertex]}
      - name: tool-search-tool-2025-10-19
        need: disputed
        platforms: [bedrock]
        note: The docs no longer name it, but InvokeModel is reported to want it.
        source: bedrock-tool-search
    support: &support
      - {is: yes, models: [gen-4.5-to-5.5], source: tool-search-tool}
      - {is: yes, models: [gen-5.6], note: Not among the breaking changes since Claude 5.5., source: [opus-5-6-news, sonnet-5-6-news, pydantic-ai-tools]}
      - {is: no, models: [gen-4.0, gen-3], source: tool-search-tool}
      - {is: yes, platforms: [all-but-google-cloud], source: tool-search-tool}
      - {is: no, platforms: [managed-agents], source: managed-agents}
    source: tool-search-tool

  tool_search_tool_bm25_20251119:
    status: stable
    aliases: [tool_search_tool_bm25]
    follows: {tool_search_tool_regex_20251119: variant}
    name: tool_search_tool_bm25
    properties: server
    adds: [bm25]
    headers: *headers
    support: *support
    source: tool-search-tool
