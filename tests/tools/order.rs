//! Keys stay in the order in which they were read, with or without `preserve_order`.

use serde_json::json;
use toolspec::tools::*;

const SCHEMA: &str =
    r#"{"type":"object","properties":{"z":{"anyOf":[{"type":"string","title":"Z"}]},"a":{}}}"#;

fn read<T: serde::de::DeserializeOwned>(text: &str) -> T {
    serde_json::from_str(&text.replace("SCHEMA", SCHEMA)).unwrap()
}

fn written(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap().replace(SCHEMA, "SCHEMA")
}

#[test]
fn every_kind_of_entry_comes_back_byte_for_byte() {
    for text in [
        r#"{"name":"a","input_schema":SCHEMA,"input_examples":[{"z":1.5,"a":null}],"extra":SCHEMA}"#,
        r#"{"type":"mcp_toolset","tools":[{"name":"t","input_schema":SCHEMA}],"mcp_server_name":"s","configs":{"z":{"enabled":true,"defer_loading":false},"a":{}}}"#,
        r#"{"url_sources":{"client_tool_results":{"tools":[{"type":"tool_reference","name":"a"}],"type":"only"}},"type":"web_fetch_20260318","name":"web_fetch"}"#,
        r#"{"type":"newer_29991231","schema":SCHEMA}"#,
        r#"{"name":7,"input_schema":SCHEMA}"#,
    ] {
        assert_eq!(written(&read::<Tool>(text)), text);
    }
}

#[test]
fn a_change_moves_no_other_key() {
    let mut tool: Tool = read(r#"{"name":"a","input_schema":SCHEMA,"description":"d"}"#);
    tool.set_name("b").unwrap();
    tool.set_defer_loading(true).unwrap();
    let mut custom = Custom::try_from(tool).unwrap();
    custom.description = None;
    assert_eq!(written(&custom), r#"{"name":"b","input_schema":SCHEMA,"defer_loading":true}"#);
    custom.input_schema["properties"]["b"] = json!({});
    assert!(written(&custom).contains(r#""title":"Z"}]},"a":{},"b":{}}"#));
}

#[test]
fn a_listed_tool_takes_its_order_along() {
    let text = r#"{"type":"mcp_toolset","mcp_server_name":"s","tools":[FIRST{"name":"t","input_schema":SCHEMA}]}"#;
    let first = r#"{"input_schema":{"properties":{"a":{},"z":{}},"type":"object"},"name":"f"},"#;
    let mut toolset: McpToolset = read(&text.replace("FIRST", first));
    toolset.tools.as_mut().unwrap().remove(0);
    assert_eq!(written(&toolset), text.replace("FIRST", ""));
}

#[test]
fn a_new_tool_can_be_given_an_order() {
    let built = Tool::from(Custom::new_ordered("a", SCHEMA.parse().unwrap()));
    assert!(written(&built).contains("SCHEMA"));
    let mut other = AnyCustom::try_from(Tool::from(Custom::new("b", json!({})))).unwrap();
    other.set_input_schema(AnyCustom::try_from(&built).unwrap().input_schema().unwrap());
    assert!(written(&other).contains("SCHEMA"));
}

#[test]
fn a_repeated_key_is_written_once() {
    assert_eq!(written(&read::<OrderedValue>(r#"{"b":1,"a":2,"b":3}"#)), r#"{"b":3,"a":2}"#);
}
