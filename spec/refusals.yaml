# yaml-language-server: $schema=../docs/schemas/spec.schema.json#/$defs/RefusalsFile
# What the service refuses for a reason that one request does not show. `toolspec explain` knows these.
refusals:
  thinking-modified:
    cause: The thinking blocks of the last assistant turn were edited, reordered or dropped.
    remedy: Send that turn back exactly as it came, with its redacted and its empty thinking blocks.
    service_says: ["blocks in the latest assistant message cannot be modified", "must remain as they were in the original response"]
    source: api-errors

  thinking-prefix:
    cause: The system prompt, the tools or an earlier message changed after the thinking block was written.
    remedy: >-
      Only append to a conversation. To go on with this one, remove the named block and every later thinking block,
      or set `thinking.block_binding.prefix_mismatch_behavior` to `drop_block` under its beta header.
    service_says: ["Invalid `signature` in `thinking` block. The block is bound to a different conversation", "bound to a different conversation"]
    source: api-errors

  thinking-signature-invalid:
    cause: A thinking block's signature or redacted data is not what the service wrote, as when it was cut short or made by a gateway.
    remedy: Store and send thinking blocks unchanged. Remove those that did not come from the service.
    service_says: ["Invalid `signature` in `thinking` block", "Invalid `data` in `redacted_thinking` block"]
    source: thinking-troubleshooting

  search-result-altered:
    cause: A web search result's encrypted content is not what the service wrote.
    remedy: Send search results back unchanged, or replace the call and its result with text.
    service_says: ["Invalid `encrypted_content` in"]
    source: web-search-tool

  prompt-too-long:
    cause: The input does not fit the model's context window. Before Claude 4.5, `max_tokens` counts too.
    remedy: Send less history, compact it, or defer tools. The token counting endpoint gives the size.
    service_says: ["prompt is too long", "input length and `max_tokens` exceed context limit", "Input is too long for requested model"]
    source: context-windows

  too-many-values:
    cause: The body holds more JSON values than the service takes. The limit is not published.
    remedy: Send fewer blocks or smaller schemas, or pass large structured data as one string.
    service_says: [request_json_values_limit_exceeded]
    source: python-sdk

  schema-too-complex:
    cause: The strict schemas and the output format compile to too large a grammar, although each published limit holds.
    remedy: Make fewer tools strict, make optional parameters required, and flatten nested objects and unions.
    service_says: ["Schema is too complex", "The compiled grammar is too large", "Grammar compilation timed out"]
    source: structured-outputs

  schema-compilation-limit:
    cause: The organisation has compiled too many new schemas in a short time.
    remedy: Retry after the time in `retry-after`, and reuse schemas where you can.
    service_says: [schema_compilation_rate_limit_exceeded]
    source: python-sdk

  media-unreadable:
    cause: An image or document is corrupt, or is not the kind of file that its block takes.
    remedy: Replace or remove the block. While it stays in the history, every later turn fails too.
    service_says: [media_processing_failed, "Could not process image", "Could not process PDF", "The PDF specified * not valid", "The PDF specified is password protected", "does not appear to be a valid * image", "The file format is invalid or unsupported"]
    source: python-sdk

  media-unreachable:
    cause: The service could not download an image or document from its URL.
    remedy: Correct the URL, or send the content as base64 or as an uploaded file.
    service_says: [media_download_failed, "Unable to download the file"]
    source: python-sdk

  document-too-long:
    cause: The request's PDFs have too many pages or too much text.
    remedy: Split the documents over several requests.
    service_says: [document_text_limit_exceeded, "A maximum of * PDF pages may be provided"]
    source: [python-sdk, "https://platform.claude.com/docs/en/build-with-claude/pdf-support"]

  file-expired:
    cause: An uploaded file that the request refers to has expired, or its id names no file.
    remedy: Upload it again and use the new id.
    service_says: [file_expired, "Invalid file source id"]
    source: python-sdk

  domain-unreachable:
    cause: A site in `allowed_domains` does not admit Anthropic's crawler.
    remedy: Take the domains that the message lists out of `allowed_domains`.
    service_says: ["domains are not accessible to our user agent"]
    source: {url: "https://github.com/anthropics/claude-code/issues/67103", kind: report}

  mcp-server-unreachable:
    cause: The service could not reach an MCP server, or the server refused its token.
    remedy: Make sure that the server is public and answers at its `url`, and that `authorization_token` is current.
    service_says: ["error while communicating with MCP server"]
    source: mcp-connector

  mcp-server-name:
    cause: The model does not take the name of an MCP server. Which names it refuses is not published.
    remedy: Rename the server in `mcp_servers`, in its toolset and in the history.
    service_says: [mcp_server_name_invalid]
    source: [python-sdk, opus-5-6-news]

  compaction-altered:
    cause: A compaction block is not as the service returned it.
    remedy: Send it back unchanged, with its signature and its tool changes.
    service_says: [compaction_signature_invalid, compaction_content_mismatch, compaction_tool_changes_mismatch]
    source: python-sdk

  compaction-too-many-tools:
    cause: The conversation refers to more distinct tools than a compaction block can record.
    remedy: Compact earlier, or load fewer tools in one conversation.
    service_says: [compaction_too_many_tool_references]
    source: python-sdk

  thread-not-found:
    cause: The service has no usable thread for `previous_message_id`.
    remedy: Create a new thread with the whole conversation.
    service_says: [thread_not_found]
    source: python-sdk

  thread-continued:
    cause: Another request has continued, or is continuing, from the same response.
    remedy: Continue from the thread's newest response, or create a new thread with the whole conversation.
    service_says: [thread_already_continued, thread_continue_in_flight]
    source: python-sdk

  thread-changed:
    cause: A field that is fixed for a thread differs from the stored value. The message names it.
    remedy: Send the stored value, or create a new thread with the whole conversation.
    service_says: [thread_fingerprint_mismatch]
    source: python-sdk

  resumption-refused:
    cause: The request does not continue the paused response as its token demands.
    remedy: Send the token, the paused request and the returned blocks unchanged, or start a new turn without them.
    service_says: [resumption_request_changed, resumption_token_invalid, resumption_token_required, resumption_token_unusable]
    source: python-sdk

  fallback-credit:
    cause: The fallback credit token is over five minutes old, or the request differs from the one that was refused.
    remedy: Resend the refused request unchanged but for the model, or leave the token out.
    service_says: ["request body * does not match"]
    source: python-sdk

  api-version-header:
    cause: The request has no `anthropic-version` header, or one that names no version of the API.
    remedy: Send the header with a version that the service knows. The official SDKs do so by themselves.
    service_says: ["anthropic-version: header is required", "anthropic-version: * is not a valid version"]
    source: set-basics

  body-encoding:
    cause: The body does not fit its `Content-Encoding`, or that encoding or the charset is not supported.
    remedy: Send uncompressed UTF-8.
    service_says: [request_body_encoding_invalid, request_body_encoding_unsupported, unsupported_charset]
    source: python-sdk

  data-retention:
    cause: The model needs data retention, which is off for the organisation or the workspace.
    remedy: Turn retention on for the workspace, or use a model that works without it.
    service_says: ["must have data retention enabled"]
    source: opus-5-6-news

  feature-switched-off:
    cause: The organisation may not use a feature that the request asks for, such as URL sources, MCP servers or a beta.
    remedy: Ask an administrator to allow it, or send the request without it.
    service_says: [organization_mcp_servers_disabled, organization_media_urls_disabled, organization_url_fetch_disabled, organization_not_enrolled_in_beta]
    source: python-sdk

  geo-required:
    cause: The request has no `inference_geo`, and the workspace has no default that it can use.
    remedy: Set `inference_geo`, or give the workspace a default.
    service_says: [inference_geo_required]
    source: python-sdk

  client-too-old:
    cause: The model or the organisation needs a newer Claude Code.
    remedy: Update Claude Code.
    service_says: [claude_code_version_too_old]
    source: python-sdk

  billing:
    cause: The account has no credit left, or has reached a spend limit.
    remedy: Add credit or raise the limit in the Console. The request is not at fault.
    service_says: ["credit balance is too low", "reached your specified * usage limits", billing_error, enforced_spend_limit_reached, contract_spend_limit_reached]
    source: [api-errors, python-sdk]

  credentials:
    cause: The key is missing, malformed, revoked or expired.
    remedy: Check the key and the header that carries it. The body is not at fault.
    service_says: [authentication_error, "invalid x-api-key"]
    source: api-errors

  browser-origin:
    cause: The request came from a browser, which the organisation's settings forbid.
    remedy: Send it from your own server.
    service_says: ["CORS requests are not allowed for this Organization"]
    source: api-errors

  permission:
    cause: The key may not use this resource, or the organisation is on hold.
    remedy: Check the organisation's access and the workspace's settings in the Console.
    service_says: [permission_error, organization_on_hold, ip_not_in_allowed_range]
    source: [api-errors, python-sdk]

  aws-federation:
    cause: The AWS account has outbound web identity federation switched off.
    remedy: Run `aws iam enable-outbound-web-identity-federation` once for the account.
    service_says: ["Outbound web identity federation is disabled"]
    source: api-errors

  rate-limit:
    cause: The organisation has reached a rate limit, or its usage grew too fast.
    remedy: Retry after the time in `retry-after`. Without that header, the limit is the monthly spend cap.
    service_says: [rate_limit_error, ramp_limit_exceeded]
    source: [api-errors, python-sdk]

  service-fault:
    cause: The service is overloaded, failed, or ran out of time.
    remedy: Retry with a growing delay, and stream long responses. The request need not change.
    service_says: [overloaded_error, Overloaded, "api_error * Internal server error", timeout_error, compaction_unavailable]
    source: [api-errors, python-sdk]
