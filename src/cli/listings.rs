//! MCP listings as a client would send them: prefixed, made strict, or merged into one list.
//!
//! The `tools` array of such a client is written out and checked, and each finding is then moved
//! to the listing that its tool came from.

use std::path::Path;

use serde_json::Value;

use super::args::ListingArgs;
use super::format::Checked;
use super::input::Origin;
use crate::check::{Checker, Diagnostic, InputError, Report};
use crate::json::{Document, Node, Spans};
use crate::request::{InputForm, Part};

const LISTED_SCHEMA: &str = "inputSchema";
const SENT_SCHEMA: &str = "input_schema";

pub struct Listings<'a> {
    args: &'a ListingArgs,
    waiting: Vec<Listing>,
}

pub struct Listing {
    file: String,
    /// With no file, which it could not borrow from itself.
    origin: Origin<'static>,
    text: String,
    report: Report,
}

impl<'a> Listings<'a> {
    pub const ONLY: &'static str =
        "--strict, --prefix and --merge are for MCP `tools/list` results, and this is not one";

    pub fn wanted(args: &'a ListingArgs) -> Option<Self> {
        (args.strict || args.merge || args.prefix.is_some())
            .then_some(Self { args, waiting: vec![] })
    }

    pub fn is_merged(&self) -> bool {
        self.args.merge
    }

    /// Takes a text and the verdict on it as it stands. Says whether it is a listing.
    pub fn add(&mut self, origin: Origin<'_>, text: &str, reports: Vec<Report>) -> bool {
        let Ok(doc) = Document::parse(text) else { return false };
        let Some(tools) = listed_tools(&doc) else { return false };
        // What is said outside the tools still holds, such as that there are further pages.
        let outside = reports.into_iter().flat_map(|report| report.diagnostics);
        let diagnostics = outside.filter(|found| !tools.extent().contains(&found.value)).collect();
        let Origin { file, start, line, number, is_decoded, .. } = origin;
        self.waiting.push(Listing {
            file: file.to_owned(),
            origin: Origin { start, line, number, is_decoded, ..Origin::whole("") },
            text: text.to_owned(),
            report: Report { diagnostics, ..Report::default() },
        });
        true
    }

    /// Checks the listings added so far as one list, and gives each with its findings.
    pub fn judge(&mut self, checker: &Checker) -> Result<Vec<Listing>, InputError> {
        let mut listings = std::mem::take(&mut self.waiting);
        let docs = listings.iter().map(|listing| Document::parse(&listing.text));
        let docs: Vec<Document<'_>> = docs.collect::<Result<_, _>>()?;
        let (mut listed, mut entries) = (Vec::new(), Vec::new());
        for (place, (listing, doc)) in listings.iter().zip(&docs).enumerate() {
            let (spans, prefix) = (Spans::of(&listing.text), self.prefix(&listing.file));
            for tool in listed_tools(doc).into_iter().flat_map(Node::items) {
                entries
                    .push(self.entry(tool, &prefix, |node| &listing.text[spans.get(node.index)]));
                listed.push((place, tool));
            }
        }
        let sent_text = format!("[{}]", entries.join(","));
        let (report, sent) = (checker.check(&sent_text)?, Document::parse(&sent_text)?);
        let sent: Vec<Node<'_>> = sent.root().items().collect();
        let mut moved = Vec::new();
        for found in report.diagnostics {
            // A finding on the whole list goes to the first listing.
            let position = sent.partition_point(|tool| tool.index <= found.value).checked_sub(1);
            let (place, node, rest) = match position {
                Some(at) => {
                    let (node, rest) = counterpart(&found, sent[at], listed[at].1);
                    (listed[at].0, Some(node), rest)
                }
                None => (0, docs.first().and_then(listed_tools), Inside::default()),
            };
            let Some(node) = node else { continue };
            let pointer = node.pointer().unwrap_or_default() + &rest.pointer;
            // A fix would be against the array that was written here, which the user never sees.
            moved.push((
                place,
                Diagnostic { value: node.index + rest.values, pointer, fix: None, ..found },
            ));
        }
        drop(docs);
        for (place, found) in moved {
            listings[place].report.diagnostics.push(found);
        }
        for listing in &mut listings {
            listing.report.diagnostics.sort_by_key(|found| found.value);
            listing.report.required_betas.clone_from(&report.required_betas);
        }
        if let Some(first) = listings.first_mut() {
            first.report.omitted = report.omitted;
        }
        Ok(listings)
    }

    fn prefix(&self, file: &str) -> String {
        let server = Path::new(file).file_stem().unwrap_or_default().to_string_lossy();
        self.args.prefix.as_deref().unwrap_or_default().replace("{server}", &server)
    }

    /// The entry that a client makes of a listed tool.
    fn entry<'t>(
        &self,
        tool: Node<'_>,
        prefix: &str,
        text: impl Fn(Node<'_>) -> &'t str,
    ) -> String {
        if !tool.is_object() {
            return text(tool).to_owned();
        }
        let name = tool.get("name").map(|name| match name.as_str() {
            Some(name) => format!(r#""name":{}"#, Value::from(format!("{prefix}{name}"))),
            None => format!(r#""name":{}"#, text(name)),
        });
        let schema =
            tool.get(LISTED_SCHEMA).map(|schema| format!(r#""{SENT_SCHEMA}":{}"#, text(schema)));
        let strict = self.args.strict.then(|| r#""strict":true"#.to_owned());
        format!(
            "{{{}}}",
            [name, schema, strict].into_iter().flatten().collect::<Vec<_>>().join(",")
        )
    }
}

impl Listing {
    pub fn checked(&self) -> Checked<'_> {
        let origin = Origin { file: &self.file, ..self.origin };
        Checked { origin, text: &self.text, reports: std::slice::from_ref(&self.report) }
    }
}

/// The array of a listing, also if it has been taken out of the listing.
fn listed_tools<'d>(doc: &'d Document<'_>) -> Option<Node<'d>> {
    let part = *Part::split(doc.root()).ok()?.first()?;
    let is_listed = |tool: Node<'_>| tool.get(LISTED_SCHEMA).is_some();
    (part.form == InputForm::McpListing || part.node.items().any(is_listed)).then_some(part.node)
}

/// The way from a name or a schema to the value or key at fault in it.
#[derive(Default)]
struct Inside {
    values: usize,
    pointer: String,
}

/// The part of the listed tool that was copied to where the sent tool is at fault.
fn counterpart<'d>(found: &Diagnostic, sent: Node<'_>, listed: Node<'d>) -> (Node<'d>, Inside) {
    let within = |(sent_key, listed_key)| {
        let copy = sent.get(sent_key).filter(|copy| copy.extent().contains(&found.value))?;
        let pointer = found.pointer.strip_prefix(&copy.pointer().ok()?)?.to_owned();
        Some((listed.get(listed_key)?, Inside { values: found.value - copy.index, pointer }))
    };
    let copied = [("name", "name"), (SENT_SCHEMA, LISTED_SCHEMA)];
    copied.into_iter().find_map(within).unwrap_or((listed, Inside::default()))
}
