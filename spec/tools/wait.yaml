# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/FamilyFile
family: wait
title: Wait
runs_on: client
source: async-tools

capabilities:
  async-results: {summary: A user-defined tool's call can stay open and be answered later.}

versions:
  wait_20261101:
    status: stable
    name: wait
    properties: cache-only
    adds: [async-results]
    fields:
      max_wait_seconds: {type: integer, restricts: true}
    # The type of `timeout_seconds`, and whether there are other keys, is not published.
    input: {type: object, open: true, fields: {timeout_seconds: {type: any}}}
    support:
      - {is: yes, models: [gen-4.8-to-5.5], source: async-tools}
      - {is: yes, models: [gen-5.6], note: Not among the breaking changes since Claude 5.5., source: [opus-5-6-news, sonnet-5-6-news]}
      - {is: no, models: [before-4.8, claude-mythos-preview], source: async-tools}
      - {is: yes, platforms: [anthropic-hosted, foundry-azure, vertex], source: async-tools}
      - {is: no, no_refusal_known: true, platforms: [all-bedrock], source: async-tools}
      - {is: no, platforms: [managed-agents], note: Managed Agents offers this in a shape of its own., source: managed-agents}
    source: [make-tool-calls-async, python-sdk]
