//! One function per condition, and one walk per list that conditions range over.
//!
//! A walk reads each item's keys once, into a struct that all the conditions on it test.

mod values;

use indexmap::{IndexMap, IndexSet};
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

use super::tokens::AsTokens;
use crate::codegen::records::{Path, Step, constant_name};
use crate::codegen::resolve::conditions::{Check, List, Test};

pub fn emit(checks: &[Check]) -> TokenStream {
    let mut walks = Walks { all: vec![Walk::default()], sites: 0 };
    let mut items = Vec::new();
    for check in checks {
        let chain = walks.chain(&check.lists);
        items.push(Emitter { walks: &mut walks, chain }.function(check));
    }
    let bodies: Vec<_> = (0..walks.all.len()).map(|index| walks.body(index)).collect();
    for (index, body) in bodies.into_iter().enumerate() {
        items.extend([walks.function(index, &body), walks.item_type(index)]);
    }
    quote!(#(#items)*)
}

/// The request's body, or the items of one list.
#[derive(Default)]
struct Walk {
    /// The walks around it, from the body in.
    outer: Vec<usize>,
    /// The steps to its list from an item of the walk around it.
    steps: Vec<Step>,
    /// The key under which its items' own lists are walked too.
    nested: Option<String>,
    /// The keys that are read of each item, and those among them whose text is.
    keys: IndexSet<String>,
    texts: IndexSet<String>,
    /// Its conditions, under a key without which they cannot hold, so that one test skips them all.
    conditions: IndexMap<Option<String>, Vec<Ident>>,
}

struct Walks {
    all: Vec<Walk>,
    /// How many tests remember something.
    sites: usize,
}

fn item_name(level: usize) -> Ident {
    if level == 0 { format_ident!("body") } else { format_ident!("item_{level}") }
}

fn type_name(walk: usize) -> Ident {
    if walk == 0 { format_ident!("Body") } else { format_ident!("Item{walk}") }
}

fn parameters(chain: &[usize]) -> TokenStream {
    let (names, types) = ((0..chain.len()).map(item_name), chain.iter().copied().map(type_name));
    quote!(run: &mut Run<'_, 'a>, #(#names: &#types<'a>),*)
}

fn arguments(levels: usize) -> TokenStream {
    let names = (0..levels).map(item_name);
    quote!(run, #(#names),*)
}

impl Walk {
    fn field(&self, key: &str, suffix: &str) -> Ident {
        let plain = key.replace(|c: char| !c.is_ascii_lowercase(), "_");
        format_ident!("key{}_{plain}{suffix}", self.keys.get_index_of(key).unwrap_or_default())
    }

    /// The value that `steps` lead to from an item named `item`.
    fn value(&mut self, item: &Ident, steps: &[Step]) -> TokenStream {
        let (start, rest) = match steps {
            [Step::Key(key), rest @ ..] => {
                self.keys.insert(key.clone());
                let field = self.field(key, "");
                (quote!(#item.#field), rest)
            }
            _ => (quote!(Value::of(#item.cursor.node)), steps),
        };
        let rest = rest.iter().map(|step| match step {
            Step::Key(key) => quote!(.get(#key)),
            other => {
                let step = other.emit();
                quote!(.step(&#step))
            }
        });
        quote!(#start #(#rest)*)
    }
}

impl Walks {
    /// The walk of the body and that of each list, shared with every condition on the same lists.
    fn chain(&mut self, lists: &[List]) -> Vec<usize> {
        let mut chain = vec![0];
        for list in lists {
            let known =
                self.all.iter().position(|walk| walk.outer == chain && walk.steps == list.steps);
            let index = known.unwrap_or_else(|| {
                self.all.push(Walk {
                    outer: chain.clone(),
                    steps: list.steps.clone(),
                    ..Walk::default()
                });
                self.all.len() - 1
            });
            self.all[index].nested = self.all[index].nested.take().or(list.nested.clone());
            chain.push(index);
        }
        chain
    }

    /// What is done for each item: its conditions, then the lists inside it.
    fn body(&mut self, index: usize) -> TokenStream {
        let level = self.all[index].outer.len();
        let (item, all, outer) = (item_name(level), arguments(level + 1), arguments(level));
        let mut body = TokenStream::new();
        for (key, conditions) in &self.all[index].conditions {
            let calls = quote!(#(#conditions(#all);)*);
            body.extend(match key.as_ref().map(|key| self.all[index].field(key, "")) {
                Some(field) => quote!(if #item.#field.0.is_some() { #calls }),
                None => calls,
            });
        }
        for inner in 0..self.all.len() {
            if self.all[inner].outer.last() == Some(&index) {
                let steps = self.all[inner].steps.clone();
                let (list, walk) =
                    (self.all[index].value(&item, &steps), format_ident!("walk_{inner}"));
                body.extend(quote!(if let Some(list) = #list.list() { #walk(#all, list, false); }));
            }
        }
        if let Some(key) = self.all[index].nested.clone() {
            let (list, walk) =
                (self.all[index].value(&item, &[Step::Key(key)]), format_ident!("walk_{index}"));
            body.extend(quote!(if let Some(list) = #list.list() { #walk(#outer, list, true); }));
        }
        body
    }

    fn function(&self, index: usize, body: &TokenStream) -> TokenStream {
        if index == 0 {
            return quote! {
                pub fn walk<'a>(run: &mut Run<'_, 'a>, node: Node<'a>) {
                    let body = &Body::read(Cursor { node, list: node, nested: false });
                    #body
                }
            };
        }
        let outer = &self.all[index].outer;
        let (name, parameters) = (format_ident!("walk_{index}"), parameters(outer));
        let (item, item_type) = (item_name(outer.len()), type_name(index));
        quote! {
            fn #name<'a>(#parameters, list: Node<'a>, nested: bool) {
                for node in list.items() {
                    let #item = &#item_type::read(Cursor { node, list, nested });
                    #body
                }
            }
        }
    }

    fn item_type(&self, index: usize) -> TokenStream {
        let (walk, name) = (&self.all[index], type_name(index));
        let keys = walk.keys.iter().map(|key| Literal::byte_string(key.as_bytes()));
        let values: Vec<_> = walk.keys.iter().map(|key| walk.field(key, "")).collect();
        let texts: Vec<_> = walk.texts.iter().map(|key| walk.field(key, "_text")).collect();
        let text_values = walk.texts.iter().map(|key| walk.field(key, ""));
        quote! {
            struct #name<'a> { cursor: Cursor<'a>, #(#values: Value<'a>,)* #(#texts: &'a [u8],)* }

            impl<'a> #name<'a> {
                #[inline]
                fn read(cursor: Cursor<'a>) -> Self {
                    #(let mut #values = Value::ABSENT;)*
                    for (key, value) in cursor.node.members_by_bytes() {
                        match key {
                            #(#keys => #values = Value::of(value),)*
                            _ => {}
                        }
                    }
                    Self { cursor, #(#values,)* #(#texts: #text_values.bytes(),)* }
                }
            }
        }
    }
}

/// Writes one condition.
struct Emitter<'w> {
    walks: &'w mut Walks,
    /// The walk of each level.
    chain: Vec<usize>,
}

impl Emitter<'_> {
    fn function(&mut self, check: &Check) -> TokenStream {
        let id = constant_name(&check.rule.1).to_lowercase();
        let (name, rule) = (format_ident!("rule_{id}_{}", check.case), check.rule.emit());
        let case = check.case.emit();

        let mut when: Vec<_> = check.when.iter().collect();
        when.sort_by_key(|(path, test)| cost(path, test));
        let level = check.lists.len();
        let key = when
            .iter()
            .filter(|(path, _)| path.level == level)
            .find_map(|(path, test)| needed_key(path, test));
        self.walks.all[self.chain[level]].conditions.entry(key).or_default().push(name.clone());
        let (repeats, plain): (Vec<_>, Vec<_>) =
            when.into_iter().partition(|(_, test)| matches!(test, Test::Repeats));
        let mut tests: Vec<_> = plain.iter().map(|(path, test)| self.test(path, test)).collect();
        for (level, _) in check.lists.iter().enumerate().filter(|(_, list)| list.nested.is_none()) {
            let item = item_name(level + 1);
            tests.push(quote!(!#item.cursor.nested));
        }
        tests.push(quote!(run.is_in_scope(#rule, #case)));
        for exemption in &check.unless {
            let (endpoints, headers) = (exemption.endpoints.emit(), exemption.with_headers.emit());
            let mut all = Vec::new();
            all.extend(
                (!exemption.endpoints.is_empty()).then(|| quote!(run.is_sent_to(#endpoints))),
            );
            all.extend((!exemption.with_headers.is_empty()).then(|| quote!(run.sends(#headers))));
            all.extend(exemption.tests.iter().map(|(path, test)| self.test(path, test)));
            tests.push(quote!(!(#(#all)&&*)));
        }
        // Last, since only a match may be remembered.
        tests.extend(repeats.iter().map(|(path, test)| self.test(path, test)));

        let (parameters, items) = (parameters(&self.chain), (0..self.chain.len()).map(item_name));
        quote! {
            #[inline]
            fn #name<'a>(#parameters) {
                if #(#tests)&&* {
                    run.matched(#rule, #case, &[#(#items.cursor.node),*]);
                }
            }
        }
    }

    fn walk(&mut self, path: &Path) -> &mut Walk {
        &mut self.walks.all[self.chain[path.level]]
    }

    fn value(&mut self, path: &Path) -> TokenStream {
        self.walk(path).value(&item_name(path.level), &path.steps)
    }

    /// The bytes of the string at `path`. Those of an item's own key are read only once.
    fn bytes(&mut self, path: &Path) -> TokenStream {
        let value = self.value(path);
        let [Step::Key(key)] = &path.steps[..] else { return quote!(#value.bytes()) };
        self.walk(path).texts.insert(key.clone());
        let (item, field) = (item_name(path.level), self.walk(path).field(key, "_text"));
        quote!(#item.#field)
    }
}

/// Puts first the tests that are cheap and seldom hold, so that most items cost one comparison.
fn cost(path: &Path, test: &Test) -> impl Ord + use<> {
    let rank = match test {
        Test::OneOf(_) | Test::Present(true) => 0,
        Test::Among(..) => 2,
        _ => 1,
    };
    (rank, path.steps.len() > 1, std::cmp::Reverse(path.level))
}

/// The key that an item must have for the test to hold.
fn needed_key(path: &Path, test: &Test) -> Option<String> {
    match (path.steps.first()?, test) {
        (_, Test::Present(false)) => None,
        (Step::Key(key), _) if !path.ranges() => Some(key.clone()),
        _ => None,
    }
}
