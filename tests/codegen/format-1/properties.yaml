properties:
  strict: {summary: Strict., shape: {type: boolean}, source: manual}
sets:
  plain: {takes: [strict]}
callers:
  direct: {summary: Direct., source: manual}
default_callers: [direct]
shapes:
  fixed_name: {type: string}
  member_configs: {type: object, items: {type: object}}
