# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/FamilyFile
family: code_execution
title: Code execution
runs_on: server
results:
  code_execution:
    block: code_execution_tool_result
    error_codes: [invalid_tool_input, unavailable, too_many_requests, execution_time_exceeded]
  bash_code_execution:
    block: bash_code_execution_tool_result
    error_codes: [invalid_tool_input, unavailable, too_many_requests, execution_time_exceeded, output_file_too_large]
  text_editor_code_execution:
    block: text_editor_code_execution_tool_result
    error_codes: [invalid_tool_input, unavailable, too_many_requests, execution_time_exceeded, file_not_found]
source: [code-execution-tool, python-sdk]

capabilities:
  python: {summary: Runs Python in a sandbox.}
  bash-and-files: {summary: Runs Bash and edits files in the sandbox.}
  programmatic-calling: {summary: Code in the sandbox can call the request's tools., needs: programmatic-calling}
  persistent-repl: {summary: Interpreter state lasts from one cell to the next., needs: programmatic-calling}
  cell-time-limit: {summary: The model is told how long one cell may run., needs: programmatic-calling}

betas:
  code-execution-2025-05-22:
    status: current
    summary: The Python-only version of code execution.
    support:
      - {is: disputed, platforms: [vertex], note: A gateway that keeps a list of headers for each platform holds this one back there., source: set-litellm-headers}
    source: code-execution-tool
  code-execution-2025-08-25:
    status: unneeded
    summary: Once gated code execution with Bash.
    support:
      - {is: disputed, platforms: [vertex, all-bedrock], note: A gateway that keeps a list of headers for each platform holds this one back there., source: set-litellm-headers}
    source: code-execution-tool

callers:
  code_execution_20250825:
    summary: The caller of programmatic calling's beta. The SDK still has it; the docs do not.
    is_code: true
    legacy: true
    source: python-sdk
  code_execution_20260120:
    summary: Code in a sandbox of this version or a later one calls the tool.
    is_code: true
    source: tool-reference
  code_execution_20260521:
    summary: Means the same as `code_execution_20260120`, which is the tag that responses carry.
    is_code: true
    same_as: code_execution_20260120
    source: tool-reference

versions:
  code_execution_20250522:
    status: legacy
    name: code_execution
    properties: server
    adds: [python]
    headers:
      - name: code-execution-2025-05-22
        need: disputed
        note: The tool's page asks for it; the SDK offers the type without a beta.
        source: [code-execution-tool, python-sdk]
    support:
      - {is: yes, models: [claude-opus-4-0, claude-sonnet-4-0, claude-3-7-sonnet-latest, claude-3-5-haiku-latest], source: code-execution-tool}
      - {is: yes, models: [claude-sonnet-4-5, claude-sonnet-4-6], source: pydantic-ai-recordings}
      - is: yes
        models: [claude-haiku-5-5]
        note: A reported refusal of another type offers this one.
        source: haiku-5-5-types
      - is: yes
        models: [claude-opus-5, claude-sonnet-5]
        note: Seen to run through a gateway.
        source: gateway-types
      - &too-old {is: no, models: [gen-3.0-to-3.5], except: [claude-3-5-haiku-latest], source: code-execution-tool}
      - &hosts {is: yes, platforms: [anthropic-hosted], source: code-execution-tool}
      - &others {is: no, platforms: [vertex, foundry-azure, all-bedrock], source: code-execution-tool}
      - &preview {is: no, no_refusal_known: true, models: [claude-mythos-preview], platforms: [aws, google-cloud], source: code-execution-tool}
    source: code-execution-tool

  code_execution_20250825:
    status: stable
    extends: code_execution_20250522
    follows: {code_execution_20250522: legacy}
    adds: [bash-and-files]
    headers: [{name: code-execution-2025-08-25, need: former}]
    support:
      - {is: yes, models: [gen-4.0-to-5.5, claude-3-7-sonnet-latest, claude-3-5-haiku-latest], source: code-execution-tool}
      - &newest {is: yes, models: [gen-5.6], note: Not among the breaking changes since Claude 5.5., source: [opus-5-6-news, sonnet-5-6-news, pydantic-ai-tools]}
      - *too-old
      - *hosts
      - *others
      - *preview
    source: code-execution-tool

  code_execution_20260120:
    status: stable
    extends: code_execution_20250825
    follows: {code_execution_20250825: capability-keyed}
    adds: [programmatic-calling, persistent-repl]
    support: &programmatic
      - {is: yes, models: [gen-4.5-to-5.5], except: [claude-haiku-4-5], source: code-execution-tool}
      - *newest
      - {is: yes, models: [claude-haiku-4-5], note: "Accepted, without the newer capabilities.", source: code-execution-tool}
      - {is: no, models: [claude-opus-4-1], source: code-execution-tool}
      - *too-old
      - *hosts
      - *others
      - *preview
    source: [code-execution-tool, python-sdk]

  code_execution_20260521:
    status: stable
    extends: code_execution_20260120
    follows: {code_execution_20260120: capability-keyed}
    adds: [cell-time-limit]
    support: *programmatic
    source: [code-execution-tool, tool-reference]
