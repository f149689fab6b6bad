# Where spec/ differs from the SDK on purpose. An entry fails the test once it matches nothing.
# `difference` is the line that the test prints; one `*` may stand for any text.
- difference: tool/custom/input_schema/type=object/properties is not in spec/
  reason: The schema is an open object; its keywords are checked as JSON Schema, not as fields.
- difference: tool/custom/input_schema/type=object/required is not in spec/
  reason: The schema is an open object; its keywords are checked as JSON Schema, not as fields.
- difference: input/memory_20250818/command=str_replace/new_str is required only in the SDK
  reason: The memory tool's page makes it optional, and spec/disagreements.yaml follows the page.
- difference: request/inference_geo is string only in the SDK
  reason: The docs list its values. Any other draws a warning.
