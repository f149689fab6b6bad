//! An agent loop over scripted responses: `cargo run --example agent_loop`.
//!
//! The script has a failure in the middle of a batch, a user-defined `screenshot` beside the
//! browser's, a disabled member, an unknown tool, and calls from allowed and forbidden callers.

use std::error::Error;

use serde_json::{Value, json};
use toolspec::calls::{Call, Destination, Router};
use toolspec::check::Checker;

fn main() -> Result<(), Box<dyn Error>> {
    let mut script: Value = serde_json::from_str(include_str!("agent-script.json"))?;
    let mut request = script["request"].take();
    let router = Router::new(&request["tools"])?;
    for toolset in router.toolsets() {
        println!("{} has {} members enabled", toolset.name, toolset.members.len());
    }
    let single: Vec<_> =
        router.visible().filter(|tool| tool.toolset.is_none()).map(|tool| tool.name).collect();
    println!("the model also sees: {}", single.join(", "));

    for response in script["responses"].as_array().ok_or("the script has no responses")? {
        let content = response["content"].as_array().ok_or("a response has no content")?;
        let results = router.run_batch(content, run);
        results.iter().for_each(|result| println!("{result}"));

        let messages = request["messages"].as_array_mut().ok_or("the request has no messages")?;
        messages.push(json!({"role": "assistant", "content": content}));
        messages.push(json!({"role": "user", "content": results}));
        if let Some(container) = response["container"].get("id") {
            request["container"] = container.clone();
        }
        // This is where the request would be sent again.
        if Checker::default().check_value(&request)?.has_errors() {
            return Err("the next request would be refused".into());
        }
    }
    Ok(())
}

/// Stands in for the application's tools.
fn run(call: &Call<'_>) -> Result<Value, String> {
    if !call.caller_is_allowed() {
        return Err("This tool cannot be called in this way.".to_owned());
    }
    if let Some(fault) = call.input_faults().pop() {
        return Err(fault);
    }
    match call.destination {
        Destination::Member { version, member, .. } => {
            Ok(format!("{} did {}", version.family, member.name).into())
        }
        Destination::Client(version) => Ok(format!("{} ran {}", version.family, call.input).into()),
        Destination::Custom => Ok(format!("the application ran {}", call.name).into()),
        _ => Err("This tool is not implemented.".to_owned()),
    }
}
