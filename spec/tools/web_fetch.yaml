# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/FamilyFile
family: web_fetch
title: Web fetch
runs_on: server
cached_in: system
results:
  web_fetch:
    block: web_fetch_tool_result
    error_codes: [invalid_tool_input, url_too_long, url_not_allowed, url_not_in_prior_context, url_not_accessible, unsupported_content_type, too_many_requests, max_uses_exceeded, unavailable, content_too_large]
source: [web-fetch-tool, python-sdk]

capabilities:
  dynamic-filtering: {summary: Code filters a page before the model reads it., needs: programmatic-calling}
  cache-bypass: {summary: A page can be fetched afresh instead of from the service's cache.}
  response-inclusion: {summary: Results that code has consumed can be left out of the response.}

betas:
  web-fetch-2025-09-10:
    status: unneeded
    summary: Once gated web fetch.
    support:
      - {is: disputed, platforms: [vertex, all-bedrock], note: A gateway that keeps a list of headers for each platform holds this one back there., source: set-litellm-headers}
    source: release-notes

shapes:
  url_source_filter:
    tag: type
    variants:
      all: {}
      none: {}
      only: &listed
        tools:
          type: array
          required: true
          restricts: true
          items:
            type: object
            fields:
              type: {type: string, values: [tool_reference], required: true}
              name: {type: string, required: true}
      except: *listed

versions:
  web_fetch_20250910:
    status: stable
    name: web_fetch
    properties: server
    fields:
      max_uses: {type: integer, min: 1, nullable: true, restricts: true}
      allowed_domains: {use: domains, restricts: true}
      blocked_domains: {use: domains, restricts: true}
      max_content_tokens: {type: integer, min: 1, nullable: true, restricts: true}
      citations: {type: object, nullable: true, fields: {enabled: {type: boolean, default: false}}}
      url_sources:
        type: object
        restricts: true
        nullable: true
        fields:
          user_input: {tag: type, variants: {all: {}, none: {}}, restricts: true}
          client_tool_results: {use: url_source_filter, restricts: true}
          server_tool_results: {use: url_source_filter, restricts: true}
    headers: [{name: web-fetch-2025-09-10, need: former}]
    support:
      - {is: yes, models: [gen-4.0-to-5.5, claude-3-7-sonnet-latest, claude-3-5-haiku-latest], except: [claude-opus-5], source: web-fetch-tool}
      - &newest {is: yes, models: [gen-5.6], note: Not among the breaking changes since Claude 5.5., source: [opus-5-6-news, sonnet-5-6-news, pydantic-ai-tools]}
      - {is: no, models: [gen-3.0-to-3.5], except: [claude-3-5-haiku-latest], source: web-fetch-tool}
      - &opus-5
        is: disputed
        models: [claude-opus-5]
        note: The model's migration guide excludes web fetch; the tool's page does not.
        source: [opus-5-migration, web-fetch-tool]
      - {is: yes, platforms: [anthropic-hosted, foundry-azure], source: web-fetch-tool}
      - {is: no, platforms: [vertex, all-bedrock], source: web-fetch-tool}
      - &own-shape {is: no, platforms: [managed-agents], note: Managed Agents offers this in a shape of its own., source: managed-agents}
      - &preview {is: no, no_refusal_known: true, models: [claude-mythos-preview], platforms: [aws, google-cloud], source: web-fetch-tool}
    source: [web-fetch-tool, api-reference]

  web_fetch_20260209:
    status: stable
    extends: web_fetch_20250910
    follows: {web_fetch_20250910: capability-keyed}
    adds: [dynamic-filtering]
    default_callers: [code_execution_20260120]
    headers: [{name: code-execution-web-tools-2026-02-09, need: former}]
    support: &filtering
      - {is: yes, models: [gen-4.6-to-5.5], except: [claude-opus-5], source: web-fetch-tool}
      - *newest
      - {is: yes, models: [claude-haiku-4-5], note: Only with direct as its caller., source: server-tools}
      - *opus-5
      - {is: yes, platforms: [anthropic, aws, foundry], source: web-fetch-tool}
      - {is: no, platforms: [vertex, foundry-azure, all-bedrock], source: web-fetch-tool}
      - *own-shape
      - *preview
    source: [web-fetch-tool, server-tools]

  web_fetch_20260309:
    status: stable
    extends: web_fetch_20260209
    follows: {web_fetch_20260209: capability-keyed}
    adds: [cache-bypass]
    fields:
      use_cache: {type: boolean, default: true}
    support: *filtering
    source: web-fetch-tool

  web_fetch_20260318:
    status: stable
    extends: web_fetch_20260309
    follows: {web_fetch_20260309: capability-keyed}
    adds: [response-inclusion]
    fields:
      response_inclusion: {use: response_inclusion}
    support: *filtering
    source: web-fetch-tool
