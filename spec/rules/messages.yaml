# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Tool blocks in `messages`

# Published probes of the service. None has an address that we know.
sources:
  basics-probe: {title: "Anthropic Messages API: live basics", kind: answer, date: 2026-10-11}
  replay-probe: {title: "Anthropic Messages API: live thinking, replay, tools, caching", kind: answer, date: 2026-10-11}
  variants-probe: {title: "The variants each piece needs, read from the recorded exchanges", kind: answer, date: 2026-10-14}
  parity-probe: {title: "local-OAuth-CLI-API-adapter, the Messages parity test", kind: answer, date: 2026-08-31}
  stand-in-probe: {title: "A live probe's answers, in the tests of a stand-in for @animalabs/membrane", kind: answer, date: 2026-11-11}
  wire-blocks-probe: {title: "membrane, content blocks as the Messages API takes them", kind: answer}
  references-probe: {title: "reinsjs, spikes/l1-deferred-tools", kind: answer, date: 2026-09-15}
  fallback-blocks-probe: {title: "thetonymaster/claudio, spec S12b", kind: answer, date: 2026-09-25}

snippets:
  - &ask {role: user, content: Is it raining?}
  - &use {type: tool_use, id: t1, name: weather, input: {}}
  - &second-use {type: tool_use, id: t2, name: weather, input: {}}
  - &call {role: assistant, content: [*use]}
  - &result {type: tool_result, tool_use_id: t1, content: Dry.}
  - &second-result {type: tool_result, tool_use_id: t2, content: Wet.}
  - &answer {role: user, content: [*result]}
  - &text {type: text, text: Thanks.}
  - &answered {messages: [*ask, *call, *answer]}
  - &search {type: web_search_20250305, name: web_search}
  - &server-use {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {query: rain}}
  - &server-result {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []}
  - &searched {messages: [*ask, {role: assistant, content: [*server-use, *server-result]}, *ask]}

rules:
  openai-message:
    severity: error
    summary: A call or result is written as for OpenAI.
    explanation: There is no `tool` role and no `tool_calls` key. Calls are blocks of an assistant turn, and results of a user turn.
    help: write each call as a `tool_use` block, and each result as a `tool_result` block in a user message
    source: [basics-probe, {url: "https://github.com/NyarchLinux/NyarchAssistant/issues/157", kind: report}]
    service_says:
      - 'Unexpected role "tool"'
      - "tool_calls: Extra inputs are not permitted"
    bad: {messages: [*ask, *call, {role: tool, tool_call_id: t1, content: Dry.}]}
    good: *answered

  result-missing:
    severity: error
    summary: A call has no result in the next user message.
    explanation: Every call needs one, even a call that was cancelled. Consecutive messages of one role count as one.
    help: answer it with a `tool_result`; set `is_error` if it did not run
    source: [replay-probe, handle-tool-calls]
    service_says:
      - "`tool_use` ids were found without `tool_result` blocks immediately after"
      - "Each `tool_use` block must have a corresponding `tool_result` block"
      - "`tool_result` block(s) at the beginning of this message"
    bad: {messages: [*ask, *call, *ask]}
    good: *answered

  result-not-first:
    severity: error
    summary: Other content comes ahead of a result.
    explanation: Text may follow the results.
    help: put all results first
    source: [replay-probe, variants-probe, handle-tool-calls]
    service_says:
      - "`tool_result` block(s) at the beginning of this message"
      - "`tool_use` ids were found without `tool_result` blocks immediately after"
      - "Each `tool_use` block must have a corresponding `tool_result` block"
    bad: {messages: [*ask, *call, {role: user, content: [*text, *result]}]}
    good: {messages: [*ask, *call, {role: user, content: [*result, *text]}]}

  result-orphan:
    severity: error
    summary: A result answers no call of the assistant turn before it.
    explanation: This often follows from trimming the history between a call and its result.
    help: restore the call, or remove the result
    source: [replay-probe, {url: "https://github.com/can1357/oh-my-pi/pull/1165", kind: report}]
    service_says:
      - "unexpected `tool_use_id` found in `tool_result` blocks"
      - "Each `tool_result` block must have a corresponding `tool_use` block"
    bad: {messages: [*ask, {role: assistant, content: Let me look.}, *answer]}
    good: *answered

  result-duplicate:
    severity: error
    summary: A call that has ended gets another result.
    explanation: Only a result with the status `running` leaves a call open.
    help: merge the results into one
    source: [replay-probe, async-tools]
    service_says: ["each tool_use must have a single result", "Found multiple `tool_result` blocks with id"]
    bad: {messages: [*ask, *call, {role: user, content: [*result, *result]}]}
    good: *answered

  results-split:
    severity: note
    summary: The results of one turn are spread over several messages.
    explanation: The service merges them, but the docs say that this teaches the model to avoid parallel calls.
    source: [troubleshooting, replay-probe]
    bad: {messages: [*ask, &both {role: assistant, content: [*use, *second-use]}, *answer, {role: user, content: [*second-result]}]}
    good: &both-answered {messages: [*ask, *both, {role: user, content: [*result, *second-result]}]}

  call-not-last:
    severity: error
    summary: Other content follows a call in an assistant message.
    explanation: >-
      The refusal is recorded for a server call that was stored as a `tool_use`, with its id. For
      other calls this is a warning: reports show it refused, also where a finished server call
      follows, and a probe shows text after a call accepted. A server call that was put off may trail a call.
    help: put the message's calls last
    source:
      - pydantic-ai-recordings
      - replay-probe
      - {url: "https://github.com/can1357/oh-my-pi/issues/544", kind: report}
      - {url: "https://github.com/vercel/ai/issues/13013", kind: report}
    service_says: ["Each `tool_use` block must have a corresponding `tool_result` block"]
    bad:
      messages:
        - *ask
        - {role: assistant, content: [&stored {type: tool_use, id: srvtoolu_1, name: web_search, input: {}}, *text]}
        - &stored-answer {role: user, content: [{type: tool_result, tool_use_id: srvtoolu_1, content: Dry.}]}
    good: {messages: [*ask, {role: assistant, content: [*text, *stored]}, *stored-answer]}

  call-before-fallback:
    severity: error
    summary: A call stands ahead of a `fallback` block in its message.
    explanation: It belongs to the attempt that was declined, and the service does not pair it with a result.
    help: send back only the calls that follow the last `fallback` block
    source: [fallback-blocks-probe, refusals-and-fallback]
    service_says: ["Each `tool_use` block must have a corresponding `tool_result` block"]
    bad:
      betas: [server-side-fallback-2026-07-01]
      messages:
        - *ask
        - {role: assistant, content: [*use, &switch {type: fallback, from: {model: claude-fable-5}, to: {model: claude-opus-4-8}}]}
        - *answer
    good: {messages: [*ask, {role: assistant, content: [*switch, *use]}, *answer]}

  block-role:
    severity: error
    summary: A block is in a message of the wrong role.
    explanation: >-
      Calls and thinking are the assistant's; results, images and uploads are the user's. A server tool's
      block in a user message is a warning, since no source gives the outcome.
    help: move the block to a message of the role that writes it
    source:
      - basics-probe
      - replay-probe
      - handle-tool-calls
      - {url: "https://github.com/microsoft/agent-framework/issues/4328", kind: report}
      - {url: "https://github.com/tghamm/Anthropic.SDK/issues/128", kind: report}
    service_says:
      - "`tool_result` blocks can only be in `user` messages"
      - "`tool_use` blocks can only be in `assistant` messages"
      - "blocks can only be in * messages"
      - "blocks may only be in `assistant` messages"
      - blocks are not permitted within assistant turns
    at: /messages/*/content/*
    cases:
      - when: {/messages/*/role: user, /messages/*/content/*/type: [thinking, redacted_thinking]}
        message: a user message cannot hold thinking
      - when: {/messages/*/role: assistant, /messages/*/content/*/type: [image, container_upload]}
        message: an assistant message cannot hold a block of type {/messages/*/content/*/type}
    bad: {messages: [{role: user, content: [*use]}]}
    good: *answered

  block-extra-key:
    severity: error
    ages: true
    summary: A tool block, or a text block in a result, has a key that its type lacks.
    explanation: Frameworks often leave their own bookkeeping in blocks.
    help: leave the key out, or move what it holds into `input` or `content`
    source: [wire-blocks-probe, python-sdk, {url: "https://github.com/langchain-ai/langchain/issues/40483", kind: report}]
    service_says: ["tool_use.*: Extra inputs are not permitted", "tool_result.*: Extra inputs are not permitted"]
    fix: {drop: true, effect: "the service never sees the key"}
    lists:
      # Other words for a field, which the fix renames.
      content: [output, result, text, data, response, value]
      input: [arguments, args, parameters, params, tool_input, toolInput, partial_json, partialJson]
      id: [tool_use_id, toolUseId, tool_call_id, toolCallId, call_id, id]
      is_error: [isError]
      # More of what a tool says, which the fix moves into the result's content.
      output: [stdout, stderr, error, error_message, structuredContent, message, exit_code, return_code, success]
      # Where a result names its tool.
      tool: [name, tool_name, toolName]
      # What never holds a call's arguments or a tool's answer.
      bookkeeping: [role, metadata, _meta, annotations, providerOptions, providerMetadata, provider_specific_fields, caller, index,
                    artifact, timestamp, created_at, duration_ms]
    bad: {messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, name: weather, content: Dry.}]}]}
    good: *answered

  call-id-duplicate:
    severity: error
    summary: Two calls have one id.
    explanation: Ids are unique across the whole conversation. For the service's own calls the refusal is reported within a turn, so across turns it is a warning.
    help: give each call an id of its own, in its result too
    source:
      - {url: "https://github.com/BerriAI/litellm/issues/23510", kind: report, date: 2026-03-13}
      - {url: "https://github.com/anthropics/claude-code/issues/100928", kind: report}
    service_says: ["`tool_use` ids must be unique", "`server_tool_use` ids must be unique"]
    bad: {messages: [*ask, {role: assistant, content: [*use, *use]}, *answer]}
    good: *both-answered

  call-id-pattern:
    severity: error
    summary: A call's id is empty or has an illegal character.
    explanation: An id from another vendor is fine if it has only ASCII letters, digits, underscores and hyphens.
    help: replace the other characters, in the call and in its result
    source: [replay-probe, api-reference]
    service_says:
      - "tool_use.id: String should match pattern"
      - "tool_use_id: String should match pattern"
    bad:
      messages:
        - *ask
        - {role: assistant, content: [{type: tool_use, id: "weather:1", name: weather, input: {}}]}
        - {role: user, content: [{type: tool_result, tool_use_id: "weather:1", content: Dry.}]}
    good: *answered

  server-id-pattern:
    severity: error
    summary: A server call's id is not one that the service would write.
    explanation: It is `srvtoolu_` followed by ASCII letters, digits and underscores.
    help: send the id back as the service wrote it, or leave out another vendor's server calls
    source: {url: "https://github.com/anthropics/claude-code/issues/77512", kind: report}
    service_says: ["server_tool_use.id: String should match pattern", "String should match pattern '^srvtoolu_"]
    bad:
      messages:
        - *ask
        - role: assistant
          content:
            - {type: server_tool_use, id: call_1, name: web_search, input: {}}
            - {type: web_search_tool_result, tool_use_id: call_1, content: []}
        - *ask
    good: *searched

  call-name-length:
    severity: error
    summary: A call's name is empty or too long.
    explanation: It has 1 to 200 characters. It need not name a declared tool.
    help: write the name of the tool that was called
    source: {url: "https://github.com/aaif-goose/goose/issues/10859", kind: report}
    service_says: ["tool_use.name: String should have at"]
    repeat: {at: /messages/1/content/0/name, limit: call_name.max}
    bad: {messages: [*ask, {role: assistant, content: [{type: tool_use, id: t1, name: w, input: {}}]}, *answer]}
    good: {}

  call-input-type:
    severity: error
    summary: A call's `input` is not an object.
    explanation: Streamed input arrives as JSON text, which must be parsed before it is sent back.
    help: send the arguments as a JSON object, or `{}` if there are none
    source: [replay-probe, stand-in-probe, python-sdk]
    service_says: ["tool_use.input: Input should be", "server_tool_use.input: Input should be"]
    bad: {messages: [*ask, {role: assistant, content: [{type: tool_use, id: t1, name: weather, input: "{}"}]}, *answer]}
    good: *answered

  error-empty:
    severity: error
    summary: An error result has no content.
    explanation: Empty content is fine on a result that is no error.
    help: say what went wrong
    source: [wire-blocks-probe, {url: "https://github.com/jlevy/markform/issues/153", kind: report}]
    service_says: ["content cannot be empty if `is_error` is true"]
    message: an error result has no content
    at: /messages/*/content/*/content
    fix: {set: The tool failed., effect: the model reads words that the tool did not write}
    cases:
      - when: {/messages/*/content/*/type: tool_result, /messages/*/content/*/is_error: true, /messages/*/content/*/content: absent}
      - when: {/messages/*/content/*/type: tool_result, /messages/*/content/*/is_error: true, /messages/*/content/*/content: {empty: true}}
    bad: {messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, is_error: true, content: ""}]}]}
    good: &failed {messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, is_error: true, content: Timed out.}]}]}

  error-not-text:
    severity: error
    summary: An error result holds more than text.
    explanation: A result that is no error may hold images and documents.
    help: keep only text in it, or leave `is_error` out and say in the text that the call failed
    source: [wire-blocks-probe, {url: "https://github.com/vellum-ai/vellum-assistant/pull/18387", kind: report}]
    service_says: ["all content must be type `text` if `is_error` is true"]
    bad:
      messages:
        - *ask
        - *call
        - {role: user, content: [{type: tool_result, tool_use_id: t1, is_error: true, content: [{type: image, source: {type: url, url: "https://example.com/map.png"}}]}]}
    good: *failed

  result-content-type:
    severity: error
    ages: true
    summary: A result holds something that is no result block.
    explanation: Structured data goes in as JSON text.
    help: send data as JSON in a `text` block
    source: [wire-blocks-probe, stand-in-probe, python-sdk]
    service_says:
      - "tool_result.content.*: Input tag '*' found using 'type' does not match any of the expected tags"
      - "tool_result.content.*: Input should be"
      - "tool_result.content.*.type: Field required"
      - "`tool_result` content must either be a string or a list of content blocks"
    lists: {types: [text, image, document, search_result, tool_reference, browser_state]}
    bad: {messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: json, json: {rain: false}}]}]}]}
    good: *answered

  result-mixed-content:
    severity: error
    summary: A result mixes search results or tool references with other blocks.
    explanation: Either kind must have the result to itself. Text may follow the results in the same message.
    help: send the other blocks after the turn's results
    source: [references-probe, wire-blocks-probe, search-results]
    service_says: ["cannot be mixed with other content", "`search_result`, all blocks must be of that type"]
    lists: {alone: [search_result, tool_reference]}
    bad:
      messages:
        - *ask
        - *call
        - role: user
          content:
            - type: tool_result
              tool_use_id: t1
              content: [*text, {type: search_result, source: forecast, title: Today, content: [{type: text, text: Dry.}]}]
    good: *answered

  server-call-answered:
    severity: error
    summary: The application answers a call that the service runs.
    explanation: A server call's result comes from the service, in an assistant turn.
    help: remove the `tool_result`
    source: tool-search-tool
    bad:
      tools: [*search]
      messages: [*ask, {role: assistant, content: [*server-use]}, {role: user, content: [{type: tool_result, tool_use_id: srvtoolu_1, content: Dry.}]}]
    good: *searched

  server-call-unfinished:
    severity: error
    summary: The conversation moves on from a server call before it has a result.
    explanation: Such a call may end the request, or stand beside client calls whose results are all of the next message. Its result must then open the next assistant turn, unless it is code that goes on making calls.
    help: send the turn back as it came, with nothing after it but results, or remove the call
    source:
      - server-tools
      - {url: "https://github.com/vellum-ai/vellum-assistant/pull/42901", kind: report, date: 2026-09-16}
      - {url: "https://github.com/openai/openai-agents-js/issues/1542", kind: report, date: 2026-07-29}
    service_says: ["with id * was found without a corresponding * block"]
    bad: {tools: [*search], messages: [*ask, {role: assistant, content: [*server-use]}, *ask]}
    good: *searched

  caller-unresolved:
    severity: error
    summary: A call was made from code, and the history lacks the call that ran that code.
    explanation: This follows from trimming the history. A call is accepted without its `caller`.
    help: restore the `server_tool_use` block and its result, or remove `caller`
    source: [{url: "https://github.com/vercel/ai/issues/12504", kind: report, date: 2026-07-02}, {title: "thetonymaster/claudio, spec S14", kind: answer, date: 2026-09-26}]
    service_says: ["source tool * not found for tool use block"]
    bad:
      messages:
        - *ask
        - {role: assistant, content: [{type: tool_use, id: t1, name: weather, input: {}, caller: {type: code_execution_20260120, tool_id: srvtoolu_1}}]}
        - *answer
        - {role: assistant, content: It is dry.}
        - *ask
    good: *answered

  server-tool-dropped:
    severity: error
    summary: An open server call is resumed, and its tool is no longer declared.
    explanation: The service needs the tool to finish the call.
    help: send the same `tools` as in the request that made the call
    source: server-tools
    service_says: ["was found without a corresponding * block * but no * tool was provided"]
    bad: {messages: [*ask, {role: assistant, content: [*server-use]}]}
    good: {tools: [*search]}

  server-result-orphan:
    severity: error
    summary: A server result has no call before it.
    explanation: The call may be in an earlier assistant message.
    help: restore the call, or remove the result
    source: [server-tools, {url: "https://github.com/anthropics/claude-code/issues/95406", kind: report, date: 2026-09-18}]
    service_says: ["must have a corresponding `server_tool_use` block before it", "unexpected `tool_use_id` found in * blocks"]
    bad: {messages: [*ask, {role: assistant, content: [*server-result]}, *ask]}
    good: *searched

  server-result-type:
    severity: error
    summary: A server call is answered by another tool's kind of result.
    explanation: Each server tool has its own result block. A block that the registry does not know is a warning.
    help: send the blocks back as the service wrote them
    source: [server-tools, {url: "https://github.com/openai/openai-agents-js/pull/1543", kind: report}]
    service_says: ["was found without a corresponding * block"]
    bad:
      messages:
        - *ask
        - {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: web_fetch, input: {}}, *server-result]}
        - *ask
    good: *searched

  server-error-code:
    severity: warning
    summary: A server result has an error code that its tool does not list.
    explanation: The SDK's types list the codes, but the service adds some without a new version.
    source: python-sdk
    bad:
      messages:
        - *ask
        - role: assistant
          content:
            - *server-use
            - {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: {type: web_search_tool_result_error, error_code: offline}}
        - *ask
    good: *searched
