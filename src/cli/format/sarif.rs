//! SARIF 2.1.0. Results are written as they come, and the rules that they used at the end.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::registry::Rule;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::checked::{Checked, Format};
use super::tally::omission;
use crate::cli::input::{Origin, Unreadable};
use crate::cli::terminal;

const START: &str = r#"{"$schema":"https://json.schemastore.org/sarif-2.1.0.json","version":"2.1.0","runs":[{"columnKind":"unicodeCodePoints","results":["#;
const MAX_NOTIFICATIONS: usize = 100;
const ESCAPED_IN_PATH: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'_').remove(b'-').remove(b'~');

#[derive(Default)]
pub struct Sarif {
    rules: BTreeMap<&'static str, &'static Rule>,
    notifications: Vec<Value>,
    has_failed: bool,
}

fn location(file: &str, line: usize, column: usize) -> Value {
    let path = file.replace(std::path::MAIN_SEPARATOR, "/");
    let uri = utf8_percent_encode(&path, ESCAPED_IN_PATH).to_string();
    json!([{"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": line, "startColumn": column}}}])
}

/// SARIF reads brackets in a message as a link, and braces as a placeholder.
fn message(text: &str) -> Value {
    let text = text.replace('[', "\\[").replace(']', "\\]");
    json!({"text": text.replace('{', "{{").replace('}', "}}")})
}

impl Sarif {
    fn notify(&mut self, level: &str, text: &str, locations: Value) {
        if self.notifications.len() < MAX_NOTIFICATIONS {
            self.notifications
                .push(json!({"level": level, "message": message(text), "locations": locations}));
        }
    }
}

impl Format for Sarif {
    fn checked(&mut self, out: &mut dyn Write, checked: &Checked<'_>) -> io::Result<()> {
        let Origin { file, start, .. } = checked.origin;
        for found in checked.locate(|_| true) {
            let diagnostic = found.diagnostic;
            out.write_all(if self.rules.is_empty() { START } else { "," }.as_bytes())?;
            self.rules.insert(diagnostic.rule.id, diagnostic.rule);
            let result = json!({
                "ruleId": diagnostic.rule.id,
                "level": diagnostic.severity.as_str(),
                "message": message(&checked.sentence(diagnostic)),
                "locations": location(file, found.at.line, found.at.column),
                "properties": {"pointer": diagnostic.pointer},
            });
            terminal::json_line(out, &result)?;
        }
        let omitted = checked.reports.iter().map(|report| report.omitted).sum();
        if omitted > 0 {
            self.notify("warning", &omission(omitted), location(file, start.line, start.column));
        }
        Ok(())
    }

    fn unreadable(
        &mut self,
        _: &mut dyn Write,
        origin: &Origin<'_>,
        cause: &Unreadable,
    ) -> io::Result<()> {
        terminal::complain(&cause.in_file(origin.file));
        self.has_failed = true;
        let locations = location(origin.file, cause.line.unwrap_or(1), cause.column.unwrap_or(1));
        self.notify("error", &cause.message, locations);
        Ok(())
    }

    fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let describe = |rule: &&Rule| {
            json!({
                "id": rule.id,
                "shortDescription": message(rule.summary),
                "fullDescription": message(rule.explanation),
                "helpUri": rule.sources.first(),
                "defaultConfiguration": {"level": rule.severity.as_str()},
            })
        };
        let rules: Vec<Value> = self.rules.values().map(describe).collect();
        let start = if rules.is_empty() { START } else { "" };
        let tool = json!({"driver": {"name": "toolspec", "version": env!("CARGO_PKG_VERSION"), "rules": rules}});
        let invocations = json!([{"executionSuccessful": !self.has_failed, "toolExecutionNotifications": self.notifications}]);
        writeln!(
            out,
            r#"{start}],"tool":{tool},"invocations":{}}}]}}"#,
            terminal::json_text(&invocations)?
        )
    }
}
