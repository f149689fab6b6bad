# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/TopicFile
# What a repair may take a key to mean. Case, `_` and `-` do not count. Of any other key, it assumes nothing.
source: [python-sdk, litellm, pydantic-ai, vercel-ai]

words:
  stray_key:
    # They limit nothing, so `--unsafe` may drop them from a provided tool or the top level.
    inert:
      [name, title, label, description, summary, display_name, id, version, tags, category, comment, note, notes,
       metadata, _meta, annotations, icons, input_schema, parameters, output_schema, function, custom, provider_options,
       display_width_px, display_height_px, display_number, search_context_size, input_examples,
       seed, frequency_penalty, presence_penalty, logprobs, top_logprobs, stream_options, prediction, prompt_cache_key, store]
    # Written for the model, so they may join a tool's description.
    prose: [title, summary, instructions, usage, hint, hints, guidance, prompt, doc, docs, documentation, help, when_to_use, returns]
    # They hold a tool back, the user's own too, unless they are `false`.
    holds_back:
      [disabled, is_disabled, disable, hidden, blocked, require_approval, requires_approval, needs_approval, approval,
       approval_required, approval_mode, require_confirmation, requires_confirmation, needs_confirmation, confirm,
       human_in_the_loop, requires_human_approval, permission, permissions, permission_policy, callers, admin_only,
       roles, allowed_roles, required_roles, scopes, required_scopes]
    # They hold it back unless they are `true`.
    lets_through: [enabled, is_enabled, enable, active, is_active, allowed, available, visible, auto_approve]

  conversion:
    # No item of these has a comma or a space, so one string of them can be split.
    name_lists: [allowed_domains, blocked_domains, allowed_callers, allowed_tools, exclude_tools, betas, anthropic_beta]
    # How other languages print a null. Such a string is no item of a list.
    nulls: [none, "null", nil, undefined]
    # A number there is its digits.
    ids: [id, tool_use_id, user_id, custom_id, tab_id, download_id, file_id, skill_id]

  # The one region prefix that restricts nothing, what every id of a Claude model holds, and how one without a number ends.
  model_id: {any_region: global., line: claude-, preview: -preview}
