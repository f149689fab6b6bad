snippets:
  - &both [{type: computer_toolset_20260801}, {type: browser_toolset_20260801}]
  - &ask {role: user, content: Go.}
  - &tab {tab_id: a, title: "", url: "", active: true}
  - &other-tab {tab_id: b, title: "", url: ""}
  - &state {type: browser_state, tabs: [*tab]}

cases:
  the other toolset's name is echoed:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, toolset_name: computer, name: screenshot, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser}]}
    finds: [error toolset-name-echo /messages/2/content/0/toolset_name]
    safe: {/messages/2/content/0/toolset_name: computer}
  a call that has lost its toolset gets it back:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, name: screenshot, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser}]}
    finds: [error toolset-name-echo /messages/2/content/0/toolset_name]
    safe: {/messages/1/content/0/toolset_name: browser, /messages/2/content/0/toolset_name: browser}
  unless a tool has the member's name too:
    tools: [{type: browser_toolset_20260801}, {name: screenshot, input_schema: {type: object}}]
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, name: screenshot, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser}]}
    finds: [error toolset-name-echo /messages/2/content/0/toolset_name]
  a state in a computer result:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, toolset_name: computer, name: screenshot, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: computer, content: [*state]}]}
    finds: [error toolset-result-content /messages/2/content/0/content/0]
  a state in a user's result:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, name: own, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, content: [*state]}]}
    finds: [error browser-state /messages/2/content/0/content/0]
  an image at both limits:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, toolset_name: computer, name: screenshot, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: computer, content: [{type: image, source: {type: base64, media_type: image/png, data: iVBORw0KGgoAAAANSUhEUgAAChAAAAWwCAIAAAA5Gg77}}]}]}
    finds: []
  an image one row of tokens too tall:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, toolset_name: computer, name: screenshot, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: computer, content: [{type: image, source: {type: base64, media_type: image/png, data: iVBORw0KGgoAAAANSUhEUgAAChAAAAWxCAIAAADyRt1e}}]}]}
    finds: [error toolset-image-size /messages/2/content/0/content/0]
  an image one pixel too long:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, toolset_name: browser, name: screenshot, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: [{type: image, source: {type: base64, media_type: image/png, data: iVBORw0KGgoAAAANSUhEUgAAAAoAAAoRCAIAAADPMfX8}}]}]}
    finds: [error toolset-image-size /messages/2/content/0/content/0]
  two states:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, toolset_name: browser, name: screenshot, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: [*state, *state]}]}
    finds: [error browser-state /messages/2/content/0/content/1]
  a tab member adds text:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, toolset_name: browser, name: list_tabs, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: [*state, {type: text, text: Here.}]}]}
    finds: [error browser-state /messages/2/content/0/content]
  a tab member fails in plain text:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, toolset_name: browser, name: close_tab, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, is_error: true, content: No such tab.}]}
    finds: []
  a new tab that is not the active one:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, toolset_name: browser, name: new_tab, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: [{type: browser_state, tabs: [*tab, *other-tab], state_changes: [{type: tab_opened, tab_id: b}]}]}]}
    finds: [error browser-state /messages/2/content/0/content/0]
  a new tab:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, toolset_name: browser, name: new_tab, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: [{type: browser_state, tabs: [*tab, *other-tab], state_changes: [{type: tab_opened, tab_id: a}]}]}]}
    finds: []
  one tab twice, and none active:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, toolset_name: browser, name: screenshot, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: [{type: browser_state, tabs: [*other-tab, *other-tab], state_changes: []}]}]}
    finds: [error browser-state /messages/2/content/0/content/0/tabs, error browser-state /messages/2/content/0/content/0/tabs/1/tab_id, error browser-state /messages/2/content/0/content/0/state_changes]
  a line break in a title, and an opened tab that is not listed:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, toolset_name: browser, name: screenshot, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: [{type: browser_state, tabs: [{tab_id: a, title: "a\nb", url: "", active: true}], state_changes: [{type: tab_opened, tab_id: z}]}]}]}
    finds: [error browser-state /messages/2/content/0/content/0/tabs/0/title, error browser-state /messages/2/content/0/content/0/state_changes/0/tab_id]
  the two wait members have other bounds:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, toolset_name: browser, name: wait, input: {duration: 31}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: browser, content: Done.}]}
    finds: [warning member-input /messages/1/content/0/input/duration]
  the same input fits the computer's:
    tools: *both
    messages:
      - *ask
      - {role: assistant, content: [{type: tool_use, id: t1, toolset_name: computer, name: wait, input: {duration: 31}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, toolset_name: computer, content: Done.}]}
    finds: []
  a failure halts its own toolset only:
    tools: *both
    messages:
      - *ask
      - role: assistant
        content:
          - {type: tool_use, id: t1, toolset_name: computer, name: screenshot, input: {}}
          - {type: tool_use, id: t2, toolset_name: browser, name: screenshot, input: {}}
          - {type: tool_use, id: t3, toolset_name: computer, name: screenshot, input: {}}
      - role: user
        content:
          - {type: tool_result, tool_use_id: t1, toolset_name: computer, is_error: true, content: No screen.}
          - {type: tool_result, tool_use_id: t2, toolset_name: browser}
          - {type: tool_result, tool_use_id: t3, toolset_name: computer}
    finds: [warning batch-not-halted /messages/2/content/2]
