# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/TopicFile
# Images, documents and search results.
source: [python-sdk, openapi]
unknown_rule: unknown-to-registry

snippets:
  - &text {type: string, required: true}
  - &marker {use: cache_control}
  - &by-url {type: object, fields: {url: *text}}
  - &by-id {type: object, fields: {file_id: *text}}
  - &references {url: url-source, file: file-source}

words:
  source: {inline: base64, url: url, scheme: https}
  media_type: {jpeg: image/jpeg, png: image/png, gif: image/gif, webp: image/webp, pdf: application/pdf}
  oversized: {refuse: error}

features:
  url-source:
    title: an image or document given by URL
    rule: source-platform
    support:
      - {is: yes, platforms: [anthropic-hosted, foundry-azure], source: vision}
      - {is: no, platforms: [vertex, all-bedrock], source: [vision, lingua-recordings]}
    source: vision

  file-source:
    title: an image or document given by file id
    rule: source-platform
    headers: [{name: files-api-2025-04-14, need: former}]
    support:
      - {is: yes, platforms: [anthropic-hosted], source: vision}
      - {is: no, platforms: [vertex, all-bedrock], no_refusal_known: true, source: vision}
      - {is: no, platforms: [foundry-azure], source: foundry}
    source: vision

limits:
  image-count:
    title: the number of images in a request
    values:
      - {is: 100, models: [before-4.6], source: vision}
      - {is: 600, models: [gen-5.6, gen-4.6-to-5.5], source: vision}
  image-mb:
    title: the megabytes of base64 in one image
    values:
      - {is: 5, platforms: [all-bedrock], source: vision}
      - {is: 10, platforms: [anthropic-hosted, foundry-azure, vertex], source: vision}
  image-edge:
    title: the pixels on an image's longer side above which it is scaled down
    values:
      - {is: 2576, models: [gen-4.7-and-later], source: vision}
      - {is: 1568, models: &standard [claude-opus-4-6, claude-sonnet-4-6, before-4.6], source: vision}
  image-tokens:
    title: the visual tokens of an image above which it is scaled down
    values:
      - {is: 4784, models: [gen-4.7-and-later], source: vision}
      - {is: 1568, models: *standard, source: vision}

shapes:
  image:
    type: object
    fields:
      source:
        tag: type
        closed: true
        required: true
        features: *references
        variant_shapes:
          base64:
            type: object
            fields:
              media_type: {type: string, values: [image/jpeg, image/png, image/gif, image/webp], required: true, rule: media-type}
              data: *text
          url: *by-url
          file: *by-id
      transformations:
        type: object
        nullable: true
        fields:
          oversized_image: {type: string, values: [downsize, error], default: downsize}
      cache_control: *marker

  document:
    type: object
    fields:
      source:
        tag: type
        closed: true
        required: true
        features: *references
        variant_shapes:
          base64:
            type: object
            fields:
              media_type: {type: string, values: [application/pdf], required: true, rule: media-type}
              data: *text
          text:
            type: object
            fields:
              media_type: {type: string, values: [text/plain], required: true, rule: media-type}
              data: *text
          content:
            type: object
            fields:
              content:
                required: true
                either:
                  - {type: string}
                  - {type: array, items: {tag: type, closed: true, variant_shapes: {text: {use: text}, image: {use: image}}}}
          url: *by-url
          file: *by-id
      title: {type: string, nullable: true, min: 1, max: 500, rule: document-fields}
      context: {type: string, nullable: true, min: 1, rule: document-fields}
      citations: {type: object, nullable: true, fields: &switch {enabled: {type: boolean, default: false}}}
      cache_control: *marker

  search_result:
    type: object
    fields:
      source: *text
      title: *text
      content: {type: array, required: true, items: {use: text_only}}
      citations: {type: object, fields: *switch}
      cache_control: *marker

  # What a `tool_result` may hold of these.
  result_media:
    tag: type
    variant_shapes:
      image: {use: image}
      document: {use: document}
      search_result: {use: search_result}
