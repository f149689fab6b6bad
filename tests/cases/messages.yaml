snippets:
  - &object {type: object}
  - &own {name: own, input_schema: *object}
  - &ask {role: user, content: Go.}
  - &say {role: assistant, content: Done.}
  - &text {type: text, text: Go.}
  - &use1 {type: tool_use, id: t1, name: own, input: {}}
  - &use2 {type: tool_use, id: t2, name: own, input: {}}
  - &call {role: assistant, content: [*use1]}
  - &calls {role: assistant, content: [*use1, *use2]}
  - &result1 {type: tool_result, tool_use_id: t1, content: One.}
  - &result2 {type: tool_result, tool_use_id: t2, content: Two.}
  - &answer {role: user, content: [*result1]}
  - &image {type: image, source: {type: url, url: "https://example.com/a.png"}}
  - &other-use {type: tool_use, id: t2, name: other, input: {}}
  - &marker {type: ephemeral}
  - &wait {type: wait_20261101, name: wait}
  - &running {role: user, content: [{type: tool_result, tool_use_id: t1, status: running}]}
  - &fetching {type: server_tool_use, id: srvtoolu_1, name: web_fetch, input: {}}
  - &not-found {type: web_fetch_tool_result_error, error_code: unavailable}
  - &fetched {type: web_fetch_tool_result, tool_use_id: srvtoolu_1, content: *not-found}
  - &fetch {type: web_fetch_20250910, name: web_fetch}
  - &coded {name: own, input_schema: *object, allowed_callers: [code_execution_20260120]}
  - &sandbox {type: code_execution_20260521, name: code_execution}
  - &from-code
    role: assistant
    content:
      - {type: server_tool_use, id: srvtoolu_1, name: code_execution, input: {}}
      - {type: tool_use, id: t1, name: own, input: {}, caller: {type: code_execution_20260120, tool_id: srvtoolu_1}}

cases:
  a whole OpenAI exchange:
    messages:
      - *ask
      - {role: assistant, content: Looking., tool_calls: [{id: t1, type: function, function: {name: own, arguments: '{"n": 1.50}'}}, {id: t2, type: function, function: {name: own, arguments: ""}}]}
      - {role: tool, tool_call_id: t1, name: own, content: One.}
      - {role: tool, tool_call_id: t2, content: Two.}
    finds: [error openai-message /messages/1/tool_calls, error openai-message /messages/2/role, error openai-message /messages/3/role]
    safe:
      /messages/1: {role: assistant, content: [{type: text, text: Looking.}, {type: tool_use, id: t1, name: own, input: {n: 1.5}}, *use2]}
      /messages/2: *answer
  one of two calls is unanswered:
    messages: [*ask, *calls, {role: user, content: [*result2, *text]}]
    finds: [error result-missing /messages/1/content/0]
    unsafe: {/messages/2/content/1/tool_use_id: t1, /messages/2/content/1/is_error: true, /messages/2/content/2: *text}
  calls end the request:
    messages: [*ask, *calls]
    finds: [error result-missing /messages/1/content/0, error result-missing /messages/1/content/1]
    unsafe: {/messages/2/role: user, /messages/2/content/1/tool_use_id: t2}
  a result that comes a turn too late is one finding:
    messages: [*ask, *call, *ask, *say, *answer]
    finds: [error result-missing /messages/1/content/0]
    unsafe: {/messages/2/content: [*result1, *text], /messages/4/content/0/type: text}
  text between the results:
    messages: [*ask, *calls, {role: user, content: [*result1, *text, *image, *result2]}]
    finds: [error result-not-first /messages/2/content/3]
    safe: {/messages/2/content: [*result1, *result2, *text, *image]}
  text in a message ahead of the results:
    messages: [*ask, *call, *ask, *answer]
    finds: [error result-not-first /messages/3/content/0]
    safe: {/messages/2: *answer, /messages/3: *ask}
  text on both sides of the results, in two messages:
    messages: [*ask, *call, *ask, {role: user, content: [*result1, *image]}]
    finds: [error result-not-first /messages/3/content/0]
    safe: {/messages/2/content: [*result1, *text], /messages/3/content: [*image]}
  a result opens the conversation:
    messages: [*answer]
    finds: [error result-orphan /messages/0/content/0/tool_use_id]
    unsafe: {/messages/0/content/1: {type: text, text: One.}}
  a stored thread holds the call and the tools:
    betas: [message-threads-2026-08-12]
    thread: {type: continue, previous_message_id: msg_1}
    tool_choice: {type: tool, name: own}
    messages: [*answer]
    finds: []
  a stored thread is sent empty tools:
    betas: [message-threads-2026-08-12]
    thread: {type: continue, previous_message_id: msg_1}
    tools: []
    finds: [error thread-resends-tools /tools]
  what a compaction block replaces is at most a warning:
    betas: [compact-2026-01-12]
    context_management: {edits: [{type: compact_20260112}]}
    messages: [*answer, {role: assistant, content: [{type: compaction, content: So far.}]}, *ask]
    finds: [warning result-orphan /messages/0/content/0/tool_use_id]
  a result is sent again in a later turn:
    messages: [*ask, *call, *answer, *say, *answer]
    finds: [error result-duplicate /messages/4/content/0/tool_use_id]
    unsafe: {/messages/2: *answer, /messages/4/content: [{type: text, text: (A tool's result was repeated here.)}]}
  results in two messages, in another order:
    messages: [*ask, *calls, {role: user, content: [*result2]}, *answer]
    finds: [note results-split /messages/3/content/0]
  a result in the assistant's turn:
    messages: [*ask, {role: assistant, content: [*result1]}]
    finds: [error block-role /messages/1/content/0]
    unsafe: {/messages/1/role: user, /messages/1/content/1/text: One.}
  a streaming index is left on a call:
    messages: [*ask, {role: assistant, content: [{type: tool_use, id: t1, name: own, input: {}, index: 0}]}, *answer]
    finds: [error block-extra-key /messages/1/content/0/index]
    unsafe: {/messages/1: *call}
  an id is used again in a later turn:
    messages: [*ask, *call, *answer, *call, *answer]
    finds: [error call-id-duplicate /messages/3/content/0/id]
    unsafe: {/messages/2: *answer, /messages/3/content/0/id: t1_2, /messages/4/content/0/tool_use_id: t1_2}
  a server call's id is used again in a later turn:
    messages: [*ask, &searched {role: assistant, content: [&search {type: server_tool_use, id: srvtoolu_9, name: web_search, input: {}}, &found {type: web_search_tool_result, tool_use_id: srvtoolu_9, content: []}]}, *ask, *searched, *ask]
    finds: [warning call-id-duplicate /messages/3/content/0/id]
  and in the same turn:
    messages: [*ask, *searched, *searched, *ask]
    finds: [error call-id-duplicate /messages/2/content/0/id]
    unsafe: {/messages/2/content/1/tool_use_id: srvtoolu_9_2}
  an SDK's null is left on a server call:
    messages: [*ask, {role: assistant, content: [{type: server_tool_use, id: srvtoolu_9, name: web_search, input: {}, caller: null}, *found]}, *ask]
    finds: []
  an image after search results:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [&hit {type: search_result, source: wiki, title: Tides, content: [*text]}, *hit, *image]}]}]
    finds: [error result-mixed-content /messages/2/content/0/content/2]
  text beside a tool reference:
    tools: [*own]
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: tool_reference, tool_name: own}, *text]}]}]
    finds: [error result-mixed-content /messages/2/content/0/content/1]
  two illegal ids that would become one:
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: a|1, name: own, input: {}}, {type: tool_use, id: a.1, name: own, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: a.1}, {type: tool_result, tool_use_id: a|1}]}
    finds: [error call-id-pattern /messages/1/content/0/id, error call-id-pattern /messages/1/content/1/id]
    unsafe: {/messages/2/content/0/tool_use_id: a_1_2, /messages/2/content/1/tool_use_id: a_1}
  a hyphen in a server call's id:
    messages: [*ask, {role: assistant, content: [{type: server_tool_use, id: srvtoolu_a-b, name: web_fetch, input: {}}, {type: web_fetch_tool_result, tool_use_id: srvtoolu_a-b, content: *not-found}]}]
    finds: [error server-id-pattern /messages/1/content/0/id]
    unsafe: {/messages/1/content/1/tool_use_id: srvtoolu_a_b}
  a call with an empty name and an array for input:
    messages: [*ask, {role: assistant, content: [{type: tool_use, id: t1, name: "", input: []}]}, *answer]
    finds: [error call-name-length /messages/1/content/0/name, error call-input-type /messages/1/content/0/input]
    unsafe: {/messages/1/content/0/name: unnamed_0000, /messages/1/content/0/input: {}}
  an error with no content key:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, is_error: true}]}]
    finds: [error error-empty /messages/2/content/0]
    unsafe: {/messages/2/content/0/content: The tool failed.}
  an error with text and an image:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, is_error: true, content: [*text, *image]}]}]
    finds: [error error-not-text /messages/2/content/0/content/1]
  bare data as a result's content:
    messages: [*ask, *calls, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [5, {rain: true}]}, {type: tool_result, tool_use_id: t2, content: {rain: true}}]}]
    finds: [error result-content-type /messages/2/content/0/content/0, error result-content-type /messages/2/content/0/content/1, error field-type /messages/2/content/1/content]
    unsafe: {/messages/2/content/0/content/0/text: "5", /messages/2/content/1/content/0/text: '{"rain":true}'}
  an MCP call is answered by the application:
    betas: [mcp-client-2025-11-20]
    messages: [*ask, {role: assistant, content: [{type: mcp_tool_use, id: t1, name: search, server_name: docs, input: {}}]}, *answer]
    finds: [error server-call-answered /messages/2/content/0/tool_use_id]
  an open server call beside a client call, resumed:
    tools: [*fetch]
    messages: [*ask, &mixed {role: assistant, content: [*fetching, *use1]}, *answer]
    finds: []
  its result opens the next assistant message:
    messages: [*ask, *mixed, *answer, {role: assistant, content: [*fetched, *text]}, *ask]
    finds: []
  text follows the results while it is open:
    tools: [*fetch]
    messages: [*ask, *mixed, {role: user, content: [*result1, *text]}]
    finds: [error server-call-unfinished /messages/1/content/0]
    unsafe: {/messages/1: *call}
  it is resumed without its tool:
    tools: [*own]
    messages: [*ask, *mixed, *answer]
    finds: [error server-tool-dropped /messages/1/content/0]
    unsafe: {/messages/1: *call}
  filtering brings its own sandbox to an open call:
    tools: [{type: web_search_20260209, name: web_search}]
    messages: [*ask, {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: bash_code_execution, input: {}}]}]
    finds: []
  a server result ahead of its call:
    tools: [*fetch]
    messages: [*ask, {role: assistant, content: [*fetched, *fetching]}]
    finds: [error server-result-orphan /messages/1/content/0/tool_use_id]
  a search found a tool that has since gone:
    tools: [{type: tool_search_tool_bm25, name: tool_search_tool_bm25}]
    messages:
      - *ask
      - role: assistant
        content:
          - {type: server_tool_use, id: srvtoolu_1, name: tool_search_tool_bm25, input: {}}
          - {type: tool_search_tool_result, tool_use_id: srvtoolu_1, content: {type: tool_search_tool_search_result, tool_references: [{type: tool_reference, tool_name: gone}]}}
    finds: [error reference-unresolved /messages/1/content/1/content/tool_references/0/tool_name]
    unsafe: {/messages/1/content/1/content/tool_references: []}
  everything that can be wrong while code waits:
    container: {skills: []}
    tools: [*coded]
    messages: [*ask, *from-code, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [*image], cache_control: {type: ephemeral}}]}, *ask]
    finds:
      - error pending-needs-container /messages/2/content/0
      - warning pending-needs-tool /messages/2/content/0
      - error pending-text-only /messages/2/content/0/content/0
      - error pending-no-marker /messages/2/content/0/cache_control
      - error pending-results-only /messages/3/content
      - warning caller-needs-code-execution /tools/0/allowed_callers
  a finished call from code needs no container:
    tools: [*sandbox, *coded]
    messages: [*ask, *from-code, *answer, {role: assistant, content: [{type: code_execution_tool_result, tool_use_id: srvtoolu_1, content: {type: code_execution_tool_result_error, error_code: unavailable}}]}, *ask]
    finds: []
  a late result, after other content:
    tools: [*own, *wait]
    messages: [*ask, *call, *running, *say, {role: user, content: [*text, *result1]}]
    finds: []
  a late result without the wait tool:
    tools: [*own]
    messages: [*ask, *call, *running, *say, *answer]
    finds: [error async-needs-wait /messages/2/content/0/status]
    unsafe: {/tools/1/name: wait}
  compaction after every call has ended:
    betas: [compact-2026-09-04]
    compaction: {type: summarize}
    tools: [*own, *wait]
    messages: [*ask, *call, *running, *say, *answer]
    finds: [error async-compaction /compaction]
    unsafe: {/compaction: null}
  an older advisor is declared ahead of the wait tool:
    betas: [advisor-tool-2026-03-01]
    tools: [{type: advisor_20260301, name: advisor, model: claude-opus-4-7}, *wait]
    finds: [error async-advisor /tools/0/model]
  a marker on a call made from code:
    tools: [*sandbox, *coded]
    container: container_1
    messages: [*ask, {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: code_execution, input: {}}, {type: tool_use, id: t1, name: own, input: {}, caller: {type: code_execution_20260120, tool_id: srvtoolu_1}, cache_control: {type: ephemeral}}]}, *answer]
    finds: [warning pending-no-marker /messages/1/content/1/cache_control]
  a running result on an older model:
    model: claude-opus-4-7
    tools: [*own]
    messages: [*ask, *call, *running, *say, *answer]
    finds: [error async-model /messages/2/content/0/status]
  a provided tool is left running:
    tools: [{type: bash_20250124, name: bash}, *wait]
    messages: [*ask, {role: assistant, content: [{type: tool_use, id: t1, name: bash, input: {command: make}}]}, *running]
    finds: [error async-custom-only /messages/2/content/0/status]
  a call from code is left running:
    container: container_1
    tools: [*sandbox, *coded, *wait]
    messages: [*ask, *from-code, *running]
    finds: [error async-direct-only /messages/2/content/0/status]
  a status beside a false is_error:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, status: completed, is_error: false}]}]
    finds: [error async-status-with-is-error /messages/2/content/0/is_error]
    safe: {/messages/2/content/0/is_error: null}
  a result ahead of its call:
    messages: [*answer, *call, *ask]
    finds: [error result-orphan /messages/0/content/0/tool_use_id, error result-missing /messages/1/content/0]
    unsafe: {/messages/0/content/0/type: text, /messages/2/content: [*result1, *text]}
  an OpenAI exchange without ids:
    messages: [*ask, {role: assistant, content: null, tool_calls: [{function: {name: own}}]}, {role: tool, content: One.}]
    finds: [error openai-message /messages/1/tool_calls, error openai-message /messages/2/role]
    unsafe: {/messages/1/content/0/id: call_1_0, /messages/2/content: [{type: tool_result, tool_use_id: call_1_0, content: One.}]}
  an OpenAI image in a result:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: image_url, image_url: {url: "https://example.com/a.png"}}]}]}]
    finds: [error result-content-type /messages/2/content/0/content/0/type]
    safe: {/messages/2/content/0/content: [*image]}
  another API's status, and a number under a key of the tool's own:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: Go., status: error, exit_code: 2}]}]
    finds: [error field-value /messages/2/content/0/status, error block-extra-key /messages/2/content/0/exit_code]
    unsafe: {/messages/2/content/0: {type: tool_result, tool_use_id: t1, is_error: true, content: [*text, {type: text, text: "exit_code: 2"}]}}
  text after a call:
    messages: [*ask, {role: assistant, content: [*use1, *text]}, *answer]
    finds: [warning call-not-last /messages/1/content/1]
  text after a server call that was stored as a client's:
    messages: [*ask, {role: assistant, content: [&stored {type: tool_use, id: srvtoolu_1, name: own, input: {}}, *text, *text]}, {role: user, content: [{type: tool_result, tool_use_id: srvtoolu_1}]}]
    finds: [error call-not-last /messages/1/content/1]
    unsafe: {/messages/1/content: [*text, *text, *stored]}
  a call on each side of a switch to a fallback model:
    betas: [server-side-fallback-2026-07-01]
    messages:
      - *ask
      - {role: assistant, content: [*use1, &switch {type: fallback, from: {model: claude-fable-5}, to: {model: claude-opus-4-8}}, *use2]}
      - {role: user, content: [*result1, *result2]}
    finds: [error call-before-fallback /messages/1/content/0]
    unsafe: {/messages/1/content: [*switch, *use2, *use1]}
  a search that is answered by a fetch's result:
    messages: [*ask, {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}, *fetched]}, *ask]
    finds: [error server-result-type /messages/1/content/1/type]
  an error code that the fetch does not have:
    messages: [*ask, {role: assistant, content: [*fetching, {type: web_fetch_tool_result, tool_use_id: srvtoolu_1, content: {type: web_fetch_tool_result_error, error_code: sunk}}]}, *ask]
    finds: [warning server-error-code /messages/1/content/1/content/error_code]
  a search result that was stored without its encrypted part:
    messages: [*ask, {role: assistant, content: [*search, {type: web_search_tool_result, tool_use_id: srvtoolu_9, content: [{type: web_search_result, url: u, title: Tides}]}]}, *ask]
    finds: [error field-missing /messages/1/content/1/content/0]

  # What the service is shown to take, and to refuse

  a result whose content is null, or an empty text:
    messages: [*ask, *calls, {role: user, content: [{type: tool_result, tool_use_id: t1, content: null}, {type: tool_result, tool_use_id: t2, content: [{type: text, text: ""}]}]}]
    finds: []
  an error whose content is null:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, is_error: true, content: null}]}]
    finds: [error error-empty /messages/2/content/0/content]
    unsafe: {/messages/2/content/0/content: The tool failed.}
  an empty message ahead of the results: {messages: [*ask, *call, {role: user, content: ""}, *answer], finds: []}
  the code that made a call was trimmed away:
    tools: [*sandbox, *coded]
    messages: [*ask, {role: assistant, content: [{type: tool_use, id: t1, name: own, input: {}, caller: &by-code {type: code_execution_20260120, tool_id: srvtoolu_2}}]}, *answer, *say, *ask]
    finds: [error caller-unresolved /messages/1/content/0/caller/tool_id]
    unsafe: {/messages/1: *call}
  and the code that made a server call:
    messages: [*ask, {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: web_fetch, input: {}, caller: *by-code}, *fetched]}, *ask]
    finds: [error caller-unresolved /messages/1/content/0/caller/tool_id]
    unsafe: {/messages/1/content: [*fetching, *fetched]}
  the user speaks between a server call and its result:
    messages: [*ask, {role: assistant, content: [*fetching]}, *ask, {role: assistant, content: [*fetched, *text]}, *ask]
    finds: [error server-call-unfinished /messages/1/content/0]
    unsafe: {/messages/1/content: [*fetching, *fetched], /messages/3/content: [*text]}
  a server result misses the next answer:
    messages: [*ask, *mixed, *answer, {role: assistant, content: [*use2]}, {role: user, content: [*result2]}, {role: assistant, content: [*fetched, *text]}, *ask]
    finds: [error server-call-unfinished /messages/1/content/0]
    unsafe: {/messages/1/content: [*fetching, *fetched, *use1]}
  code goes on over several turns:
    tools: [*sandbox, *coded]
    messages:
      - *ask
      - *from-code
      - *answer
      - {role: assistant, content: [{type: tool_use, id: t2, name: own, input: {}, caller: {type: code_execution_20260120, tool_id: srvtoolu_1}}]}
      - {role: user, content: [*result2]}
      - {role: assistant, content: [{type: code_execution_tool_result, tool_use_id: srvtoolu_1, content: {type: code_execution_tool_result_error, error_code: unavailable}}]}
      - *ask
    finds: []
  a finished server call follows a call:
    messages: [*ask, {role: assistant, content: [*use1, *fetching, *fetched]}, *answer]
    finds: [warning call-not-last /messages/1/content/1]
  one that was put off may: {tools: [*fetch], messages: [*ask, {role: assistant, content: [*use1, *fetching]}, *answer], finds: []}
  thinking from the user, and an image and an upload from the assistant:
    messages:
      - {role: user, content: [{type: thinking, thinking: Hm., signature: c2ln}, *text]}
      - {role: assistant, content: [*image, {type: container_upload, file_id: f}]}
      - *ask
    finds: [error block-role /messages/0/content/0, error block-role /messages/1/content/0, error block-role /messages/1/content/1]
  a server result in the user's message:
    messages: [*ask, {role: assistant, content: [*fetching]}, {role: user, content: [*fetched]}]
    finds: [warning block-role /messages/2/content/0]
  MCP blocks need the header even without a server:
    messages: &mcp-history [*ask, {role: assistant, content: [{type: mcp_tool_use, id: m1, name: search, server_name: docs, input: {}}, {type: mcp_tool_result, tool_use_id: m1}]}, *ask]
    finds: [error beta-missing /messages/1/content/0/type]
    safe: {/betas: [mcp-client-2025-11-20]}
  and any version of it will do: {betas: [mcp-client-2026-09-15], messages: *mcp-history, finds: []}
  a newer kind of block in a result:
    betas: [lantern-2027-02-01]
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: lantern}]}]}]
    finds: [warning result-content-type /messages/2/content/0/content/0/type]

  # Repairs that must keep the meaning, or leave the error

  rows keep their `type`:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: done, text: Rent}]}]}]
    finds: [error result-content-type /messages/2/content/0/content/0/type]
    unsafe: {/messages/2/content/0/content: [{type: text, text: '{"type":"done","text":"Rent"}'}]}
  a text under a listed key of a result's block:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: text, value: Go.}]}]}]
    finds: [error field-missing /messages/2/content/0/content/0, error block-extra-key /messages/2/content/0/content/0/value]
    safe: {/messages/2/content/0/content: [*text]}
  arguments beside OpenAI's `function`:
    messages: [*ask, {role: assistant, content: null, tool_calls: [{id: t1, function: {name: own}, arguments: '{"n": 1}'}]}, *answer]
    finds: [error openai-message /messages/1/tool_calls]
    safe: {/messages/1/content/0/input: {n: 1}}
  arguments under an unknown key of OpenAI's call:
    messages: [*ask, {role: assistant, content: null, tool_calls: [{id: t1, name: own, payload: {n: 1}}]}, *answer]
    finds: [error openai-message /messages/1/tool_calls]
  arguments under a listed key of a call:
    messages: [*ask, {role: assistant, content: [{type: tool_use, id: t1, name: own, input: {}, partial_json: '{"n": 1}'}]}, *answer]
    finds: [error block-extra-key /messages/1/content/0/partial_json]
    safe: {/messages/1/content: [{type: tool_use, id: t1, name: own, input: {n: 1}}]}
  and under an unknown one:
    messages: [*ask, {role: assistant, content: [{type: tool_use, id: t1, name: own, payload: {n: 1}}]}, *answer]
    finds: [error field-missing /messages/1/content/0, error block-extra-key /messages/1/content/0/payload]
  an input that was cut off:
    messages: [*ask, {role: assistant, content: [{type: tool_use, id: t1, name: own, input: '{"n": '}]}, *answer]
    finds: [error call-input-type /messages/1/content/0/input]
  all that a tool said is under an unknown key:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, payload: Paid.}]}]
    finds: [error block-extra-key /messages/2/content/0/payload]
  an unknown key beside the content does not reach the model:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: One., artifact: {rows: 9}}]}]
    finds: [error block-extra-key /messages/2/content/0/artifact]
    unsafe: {/messages/2: *answer}
  text beside a result in a `tool` message:
    messages: [*ask, *call, {role: tool, content: [*result1, *text]}]
    finds: [error openai-message /messages/2/role]
  a result that stands in place of a list:
    messages: [*ask, *call, {role: user, content: *result1}]
    finds: [error result-missing /messages/1/content/0, error field-type /messages/2/content]
    safe: {/messages/2: *answer}
  a call that stands in place of a list:
    messages: [*ask, {role: assistant, content: *use1}, *answer]
    finds: [error field-type /messages/1/content, error result-orphan /messages/2/content/0/tool_use_id]
    safe: {/messages: [*ask, *call, *answer]}
  a result of a call in another API's form:
    messages: [*ask, {role: assistant, content: [{type: tool-call, toolCallId: t1}]}, *answer]
    finds: [error foreign-block /messages/1/content/0/type, error result-orphan /messages/2/content/0/tool_use_id]
  a result with another id than the open call:
    messages: [*ask, *call, {role: user, content: [*result2]}]
    finds: [error result-missing /messages/1/content/0, error result-orphan /messages/2/content/0/tool_use_id]
  results without ids that name their tools:
    messages: [*ask, {role: assistant, content: [*use1, *other-use]}, {role: user, content: [{type: tool_result, name: other, content: Two.}, {type: tool_result, name: own, content: One.}]}]
    finds:
      - error result-missing /messages/1/content/0
      - error result-missing /messages/1/content/1
      - error field-missing /messages/2/content/0
      - error block-extra-key /messages/2/content/0/name
      - error field-missing /messages/2/content/1
      - error block-extra-key /messages/2/content/1/name
    unsafe: {/messages/2/content: [*result2, *result1]}
  and that do not:
    messages: [*ask, *calls, {role: user, content: [{type: tool_result, content: Two.}, {type: tool_result, content: One.}]}]
    finds: [error result-missing /messages/1/content/0, error result-missing /messages/1/content/1, error field-missing /messages/2/content/0, error field-missing /messages/2/content/1]
  two calls with one id, whose results name them in the other order:
    messages:
      - *ask
      - {role: assistant, content: [*use1, {type: tool_use, id: t1, name: other, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, name: other, content: Two.}, {type: tool_result, tool_use_id: t1, name: own, content: One.}]}
    finds: [error call-id-duplicate /messages/1/content/1/id, error block-extra-key /messages/2/content/0/name, error block-extra-key /messages/2/content/1/name]
  two different results of one call:
    messages: [*ask, *call, {role: user, content: [*result1, {type: tool_result, tool_use_id: t1, content: Go.}]}]
    finds: [error result-duplicate /messages/2/content/1/tool_use_id]
    unsafe: {/messages/2/content: [{type: tool_result, tool_use_id: t1, content: [{type: text, text: One.}, *text]}]}
  one of which failed:
    messages: [*ask, *call, {role: user, content: [*result1, {type: tool_result, tool_use_id: t1, is_error: true, content: Go.}]}]
    finds: [error result-duplicate /messages/2/content/1/tool_use_id]
  a result whose call is gone keeps its tool, its outcome and its breakpoint:
    messages: [{role: user, content: [{type: tool_result, tool_use_id: t1, name: own, is_error: true, content: Go., cache_control: *marker}]}]
    finds: [error result-orphan /messages/0/content/0/tool_use_id, error block-extra-key /messages/0/content/0/name]
    unsafe:
      /messages/0/content: [{type: text, text: "Error from an earlier tool call (own t1):"}, *text, {type: text, text: (End of the result.), cache_control: *marker}]
  another API's status contradicts `is_error`:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: Go., status: success, is_error: true}]}]
    finds: [error field-value /messages/2/content/0/status, error async-status-with-is-error /messages/2/content/0/is_error]
  and so does this API's:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: Go., status: completed, is_error: true}]}]
    finds: [error async-status-with-is-error /messages/2/content/0/is_error]
  a code result without its empty stream:
    messages:
      - *ask
      - role: assistant
        content:
          - {type: server_tool_use, id: srvtoolu_1, name: code_execution, input: {}}
          - {type: code_execution_tool_result, tool_use_id: srvtoolu_1, content: {type: code_execution_result, stderr: Oh., return_code: 1, content: []}}
      - *ask
    finds: [error field-missing /messages/1/content/1/content]
    unsafe: {/messages/1/content/1/content/stdout: ""}

  a stray key may say that the call failed:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: One., failed: true}]}]
    finds: [error block-extra-key /messages/2/content/0/failed]
  a row of a result keeps its other keys:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: text, text: One., row: 7}]}]}]
    finds: [error block-extra-key /messages/2/content/0/content/0/row]
    unsafe: {/messages/2/content/0/content/0/text: '{"type":"text","text":"One.","row":7}'}
  an argument beside the call's own keys is not dropped:
    messages: [*ask, {role: assistant, content: [{type: tool_use, id: t1, name: own, path: a.txt}]}, *answer]
    finds: [error field-missing /messages/1/content/0, error block-extra-key /messages/1/content/0/path]
  a call is not said to have failed beside a text with its id:
    messages: [*ask, *call, {role: user, content: [{type: text, text: One., tool_use_id: t1}]}]
    finds: [error result-missing /messages/1/content/0, error field-unknown /messages/2/content/0/tool_use_id]
  a result in another API's form does not become the user's words:
    messages: [{role: user, content: {functionResponse: {name: own, response: {rain: true}}}}]
    finds: [error field-type /messages/0/content]
  a second result may be meant for the call that has none:
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, name: own, input: {}}, {type: tool_use, id: t2, name: other, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, content: One.}, {type: tool_result, tool_use_id: t1, content: Two.}]}
    finds: [error result-missing /messages/1/content/1, error result-duplicate /messages/2/content/1/tool_use_id]
  a newer kind of call may have a result:
    betas: [lantern-2027-02-01]
    messages: [*ask, {role: assistant, content: [{type: lantern_use, id: t1}]}, *answer]
    finds: [warning unknown-to-registry /messages/1/content/0/type, warning result-orphan /messages/2/content/0/tool_use_id]
