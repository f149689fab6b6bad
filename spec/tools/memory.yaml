# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/FamilyFile
family: memory
title: Memory
runs_on: client
source: memory-tool

versions:
  memory_20250818:
    status: stable
    name: memory
    properties: client
    command_key: command
    commands:
      view: {path: &text {type: string, required: true}, view_range: {use: pair, nullable: true}}
      create: {path: *text, file_text: *text}
      str_replace: {path: *text, old_str: *text, new_str: {type: string}}
      insert: {path: *text, insert_line: {type: integer, required: true}, insert_text: *text}
      delete: {path: *text}
      rename: {old_path: *text, new_path: *text}
    headers: [{name: context-management-2025-06-27, need: former}]
    support:
      - {is: yes, models: [gen-4-and-later], source: memory-tool}
      - {is: no, models: [gen-3], source: memory-tool}
      - {is: yes, platforms: [messages-api], source: features-overview}
    source: [memory-tool, python-sdk]
