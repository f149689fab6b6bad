# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Citations and search results

snippets:
  - &ask {role: user, content: Is it raining?}
  - &cited {type: search_result, source: almanac, title: Rain, content: &dry [{type: text, text: Dry all week.}], citations: {enabled: true}}
  - &uncited {type: search_result, source: almanac, title: Rain, content: *dry}
  - &all-cited {messages: [{role: user, content: [*cited]}]}

rules:
  citations-mixed:
    severity: error
    summary: Citations are on for some search results and off for others, or likewise for documents.
    explanation: They are off unless enabled. Those inside tool results count too.
    help: enable citations on all of them or on none
    source: [search-results, citations]
    service_says: [Citations must be either enabled or disabled on all]
    bad: {messages: [{role: user, content: [*cited, *uncited]}]}
    good: {messages: [{role: user, content: [*cited, *cited]}]}

  citations-with-format:
    severity: error
    summary: Citations are on, and the answer has an output format.
    explanation: Citations stand between pieces of text, which a JSON Schema leaves no room for.
    help: turn citations off, or leave the format out
    source: [citations, structured-outputs]
    message: citations cannot be enabled beside an output format
    fix: {set: false, effect: the answer does not cite this source}
    cases:
      - when: {/output_config/format: present, /messages/*/content/**/citations/enabled: true}
      - when: {/output_format: present, /messages/*/content/**/citations/enabled: true}
    bad:
      messages: [{role: user, content: [*cited]}]
      output_config: {format: {type: json_schema, schema: {type: object, properties: {wet: {type: boolean}}, additionalProperties: false}}}
    good: {output_config: null}

  citations-with-web-search:
    severity: warning
    summary: A search result has citations off, and the request has web search.
    explanation: The page says that they must then be on, and gives no outcome.
    help: 'add `"citations": {"enabled": true}` to every search result'
    source: search-results
    lists: {families: [web_search]}
    bad: {tools: [{type: web_search_20250305, name: web_search}], messages: [{role: user, content: [*uncited]}]}
    good: *all-cited

  citation-unresolved:
    severity: warning
    summary: A citation names a page, document or search result that the request does not hold.
    explanation: >-
      This follows from trimming the history. Reports show it refused for web search, and a probe that stripped the
      search blocks was accepted. No source gives the outcome for documents and search results.
    help: keep the block that it cites, or remove the citation
    source: [{title: "Reports of the refusal in the comments and tests of several clients", kind: report}, replay-probe]
    service_says: [Could not find search result for citation index]
    bad:
      messages:
        - *ask
        - role: assistant
          content:
            - &quoting {type: text, text: It is dry., citations: [{type: web_search_result_location, url: "https://example.com/rain", title: Rain, cited_text: Dry, encrypted_index: aW5kZXg=}]}
        - *ask
    good:
      messages:
        - *ask
        - role: assistant
          content:
            - {type: server_tool_use, id: srvtoolu_1, name: web_search, input: {query: rain}}
            - {type: web_search_tool_result, tool_use_id: srvtoolu_1, content: [{type: web_search_result, url: "https://example.com/rain", title: Rain, encrypted_content: cGFnZQ==}]}
            - *quoting
        - *ask

  citations-in-user:
    severity: error
    summary: A user's text has citations, which this API version refuses.
    explanation: That includes the text inside a search result. The assistant's text keeps its citations.
    help: remove `citations` from the text
    source: version-migration
    when:
      api_versions: [2026-10-21]
      /messages/*/role: user
      /messages/*/content/**/type: text
      /messages/*/content/**/citations: {empty: false}
    message: API version 2026-10-21 takes no citations on a user's text
    fix: {drop: true, effect: the model no longer sees what the text cites}
    api_version: 2026-10-21
    bad:
      messages:
        - role: user
          content:
            - type: text
              text: It is dry.
              citations: [{type: char_location, cited_text: Dry, document_index: 0, document_title: Forecast, start_char_index: 0, end_char_index: 3}]
    good: {messages: [*ask]}

  search-result-role:
    severity: error
    summary: An assistant message holds a search result.
    explanation: A search result is part of a user message or of a tool result.
    help: send it in a user message
    source: [basics-probe, search-results]
    service_says: ["`search_result` blocks can only be in `user` messages"]
    when: {/messages/*/role: assistant, /messages/*/content/*/type: search_result}
    at: /messages/*/content/*
    message: an assistant message cannot hold a search result
    bad: {messages: [*ask, {role: assistant, content: [*cited]}, *ask]}
    good: *all-cited
