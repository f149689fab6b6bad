# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/LocaleFile
# Labels of the three reference tables. Another language may also translate
# `family.ID`, `property.NAME` and `caller.NAME`; what it lacks falls back to English.
labels:
  tool: Tool
  type: "`type`"
  runs-on: Runs on
  beta-header: Beta header
  server: Server
  client: Client
  none: None
  or: or
  property: Property
  purpose: Purpose
  available-on: Available on
  guide: Guide
  all-tools: Every tool
  only-on: Only
  not-on: Not on
  only-values: Only these values
  on-entry: On the entry, not in `configs`
  per-member: Per member, in `configs`
  in-mcp-config: In `default_config` or `configs`
  server-tools: server tools
  caller: Value
  meaning: Meaning
  default-for: Default for
  other-tools: Every other tool
