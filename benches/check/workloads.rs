//! Five valid requests, the same on every run.

use std::fmt::Write;

const WORDS: [&str; 24] = [
    "list", "create", "update", "remove", "search", "record", "account", "project", "ticket",
    "invoice", "file", "branch", "owner", "status", "page", "filter", "result", "when", "only",
    "returns", "given", "matching", "optional", "default",
];
const BASH: &str = r#"{"type":"bash_20250124","name":"bash"}"#;
const SEARCH: &str = r#"{"type":"tool_search_tool_bm25_20251119","name":"tool_search_tool_bm25"}"#;
const BROWSER: &str = r#"{"type":"browser_toolset_20260801","configs":{"javascript_exec":{"enabled":true}},"cache_control":{"type":"ephemeral"}}"#;

pub fn all() -> [(&'static str, String); 5] {
    let mut random = Random(20_261_225);
    [
        ("small", random.request(&[BASH], 2, false, 0)),
        ("agent", random.request(&[BASH, BROWSER], 60, false, 50)),
        ("agent-x10", random.request(&[BASH, BROWSER], 600, false, 500)),
        ("catalog", random.request(&[SEARCH], 900, true, 0)),
        ("catalog-x10", random.request(&[SEARCH], 9000, true, 0)),
    ]
}

/// A linear congruential generator, which is random enough to pick words.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    fn prose(&mut self, words: usize) -> String {
        (0..words).map(|_| WORDS[self.below(WORDS.len())]).collect::<Vec<_>>().join(" ")
    }

    fn distinct(&mut self, count: usize) -> Vec<&'static str> {
        let mut words = WORDS.to_vec();
        (0..count).map(|_| words.swap_remove(self.below(words.len()))).collect()
    }

    fn parameter(&mut self, nested: bool) -> String {
        let keywords = match self.below(if nested { 5 } else { 6 }) {
            0 => r#""type":"string""#.to_owned(),
            1 => r#""type":"integer","minimum":1"#.to_owned(),
            2 => r#""type":"boolean""#.to_owned(),
            3 => format!(r#""type":"string","enum":["{}"]"#, self.distinct(4).join(r#"",""#)),
            4 => r#""type":"array","items":{"type":"string"}"#.to_owned(),
            _ => self.object_keywords(3, true),
        };
        format!(r#"{{{keywords},"description":"{}"}}"#, self.prose(12))
    }

    fn object_keywords(&mut self, size: usize, nested: bool) -> String {
        let names = self.distinct(size);
        let properties: Vec<_> =
            names.iter().map(|name| format!(r#""{name}":{}"#, self.parameter(nested))).collect();
        format!(
            r#""type":"object","properties":{{{}}},"required":["{}"]"#,
            properties.join(","),
            names[0]
        )
    }

    fn request(
        &mut self,
        provided: &[&str],
        custom: usize,
        deferred: bool,
        turns: usize,
    ) -> String {
        let mut text = format!(
            r#"{{"model":"claude-opus-5","max_tokens":1024,"tools":[{}"#,
            provided.join(",")
        );
        for index in 0..custom {
            let (name, description, size) = (self.prose(1), self.prose(40), 2 + self.below(6));
            let (schema, defer) = (
                self.object_keywords(size, false),
                if deferred { r#","defer_loading":true"# } else { "" },
            );
            write!(text, r#",{{"name":"{name}_{index}","description":"{description}","input_schema":{{{schema}}}{defer}}}"#).unwrap();
        }
        write!(text, r#"],"messages":[{{"role":"user","content":"{}"}}"#, self.prose(30)).unwrap();
        for turn in 0..turns {
            let (id, said, command) = (format!("toolu_{turn:024}"), self.prose(30), self.prose(5));
            let output = (0..40).map(|_| self.prose(10)).collect::<Vec<_>>().join("\\n");
            let call = format!(
                r#"{{"type":"tool_use","id":"{id}","name":"bash","input":{{"command":"{command}"}}}}"#
            );
            write!(
                text,
                r#",{{"role":"assistant","content":[{{"type":"text","text":"{said}"}},{call}]}}"#
            )
            .unwrap();
            write!(text, r#",{{"role":"user","content":[{{"type":"tool_result","tool_use_id":"{id}","content":"{output}"}}]}}"#).unwrap();
        }
        text + "]}"
    }
}
