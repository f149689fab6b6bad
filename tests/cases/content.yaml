snippets:
  - &ask {role: user, content: Go.}
  - &say {role: assistant, content: Done.}
  - &text {type: text, text: Go.}
  - &empty {type: text, text: ""}
  - &blank {type: text, text: " \n"}
  - &brief {role: system, content: Be brief.}
  - &thought {type: thinking, thinking: Hm., signature: c2ln}
  - &use {type: tool_use, id: t1, name: own, input: {}}
  - &call {role: assistant, content: [*use]}
  - &answer {role: user, content: [{type: tool_result, tool_use_id: t1, content: One.}]}
  - &search {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {}}
  - &found {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: []}
  - &quote {type: char_location, cited_text: Dry, document_index: 0, document_title: null, start_char_index: 0, end_char_index: 3}
  - &plain {type: text, media_type: text/plain, data: Dry.}
  - &cited {type: search_result, source: s, title: T, content: [*text], citations: {enabled: true}}
  - &uncited {type: search_result, source: s, title: T, content: [*text]}
  # Headers of images, without their pixels.
  - &png iVBORw0KGgoAAAANSUhEUgAAAyAAAAJYAQAAAACyDb/d
  - &small {type: image, source: &small-source {type: base64, media_type: image/png, data: *png}}
  - &png-2400 {type: image, source: {type: base64, media_type: image/png, data: iVBORw0KGgoAAAANSUhEUgAACWAAAAJYAQAAAADOGOD5}}
  - &png-4000 {type: image, source: {type: base64, media_type: image/png, data: iVBORw0KGgoAAAANSUhEUgAAD6AAAAJYAQAAAABeEiQb}}
  - &jpeg-8001 {type: image, source: {type: base64, media_type: image/jpeg, data: "/9j/4AAQSkZJRgABAQAAAQABAAD//gAqLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLi4uLv/AAAsIH0EACgEBEQD/2Q=="}}
  - &gif-8000 {type: image, source: {type: base64, media_type: image/gif, data: "R0lGODlhQB9AHwAAADsA"}}
  - &webp-9000 {type: image, source: {type: base64, media_type: image/webp, data: "UklGRhYAAABXRUJQVlA4WAoAAAAAAAAAJyMACQAA"}}
  - &unscaled-1920 {type: image, source: {type: base64, media_type: image/png, data: iVBORw0KGgoAAAANSUhEUgAAB4AAAAQ4AQAAAADAqPzu}, transformations: {oversized_image: error}}

cases:
  # Empty content

  an empty block goes, and a blank one beside text stays:
    messages: [{role: user, content: [*empty, *text, *blank]}]
    finds: [error text-empty /messages/0/content/0/text]
    safe: {/messages/0/content: [*text, *blank]}
  a message of empty blocks keeps its place:
    messages: [*ask, {role: assistant, content: [*empty, *empty]}, *ask]
    finds: [error text-empty /messages/1/content/0/text, error text-empty /messages/1/content/1/text]
    unsafe: {/messages/1/content: [{type: text, text: (no content)}]}
  the last answer is emptied, so that it is no prefill:
    messages: [*ask, {role: assistant, content: [*blank]}]
    finds: [error text-blank /messages/1/content]
    safe: {/messages/1/content: []}
  an empty text after thinking is filled, so that the turn does not end in thinking:
    messages: [*ask, {role: assistant, content: [*thought, *empty]}, *ask]
    finds: [error text-empty /messages/1/content/1/text]
    unsafe: {/messages/1/content/1/text: (no content)}
  an empty text in a search result:
    messages: [{role: user, content: [{type: search_result, source: s, title: T, content: [*empty]}]}]
    finds: [warning text-empty /messages/0/content/0/content/0/text]
  an empty block's breakpoint goes to the block before it:
    system: [*text, &marked-empty {type: text, text: "", cache_control: &marker {type: ephemeral}}]
    messages: [{role: user, content: [*text, *empty, *marked-empty]}]
    finds:
      - error text-empty /messages/0/content/1/text
      - error text-empty /messages/0/content/2/text
      - error cache-uncacheable-block /messages/0/content/2/cache_control
      - error text-empty /system/1/text
      - error cache-uncacheable-block /system/1/cache_control
    safe: {/system: [&marked {type: text, text: Go., cache_control: *marker}], /messages/0/content: [*marked]}
  and stays on a block that is filled:
    messages: [{role: user, content: [{type: text, text: " ", cache_control: *marker}]}]
    finds: [error text-blank /messages/0/content]
    unsafe: {/messages/0/content: [{type: text, text: (no content), cache_control: *marker}]}
  a blank system prompt with a breakpoint does not go safely:
    system: [{type: text, text: " ", cache_control: *marker}]
    finds: [error text-blank /system]
    unsafe: {/system: null}
  an empty message is merged with its neighbour: {messages: [{role: user, content: []}, *ask, {role: user, content: ""}], finds: []}
  a run of empty messages has one finding:
    messages: [*ask, *say, {role: user, content: []}, {role: user, content: []}]
    finds: [error message-empty /messages/2/content]
    unsafe: {/messages/2/content: (no content)}
  a blank block in a system message: {messages: [*ask, {role: system, content: [*text, *blank]}], finds: [warning text-blank /messages/1/content/1/text]}
  a blank message beside another of its role: {messages: [*ask, {role: user, content: " "}], finds: [warning text-blank /messages/1/content]}
  an empty message of the user:
    messages: [{role: user, content: []}]
    finds: [error message-empty /messages/0/content]
    unsafe: {/messages/0/content: (no content)}
  one of the assistant: {messages: [*ask, {role: assistant, content: ""}, *ask], finds: [warning message-empty /messages/1/content]}
  an empty system prompt is taken: {system: "", finds: []}
  a blank one is not: {system: "\u00a0 ", finds: [error text-blank /system], safe: {/system: null}}
  nor an empty block of one: {system: [*text, *empty], finds: [error text-empty /system/1/text], safe: {/system: [*text]}}

  # Other APIs' forms

  other names of the roles:
    messages: [{role: developer, content: Be brief.}, {role: human, content: Go.}, {role: model, content: Done.}, *ask]
    finds: [error message-shape /messages/0/role, error message-shape /messages/1/role, error message-shape /messages/2/role]
    safe: {/system: Be brief., /messages: [*ask, *say, *ask]}
  OpenAI's keys of a message become its text:
    messages: [{role: user, name: Ada, content: Go.}, {role: assistant, reasoning_content: Go., refusal: null, content: Go.}, *ask]
    finds: [error message-shape /messages/0/name, error message-shape /messages/1/reasoning_content, error message-shape /messages/1/refusal]
    unsafe: {/messages/0: {role: user, content: "Ada: Go."}, /messages/1: {role: assistant, content: [*text, *text]}}
  a message's marker goes to its last block:
    messages: [{role: user, content: Go., cache_control: *marker}]
    finds: [error message-shape /messages/0/cache_control]
    safe: {/messages/0: {role: user, content: [{type: text, text: Go., cache_control: *marker}]}}
  an answer that is null:
    messages: [*ask, {role: assistant, content: null}, *ask]
    finds: [error field-type /messages/1/content]
    unsafe: {/messages/1/content: (no content)}
  a caption is not thrown away:
    messages: [{role: user, content: [{type: image, source: *small-source, text: The sky.}]}]
    finds: [error field-unknown /messages/0/content/0/text]
  nor the words of an unsigned block under another key:
    messages: [*ask, {role: assistant, content: [{type: thinking, thinking: "", text: Hm.}, *text]}, *ask]
    finds: [error field-missing /messages/1/content/0]
  nor a text under another key:
    messages: [{role: user, content: [{type: text, content: Go.}]}]
    finds: [error field-missing /messages/0/content/0, error field-unknown /messages/0/content/0/content]
    safe: {/messages/0/content: [*text]}
  a text under a key that does not name it:
    messages: [{role: user, content: [{type: text, title: Go.}]}]
    finds: [error field-missing /messages/0/content/0, error field-unknown /messages/0/content/0/title]
  the question beside an OpenAI image:
    messages: [{role: user, content: [{type: image_url, image_url: {url: "https://example.com/a.png"}, text: Why.}]}]
    finds: [error foreign-block /messages/0/content/0/type]
  a whole response as a message:
    messages: [*ask, {role: assistant, content: Done., id: msg_1, stop_reason: end_turn}, *ask]
    finds: [error message-shape /messages/1/id, error message-shape /messages/1/stop_reason]
    unsafe: {/messages/1: *say}
  the effort on a user message: {messages: [{role: user, content: Go., output_config: {effort: low}}], finds: [error message-shape /messages/0/output_config]}
  pieces of a stream:
    messages: [*ask, {role: assistant, content: [{type: text_delta, text: Go}, {type: signature_delta, signature: c2ln}]}, *ask]
    finds: [error foreign-block /messages/1/content/0/type, error foreign-block /messages/1/content/1/type]
  OpenAI's blocks, with a data URL that misnames its format:
    messages: [{role: user, content: [{type: input_text, text: Go.}, {type: image_url, image_url: {url: "data:image/jpeg;base64,iVBORw0KGgoAAAANSUhEUgAAAyAAAAJYAQAAAACyDb/d"}}]}]
    finds: [error foreign-block /messages/0/content/0/type, error foreign-block /messages/0/content/1/type]
    safe: {/messages/0/content: [*text, *small]}
  an image's `detail` cannot be carried:
    messages: [{role: user, content: [{type: image_url, image_url: {url: "https://example.com/a.png", detail: low}}]}]
    finds: [error foreign-block /messages/0/content/0/type]
    unsafe: {/messages/0/content/0/source: {type: url, url: "https://example.com/a.png"}}
  bare texts in lists of blocks:
    system: [Go.]
    messages: [{role: user, content: [Go., {text: Go.}]}]
    finds: [error field-type /messages/0/content/0, error field-missing /messages/0/content/1, error field-type /system/0]
    safe: {/system: [*text], /messages/0/content: [*text, *text]}
  MCP's image has one finding:
    messages: [{role: user, content: [{type: image, data: *png, mimeType: image/png}]}]
    finds: [error foreign-block /messages/0/content/0]
    safe: {/messages/0/content: [*small]}
  another vendor's server call:
    messages: [*ask, {role: assistant, content: [{type: server_tool_use, id: srvtoolu_1, name: lookup, input: {}}, *found]}, *ask]
    finds: [warning server-call-name /messages/1/content/0/name]

  # What the service wrote

  further keys of thinking are taken, and those of a text may be new:
    messages: [*ask, {role: assistant, content: [{type: thinking, thinking: "", signature: c2ln, lantern: 1}, {type: text, text: Dry., lantern: 2}]}, *ask]
    finds: [warning unknown-to-registry /messages/1/content/1/lantern]
  a hit without its encrypted content:
    messages: [*ask, {role: assistant, content: [*search, {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: [{type: web_search_result, url: u, title: T}]}]}, *ask]
    finds: [error field-missing /messages/1/content/1/content/0]
  unsigned thinking becomes text:
    messages: [*ask, {role: assistant, content: [{type: thinking, thinking: Go.}, {type: thinking, thinking: "", signature: ""}, *text]}, *ask]
    finds: [error field-missing /messages/1/content/0, warning thinking-adjacent /messages/1/content/1, error thinking-signature-empty /messages/1/content/1/signature]
    unsafe: {/messages/1/content: [*text, *text]}
  a turn that ends in thinking keeps it:
    messages: [*ask, {role: assistant, content: [*text, *thought]}, *ask]
    finds: [warning thinking-last-block /messages/1/content/1]
  a message may end in thinking if the turn goes on: {messages: [*ask, {role: assistant, content: [*thought]}, *say, *ask], finds: []}
  only the first step of a turn needs thinking:
    model: claude-haiku-4-5
    max_tokens: 4096
    thinking: &manual {type: enabled, budget_tokens: 2000}
    messages:
      - *ask
      - *say
      - *ask
      - {role: assistant, content: [*thought, *use]}
      - *answer
      - {role: assistant, content: [{type: tool_use, id: t2, name: own, input: {}}]}
      - {role: user, content: [{type: tool_result, tool_use_id: t2}]}
    finds: []
  and there it is missing:
    model: claude-haiku-4-5
    max_tokens: 4096
    thinking: *manual
    messages: [*ask, *call, *answer]
    finds: [warning thinking-first-block /messages/1/content/0]

  # System messages

  leading system messages join the system prompt, on any model:
    model: claude-haiku-4-5
    system: Be kind.
    messages: [*brief, {role: system, content: [*text]}, *ask]
    finds: [error system-message-first /messages/0]
    safe: {/system: [{type: text, text: Be kind.}, {type: text, text: Be brief.}, *text], /messages: [*ask]}
  a later one becomes the user's:
    model: claude-opus-4-7
    messages: [*ask, *say, *brief, *ask]
    finds: [error system-message-model /messages/2/role]
    unsafe: {/messages/2: {role: user, content: Be brief.}}
  a model that accepts one and may ignore it: {model: claude-sonnet-5, messages: [*ask, *brief], finds: [warning support-disputed /messages/1/role]}
  one that lasts a turn, on a model without them:
    model: claude-opus-4-7
    messages: [*ask, {role: system, content: Be brief., clear_at: next_user_message}]
    finds: [error system-message-model /messages/1/role]
  one between two user turns: {messages: [*ask, *brief, *ask], finds: [error system-message-placement /messages/1], unsafe: {/messages: [*ask, *ask, *brief]}}
  one that opens a continued thread, ahead of the user:
    betas: [message-threads-2026-08-12]
    thread: {type: continue, previous_message_id: msg_1}
    messages: [*brief, *ask]
    finds: [error system-message-placement /messages/0]
    unsafe: {/messages: [*ask, *brief]}
  one after a paused turn: {messages: [*ask, {role: assistant, content: [*search, *found]}, *brief], finds: []}
  one with an image: {messages: [*ask, {role: system, content: [*small]}], finds: [error system-message-content /messages/1/content/0/type]}
  one with nothing:
    messages: [*ask, {role: system, content: ""}]
    finds: [error system-message-content /messages/1]
    safe: {/messages: [*ask]}
  one that lasts a turn and only sets the effort:
    model: claude-opus-5
    betas: [mid-conversation-system-clear-at-2026-08-21, mid-conversation-output-config-2026-07-01]
    messages: [*ask, {role: system, clear_at: next_user_message, output_config: {effort: low}}]
    finds: [error system-clear-at-config /messages/1/output_config]

  # Images and documents

  the media type is taken from the bytes:
    messages:
      - role: user
        content:
          - {type: image, source: {type: base64, media_type: image/jpg, data: *png}}
          - {type: document, source: {type: base64, media_type: image/png, data: *png}}
          - {type: image, source: {type: base64, media_type: application/pdf, data: JVBERi0xLjQK}}
    finds:
      - error media-type /messages/0/content/0/source/media_type
      - error media-type /messages/0/content/1/source/media_type
      - error media-type /messages/0/content/2/source/media_type
    safe: {/messages/0/content/0: *small, /messages/0/content/1: *small, /messages/0/content/2/type: document}
  an image inside a document, in a thread that holds the call:
    betas: [message-threads-2026-08-12]
    thread: {type: continue, previous_message_id: msg_1}
    messages:
      - role: user
        content:
          - type: tool_result
            tool_use_id: t1
            content: [{type: document, source: {type: content, content: [{type: image, source: {type: base64, media_type: image/gif, data: *png}}]}}]
    finds: [error image-type-mismatch /messages/0/content/0/content/0/source/content/0/source/media_type]
    safe: {/messages/0/content/0/content/0/source/content/0: *small}
  a placeholder for the data: {messages: [{role: user, content: [{type: image, source: {type: base64, media_type: image/png, data: <é>}}]}], finds: [warning image-data /messages/0/content/0/source/data]}
  bytes that are no image, and no PDF:
    messages:
      - role: user
        content:
          - {type: image, source: {type: base64, media_type: image/png, data: bm8gcGljdHVyZSBpbiBoZXJl}}
          - {type: document, source: {type: base64, media_type: application/pdf, data: bm8gcGljdHVyZSBpbiBoZXJl}}
    finds: [error image-data /messages/0/content/0/source/data, warning image-data /messages/0/content/1/source/data]
  data URLs as the URL of an image and of a document:
    messages:
      - role: user
        content:
          - {type: image, source: {type: url, url: "data:image/jpeg;base64,iVBORw0KGgoAAAANSUhEUgAAAyAAAAJYAQAAAACyDb/d"}}
          - {type: document, source: {type: url, url: "data:application/pdf;base64,JVBERi0xLjQK"}}
    finds: [error source-url /messages/0/content/0/source/url, error source-url /messages/0/content/1/source/url]
    safe: {/messages/0/content: [*small, {type: document, source: {type: base64, media_type: application/pdf, data: JVBERi0xLjQK}}]}
  other URLs that are not HTTPS:
    messages: [{role: user, content: [{type: image, source: {type: url, url: "http://example.com/a.png"}}, {type: image, source: {type: url, url: IMAGE_URL}}]}]
    finds: [error source-url /messages/0/content/0/source/url, warning source-url /messages/0/content/1/source/url]
  a document with no content:
    messages: [{role: user, content: [{type: document, source: {type: content, content: []}}, {type: document, source: {type: text, media_type: text/plain, data: ""}}]}]
    finds: [error document-fields /messages/0/content/0/source/content]
  an image without data:
    messages: [{role: user, content: [{type: image, source: {type: base64, media_type: image/png, data: ""}}]}]
    finds: [error image-data /messages/0/content/0/source/data]
    unsafe: {/messages/0/content/0/text: (empty image)}
  each format is measured:
    messages: [{role: user, content: [*jpeg-8001, *gif-8000, *webp-9000]}]
    finds: [error image-dimensions /messages/0/content/0, error image-dimensions /messages/0/content/2]
  twenty images may be large: {messages: [{role: user, content: [*png-4000, *small]}], grow: [/messages/0/content, 19], finds: []}
  twenty-one may not:
    messages: [{role: user, content: [*png-4000, *png-2400, *small]}]
    grow: [/messages/0/content, 19]
    finds: [error image-many-dimensions /messages/0/content/0, warning image-many-dimensions /messages/0/content/1]
  documents count among them on Vertex:
    on: vertex
    messages: [{role: user, content: [*png-4000, {type: document, source: *plain}]}]
    grow: [/messages/0/content, 20]
    finds: [error image-many-dimensions /messages/0/content/0]
  one image too many for a small context window:
    model: claude-haiku-4-5
    messages: [{role: user, content: [*small]}]
    grow: [/messages/0/content, 101]
    finds: [error image-count /messages/0/content/100]
  an image between the two readings of five megabytes:
    on: bedrock-mantle
    model: anthropic.claude-opus-4-8
    messages: [{role: user, content: [{type: image, source: {type: base64, media_type: image/png, data: *png}}]}]
    grow: [/messages/0/content/0/source/data, 116000]
    finds: [warning image-bytes /messages/0/content/0/source/data]
  an image that a newer model takes unscaled: {messages: [{role: user, content: [*unscaled-1920]}], finds: []}
  and an older one does not:
    model: claude-sonnet-4-6
    messages: [{role: user, content: [*unscaled-1920]}]
    finds: [error image-oversized-error /messages/0/content/0]
  a file inside a result, on Azure:
    on: foundry-azure
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [{type: image, source: {type: file, file_id: f}}]}]}]
    finds: [error source-platform /messages/2/content/0/content/0/source/type]
  a document's empty context:
    messages: [{role: user, content: [{type: document, source: *plain, title: null, context: ""}]}]
    finds: [error document-fields /messages/0/content/0/context]
    safe: {/messages/0/content/0/context: null}
  what the new version removed is taken while the version is unknown:
    messages: &removed
      - {role: user, content: [{type: search_result, source: s, title: T, content: [{type: text, text: Dry., citations: [*quote]}]}]}
      - {role: assistant, content: [{type: document, source: *plain}]}
      - *ask
    finds: []
  and refused under it:
    api_version: "2026-10-21"
    messages: *removed
    finds: [error citations-in-user /messages/0/content/0/content/0/citations, error document-in-assistant /messages/1/content/0]

  # Citations

  documents and search results are compared among themselves:
    messages: [{role: user, content: [*cited, {type: document, source: *plain}, {type: document, source: *plain, citations: {enabled: true}}]}]
    finds: [error citations-mixed /messages/0/content/2]
    unsafe: {/messages/0/content/1/citations: {enabled: true}}
  citations inside a result, with a format:
    output_config: {format: {type: json_schema, schema: {type: object, properties: {wet: {type: boolean}}, additionalProperties: false}}}
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [*cited]}]}]
    finds: [error citations-with-format /messages/2/content/0/content/0/citations/enabled]
    unsafe: {/messages/2/content/0/content/0/citations/enabled: false}
  the assistant's search result, beside web search:
    tools: [{type: web_search_20250305, name: web_search}]
    messages: [*ask, {role: assistant, content: [*uncited]}, *ask]
    finds: [warning citations-with-web-search /messages/1/content/0, error search-result-role /messages/1/content/0]
  citations that are turned off are not turned on:
    messages: [{role: user, content: [*cited, {type: search_result, source: s, title: T, content: [*text], citations: {enabled: false}}]}]
    finds: [error citations-mixed /messages/0/content/1]
  a cited document is still there:
    messages: [{role: user, content: [{type: document, source: *plain}]}, &quoting {role: assistant, content: [{type: text, text: Dry., citations: [*quote]}]}, *ask]
    finds: []
  or was trimmed away: {messages: [*ask, *quoting, *ask], finds: [warning citation-unresolved /messages/1/content/0/citations/0]}
  a cited page is not among the search's results:
    messages:
      - *ask
      - {role: assistant, content: [*search, *found, {type: text, text: Dry., citations: [{type: web_search_result_location, url: u, title: T, cited_text: Dry, encrypted_index: aQ==}]}]}
      - *ask
    finds: [warning citation-unresolved /messages/1/content/2/citations/0]

  # Markers inside a block

  on a result's last block, which is also the automatic breakpoint:
    cache_control: *marker
    system: [*marked, *marked, *marked]
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [*text, *marked]}]}]
    finds: []
  on an earlier block of a result:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [*marked, *text]}]}]
    finds: [error cache-uncacheable-block /messages/2/content/0/content/0/cache_control]
    unsafe: {/messages/2/content/0/content: [*text, *text], /messages/2/content/0/cache_control: *marker}
  on both a result and its last block:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [*marked], cache_control: *marker}]}]
    finds: [error cache-uncacheable-block /messages/2/content/0/content/0/cache_control]
    unsafe: {/messages/2/content/0/content: [*text], /messages/2/content/0/cache_control: *marker}
  on an earlier block of a document:
    messages: [{role: user, content: [{type: document, source: {type: content, content: [*marked, *text]}}]}]
    finds: [error cache-uncacheable-block /messages/0/content/0/source/content/0/cache_control]
    unsafe: {/messages/0/content/0/cache_control: *marker}
  at the end of a document that is not the end of its result:
    messages: [*ask, *call, {role: user, content: [{type: tool_result, tool_use_id: t1, content: [&marked-document {type: document, source: {type: content, content: [*marked]}}, *text]}]}]
    finds: [error cache-uncacheable-block /messages/2/content/0/content/0/source/content/0/cache_control]
    unsafe: {/messages/2/content/0/cache_control: *marker}
  one in a document counts toward the limit:
    system: [*marked, *marked, *marked, *marked]
    messages: [{role: user, content: [*marked-document]}]
    finds: [error cache-too-many /messages/0/content/0/source/content/0/cache_control]
    unsafe: {/system/0: *text}
