- id: toolspec
  name: toolspec
  description: Check tool definitions and Messages API requests.
  language: rust
  entry: toolspec check
  files: '(^|[/._-])(tools|request)s?\.jsonl?$'
