# yaml-language-server: $schema=../docs/schemas/spec.schema.json#/$defs/PropertiesFile
# The optional properties that many tool types share.
properties:
  cache_control:
    summary: Ends a cached prompt prefix at this definition.
    shape: {use: cache_control}
    source: [prompt-caching, tool-reference]
  strict:
    summary: Holds the model's calls to the tool's name and schema.
    shape: {type: boolean, default: false, feature: strict}
    source: [strict-tool-use, tool-reference]
  defer_loading:
    summary: Keeps the definition out of the prompt until a tool reference loads it.
    shape: {type: boolean, default: false}
    source: [tool-search-tool, tool-reference]
  allowed_callers:
    summary: Says who may call the tool, the model or code that it runs.
    shape: {type: array, items: {type: string, callers: true}, restricts: true}
    source: [programmatic-calling, tool-reference]
  input_examples:
    summary: Shows the model sample inputs.
    shape: {type: array, items: {type: object, open: true}, feature: input-examples}
    source: [define-tools, tool-reference]
  eager_input_streaming:
    summary: Streams the input as it is written (true) or buffers it (false).
    shape: {type: boolean, nullable: true, feature: eager-input-streaming}
    source: [tool-streaming, tool-reference]

# A version names one set. A property that its set does not mention is unavailable.
sets:
  user-defined:
    takes: [cache_control, strict, defer_loading, allowed_callers, input_examples, eager_input_streaming]
  client:
    takes: [cache_control, strict, defer_loading, allowed_callers, input_examples]
  server:
    takes: [cache_control, strict, defer_loading, allowed_callers]
  mcp:
    takes: [cache_control]
    in_mcp_config: [defer_loading]
  client-toolset:
    takes: [cache_control]
    per_member: [defer_loading]
    only: {allowed_callers: [direct]}
    tolerates_false: [strict]
  cache-only:
    takes: [cache_control]

# The callers that are code are defined beside the code execution versions.
callers:
  direct:
    summary: The model calls the tool itself, in a `tool_use` block.
    source: tool-reference
default_callers: [direct]

# The generator builds an entry's `name` and a client toolset's `configs` from these.
shapes:
  fixed_name: {type: string, rule: name-fixed}
  member_configs:
    type: object
    nullable: true
    stray_rule: toolset-unknown-member
    items:
      type: object
      nullable: true
      stray_rule: toolset-member-field
      fields:
        enabled: {type: boolean, nullable: true, restricts: true}
        defer_loading: {type: boolean, nullable: true, default: false}
