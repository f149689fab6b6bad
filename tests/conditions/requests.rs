//! Random requests and targets that come close to meeting a condition.

use std::cell::RefCell;
use std::collections::HashMap;

use proptest::prelude::RngExt;
use proptest::test_runner::TestRng;
use serde_json::{Value, json};
use toolspec::registry;

use crate::interpreter::{Case, Spec, Target, list, paths, using};

/// Lists are grown to a limit only up to here.
const MAX_ITEMS: usize = 120;

thread_local! {
    /// The values that use each feature. Finding them walks every shape.
    static USING: RefCell<HashMap<String, Value>> = RefCell::default();
}

pub struct Dice(pub TestRng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound)
    }

    fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    fn maybe<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        (!self.one_in(4)).then(|| self.pick(items))
    }

    /// Most targets are in the case's scope.
    pub fn target(&mut self, spec: &Spec, case: &Case) -> Target {
        let tries = if self.one_in(4) { 1 } else { 500 };
        let named = case.unless.iter().chain([&case.when]);
        let named =
            named.flat_map(|it| [list(&it["with_headers"]), list(&it["without_headers"])].concat());
        let named: Vec<_> = named.chain(list(&case.lifted_by)).collect();
        let mut targets = (0..tries).map(|_| {
            let platform = self.pick(registry::platforms());
            let sent = named.iter().filter(|_| self.one_in(3));
            let sent =
                sent.map(|name| registry::beta(name.as_str().unwrap()).unwrap().id).collect();
            Target {
                model: self.maybe(registry::models()),
                platform,
                api_version: self.maybe(registry::api_versions()),
                endpoint: self.maybe(registry::endpoints()),
                // Such a platform's headers are in the body, so they are always known.
                headers: (platform.betas_in_body || !self.one_in(4)).then_some(sent),
            }
        });
        let first = targets.next().unwrap();
        targets.find(|target| spec.in_scope(&case.when, target)).unwrap_or(first)
    }

    /// A body with values written along the case's paths: mostly ones near what its tests ask for.
    pub fn body(&mut self, case: &Case, target: &Target) -> Value {
        let mut body =
            json!({"max_tokens": 1024, "messages": [{"role": "user", "content": "Hello"}]});
        for _ in 0..=self.below(3) {
            let places: Vec<usize> = (0..8).map(|_| self.below(6)).collect();
            let exemptions: Vec<_> = case.unless.iter().filter(|_| self.one_in(4)).collect();
            for (path, test) in exemptions.into_iter().chain([&case.when]).flat_map(paths) {
                let operands = test.as_object().into_iter().flat_map(|tests| tests.values());
                for other in operands.filter_map(Value::as_str).filter(|it| it.starts_with('/')) {
                    let value = self.pick(&[json!("a"), json!("b"), json!(1024)]);
                    put(&mut body, other, &places, Some(value));
                }
                let value = self.value(case, test, target);
                put(&mut body, path, &places, value);
            }
        }
        if let Some(most) = number(case, &case.more_than, target).filter(|_| self.one_in(3)) {
            let messages = list(&body["messages"]);
            let times = (most as usize + 1).min(MAX_ITEMS);
            body["messages"] =
                messages.iter().cycle().take(messages.len() * times).cloned().collect();
        }
        body
    }

    fn value(&mut self, case: &Case, test: &Value, target: &Target) -> Option<Value> {
        let any = json!([null, true, false, 0, 1, 1.0, -2.5, "", " ", "\n\u{a0}", "a", "b", "é\n", [], ["a"], {}, {"a": 1}]);
        if self.one_in(12) {
            return self.maybe(&list(&any));
        }
        let near = match test {
            _ if test == "absent" => return None,
            _ if test == "present" => vec![json!({}), json!(1), json!("a")],
            Value::Object(tests) => {
                let near =
                    tests.iter().flat_map(|(name, operand)| near(case, name, operand, target));
                near.collect()
            }
            Value::Null => vec![Value::Null],
            _ => list(test),
        };
        (!near.is_empty()).then(|| self.pick(&near))
    }
}

fn number(case: &Case, amount: &Value, target: &Target) -> Option<f64> {
    let Some(name) = amount.as_str() else { return amount.as_f64() };
    let of_target = || registry::limit(name)?.on(target.model, target.platform);
    Some(case.limits[name].as_f64().unwrap_or(of_target().unwrap_or(1024) as f64))
}

/// Values on both sides of a test.
fn near(case: &Case, name: &str, operand: &Value, target: &Target) -> Vec<Value> {
    let bound = || number(case, operand, target).unwrap();
    list(&match name {
        "above" | "below" | "at_least" | "at_most" => {
            json!([bound() - 1.0, bound(), bound() + 1.0])
        }
        "longer_than" if bound() as usize > MAX_ITEMS => {
            json!(["a", "a".repeat(bound() as usize + 1)])
        }
        "longer_than" => {
            let most = bound() as usize;
            json!(["é".repeat(most), "é".repeat(most + 1), vec![0; most], vec![0; most + 1]])
        }
        "not" => json!([list(operand), list(&json!(["a", 0.5, true, false]))].concat()),
        "uses" => {
            let all = || {
                registry::request_shapes().iter().flat_map(|it| using(operand, it.shape)).collect()
            };
            USING.with_borrow_mut(|known| {
                known.entry(operand.to_string()).or_insert_with(all).clone()
            })
        }
        "type" => json!([true, 1, "a", [], {}]),
        "starts_with" => json!([operand, "a"]),
        "empty" => json!(["", [], "a", ["a"]]),
        "blank" | "ends_in_space" => json!([" ", "\n", "a\n", " a"]),
        "first" | "last" => json!([]),
        _ => json!(["a", "b"]),
    })
}

/// Writes or removes a value, making what leads to it. `places` says which item each `*` stands for.
fn put(body: &mut Value, path: &str, places: &[usize], value: Option<Value>) {
    let (mut steps, mut places) = (Vec::<String>::new(), places.iter());
    for step in path.split('/').skip(1) {
        let place = if step.starts_with('*') { *places.next().unwrap() } else { 0 };
        if step == "**" && place >= 3 {
            steps.extend(["0".to_owned(), steps.last().unwrap().clone()]);
        }
        steps.push(if step.starts_with('*') { (place % 3).to_string() } else { step.to_owned() });
    }
    let (last, mut node) = (steps.last().unwrap(), body);
    for (depth, step) in steps.iter().enumerate() {
        if let Ok(index) = step.parse::<isize>() {
            let mut items = node.as_array().cloned().unwrap_or_default();
            let index = usize::try_from(index).unwrap_or(items.len().saturating_sub(1));
            items.resize(items.len().max(index + 1), json!({}));
            *node = items.into();
            node = &mut node[index];
            continue;
        }
        if !node.is_object() {
            *node = json!({});
        }
        if depth + 1 == steps.len() && value.is_none() {
            node.as_object_mut().unwrap().remove(last);
            return;
        }
        node = &mut node[step];
    }
    if let Some(value) = value {
        *node = value;
    }
}
