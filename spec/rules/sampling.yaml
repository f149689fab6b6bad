# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Sampling

snippets:
  - &on [enabled, adaptive, auto]
  - &dropped {drop: true, effect: the model samples as it does by default}

rules:
  sampling-removed:
    severity: error
    summary: The API version has no sampling parameters.
    explanation: Version 2026-10-21 refuses `temperature`, `top_p` and `top_k` on every model, even at their defaults.
    help: leave it out, or stay on API version 2023-06-01
    source: version-migration
    service_says: ["temperature: Extra inputs are not permitted", "top_p: Extra inputs are not permitted", "top_k: Extra inputs are not permitted"]
    message: API version 2026-10-21 does not take {key}
    fix: *dropped
    cases:
      - when: {api_versions: &since [2026-10-21], /temperature: 1}
        fix: {drop: true, safe: true}
      - when: {api_versions: *since, /temperature: present}
      - when: {api_versions: *since, /top_p: present}
      - when: {api_versions: *since, /top_k: present}
    api_version: 2026-10-21
    bad: {temperature: 1}
    good: {temperature: null}

  sampling-model:
    severity: error
    summary: The model takes no sampling value but the default.
    explanation: From Claude 4.7 on, `temperature` can only be 1, `top_p` only 0.99, and `top_k` only -1, which leaves it unset.
    help: leave it out, and steer the model by the prompt
    source: [set-basics, set-variants, thinking, "https://platform.claude.com/docs/en/models/haiku-5-5/migration-guide"]
    service_says:
      - "`temperature` is deprecated for this model"
      - "`top_p` is deprecated for this model"
      - "`top_k` is deprecated for this model"
      - "`temperature` cannot be set to * for this model"
    yields_to: [sampling-removed]
    fix: *dropped
    bad: {temperature: 0.2}
    good: {temperature: null}

  sampling-top-p-one:
    severity: error
    summary: "`top_p` is 1 on a model that takes only the default."
    explanation: The default is 0.99, although other APIs have 1.
    help: leave it out
    source: [set-basics, set-variants, thinking]
    service_says: ["`top_p` is deprecated for this model"]
    yields_to: [sampling-removed]
    when: {lacks: [sampling], /top_p: 1}
    message: "{model} does not take a `top_p` of 1"
    fix: *dropped
    bad: {top_p: 1}
    good: {top_p: null}

  sampling-with-thinking:
    severity: error
    summary: Sampling is narrowed while thinking is on.
    explanation: While a model thinks, `temperature` must be 1, `top_p` at least 0.95, and `top_k` unset.
    help: leave it out, or turn thinking off
    source: [set-thinking, set-variants, thinking]
    service_says:
      - "`temperature` may only be set to 1 when thinking is enabled"
      - "`top_p` must be greater than or equal to * or unset when"
      - "`top_k` must be unset when"
    yields_to: [sampling-removed, sampling-range]
    message: "{key} cannot be {value} while thinking is on"
    fix: *dropped
    cases:
      - when: {has: [sampling], /thinking/type: *on, /temperature: {below: 1}}
      - when: {has: [sampling], /thinking/type: *on, /top_p: {below: 0.95}}
      - when: {has: [sampling], /thinking/type: *on, /top_k: {at_least: 0}}
    bad: {model: claude-sonnet-4-6, thinking: {type: adaptive}, temperature: 0.2}
    good: {temperature: null}

  sampling-both:
    severity: error
    summary: "`temperature` and `top_p` are both set."
    explanation: From Claude Opus 4.1 on, a model takes at most one of them.
    help: keep one of them
    source: [set-basics, thinking, {url: "https://github.com/iOfficeAI/AionUi/issues/912", kind: report}]
    service_says: ["`temperature` and `top_p` cannot both be specified"]
    yields_to: [sampling-removed, sampling-model, sampling-top-p-one]
    message: "{model} does not take `top_p` beside `temperature`"
    cases:
      # A temperature of 1 is the default, so nothing changes without it.
      - when: {lacks: [sampling-both], /top_p: present, /temperature: 1}
        fix: {drop: true, safe: true}
      - when: {lacks: [sampling-both], /temperature: {not: [1]}, /top_p: present}
        fix: {drop: true, effect: only `temperature` shapes the sampling}
    bad: {model: claude-haiku-4-5, temperature: 0.4, top_p: 0.8}
    good: {top_p: null}

  sampling-range:
    severity: error
    summary: A sampling value is out of range.
    explanation: "`temperature` and `top_p` run from 0 to 1, where other APIs allow up to 2. A `top_k` of -1 leaves it unset."
    help: write a value within the range, or leave it out
    source: [set-basics, openapi, rig-recordings]
    limits: {top_k: 100000000}
    service_says: ["temperature: range: 0..1", "top_p: range: 0..1", "top_k: range:"]
    yields_to: [sampling-removed, sampling-model]
    message: "{key} is {value}; write a number from 0 to 1"
    cases:
      - when: {/temperature: {below: 0}}
        fix: {set: 0, effect: the nearest value that is allowed applies}
      - when: {/temperature: {above: 1}}
        fix: &most {set: 1, effect: the nearest value that is allowed applies}
      - when: {/top_p: {below: 0}}
        fix: *dropped
      - when: {/top_p: {above: 1}}
        fix: *most
      - when: {/top_k: {below: -1}}
        message: "`top_k` is {value}; write 0 or more, or leave it out"
        fix: *dropped
      - when: {/top_k: {above: top_k}}
        message: "`top_k` is {value}; write at most {limit}, or leave it out"
        fix: *dropped
    bad: {model: claude-haiku-4-5, temperature: 1.5}
    good: {temperature: 1}
