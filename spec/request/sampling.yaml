# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/TopicFile
# `temperature`, `top_p` and `top_k`.
features:
  sampling:
    title: "`temperature`, `top_p` or `top_k` other than the default"
    rule: sampling-model
    support:
      - {is: yes, models: [claude-opus-4-6, claude-sonnet-4-6, before-4.6], note: Only under API version 2023-06-01., source: [thinking, version-migration]}
      - {is: no, models: [gen-4.7-and-later, claude-mythos-preview], source: [set-basics, thinking, version-migration]}
      - {is: yes, platforms: [messages-api], source: thinking}
    source: thinking

  sampling-both:
    title: "`temperature` together with `top_p`"
    support:
      - {is: no, models: [gen-4.7-and-later, claude-mythos-preview], source: thinking}
      - is: no
        models: [claude-opus-4-6, claude-sonnet-4-6, gen-4.5, claude-opus-4-1]
        source:
          - set-basics
          - set-pydantic-ai
          - {url: "https://github.com/OpenHands/OpenHands/pull/12874", kind: report}
          - {url: "https://github.com/iOfficeAI/AionUi/issues/912", kind: report}
          - {url: "https://github.com/aws-samples/bedrock-access-gateway/issues/191", kind: report}
          - {url: "https://github.com/SalesforceAIResearch/MCP-Universe/issues/49", kind: report}
          - {url: "https://github.com/aws-samples/bedrock-chat/pull/979", kind: report}
      - {is: yes, models: [claude-sonnet-4-0], source: {url: "https://github.com/open-telemetry/opentelemetry-python-contrib/tree/466ae4c00de7", kind: answer}}
      - {is: yes, platforms: [messages-api], source: thinking}
    source: thinking
