# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/FamilyFile
family: advisor
title: Advisor
runs_on: server
history_needs_header: true
results:
  advisor:
    block: advisor_tool_result
    error_codes: [max_uses_exceeded, prompt_too_long, too_many_requests, overloaded, unavailable, execution_time_exceeded, model_not_found]
source: [advisor-tool, python-sdk]

betas:
  advisor-tool-2026-03-01:
    status: current
    summary: "The advisor tool, and its blocks in the history."
    support:
      - {is: no, platforms: [vertex], source: set-vertex-advisor}
      - {is: disputed, platforms: [all-bedrock], note: A gateway that keeps a list of headers for each platform holds this one back there., source: set-litellm-headers}
    source: advisor-tool

versions:
  advisor_20260301:
    status: beta
    name: advisor
    properties: server
    fields:
      model: {type: string, required: true, example: claude-fable-5-2}
      max_uses: {type: integer, min: 1, nullable: true, restricts: true}
      max_tokens: {type: integer, min: 1024, nullable: true, rule: advisor-max-tokens, restricts: true}
      caching: {use: cache_control}
    headers: [{name: advisor-tool-2026-03-01}]
    support:
      - {is: yes, models: [gen-4.6-to-5.5, claude-haiku-4-5], source: advisor-tool}
      - {is: yes, models: [claude-sonnet-5-6], source: sonnet-5-6-news}
      - {is: yes, models: [claude-opus-5-6], note: Not among the breaking changes since Claude 5.5., source: [opus-5-6-news, pydantic-ai-tools]}
      - {is: no, models: [claude-opus-4-5, claude-sonnet-4-5, gen-4.0, gen-3], source: advisor-tool}
      - {is: yes, platforms: [anthropic, aws, google-cloud], source: advisor-tool}
      - {is: no, platforms: [vertex, foundry-azure, all-bedrock], source: advisor-tool}
      - {is: no, no_refusal_known: true, platforms: [foundry], source: advisor-tool}
      - {is: no, platforms: [managed-agents], note: Managed Agents offers this in a shape of its own., source: managed-agents}
    # Strongest first. The models of a tier may consult their own tier and every tier above.
    # A model that appears nowhere here is unknown on either side of a pair.
    advisors:
      tiers:
        - [gen-5.2]
        - [gen-5.1]
        - [claude-fable-5, claude-mythos-5, claude-opus-5-5, claude-opus-5]
        - [claude-sonnet-5-5]
        - [claude-opus-4-8, claude-opus-4-7]
        - [claude-sonnet-5, claude-haiku-5-5]
        - [claude-opus-4-6]
        - [claude-sonnet-4-6, claude-haiku-4-5]
      never: [gen-4.5, gen-4.0, gen-3]
      source: advisor-tool
    source: [advisor-tool, api-reference]
