# yaml-language-server: $schema=../docs/schemas/spec.schema.json#/$defs/HttpFile
# How requests and responses travel. In a pattern, `*` stands for any text.
source: [python-sdk, beta-headers]

url: https://api.anthropic.com
version_header: anthropic-version
beta_header: anthropic-beta
# The SDK signs with AWS Signature Version 4, which covers the body.
signatures: ["authorization: aws4-*", "x-amz-signature=*"]

hosts:
  - {host: api.anthropic.com, platform: anthropic}
  - {host: "aws-external-anthropic.*.api.aws", platform: aws}
  - {host: claude.googleapis.com, platform: google-cloud}
  - {host: "*aiplatform*.googleapis.com", platform: vertex}
  # Foundry's two hostings share this host, so it stands for the one that takes more.
  - {host: "*.services.ai.azure.com", platform: foundry}
  - {host: "bedrock-mantle.*.api.aws", platform: bedrock-mantle}
  # These also serve /anthropic/v1/messages, which takes the Claude API's body and headers.
  - {host: "bedrock-runtime.*.amazonaws.com", platform: bedrock}
  - {host: "bedrock-runtime-fips.*.amazonaws.com", platform: bedrock}
  - {host: "*.bedrock-runtime*.vpce.amazonaws.com", platform: bedrock}

routes:
  - {path: "/publishers/anthropic/models/count-tokens:rawPredict", endpoint: count-tokens, platform: vertex}
  - {path: "/publishers/anthropic/models/{model}:rawPredict", endpoint: messages, platform: vertex}
  - {path: "/publishers/anthropic/models/{model}:streamRawPredict", endpoint: messages, platform: vertex}
  - {path: "/model/{model}/invoke", endpoint: messages, platform: bedrock, models: "*anthropic.*"}
  - {path: "/model/{model}/invoke-with-response-stream", endpoint: messages, platform: bedrock, models: "*anthropic.*"}

unchecked_paths:
  - /chat/completions
  - /v1/responses
  - /v1/complete
  - /model/*/converse
  - /model/*/converse-stream
  # It wraps the body in base64.
  - /model/*/count-tokens
  # Another maker's model, or an inference profile that hides the maker.
  - /model/*/invoke
  - /model/*/invoke-with-response-stream

retry_fixes:
  # Without `strict` the service never enforced the schema, so merging its branches loses nothing.
  - {rule: schema-root-combinator, unless: strict}
  # The one unsafe fix of these removes an exact copy, which offers the model nothing more.
  - {rule: name-duplicate}
  - {rule: toolset-duplicate}
  - {rule: mcp-toolset-duplicate}

request_id_headers: [request-id, x-amzn-requestid]
storing_keys: [thread]
logged_keys: [tools, tool_choice, model, betas, anthropic_beta, max_tokens, thinking, temperature, top_p, top_k, speed, output_config]

call_blocks: [tool_use, server_tool_use, incomplete_tool_use]
delta_event: content_block_delta
input_delta: input_json_delta
closing_events: [content_block_stop, message_delta, message_stop, error]
