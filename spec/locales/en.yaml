# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/LocaleFile
# The words of the docs tables. docs/guides/docs.md says how to add a language. `%s` stands for names.

# The rows of the Tool reference page. A family that is not named comes last.
order: [web_search, web_fetch, code_execution, advisor, tool_search, mcp, memory, bash, text_editor, computer, browser]

labels:
  # A link that starts like this leads to the same page under another language's `site`.
  site: https://platform.claude.com/docs/en/
  nothing: Nothing matches.
  retired: The model is retired on this platform (%s).
  assumed-from: The registry lacks this model. What was not observed of it is unknown, or assumed from %s.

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
  guide.cache_control: Prompt caching
  guide.strict: Strict tool use
  guide.defer_loading: Tool search
  guide.allowed_callers: Programmatic tool calling
  guide.input_examples: Define tools
  guide.eager_input_streaming: Fine-grained tool streaming

  # Fields, members and inputs.
  fields: Fields
  field: Field
  holds: Holds
  versions: Versions
  all: all
  members: Members
  member: Member
  default: Default
  enabled: "on"
  disabled: "off"
  inputs: Inputs of its calls
  command: Command
  input: Input
  result: Result
  result.text: text
  result.image: image
  result.state: the browser's state
  result.new-tab-state: the browser's state, with the new tab
  results: Results of its calls
  call: Call
  result-block: Result block
  error-codes: Error codes

  # Versions.
  version: Version
  particulars: Particulars
  first-version: It follows no other version.
  client-toolset: A client toolset. Its calls have the `toolset_name` %s.
  made-for: Made for %s.
  not-for: Not made for %s.
  relation: Relation
  related-to: To
  kind.capability-keyed: capability-keyed
  kind.model-keyed: model-keyed
  kind.variant: variant
  kind.legacy: legacy
  kind.successor: successor

  # Headers.
  header: Header
  status.current: Current
  status.deprecated: Deprecated
  status.unneeded: Unneeded
  about: About
  satisfies: Satisfies
  once-needed: Once needed by
  "on": on %s
  refused-beside: Refused beside %s.

  # Rules.
  rules: What is refused or doubtful
  rule: Rule
  severity: Severity
  severity.error: error
  severity.warning: warning
  severity.note: note
  finds: Finds
  refused.key: The entry has %s.
  refused.place: The entry itself has %s, which belongs in the settings of its tools.
  refused.values: "%s has a value other than:"
  # A rule's limits, by name. A tool's page leaves out those that have no label.
  bound.max: The limit is %s.
  bound.long_edge: The longer edge may have %s pixels.
  bound.visual_tokens: The image may take %s tokens.
  refusal: Refusal
  cause: Cause
  remedy: Remedy
  point: Subject
  conflict: The sources
  decision: What toolspec does

  # Models and platforms.
  model: Model
  id: Id
  other-spellings: Other spellings
  retirement: Retirement
  still-on: still on %s
  like: Taken to be like %s
  assumed-like: Assumed to be like %s
  platform: Platform
  model-in: Model in
  betas-in: Betas in
  in-url: URL
  in-body: body
  in-header: header
  largest-request: Largest request
  setting: Setting
  other-than: other than %s
  limit: Limit
  limit-on: On %s
  advisors: Who may advise whom
  executor: The request's model
  may-consult: May consult

  # Support.
  subject: Version or feature
  support: Support
  support.yes: "Yes"
  support.no: "No"
  support.disputed: Disputed
  support.unknown: Unknown
  assumed: "%s (assumed)"
  by-model: "By model (%s, without retired models):"
  by-platform: "By platform:"
  exceptions: "Conditions and exceptions:"
  for: For
  sources: Sources
  silence: What these tables do not name is unknown, since no source says.

  # A family's reference section.
  about.server: The service runs this tool's calls.
  about.client: Your application runs this tool's calls.
  status: Status
  status.stable: Stable
  status.beta: Beta
  status.legacy: Legacy
  status.retired: Retired
  entry: An entry to copy
  replace: Replace the example values of
  properties: Common properties
  where: Where
  in-entry: On the entry
  nowhere: Not on this type
  moving: Moving between versions
  from: From
  to: To
  which: Which to use
  relation.capability-keyed: Both are current. Take the later one if you need what it adds.
  relation.model-keyed: Each was made for other models. Take the one for yours.
  relation.variant: Either will do. Neither replaces the other.
  relation.legacy: Take the later one. The earlier is kept for old integrations.
  relation.successor: Take the later one where the model takes it. Its entry has another form.
  steps: Steps
  step.type: Set `type` to %s.
  step.name: Set `name` to %s.
  step.remove: Remove %s from the entry.
  step.move: Move %s to each member in `configs`.
  step.switch: Turn %s on or off in `configs`.
  step.members: Each command is now a member, named by the call's `name`. Calls and results carry the `toolset_name` %s.
  step.new-fields: You can now set %s.
  step.drop-header: This tool no longer needs the header %s.
  step.add-header: Send the header %s.
  step.new-commands: Handle calls of %s.
  step.gone-commands: The model no longer calls %s.
  step.callers: Without `allowed_callers`, the caller is now %s.

  # The table `notes`. A topic has a title, its sources, and its notes in the order of this file.
  topic.kinds: Who runs a tool
  source.kinds: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference
  note.kinds.server: Anthropic runs a server tool on its own machines.
  note.kinds.client: For a client tool, Anthropic supplies the schema and your application does the work.
  note.kinds.one-array: One `tools` array holds both kinds and your own tools.
  note.kinds.models: Which models take a tool differs from tool to tool, and from version to version.

  topic.versions: Versions
  source.versions: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference https://platform.claude.com/docs/en/agents-and-tools/tool-use/computer-use-tool
  note.versions.date: A provided tool's `type` usually ends in a date, `_YYYYMMDD`.
  note.versions.new: A change of behaviour, of schema or of supported models gets a new date. The earlier types stay, so that what uses them goes on working.
  note.versions.models: A type that stays is not taken by every later model. The earlier computer types are for existing code and for models without the toolset, and the newest models refuse them on some platforms.
  note.versions.mcp: "`mcp_toolset` has no date. Its version is chosen by the `anthropic-beta` header."

  topic.toolsets: Client toolsets
  source.toolsets: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference
  note.toolsets.entry: One entry stands for a fixed set of member tools. Anthropic sets their names, descriptions and input schemas, and your application runs them.
  note.toolsets.no-name: The entry has no `name`. Its dated `type` settles the members, so a new member needs a new `type`.
  note.toolsets.optional: Besides `type`, the entry may have `configs`, `cache_control` and `allowed_callers`, which can only be `["direct"]`.
  note.toolsets.configs: "`configs` maps a member's name to its `enabled` and `defer_loading`. Leaving a member out, giving it `{}` and spelling out its defaults all mean the same."
  note.toolsets.disabled: The model is not shown a disabled member. If it calls one anyway, answer with an error in the `tool_result`.
  note.toolsets.deferral: Tool search loads a toolset whole, so all its enabled members need the same `defer_loading`. If they are deferred, the request needs a tool search tool that is not.
  note.toolsets.cache: "`cache_control` goes on the entry, never on a member. A deferred toolset is outside the cached prefix, so put the breakpoint on a tool that is loaded."
  note.toolsets.call: A member's call is a `tool_use` block with the member's `name`, the toolset's `toolset_name`, and an `input` without `action`. Only a member's result repeats `toolset_name`.
  note.toolsets.routing: "Route a call by `toolset_name` and `name` together: both toolsets have a `screenshot`, and a tool of your own may have a member's name."
  note.toolsets.batch: The member calls of one turn are a batch. Run them in order.
  note.toolsets.streaming: In a stream, a member's whole `input` comes in one `input_json_delta`.
  note.toolsets.choice: "`tool_choice` cannot name a toolset or a member. That leaves `auto`, `any` and `none`."
  note.toolsets.refusal: What a toolset's entry does not support is refused with an `invalid_request_error`.
  note.toolsets.agents: Client toolsets are for the Messages API. Claude Managed Agents does not take them yet; it has an agent toolset, MCP toolsets and custom tools of its own.

  topic.properties: Common properties
  source.properties: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool
  note.properties.optional: The common properties are optional, on your own tools as on provided ones, and one tool may have several.
  note.properties.pair: "The exception is `cache_control` beside `defer_loading: true`. The Tool reference page shows the pair, but the tool search page says that it is refused."

  topic.callers: Callers
  source.callers: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference https://platform.claude.com/docs/en/agents-and-tools/tool-use/server-tools
  note.callers.mix: "`allowed_callers` is an array with any mix of callers. Without it the caller is `direct`, except for the web tools that filter with code."
  note.callers.equivalent: "Callers that mean the same can be swapped: either code execution version in the request serves a tool that lists either."
  note.callers.code-only: Leaving out `direct` steers the model to call the tool from code alone.
  note.callers.response: The `caller` of a `tool_use` block says who made that call.

  topic.deferral: Deferred tools and the prompt cache
  source.deferral: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-reference
  note.deferral.prefix: "A tool with `defer_loading: true` is no part of the prompt's prefix, so the cache key does not depend on it."
  note.deferral.inline: Once tool search returns a `tool_reference` to it, its whole definition is written into the conversation at that place.
  note.deferral.cache: So the cache survives adding a deferred tool, the turn that finds it, and the turn that calls it.
