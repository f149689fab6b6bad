snippets:
  - &object {type: object}
  - &text {type: string}

cases:
  a name of 128 characters:
    tools: [{name: n, input_schema: *object}]
    grow: [/tools/0/name, 128]
    finds: []
  a name of 129 characters:
    tools: [{name: n, input_schema: *object}]
    grow: [/tools/0/name, 129]
    finds: [error name-pattern /tools/0/name]
    unsafe: {/tools/1: null}
  a new name is transliterated, and reaches every mention:
    betas: [inline-tools-2026-09-15]
    tools:
      - {name: 날씨 x, input_schema: *object}
      - {name: other, input_schema: *object}
      - {type: web_fetch_20250910, name: web_fetch, url_sources: {client_tool_results: {type: only, tools: [{type: tool_reference, name: 날씨 x}]}}}
    messages:
      - {role: user, content: Go.}
      - {role: assistant, content: [{type: tool_use, id: t1, name: 날씨 x, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: tool_reference, tool_name: 날씨 x}]}]}
      - {role: system, content: [{type: tool_removal, tool: {type: tool_reference, name: 날씨 x}}]}
    finds: [error name-pattern /tools/0/name]
    unsafe:
      /tools/0/name: &new nalssi_x_8132
      /tools/0/description: Also known as `날씨 x`.
      /tools/2/url_sources/client_tool_results/tools/0/name: *new
      /messages/1/content/0/name: *new
      /messages/2/content/0/content/0/tool_name: *new
      /messages/3/content/0/tool/name: *new
  names with one plain form each get a checksum:
    tools: [{name: a.b, description: Adds., input_schema: *object}, {name: a_b, input_schema: *object}, {name: a/b, input_schema: *object}]
    finds: [error name-pattern /tools/0/name, error name-pattern /tools/2/name]
    unsafe: {/tools/0/name: a_b_715d, /tools/0/description: "Adds.\n\nAlso known as `a.b`.", /tools/1/name: a_b, /tools/2/name: a_b_401c}
  and the same ones in another order:
    tools: [{name: a/b, input_schema: *object}, {name: a.b, input_schema: *object}]
    finds: [error name-pattern /tools/0/name, error name-pattern /tools/1/name]
    unsafe: {/tools/0/name: a_b_401c, /tools/1/name: a_b_715d}
  a thread cannot hold a tool of an illegal name:
    betas: null
    thread: {type: continue, previous_message_id: msg_1}
    tool_choice: {type: tool, name: a.b}
    finds: [note beta-needed /thread, error choice-unknown-tool /tool_choice/name]
    unsafe: {/tool_choice/name: a_b}
  two tools of one illegal name stay as they are:
    tools: [{name: a.b, input_schema: *object}, {name: a.b, description: Other., input_schema: *object}]
    finds: [error name-pattern /tools/0/name, error name-pattern /tools/1/name, error name-duplicate /tools/1/name]
  no call could be given to either of two tools with one name:
    tools: [{name: a, input_schema: *object}, {name: a, description: Other., input_schema: *object}]
    finds: [error name-duplicate /tools/1/name]
  nor are they copies if they differ by an integer too large for a float:
    tools:
      - {name: a, input_schema: {type: object, properties: {id: {const: 9007199254740992}}}}
      - {name: a, input_schema: {type: object, properties: {id: {const: 9007199254740993}}}}
    finds: [error name-duplicate /tools/1/name]
  a user's tool beside the wait tool:
    tools: [{name: wait, input_schema: *object}, {type: wait_20261101, name: wait}]
    finds: [error name-duplicate /tools/0/name]
  no schema:
    tools: [{name: a}]
    finds: [error field-missing /tools/0]
    unsafe: {/tools/0/input_schema: *object}
  a root that may also be null:
    tools: [{name: a, input_schema: {type: [object, "null"]}}]
    finds: [error schema-not-object /tools/0/input_schema/type]
    safe: {/tools/0/input_schema/type: object}
  null is fine for two keys of the root only:
    tools: [{name: a, input_schema: {type: object, properties: null, required: null}}, {name: b, input_schema: {type: object, properties: {x: {required: null}}}}]
    finds: [error schema-invalid /tools/1/input_schema/properties/x/required]
    safe: {/tools/1/input_schema/properties/x: {}}
  older drafts and dialects:
    tools:
      - name: a
        input_schema:
          type: object
          properties:
            pair: {type: ARRAY, items: [*text, {type: int}], additionalItems: false}
            size: {maximum: 5, exclusiveMaximum: false, required: true}
            note: {type: any, required: true, $id: "#note"}
    finds:
      - error schema-invalid /tools/0/input_schema/properties/pair/type
      - error schema-invalid /tools/0/input_schema/properties/pair/items
      - error schema-invalid /tools/0/input_schema/properties/pair/items/1/type
      - error schema-invalid /tools/0/input_schema/properties/size/exclusiveMaximum
      - error schema-invalid /tools/0/input_schema/properties/size/required
      - error schema-invalid /tools/0/input_schema/properties/note/type
      - error schema-invalid /tools/0/input_schema/properties/note/required
      - error schema-invalid /tools/0/input_schema/properties/note/$id
    safe:
      /tools/0/input_schema/properties:
        pair: {type: array, prefixItems: [*text, {type: integer}], items: false}
        size: {maximum: 5}
        note: {$anchor: note}
      /tools/0/input_schema/required: [size, note]
  a parameter named like a keyword is no keyword:
    tools: [{name: a, input_schema: {type: object, properties: {type: *text, required: *text, items: null}}}]
    finds: [error schema-invalid /tools/0/input_schema/properties/items]
  a reference into a tuple follows it:
    tools: [{name: a, input_schema: {type: object, properties: {x: {items: [*text]}, y: {$ref: "#/properties/x/items/0"}}}}]
    finds: [error schema-invalid /tools/0/input_schema/properties/x/items]
    safe: {/tools/0/input_schema/properties/y/$ref: "#/properties/x/prefixItems/0"}
  a root oneOf of references is merged:
    tools:
      - name: a
        input_schema:
          oneOf: [{$ref: "#/$defs/one"}, {properties: {kind: {const: two}, y: *text}, required: [kind, y]}]
          $defs: {one: {properties: {kind: {const: one}}, required: [kind]}}
    finds: [error schema-not-object /tools/0/input_schema, error schema-root-combinator /tools/0/input_schema/oneOf]
    unsafe:
      /tools/0/input_schema/properties: {kind: {anyOf: [{const: one}, {const: two}]}, y: *text}
      /tools/0/input_schema/required: [kind]
  a parameter name of 64 characters and one of 65:
    tools:
      - name: a
        input_schema:
          type: object
          properties:
            a234567890123456789012345678901234567890123456789012345678901234: {}
            b2345678901234567890123456789012345678901234567890123456789012345: {}
    finds: [error schema-property-key /tools/0/input_schema/properties/b2345678901234567890123456789012345678901234567890123456789012345]
    unsafe: {/tools/0/input_schema/properties/b2345678901234567890123456789012345678901234567890123456789_b809/description: Also known as `b2345678901234567890123456789012345678901234567890123456789012345`.}
  a parameter is renamed in examples and calls:
    tools: [{name: a, input_schema: {type: object, properties: {$top: {}}, required: [$top]}, input_examples: [{$top: 1}]}]
    messages:
      - {role: user, content: Go.}
      - {role: assistant, content: [{type: tool_use, id: t1, name: a, input: {$top: 2}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t1}]}
    finds: [error schema-property-key /tools/0/input_schema/properties/$top]
    unsafe: {/tools/0/input_schema/required: [_top], /tools/0/input_examples: [{_top: 1}], /messages/1/content/0/input: {_top: 2}}
  an example is checked through a recursive reference:
    tools:
      - name: a
        input_schema: {$schema: "http://json-schema.org/draft-07/schema#", type: object, properties: {next: {$ref: "#"}, id: {pattern: "^a+$", format: email}}}
        input_examples: [{id: aa}, {next: {next: {id: b}}}]
    finds: [error example-invalid /tools/0/input_examples/1/next/next/id]
    unsafe: {/tools/0/input_examples: [{id: aa}]}
  a class of characters may be wider than ASCII:
    tools: [{name: a, input_schema: &worded {type: object, properties: {word: {pattern: '^\w+$'}}}, input_examples: [{word: héllo}]}]
    finds: [warning example-invalid /tools/0/input_examples/0/word]
  within ASCII all dialects agree:
    tools: [{name: a, input_schema: *worded, input_examples: [{word: a b}]}]
    finds: [error example-invalid /tools/0/input_examples/0/word]
    unsafe: {/tools/0/input_examples/0: null}
  examples of provided tools:
    tools:
      - {type: memory_20250818, name: memory, input_examples: [{command: str_replace, path: /memories/a, old_str: x}, {command: undo_edit, path: a}]}
      - {type: bash_20250124, name: bash, input_examples: [{restart: true}, {command: ls, timeout: 5}, {}]}
    finds: [error example-invalid /tools/0/input_examples/1/command, warning example-invalid /tools/1/input_examples/1/timeout, error example-invalid /tools/1/input_examples/2]
    unsafe: {/tools/0/input_examples/1: null}
  a pattern that needs backtracking is not run:
    tools: [{name: a, input_schema: {type: object, properties: {x: {pattern: "^(a+)+(?=b)$"}}}, input_examples: [{x: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa}]}]
    finds: [note example-unchecked /tools/0/input_examples]
  a cycle of definitions under a code caller:
    tools:
      - {type: code_execution_20260521, name: code_execution}
      - {name: a, allowed_callers: [code_execution_20260120], input_schema: {type: object, properties: {x: {$ref: "#/$defs/b"}}, $defs: {b: {items: {$ref: "#/$defs/b"}}}}}
    finds: [error caller-recursive-schema /tools/1/input_schema/$defs/b/items/$ref]
  the branches' constants and descriptions move to the root's description:
    tools:
      - name: a
        input_schema:
          type: object
          anyOf:
            - {description: A cat, properties: {kind: {const: cat}, lives: {type: integer}}, required: [kind, lives]}
            - {properties: {kind: {const: dog}}, required: [kind]}
            - {type: "null"}
    finds: [error schema-root-combinator /tools/0/input_schema/anyOf]
    unsafe:
      /tools/0/input_schema/required: [kind]
      /tools/0/input_schema/description: 'Give one of these sets of parameters: {kind, lives} (A cat, kind: "cat") or {kind} (kind: "dog").'
  a free-form branch cannot be merged:
    tools: [{name: a, input_schema: {type: object, anyOf: [{properties: {x: {type: integer}}}, {additionalProperties: {type: string}}]}}]
    finds: [error schema-root-combinator /tools/0/input_schema/anyOf]
  a list as JSON text is read:
    tools: [{name: a, input_schema: {type: object, properties: {x: {enum: '["asc", "desc"]'}}}}]
    finds: [error schema-invalid /tools/0/input_schema/properties/x/enum]
    safe: {/tools/0/input_schema/properties/x/enum: [asc, desc]}
  a declared name is a list of one:
    tools: [{name: a, input_schema: {type: object, properties: {x: {}}, required: x}}]
    finds: [error schema-invalid /tools/0/input_schema/required]
    safe: {/tools/0/input_schema/required: [x]}
  one word for an enum may name a type:
    tools: [{name: a, input_schema: {type: object, properties: {x: {enum: Colour}}}}]
    finds: [error schema-invalid /tools/0/input_schema/properties/x/enum]
  text with a comma is neither split nor wrapped:
    tools: [{name: a, input_schema: {type: object, properties: {x: {enum: "c,f"}, y: {}}, required: "x,y"}}]
    finds: [error schema-invalid /tools/0/input_schema/properties/x/enum, error schema-invalid /tools/0/input_schema/required]
  a bound as text stays exclusive:
    tools: [{name: a, input_schema: {type: object, properties: {x: {minimum: "0", exclusiveMinimum: true}}}}]
    finds: [error schema-invalid /tools/0/input_schema/properties/x/minimum, error schema-invalid /tools/0/input_schema/properties/x/exclusiveMinimum]
    safe: {/tools/0/input_schema/properties/x: {exclusiveMinimum: 0}}
  a parameter one level too high is no title:
    tools: [{name: a, input_schema: {type: object, properties: {}, title: *text}}]
    finds: [error schema-invalid /tools/0/input_schema/title]
  a bare map of parameters is not made a schema that has none:
    tools: [{name: a, input_schema: {city: *text}}]
    finds: [error schema-not-object /tools/0/input_schema]
  the root's type goes without saying:
    tools: [{name: a, input_schema: {properties: {city: *text}}}]
    finds: [error schema-not-object /tools/0/input_schema]
    safe: {/tools/0/input_schema/type: object}
  validators differ on a multiple of a fraction:
    tools: [{name: a, input_schema: {type: object, properties: {x: {multipleOf: 0.1}}}, input_examples: [{x: 0.3}]}]
    finds: [warning example-invalid /tools/0/input_examples/0/x]
