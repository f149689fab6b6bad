//! Nothing that a person or a tool wrote is discarded, what a tool wrote stays in its result, and
//! a turn is repaired alike ever after.

use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use super::repair_fully;
use crate::for_all;
use crate::support::laws::items;

/// Ids that repeat, are illegal, or are what a repair would turn another into.
const IDS: [&str; 5] = ["t1", "t1_2", "a:1", "a_1", "t2"];

/// One exchange: the id of its call, and the fault of the call, of the result and of their places.
type Exchange = (&'static str, u8, u8, u8);

fn exchanges() -> impl Strategy<Value = Vec<Exchange>> {
    prop::collection::vec((select(IDS.to_vec()), 0..8_u8, 0..12_u8, 0..12_u8), 1..5)
}

fn call(id: &str, asked: &str, fault: u8) -> Value {
    let mut call = json!({"type": "tool_use", "id": id, "name": "own", "input": {"q": asked}});
    match fault {
        0 => call["input"] = call["input"].to_string().into(),
        1 => call["tool_input"] = call.as_object_mut().unwrap().remove("input").unwrap(),
        2 => call["arguments"] = call.as_object_mut().unwrap().remove("input").unwrap(),
        3 => {
            call["partial_json"] =
                std::mem::replace(&mut call["input"], json!({})).to_string().into()
        }
        4 => call["index"] = 0.into(),
        _ => {}
    }
    call
}

fn result(id: &str, said: &str, fault: u8) -> Value {
    let (key, value) = match fault {
        0 => ("output", json!(said)),
        1 => ("content", json!({"answer": said})),
        2 => ("content", json!([said, 5, null])),
        3 => ("content", json!([{"type": "json", "json": {"answer": said}}])),
        4 => ("content", json!([{"type": "text", "content": said}])),
        5 => ("stderr", json!([said])),
        6 => (
            "content",
            json!([{"type": "image_url", "image_url": format!("https://a.example/{said}")}]),
        ),
        _ => ("content", json!(said)),
    };
    json!({"type": "tool_result", "tool_use_id": id, key: value})
}

fn messages(number: usize, (id, call_fault, result_fault, place_fault): Exchange) -> Vec<Value> {
    let [asked, said, wrote] = words(number);
    let (call, mut result) = (call(id, &asked, call_fault), result(id, &said, result_fault));
    let text = json!({"type": "text", "text": wrote});
    let user = |content: Value| json!({"role": "user", "content": content});
    let assistant = |content: Value| json!({"role": "assistant", "content": content});
    if place_fault == 1 {
        result.as_object_mut().unwrap().remove("tool_use_id");
    }
    let (calling, answer) = (assistant(json!([call])), user(json!([result, text])));
    match place_fault {
        0 => vec![calling, user(result), user(json!(wrote))],
        2 => vec![calling, user(json!([text, result]))],
        3 => vec![calling, user(json!(wrote)), assistant(json!("Well?")), user(json!([result]))],
        4 => vec![assistant(json!([call, result])), user(json!(wrote))],
        5 => vec![assistant(json!([call, call])), answer],
        6 => vec![calling.clone(), calling, answer],
        7 => vec![calling, user(json!([result, result, {"type": "text", "text": ""}, text]))],
        8 => vec![calling, json!({"role": "system", "content": "Be brief."}), answer],
        9 => {
            let function = json!({"name": "own", "arguments": json!({"q": asked}).to_string()});
            vec![
                json!({"role": "assistant", "content": null, "tool_calls": [{"id": id, "function": function}]}),
                json!({"role": "tool", "tool_call_id": id, "content": {"answer": said}}),
                user(json!(wrote)),
            ]
        }
        _ => vec![calling, answer],
    }
}

/// What the model, the tool and the user each wrote in an exchange.
fn words(number: usize) -> [String; 3] {
    ["asked", "said", "wrote"].map(|word| format!("{word}{number}"))
}

fn repaired(exchanges: &[Exchange]) -> Value {
    let all = exchanges.iter().enumerate().flat_map(|(number, it)| messages(number, *it));
    let opening = json!({"role": "user", "content": "Go."});
    let history = Value::from_iter([opening].into_iter().chain(all));
    repair_fully(&json!({"messages": history})).0["messages"].take()
}

#[test]
fn a_faulty_history_goes_on_with_all_its_words() {
    for_all(512, exchanges(), |exchanges| {
        let history = repaired(&exchanges);
        let after = history.to_string();
        for word in (0..exchanges.len()).flat_map(words) {
            assert!(after.contains(&word), "`{word}` was lost: {after}");
        }
        assert!(!after.contains("is_error"), "an answered call is said to have failed: {after}");
        for block in items(&history).flat_map(|message| items(&message["content"])) {
            let is_tools = block.to_string().contains("said");
            assert!(
                !is_tools || block["type"] == "tool_result",
                "{block} left its result: {after}"
            );
        }
    });
}

#[test]
fn a_later_turn_leaves_the_repair_of_the_earlier_ones_as_it_was() {
    for_all(512, exchanges(), |exchanges| {
        let (earlier, later) = (repaired(&exchanges[..exchanges.len() - 1]), repaired(&exchanges));
        assert!(items(&earlier).zip(items(&later)).all(|(a, b)| a == b), "{earlier}\n{later}");
    });
}
