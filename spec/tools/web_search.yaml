# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/FamilyFile
family: web_search
title: Web search
runs_on: server
cached_in: system
results:
  web_search:
    block: web_search_tool_result
    error_codes: [invalid_tool_input, unavailable, max_uses_exceeded, too_many_requests, query_too_long, request_too_large]
source: [web-search-tool, python-sdk]

capabilities:
  dynamic-filtering: {summary: Code filters the results before the model reads them., needs: programmatic-calling}
  response-inclusion: {summary: Results that code has consumed can be left out of the response.}

betas:
  code-execution-web-tools-2026-02-09: {status: unneeded, summary: Once gated dynamic filtering., source: release-notes}

shapes:
  domains: {type: array, items: {type: string}, nullable: true}
  response_inclusion: {type: string, values: [full, excluded], default: full}

versions:
  web_search_20250305:
    status: stable
    name: web_search
    properties: server
    fields:
      max_uses: {type: integer, min: 1, nullable: true, restricts: true}
      allowed_domains: {use: domains, restricts: true}
      blocked_domains: {use: domains, restricts: true}
      user_location:
        type: object
        nullable: true
        fields:
          type: {type: string, values: [approximate], required: true}
          city: &place {type: string, min: 1, max: 255, nullable: true}
          region: *place
          country: {type: string, min: 2, max: 2, nullable: true}
          timezone: *place
    support:
      - {is: yes, models: [gen-4.0-to-5.5, claude-3-7-sonnet-latest, claude-3-5-haiku-latest], source: web-search-tool}
      - {is: yes, models: [gen-5.6], source: [claude-code, python-sdk]}
      - {is: yes, models: [claude-3-5-sonnet-latest], source: pydantic-ai-recordings}
      - {is: yes, platforms: [anthropic-hosted, foundry-azure, vertex], source: web-search-tool}
      - {is: no, platforms: [all-bedrock], source: web-search-tool}
      - &own-shape {is: no, platforms: [managed-agents], note: Managed Agents offers this in a shape of its own., source: managed-agents}
      - &preview {is: no, no_refusal_known: true, models: [claude-mythos-preview], platforms: [aws], source: web-search-tool}
    source: [web-search-tool, api-reference]

  web_search_20260209:
    status: stable
    extends: web_search_20250305
    follows: {web_search_20250305: capability-keyed}
    adds: [dynamic-filtering]
    default_callers: [code_execution_20260120]
    headers: [{name: code-execution-web-tools-2026-02-09, need: former}]
    support: &filtering
      - {is: yes, models: [gen-5.6, gen-4.6-to-5.5], source: web-search-tool}
      - {is: yes, models: [claude-haiku-4-5], note: Only with direct as its caller., source: server-tools}
      - {is: yes, platforms: [anthropic-hosted], source: web-search-tool}
      - {is: no, platforms: [vertex, foundry-azure, all-bedrock], source: web-search-tool}
      - *own-shape
      - *preview
    source: [web-search-tool, server-tools]

  web_search_20260318:
    status: stable
    extends: web_search_20260209
    follows: {web_search_20260209: capability-keyed}
    adds: [response-inclusion]
    fields:
      response_inclusion: {use: response_inclusion}
    support: *filtering
    source: web-search-tool
