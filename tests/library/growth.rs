//! The work of `check` and `fix` grows in line with the input.
//!
//! Each request is timed at one size and at eight times that. Linear work takes about eight times
//! as long and quadratic work up to 64 times, so the verdict does not depend on the machine's speed.

use std::hint::black_box;
use std::time::Instant;

use toolspec::check::Checker;
use toolspec::fix;

use crate::support::*;

const SMALL: usize = 1_000;
const FACTOR: usize = 8;
const MAX_RATIO: f64 = 20.0;
/// A busy machine can spoil one measurement, but quadratic work spoils them all.
const TRIES: usize = 5;

fn is_linear<T>(input: impl Fn(usize) -> T, work: impl Fn(&T)) -> bool {
    let (small, large) = (input(SMALL), input(FACTOR * SMALL));
    let seconds = |input, times| {
        let start = Instant::now();
        (0..times).for_each(|_| work(input));
        start.elapsed().as_secs_f64() / times as f64
    };
    (0..TRIES).any(|_| seconds(&large, 1) / seconds(&small, 2) < MAX_RATIO)
}

/// `frame` with `count` copies of `item` at each `…`, and each copy's number at its `@`s.
fn filled(frame: &str, item: &str, count: usize) -> String {
    let items: Vec<_> = (0..count).map(|n| item.replace('@', &n.to_string())).collect();
    frame.replace('…', &items.join(","))
}

#[track_caller]
fn assert_linear(frame: &str, item: &str) {
    let (checker, options) = (Checker::default(), fix_options(true));
    let work = |text: &String| _ = black_box(fix::fix(text, &checker, &options).unwrap());
    assert!(is_linear(|count| filled(frame, item, count), work), "{item}");
}

#[test]
fn the_measurement_catches_quadratic_work() {
    let names = |count| (0..count).map(|number| format!("tool_{number}")).collect::<Vec<_>>();
    let search_each = |names: &Vec<String>| {
        names.iter().step_by(8).for_each(|name| assert!(black_box(names).contains(name)));
    };
    // A pause during the small run makes any work look linear.
    assert!((0..TRIES).any(|_| !is_linear(names, search_each)));
}

#[test]
fn tools_with_one_illegal_name() {
    assert_linear("[…]", r#"{"name":"a b","description":"@","input_schema":{"type":"object"}}"#);
}

#[test]
fn stray_keys_of_one_entry() {
    assert_linear(r#"[{…,"type":"bash_20250124","name":"bash"}]"#, r#""k@":0"#);
}

#[test]
fn a_long_history() {
    assert_linear(
        r#"{"messages":[{"role":"user","content":"Go."},…]}"#,
        r#"{"role":"assistant","content":[{"type":"tool_use","id":"t@","name":"a","input":{}}]},
           {"role":"user","content":[{"type":"tool_result","tool_use_id":"t@"}]}"#,
    );
}

#[test]
fn open_calls_of_one_turn() {
    assert_linear(
        r#"{"messages":[{"role":"user","content":"Go."},{"role":"assistant","content":[…]}]}"#,
        r#"{"type":"tool_use","id":"t@","name":"a","input":{}}"#,
    );
}

#[test]
fn results_without_calls() {
    assert_linear(
        r#"{"messages":[{"role":"user","content":[…]}]}"#,
        r#"{"type":"tool_result","tool_use_id":"t@","content":"Done."}"#,
    );
}

#[test]
fn references_into_one_list_of_definitions() {
    assert_linear(
        r#"[{"name":"a","strict":true,"input_schema":{"type":"object","$defs":{…}}}]"#,
        r##""d@":{"type":"array","maxItems":3,"items":{"$ref":"#/$defs/d@"}}"##,
    );
}
