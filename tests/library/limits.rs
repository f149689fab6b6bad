//! Large, deep and contrived input. Exponential work would not end; `growth.rs` catches quadratic work.

use serde_json::{Value, json};
use toolspec::check::{Checker, InputErrorKind, MAX_DEPTH, MAX_REQUEST_BYTES, Source};
use toolspec::registry::platforms;
use toolspec::{cache, fix};

use crate::support::*;

/// Runs everything that reads a request, on the smallest stack that is promised.
fn on_small_stack(text: String) -> Vec<String> {
    let run = move || {
        let report = Checker::default().check(&text).unwrap();
        fix::fix(&text, &Checker::default(), &fix_options(true)).unwrap();
        Source::new(&text).unwrap();
        let prefix = cache::Prefix::of(&text).unwrap();
        assert_eq!(prefix.compare(&prefix).tools_prefix, cache::Outcome::Survives);
        lines(&report)
    };
    std::thread::Builder::new().stack_size(2 << 20).spawn(run).unwrap().join().unwrap()
}

fn tool(schema: Value, example: Value, strict: bool) -> String {
    json!([{"name": "a", "strict": strict, "input_schema": schema, "input_examples": [example]}])
        .to_string()
}

#[test]
fn the_checker_can_be_shared_between_threads() {
    let checker = Checker::default();
    let report = std::thread::scope(|scope| scope.spawn(|| checker.check("[]")).join().unwrap());
    assert!(!report.unwrap().has_errors());
}

#[test]
fn nesting_is_read_to_the_limit_and_refused_past_it() {
    let nested = |depth: usize| {
        let (open, close) = (r#"{"items":"#.repeat(depth - 4), "}".repeat(depth - 4));
        format!(
            r#"[{{"name":"a","strict":true,"input_examples":[{{}}],"input_schema":{{"type":"object","additionalProperties":false,"items":{open}{{"minimum":1}}{close}}}}}]"#
        )
    };
    let rules: Vec<String> = on_small_stack(nested(MAX_DEPTH))
        .iter()
        .map(|line| line.split(' ').nth(1).unwrap().to_owned())
        .collect();
    assert_eq!(rules, ["example-unchecked", "strict-number-bound"]);
    for text in [nested(MAX_DEPTH + 1), "[".repeat(1_000_000)] {
        assert_eq!(Checker::default().check(&text).unwrap_err().kind, InputErrorKind::Limit);
    }
    let deep_value = (0..=MAX_DEPTH).fold(Value::Null, |inner, _| Value::Array(vec![inner]));
    assert_eq!(
        Checker::default().check_value(&deep_value).unwrap_err().kind,
        InputErrorKind::Limit
    );
}

#[test]
fn every_depth_of_schema_and_example_fits_the_stack() {
    for depth in [8, 15, 30, 120] {
        for keyword in ["not", "allOf", "properties", "unevaluatedProperties"] {
            let wrap = |inner| match keyword {
                "allOf" => json!({keyword: [inner]}),
                "properties" => json!({keyword: {"x": inner}}),
                _ => json!({keyword: inner}),
            };
            let schema = json!({"type": "object", "properties": {"x": (0..depth).fold(json!({"type": "null"}), |inner, _| wrap(inner))}});
            let found = on_small_stack(tool(
                schema,
                (0..=depth.min(28)).fold(json!(1), |inner, _| json!({"x": inner})),
                false,
            ));
            assert!(found.iter().all(|line| line.contains("example-")), "{found:?}");
        }
    }
}

#[test]
fn size_is_refused_past_the_limit() {
    assert_eq!(
        Checker::default().check(&" ".repeat(MAX_REQUEST_BYTES + 1)).unwrap_err().kind,
        InputErrorKind::Limit
    );
}

#[test]
fn a_size_between_two_sources_limits_is_a_warning() {
    let of_size = |bytes: usize| {
        let frame = r#"{"anthropic_version":"bedrock-2023-05-31","max_tokens":1,"messages":[{"role":"user","content":"Hi"}],"system":""}"#;
        let text =
            format!("{}{}\"}}\n\n", &frame[..frame.len() - 2], "x".repeat(bytes - frame.len()));
        lines(&checker_on(platforms::BEDROCK).check(&text).unwrap()).concat()
    };
    assert_eq!(
        [20_000_000, 20_000_001, 25_000_001].map(of_size),
        ["", "warning request-too-large", "error request-too-large"]
    );
}

#[test]
fn chains_and_diamonds_of_references_end() {
    let reference = |number: usize| json!({"$ref": format!("#/$defs/d{number}")});
    let schema = |count: usize, definition: &dyn Fn(Value) -> Value| {
        let mut defs: serde_json::Map<_, _> = (0..count)
            .map(|number| (format!("d{number}"), definition(reference(number + 1))))
            .collect();
        defs.insert(format!("d{count}"), json!({"type": "string"}));
        json!({"type": "object", "additionalProperties": false, "properties": {"x": reference(0)}, "$defs": defs})
    };
    let unchecked = ["note example-unchecked /0/input_examples"];
    assert_eq!(
        on_small_stack(tool(schema(20_000, &|next| next), json!({"x": 1}), true)),
        unchecked
    );
    assert_eq!(
        on_small_stack(tool(
            schema(28, &|next| json!({"anyOf": [next, next]})),
            json!({"x": 1}),
            true
        )),
        unchecked
    );
    assert_eq!(
        on_small_stack(tool(schema(55, &|next| next), json!({"x": 1}), true)),
        ["error example-invalid /0/input_examples/0/x"]
    );
    let endless = json!({"type": "object", "properties": {"x": {"$ref": "#/properties/x"}}});
    assert_eq!(on_small_stack(tool(endless, json!({"x": 1}), false)), unchecked);
}

#[test]
fn a_pathological_pattern_runs_in_linear_time() {
    let schema = json!({"type": "object", "properties": {"x": {"pattern": "^(a+)+$"}}});
    assert_eq!(
        on_small_stack(tool(schema, json!({"x": "a".repeat(10_000) + "!"}), false)),
        ["error example-invalid /0/input_examples/0/x"]
    );
}

#[test]
fn a_wide_pattern_is_not_run_over_a_long_text() {
    let long = "ab".repeat(100_000);
    for pattern in ["a[ab]{5000}c", "a(?:[ab]{70}){70}c", "a[ab]{1,70}{70}c"] {
        for (schema, example) in [
            (json!({"properties": {"x": {"pattern": pattern}}}), json!({"x": long})),
            (json!({"patternProperties": {pattern: false}}), json!({&long: 1})),
            (json!({"propertyNames": {"pattern": pattern}}), json!({&long: 1})),
        ] {
            let schema = json!({"type": "object", "properties": {"y": schema}});
            assert_eq!(
                on_small_stack(tool(schema, json!({"y": example}), false)),
                ["note example-unchecked /0/input_examples"]
            );
        }
    }
}

#[test]
fn only_so_many_large_patterns_are_compiled() {
    let large: serde_json::Map<_, _> =
        (0..100).map(|number| (format!("\\p{{L}}{{20}}{number}"), json!(true))).collect();
    assert_eq!(
        on_small_stack(tool(
            json!({"type": "object", "patternProperties": large}),
            json!({}),
            false
        )),
        ["note example-unchecked /0/input_examples"]
    );
}

#[test]
fn everyday_patterns_are_run_on_hundreds_of_examples() {
    let uuid = "^[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$";
    let schema = json!({"type": "object", "properties": {"x": {"items": {"pattern": uuid}}}});
    let mut ids = vec!["123e4567-e89b-12d3-a456-426614174000"; 500];
    ids.push("none");
    assert_eq!(
        on_small_stack(tool(schema, json!({"x": ids}), false)),
        ["error example-invalid /0/input_examples/0/x/500"]
    );
}

#[test]
fn a_large_constant_is_not_compared_without_end() {
    let large = json!({"text": "x".repeat(1_000_000)});
    let schema = json!({
        "type": "object",
        "$defs": {"same": {"const": large}},
        "properties": {"x": {"allOf": vec![json!({"$ref": "#/$defs/same"}); 1000]}},
    });
    assert_eq!(
        on_small_stack(tool(schema, json!({"x": large}), false)),
        ["note example-unchecked /0/input_examples"]
    );
}

#[test]
fn ten_thousand_faulty_tools_are_all_found_and_fixed() {
    let tools: Vec<Value> = (0..10_000).map(|number| json!({"name": format!("a b{number}"), "description": number.to_string(), "input_schema": {"type": "object"}})).collect();
    let fixed =
        fix::fix(&json!(tools).to_string(), &Checker::default(), &fix_options(true)).unwrap();
    assert_eq!((fixed.renames.len(), fixed.report.diagnostics.len()), (10_000, 0));
}

#[test]
fn a_huge_key_is_not_copied_into_every_pointer() {
    let faulty: serde_json::Map<_, _> =
        (0..1000).map(|number| (format!("p{number}"), json!(5))).collect();
    let report = check(
        &json!([{"name": "a", "input_schema": {"type": "object", "$defs": {"k".repeat(100_000): {"properties": faulty}}}}]),
    );
    assert_eq!(
        (report.diagnostics.len(), report.diagnostics[0].pointer.as_str()),
        (1000, "/0/input_schema/$defs")
    );
}

#[test]
fn findings_past_the_bound_are_counted_and_nothing_is_fixed() {
    let faulty = vec!["0"; 100_000].join(",");
    let key = "k".repeat(4000);
    let text = format!(
        r#"[{{"name":"a b","input_schema":{{"type":"object","$defs":{{"{key}":{{"anyOf":[{faulty}]}}}}}}}}]"#
    );
    let fixed = fix::fix(&text, &Checker::default(), &fix_options(true)).unwrap();
    let report = &fixed.report;
    assert_eq!(report.diagnostics.len() + report.omitted, 100_001);
    let bytes: usize = report.diagnostics.iter().map(|found| found.pointer.len()).sum();
    assert!(report.has_errors() && bytes < 20 << 20, "{bytes}");
    assert_eq!(fixed.text, text);
}

#[test]
fn every_request_of_a_flooded_batch_keeps_its_verdict() {
    let item = |number| {
        format!(
            r#"{{"custom_id":"r{number}","params":{{"model":"m","messages":[{}]}}}}"#,
            ["0"; 2000].join(",")
        )
    };
    let batch = format!(r#"{{"requests":[{}]}}"#, (0..30).map(item).collect::<Vec<_>>().join(","));
    let reports = Checker::default().check_each(&batch).unwrap();
    assert!(reports.iter().all(|report| report.has_errors()));
    assert!(reports[29].omitted > 1000);
}

#[test]
fn a_flooded_batch_lists_one_error_for_each_further_request() {
    let item = r#"{"params":{"model":"claude-2.1","max_tokens":"9","messages":[0],"stream":1}}"#;
    let alone = Checker::default().check(item).unwrap();
    let batch = format!(r#"{{"requests":[{}]}}"#, vec![item; 10_000].join(","));
    let last = Checker::default().check_each(&batch).unwrap().pop().unwrap();
    assert!(alone.diagnostics.len() > 2 && last.has_errors());
    assert_eq!((last.diagnostics.len(), last.omitted), (1, alone.diagnostics.len() - 1));
}
