# Messages in the service's wording, by the cause that must come first.
name-pattern:
  - "tools.31.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'"
  - "tools.4.custom.name: String should have at most 128 characters"
name-fixed: ["tools.2.web_search_20250305.name: Input should be 'web_search'"]
name-duplicate: ["tools: Tool names must be unique."]
openai-tool: ["tools.0: Input tag 'function' found using 'type' does not match any of the expected tags: 'bash_20250124', 'custom'"]
type-invalid: ["tools.1: Input tag 'editor' found using 'type' does not match any of the expected tags: 'bash_20250124', 'custom'"]
schema-not-object: ["tools.7.custom.input_schema.type: Field required"]
schema-root-combinator: ["tools.3.custom.input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level"]
schema-property-key: ["tools.12.custom.input_schema.properties: Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'"]
field-missing: ["tools.0.computer_20250124.display_width_px: Field required"]
field-unknown: ["tools.5.custom.colour: Extra inputs are not permitted", "thinking.adaptive.budget_tokens: Extra inputs are not permitted"]
field-type: ["tools.5.custom.description: Input should be a valid string"]
strict-number-bound: ["tools.25.custom: For 'integer' type, properties maximum, minimum are not supported"]
strict-open-object: ["tools.0.custom: For 'object' type, 'additionalProperties' must be explicitly set to false"]
strict-format: ["tools.0.custom: For 'string' type, format 'color' is not supported"]
result-missing: ["messages.30: `tool_use` ids were found without `tool_result` blocks immediately after: toolu_01X."]
result-orphan: ["messages.10.content.1: unexpected `tool_use_id` found in `tool_result` blocks: toolu_01X."]
server-result-orphan:
  - "messages.3.content.0: unexpected `tool_use_id` found in `web_search_tool_result` blocks: srvtoolu_01X. Each `web_search_tool_result` block must have a corresponding `server_tool_use` block before it."
server-call-unfinished: ["messages.4: `web_search` tool use with id `srvtoolu_01X` was found without a corresponding `web_search_tool_result` block"]
call-id-pattern: ["messages.1.content.0.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'"]
server-id-pattern: ["messages.1.content.0.server_tool_use.id: String should match pattern '^srvtoolu_[a-zA-Z0-9_]+$'"]
block-extra-key: ["messages.2.content.0.tool_result.name: Extra inputs are not permitted"]
cache-too-many: ["A maximum of 4 blocks with cache_control may be provided. Found 6."]
cache-auto-platform: ["cache_control: Extra inputs are not permitted"]
cache-ttl-order: ["system.0.cache_control.ttl: a ttl='1h' cache_control block must not come after a ttl='5m' cache_control block."]
choice-shape: ["tool_choice.none.disable_parallel_tool_use: Extra inputs are not permitted"]
model-lacks-tool: ["'claude-opus-5-5' does not support tool types: computer_20251124. Did you mean one of bash_20250124?"]
advisor-pair: ["tools.30.model: 'claude-opus-4-8' cannot be used as an advisor when the request model is 'claude-fable-5'"]
prompt-too-long: ["prompt is too long: 210000 tokens > 200000 maximum"]
thinking-prefix: ["messages.5.content.0: Invalid `signature` in `thinking` block. The block is bound to a different conversation."]
thinking-modified: ["messages.7.content.0: `thinking` or `redacted_thinking` blocks in the latest assistant message cannot be modified."]
mcp-server-unreachable: ["mcp_servers[0] 'docs': Authentication error while communicating with MCP server."]
effort-change-thinking-off: ["messages.3: output_config.effort 'low' differs from the 'high' in effect before it"]
beta-unknown: ["Unexpected value(s) `tools-2020-01-01` for the `anthropic-beta` header."]
model-needs-profile: ["Invocation of model ID anthropic.claude-sonnet-4-6 with on-demand throughput isn’t supported."]
# Here only the shape at the path tells the rule.
user-id-length: ["metadata.user_id: String should have at most 512 characters"]
foreign-key: ["stream_options: Extra inputs are not permitted"]
foreign-block: ["messages.0.content.1: Input tag 'image_url' found using 'type' does not match any of the expected tags: 'image', 'text'"]
unknown-to-registry: ["messages.0.content.0.text.colour: Extra inputs are not permitted"]
# Here only the registry's knowledge of the name does.
beta-missing:
  - "context_management: Extra inputs are not permitted"
  - "tools.0: Input tag 'advisor_20260301' found using 'type' does not match any of the expected tags: 'bash_20250124', 'custom'"
  - "Input tag 'compact_20260112' found using 'type' does not match any of the expected tags: 'clear_thinking_20251015'"
platform-lacks-tool: ["tools.0: Input tag 'web_search_20250305' found using 'type' does not match any of the expected tags: 'bash_20250124', 'custom'"]
service-fault: [Overloaded]
