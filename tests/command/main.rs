//! The command, as a user runs it.

mod check;
mod docs;
mod fix;
mod listings;
mod observations;
mod pasted;
mod queries;
mod recordings;
mod secrets;
mod streams;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

const FAULTY: &str = r#"[{"type": "bash_20250124", "name": "shell"}]"#;
const CLEAN: &str = r#"[{"type": "bash_20250124", "name": "bash"}]"#;

struct Ran {
    status: i32,
    bytes: Vec<u8>,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }

    /// The values under `keys` of each line of JSON, then the rule and pointer of each error.
    fn errors(&self, keys: &[&str]) -> Vec<String> {
        let describe = |line: &str| {
            let line: Value = serde_json::from_str(line).unwrap();
            let found = line["diagnostics"].as_array().into_iter().flatten();
            let errors = found.filter(|found| found["severity"] == "error");
            let words = (keys.iter().map(|key| &line[key]))
                .chain(errors.flat_map(|found| [&found["rule"], &found["pointer"]]))
                .chain(line.get("error"));
            words.map(Value::to_string).collect::<Vec<_>>().join(" ").replace('"', "")
        };
        self.out.lines().map(describe).collect()
    }
}

fn command(folder: &Path, args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_toolspec"));
    command
        .args(args.split_whitespace())
        .current_dir(folder)
        .env_remove("CLICOLOR_FORCE")
        .env_remove("NO_COLOR");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(mut command: Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command may stop before it has read everything.
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Ran {
        status: output.status.code().unwrap(),
        out: text(&output.stdout),
        err: text(&output.stderr),
        bytes: output.stdout,
    }
}

/// A folder of a user's, away from this project's configuration.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            let path = folder.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        folder
    }

    fn run(&self, args: &str) -> Ran {
        finish(command(self.0.path(), args), b"")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn pipe(args: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(command(Folder::with(&[]).0.path(), args), input.as_ref())
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn assert_snapshot(text: String, name: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/command").join(name);
    snapbox::assert_data_eq!(text, snapbox::Data::read_from(&path, None).raw());
}
