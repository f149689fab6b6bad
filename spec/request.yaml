# yaml-language-server: $schema=../docs/schemas/spec.schema.json#/$defs/RequestFile
# The parts of a request outside `tools`. Each shape gets a generated validator.
source: [python-sdk, api-reference, browser-use-tool, mcp-connector, mid-conversation, cache-scope-report]

shapes:
  cache_control:
    type: object
    nullable: true
    rule: cache-ttl-value
    fields:
      type: {type: string, values: [ephemeral], required: true}
      ttl: {type: string, values: [5m, 1h], default: 5m}
      scope: {type: string, feature: cache-scope}

  tool_choice:
    tag: type
    rule: choice-shape
    features: {any: forced-tool-choice, tool: forced-tool-choice}
    variants:
      auto: {disable_parallel_tool_use: &flag {type: boolean}}
      any: {disable_parallel_tool_use: *flag}
      tool: {name: &text {type: string, required: true}, disable_parallel_tool_use: *flag}
      none: {}

  mcp_servers:
    type: array
    max: 20
    items:
      type: object
      fields:
        type: {type: string, values: [url], required: true}
        name: *text
        url: *text
        authorization_token: {type: string, nullable: true}
        tool_configuration:
          type: object
          nullable: true
          fields:
            enabled: {type: boolean, nullable: true, default: true}
            allowed_tools: {type: array, items: {type: string}, nullable: true}

  # An entry of an MCP server's `tools/list` result: the keys that become a tool.
  mcp_listed_tool:
    type: object
    open: true
    fields:
      name: {use: tool_name, required: true}
      description: {type: string, nullable: true}
      inputSchema: {use: input_schema, required: true}

  call_id: {type: string, min: 1, chars: a-zA-Z0-9_-, rule: call-id-pattern}
  server_call_id: {type: string, prefix: srvtoolu_, min: 10, chars: a-zA-Z0-9_, rule: server-id-pattern}
  call_name: {type: string, min: 1, max: 200, rule: call-name-length}
  property_key: {type: string, min: 1, max: 64, chars: a-zA-Z0-9_.-, rule: schema-property-key}

  tool_use:
    type: object
    stray_rule: block-extra-key
    fields:
      type: *text
      id: {use: call_id, required: true}
      name: {use: call_name, required: true}
      input: &input {type: object, open: true, required: true, rule: call-input-type}
      caller: &caller {type: object, open: true, nullable: true}
      toolset_name: &toolset-name {type: string, nullable: true, min: 1, max: 64, chars: a-zA-Z0-9_-}
      cache_control: &marker {use: cache_control}

  server_tool_use:
    type: object
    open: true
    fields:
      id: {use: server_call_id, required: true}
      name: {type: string, server_calls: true, required: true, rule: server-call-name}
      input: *input
      caller: *caller
      cache_control: *marker

  tool_result:
    type: object
    stray_rule: block-extra-key
    fields:
      type: *text
      tool_use_id: *text
      content:
        nullable: true
        either:
          - {type: string}
          - type: array
            items: {type: object, open: true, rule: result-content-type}
      is_error: *flag
      status: {type: string, values: [running, completed, failed]}
      toolset_name: *toolset-name
      cache_control: *marker

  result_text:
    type: object
    stray_rule: block-extra-key
    fields:
      type: *text
      text: *text
      citations: {type: array, nullable: true}
      cache_control: *marker

  result_tool_reference:
    type: object
    stray_rule: block-extra-key
    fields: {type: *text, tool_name: *text, cache_control: *marker}

  browser_text: {type: string, max: 4096, chars: "^\x00-\x1f\x7f-\x9f\u2028\u2029"}
  browser_state:
    type: object
    rule: browser-state
    fields:
      type: *text
      tabs:
        type: array
        required: true
        max: 100
        items:
          type: object
          fields:
            tab_id: &browser-id {use: browser_text, min: 1, required: true}
            title: &browser-text {use: browser_text, required: true}
            url: *browser-text
            active: *flag
      state_changes:
        type: array
        nullable: true
        min: 1
        max: 200
        items:
          tag: type
          variants:
            tab_opened: {tab_id: *browser-id}
            download_started: {download_id: *browser-id, url: *browser-text}
            download_completed:
              download_id: *browser-id
              url: *browser-text
              path: {use: browser_text, nullable: true}
              size_bytes: {type: integer, min: 0, nullable: true}
            download_failed:
              download_id: *browser-id
              url: *browser-text
              error: {use: browser_text, nullable: true}
      cache_control: *marker

  tool_change:
    type: object
    stray_rule: block-extra-key
    fields:
      type: *text
      tool:
        tag: type
        required: true
        variants:
          tool_reference: {name: *text}
          mcp_tool_reference: {server_name: *text, name: *text}
          mcp_toolset_reference: {server_name: *text}
          tool_definition: {definition: {type: object, open: true, required: true}}
      cache_control: *marker

# Strings at or under a key that holds one of these words, in any spelling, are masked in every output.
secret_keys: [
  mcp_servers, headers, extra_headers, env, authorization, authorization_token, auth, auth_token, auth_tokens, bearer,
  cookie, cookies, credential, credentials, jwt, passphrase, passwd, password, passwords, pwd, secret, secrets,
  token, access_tokens, api_tokens, api_key, api_keys, x-api-key, access_key, account_key, admin_key, app_key,
  client_key, encryption_key, license_key, master_key, private_key, secret_key, service_key, session_key,
  signing_key, ssh_key, subscription_key, connection_string, dsn]
# Strings under these keys are shown even inside a secret one.
public_keys: [type, name, tool_configuration, anthropic-beta, anthropic-version, content-type]

# What a change between two requests costs. A key in no list has an unknown effect.
cache:
  source: [prompt-caching, tools-and-caching, tool-reference]
  defining_keys: [type, name, description, input_schema]
  neutral_keys: [cache_control, defer_loading]
  system_keys: [/system, /speed, /container/skills]
  message_keys: [/tool_choice, /thinking, /output_config/effort]

# Every rule's examples are written as changes to this request.
example:
  model: claude-opus-4-8
  max_tokens: 1024
  betas: []
  messages: [{role: user, content: Hello}]
