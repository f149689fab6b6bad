# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/FamilyFile
family: custom
title: User-defined tool
runs_on: client
kind: user-defined
source: define-tools

shapes:
  tool_name: {type: string, min: 1, max: 128, chars: a-zA-Z0-9_-, rule: name-pattern}
  input_schema:
    type: object
    open: true
    rule: schema-not-object
    fields:
      type: {type: string, values: [object], required: true}

versions:
  custom:
    status: stable
    properties: user-defined
    fields:
      name: {use: tool_name, required: true, example: my_tool}
      description: {type: string}
      input_schema: {use: input_schema, required: true, example: {type: object, properties: {}}}
    support:
      - {is: yes, models: [gen-4-and-later, gen-3], source: define-tools}
      - {is: yes, platforms: [messages-api], source: features-overview}
      - {is: no, platforms: [managed-agents], note: Managed Agents offers this in a shape of its own., source: managed-agents}
    source: [define-tools, api-reference]
