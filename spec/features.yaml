# yaml-language-server: $schema=../docs/schemas/spec.schema.json#/$defs/FeaturesFile
# What a request can use besides a tool type, and where that works.
sources:
  bedrock-strict-opus: {url: "https://github.com/vercel/ai/issues/16121", kind: report}
  bedrock-strict-sonnet: {url: "https://github.com/BerriAI/litellm/pull/35688", kind: report}
  cloud-cache-scope: {url: "https://github.com/BerriAI/litellm/pull/22867", kind: report}
  invoke-caching-check: {title: "pydantic-ai-slim 2.84.0, providers/_bedrock_model_names.py", kind: answer, date: 2026-10-16}
  tool-changes-check: {title: "pydantic-ai-slim 2.84.0, providers/anthropic.py", kind: answer}
  pydantic-ai-tools: {title: "pydantic-ai-slim 2.84.0, profiles/anthropic.py", kind: client, date: 2026-12}

features:
  programmatic-calling:
    title: programmatic tool calling
    headers: [{name: advanced-tool-use-2025-11-20, need: former}]
    support:
      - {is: yes, models: [gen-4.5-to-5.5], except: [claude-haiku-4-5], source: programmatic-calling}
      - &newest {is: yes, models: [gen-5.6], note: Not among the breaking changes since Claude 5.5., source: [opus-5-6-news, sonnet-5-6-news]}
      - {is: no, models: [claude-haiku-4-5, gen-4.0, gen-3], source: programmatic-calling}
      - {is: yes, platforms: [anthropic-hosted], source: programmatic-calling}
      - {is: no, platforms: [vertex, foundry-azure, all-bedrock, managed-agents], source: programmatic-calling}
    source: programmatic-calling

  strict:
    title: strict tool use
    headers: [{name: structured-outputs-2025-11-13, need: former}]
    support:
      - {is: yes, models: [gen-5.6, gen-4.5-to-5.5], source: [structured-outputs, strict-earlier-models]}
      - {is: yes, platforms: [messages-api], source: structured-outputs}
      - {is: no, platforms: [managed-agents], source: managed-agents}
      - is: disputed
        models: [claude-opus-4-8]
        platforms: [bedrock]
        note: The docs list it, but InvokeModel is reported to refuse it.
        source: [structured-outputs, bedrock-strict-opus]
      - is: disputed
        models: [claude-sonnet-5]
        platforms: [bedrock]
        even_when_off: true
        note: The docs list it, but InvokeModel is reported to refuse the key, even as false.
        source: [structured-outputs, bedrock-strict-sonnet]
    source: strict-tool-use

  strict-subset:
    title: the schema subset and budgets that the strict rules describe
    support:
      - {is: yes, models: [gen-4.0-to-5.5], source: schema-rules}
    source: schema-rules

  raised-strict-limits:
    title: 256 strict tools, with any number of optional and union parameters
    support:
      - {is: yes, models: [gen-5.6], platforms: [anthropic], source: {title: "pydantic-ai-slim 2.84.0, profiles/anthropic.py", kind: answer}}
      - {is: no, models: [gen-4.0-to-5.5], source: schema-rules}
    source: schema-rules

  nonstandard-keywords:
    title: keywords from outside JSON Schema in a strict schema
    support:
      - {is: no, models: [gen-5.6], source: [opus-5-6-news, sonnet-5-6-news]}
      - is: yes
        models: [claude-opus-5-5, claude-sonnet-5-5]
        platforms: [anthropic]
        note: Their refusal is a breaking change of the next models.
        source: [opus-5-6-news, sonnet-5-6-news]
    source: opus-5-6-news

  forced-tool-choice:
    title: a forced `tool_choice`
    rule: choice-forced-model
    support:
      - {is: no, models: &never-forced [claude-opus-5-5, claude-sonnet-5-5, gen-5.2, gen-5.1, claude-mythos-preview], source: [api-errors, define-tools]}
      - {is: no, models: [claude-opus-5-6], source: opus-5-6-news}
      - {is: no, models: [claude-sonnet-5-6], source: "https://platform.claude.com/docs/en/models/sonnet-5-6/migration-guide"}
      - {is: yes, models: [gen-4.0-to-5.5, gen-3], except: *never-forced, source: define-tools}
      - {is: yes, platforms: [messages-api], source: features-overview}
    source: define-tools

  eager-input-streaming:
    title: eager input streaming
    headers: [{name: fine-grained-tool-streaming-2025-05-14, need: former}]
    support:
      - {is: yes, models: [gen-4-and-later], source: tool-streaming}
      - {is: yes, platforms: [messages-api], source: tool-streaming}
    source: tool-streaming

  input-examples:
    title: input examples
    headers:
      - {name: advanced-tool-use-2025-11-20, need: former}
      - {name: tool-examples-2025-10-29, need: former, platforms: [bedrock, vertex]}
    support:
      - {is: yes, platforms: [anthropic, foundry], source: define-tools}
      - is: yes
        models: [claude-opus-4-5]
        platforms: [bedrock, vertex]
        note: As of January 2026; later editions are silent.
        source: define-tools
    source: define-tools

  automatic-caching:
    title: top-level `cache_control`
    rule: cache-auto-platform
    support:
      - {is: yes, models: [gen-5.6, gen-4.5-to-5.5], source: prompt-caching}
      - {is: yes, platforms: [anthropic-hosted, foundry-azure, vertex, bedrock-mantle], source: prompt-caching}
      - {is: no, models: [claude-opus-4-6, claude-sonnet-4-6, before-4.6], platforms: [bedrock], source: [prompt-caching, invoke-caching-check]}
      - is: disputed
        models: [gen-4.7-and-later]
        platforms: [bedrock]
        note: The docs give a refusal there, but a live check was accepted.
        source: [prompt-caching, invoke-caching-check]
    source: prompt-caching

  cache-scope:
    title: a cache marker's `scope`
    headers: [{name: prompt-caching-scope-2026-01-05}]
    support:
      - {is: yes, platforms: [anthropic], source: cache-scope-report}
      - {is: no, platforms: [bedrock, foundry], source: cloud-cache-scope}
    source: cache-scope-report

  async-results:
    title: running and late tool results
    support:
      - {is: yes, models: [gen-4.8-to-5.5], source: async-tools}
      - *newest
      - {is: no, models: [before-4.8, claude-mythos-preview], source: async-tools}
      - {is: yes, platforms: [anthropic-hosted, foundry-azure, vertex], source: async-tools}
      - {is: no, no_refusal_known: true, platforms: [all-bedrock], source: async-tools}
    source: async-tools

  tool-changes:
    title: tool changes inside the conversation
    headers: [{name: mid-conversation-tool-changes-2026-07-01}]
    support:
      - {is: yes, models: [gen-4.8-to-5.5], except: [claude-sonnet-5], source: mid-conversation}
      - *newest
      - {is: no, models: [claude-sonnet-5, before-4.8], source: [mid-conversation, tool-changes-check]}
      - {is: no, no_refusal_known: true, models: [claude-mythos-preview], source: mid-conversation}
      - {is: yes, platforms: [messages-api], source: mid-conversation}
    source: mid-conversation

  inline-tools:
    title: tool definitions inside the conversation
    headers: [{name: inline-tools-2026-09-15}]
    support:
      - {is: yes, models: [gen-4.8-to-5.5], except: [claude-sonnet-5], source: mid-conversation}
      - *newest
      - {is: no, models: [claude-sonnet-5, before-4.8], note: They take no tool change at all., source: [mid-conversation, tool-changes-check]}
      - {is: yes, platforms: [anthropic-hosted, foundry-azure], source: mid-conversation}
      - {is: no, no_refusal_known: true, platforms: [vertex, all-bedrock], source: mid-conversation}
    source: mid-conversation

  mcp-servers:
    title: "`mcp_servers`"
    headers: [{name: mcp-client-2025-11-20, or: [mcp-client-2025-04-04]}]
    support:
      - {is: yes, models: [gen-5.6, gen-4.5-to-5.5], except: [claude-mythos-preview], source: mcp-connector}
      - {is: yes, platforms: [anthropic-hosted, foundry-azure], source: mcp-connector}
      - {is: no, platforms: [vertex, all-bedrock], source: mcp-connector}
    source: mcp-connector

  mcp-tool-lists:
    title: pinned MCP tool lists and inline MCP toolsets
    headers: [{name: mcp-client-2026-09-15}]
    support:
      - {is: yes, platforms: [anthropic], source: mcp-connector}
      - {is: no, no_refusal_known: true, platforms: [vertex, all-bedrock], source: mcp-connector}
    source: mcp-connector

  mcp-images:
    title: images in MCP results
    headers: [{name: mcp-client-2026-11-21}]
    support:
      - {is: yes, platforms: [anthropic], source: python-sdk}
    source: [python-sdk, typescript-sdk]

  skills:
    title: "`container.skills`"
    headers: [{name: skills-2025-10-02, need: former}]
    support:
      - {is: yes, platforms: [anthropic-hosted], source: skills-guide}
      - {is: no, platforms: [foundry-azure], source: [skills-guide, foundry]}
      - {is: no, no_refusal_known: true, platforms: [vertex, all-bedrock], source: skills-guide}
    source: skills-guide
