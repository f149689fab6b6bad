# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Thinking and effort

snippets:
  - &manual {type: enabled, budget_tokens: 2000}
  - &adaptive {type: adaptive}
  - &off {type: disabled}
  - &ask {role: user, content: Is it raining?}
  - &thought {type: thinking, thinking: The sky will tell., signature: c2lnbmVk}
  - &text {type: text, text: It is dry.}
  - &use {type: tool_use, id: t1, name: weather, input: {}}
  - &answer {role: user, content: [{type: tool_result, tool_use_id: t1, content: Dry.}]}
  - &reasoned {messages: [*ask, {role: assistant, content: [*thought, *text]}, *ask]}
  - &lower {role: system, content: [], output_config: {effort: low}}

rules:
  thinking-budget-model:
    severity: error
    summary: The model does not take a thinking budget.
    explanation: From Claude 4.7 on, thinking is adaptive and the effort level steers it.
    help: 'write `"thinking": {"type": "adaptive"}`, and steer it with `output_config.effort`'
    source: [set-thinking, api-errors, thinking-troubleshooting]
    service_says: ['"thinking.type.enabled" is not supported for this model']
    bad: {max_tokens: 4096, thinking: *manual}
    good: {thinking: *adaptive}

  thinking-adaptive-model:
    severity: error
    ages: true
    summary: The model has no adaptive thinking.
    explanation: Claude 4.5 and earlier models think only within a budget.
    help: 'write `"type": "enabled"`, with `budget_tokens` below `max_tokens`'
    source: [set-thinking, api-errors, thinking-troubleshooting]
    service_says: [adaptive thinking is not supported on this model]
    bad: {model: claude-haiku-4-5, max_tokens: 4096, thinking: *adaptive}
    good: {thinking: *manual}

  thinking-always-on:
    severity: error
    summary: Thinking cannot be disabled on the model.
    explanation: Claude Sonnet 5.5 has `between_tools` in place of `disabled`. The other models always think.
    help: use adaptive thinking at a low effort, or `between_tools` on a model that has it
    source: [set-thinking, api-errors, thinking-troubleshooting]
    service_says: ['"thinking.type.disabled" is not supported for this model', To turn thinking off on this model]
    bad: {model: claude-opus-5-5, thinking: *off}
    good: {thinking: *adaptive, output_config: {effort: low}}

  thinking-between-tools-model:
    severity: error
    ages: true
    summary: The model does not take the thinking type `between_tools`.
    explanation: It is the way to turn thinking off on Claude Sonnet 5.5, and on no other model.
    help: write `disabled` on a model that has it, or use adaptive thinking at a low effort
    source: [set-thinking, api-errors, sonnet-5-6-news]
    service_says: ['"thinking.type.between_tools" is not supported for this model']
    bad: {thinking: {type: between_tools}}
    good: {thinking: *off}

  thinking-off-effort:
    severity: error
    summary: The effort is above `high` while thinking is off.
    explanation: Claude Sonnet 5 and the earlier models take every level with thinking off.
    help: lower the effort to `high`, or use adaptive thinking
    source: [set-variants, set-thinking-off, api-errors, thinking-troubleshooting]
    service_says: ["effort '*' is not supported when thinking is disabled"]
    at: /output_config/effort
    message: "{model} does not take effort {value} while thinking is off"
    fix: {set: high, effect: the model works less hard}
    cases:
      - when: {models: [claude-opus-5, claude-haiku-5-5], /thinking/type: disabled, /output_config/effort: &above-high [xhigh, max]}
      - when: {has: [thinking-between-tools], /thinking/type: between_tools, /output_config/effort: *above-high}
    bad: {model: claude-opus-5, thinking: *off, output_config: {effort: max}}
    good: {output_config: {effort: high}}

  thinking-budget-min:
    severity: error
    summary: The thinking budget is too small, or is no integer.
    explanation: Raising it allows more spending, so `fix` leaves that to you.
    help: write a whole number of at least 1024 tokens, below `max_tokens`
    source: [set-thinking, extended-thinking, openapi]
    service_says: ["budget_tokens: Input should be greater than or equal to"]
    bad: {model: claude-haiku-4-5, max_tokens: 4096, thinking: {type: enabled, budget_tokens: 500}}
    good: {thinking: *manual}

  thinking-budget-max:
    severity: error
    summary: The thinking budget is not below `max_tokens`.
    explanation: >-
      Thinking counts towards `max_tokens`. With interleaved thinking the budget covers a whole turn of tool calls
      and may exceed it, so a larger budget beside tools is a warning while the headers are not known.
    help: raise `max_tokens`, or lower the budget
    ages: true
    source: [set-thinking, extended-thinking, pydantic-ai-recordings]
    service_says: ["`max_tokens` must be greater than `thinking.budget_tokens`"]
    lifted_by: interleaved-thinking-2025-05-14
    yields_to: [thinking-budget-min]
    bad: {model: claude-haiku-4-5, max_tokens: 2000, thinking: *manual}
    good: {max_tokens: 4096}

  thinking-signature-empty:
    severity: error
    summary: A thinking block has an empty signature.
    explanation: The service takes back only the thinking that it signed. Another vendor's reasoning can be sent as text.
    help: send the block as the service returned it
    source: [set-variants, thinking-troubleshooting]
    service_says: ["Invalid `signature` in `thinking` block"]
    bad: {messages: [*ask, {role: assistant, content: [{type: thinking, thinking: The sky will tell., signature: ""}, *text]}, *ask]}
    good: *reasoned

  thinking-last-block:
    severity: error
    summary: An assistant turn ends in a thinking block.
    explanation: >-
      This is left over when an answer is cut off, or its text is filtered out. In an earlier turn it is a warning, since
      it was found accepted on Claude 5.5 and is reported refused on others. So is redacted thinking, which no report covers.
    help: add the rest of the turn, or remove the block
    source: [set-variants, {url: "https://github.com/tailcallhq/forgecode/issues/3071", kind: report}]
    service_says: ["The final block in an assistant message cannot be `thinking`"]
    bad: {model: claude-haiku-4-5, messages: [*ask, {role: assistant, content: [*thought]}]}
    good: *reasoned

  thinking-adjacent:
    severity: error
    summary: Two thinking blocks follow each other.
    explanation: >-
      The service refuses a block that is repeated, and blocks that meet because what stood between them was dropped.
      The request does not show the latter, so two different blocks are a warning.
    help: send the turn as the service returned it
    source: [set-thinking, set-pydantic-ai, {url: "https://github.com/router-for-me/CLIProxyAPI/pull/5237", kind: report}]
    bad: {messages: [*ask, {role: assistant, content: [*thought, *thought, *text]}, *ask]}
    good: *reasoned

  thinking-first-block:
    severity: warning
    summary: Thinking has a budget, and the turn that is being continued does not start with a thinking block.
    explanation: One page requires the block. The service was found to take the request, and the model then does not think.
    help: send the turn's thinking blocks back with its calls
    source: [set-thinking, extended-thinking, thinking]
    service_says: ["Expected `thinking` or `redacted_thinking`, but found", a final `assistant` message must start with a thinking block]
    bad: {model: claude-haiku-4-5, max_tokens: 4096, thinking: *manual, messages: [*ask, {role: assistant, content: [*use]}, *answer]}
    good: {messages: [*ask, {role: assistant, content: [*thought, *use]}, *answer]}

  effort-value:
    severity: error
    summary: The effort is none of the levels.
    explanation: "`adaptive` is a thinking type, not a level."
    ages: true
    help: write `low`, `medium`, `high`, `xhigh` or `max`
    source: [set-thinking, effort, openapi]
    service_says: ["output_config.effort: Input should be"]
    bad: {output_config: {effort: adaptive}}
    good: {output_config: {effort: high}}

  effort-model:
    severity: error
    summary: The model takes no effort level.
    explanation: Before Claude 4.6, only Claude Opus 4.5 has one.
    ages: true
    help: leave it out, or move to a later model
    source: [set-thinking, effort]
    service_says: [This model does not support the effort parameter]
    fix: {drop: true, effect: the model works at its only level}
    bad: {model: claude-haiku-4-5, output_config: {effort: low}}
    good: {output_config: null}

  effort-level-model:
    severity: error
    summary: The model lacks this effort level.
    explanation: Not every model that has `max` has `xhigh`. `toolspec show MODEL` lists the levels.
    ages: true
    help: write a level that the model has, such as `high`
    source: [set-thinking, effort, pydantic-ai-recordings]
    service_says: [This model does not support effort level]
    yields_to: [effort-model]
    fix: {set: high, effect: the model works less hard}
    bad: {model: claude-opus-4-6, output_config: {effort: xhigh}}
    good: {output_config: {effort: max}}

  effort-message-model:
    severity: error
    summary: The model does not take an effort level from a system message.
    explanation: On such a model the level holds for the whole request.
    help: set `output_config.effort` at the top level
    ages: true
    source: [set-variants, effort-per-message]
    service_says: [requires a model that supports per-turn effort]
    yields_to: [system-message-model]
    bad: {betas: [mid-conversation-output-config-2026-07-01], messages: [*lower, *ask]}
    good: {model: claude-opus-5-5}

  effort-change-thinking-off:
    severity: error
    summary: A system message changes the effort while thinking is off.
    explanation: The level in effect is the request's, or else the model's default. A change in the last message is accepted.
    help: use adaptive thinking, or keep the level in effect
    source: [set-variants, api-errors, effort-per-message, effort]
    service_says: [effort cannot change when thinking is disabled, "differs from the * in effect before it"]
    message: "{model} cannot change to effort {value} while thinking is off"
    cases:
      - when:
          models: [claude-sonnet-5-5]
          /thinking/type: between_tools
          /output_config/effort: present
          /messages/*: {last: false}
          /messages/*/output_config/effort: {not_in: /output_config/effort}
      - when:
          models: [claude-sonnet-5-5]
          /thinking/type: between_tools
          /output_config/effort: absent
          /messages/*: {last: false}
          /messages/*/output_config/effort: {not: [high]}
      - when:
          models: [claude-haiku-5-5]
          /thinking/type: disabled
          /output_config/effort: present
          /messages/*: {last: false}
          /messages/*/output_config/effort: {not_in: /output_config/effort}
      - when:
          models: [claude-haiku-5-5]
          /thinking/type: disabled
          /output_config/effort: absent
          /messages/*: {last: false}
          /messages/*/output_config/effort: {not: [medium]}
    bad: {model: claude-haiku-5-5, betas: [mid-conversation-output-config-2026-07-01], thinking: *off, messages: [*lower, *ask]}
    good: {thinking: *adaptive}

  task-budget-min:
    severity: error
    summary: The task budget is too small, or is no integer.
    explanation: The schema allows less, but the page says that less is refused.
    help: write a whole number of at least 20000 tokens, or limit the answer with `max_tokens`
    source: task-budgets
    bad: {betas: [task-budgets-2026-03-13], output_config: {task_budget: {type: tokens, total: 5000}}}
    good: {output_config: {task_budget: {type: tokens, total: 64000}}}
