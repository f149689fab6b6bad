source: manual
shapes:
  label: {type: string, chars: a-z}
secret_keys: []
cache: {source: manual, defining_keys: [], neutral_keys: [], system_keys: [], message_keys: []}
example: {messages: []}
