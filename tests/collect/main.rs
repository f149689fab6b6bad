//! `toolspec observe` on recordings made here, and `toolspec probe` against a mock on loopback.
//! `.ci/round-trip.py` joins the two.

#![cfg(feature = "cli")]

#[cfg(feature = "proxy")]
mod mock;
mod observe;
#[cfg(feature = "proxy")]
mod probe;

use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Value, json};

/// The command in `folder`, with nothing of this machine's environment.
fn toolspec(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_toolspec"));
    command.current_dir(folder).env_clear();
    command
}

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().expect("no signal ended it");
        Self { status, out: text(output.stdout), err: text(output.stderr) }
    }
}

fn message() -> Value {
    json!({"type": "message"})
}

fn refusal(message: &str) -> Value {
    json!({"type": "error", "error": {"type": "invalid_request_error", "message": message}})
}
