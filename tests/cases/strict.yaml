cases:
  an object inside an array is left open:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: array, items: {type: [object, 'null'], properties: {x: {type: string}}}}}}}]
    finds: [error strict-open-object /tools/0/input_schema/properties/v/items]
    unsafe: {/tools/0/input_schema/properties/v/items/additionalProperties: false}
  a map cannot be closed, so strict goes:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: object, additionalProperties: {type: string}}}}}]
    finds: [error strict-open-object /tools/0/input_schema/properties/v/additionalProperties]
    unsafe: {/tools/0/strict: null}
  two definitions refer to each other:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {$ref: "#/definitions/a"}}, definitions: {a: {items: {$ref: "#/definitions/b"}}, b: {items: {$ref: "#/definitions/a"}}}}}]
    finds: [error strict-recursion /tools/0/input_schema/definitions/b/items/$ref]
    unsafe: {/tools/0/strict: null}
  a diamond is no cycle:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {anyOf: [{$ref: "#/$defs/a"}, {$ref: "#/$defs/a"}], description: Either.}}, $defs: {a: {type: string}}}}]
    finds: []
  a relative reference:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {$ref: other.json}}}}]
    finds: [error strict-external-ref /tools/0/input_schema/properties/v/$ref]
    unsafe: {/tools/0/strict: null}
  oneOf becomes anyOf:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {oneOf: [{const: 1}, {const: 2}]}}}}]
    finds: [error strict-one-of-not /tools/0/input_schema/properties/v/oneOf]
    unsafe: {/tools/0/input_schema/properties/v/anyOf/1: {const: 2}}
  not:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {not: {const: 1}}}}}]
    finds: [error strict-one-of-not /tools/0/input_schema/properties/v/not]
    unsafe: {/tools/0/strict: null}
  a sibling that the docs do not name:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {anyOf: [{type: string}], format: uuid}}}}]
    finds: [warning strict-any-of-siblings /tools/0/input_schema/properties/v/format]
  two constants:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {allOf: [{const: a}, {const: b}]}}}}]
    finds: [error strict-all-of-conflict /tools/0/input_schema/properties/v/allOf/1]
    unsafe: {/tools/0/strict: null}
  a reference among several branches:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {allOf: [{$ref: "#/$defs/a"}, {description: More.}]}}, $defs: {a: {type: string}}}}]
    finds: [error strict-all-of-nested /tools/0/input_schema/properties/v/allOf/0/$ref]
    unsafe: {/tools/0/strict: null}
  an object as a constant:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {const: {a: 1}}}}}]
    finds: [error strict-complex-enum /tools/0/input_schema/properties/v/const]
    unsafe: {/tools/0/strict: null}
  a nested property of any value:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: object, additionalProperties: false, properties: {x: true}}}}}]
    finds: [error strict-boolean-schema /tools/0/input_schema/properties/v/properties/x]
    unsafe: {/tools/0/strict: null}
  bounds move to the description:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: [number, string, array], multipleOf: 2, minLength: 1, maxItems: 3, minItems: 0}}}}]
    finds: [error strict-number-bound /tools/0/input_schema/properties/v/multipleOf, warning strict-string-bound /tools/0/input_schema/properties/v/minLength, error strict-array-bound /tools/0/input_schema/properties/v/maxItems]
    unsafe: {/tools/0/input_schema/properties/v: {type: [number, string, array], minLength: 1, minItems: 0, description: "(multipleOf: 2, maxItems: 3)"}}
  keywords as names and as data:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {minimum: {type: string, default: {minimum: 1}}}}}]
    finds: []
  another format:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: string, format: uri-reference}}}}]
    finds: [error strict-format /tools/0/input_schema/properties/v/format]
    unsafe: {/tools/0/input_schema/properties/v: {type: string, description: '(format: "uri-reference")'}}
  a format of numbers:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: integer, format: int32}}}}]
    finds: [warning strict-format /tools/0/input_schema/properties/v/format]
  a tuple, and a condition:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: array, prefixItems: [{type: string}], if: {minItems: 1}, then: false}}}}]
    finds:
      - error strict-array-bound /tools/0/input_schema/properties/v/prefixItems
      - error strict-keyword /tools/0/input_schema/properties/v/if
      - error strict-keyword /tools/0/input_schema/properties/v/then
    unsafe: {/tools/0/strict: null, /tools/0/input_schema/properties/v/then: false}
  a nullable enum:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: [integer, 'null'], enum: [1, 2]}}}}]
    finds: [error strict-enum-type-list /tools/0/input_schema/properties/v/type]
    safe: {/tools/0/input_schema/properties/v: {enum: [1, 2]}}
  a list of types that rules a value out is not dropped:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: [integer, 'null'], enum: [1, a]}}}}]
    finds: [error strict-enum-type-list /tools/0/input_schema/properties/v/type]
    unsafe: {/tools/0/strict: null, /tools/0/input_schema/properties/v/type: [integer, 'null']}
  a value of another type than the only one:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: string, enum: [a, null]}}}}]
    finds: [warning strict-enum-type-list /tools/0/input_schema/properties/v/enum/1]
  a property with a title alone:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {title: V}}}}]
    finds: [error strict-boolean-schema /tools/0/input_schema/properties/v]
    unsafe: {/tools/0/strict: null}
  any value as an item or a branch:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {anyOf: [{}, {type: array, items: {}}]}}}}]
    finds: [error strict-boolean-schema /tools/0/input_schema/properties/v/anyOf/0, error strict-boolean-schema /tools/0/input_schema/properties/v/anyOf/1/items]
    unsafe: {/tools/0/strict: null}
  a tuple in an output format:
    output_config: {format: {type: json_schema, schema: {type: array, items: [{type: string}]}}}
    finds: [error strict-array-bound /output_config/format/schema/items]
  what may stand beside anyOf:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {anyOf: [{type: string}, {type: 'null'}], enum: [a, null], const: a, default: a, title: V}}}}]
    finds: []
  a discriminated union stays strict:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {oneOf: [{const: a}, {const: b}], discriminator: {propertyName: kind}}}}}]
    finds: [error strict-one-of-not /tools/0/input_schema/properties/v/oneOf]
    unsafe: {/tools/0/strict: true, /tools/0/input_schema/properties/v: {anyOf: [{const: a}, {const: b}], description: '(discriminator: {"propertyName":"kind"})'}}
  a constraint beside anyOf is the one cause:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {anyOf: [{const: a}], discriminator: {propertyName: kind}, required: [kind]}}}}]
    finds: [error strict-any-of-siblings /tools/0/input_schema/properties/v/required]
    unsafe: {/tools/0/strict: null, /tools/0/input_schema/properties/v/discriminator/propertyName: kind}
  a reference to the root is taken:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: array, items: {$ref: "#"}}}}}]
    finds: [warning strict-root-ref /tools/0/input_schema/properties/v/items/$ref]
  definitions under both keys:
    output_config: {format: {type: json_schema, schema: {type: string, $defs: {}, definitions: {}}}}
    finds: [error strict-two-definitions /output_config/format/schema/definitions]
  definitions that were nested with their schema:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: array, items: {$ref: "#/$defs/a"}, $defs: {a: {type: string}}}}}}]
    finds: [error strict-dangling-ref /tools/0/input_schema/properties/v/items/$ref]
    unsafe: {/tools/0/strict: null}
  the budgets do not look behind a reference:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {$ref: "#/$defs/a"}}, $defs: {a: {type: object, additionalProperties: false, properties: {"p#": {type: [string, "null"]}}}}}}]
    grow: [/tools/0/input_schema/$defs/a/properties, $strict-too-many-optional.max+1]
    finds: []
  the newest models take any number of optional unions:
    model: claude-opus-5-6
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {"p#": {type: [string, "null"]}}}}]
    grow: [/tools/0/input_schema/properties, $strict-too-many-optional.max+1]
    finds: []
  and more tools:
    model: claude-opus-5-6
    tools: &many [{name: "t#", strict: true, input_schema: {type: object, additionalProperties: false}}]
    grow: [/tools, $strict-too-many-tools.raised_max]
    finds: []
  but not without end:
    model: claude-opus-5-6
    tools: *many
    grow: [/tools, $strict-too-many-tools.raised_max+1]
    finds: [error strict-too-many-tools /tools/$strict-too-many-tools.raised_max/strict]
    unsafe: {/tools/$strict-too-many-tools.max/strict: true, /tools/$strict-too-many-tools.raised_max/strict: null}
  a backreference:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: string, pattern: '(a)\1'}}}}]
    finds: [error strict-regex /tools/0/input_schema/properties/v/pattern]
    unsafe: {/tools/0/input_schema/properties/v/pattern: null}
  look-alikes in a class or behind a backslash:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: string, pattern: '[\b(?=]\\b\(?!(?<name>a)'}}}}]
    finds: []
  an empty object with no properties key:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: object, additionalProperties: false}}}}]
    finds: [note strict-empty-object /tools/0/input_schema/properties/v]
  case beyond ASCII:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {enum: [é, É]}}}}]
    finds: [warning strict-enum-case /tools/0/input_schema/properties/v/enum/1]
  the subset is not known for the newest models:
    model: claude-sonnet-5-6
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: integer, minimum: 1, x-unit: m}}}}]
    finds: [warning strict-number-bound /tools/0/input_schema/properties/v/minimum, warning strict-nonstandard-keyword /tools/0/input_schema/properties/v/x-unit]
  other keywords are fine on earlier models:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: string, nullable: true}}}}]
    finds: []
  23 optional and one in the output format:
    output_config: {format: {type: json_schema, schema: {type: object, additionalProperties: false, properties: {x: {anyOf: [{type: string}]}}}}}
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {"p#": {type: string}}}}]
    grow: [/tools/0/input_schema/properties, $strict-too-many-optional.max-1]
    finds: [warning strict-too-complex /tools/0/input_schema]
  24 optional and one in the output format:
    output_config: {format: {type: json_schema, schema: {type: object, additionalProperties: false, properties: {x: {anyOf: [{type: string}]}}}}}
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {"p#": {type: string}}}}]
    grow: [/tools/0/input_schema/properties, $strict-too-many-optional.max]
    finds: [error strict-too-many-optional /tools/0/input_schema/properties/p9]
    unsafe: {/tools/0/strict: null}
  16 unions and one in the output format:
    output_config: {format: {type: json_schema, schema: {type: object, additionalProperties: false, properties: {x: {anyOf: [{type: string}]}}}}}
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {"p#": {anyOf: [{type: string}]}}}}]
    grow: [/tools/0/input_schema/properties, $strict-too-many-unions.max]
    finds: [error strict-too-many-unions /tools/0/input_schema/properties/p9]
    unsafe: {/tools/0/strict: null}
  deferred strict tools count:
    tools:
      - {type: tool_search_tool_bm25, name: tool_search_tool_bm25}
      - {name: "t#", strict: true, defer_loading: true, input_schema: {type: object, additionalProperties: false}}
    grow: [/tools, $strict-too-many-tools.max+2]
    finds: [error strict-too-many-tools /tools/$strict-too-many-tools.max+1/strict]
    unsafe: {/tools/$strict-too-many-tools.max/strict: true, /tools/$strict-too-many-tools.max+1/strict: null, /tools/$strict-too-many-tools.max+2/strict: null}
  plain branches and a base that only they use become one object:
    tools:
      - name: a
        strict: true
        input_schema:
          type: object
          additionalProperties: false
          properties: {v: {allOf: [{$ref: "#/$defs/base"}, {type: object, properties: {y: {type: string}}, required: [y]}]}}
          $defs: {base: {description: A base., properties: {x: {type: string}}}}
    finds: [error strict-all-of-nested /tools/0/input_schema/properties/v/allOf/0/$ref, error strict-open-object /tools/0/input_schema/properties/v/allOf/1]
    unsafe:
      /tools/0/strict: true
      /tools/0/input_schema/properties/v: {type: object, description: A base., properties: {x: {type: string}, y: {type: string}}, required: [y], additionalProperties: false}
  a named type at the root stays strict:
    tools: [{name: a, strict: true, input_schema: {$ref: "#/$defs/a", $defs: {a: {type: object, properties: {x: {type: string}}}}}}]
    finds: [error schema-not-object /tools/0/input_schema, error strict-open-object /tools/0/input_schema/$defs/a]
    unsafe: {/tools/0/strict: true, /tools/0/input_schema/properties/x/type: string, /tools/0/input_schema/$ref: null}
  a type that every branch has too:
    tools: [{name: a, strict: true, input_schema: {type: object, additionalProperties: false, properties: {v: {type: string, anyOf: [{const: a}]}}}}]
    finds: [error strict-any-of-siblings /tools/0/input_schema/properties/v/type]
    unsafe: {/tools/0/strict: true, /tools/0/input_schema/properties/v/type: null}
  an object that needs more keys than it declares is not closed:
    tools: [{name: a, strict: true, input_schema: {type: object, minProperties: 2, properties: {v: {type: string}}}}]
    finds: [error strict-open-object /tools/0/input_schema, error strict-keyword /tools/0/input_schema/minProperties]
    unsafe: {/tools/0/strict: null, /tools/0/input_schema/minProperties: 2}
