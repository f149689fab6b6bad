snippets:
  - &object {type: object}
  - &own {name: own, input_schema: *object}
  - &regex {type: tool_search_tool_regex, name: tool_search_tool_regex}
  - &advisor-header [advisor-tool-2026-03-01]
  - &screen {type: computer_20251124, name: computer, display_width_px: 800, display_height_px: 600}

cases:
  a required size is missing:
    betas: [computer-use-2025-11-24]
    tools: [{type: computer_20251124, name: computer, display_width_px: 800}]
    finds: [error field-missing /tools/0]
  a fixed name is supplied:
    tools: [{type: bash_20250124}]
    finds: [error field-missing /tools/0]
    safe: {/tools/0/name: bash}
  a misspelt required key is one finding:
    tools: [{name: own, input_shema: *object}]
    finds: [error field-unknown /tools/0/input_shema]
  camel case is a slip:
    tools: [{type: web_fetch_20250910, name: web_fetch, maxContentTokens: 9}]
    finds: [error field-unknown /tools/0/maxContentTokens]
    safe: {/tools/0/max_content_tokens: 9}
  a negating prefix is no slip:
    tools: [{type: web_fetch_20250910, name: web_fetch, unblocked_domains: [example.com]}]
    finds: [error field-unknown /tools/0/unblocked_domains]
  a pointer escapes its keys:
    tools: [{name: own, input_schema: *object, "a/b~c": 1}]
    finds: [error field-unknown /tools/0/a~1b~0c]
    unsafe: {/tools/0: *own}
  nested faults all come at once:
    tools: [{type: web_search_20250305, name: web_search, max_uses: 1.5, user_location: {type: approximate, country: KOR, city: 5}}]
    finds: [error field-type /tools/0/max_uses, error field-value /tools/0/user_location/country, error field-type /tools/0/user_location/city]
  a whole number with a point is an integer:
    tools: [{type: web_search_20250305, name: web_search, max_uses: 2.0}]
    finds: []
  a needless null is removed:
    tools: [{name: own, input_schema: *object, strict: null, type: null}]
    finds: [error field-type /tools/0/strict]
    safe: {/tools/0/strict: null}
  tools is no array:
    tools: {name: own}
    finds: [error field-type /tools]
    unsafe: {/tools: [{name: own, input_schema: {type: object}}]}
  an entry is no object:
    tools: [*own, bash, {type: 5}]
    finds: [error field-type /tools/1, error field-type /tools/2/type]
  a wrong fixed name is mended in the history and the choice:
    tools: [{type: bash_20250124, name: shell}]
    tool_choice: {type: tool, name: shell}
    messages:
      - {role: user, content: Go.}
      - {role: assistant, content: [{type: tool_use, id: t1, name: shell, input: {command: ls}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1}]}
    finds: [error name-fixed /tools/0/name]
    safe: {/tools/0/name: bash, /tool_choice/name: bash, /messages/1/content/0/name: bash}
  a fixed name that another tool has is not forced in safely:
    tools: [{type: bash_20250124, name: shell}, {name: bash, input_schema: *object}]
    finds: [error name-fixed /tools/0/name]
    unsafe: {/tools/0/name: bash, /tools/1/name: bash_82dc}
  the wait tool takes no strict:
    tools: [{type: wait_20261101, name: wait, strict: true}]
    finds: [error property-unavailable /tools/0/strict]
    unsafe: {/tools/0/strict: null}
  an unavailable property that is off goes safely:
    tools: [{type: bash_20250124, name: bash, eager_input_streaming: false}]
    finds: [error property-unavailable /tools/0/eager_input_streaming]
    safe: {/tools/0: {type: bash_20250124, name: bash}}
  deferral moves to the enabled members:
    tools: [*regex, {type: computer_toolset_20260801, defer_loading: true, configs: {zoom: {enabled: false}, key: {}}}]
    finds: [error property-unavailable /tools/1/defer_loading]
    safe: {/tools/1/configs/key: {defer_loading: true}, /tools/1/configs/wait: {defer_loading: true}, /tools/1/configs/zoom: {enabled: false}}
  strict false on the computer toolset:
    tools: [{type: computer_toolset_20260801, strict: false, allowed_callers: [direct]}]
    finds: [warning property-disputed /tools/0/strict]
  no callers on a toolset:
    tools: [{type: bash_20250124, name: bash, allowed_callers: []}, {type: browser_toolset_20260801, allowed_callers: []}]
    finds: [warning callers-empty /tools/0/allowed_callers, warning callers-empty /tools/1/allowed_callers]
  a date between two known ones:
    tools: [{type: memory_20250101, name: memory}]
    finds: [error type-invalid /tools/0/type]
    unsafe: {/tools/0/name: memory}
  an unknown type silences what would need it:
    tools: [{type: desktop_toolset_29990101, anything: 1}]
    tool_choice: {type: tool, name: click}
    finds: [warning type-unknown /tools/0/type]
  a newer sandbox satisfies a newer caller:
    tools: [{type: code_execution_29990101, name: code_execution}, {name: own, input_schema: *object, allowed_callers: [code_execution_29990101, code_execution_20260120]}]
    finds: [warning type-unknown /tools/0/type, warning type-unknown /tools/1/allowed_callers/0]
  a legacy editor on its own model:
    model: claude-sonnet-4-0
    tools: [{type: text_editor_20250429, name: str_replace_based_edit_tool}]
    finds: [warning version-outdated /tools/0/type]
  the new editor on an old model:
    model: claude-3-7-sonnet-latest
    tools: [{type: text_editor_20250728, name: str_replace_based_edit_tool}]
    finds: [warning version-for-other-models /tools/0/type]
  a flat OpenAI function with no parameters:
    tools: [{type: function, name: own, description: null}]
    finds: [error openai-tool /tools/0]
    safe: {/tools/0: {name: own, input_schema: {type: object, properties: {}}}}
  an OpenAI function's own faults are found too:
    tools: [{type: function, function: {name: a.b, parameters: *object}, cache_control: {type: ephemeral}}]
    finds: [error openai-tool /tools/0, error name-pattern /tools/0/function/name]
    unsafe: {/tools/0: {name: a_b, description: Also known as `a.b`., input_schema: *object, cache_control: {type: ephemeral}}}
  an MCP tool with its extras:
    tools: [{name: own, inputSchema: *object, annotations: {readOnlyHint: true}, description: null}]
    finds: [error mcp-shaped-tool /tools/0]
    unsafe: {/tools/0: *own}
  an unknown model silences support:
    model: claude-never-released
    tools: [{type: browser_toolset_20260801}]
    tool_choice: {type: any}
    finds: [warning model-unknown /model]
  retirement is by platform:
    on: vertex
    model: claude-3-opus@20240229
    finds: [warning model-retired /model]
  a refused version moves to its successor:
    model: claude-opus-5-5
    betas: [computer-use-2025-11-24]
    tools: [*screen]
    finds: [error model-lacks-tool /tools/0/type]
    unsafe: {/tools/0/configs: {zoom: {enabled: false}}, /tools/0/name: null}
  the same version is still taken on Bedrock:
    on: bedrock
    model: arn:aws:bedrock:us-east-1:1:inference-profile/global.anthropic.claude-opus-5-5
    betas: [computer-use-2025-11-24]
    tools: [*screen]
    finds: []
  a platform without code callers:
    on: foundry-azure
    tools: [{name: own, input_schema: *object, allowed_callers: [code_execution_20260120]}]
    finds: [error platform-lacks-tool /tools/0/allowed_callers, warning caller-needs-code-execution /tools/0/allowed_callers]
  where the model may call it too, only code loses it:
    on: foundry-azure
    tools: [{name: own, input_schema: *object, allowed_callers: [direct, code_execution_20260120]}]
    finds: [error platform-lacks-tool /tools/0/allowed_callers, warning caller-needs-code-execution /tools/0/allowed_callers, note caller-both /tools/0/allowed_callers]
    unsafe: {/tools/0/allowed_callers: [direct]}
  Managed Agents takes no toolset:
    on: managed-agents
    tools: [{type: browser_toolset_20260801}]
    finds: [error platform-lacks-tool /tools/0/type]
  strict false is disputed on one Bedrock model only:
    on: bedrock
    tools: [{name: own, input_schema: *object, strict: false}]
    finds: []
  a disputed header:
    on: bedrock
    betas: [advanced-tool-use-2025-11-20]
    finds: [warning support-disputed /betas]
  a header is added to a Bedrock body:
    on: bedrock
    betas: null
    tools: [*screen]
    finds: [error beta-missing /tools/0]
    safe: {/anthropic_beta: [computer-use-2025-11-24]}
  an earlier unknown header excuses nothing:
    betas: [computer-use-2025-11-23]
    tools: [*screen]
    finds: [warning beta-unknown /betas, error beta-missing /tools/0]
    safe: {/betas/1: computer-use-2025-11-24}
  a later unknown header does:
    betas: [computer-use-2999-01-01]
    tools: [*screen]
    finds: [warning beta-unknown /betas]
  headers in an SDK's extra_headers count:
    extra_headers: {Anthropic-Beta: "files-api-2025-04-14, computer-use-2025-11-24"}
    tools: [*screen]
    finds: []
  unknown headers make a note:
    betas: null
    tools: [*screen]
    finds: [note beta-needed /tools/0]
  an HTTP header to Bedrock is named, and still counted:
    on: bedrock
    extra_headers: {anthropic-beta: computer-use-2025-11-24}
    tools: [*screen]
    finds: [warning beta-wrong-carrier /betas]
  an advisor call in the history needs its header:
    messages:
      - {role: user, content: Go.}
      - role: assistant
        content:
          - {type: server_tool_use, id: srvtoolu_1, name: advisor, input: {}}
          - {type: advisor_tool_result, tool_use_id: srvtoolu_1, content: {type: advisor_result, text: Go on., undocumented: 1}}
      - {role: user, content: Thanks.}
    finds: [error beta-missing /messages/1/content/0]
    safe: {/betas: *advisor-header}
  the smallest model never advises:
    model: claude-haiku-4-5
    betas: *advisor-header
    tools: [{type: advisor_20260301, name: advisor, model: claude-haiku-4-5}]
    finds: [error advisor-pair /tools/0/model]
  an advisor at its output limit:
    betas: *advisor-header
    tools: [{type: advisor_20260301, name: advisor, model: claude-opus-4-7, max_tokens: 128000}]
    finds: []
  an advisor past its output limit:
    betas: *advisor-header
    tools: [{type: advisor_20260301, name: advisor, model: claude-opus-4-7, max_tokens: 128001}]
    finds: [error advisor-max-tokens /tools/0/max_tokens]
    unsafe: {/tools/0/max_tokens: 128000}
  clearing tool uses beside an advisor:
    betas: [advisor-tool-2026-03-01, context-management-2025-06-27]
    tools: [{type: advisor_20260301, name: advisor, model: claude-opus-5}]
    context_management: {edits: [{type: clear_tool_uses_20250919}]}
    finds: [note advisor-context-editing /context_management/edits/0]
  too many skills and no sandbox:
    container: {skills: [{type: custom, skill_id: "s#"}]}
    grow: [/container/skills, $skills-too-many.max+1]
    finds: [warning skills-need-code-execution /container/skills, warning skills-too-many /container/skills]
  a schema's keywords on the tool itself:
    tools: [{name: a, properties: {q: {type: string}}, required: [q]}]
    finds: [error field-missing /tools/0, error field-unknown /tools/0/properties, error field-unknown /tools/0/required]
    unsafe: {/tools/0: {name: a, input_schema: {type: object, properties: {q: {type: string}}, required: [q]}}}
  the real schema beside an empty one, and instructions under a key of their own:
    tools: [{name: a, input_schema: {type: object}, parameters: {type: object, required: [q]}, usage: Call it once.}]
    finds: [error field-unknown /tools/0/parameters, error field-unknown /tools/0/usage]
    unsafe: {/tools/0: {name: a, description: "usage: Call it once.", input_schema: {type: object, required: [q]}}}
  a schema as text under another key:
    tools: [{name: a, schema: '{"type": "object", "required": ["q"]}'}]
    finds: [error field-missing /tools/0, error field-unknown /tools/0/schema]
    safe: {/tools/0/input_schema/required: [q]}
  a made-up type on a tool with a schema:
    tools: [{type: action, name: a, input_schema: {type: object}}]
    finds: [error type-invalid /tools/0/type]
    unsafe: {/tools/0: {name: a, input_schema: {type: object}}}
  a cap that is misspelt and is text:
    tools: [{type: web_search_20250305, name: web_search, maxUses: "3"}]
    finds: [error field-unknown /tools/0/maxUses]
    safe: {/tools/0/max_uses: 3}
  a list of names under an unknown key may be a restriction:
    tools: [{type: web_search_20250305, name: web_search, sources: [example.com]}]
    finds: [error field-unknown /tools/0/sources]
  the names in a schema that a gateway added are not:
    tools: [{type: web_search_20250305, name: web_search, input_schema: {properties: {max_results: {type: integer}}}}]
    finds: [error field-unknown /tools/0/input_schema]
    unsafe: {/tools/0/input_schema: null}
  a search of the application's own is not made the public one:
    tools: [{type: web_search, name: intranet}, {type: web_search, name: web_search, description: Ours., parameters: *object}]
    finds: [error type-invalid /tools/0/type, error type-invalid /tools/1/type]
  nor is one with a name and parameters of its own under a real type:
    tools: [{type: web_search_20250305, name: intranet, input_schema: *object}]
    finds: [error name-fixed /tools/0/name, error field-unknown /tools/0/input_schema]
  an output's schema is not taken for the input's:
    tools: [{name: a, response: {type: object, properties: {celsius: {type: number}}}}]
    finds: [error field-missing /tools/0, error field-unknown /tools/0/response]
  nor is one of two candidates:
    tools: [{name: a, schema: {required: [x]}, args: {required: [y]}}]
    finds: [error field-missing /tools/0, error field-unknown /tools/0/schema, error field-unknown /tools/0/args]
  only prose joins the description:
    tools: [{name: a, description: Reads., input_schema: *object, authorization: Bearer abc}]
    finds: [error field-unknown /tools/0/authorization]
    unsafe: {/tools/0: {name: a, description: Reads., input_schema: *object}}
  a tool that is switched off stays an error:
    tools: [{name: a, input_schema: *object, disabled: true}]
    finds: [error field-unknown /tools/0/disabled]
  a block list that overlaps by a port or a final dot stays:
    tools:
      - {type: web_fetch_20250910, name: web_fetch, allowed_domains: [example.com], blocked_domains: ["admin.example.com:8443"]}
      - {type: web_search_20250305, name: web_search, allowed_domains: [example.com], blocked_domains: [Admin.example.com.]}
    finds: [error domains-both /tools/0/blocked_domains, error domains-both /tools/1/blocked_domains]
  so does one that is not plain:
    tools: [{type: web_search_20250305, name: web_search, allowed_domains: [example.com], blocked_domains: ["a.example.com, example.org"]}]
    finds: [error domains-both /tools/0/blocked_domains]
  an empty block list blocks nothing:
    tools: [{type: web_search_20250305, name: web_search, blocked_domains: []}]
    finds: [error domains-empty /tools/0/blocked_domains]
    safe: {/tools/0/blocked_domains: null}
  an empty allow list may be meant to allow nothing:
    tools: [{type: web_search_20250305, name: web_search, allowed_domains: []}]
    finds: [error domains-empty /tools/0/allowed_domains]
  a web tool that code calls by default cannot be forced:
    tools: [{type: web_search_20260209, name: web_search}]
    tool_choice: {type: tool, name: web_search}
    finds: [error choice-not-direct /tool_choice/name]
    unsafe: {/tool_choice: {type: auto}}
  where the model has no code, its default caller is the one fault:
    model: claude-haiku-4-5
    tools: [{type: web_search_20260209, name: web_search}]
    tool_choice: {type: tool, name: web_search}
    finds: [error filtering-needs-direct /tools/0]
    unsafe: {/tools/0/allowed_callers: [direct], /tool_choice/name: web_search}
  a container serves a web tool that filters:
    container: container_1
    tools: [{type: web_search_20260209, name: web_search}]
    finds: []
  a container that nothing runs in:
    container: container_1
    tools: [*own]
    finds: [error container-needs-code /container]
    unsafe: {/container: null}
  no servers still need their header:
    mcp_servers: []
    finds: [error beta-missing /mcp_servers]
    safe: {/betas: [mcp-client-2025-11-20]}
  the search tool is the one that is loaded:
    tools: [{name: own, input_schema: *object, defer_loading: true}, {type: tool_search_tool_regex, name: tool_search_tool_regex, defer_loading: true}]
    finds: [error all-deferred /tools]
    unsafe: {/tools/0/defer_loading: true, /tools/1/defer_loading: null}
  with no search tool, all are:
    tools: [{name: a, input_schema: *object, defer_loading: true}, {name: b, input_schema: *object, defer_loading: true}]
    finds: [error all-deferred /tools]
    unsafe: {/tools/0/defer_loading: null, /tools/1/defer_loading: null}
  a loaded tool of the application's may be its search:
    tools: [*own, {name: b, input_schema: *object, defer_loading: true}]
    finds: []
  moving deferral does not switch a member on:
    tools: [*regex, {type: computer_toolset_20260801, defer_loading: true, configs: {zoom: false}}]
    finds: [error property-unavailable /tools/1/defer_loading, error field-type /tools/1/configs/zoom]
    safe: {/tools/1/configs/zoom: {enabled: false}, /tools/1/configs/wait: {defer_loading: true}}
  a choice of a tool that is not there stays an error:
    tools: [*own]
    tool_choice: {type: tool, name: other}
    finds: [error choice-unknown-tool /tool_choice/name]
  the keys of an example restrict nothing:
    tools: [{type: web_search_20250305, name: web_search, input_examples: [{words: rain}]}]
    finds: [error property-unavailable /tools/0/input_examples]
    unsafe: {/tools/0/input_examples: null}
