# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/FamilyFile
family: text_editor
title: Text editor
runs_on: client
source: text-editor-tool

# Refusals that list the tool types which a model does take. Other families cite them too.
sources:
  haiku-5-5-types: {url: "https://github.com/AmariahAK/Atlarix/blob/20cb06e5e50f/src/__tests__/computer-use.test.ts", kind: report, date: 2026-10-23}
  gateway-types: {url: "https://github.com/wxxb789/ghc-proxy/blob/6cb870f1c7d7/docs/research/builtin-tool-support.md", kind: report}
  opus-4-6-types: {url: "https://github.com/UKGovernmentBEIS/inspect_ai/issues/3179", kind: report, date: 2026-02-05}
  sonnet-4-6-types: {url: "https://github.com/anthropics/anthropic-sdk-typescript/issues/914", kind: report, date: 2026-02-17}
  sonnet-4-5-types: {url: "https://github.com/avante-corp/avante.nvim/pull/2736", kind: report, date: 2025-09-30}
  sonnet-3-7-types: {url: "https://github.com/vercel/ai/pull/5024", kind: report, date: 2025-03-01}
  sonnet-3-5-editor: {url: "https://github.com/UKGovernmentBEIS/inspect_ai/pull/1847", kind: report}

capabilities:
  undo: {summary: The model can undo its last edit of a file.}
  view-truncation: {summary: A view of a file can be cut to `max_characters`.}

versions:
  text_editor_20241022:
    status: retired
    name: str_replace_editor
    properties: client
    adds: [undo]
    command_key: command
    commands:
      view: {path: &text {type: string, required: true}, view_range: {use: pair}}
      create: {path: *text, file_text: *text}
      str_replace: {path: *text, old_str: *text, new_str: {type: string}}
      # No source says which of the two keys holds the text in the older versions.
      insert: {path: *text, insert_line: &line {type: integer, required: true}, insert_text: {type: string}, new_str: {type: string}}
      undo_edit: {path: *text}
    headers: [{name: computer-use-2024-10-22}]
    made_for: [claude-3-5-sonnet-latest]
    support:
      - {is: yes, models: [claude-3-5-sonnet-latest], source: text-editor-tool}
      - {is: no, models: [claude-3-7-sonnet-latest], source: sonnet-3-7-types}
      - &reported
        is: no
        models: [claude-haiku-5-5, claude-opus-4-6, claude-sonnet-4-6, claude-sonnet-4-5]
        note: A reported refusal offers `text_editor_20250728` as the model's only editor.
        source: [haiku-5-5-types, opus-4-6-types, sonnet-4-6-types, sonnet-4-5-types]
      - &platforms {is: yes, platforms: [all-but-google-cloud], source: features-overview}
      - &own-shape {is: no, platforms: [managed-agents], note: Managed Agents offers this in a shape of its own., source: managed-agents}
    source: [text-editor-tool, vercel-ai]

  text_editor_20250124:
    status: stable
    extends: text_editor_20241022
    follows: {text_editor_20241022: model-keyed}
    made_for: [gen-3]
    support:
      - {is: yes, models: [claude-3-7-sonnet-latest], source: text-editor-tool}
      - {is: yes, models: [claude-sonnet-4-0], source: lingua-recordings}
      - {is: no, models: [claude-3-5-sonnet-20240620], source: sonnet-3-5-editor}
      - *reported
      - &gen-5
        is: no
        models: [claude-opus-5, claude-sonnet-5]
        note: The model's refusal was seen through a gateway.
        source: gateway-types
      - *platforms
      - *own-shape
    source: [text-editor-tool, tool-reference]

  text_editor_20250429:
    status: legacy
    extends: text_editor_20250124
    follows: {text_editor_20250124: model-keyed}
    name: str_replace_based_edit_tool
    removes: {commands: [undo_edit], capabilities: [undo]}
    not_for: [gen-3]
    support:
      - {is: yes, models: [claude-opus-4-0, claude-sonnet-4-0], source: text-editor-tool}
      - *reported
      - *gen-5
      - *platforms
      - *own-shape
    source: text-editor-tool

  text_editor_20250728:
    status: stable
    extends: text_editor_20250429
    follows: {text_editor_20250429: legacy, text_editor_20250124: model-keyed}
    adds: [view-truncation]
    fields:
      max_characters: {type: integer, min: 1, nullable: true, restricts: true}
    commands:
      insert: {path: *text, insert_line: *line, insert_text: *text}
    not_for: [gen-3]
    support:
      - {is: yes, models: [gen-4-and-later], source: tool-reference}
      - {is: yes, platforms: [messages-api], source: text-editor-tool}
      - *own-shape
    source: [text-editor-tool, api-reference]
