# yaml-language-server: $schema=../docs/schemas/spec.schema.json#/$defs/ModelsFile
# `max_output_tokens` is the limit outside Message Batches, where a beta header raises it for some models.
# A `predecessor` is the nearest model of the same line that the model's migration guide or release note starts from.
# Bedrock retires a model region by region; `retired_on` has the last of those days.
models:
  claude-opus-5-6:
    title: Claude Opus 5.6
    predecessor: claude-opus-5-5
    ids: {bedrock: anthropic.claude-opus-5-6, vertex: claude-opus-5-6}
    max_output_tokens: 128000
    default_effort: medium
    released: 2026-12-21
    source: opus-5-6
  claude-sonnet-5-6:
    title: Claude Sonnet 5.6
    predecessor: claude-sonnet-5-5
    ids: {bedrock: anthropic.claude-sonnet-5-6, vertex: claude-sonnet-5-6}
    max_output_tokens: 128000
    default_effort: medium
    released: 2026-12-21
    source: [sonnet-5-6, python-sdk]
  claude-fable-5-2:
    title: Claude Fable 5.2
    predecessor: claude-fable-5-1
    ids: {bedrock: anthropic.claude-fable-5-2, vertex: claude-fable-5-2}
    other_ids: [claude-fable-5-2-fast]
    max_output_tokens: 128000
    default_effort: high
    released: 2026-11-09
    source: [python-sdk, bedrock-mantle, vertex, foundry, opus-5-6, effort]
  claude-mythos-5-2:
    title: Claude Mythos 5.2
    predecessor: claude-mythos-5-1
    ids: {bedrock: anthropic.claude-mythos-5-2, vertex: claude-mythos-5-2}
    other_ids: [claude-mythos-5-2-fast]
    restricted: true
    max_output_tokens: 128000
    default_effort: high
    source: [python-sdk, bedrock-mantle, vertex, foundry, "https://platform.claude.com/docs/en/models/mythos-5-2/overview", effort]
  claude-opus-5-5:
    title: Claude Opus 5.5
    predecessor: claude-opus-5
    ids: {bedrock: anthropic.claude-opus-5-5, bedrock-mantle: anthropic.claude-opus-5-5, vertex: claude-opus-5-5}
    other_ids: [claude-opus-5-5-fast]
    max_output_tokens: 128000
    default_effort: medium
    source: [python-sdk, bedrock-mantle, vertex, foundry, context-windows, effort]
  claude-sonnet-5-5:
    title: Claude Sonnet 5.5
    predecessor: claude-sonnet-5
    ids: {bedrock: anthropic.claude-sonnet-5-5, bedrock-mantle: anthropic.claude-sonnet-5-5, vertex: claude-sonnet-5-5}
    max_output_tokens: 128000
    default_effort: high
    source: [python-sdk, bedrock-mantle, vertex, context-windows, effort]
  claude-haiku-5-5:
    title: Claude Haiku 5.5
    predecessor: claude-haiku-4-5-20251001
    ids: {bedrock: anthropic.claude-haiku-5-5, bedrock-mantle: anthropic.claude-haiku-5-5, vertex: claude-haiku-5-5}
    max_output_tokens: 128000
    default_effort: medium
    source: [python-sdk, bedrock-mantle, vertex, context-windows, effort]
  claude-fable-5-1:
    title: Claude Fable 5.1
    predecessor: claude-fable-5
    ids: {bedrock: anthropic.claude-fable-5-1, bedrock-mantle: anthropic.claude-fable-5-1, vertex: claude-fable-5-1}
    max_output_tokens: 128000
    default_effort: high
    source: [python-sdk, bedrock-mantle, vertex, context-windows, effort]
  claude-mythos-5-1:
    title: Claude Mythos 5.1
    predecessor: claude-mythos-5
    ids: {bedrock: anthropic.claude-mythos-5-1, bedrock-mantle: anthropic.claude-mythos-5-1, vertex: claude-mythos-5-1}
    restricted: true
    max_output_tokens: 128000
    default_effort: high
    source: [python-sdk, bedrock-mantle, vertex, context-windows, effort]
  claude-fable-5:
    title: Claude Fable 5
    ids: {bedrock: anthropic.claude-fable-5, bedrock-mantle: anthropic.claude-fable-5, vertex: claude-fable-5}
    max_output_tokens: 128000
    default_effort: high
    source: [python-sdk, bedrock-mantle, vertex, context-windows, effort]
  claude-mythos-5:
    title: Claude Mythos 5
    ids: {bedrock: anthropic.claude-mythos-5, bedrock-mantle: anthropic.claude-mythos-5, vertex: claude-mythos-5}
    restricted: true
    max_output_tokens: 128000
    default_effort: high
    source: [python-sdk, bedrock-mantle, vertex, context-windows, effort]
  claude-opus-5:
    title: Claude Opus 5
    predecessor: claude-opus-4-8
    ids: {bedrock: anthropic.claude-opus-5, bedrock-mantle: anthropic.claude-opus-5, vertex: claude-opus-5}
    max_output_tokens: 128000
    default_effort: high
    source: [python-sdk, bedrock-mantle, vertex, context-windows, effort]
  claude-sonnet-5:
    title: Claude Sonnet 5
    predecessor: claude-sonnet-4-6
    ids: {bedrock: anthropic.claude-sonnet-5, bedrock-mantle: anthropic.claude-sonnet-5, vertex: claude-sonnet-5}
    max_output_tokens: 128000
    default_effort: high
    source: [python-sdk, bedrock-mantle, vertex, context-windows, effort]
  claude-opus-4-8:
    title: Claude Opus 4.8
    predecessor: claude-opus-4-7
    ids: {bedrock: anthropic.claude-opus-4-8, bedrock-mantle: anthropic.claude-opus-4-8, vertex: claude-opus-4-8}
    max_output_tokens: 128000
    default_effort: high
    source: [python-sdk, bedrock-mantle, vertex, context-windows, effort]
  claude-opus-4-7:
    title: Claude Opus 4.7
    predecessor: claude-opus-4-6
    ids: {bedrock: anthropic.claude-opus-4-7, bedrock-mantle: anthropic.claude-opus-4-7, vertex: claude-opus-4-7}
    max_output_tokens: 128000
    default_effort: high
    source: [python-sdk, bedrock-mantle, vertex, context-windows, effort]
  claude-opus-4-6:
    title: Claude Opus 4.6
    predecessor: claude-opus-4-5-20251101
    ids: {bedrock: anthropic.claude-opus-4-6-v1, vertex: claude-opus-4-6}
    max_output_tokens: 128000
    default_effort: high
    source: [python-sdk, bedrock, vertex, context-windows, effort]
  claude-sonnet-4-6:
    title: Claude Sonnet 4.6
    predecessor: claude-sonnet-4-5-20250929
    ids: {bedrock: anthropic.claude-sonnet-4-6, vertex: claude-sonnet-4-6}
    max_output_tokens: 128000
    default_effort: high
    source: [python-sdk, bedrock, vertex, context-windows, effort]
  claude-haiku-4-5-20251001:
    title: Claude Haiku 4.5
    aliases: [claude-haiku-4-5]
    ids: {bedrock: "anthropic.claude-haiku-4-5-20251001-v1:0", bedrock-mantle: anthropic.claude-haiku-4-5, vertex: "claude-haiku-4-5@20251001"}
    max_output_tokens: 64000
    source: [python-sdk, bedrock, vertex, "https://platform.claude.com/docs/en/models/overview"]
  claude-opus-4-5-20251101:
    title: Claude Opus 4.5
    aliases: [claude-opus-4-5]
    ids: {bedrock: "anthropic.claude-opus-4-5-20251101-v1:0", vertex: "claude-opus-4-5@20251101"}
    max_output_tokens: 64000
    default_effort: high
    deprecated: 2026-11-23
    retired: 2027-01-22
    retired_on: {foundry: 2027-02-22}
    source: [python-sdk, bedrock, vertex, "https://platform.claude.com/docs/en/models/opus-4-5/overview", effort, litellm-catalogue]
  claude-mythos-preview:
    title: Claude Mythos Preview
    ids: {bedrock: anthropic.claude-mythos-preview}
    restricted: true
    max_output_tokens: 128000
    default_effort: high
    retired: 2026-12-09 # at the latest; the day itself is not published
    source: [typescript-sdk, bedrock-mantle, thinking, effort]
  claude-sonnet-4-5-20250929:
    title: Claude Sonnet 4.5
    aliases: [claude-sonnet-4-5]
    ids: {bedrock: "anthropic.claude-sonnet-4-5-20250929-v1:0", vertex: "claude-sonnet-4-5@20250929"}
    max_output_tokens: 64000
    deprecated: 2026-09-30
    retired: 2026-11-30
    retired_on: {foundry: 2026-12-01, vertex: null, bedrock: 2027-04-08}
    source: [deprecations, bedrock, vertex, thinking, bedrock-lifecycle, litellm-catalogue]
  claude-opus-4-1-20250805:
    title: Claude Opus 4.1
    aliases: [claude-opus-4-1]
    ids: {bedrock: "anthropic.claude-opus-4-1-20250805-v1:0", vertex: "claude-opus-4-1@20250805"}
    max_output_tokens: 32000
    deprecated: 2026-06-05
    retired: 2026-08-05
    retired_on: {vertex: null, bedrock: 2027-01-08}
    source: [deprecations, bedrock, vertex, bedrock-lifecycle, litellm-catalogue]
  claude-opus-4-20250514:
    title: Claude Opus 4
    aliases: [claude-opus-4-0, claude-4-opus-20250514]
    ids: {bedrock: "anthropic.claude-opus-4-20250514-v1:0", vertex: "claude-opus-4@20250514"}
    max_output_tokens: 32000
    deprecated: 2026-04-14
    retired: 2026-06-15
    retired_on: {vertex: null}
    source: [deprecations, bedrock, vertex, litellm-catalogue]
  claude-sonnet-4-20250514:
    title: Claude Sonnet 4
    aliases: [claude-sonnet-4-0, claude-4-sonnet-20250514]
    ids: {bedrock: "anthropic.claude-sonnet-4-20250514-v1:0", vertex: "claude-sonnet-4@20250514"}
    max_output_tokens: 64000
    deprecated: 2026-04-14
    retired: 2026-06-15
    retired_on: {vertex: null, bedrock: 2026-10-14}
    source: [deprecations, bedrock, vertex, bedrock-lifecycle, litellm-catalogue]
  claude-3-7-sonnet-20250219:
    title: Claude Sonnet 3.7
    aliases: [claude-3-7-sonnet-latest]
    ids: {bedrock: "anthropic.claude-3-7-sonnet-20250219-v1:0", vertex: "claude-3-7-sonnet@20250219"}
    deprecated: 2025-10-28
    retired: 2026-02-19
    retired_on: {bedrock: 2026-11-13}
    source: [deprecations, bedrock, vercel-ai, bedrock-lifecycle]
  claude-3-5-haiku-20241022:
    title: Claude Haiku 3.5
    aliases: [claude-3-5-haiku-latest]
    ids: {bedrock: "anthropic.claude-3-5-haiku-20241022-v1:0", vertex: "claude-3-5-haiku@20241022"}
    deprecated: 2025-12-19
    retired: 2026-02-19
    retired_on: {vertex: 2026-07-05}
    source: [deprecations, bedrock, vercel-ai, litellm-catalogue]
  claude-3-5-sonnet-20241022:
    title: Claude Sonnet 3.5 (October 2024)
    aliases: [claude-3-5-sonnet-latest]
    ids: {bedrock: "anthropic.claude-3-5-sonnet-20241022-v2:0", vertex: "claude-3-5-sonnet-v2@20241022"}
    deprecated: 2025-08-13
    retired: 2025-10-28
    retired_on: {bedrock: 2026-11-13}
    source: [deprecations, bedrock, vercel-ai, bedrock-lifecycle]
  claude-3-5-sonnet-20240620:
    title: Claude Sonnet 3.5 (June 2024)
    ids: {bedrock: "anthropic.claude-3-5-sonnet-20240620-v1:0", vertex: "claude-3-5-sonnet@20240620"}
    deprecated: 2025-08-13
    retired: 2025-10-28
    retired_on: {vertex: 2026-02-19, bedrock: 2026-11-13}
    source: [deprecations, bedrock, vercel-ai, bedrock-lifecycle, litellm-catalogue]
  claude-3-haiku-20240307:
    title: Claude Haiku 3
    ids: {bedrock: "anthropic.claude-3-haiku-20240307-v1:0", vertex: "claude-3-haiku@20240307"}
    deprecated: 2026-02-19
    retired: 2026-04-20
    retired_on: {vertex: 2026-08-23, bedrock: 2026-11-27}
    source: [deprecations, bedrock, vercel-ai, bedrock-lifecycle, litellm-catalogue]
  claude-3-opus-20240229:
    title: Claude Opus 3
    aliases: [claude-3-opus-latest]
    ids: {bedrock: "anthropic.claude-3-opus-20240229-v1:0", vertex: "claude-3-opus@20240229"}
    deprecated: 2025-06-30
    retired: 2026-01-05
    source: [deprecations, bedrock, vercel-ai]
  claude-3-sonnet-20240229:
    title: Claude Sonnet 3
    ids: {bedrock: "anthropic.claude-3-sonnet-20240229-v1:0", vertex: "claude-3-sonnet@20240229"}
    deprecated: 2025-01-21
    retired: 2025-07-21
    retired_on: {bedrock: 2026-11-27}
    source: [deprecations, bedrock, vercel-ai, bedrock-lifecycle]

# A model takes on every claim made of its groups, so a new one joins a group only
# when the sources confirm those claims. In no group, its support is unknown.
groups:
  gen-5.6: [claude-opus-5-6, claude-sonnet-5-6]
  gen-5.5: [claude-opus-5-5, claude-sonnet-5-5, claude-haiku-5-5]
  gen-5.2: [claude-fable-5-2, claude-mythos-5-2]
  gen-5.1: [claude-fable-5-1, claude-mythos-5-1]
  gen-5.0: [claude-fable-5, claude-mythos-5, claude-opus-5, claude-sonnet-5]
  gen-4.6-to-4.7: [claude-opus-4-7, claude-opus-4-6, claude-sonnet-4-6]
  gen-4.5: [claude-haiku-4-5, claude-opus-4-5, claude-sonnet-4-5]
  gen-4.0: [claude-opus-4-1, claude-opus-4-0, claude-sonnet-4-0]
  gen-3.0-to-3.5:
    - claude-3-5-haiku-latest
    - claude-3-5-sonnet-latest
    - claude-3-5-sonnet-20240620
    - claude-3-haiku-20240307
    - claude-3-opus-latest
    - claude-3-sonnet-20240229
  gen-3: [claude-3-7-sonnet-latest, gen-3.0-to-3.5]
  gen-4.8-to-5.5: [gen-5.5, gen-5.2, gen-5.1, gen-5.0, claude-opus-4-8]
  gen-4.6-to-5.5: [gen-4.8-to-5.5, gen-4.6-to-4.7, claude-mythos-preview]
  gen-4.5-to-5.5: [gen-4.6-to-5.5, gen-4.5]
  gen-4.0-to-5.5: [gen-4.5-to-5.5, gen-4.0]
  gen-4-and-later: [gen-5.6, gen-4.0-to-5.5]
  gen-4.7-and-later: [gen-5.6, gen-4.8-to-5.5, claude-opus-4-7]
  before-4.6: [gen-4.5, gen-4.0, gen-3]
  before-4.8: [gen-4.6-to-4.7, before-4.6]

limits:
  context-window:
    title: the context window, in tokens
    values:
      - {is: 1000000, models: [gen-5.6], source: [opus-5-6, sonnet-5-6]}
      - {is: 1000000, models: [gen-4.8-to-5.5, gen-4.6-to-4.7], source: [context-windows, bedrock]}
      - {is: 200000, models: [gen-4.5, gen-4.0], source: [context-windows, bedrock]}
  least-cacheable-tokens:
    title: the shortest prompt that is cached, in tokens
    values:
      - {is: 512, models: [gen-5.5, gen-5.2, gen-5.1, gen-5.0], except: [claude-sonnet-5], source: [prompt-caching, litellm-catalogue]}
      - {is: 1024, models: [claude-opus-4-8, claude-sonnet-5, claude-sonnet-4-6, claude-sonnet-4-5], source: prompt-caching}
      - {is: 1024, models: [gen-4.0], source: litellm-catalogue}
      - {is: 2048, models: [claude-opus-4-7, claude-mythos-preview], source: prompt-caching}
      - {is: 4096, models: [claude-opus-4-6, claude-opus-4-5, claude-haiku-4-5], source: prompt-caching}

# The first that matches is taken off, again and again, so a longer prefix comes before a shorter one.
spellings:
  - {prefix: anthropic/, dotted: true, source: [litellm-anthropic, "https://models.dev"]}
  - {prefix: openrouter/, source: litellm}
  - {prefix: bedrock/invoke/, platform: bedrock, source: litellm}
  - {prefix: bedrock/converse/, source: litellm}
  - {prefix: bedrock/mantle/, platform: bedrock-mantle, source: litellm-catalogue}
  - {prefix: bedrock/claude_platform/, source: litellm-catalogue}
  - {prefix: bedrock_mantle/, platform: bedrock-mantle, source: litellm-catalogue}
  - {prefix: bedrock/, platform: bedrock, source: litellm}
  - {prefix: vertex_ai/, platform: vertex, source: litellm}
  # Foundry has two hostings, and this does not say which.
  - {prefix: azure_ai/, source: litellm-anthropic}
  - {prefix: "anthropic:", source: pydantic-ai}
  - {prefix: "bedrock:", source: pydantic-ai}
  - {suffix: "[1m]", source: "https://code.claude.com/docs/en/model-config"}
  - {suffix: "@default", platform: vertex, source: litellm-catalogue}
  - {prefix: global., region: true, platform: bedrock, source: bedrock}
  - {prefix: us., region: true, platform: bedrock, source: bedrock}
  - {prefix: eu., region: true, platform: bedrock, source: bedrock}
  - {prefix: jp., region: true, platform: bedrock, source: bedrock}
  - {prefix: apac., region: true, platform: bedrock, source: bedrock}
  - {prefix: au., region: true, platform: bedrock, source: litellm-catalogue}
  - {prefix: us-gov., region: true, platform: bedrock, source: litellm-catalogue}
  - {prefix: ca., region: true, platform: bedrock, source: litellm-catalogue}
  - {prefix: in., region: true, platform: bedrock, source: litellm-catalogue}
