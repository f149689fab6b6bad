# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Images and documents

snippets:
  # The data of each is a PNG's header alone.
  - &small {type: image, source: {type: base64, media_type: image/png, data: &png iVBORw0KGgoAAAANSUhEUgAAAyAAAAJYAQAAAACyDb/d}}
  - &wide {type: image, source: &wide-source {type: base64, media_type: image/png, data: iVBORw0KGgoAAAANSUhEUgAAD6AAAAJYAQAAAABeEiQb}}
  - &shown {messages: [{role: user, content: [*small]}]}
  - &ask {role: user, content: Is it raining?}
  - &forecast {type: document, source: &plain {type: text, media_type: text/plain, data: Dry all week.}}

rules:
  media-type:
    severity: error
    ages: true
    summary: An image or document has a media type that the service does not take.
    explanation: An image is a JPEG, PNG, GIF or WebP. A document is a PDF in base64, or plain text.
    help: convert the file to a format that the service takes, and declare that
    source: [basics-probe, vision, openapi]
    service_says: ["media_type: Input should be"]
    bad: {messages: [{role: user, content: [{type: image, source: {type: base64, media_type: application/octet-stream, data: *png}}]}]}
    good: *shown

  image-type-mismatch:
    severity: error
    summary: An image's bytes are of another format than its `media_type`.
    explanation: A file's name often says one format and its content another.
    help: declare the format that the bytes have
    source: [basics-probe, {url: "https://github.com/vybestack/llxprt-code/issues/2130", kind: report}]
    service_says: ["The image was specified using the * media type, but the image appears to be", Image does not match the provided media type]
    bad: {messages: [{role: user, content: [{type: image, source: {type: base64, media_type: image/jpeg, data: *png}}]}]}
    good: *shown

  image-data:
    severity: error
    summary: An image's or a PDF's `data` is empty, is a data URL, or is no such file.
    explanation: >-
      It holds the file's bytes in base64, and nothing else. Only its start is read. Text that is no base64 is a warning,
      since a stored request often has a placeholder there, and so is a PDF, whose header may come late.
    help: send the file's bytes in base64
    source: [basics-probe, vision, openapi]
    service_says: [image cannot be empty, invalid base64 data, Could not process image, The PDF specified was not valid]
    bad: {messages: [{role: user, content: [{type: image, source: {type: base64, media_type: image/png, data: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAyAAAAJYAQAAAACyDb/d"}}]}]}
    good: *shown

  source-url:
    severity: error
    summary: The URL of an image or document is not HTTPS.
    explanation: The service downloads it, and takes no `data:` URL. Text with no scheme is a warning, since a stored request may have a placeholder there.
    help: give an `https://` URL, or send the content as a `base64` source
    source: basics-probe
    service_says: [Only HTTPS URLs are supported]
    bad: {messages: [{role: user, content: [{type: image, source: {type: url, url: "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAyAAAAJYAQAAAACyDb/d"}}]}]}
    good: *shown

  image-dimensions:
    severity: error
    ages: true
    summary: A side of an image is too long.
    explanation: Smaller images are scaled down as needed; this one is refused. Only base64 images can be measured.
    help: resize the image before sending it
    source: [vision, {url: "https://github.com/can1357/oh-my-pi/pull/10633", kind: report}]
    service_says: [image_dimensions_too_large, "image dimensions exceed max allowed size: * pixels"]
    limits: {edge: 8000}
    yields_to: [toolset-image-size]
    bad: {messages: [{role: user, content: [{type: image, source: {type: base64, media_type: image/png, data: iVBORw0KGgoAAAANSUhEUgAAIygAAAJYAQAAAAAnRnD+}}]}]}
    good: *shown

  image-many-dimensions:
    severity: error
    ages: true
    summary: A request with many images has one whose side is too long.
    explanation: >-
      Images of earlier turns and of tool results count, and on Bedrock and Vertex documents count too. The page's safe size
      was 2,000 pixels until the autumn of 2026, so a size between the two is a warning.
    help: resize the image, or send fewer
    source: vision
    service_says: [image dimensions exceed max allowed size for many-image requests, many-image requests]
    limits: {images: 20, edge: 3000, earlier_edge: 2000}
    lists: {documents_count_on: [bedrock, bedrock-mantle, vertex]}
    repeat: {at: /messages/0/content, limit: images, less: 1}
    bad: {messages: [{role: user, content: [*wide, *small]}]}
    good: {}

  image-count:
    severity: error
    ages: true
    summary: The request has more images than the model takes.
    explanation: Images of earlier turns and of tool results count. It is a warning if the service may clear some of them first.
    help: leave out the images of earlier turns
    source: [vision, {url: "https://github.com/anthropics/claude-code/issues/19822", kind: report}]
    service_says: [Too much media, too many images and documents]
    repeat: {at: /messages/0/content, bad: 700, good: 20}
    bad: {messages: [{role: user, content: [*small]}]}
    good: {}

  image-bytes:
    severity: error
    ages: true
    summary: One image is larger than the platform takes.
    explanation: The base64 text is measured. No source says how many bytes a megabyte has here, so a size between the two readings is a warning.
    help: compress or resize the image
    source: vision
    service_says: [image exceeds * MB maximum]
    platform: bedrock
    repeat: {at: /messages/0/content/0/source/data, bad: 150000, good: 1}
    bad: {messages: [{role: user, content: [*small]}]}
    good: {}

  image-oversized-error:
    severity: error
    ages: true
    summary: An image would be scaled down, and it asks for an error in that case.
    explanation: A model takes images up to a length and a number of visual tokens, each of which covers a square of pixels.
    help: resize the image before sending it
    source: [vision-coordinates, vision, python-sdk]
    service_says: [exceed the maximum image size of a model named on this request]
    limits: {token_edge: 28}
    yields_to: [toolset-image-size]
    bad: {messages: [{role: user, content: [{type: image, source: *wide-source, transformations: {oversized_image: error}}]}]}
    good: {messages: [{role: user, content: [*wide]}]}

  source-platform:
    severity: error
    ages: true
    summary: The platform takes no image or document by URL or by file id.
    explanation: Bedrock and Vertex take only content that is in the request. A file id there is a warning, since the page names no refusal.
    help: send the content as base64
    source: [vision, foundry, lingua-recordings]
    service_says: [URL sources are not supported, URL image sources are not supported]
    platform: vertex
    yields_to: [source-url]
    bad: {messages: [{role: user, content: [{type: image, source: {type: url, url: "https://example.com/sky.png"}}]}]}
    good: *shown

  document-fields:
    severity: error
    summary: A document's `title`, `context` or content source is empty, or its title is too long.
    explanation: The title and the context may be left out. Longer text about the document belongs in `context`. A plain text source may be empty.
    help: leave out what is empty, and move a long title to `context`
    source: [openapi, wire-blocks-probe]
    service_says: [document content cannot be empty]
    when: {/messages/*/content/**/type: document, /messages/*/content/**/source/content: {empty: true}}
    message: the document's content is empty
    bad: {messages: [{role: user, content: [{type: document, source: *plain, title: ""}]}]}
    good: {messages: [{role: user, content: [*forecast]}]}

  document-in-assistant:
    severity: error
    summary: An assistant message holds a document, which this API version refuses.
    explanation: A document inside a web fetch result is accepted.
    help: send the document in a user message
    source: version-migration
    when: {api_versions: [2026-10-21], /messages/*/role: assistant, /messages/*/content/*/type: document}
    at: /messages/*/content/*
    message: API version 2026-10-21 takes no document in an assistant message
    api_version: 2026-10-21
    bad: {messages: [*ask, {role: assistant, content: [*forecast]}, *ask]}
    good: {messages: [{role: user, content: [*forecast]}]}
