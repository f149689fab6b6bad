//! The `$ref`s of one schema, and where the local ones lead.

use ahash::AHashMap;
use percent_encoding::percent_decode_str;

use super::keywords::{subschemas, walk};
use crate::json::{Node, unescape_segment};

pub struct Refs<'a> {
    root: Node<'a>,
    /// Every `$ref` value, with its target if that is a JSON pointer into this schema.
    pub all: Vec<(Node<'a>, Option<Node<'a>>)>,
}

impl<'a> Refs<'a> {
    pub fn of(root: Node<'a>) -> Self {
        // Each container on a pointer's way is indexed once, or a long `$defs` would cost its square.
        let mut indexes: AHashMap<usize, AHashMap<String, Node<'a>>> = AHashMap::new();
        let mut step = |node: Node<'a>, segment: &str| {
            let index = indexes.entry(node.index).or_insert_with(|| {
                let items =
                    node.items().enumerate().map(|(position, item)| (position.to_string(), item));
                node.members().map(|(key, value)| (key.to_owned(), value)).chain(items).collect()
            });
            let decoded = percent_decode_str(segment).decode_utf8_lossy();
            index.get(&unescape_segment(&decoded)).copied()
        };
        let (mut all, own_id) = (Vec::new(), root.str_at("$id").unwrap_or_default());
        walk(root, &mut |schema| {
            if let Some((node, text)) = schema.get("$ref").and_then(Node::with_str) {
                let local = text.strip_prefix(own_id).unwrap_or(text);
                let pointer = local.strip_prefix('#').or(local.is_empty().then_some(""));
                let pointer =
                    pointer.filter(|pointer| pointer.is_empty() || pointer.starts_with('/'));
                all.push((
                    node,
                    pointer
                        .and_then(|pointer| pointer.split('/').skip(1).try_fold(root, &mut step)),
                ));
            }
        });
        all.sort_by_key(|(node, _)| node.index);
        Self { root, all }
    }

    pub fn target(&self, reference: Node<'_>) -> Option<Node<'a>> {
        let found = self.all.binary_search_by_key(&reference.index, |(node, _)| node.index);
        self.all[found.ok()?].1
    }

    /// The schemas that apply directly below or beside `schema`, each with the `$ref` that leads there, if one does.
    pub fn next(&self, schema: Node<'a>) -> Vec<(Node<'a>, Option<Node<'a>>)> {
        let mut next = Vec::new();
        for (keyword, value) in schema.members() {
            match keyword {
                "$defs" | "definitions" => {}
                "$ref" => next.extend(self.target(value).map(|target| (target, Some(value)))),
                _ => next.extend(subschemas(keyword, value).map(|child| (child, None))),
            }
        }
        next
    }

    /// The same references, with those that lead to the root leading nowhere.
    pub fn without_those_to_root(mut self) -> Self {
        for (_, target) in &mut self.all {
            target.take_if(|target| *target == self.root);
        }
        self
    }

    /// A `$ref` on a cycle that the root leads to.
    pub fn cycle(&self) -> Option<Node<'a>> {
        if self.all.is_empty() {
            return None;
        }
        // Depth first with a stack of its own, since a chain of references can be of any length.
        let mut is_open = AHashMap::from([(self.root.index, true)]);
        let mut stack = vec![(self.root, self.next(self.root).into_iter(), None)];
        while let Some((schema, next, last_reference)) = stack.last_mut() {
            let Some((child, reference)) = next.next() else {
                is_open.insert(schema.index, false);
                stack.pop();
                continue;
            };
            let reference = reference.or(*last_reference);
            match is_open.get(&child.index) {
                Some(true) => return reference,
                Some(false) => {}
                None => {
                    is_open.insert(child.index, true);
                    stack.push((child, self.next(child).into_iter(), reference));
                }
            }
        }
        None
    }
}
