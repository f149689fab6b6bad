# yaml-language-server: $schema=../../docs/schemas/spec.schema.json#/$defs/RulesFile
title: Web search and web fetch
concerns: {families: [web_search, web_fetch]}

snippets:
  - &plain {type: web_search_20250305, name: web_search, allowed_domains: [example.com]}
  - &filtering {type: web_search_20260209, name: web_search}
  - &fetch-from-links
    type: web_fetch_20250910
    name: web_fetch
    url_sources: {client_tool_results: {type: only, tools: [{type: tool_reference, name: links}]}}

rules:
  domains-both:
    severity: error
    summary: One tool has both an allow list and a block list.
    explanation: A `null` list counts as absent.
    help: keep one of the two
    source: [web-search-tool, web-fetch-tool]
    service_says: ["Only one of allowed_domains or blocked_domains may be set"]
    relation: {kind: exclusive-fields, tools: &web {families: [web_search, web_fetch]}, fields: &lists [allowed_domains, blocked_domains]}
    bad: {tools: [{type: web_search_20250305, name: web_search, allowed_domains: [example.com], blocked_domains: [example.org]}]}
    good: {tools: [*plain]}

  domains-empty:
    severity: error
    concerns: {families: [web_search]}
    summary: A domain list of web search is empty.
    explanation: The service cannot tell whether it means no domain or no list.
    help: list a domain, or leave the key out if every domain may be searched
    source: {url: "https://github.com/CherryHQ/cherry-studio/pull/10374", kind: report}
    service_says: ["Empty list of domains is ambiguous"]
    relation: {kind: not-empty, tools: {families: [web_search]}, fields: *lists}
    bad: {tools: [{type: web_search_20250305, name: web_search, blocked_domains: []}]}
    good: {tools: [*plain]}

  domains-empty-on-fetch:
    severity: warning
    concerns: {families: [web_fetch]}
    summary: A domain list of web fetch is empty.
    explanation: Web search refuses that. For web fetch, no source quotes an answer.
    help: list a domain, or leave the key out if every domain may be fetched
    source: [{url: "https://github.com/CherryHQ/cherry-studio/pull/10374", kind: report}]
    relation: {kind: not-empty, tools: {families: [web_fetch]}, fields: *lists}
    bad: {tools: [{type: web_fetch_20250910, name: web_fetch, blocked_domains: []}]}
    good: {tools: [{type: web_fetch_20250910, name: web_fetch}]}

  domain-wildcard:
    severity: error
    summary: A domain entry has `*` in its host.
    explanation: A host covers its subdomains anyway. A `*` is fine in the path.
    help: write the bare domain
    source: server-tools
    lists: {fields: *lists, blocking: [blocked_domains]}
    bad: {tools: [{type: web_search_20250305, name: web_search, allowed_domains: ["*.example.com"]}]}
    good: {tools: [{type: web_search_20250305, name: web_search, allowed_domains: [example.com/*]}]}

  domain-scheme:
    severity: warning
    summary: A domain entry starts with a scheme.
    explanation: The docs say to leave it out, and that malformed entries are refused, without naming this case.
    help: write the bare domain
    source: server-tools
    bad: {tools: [{type: web_search_20250305, name: web_search, allowed_domains: ["https://example.com"]}]}
    good: {tools: [*plain]}

  domain-path-on-fetch:
    severity: warning
    concerns: {families: [web_fetch]}
    summary: A web fetch domain entry has a path.
    explanation: Web fetch compares hosts alone, so the entry never matches.
    help: write the bare domain
    source: server-tools
    lists: {families: [web_fetch]}
    bad: {tools: [{type: web_fetch_20250910, name: web_fetch, blocked_domains: [example.com/private]}]}
    good: {tools: [{type: web_fetch_20250910, name: web_fetch, blocked_domains: [example.com]}]}

  domain-non-ascii:
    severity: warning
    summary: A domain entry's host is not ASCII.
    explanation: A look-alike letter makes an entry mean another domain than it seems to.
    help: write the host in its ASCII form
    source: server-tools
    bad: {tools: [{type: web_search_20250305, name: web_search, allowed_domains: ["ex\u0430mple.com"]}]}
    good: {tools: [*plain]}

  location-empty:
    severity: warning
    concerns: {families: [web_search]}
    summary: "`user_location` names no place."
    explanation: The docs ask for at least one place field, though the schema makes each optional.
    help: add a city, region, country or time zone, or leave `user_location` out
    source: web-search-tool
    relation: {kind: needs-one-field, tools: {families: [web_search]}, at: user_location, fields: [city, region, country, timezone]}
    bad: {tools: [{type: web_search_20250305, name: web_search, user_location: {type: approximate}}]}
    good: {tools: [{type: web_search_20250305, name: web_search, user_location: {type: approximate, country: KR}}]}

  filtering-old-code-execution:
    severity: error
    summary: A web tool that filters with code stands beside a code execution version that cannot run it.
    explanation: With no code execution entry at all, the service adds its own.
    help: declare a code execution version with programmatic calling, or none
    source: server-tools
    service_says: ["Auto-injecting tools would conflict with existing tool names"]
    relation:
      kind: conflicts-with-tool
      tools: {families: [code_execution], lacks_capability: programmatic-calling}
      other: {capability: dynamic-filtering, callers: code}
      at: type
    bad: {tools: [*filtering, {type: code_execution_20250825, name: code_execution}]}
    good: {tools: [*filtering, {type: code_execution_20260120, name: code_execution}]}

  url-source-unresolved:
    severity: error
    concerns: {families: [web_fetch]}
    summary: A `url_sources` filter names a tool that the request does not declare.
    explanation: A declared tool in the list for the other kind, client or server, is a warning.
    help: declare the tool, or take it out of the filter
    source: web-fetch-tool
    bad: {tools: [*fetch-from-links]}
    good: {tools: [*fetch-from-links, {name: links, input_schema: {type: object}}]}
