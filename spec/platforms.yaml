# yaml-language-server: $schema=../docs/schemas/spec.schema.json#/$defs/PlatformsFile
default: anthropic
implied: [messages-api]

platforms:
  anthropic:
    title: Claude API
    max_request_mb: 128
    source: api-errors
  aws:
    title: Claude Platform on AWS
    source: aws
  google-cloud:
    title: Google Cloud (Anthropic managed)
    source: google-cloud
  vertex:
    title: Google Cloud (Google managed, Vertex AI)
    own_models: true
    model_in_url: true
    body_version: vertex-2023-10-16
    max_request_mb: 30
    serves:
      - {is: yes, models: [gen-4.0-to-5.5], source: vertex}
      - {is: yes, models: [gen-5.6], source: [opus-5-6, python-sdk]}
    source: vertex
  foundry:
    title: Microsoft Foundry (hosted by Anthropic)
    source: foundry
  foundry-azure:
    title: Microsoft Foundry (hosted on Azure)
    serves:
      - {is: yes, models: &on-azure [gen-5.5, claude-opus-5, claude-sonnet-5, claude-opus-4-8, claude-haiku-4-5], source: foundry}
      - {is: no, models: [gen-4.0-to-5.5], except: *on-azure, source: foundry}
      - {is: no, models: [claude-opus-5-6], source: opus-5-6}
    source: foundry
  bedrock-mantle:
    title: Amazon Bedrock (Messages endpoint)
    own_models: true
    serves:
      - {is: yes, models: [gen-5.5, gen-5.1, gen-5.0, claude-opus-4-8, claude-opus-4-7, claude-haiku-4-5], source: bedrock-mantle}
      - {is: no, models: [gen-5.2], source: bedrock-mantle}
      - {is: no, models: [claude-opus-5-6], source: opus-5-6}
    source: bedrock-mantle
  bedrock:
    title: Amazon Bedrock (InvokeModel)
    own_models: true
    model_in_url: true
    body_version: bedrock-2023-05-31
    betas_in_body: true
    max_request_mb: 20
    disputed_request_mb: 25
    serves:
      - {is: yes, models: [gen-4.5-to-5.5, claude-opus-4-1], except: [claude-mythos-5-1, claude-mythos-5, claude-mythos-preview], source: bedrock}
      - {is: yes, models: [gen-5.6], source: [opus-5-6, python-sdk]}
    source: [bedrock, "https://models.dev", "https://github.com/boto/botocore/tree/1.45.8/botocore/data/bedrock-runtime"]
  managed-agents:
    title: Claude Managed Agents
    source: managed-agents

groups:
  all-bedrock: [bedrock-mantle, bedrock]
  anthropic-hosted: [anthropic, aws, google-cloud, foundry]
  messages-api: [anthropic-hosted, foundry-azure, vertex, all-bedrock]
  # For the tools of which no source says whether the Anthropic-managed Google Cloud has them.
  all-but-google-cloud: [anthropic, aws, foundry, foundry-azure, vertex, all-bedrock]
