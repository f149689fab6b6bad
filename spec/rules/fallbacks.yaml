# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Fallback models

snippets:
  - &current [server-side-fallback-2026-07-01]
  - &opus [{model: claude-opus-4-8}]

rules:
  fallbacks-platform:
    severity: error
    summary: The model or the platform has no fallback models.
    explanation: >-
      Claude Sonnet 5 refuses the key. Bedrock, Vertex and Foundry leave the retry to the application; their pages
      name no refusal, so that is a warning.
    help: send a declined request to the other model yourself
    ages: true
    source: [set-no-fallbacks, refusals-and-fallback, bedrock, foundry]
    service_says: ["does not support the `fallbacks` parameter"]
    bad: {model: claude-sonnet-5, betas: *current, fallbacks: *opus}
    good: {fallbacks: null}

  fallbacks-beta:
    severity: error
    summary: "`fallbacks` is sent under an edition of its header that does not take it."
    explanation: A list works under the headers of 2026-06-01 and 2026-07-01, and `"default"` only under the latter.
    help: send `server-side-fallback-2026-07-01`
    ages: true
    source: refusals-and-fallback
    yields_to: [beta-missing, fallbacks-platform]
    when: {with_headers: [server-side-fallback-2026-06-01], without_headers: *current, /fallbacks: default}
    message: '`"default"` needs the beta header `server-side-fallback-2026-07-01`'
    bad: {model: claude-fable-5, betas: [server-side-fallback-2026-06-01], fallbacks: default}
    good: {betas: *current}

  fallbacks-list:
    severity: error
    summary: The list of fallback models is not one that the service takes.
    explanation: >-
      It has one to three models, each different from the others and from the request's. An entry may set only
      `max_tokens`, `thinking`, `output_config` and `speed`, and its model must take what it sets.
    help: list up to three other models, each once, with only the settings that it takes
    source: [set-fallbacks, refusals-and-fallback, python-sdk]
    service_says: ["fallbacks: List should have at", "List should have at most 3 items"]
    cases:
      - when: {/fallbacks/*/model: {repeats: true}}
        message: "{value} is in the list twice"
      - when: {/fallbacks/*/model: {in: /model}}
        message: "{value} is the request's own model"
      - when: {/fallback_credit_token: present, /fallbacks: present}
        message: a request that redeems a fallback credit cannot have `fallbacks`
    bad: {model: claude-fable-5, betas: *current, fallbacks: [{model: claude-opus-4-8}, {model: claude-opus-4-8}]}
    good: {fallbacks: *opus}
