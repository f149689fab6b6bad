# yaml-language-server: $schema=../docs/schemas/spec.schema.json#/$defs/MetaFile
format: 1
verified: 2026-12-29

# Short names for the sources that are cited often. A bare URL is a page of the docs.
sources:
  tool-reference: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference
  define-tools: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
  handle-tool-calls: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
  server-tools: https://platform.claude.com/docs/en/agents-and-tools/tool-use/server-tools
  troubleshooting: https://platform.claude.com/docs/en/agents-and-tools/tool-use/troubleshooting-tool-use
  web-search-tool: https://platform.claude.com/docs/en/agents-and-tools/tool-use/web-search-tool
  web-fetch-tool: https://platform.claude.com/docs/en/agents-and-tools/tool-use/web-fetch-tool
  code-execution-tool: https://platform.claude.com/docs/en/agents-and-tools/tool-use/code-execution-tool
  advisor-tool: https://platform.claude.com/docs/en/agents-and-tools/tool-use/advisor-tool
  tool-search-tool: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool
  memory-tool: https://platform.claude.com/docs/en/agents-and-tools/tool-use/memory-tool
  bash-tool: https://platform.claude.com/docs/en/agents-and-tools/tool-use/bash-tool
  text-editor-tool: https://platform.claude.com/docs/en/agents-and-tools/tool-use/text-editor-tool
  computer-use-tool: https://platform.claude.com/docs/en/agents-and-tools/tool-use/computer-use-tool
  browser-use-tool: https://platform.claude.com/docs/en/agents-and-tools/tool-use/browser-use-tool
  async-tools: https://platform.claude.com/docs/en/agents-and-tools/tool-use/async-tools
  async-tool-errors: https://platform.claude.com/docs/en/agents-and-tools/tool-use/async-tool-errors
  async-with-features: https://platform.claude.com/docs/en/agents-and-tools/tool-use/async-tools-with-other-features
  make-tool-calls-async: https://platform.claude.com/docs/en/agents-and-tools/tool-use/make-tool-calls-async
  programmatic-calling: https://platform.claude.com/docs/en/agents-and-tools/tool-use/programmatic-tool-calling
  tool-streaming: https://platform.claude.com/docs/en/agents-and-tools/tool-use/fine-grained-tool-streaming
  strict-tool-use: https://platform.claude.com/docs/en/agents-and-tools/tool-use/strict-tool-use
  tools-and-caching: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-use-with-prompt-caching
  mcp-connector: https://platform.claude.com/docs/en/agents-and-tools/mcp-connector
  prompt-caching: https://platform.claude.com/docs/en/build-with-claude/prompt-caching
  structured-outputs: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
  schema-rules: https://platform.claude.com/docs/en/build-with-claude/structured-outputs/schema-rules
  strict-earlier-models: https://platform.claude.com/docs/en/build-with-claude/structured-outputs/earlier-models
  mid-conversation: https://platform.claude.com/docs/en/build-with-claude/mid-conversation-system-messages
  search-results: https://platform.claude.com/docs/en/build-with-claude/search-results
  skills-guide: https://platform.claude.com/docs/en/build-with-claude/skills-guide
  thinking: https://platform.claude.com/docs/en/build-with-claude/thinking
  thinking-troubleshooting: https://platform.claude.com/docs/en/build-with-claude/thinking-troubleshooting
  extended-thinking: https://platform.claude.com/docs/en/build-with-claude/extended-thinking
  effort: https://platform.claude.com/docs/en/build-with-claude/effort
  effort-per-message: https://platform.claude.com/docs/en/build-with-claude/effort-per-message
  task-budgets: https://platform.claude.com/docs/en/build-with-claude/task-budgets
  vision: https://platform.claude.com/docs/en/build-with-claude/vision
  vision-coordinates: https://platform.claude.com/docs/en/build-with-claude/vision-coordinates
  citations: https://platform.claude.com/docs/en/build-with-claude/citations
  context-windows: https://platform.claude.com/docs/en/build-with-claude/context-windows
  context-editing: https://platform.claude.com/docs/en/build-with-claude/context-editing
  compaction-on-demand: https://platform.claude.com/docs/en/build-with-claude/compaction-on-demand
  compaction-threshold: https://platform.claude.com/docs/en/build-with-claude/compaction-threshold
  message-threads: https://platform.claude.com/docs/en/build-with-claude/message-threads
  refusals-and-fallback: https://platform.claude.com/docs/en/build-with-claude/refusals-and-fallback
  batch-processing: https://platform.claude.com/docs/en/build-with-claude/batch-processing
  token-counting: https://platform.claude.com/docs/en/build-with-claude/token-counting
  fast-mode: https://platform.claude.com/docs/en/build-with-claude/fast-mode
  features-overview: https://platform.claude.com/docs/en/build-with-claude/overview
  aws: https://platform.claude.com/docs/en/build-with-claude/claude-platform-on-aws
  bedrock: https://platform.claude.com/docs/en/build-with-claude/claude-on-amazon-bedrock-legacy
  bedrock-mantle: https://platform.claude.com/docs/en/build-with-claude/claude-in-amazon-bedrock
  bedrock-lifecycle: https://docs.aws.amazon.com/bedrock/latest/userguide/model-lifecycle-legacy.html
  google-cloud: https://platform.claude.com/docs/en/build-with-claude/claude-models-on-google-cloud/anthropic-managed
  vertex: https://platform.claude.com/docs/en/build-with-claude/claude-models-on-google-cloud/google-managed
  foundry: https://platform.claude.com/docs/en/build-with-claude/claude-in-microsoft-foundry
  managed-agents: https://platform.claude.com/docs/en/managed-agents/tools
  api-reference: https://platform.claude.com/docs/en/api/beta/messages/create
  api-errors: https://platform.claude.com/docs/en/api/errors
  beta-headers: https://platform.claude.com/docs/en/api/beta-headers
  version-migration: https://platform.claude.com/docs/en/api/migration-2026-10-21
  data-residency: https://platform.claude.com/docs/en/manage-claude/data-residency
  release-notes: https://platform.claude.com/docs/en/release-notes/overview
  deprecations: https://platform.claude.com/docs/en/about-claude/model-deprecations
  opus-5-migration: https://platform.claude.com/docs/en/models/opus-5/migration-guide
  opus-5-6: {url: "https://platform.claude.com/docs/en/models/opus-5-6/overview", date: 2026-12}
  sonnet-5-6: {url: "https://platform.claude.com/docs/en/models/sonnet-5-6/overview", date: 2026-12}
  opus-5-6-news: {url: "https://platform.claude.com/docs/en/models/opus-5-6/whats-new-opus-5-6", date: 2026-12}
  sonnet-5-6-news: {url: "https://platform.claude.com/docs/en/models/sonnet-5-6/whats-new-sonnet-5-6", date: 2026-12}
  python-sdk: {url: "https://github.com/anthropics/anthropic-sdk-python/tree/v2.25.0", date: 2026-12}
  typescript-sdk: https://github.com/anthropics/anthropic-sdk-typescript/blob/main/CHANGELOG.md
  # A public copy of the API's OpenAPI document.
  openapi: https://github.com/braintrustdata/lingua/blob/75f55048ff58/specs/anthropic/openapi.yml
  vercel-ai: https://github.com/vercel/ai
  litellm: https://docs.litellm.ai/docs/anthropic_unified
  litellm-anthropic: https://docs.litellm.ai/docs/providers/anthropic
  litellm-catalogue: {url: "https://github.com/BerriAI/litellm/blob/main/model_prices_and_context_window.json", title: "LiteLLM 1.115.1, its table of models", date: 2026-12}
  pydantic-ai: https://github.com/pydantic/pydantic-ai/tree/main/docs/models
  # What the service said to each strict keyword, as one gateway reports it.
  strict-probes: {url: "https://github.com/experientiallabs/experiential/blob/0e805ec7a24d/exp/runtime/models/providers/anthropic_tool_compat.py", kind: answer, date: 2026-09-05}
  cache-scope-report: {url: "https://github.com/Portkey-AI/gateway/issues/1589", kind: report}
  # Test recordings of requests to the real service, with its answers.
  pydantic-ai-recordings: {url: "https://github.com/pydantic/pydantic-ai/tree/4fda38988f29", kind: answer}
  rig-recordings: {url: "https://github.com/0xPlaygrounds/rig/tree/b75850e89949", kind: answer}
  lingua-recordings: {url: "https://github.com/braintrustdata/lingua/tree/75f55048ff58", kind: answer}
  # A client whose requests the service takes every day.
  claude-code: {title: "Claude Code 2.1.358, by what it sends to a mock", kind: client, date: 2026-12}
