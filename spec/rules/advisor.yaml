# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Advisor and skills

snippets:
  - &header [advisor-tool-2026-03-01]
  - &advisor {type: advisor_20260301, name: advisor, model: claude-opus-4-8}
  - &skills {skills: [{type: custom, skill_id: "skill_#"}]}
  - &sandbox {type: code_execution_20250825, name: code_execution}

rules:
  advisor-pair:
    severity: error
    concerns: {families: [advisor]}
    ages: true
    summary: The request's model may not consult this advisor.
    explanation: An advisor is at least as capable as the model that it advises.
    help: name an advisor that is at least as capable as the model
    source: advisor-tool
    service_says: ["cannot be used as an advisor"]
    bad: {betas: *header, tools: [{type: advisor_20260301, name: advisor, model: claude-sonnet-4-6}]}
    good: {tools: [*advisor]}

  advisor-max-tokens:
    severity: error
    concerns: {families: [advisor]}
    ages: true
    summary: The advisor's `max_tokens` is out of range.
    explanation: It runs from 1024 to the advisor model's own output limit.
    help: write a number from 1024 to the advisor's output limit, or leave the key out
    source: [advisor-tool, api-reference]
    bad: {betas: *header, tools: [{type: advisor_20260301, name: advisor, model: claude-opus-4-8, max_tokens: 1023}]}
    good: {tools: [{type: advisor_20260301, name: advisor, model: claude-opus-4-8, max_tokens: 1024}]}

  advisor-context-editing:
    severity: note
    concerns: {families: [advisor]}
    summary: Context editing works against the advisor.
    explanation: Clearing tool uses does not fully handle advisor blocks, and clearing thinking makes the advisor miss its cache.
    source: advisor-tool
    bad:
      betas: [advisor-tool-2026-03-01, context-management-2025-06-27]
      thinking: {type: adaptive}
      tools: [*advisor]
      context_management: {edits: [{type: clear_thinking_20251015, keep: {type: thinking_turns, value: 1}}]}
    good: {context_management: {edits: [{type: clear_thinking_20251015, keep: all}]}}

  skills-need-code-execution:
    severity: warning
    concerns: {families: [code_execution]}
    summary: The container has skills, and no code execution tool is declared.
    explanation: Skills run in the sandbox. The docs require the tool without saying what happens otherwise.
    help: declare a code execution tool
    source: skills-guide
    when: {/container/skills: {empty: false}}
    unless:
      - /tools/*/type: &sandboxes {starts_with: code_execution_}
      - /messages/*/content/*/tool/definition/type: *sandboxes
      - /thread/type: continue
      - /messages/*/content/*/tool_changes: {empty: false}
    yields_to: [platform-lacks-tool, type-unknown]
    message: skills run in code execution, which is not declared
    bad: {container: {skills: [{type: anthropic, skill_id: pdf}]}}
    good: {tools: [*sandbox]}

  skills-too-many:
    severity: warning
    concerns: {families: [code_execution]}
    summary: The container has too many skills.
    explanation: The docs state the limit without saying what happens past it.
    source: skills-guide
    limits: {max: 20}
    when: {/container/skills: {longer_than: max}}
    yields_to: [platform-lacks-tool]
    message: "{count} skills are more than the limit of {limit}"
    repeat: {at: /container/skills, limit: max}
    bad: {container: *skills, tools: [*sandbox]}
    good: {}
