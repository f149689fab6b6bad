# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Client toolsets
concerns: {kinds: [client-toolset]}

snippets:
  - &browser {type: browser_toolset_20260801}
  - &computer {type: computer_toolset_20260801}
  - &weather {name: weather, input_schema: {type: object}}
  - &search {type: tool_search_tool_regex_20251119, name: tool_search_tool_regex}
  - &ask {role: user, content: Look.}
  - &look {role: assistant, content: [{type: tool_use, id: t1, toolset_name: browser, name: screenshot, input: {}}]}
  - &seen {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: Done.}]}
  - &list {role: assistant, content: [{type: tool_use, id: t1, toolset_name: browser, name: list_tabs, input: {}}]}
  - &twice
    role: assistant
    content:
      - {type: tool_use, id: t1, toolset_name: browser, name: screenshot, input: {}}
      - {type: tool_use, id: t2, toolset_name: browser, name: screenshot, input: {}}
  - &failed {type: tool_result, tool_use_id: t1, toolset_name: browser, is_error: true, content: No page.}
  - &all-off
    screenshot: &off {enabled: false}
    zoom: *off
    left_click: *off
    right_click: *off
    middle_click: *off
    double_click: *off
    triple_click: *off
    left_click_drag: *off
    mouse_move: *off
    left_mouse_down: *off
    left_mouse_up: *off
    cursor_position: *off
    scroll: *off
    type: *off
    key: *off
    hold_key: *off
    wait: *off
  - &all-deferred
    screenshot: &later {defer_loading: true}
    zoom: *later
    left_click: *later
    right_click: *later
    middle_click: *later
    double_click: *later
    triple_click: *later
    left_click_drag: *later
    mouse_move: *later
    left_mouse_down: *later
    left_mouse_up: *later
    cursor_position: *later
    scroll: *later
    type: *later
    key: *later
    hold_key: *later
    wait: *later

rules:
  toolset-unknown-member:
    severity: error
    ages: true
    summary: A key of `configs` is no member of the toolset.
    explanation: The dated type fixes the members; a new one comes only with a new type.
    help: correct the name; `toolspec show TYPE` lists the members
    source: tool-reference
    fix: {drop: true, effect: the settings under that key are gone}
    bad: {tools: [{type: browser_toolset_20260801, configs: {screen_shot: {enabled: false}}}]}
    good: {tools: [{type: browser_toolset_20260801, configs: {screenshot: {enabled: false}}}]}

  toolset-member-field:
    severity: error
    ages: true
    summary: A member's settings have a key other than `enabled` and `defer_loading`.
    explanation: "`cache_control` belongs on the toolset's entry."
    help: keep only `enabled` and `defer_loading` there
    source: tool-reference
    fix: {drop: true, effect: whatever the key was meant to do is not done}
    bad: {tools: [{type: browser_toolset_20260801, configs: {zoom: {cache_control: {type: ephemeral}}}}]}
    good: {tools: [{type: browser_toolset_20260801, cache_control: {type: ephemeral}}]}

  toolset-all-disabled:
    severity: error
    summary: No member of the toolset is left enabled.
    explanation: Members that are off by default count as disabled.
    help: enable a member, or leave the toolset out
    source: tool-reference
    bad: {tools: [{type: computer_toolset_20260801, configs: *all-off}]}
    good: {tools: [*computer]}

  toolset-mixed-deferral:
    severity: error
    summary: Some enabled members are deferred and others are not.
    explanation: A toolset loads as one definition. Disabled members are not compared.
    help: give every enabled member the same `defer_loading`
    source: tool-reference
    bad: {tools: [*search, {type: computer_toolset_20260801, configs: {zoom: {defer_loading: true}}}]}
    good: {tools: [*search, {type: computer_toolset_20260801, configs: *all-deferred}]}

  toolset-deferred-no-search:
    severity: warning
    summary: A deferred toolset has no loaded search tool to find it.
    explanation: Only a tool search tool that is itself loaded can bring the toolset in.
    help: declare a tool search tool without `defer_loading`
    source: tool-reference
    relation:
      kind: needs-companion
      tools: {kinds: [client-toolset], deferred: true}
      companion: {families: [tool_search], deferred: false}
    yields_to: [all-deferred]
    bad: {tools: [*weather, {type: computer_toolset_20260801, configs: *all-deferred}]}
    good: {tools: [*search, {type: computer_toolset_20260801, configs: *all-deferred}]}

  toolset-duplicate:
    severity: error
    summary: One toolset is declared twice.
    explanation: Two different toolsets may be declared together.
    help: merge the two entries
    source: tool-reference
    bad: {tools: [*browser, *browser]}
    good: {tools: [*browser, *computer]}

  toolset-name-clash:
    severity: error
    summary: A tool has the name of a toolset beside it.
    explanation: That rules out a dated computer type beside the computer toolset. Sharing a member's name is fine.
    help: rename or remove the tool
    source: tool-reference
    bad: {tools: [*browser, {name: browser, input_schema: {type: object}}]}
    good: {tools: [*browser, {name: screenshot, input_schema: {type: object}}]}

  toolset-streaming-beta:
    severity: error
    summary: A client toolset is sent with the legacy streaming header.
    explanation: A member's input always arrives in one delta.
    help: drop the header, and set `eager_input_streaming` on the tools that want it
    source: tool-reference
    relation: {kind: conflicts-with-header, tools: {kinds: [client-toolset]}, header: fine-grained-tool-streaming-2025-05-14}
    bad: {betas: [fine-grained-tool-streaming-2025-05-14], tools: [*browser]}
    good: {betas: []}

  toolset-name-echo:
    severity: error
    summary: A result's `toolset_name` is not that of its call.
    explanation: A member's result repeats it, on errors too. Any other result has none.
    help: copy `toolset_name` from each call to its result, and keep it on the call in the history
    source: [tool-extension-probes, tool-reference, computer-use-tool]
    service_says:
      - "must carry the paired tool_use's toolset_name"
      - "toolset_name is only accepted on a tool_result whose paired tool_use is a toolset member"
    bad: {tools: [*browser], messages: [*ask, *look, {role: user, content: [{type: tool_result, tool_use_id: t1, content: Done.}]}]}
    good: {messages: [*ask, *look, *seen]}

  toolset-result-content:
    severity: error
    ages: true
    summary: A member's result holds a block that its toolset does not take.
    explanation: Members return text and images; browser members may add one `browser_state`.
    help: send the content as text or as an image
    source: [handle-tool-calls, browser-use-tool]
    service_says: ["member tool_result content must be"]
    bad:
      tools: [*browser]
      messages: [*ask, *look, {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: [{type: tool_reference, tool_name: browser}]}]}]
    good: {messages: [*ask, *look, *seen]}

  toolset-image-size:
    severity: error
    ages: true
    summary: An image in a member's result is larger than the model takes.
    explanation: Unlike other images it is not scaled down. Only base64 images can be measured.
    help: resize the screenshot before sending it
    source: [computer-use-tool, browser-use-tool, "https://platform.claude.com/docs/en/build-with-claude/vision"]
    limits: {long_edge: 2576, visual_tokens: 4784, token_edge: 28}
    bad:
      tools: [*browser]
      messages:
        - *ask
        - *look
        - role: user
          content:
            - type: tool_result
              tool_use_id: t1
              toolset_name: browser
              content: [{type: image, source: {type: base64, media_type: image/gif, data: R0lGODlhEQoBAAAAADsAAAAA}}]
    good: {messages: [*ask, *look, *seen]}

  browser-state:
    severity: error
    concerns: {families: [browser]}
    summary: A `browser_state` block is malformed or misplaced.
    explanation: >-
      A successful browser result may have one, listing every open tab with exactly one active.
      It is the whole result of a tab member, and for `new_tab` it reports the one tab that was opened.
    help: send one block that lists every open tab, with exactly one of them active
    source: browser-use-tool
    bad: {tools: [*browser], messages: [*ask, *list, *seen]}
    good:
      messages:
        - *ask
        - *list
        - role: user
          content:
            - type: tool_result
              tool_use_id: t1
              toolset_name: browser
              content: [{type: browser_state, tabs: [{tab_id: a, title: Home, url: "https://example.com", active: true}]}]

  member-input:
    severity: warning
    summary: A member call in the history does not fit the member.
    explanation: The bounds are what the model is told; the service is not known to enforce them on history.
    source: [browser-use-tool, computer-use-tool]
    bad:
      tools: [*browser]
      messages: [*ask, {role: assistant, content: [{type: tool_use, id: t1, toolset_name: browser, name: screenshot, input: {action: screenshot}}]}, *seen]
    good: {messages: [*ask, *look, *seen]}

  batch-not-halted:
    severity: warning
    summary: A member call succeeded after an earlier one of its batch failed.
    explanation: The calls after a failure should not run. The service is not known to check this.
    source: [browser-use-tool, computer-use-tool]
    bad:
      tools: [*browser]
      messages: [*ask, *twice, {role: user, content: [*failed, {type: tool_result, tool_use_id: t2, toolset_name: browser, content: Done.}]}]
    good:
      messages:
        - *ask
        - *twice
        - role: user
          content:
            - *failed
            - {type: tool_result, tool_use_id: t2, toolset_name: browser, is_error: true, content: "Not executed: an earlier action in this turn failed."}
