snippets:
  - &ask {role: user, content: Go.}
  - &say {role: assistant, content: Done.}
  - &own {name: own, input_schema: {type: object}}
  - &schema {type: object, properties: {wet: {type: boolean}}, additionalProperties: false}
  - &format {type: json_schema, schema: *schema}
  - &manual {type: enabled, budget_tokens: 2000}
  - &adaptive {type: adaptive}
  - &off {type: disabled}
  - &search {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}
  - &found {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []}
  - &summary {role: assistant, content: [{type: compaction, content: So far., signature: c2ln}]}
  - &editing [context-management-2025-06-27]
  - &on-demand [compact-2026-09-04]
  - &fallback [server-side-fallback-2026-07-01]
  - &threads [message-threads-2026-08-12]

cases:
  # The top level

  values of the wrong type everywhere:
    max_tokens: lots
    messages: [{role: robot, content: Go.}, {role: user, content: [5]}]
    finds: [error field-type /max_tokens, error field-value /messages/0/role, error field-type /messages/1/content/0]
  a stub is whole enough while the endpoint is unknown: {max_tokens: null, model: null, messages: [], tools: [*own], finds: []}
  a stub sent as a message:
    endpoint: messages
    max_tokens: null
    messages: []
    finds: [error request-key-missing, error request-key-missing /messages]
  each key that a message lacks:
    endpoint: messages
    model: null
    max_tokens: null
    messages: null
    tools: [*own]
    finds: [error request-key-missing, error request-key-missing, error request-key-missing]
  no endpoint takes an empty conversation: {messages: [], finds: [warning request-key-missing /messages]}
  nor a stream without a limit: {max_tokens: null, stream: true, finds: [warning request-key-missing]}
  nor a whole request without its model: {model: null, finds: [warning request-key-missing]}
  the model is in the URL on Vertex: {on: vertex, endpoint: messages, model: null, finds: []}
  a key that the service may have added, at any depth:
    lantern: true
    thinking: {type: adaptive, glow: true}
    messages: [{role: user, content: [{type: hologram}, {type: text, text: Go., index: 0}]}]
    finds:
      - warning unknown-to-registry /messages/0/content/0/type
      - warning unknown-to-registry /messages/0/content/1/index
      - warning unknown-to-registry /lantern
      - warning unknown-to-registry /thinking/glow
  the arguments of an SDK: {timeout: 30, extra_headers: {x-trace: "1"}, workspace_id: w, finds: []}
  a null where the key may only be absent:
    system: $NULL
    temperature: $NULL
    thinking: $NULL
    finds: [error field-type /system, error field-type /temperature, error field-type /thinking]
    safe: {/system: null}
  the nulls that mean absent: {metadata: $NULL, stop_sequences: $NULL, container: $NULL, inference_geo: $NULL, finds: []}
  whole numbers written as floats:
    model: claude-haiku-4-5
    max_tokens: 4096.0
    thinking: {type: enabled, budget_tokens: 2000.0}
    finds: [error integer-as-float /max_tokens, warning integer-as-float /thinking/budget_tokens]
    safe: {/max_tokens: 4096}
  keys in another letter case:
    max_tokens: null
    MaxTokens: 50
    stopSequences: [END]
    messages: [{Role: user, content: [{type: Text, text: Go.}]}]
    finds: [error field-unknown /messages/0/Role, error field-unknown /MaxTokens, error field-unknown /stopSequences]
    safe: {/max_tokens: 50, /stop_sequences: [END]}
  a key in another letter case is renamed: {StopSequences: [END], finds: [error field-unknown /StopSequences], safe: {/stop_sequences: [END]}}
  a key that is only similar is neither renamed nor dropped:
    tools: [{type: web_search_20250305, name: web_search, min_uses: 2}, {name: own, input_schema: *schema, descripton: Rain.}]
    finds: [error field-unknown /tools/0/min_uses, error field-unknown /tools/1/descripton]
  nor is a value that is only similar: {service_tier: standard_onl, finds: [error field-value /service_tier]}
  an email address as the user: {metadata: {user_id: pat@example.org}, finds: [error user-id-email /metadata/user_id]}
  one inside a longer id: {metadata: {user_id: "org 7, pat@example.org"}, finds: [warning user-id-email /metadata/user_id]}
  metadata takes no keys of your own: {metadata: {team: rain}, finds: [error field-unknown /metadata/team]}
  an id with an at sign: {metadata: {user_id: pat@7}, finds: []}
  long stop sequences: {stop_sequences: [é], grow: [/stop_sequences/0, 2501], finds: [warning stop-sequences-length /stop_sequences]}
  a region that may be new: {inference_geo: eu, finds: [warning unknown-to-registry /inference_geo]}
  OpenAI's settings are carried over:
    max_tokens: null
    tools: [*own]
    max_completion_tokens: 50
    stop: END
    user: u1
    parallel_tool_calls: false
    response_format: {type: json_schema, json_schema: {strict: true, schema: *schema}}
    n: 1
    reasoning_effort: low
    finds:
      - error foreign-key /max_completion_tokens
      - error foreign-key /stop
      - error foreign-key /user
      - error foreign-key /parallel_tool_calls
      - error foreign-key /response_format
      - error foreign-key /n
      - error foreign-key /reasoning_effort
    safe:
      /max_tokens: 50
      /stop_sequences: [END]
      /metadata: {user_id: u1}
      /tool_choice: {type: auto, disable_parallel_tool_use: true}
      /output_config: {format: *format, effort: low}
  a format's name has no place:
    response_format: {type: json_schema, json_schema: {name: weather, schema: *schema}}
    finds: [error foreign-key /response_format]
    unsafe: {/output_config/format: *format}
  a format's description is not lost:
    response_format: {type: json_schema, json_schema: {name: weather, description: In Celsius., schema: *schema}}
    finds: [error foreign-key /response_format]
  several answers are not made one: {n: 3, finds: [error foreign-key /n]}
  a stop sequence keeps its line breaks: {stop: "\n\nHuman:", finds: [error foreign-key /stop], safe: {/stop_sequences: ["\n\nHuman:"]}}
  OpenAI's earlier form of tools:
    functions: [{name: own, parameters: {type: object}}]
    function_call: {name: own}
    finds: [error foreign-key /functions, error foreign-key /function_call]
    safe: {/tools: [*own], /tool_choice: {type: tool, name: own}}
  a setting that this API lacks: {seed: 7, finds: [error foreign-key /seed], unsafe: {/seed: null}}
  a demand for any JSON is not dropped: {response_format: {type: json_object}, finds: [error foreign-key /response_format]}
  two limits that differ are both kept: {max_completion_tokens: 50, finds: [error foreign-key /max_completion_tokens]}
  a blank and an empty stop sequence:
    stop_sequences: [END, " \n", ""]
    finds: [error stop-sequence-blank /stop_sequences/1, error stop-sequence-blank /stop_sequences/2]
  the longest user id, in characters: {metadata: {user_id: é}, grow: [/metadata/user_id, 512], finds: []}
  one character more: {metadata: {user_id: é}, grow: [/metadata/user_id, 513], finds: [error user-id-length /metadata/user_id]}
  a timeout above the range, without its header:
    server_timeout_minutes: 61
    finds: [warning server-timeout-range /server_timeout_minutes, warning beta-missing /server_timeout_minutes]
  the new version with an old model on Bedrock:
    on: bedrock
    model: us.anthropic.claude-sonnet-4-6
    anthropic_version: "2026-10-21"
    finds: [warning version-model /anthropic_version]

  # A cloud's envelope

  InvokeModel has the model and the stream in its URL:
    on: bedrock
    betas: null
    model: us.anthropic.claude-opus-4-8
    anthropic_version: bedrock-2023-05-31
    stream: true
    finds: [error envelope-key /model, error envelope-key /stream]
    unsafe: {/model: null, /stream: null}
  an SDK builds the envelope from its arguments: {on: bedrock, endpoint: messages, betas: null, model: us.anthropic.claude-opus-4-8, stream: true, finds: []}
  a body for InvokeModel without its version: {on: bedrock, endpoint: messages, betas: null, model: null, finds: [error envelope-version]}
  no refusal is quoted for Vertex: {on: vertex, endpoint: messages, betas: null, model: null, finds: [warning envelope-version]}
  the version of the Claude API on InvokeModel:
    {on: bedrock, betas: null, model: null, anthropic_version: "2023-06-01", finds: [error envelope-version /anthropic_version]}
  a later version may be new: {on: bedrock, betas: null, model: null, anthropic_version: "2099-01-01", finds: []}
  a base id on InvokeModel: {on: bedrock, model: anthropic.claude-opus-4-8, finds: [warning model-needs-profile /model]}
  is the right one on the Messages endpoint: {on: bedrock-mantle, model: anthropic.claude-opus-4-8, finds: []}
  diagnostics on Bedrock: {on: bedrock, diagnostics: {previous_message_id: null}, finds: [error platform-lacks-tool /diagnostics], unsafe: {/diagnostics: null}}
  a header that the platform refuses:
    on: bedrock-mantle
    betas: [fallback-credit-2026-07-01, claude-code-20250219]
    finds: [error beta-platform /betas]
    unsafe: {/betas: [claude-code-20250219]}

  # Thinking and effort

  an undocumented name of adaptive thinking: {thinking: {type: auto, display: omitted}, finds: []}
  an earlier turn that is only thinking:
    messages: [*ask, &pondered {role: assistant, content: [{type: thinking, thinking: "", signature: c2ln}]}, *ask]
    finds: [warning thinking-last-block /messages/1/content/0]
  a thinking block that is repeated:
    messages: [*ask, {role: assistant, content: [&thought {type: thinking, thinking: Hm., signature: c2ln}, *thought, {type: text, text: Done.}]}, *ask]
    finds: [error thinking-adjacent /messages/1/content/1]
    unsafe: {/messages/1/content/1/type: text}
  no words are made up for a last one: {model: claude-haiku-4-5, messages: [*ask, *pondered], finds: [error thinking-last-block /messages/1/content/0]}
  Claude Code's header for an effort in a message:
    model: claude-opus-5-6
    betas: [per-turn-control-2026-07-01]
    messages: [*ask, {role: system, content: [], output_config: {effort: low}}]
    finds: []
  the last message may change the effort while thinking is off:
    model: claude-haiku-5-5
    betas: [per-turn-control-2026-07-01]
    thinking: *off
    messages: [*ask, {role: system, content: [], output_config: {effort: low}}]
    finds: []
  updates need their header:
    thinking: {type: adaptive, display: updates}
    finds: [error beta-missing /thinking/display]
    safe: {/betas: [thinking-display-updates-2026-08-18]}

  a budget becomes adaptive thinking and keeps its display:
    thinking: {type: enabled, budget_tokens: 2000, display: omitted}
    finds: [error thinking-budget-model /thinking/type]
    unsafe: {/thinking: {type: adaptive, display: omitted}}
  adaptive thinking gets half of max_tokens:
    model: claude-haiku-4-5
    max_tokens: 9001
    thinking: *adaptive
    finds: [error thinking-adaptive-model /thinking/type]
    unsafe: {/thinking: {type: enabled, budget_tokens: 4500}, /max_tokens: 9001}
  no budget fits, and max_tokens is not raised:
    model: claude-haiku-4-5
    thinking: *adaptive
    finds: [error thinking-adaptive-model /thinking/type]
    unsafe: {/thinking: null, /max_tokens: 1024}
  the budget fits the limit that max_tokens is cut to:
    model: claude-haiku-4-5
    max_tokens: 128000
    thinking: *adaptive
    finds: [error max-tokens-model /max_tokens, error thinking-adaptive-model /thinking/type]
    unsafe: {/thinking/budget_tokens: 32000, /max_tokens: 64000}
  a forced call outranks thinking:
    model: claude-haiku-4-5
    max_tokens: 4096
    tools: [*own]
    tool_choice: {type: any}
    thinking: *adaptive
    finds: [error thinking-adaptive-model /thinking/type]
    unsafe: {/thinking: null, /tool_choice/type: any}
  thinking that is always on runs at low effort:
    model: claude-opus-5-6
    thinking: *off
    finds: [error thinking-always-on /thinking/type]
    unsafe: {/thinking: *adaptive, /output_config/effort: low}
  a level that is set stays:
    model: claude-sonnet-5-6
    thinking: {type: between_tools}
    output_config: {effort: medium}
    finds: [error thinking-between-tools-model /thinking/type]
    unsafe: {/thinking: *adaptive, /output_config/effort: medium}
  off is spelt as the model spells it:
    model: claude-sonnet-5-5
    thinking: *off
    finds: [error thinking-always-on /thinking/type]
    unsafe: {/thinking/type: between_tools}
  and back again: {thinking: {type: between_tools}, finds: [error thinking-between-tools-model /thinking/type], unsafe: {/thinking: *off}}
  an unknown model may take any thinking: {model: mine, thinking: {type: between_tools}, temperature: 0, finds: [warning model-unknown /model]}
  a key of another thinking type:
    thinking: {type: disabled, display: omitted}
    finds: [error field-unknown /thinking/display]
    unsafe: {/thinking: *off}
  a budget left beside adaptive thinking:
    thinking: {type: adaptive, budget_tokens: 2000}
    finds: [error field-unknown /thinking/budget_tokens]
    unsafe: {/thinking: *adaptive}
  and beside none: {thinking: {type: disabled, budget_tokens: 0}, finds: [error field-unknown /thinking/budget_tokens], unsafe: {/thinking: *off}}
  the highest effort without thinking:
    model: claude-sonnet-5-5
    thinking: {type: between_tools}
    output_config: {effort: xhigh}
    finds: [error thinking-off-effort /output_config/effort]
    unsafe: {/output_config/effort: high}
  no source rules that out on Opus 4.8: {thinking: *off, output_config: {effort: max}, finds: []}
  a budget is missing: {model: claude-haiku-4-5, thinking: {type: enabled}, finds: [error field-missing /thinking]}
  a small budget is not raised:
    model: claude-haiku-4-5
    thinking: {type: enabled, budget_tokens: 1023}
    finds: [error thinking-budget-min /thinking/budget_tokens]
  no lower budget is made up:
    model: claude-haiku-4-5
    max_tokens: 1500
    thinking: *manual
    finds: [error thinking-budget-max /thinking/budget_tokens]
  interleaved thinking may exceed it: {model: claude-haiku-4-5, betas: [interleaved-thinking-2025-05-14], thinking: *manual, finds: []}
  and may be on while the headers are unknown:
    model: claude-haiku-4-5
    betas: null
    tools: [*own]
    thinking: *manual
    finds: [warning thinking-budget-max /thinking/budget_tokens]
  binding needs its header:
    thinking: {type: adaptive, block_binding: {}}
    finds: [error beta-missing /thinking/block_binding]
    safe: {/betas: [thinking-binding-controls-2026-08-01]}
  a level in capitals: {output_config: {effort: High}, finds: [error effort-value /output_config/effort], safe: {/output_config/effort: high}}
  a model without effort has one finding:
    model: claude-haiku-4-5
    output_config: {effort: max}
    finds: [error effort-model /output_config/effort]
    unsafe: {/output_config/effort: null}
  a level that the model lacks is lowered, never raised:
    model: claude-sonnet-4-6
    output_config: {effort: xhigh}
    finds: [error effort-level-model /output_config/effort]
    unsafe: {/output_config/effort: high}
  effort in a message, on the one platform that lacks it for the model:
    on: bedrock-mantle
    model: anthropic.claude-opus-5
    betas: [mid-conversation-output-config-2026-07-01]
    messages: [&lower {role: system, content: [], output_config: {effort: low}}, *ask]
    finds: [error effort-message-model /messages/0/output_config]
    unsafe: {/messages: [*ask]}
  a message may repeat the level in effect while thinking is off:
    model: claude-sonnet-5-5
    betas: [mid-conversation-output-config-2026-07-01]
    thinking: {type: between_tools}
    output_config: {effort: low}
    messages: [*lower, *ask, *say, {role: system, output_config: {effort: high}}, *ask]
    finds: [error effort-change-thinking-off /messages/3/output_config/effort]
  a small task budget on a model that may lack them:
    model: claude-sonnet-5
    betas: [task-budgets-2026-03-13]
    output_config: {task_budget: {type: tokens, total: 19999}}
    finds: [warning support-disputed /output_config/task_budget, error task-budget-min /output_config/task_budget/total]

  # Sampling

  the default temperature is taken by every model: {temperature: 1.0, finds: []}
  the new version refuses even that:
    api_version: "2026-10-21"
    temperature: 1
    finds: [error sampling-removed /temperature]
    safe: {/temperature: null}
  each key has one finding:
    temperature: 2
    top_p: 0.5
    top_k: 4
    finds: [error sampling-model /temperature, error sampling-model /top_p, error sampling-model /top_k]
    unsafe: {/temperature: null, /top_p: null, /top_k: null}
  a top_p of 1 is no default: {top_p: 1, finds: [error sampling-top-p-one /top_p], unsafe: {/top_p: null}}
  a top_k of -1 is unset: {top_k: -1, finds: []}
  both at their defaults: {temperature: 1, top_p: 0.99, finds: [error sampling-both /temperature], safe: {/temperature: null, /top_p: 0.99}}
  thinking allows a top_p of 0.95 and no top_k:
    model: claude-opus-4-6
    thinking: *adaptive
    top_p: 0.95
    top_k: 5
    finds: [error sampling-with-thinking /top_k]
    unsafe: {/top_p: 0.95, /top_k: null}
  a temperature from a wider scale: {model: claude-haiku-4-5, temperature: 1.4, finds: [error sampling-range /temperature], unsafe: {/temperature: 1}}

  # The answer

  max_tokens is cut to the model's limit:
    model: claude-haiku-4-5
    max_tokens: 64001
    finds: [error max-tokens-model /max_tokens]
    unsafe: {/max_tokens: 64000}
  a batch may write more under its header: {batch: [a], betas: [output-300k-2026-03-24], max_tokens: 300000, finds: []}
  or while its headers are unknown: {batch: [a], betas: null, max_tokens: 300000, finds: []}
  a message may not:
    endpoint: messages
    betas: [output-300k-2026-03-24]
    max_tokens: 300000
    finds: [error max-tokens-model /max_tokens]
    unsafe: {/max_tokens: 128000}
  warming the cache allows adaptive thinking and no format:
    max_tokens: 0
    thinking: *adaptive
    output_config: {format: *format}
    finds: [error prewarm-conflict /output_config/format]
  the earlier key of a format follows the same rules: {model: claude-sonnet-4-0, betas: [structured-outputs-2025-11-13], output_format: *format, finds: [error format-model /output_format]}
  and is moved where its header is not sent: {output_format: *format, finds: [error format-earlier-key /output_format], safe: {/output_config/format: *format}}
  fast mode after the model lost it: {speed: fast, finds: [error speed-model /speed], unsafe: {/speed: null}}
  fast mode as a preview: {model: claude-opus-5, speed: fast, finds: [error speed-beta /speed]}
  where it may no longer be one: {model: claude-opus-5-5, speed: fast, finds: [warning speed-beta /speed]}
  the standard speed needs the header too: {speed: standard, finds: [error speed-beta /speed], safe: {/speed: null}}
  fast mode on a model that has it only elsewhere: {model: claude-opus-5-6, speed: fast, finds: [error speed-model /speed], unsafe: {/speed: null}}
  a region is never dropped: {model: claude-haiku-4-5, inference_geo: us, finds: [error geo-model /inference_geo]}

  a prefill has no fix, and one finding: {messages: [*ask, {role: assistant, content: "It is "}], finds: [error prefill-model /messages/1]}
  a paused turn is no prefill: {messages: [*ask, {role: assistant, content: [*search, *found]}], finds: []}
  text after a search may be one:
    messages: [*ask, {role: assistant, content: [*search, *found, {type: text, text: So}]}]
    finds: [warning prefill-model /messages/1]
  an empty last answer is none: {messages: [*ask, {role: assistant, content: ""}], finds: []}
  a fallback credit allows one: {fallback_credit_token: t, messages: [*ask, *say], finds: []}
  a summary may end with the assistant: {betas: *on-demand, compaction: {type: summarize}, messages: [*ask, *say], finds: []}
  so may what could be a count: {max_tokens: null, messages: [*ask, *say], finds: []}
  a prefill with thinking, a format and a space:
    model: claude-haiku-4-5
    max_tokens: 4096
    thinking: *manual
    output_config: {format: *format}
    messages: [*ask, {role: assistant, content: [{type: text, text: "{\n"}]}]
    finds: [warning prefill-thinking /messages/1, warning prefill-format /messages/1, error prefill-whitespace /messages/1/content/0/text]
    safe: {/messages/1/content/0/text: "{"}

  # Context, threads and fallbacks

  a model that thinks by default may clear thinking:
    model: claude-opus-5
    betas: *editing
    context_management: {edits: [&clear {type: clear_thinking_20251015, keep: all}]}
    finds: []
  unless it is disabled:
    model: claude-opus-5
    betas: *editing
    thinking: *off
    context_management: {edits: [*clear, {type: clear_tool_uses_20250919}]}
    finds: [error clear-thinking-off /context_management/edits/0]
    unsafe: {/context_management/edits: [{type: clear_tool_uses_20250919}]}
  a newer edit, then a late one that keeps nothing:
    betas: *editing
    thinking: *adaptive
    context_management: {edits: [{type: fold_20270101}, {type: clear_thinking_20251015, keep: {type: thinking_turns, value: 0}}]}
    finds:
      - warning unknown-to-registry /context_management/edits/0/type
      - error context-edit-order /context_management/edits/1
      - warning context-edit-range /context_management/edits/1/keep/value
  a signed summary needs its header:
    messages: [*summary, *ask]
    finds: [error beta-missing /messages/0/content/0/signature]
    safe: {/betas: *on-demand}
  two summaries: {betas: *on-demand, messages: [*summary, *ask, *summary, *ask], finds: [error compaction-block /messages/2/content/0]}
  summaries made at a threshold stand anywhere:
    betas: [compact-2026-01-12]
    context_management: &compacting {edits: [{type: compact_20260112}]}
    messages: [*ask, &folded {role: assistant, content: [{type: compaction, content: So far.}]}, *ask, *folded, *ask]
    finds: []
  but only beside their edit: {betas: [compact-2026-01-12], messages: [*ask, *folded, *ask], finds: [error compaction-without-edit /messages/1/content/0]}
  an empty summary goes:
    betas: [compact-2026-01-12]
    context_management: *compacting
    messages: [*ask, {role: assistant, content: [{type: compaction, content: ""}, &done {type: text, text: Done.}]}, *ask]
    finds: [error compaction-block /messages/1/content/0/content]
    safe: {/messages/1/content: [*done]}
  but not with its marker:
    betas: [compact-2026-01-12]
    context_management: *compacting
    messages: [*ask, {role: assistant, content: [{type: compaction, content: "", cache_control: {type: ephemeral}}, *done]}, *ask]
    finds: [error compaction-block /messages/1/content/0/content]
  context management needs a header even when empty: {context_management: {}, finds: [error beta-missing /context_management], safe: {/betas: *editing}}
  one header serves the key and its edit:
    context_management: *compacting
    finds: [error beta-missing /context_management/edits/0/type]
    safe: {/betas: [compact-2026-01-12]}
  a signed summary with a remaining budget:
    betas: [compact-2026-09-04, task-budgets-2026-03-13]
    output_config: {task_budget: {type: tokens, total: 64000, remaining: 30000}}
    messages: [*summary, *ask]
    finds: [error compaction-conflict /output_config/task_budget/remaining]
  counting ignores a request for a summary:
    endpoint: count-tokens
    max_tokens: null
    betas: *on-demand
    compaction: {type: summarize}
    context_management: {edits: []}
    finds: []
  a summary of a paused turn:
    betas: *on-demand
    compaction: {type: summarize}
    tools: [{type: web_search_20250305, name: web_search}]
    messages: [*ask, {role: assistant, content: [*search]}]
    finds: [error compaction-nothing /messages/1/content/0/type]
  a thread without its id: {betas: *threads, thread: {type: continue}, finds: [error thread-continue /thread]}
  a thread may keep all thinking:
    betas: [message-threads-2026-08-12, context-management-2025-06-27]
    thinking: *adaptive
    thread: {type: create}
    context_management: {edits: [*clear]}
    finds: []
  a thread on a platform without them: {on: vertex, thread: {type: create}, finds: [warning thread-conflict /thread]}

  an entry's settings are for its own model:
    model: claude-fable-5
    betas: *fallback
    fallbacks: [{model: claude-opus-4-8, thinking: *off}, {model: claude-opus-5-5, thinking: *off, temperature: 1}]
    finds: [error fallbacks-list /fallbacks/1/thinking/type, error fallbacks-list /fallbacks/1/temperature]
  an entry's limit:
    model: claude-fable-5
    betas: *fallback
    fallbacks: [{model: claude-opus-4-8, max_tokens: 200000}]
    finds: [error fallbacks-list /fallbacks/0/max_tokens]
    unsafe: {/fallbacks/0/max_tokens: 128000}
  an edition of the header that is no newer than the registry:
    model: claude-fable-5
    betas: [server-side-fallback-2026-06-09]
    fallbacks: [{model: claude-opus-4-8}]
    finds: [warning beta-unknown /betas, error fallbacks-beta /fallbacks]
  one that is newer:
    model: claude-fable-5
    betas: [server-side-fallback-2099-01-01]
    fallbacks: default
    finds: [warning beta-unknown /betas]
  fallbacks on Foundry: {on: foundry, model: claude-fable-5, fallbacks: default, finds: [warning fallbacks-platform /fallbacks]}
  and on a model without them: {model: claude-sonnet-5, betas: *fallback, fallbacks: default, finds: [error fallbacks-platform /fallbacks], unsafe: {/fallbacks: null}}

  # Batches and counting

  ids of a batch:
    batch: [a, a b, a]
    finds: [error batch-custom-id /requests/1/custom_id, error batch-custom-id /requests/2/custom_id]
  an empty batch: {batch: [], finds: [error batch-count /requests]}
  a streamed request in a batch:
    batch: [a]
    stream: true
    finds: [error batch-parameter /requests/0/params/stream]
    safe: {/requests/0/params/stream: null}
  fallbacks in a batch:
    batch: [a]
    model: claude-fable-5
    betas: [server-side-fallback-2026-07-01]
    fallbacks: default
    finds: [error batch-parameter /requests/0/params/fallbacks]
  counting a server tool is in dispute:
    endpoint: count-tokens
    max_tokens: null
    betas: [advisor-tool-2026-03-01]
    tools: [{type: advisor_20260301, name: advisor, model: claude-opus-4-8}, {type: web_fetch_20250910, name: web_fetch}, *own]
    finds: [warning count-server-tool /tools/1]
  counting a file inside a result:
    endpoint: count-tokens
    max_tokens: null
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, name: own, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: document, source: {type: file, file_id: f}}]}]}
    finds: [error count-input /messages/2/content/0/content/0/source/type]
  counting a message's body:
    endpoint: count-tokens
    stream: false
    temperature: 1
    finds: [error count-parameter /max_tokens, error count-parameter /stream, error count-parameter /temperature]
    safe: {/max_tokens: null, /stream: null, /temperature: null}
  counting caches nothing:
    endpoint: count-tokens
    max_tokens: null
    system: [{type: text, text: A., cache_control: {type: ephemeral}}, {type: text, text: B., cache_control: {type: ephemeral, ttl: 1h}}]
    finds: []
  an object of a newer type has bounds of its own:
    model: claude-opus-5-5
    betas: [task-budgets-2099-01-01]
    output_config: {task_budget: {type: usd, total: 5}}
    finds: [warning beta-unknown /betas, warning field-value /output_config/task_budget/type, warning task-budget-min /output_config/task_budget/total]
  a printed null is no stop sequence: {stop_sequences: None, finds: [error field-type /stop_sequences]}
