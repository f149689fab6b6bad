# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/FamilyFile
family: browser
title: Browser use
runs_on: client
source: browser-use-tool

capabilities:
  batch-actions: {summary: "Each action is a member tool, and one turn can hold several."}

shapes:
  coordinate_target: {tag: type, variants: {coordinate: &xy {x: &pixel {type: integer, required: true}, y: *pixel}}}
  ref_target: {tag: type, variants: {ref: &ref {ref: &text {type: string, required: true}}}}
  any_target: {tag: type, variants: {coordinate: *xy, ref: *ref}}

versions:
  browser_toolset_20260801:
    status: stable
    properties: client-toolset
    adds: [batch-actions]
    toolset:
      name: browser
      halt_text: "Not executed: an earlier action in this turn failed."
      result_blocks: [text, image, browser_state]
      input_in_one_delta: true
    members:
      navigate: {input: {url: *text, tab_id: &tab {type: string}}}
      screenshot: {input: &tab-only {tab_id: *tab}, result: image}
      zoom: {input: {region: {use: region, required: true}, tab_id: *tab}, result: image}
      left_click: &click {input: {target: &any {use: any_target, required: true}, modifiers: {type: string}, tab_id: *tab}}
      right_click: *click
      middle_click: *click
      double_click: *click
      triple_click: *click
      hover: {input: {target: *any, tab_id: *tab}}
      left_click_drag: {input: {from: &point {use: coordinate_target, required: true}, target: *point, tab_id: *tab}}
      left_mouse_down: &at-point {input: {target: *point, tab_id: *tab}}
      left_mouse_up: *at-point
      mouse_move: *at-point
      scroll:
        input:
          target: *point
          scroll_direction: {use: direction, required: true}
          scroll_amount: {type: integer, min: 1, max: 10, default: 3}
          tab_id: *tab
      scroll_to: {input: {target: &element {use: ref_target, required: true}, tab_id: *tab}}
      type: {input: {text: *text, tab_id: *tab}}
      key: {input: {text: *text, repeat: {type: integer, min: 1, max: 100, default: 1}, tab_id: *tab}}
      hold_key: {input: {text: *text, duration: &seconds {type: number, min: 0, max: 30, required: true}, tab_id: *tab}}
      wait: {input: {duration: *seconds, tab_id: *tab}}
      read_page:
        input:
          filter: {type: string, values: [interactive, all]}
          depth: {type: integer, min: 1, default: 15}
          ref: {type: string}
          tab_id: *tab
      find: {input: {query: *text, tab_id: *tab}}
      get_page_text: {input: *tab-only}
      form_input:
        input:
          target: *element
          value: {either: [{type: string}, {type: number}, {type: boolean}], required: true}
          tab_id: *tab
      new_tab: {result: new-tab-state}
      list_tabs: {result: state}
      switch_tab: {input: {tab_id: *text}, result: state}
      close_tab: {input: {tab_id: *text}, result: state}
      file_upload:
        enabled: false
        input: {target: *element, paths: &texts {type: array, items: {type: string}}, document_ids: *texts, tab_id: *tab}
        needs_one_of: [paths, document_ids]
      read_console: {enabled: false, input: *tab-only}
      read_network: {enabled: false, input: *tab-only}
      javascript_exec: {enabled: false, input: {text: *text, tab_id: *tab}}
    support:
      - {is: yes, models: [gen-4.8-to-5.5, claude-mythos-preview], source: browser-use-tool}
      - {is: yes, models: [gen-5.6], note: Not among the breaking changes since Claude 5.5., source: [opus-5-6-news, sonnet-5-6-news]}
      - {is: no, models: [before-4.8], source: browser-use-tool}
      - {is: yes, platforms: [messages-api], source: [browser-use-tool, bedrock]}
      - {is: no, platforms: [managed-agents], source: tool-reference}
      - {is: no, no_refusal_known: true, models: [claude-mythos-preview], platforms: [aws, foundry, foundry-azure, all-bedrock], source: browser-use-tool}
    source: [browser-use-tool, tool-reference]
