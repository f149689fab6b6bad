# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/FamilyFile
family: computer
title: Computer use
runs_on: client
source: computer-use-tool

sources:
  first-computer-report: {url: "https://github.com/UKGovernmentBEIS/inspect_ai/issues/1418", kind: report}
  sonnet-5-computer: {url: "https://github.com/trycua/cua/issues/3646", kind: report}
  ai-sdk-computer: {title: "@ai-sdk/anthropic 4.0.119, src/anthropic-model-catalog.ts", kind: client, date: 2026-11-30}

capabilities:
  more-actions: {summary: "Scrolling, waiting, triple clicks, and holding a key or a button."}
  zoom: {summary: The model can look at a region of the screen at full resolution.}
  batch-actions: {summary: "Each action is a member tool, and one turn can hold several."}

betas:
  computer-use-2024-10-22: {status: deprecated, summary: "The first computer, Bash and text editor versions.", source: bash-tool}
  computer-use-2025-01-24:
    status: current
    summary: The second version of computer use.
    support:
      - &passed-on {is: yes, platforms: [anthropic, foundry, vertex, all-bedrock], source: set-litellm-headers}
    source: computer-use-tool
  computer-use-2025-11-24:
    status: current
    summary: The version of computer use with zoom.
    support:
      - *passed-on
    source: computer-use-tool

shapes:
  pair: {type: array, items: {type: integer}, min: 2, max: 2}
  region: {type: array, items: {type: integer}, min: 4, max: 4}
  direction: {type: string, values: [up, down, left, right]}

versions:
  computer_20241022:
    status: retired
    name: computer
    properties: client
    fields:
      display_width_px: {type: integer, min: 1, required: true, example: 1024}
      display_height_px: {type: integer, min: 1, required: true, example: 768}
      display_number: {type: integer, min: 0, nullable: true}
    command_key: action
    # No source says which action needs which key in the two oldest versions.
    commands:
      key: &loose {coordinate: {use: pair}, text: {type: string}}
      type: *loose
      mouse_move: *loose
      left_click: *loose
      left_click_drag: *loose
      right_click: *loose
      middle_click: *loose
      double_click: *loose
      screenshot: *loose
      cursor_position: *loose
    headers: [{name: computer-use-2024-10-22}]
    made_for: [claude-3-5-sonnet-latest]
    support:
      - {is: yes, models: [claude-3-5-sonnet-latest], source: first-computer-report}
      - {is: no, models: [claude-3-7-sonnet-latest], source: first-computer-report}
      - {is: no, models: [claude-sonnet-5], source: sonnet-5-computer}
      - {is: no, models: [gen-5.5, gen-5.2, gen-4.6-to-4.7, claude-opus-4-5], source: computer-use-tool}
      - {is: no, models: [claude-sonnet-5-6], source: sonnet-5-6-news}
      - is: no
        no_refusal_known: true
        models: [claude-opus-5-6, gen-5.1, gen-5.0, claude-opus-4-8, claude-haiku-4-5]
        except: [claude-sonnet-5]
        note: The page offers these models only later versions.
        source: [computer-use-tool, opus-5-6-news, ai-sdk-computer]
      - &not-managed {is: no, platforms: [managed-agents], source: tool-reference}
    source: [api-reference, vercel-ai]

  computer_20250124:
    status: beta
    extends: computer_20241022
    follows: {computer_20241022: model-keyed}
    adds: [more-actions]
    commands:
      left_click_drag: {start_coordinate: {use: pair}, coordinate: {use: pair}, text: {type: string}}
      triple_click: *loose
      left_mouse_down: *loose
      left_mouse_up: *loose
      scroll: {scroll_direction: {use: direction}, scroll_amount: {type: integer}, coordinate: {use: pair}, text: {type: string}}
      hold_key: {text: {type: string}, duration: {type: number}}
      wait: {duration: {type: number}}
    headers: [{name: computer-use-2025-01-24}]
    made_for: &second [claude-sonnet-4-5, claude-haiku-4-5, gen-4.0, claude-3-7-sonnet-latest]
    support:
      - {is: yes, models: *second, source: computer-use-tool}
      - {is: no, models: [gen-5.5, gen-5.2, gen-4.6-to-4.7], source: [computer-use-tool, sonnet-4-6-types]}
      - is: disputed
        models: [claude-opus-4-5]
        note: The page offers this model only the next version; a client's audited catalogue lists both.
        source: [computer-use-tool, ai-sdk-computer]
      - is: no
        no_refusal_known: true
        models: [claude-opus-5-6, gen-5.1, gen-5.0, claude-opus-4-8]
        note: The page offers these models only later versions.
        source: [computer-use-tool, opus-5-6-news, ai-sdk-computer]
      - {is: no, models: [claude-sonnet-5-6], source: sonnet-5-6-news}
      - &platforms {is: yes, platforms: [all-but-google-cloud], source: computer-use-tool}
      - *not-managed
    source: [computer-use-tool, vercel-ai]

  computer_20251124:
    status: beta
    extends: computer_20250124
    follows: {computer_20250124: model-keyed}
    adds: [zoom]
    fields:
      enable_zoom: {type: boolean, default: false}
    commands:
      key: {text: &text {type: string, required: true}}
      type: {text: *text}
      mouse_move: {coordinate: &point {use: pair, required: true}}
      left_click_drag: &drag {start_coordinate: *point, coordinate: *point, text: {type: string}}
      screenshot: {}
      cursor_position: {}
      left_mouse_down: {}
      left_mouse_up: {}
      scroll: &scroll
        scroll_direction: {use: direction, required: true}
        scroll_amount: {type: integer, required: true}
        coordinate: {use: pair}
        text: {type: string}
      hold_key: {text: *text, duration: {type: number, required: true}}
      wait: {duration: {type: number, required: true}}
      zoom: &zoom {region: {use: region, required: true}}
    command_switches: {zoom: enable_zoom}
    headers: [{name: computer-use-2025-11-24}]
    not_for: [claude-sonnet-4-5, claude-haiku-4-5, gen-4.0, gen-3]
    support:
      - {is: yes, models: [gen-5.1, gen-5.0, claude-opus-4-8, gen-4.6-to-4.7, claude-opus-4-5], source: computer-use-tool}
      - {is: no, models: [gen-5.5, gen-5.2], source: computer-use-tool}
      - {is: no, models: [gen-5.6], source: [opus-5-6-news, sonnet-5-6-news]}
      - {is: no, no_refusal_known: true, models: [claude-haiku-4-5], source: [computer-use-tool, ai-sdk-computer]}
      - *platforms
      - *not-managed
      - {is: yes, models: [gen-5.5, gen-5.2], platforms: [all-bedrock], source: computer-use-tool}
    source: computer-use-tool

  computer_toolset_20260801:
    status: stable
    follows: {computer_20251124: successor, computer_20250124: successor}
    properties: client-toolset
    adds: [more-actions, zoom, batch-actions]
    toolset:
      name: computer
      halt_text: "Not executed: an earlier computer action in this turn failed."
      result_blocks: [text, image]
      input_in_one_delta: true
    members:
      screenshot: {result: image}
      zoom: {input: *zoom, result: image}
      left_click: &click {input: {coordinate: {use: pair}, text: {type: string}}}
      right_click: *click
      middle_click: *click
      double_click: *click
      triple_click: *click
      left_click_drag: {input: *drag}
      mouse_move: {input: {coordinate: *point}}
      left_mouse_down: {}
      left_mouse_up: {}
      cursor_position: {}
      scroll: {input: *scroll}
      type: {input: {text: *text}}
      key: {input: {text: *text, repeat: {type: integer, min: 1, max: 100, default: 1}}}
      hold_key: {input: {text: *text, duration: &seconds {type: integer, max: 300, required: true}}}
      wait: {input: {duration: *seconds}}
    migration:
      drops: [display_width_px, display_height_px, display_number]
      note: The handler must run a turn's calls in order, stop at a failure, honour `repeat` and resize screenshots itself.
    support:
      - {is: yes, models: [gen-4.8-to-5.5, claude-mythos-preview], source: computer-use-tool}
      - {is: yes, models: [gen-5.6], source: [opus-5-6-news, sonnet-5-6-news]}
      - {is: no, models: [before-4.8], source: computer-use-tool}
      - *platforms
      - *not-managed
      - {is: no, no_refusal_known: true, models: [claude-mythos-preview], platforms: [aws, foundry, foundry-azure, all-bedrock], source: computer-use-tool}
    source: [computer-use-tool, tool-reference]
