# yaml-language-server: $schema=../docs/schemas/spec.schema.json#/$defs/BetasFile
# Headers that belong to one tool family are defined in that family's file.
# A header that is not known is a sign of a newer request. So one that may unlock keys which the spec
# lacks is listed only together with those keys.
betas:
  mid-conversation-tool-changes-2026-07-01:
    status: current
    summary: Adding and removing declared tools inside the conversation.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, bedrock], source: set-litellm-headers}
    source: mid-conversation
  inline-tools-2026-09-15:
    status: current
    summary: Tool changes inside the conversation, with whole definitions.
    includes: [mid-conversation-tool-changes-2026-07-01]
    support:
      - {is: yes, platforms: [anthropic-hosted, foundry-azure], source: mid-conversation}
    source: mid-conversation
  mid-conversation-system-clear-at-2026-08-21:
    status: current
    summary: System messages that last for one turn; they cannot change tools.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex], source: set-litellm-headers}
    source: mid-conversation
  thinking-binding-controls-2026-08-01:
    status: current
    summary: Lets earlier thinking blocks be dropped, not refused, after `tools` is edited.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, all-bedrock], source: set-litellm-headers}
    source: api-errors
  prompt-caching-scope-2026-01-05:
    status: current
    summary: The undocumented `scope` of a cache marker, which Claude Code sends.
    support:
      - is: disputed
        platforms: [vertex]
        note: Vertex is reported to refuse this name.
        source: {url: "https://github.com/anthropics/claude-code/issues/21625", kind: report}
      - {is: yes, platforms: [anthropic], source: set-litellm-headers}
      - {is: disputed, platforms: [all-bedrock], note: &withheld A gateway that keeps a list of headers for each platform holds this one back there., source: set-litellm-headers}
    source: cache-scope-report
  context-management-2025-06-27:
    status: current
    summary: Context editing. The memory tool no longer needs it.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, all-bedrock], source: set-litellm-headers}
    source: release-notes
  fine-grained-tool-streaming-2025-05-14:
    status: unneeded
    summary: Eager input streaming for tools that leave `eager_input_streaming` unset.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, all-bedrock], source: set-litellm-headers}
    source: tool-streaming
  advanced-tool-use-2025-11-20:
    status: unneeded
    summary: Once gated tool search, programmatic calling and input examples.
    support:
      - is: disputed
        platforms: [bedrock]
        note: InvokeModel is reported to refuse this name.
        source: {url: "https://github.com/anthropics/claude-code/issues/30926", kind: report}
      - {is: yes, platforms: [anthropic, foundry], source: set-litellm-headers}
      - {is: disputed, platforms: [vertex, bedrock-mantle], note: *withheld, source: set-litellm-headers}
    source: release-notes
  tool-examples-2025-10-29:
    status: unneeded
    summary: Once gated input examples on Bedrock and Vertex.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, bedrock-mantle], source: set-litellm-headers}
    source: define-tools
  structured-outputs-2025-11-13:
    status: unneeded
    summary: Once gated `strict`.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, bedrock-mantle], source: set-litellm-headers}
    source: structured-outputs
  structured-outputs-2025-12-15:
    status: unneeded
    summary: In no SDK's list of headers, yet recorded as accepted.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex], source: set-litellm-headers}
    source: {url: "https://github.com/anthropics/anthropic-sdk-python/tree/009b035305e0", kind: answer}
  skills-2025-10-02:
    status: unneeded
    summary: Selects the beta response shapes for skills.
    support:
      - {is: yes, platforms: [anthropic, foundry], source: set-litellm-headers}
      - {is: disputed, platforms: [vertex, all-bedrock], note: *withheld, source: set-litellm-headers}
    source: typescript-sdk
  files-api-2025-04-14:
    status: unneeded
    summary: Selects the beta response shapes for files.
    support:
      - {is: yes, platforms: [anthropic, foundry], source: set-litellm-headers}
      - {is: disputed, platforms: [vertex, all-bedrock], note: *withheld, source: set-litellm-headers}
    source: typescript-sdk
  token-efficient-tools-2025-02-19:
    status: unneeded
    summary: Does nothing on Claude 4 and later.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, bedrock-mantle], source: set-litellm-headers}
    source: typescript-sdk
  prompt-caching-2024-07-31:
    status: unneeded
    summary: Once gated `cache_control`.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex], source: set-litellm-headers}
    source: typescript-sdk
  extended-cache-ttl-2025-04-11:
    status: unneeded
    summary: Once gated the one-hour cache lifetime.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex], source: set-litellm-headers}
    source: typescript-sdk
  effort-2025-11-24:
    status: unneeded
    summary: Once gated `output_config.effort`.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, all-bedrock], source: set-litellm-headers}
    source: claude-code
  web-search-2025-03-05:
    status: unneeded
    summary: Once gated web search on Vertex.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, bedrock-mantle], source: set-litellm-headers}
    source: set-litellm-headers
  token-counting-2024-11-01:
    status: unneeded
    summary: Once gated counting tokens.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex], source: set-litellm-headers}
    source: set-litellm-headers
  message-batches-2024-09-24:
    status: unneeded
    summary: Once gated Message Batches.
    support:
      - {is: yes, platforms: [anthropic, foundry], source: set-litellm-headers}
      - {is: disputed, platforms: [vertex], note: *withheld, source: set-litellm-headers}
    source: set-litellm-headers
  pdfs-2024-09-25:
    status: unneeded
    summary: Once gated PDF documents.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex], source: set-litellm-headers}
    source: set-litellm-headers
  cache-diagnosis-2026-04-07:
    status: unneeded
    summary: Once gated `diagnostics`.
    support:
      - {is: yes, platforms: [anthropic, foundry], source: set-litellm-headers}
      - {is: disputed, platforms: [vertex], note: *withheld, source: set-litellm-headers}
    source: set-litellm-headers
  mid-conversation-system-2026-04-07:
    status: unneeded
    summary: Once gated system messages inside the conversation.
    source: set-litellm
  context-1m-2025-08-07:
    status: current
    summary: A context window of a million tokens, on the models where that is a preview.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, all-bedrock], source: set-litellm-headers}
    source: python-sdk
  output-128k-2025-02-19:
    status: current
    summary: Longer answers on Claude Sonnet 3.7.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, bedrock-mantle], source: set-litellm-headers}
    source: python-sdk
  model-context-window-exceeded-2025-08-26:
    status: current
    summary: An answer that fills the context window stops there, on the models before Claude 4.5.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex], source: set-litellm-headers}
    source: python-sdk
  dev-full-thinking-2025-05-14:
    status: current
    summary: Thinking that is not summarized.
    support:
      - {is: disputed, platforms: [vertex], note: *withheld, source: set-litellm-headers}
    source: python-sdk

  # What Claude Code sends.
  claude-code-20250219:
    status: current
    summary: Marks a request of Claude Code.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, bedrock-mantle], source: set-litellm-headers}
      - {is: yes, platforms: [bedrock], source: claude-code}
    source: claude-code
  oauth-2025-04-20:
    status: current
    summary: Signing in with an OAuth token in place of a key.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex], source: set-litellm-headers}
    source: set-litellm-headers
  per-turn-control-2026-07-01:
    status: current
    summary: Claude Code's header for a system message that sets the effort.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, bedrock-mantle], source: set-litellm-headers}
      - {is: yes, platforms: [bedrock], source: claude-code}
    source: claude-code
  timing-2026-09-09:
    status: current
    summary: A system message that gives the time. Not every organisation has it.
    source: set-claude-code-headers
  thinking-token-count-2026-05-13:
    status: current
    summary: Counts of thinking tokens in the response.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex], source: set-litellm-headers}
      - {is: yes, platforms: [bedrock], source: claude-code}
    source: python-sdk
  redact-thinking-2026-02-12:
    status: current
    summary: Thinking blocks without their text.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex], source: set-litellm-headers}
    source: set-litellm-headers
  afk-mode-2026-01-31:
    status: current
    summary: Claude Code's auto mode.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex], source: set-litellm-headers}
    source: set-litellm-headers
  dangerous-tool-use-2026-09-03:
    status: current
    summary: The `safeguards` that classify the calls of an answer.
    support:
      - {is: yes, platforms: [anthropic, foundry, vertex, all-bedrock], source: set-litellm-headers}
    source: set-litellm-headers

  # Headers of the other endpoints, which a client may send with every request.
  managed-agents-2026-04-01: {status: current, summary: Claude Managed Agents., source: python-sdk}
  agent-memory-2026-07-22: {status: current, summary: The memory of managed agents., source: python-sdk}
  dreaming-2026-04-21: {status: current, summary: Dreams of managed agents., source: python-sdk}
  mcp-tunnels-2026-06-22: {status: current, summary: Managing MCP tunnels., source: python-sdk}
  user-profiles-2026-03-24: {status: current, summary: User profiles., source: python-sdk}
  user-profiles-2026-08-18: {status: current, summary: User profiles., source: python-sdk}
  user-profiles-2026-09-04: {status: current, summary: User profiles., source: python-sdk}
  user-profiles-billing-2026-10-01: {status: current, summary: Billing a user profile., source: python-sdk}
  admin-ip-allowlist-2026-10-22: &elsewhere {status: current, summary: The SDK lists it and ties it to no key of a message., source: python-sdk}
  admin-user-sign-out-2026-10-08: *elsewhere
  analytics-usage-cost-2026-08-24: *elsewhere
  ce-claude-code-managed-settings-2026-10-06: *elsewhere
  ce-connectors-2026-09-16: *elsewhere
  ce-plugins-2026-09-01: *elsewhere
  ce-project-tags-2026-10-09: *elsewhere
  efs-2026-10-01: *elsewhere
  experimental-claude-tag-2026-10-21: *elsewhere
  google-managed-data-controls-2026-09-01: *elsewhere
  platform-efs-attestation-2026-11-05: *elsewhere
  spend-limit-reads-2026-09-26: *elsewhere
  telemetry-destinations-2026-08-11: *elsewhere
  webhooks-2026-10-07: *elsewhere
  ce-user-management-2026-07-13: {status: current, summary: Managing the users of an organisation., source: set-litellm-headers}
