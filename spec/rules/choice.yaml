# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: "`tool_choice`"

snippets:
  - &weather {name: weather, input_schema: {type: object}}
  - &forced {type: tool, name: weather}
  - &auto {type: auto}

rules:
  choice-shape:
    severity: error
    ages: true
    summary: "`tool_choice` has an unknown type, or a key that its type lacks."
    explanation: Only `tool` takes a `name`, and `none` takes no other key.
    help: 'write `{"type": "auto"}`, `{"type": "any"}`, `{"type": "none"}` or `{"type": "tool", "name": ...}`'
    source: [tool-parity-probes, python-sdk, {url: "https://github.com/QuantumNous/new-api/issues/2763", kind: report}]
    service_says:
      - "tool_choice.*: Extra inputs are not permitted"
      - "tool_choice.*: Field required"
      - "tool_choice: Input tag"
      - "tool_choice: Input should be"
      - "tool_choice: Input should be an object"
      - "tool_choice: Input should be a valid dictionary"
    bad: {tools: [*weather], tool_choice: {type: none, disable_parallel_tool_use: true}}
    good: {tool_choice: {type: none}}

  openai-choice:
    severity: error
    summary: "`tool_choice` is written as for OpenAI."
    explanation: Here it is always an object; `required` is called `any`, and `function` is called `tool`.
    help: write an object whose `type` is `auto`, `any`, `none`, or `tool` with a `name`
    source: {url: "https://github.com/diegosouzapw/OmniRoute/issues/1072", kind: report}
    service_says: ["tool_choice: Input tag 'function' found"]
    bad: {tools: [*weather], tool_choice: {type: function, function: {name: weather}}}
    good: {tool_choice: *forced}

  choice-unknown-tool:
    severity: error
    summary: "`tool_choice` names a tool that the request does not declare."
    explanation: This often follows from renaming the tools but not the choice.
    help: write the name as it stands in `tools`, or declare the tool
    source: [tool-probes, {url: "https://github.com/router-for-me/CLIProxyAPI/issues/1530", kind: report}]
    service_says: ["Tool '*' not found in provided tools"]
    bad: {tools: [*weather], tool_choice: {type: tool, name: get_weather}}
    good: {tool_choice: *forced}

  choice-without-tools:
    severity: error
    summary: "`tool_choice` demands a call, and there are no tools."
    explanation: Reports differ on `auto` without tools, so that is let through.
    help: declare a tool, or leave `tool_choice` out
    source: [tool-parity-probes, define-tools, {url: "https://github.com/anomalyco/opencode/pull/38553", kind: report}]
    service_says: ["may only be specified while providing tools"]
    fix: {drop: true, effect: the model answers without a call}
    bad: {tool_choice: {type: any}}
    good: {tools: [*weather]}

  choice-forced-model:
    severity: error
    ages: true
    summary: The model cannot be forced to call a tool.
    explanation: Several recent models refuse `any` and `tool`, also when counting tokens.
    help: use `auto`, and ask for the call in the prompt
    source: [tool-probes, api-errors, {url: "https://github.com/can1357/oh-my-pi/issues/12939", kind: report}]
    service_says:
      - 'tool_choice: type "tool" and "any" are not supported for this model'
      - "tool_choice forces tool use is not compatible with this model"
    yields_to: [choice-without-tools]
    bad: {model: claude-opus-5-5, tools: [*weather], tool_choice: *forced}
    good: {tool_choice: *auto}

  choice-forced-thinking:
    severity: error
    summary: A call is forced while thinking has a manual budget.
    explanation: Adaptive thinking works with a forced call.
    help: use `auto`, or adaptive thinking
    source: [tool-probes, define-tools]
    service_says: ["Thinking may not be enabled when tool_choice forces tool use"]
    yields_to: [choice-forced-model, choice-without-tools]
    at: /tool_choice
    message: a call is forced while `thinking` is `enabled`
    cases:
      - when: {/thinking/type: enabled, /tool_choice/type: &forcing {uses: forced-tool-choice}, /tool_choice/disable_parallel_tool_use: true}
        fix: &serial-auto {set: {type: auto, disable_parallel_tool_use: true}, effect: &no-call the model may answer without a call}
      - when: {/thinking/type: enabled, /tool_choice/type: *forcing}
        fix: &plain-auto {set: {type: auto}, effect: *no-call}
    bad: {model: claude-sonnet-4-6, max_tokens: 4096, thinking: {type: enabled, budget_tokens: 2048}, tools: [*weather], tool_choice: *forced}
    good: {thinking: {type: adaptive}}

  choice-forced-prewarm:
    severity: error
    summary: A call is forced while `max_tokens` is 0.
    explanation: A request that only warms the cache writes no output, so it cannot make a call.
    help: use `auto`
    source: prompt-caching
    yields_to: [choice-forced-model, choice-without-tools, choice-forced-thinking]
    at: /tool_choice
    message: a call is forced while `max_tokens` is 0
    cases:
      - {when: {/max_tokens: 0, /tool_choice/type: *forcing, /tool_choice/disable_parallel_tool_use: true}, fix: *serial-auto}
      - {when: {/max_tokens: 0, /tool_choice/type: *forcing}, fix: *plain-auto}
    bad: {max_tokens: 0, tools: [*weather], tool_choice: *forced}
    good: {tool_choice: *auto}

  choice-not-direct:
    severity: error
    summary: "`tool_choice` names a tool that the model may not call itself."
    explanation: A forced call is a direct call. The web tools that filter with code have no direct caller by default.
    help: add `direct` to the tool's `allowed_callers`, or use `auto`
    source: [{title: "Probes that force web_search_20260209, in two public projects", kind: report}, programmatic-calling]
    service_says: ["cannot be used because this tool only allows calls from"]
    bad:
      tools:
        - {type: code_execution_20260120, name: code_execution}
        - {name: weather, input_schema: {type: object}, allowed_callers: [code_execution_20260120]}
      tool_choice: *forced
    good: {tool_choice: *auto}

  choice-toolset:
    severity: error
    concerns: {kinds: [client-toolset]}
    summary: "`tool_choice` names a client toolset or one of its members."
    explanation: Neither can be forced by name.
    help: use `auto`, `any` or `none`
    source: tool-reference
    bad: {tools: [{type: browser_toolset_20260801}], tool_choice: {type: tool, name: screenshot}}
    good: {tool_choice: {type: any}}
