# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/TopicFile
# The form, length, speed and place of the answer.
source: [python-sdk, openapi]
unknown_rule: unknown-to-registry

words:
  format: {schema: json_schema, plain: text}
  calls: {forbidden: none}

features:
  prefill:
    title: a prefilled answer
    support:
      - {is: yes, models: [before-4.6], note: The model then does not think., source: [set-thinking, set-variants, api-errors]}
      - {is: no, models: [gen-5.6, gen-4.6-to-5.5], source: [set-basics, api-errors]}
      - {is: yes, platforms: [messages-api], source: api-errors}
    source: api-errors

  output-format:
    title: an output format
    rule: format-model
    support:
      - {is: yes, models: [gen-5.6, gen-4.5-to-5.5], source: structured-outputs}
      - {is: no, models: [claude-opus-4-0, claude-sonnet-4-0, gen-3], source: structured-outputs}
      - {is: yes, platforms: [messages-api], source: structured-outputs}
    source: structured-outputs

  fast-mode:
    title: fast mode
    rule: speed-model
    support:
      - {is: yes, models: [claude-fable-5-2, claude-mythos-5-2, claude-opus-5-5, claude-opus-5], source: [fast-mode, release-notes]}
      - {is: no, models: [claude-opus-4-8], note: It had fast mode until 2026-11-30., source: release-notes}
      - {is: no, models: [claude-opus-5-6], source: [set-pydantic-ai, opus-5-6-news]}
      - {is: yes, models: [claude-opus-5-6], platforms: [google-cloud], source: set-pydantic-profiles}
      - {is: disputed, models: [claude-opus-4-6], note: It runs the request at standard speed., source: fast-mode}
      - is: no
        models: [claude-sonnet-5-5, claude-haiku-5-5, gen-5.1, claude-fable-5, claude-mythos-5, claude-sonnet-5, claude-opus-4-7, claude-sonnet-4-6, before-4.6]
        source: fast-mode
      - {is: yes, platforms: [anthropic], source: fast-mode}
      - {is: no, no_refusal_known: true, models: [claude-opus-5], platforms: [aws, vertex, foundry, foundry-azure, all-bedrock], source: fast-mode}
    source: fast-mode

  inference-geo:
    title: "`inference_geo`"
    rule: geo-model
    support:
      - {is: yes, models: [gen-5.6, gen-4.6-to-5.5], source: data-residency}
      - {is: no, models: [before-4.6], source: [set-basics, data-residency]}
      - {is: yes, platforms: [anthropic, aws], source: [data-residency, features-overview]}
      - {is: no, no_refusal_known: true, platforms: [vertex, all-bedrock], source: features-overview}
    source: data-residency

betas:
  fast-mode-2026-02-01:
    status: current
    summary: Fast mode, on the models where it is a preview.
    support:
      - {is: yes, platforms: [anthropic, foundry], source: set-litellm-headers}
      - {is: disputed, platforms: [vertex, all-bedrock], note: &withheld A gateway that keeps a list of headers for each platform holds this one back there., source: set-litellm-headers}
    source: fast-mode
  output-300k-2026-03-24:
    status: current
    summary: Longer answers in a Message Batch.
    support:
      - {is: yes, platforms: [anthropic, foundry], source: set-litellm-headers}
      - {is: disputed, platforms: [vertex], note: *withheld, source: set-litellm-headers}
    source: batch-processing

limits:
  batch-output-tokens:
    title: the most `max_tokens` in a Message Batch that sends `output-300k-2026-03-24`
    values:
      - is: 300000
        models: [gen-5.5, claude-opus-5, claude-sonnet-5, claude-opus-4-8, gen-4.6-to-4.7]
        source: batch-processing
      - {is: 128000, models: [gen-5.6, gen-5.2, gen-5.1, claude-fable-5, claude-mythos-5], source: [batch-processing, sonnet-5-6-news]}
      - {is: 64000, models: [gen-4.5], source: batch-processing}

shapes:
  output_format:
    tag: type
    closed: true
    nullable: true
    variant_shapes:
      json_schema:
        type: object
        refuses: {name: &openai leave it out; a format has only its `schema`, strict: *openai}
        fields: {schema: {type: object, open: true, required: true}}

  speed: {type: string, nullable: true, values: [standard, fast], features: {fast: fast-mode}}
