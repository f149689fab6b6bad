//! The place that a message names, such as `tools.31.custom.name`.

use crate::check::secrets::mask_text;
use crate::json::Node;
use crate::registry::{self, Shape};

/// No path of the service's is longer, and a longer run of such characters may be a token.
const MAX_PATH_BYTES: usize = 256;

/// The shape of a whole request, if the spec has one.
pub fn body() -> Option<&'static Shape> {
    named_shape("body")
}

pub fn named_shape(name: &str) -> Option<&'static Shape> {
    registry::request_shapes().iter().find(|named| named.name == name).map(|named| named.shape)
}

/// Whether a path can start with `key`. This tells it from a module or a file in a traceback.
fn is_root(key: &str) -> bool {
    key == "requests" || body().is_some_and(|body| body.field(key).is_some())
}

fn is_index(segment: &str) -> bool {
    segment.parse::<usize>().is_ok()
}

/// Keys and indices, with the names that the service puts in for a value's variant.
#[derive(Clone)]
pub struct Path {
    pub segments: Vec<String>,
}

/// Where a value of the request lies, seen from the end of a path.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Same,
    Inside,
    Around,
    /// In the same entry or block, under another key.
    Beside,
    Elsewhere,
}

impl Path {
    /// The first path in `text` that has an index, or else the first that a colon follows.
    pub fn find(text: &str) -> Option<Self> {
        let ends_path = |c: char| !c.is_ascii_alphanumeric() && !"_-.[]$/".contains(c);
        let paths = text.split_inclusive(ends_path).filter_map(|piece| {
            let path = Self::parse(piece.trim_end_matches(ends_path))?;
            (path.has_index() || piece.ends_with(':')).then_some(path)
        });
        paths.min_by_key(|path| !path.has_index())
    }

    fn parse(text: &str) -> Option<Self> {
        let mut segments = text.split(['.', '[', ']', '/']).filter(|segment| !segment.is_empty());
        let root = segments.next()?;
        if !is_root(root) || text.len() > MAX_PATH_BYTES {
            return None;
        }
        Some(Self { segments: [root].into_iter().chain(segments).map(str::to_owned).collect() })
    }

    pub fn has_index(&self) -> bool {
        self.segments.iter().any(|segment| is_index(segment))
    }

    /// Compares the path with a pointer into a request, a bare `tools` array or an item of a batch.
    pub fn reach(&self, pointer: &str) -> Reach {
        let pointer = pointer.strip_prefix("/params").unwrap_or(pointer);
        let mut steps = pointer.split('/').skip(1).peekable();
        let Some((root, mut rest)) = self.segments.split_first() else { return Reach::Elsewhere };
        let is_bare_list = steps.peek().is_some_and(|step| is_index(step));
        if !is_bare_list && steps.next() != Some(root.as_str()) {
            return Reach::Elsewhere;
        }
        for step in steps {
            if rest.is_empty() {
                return Reach::Inside;
            }
            // The names of variants stand between the steps, but no index does.
            let next = rest.iter().position(|segment| segment == step || is_index(segment));
            match next {
                Some(next) if rest[next] == step => rest = &rest[next + 1..],
                Some(_) => return Reach::Elsewhere,
                None => return Reach::Beside,
            }
        }
        if rest.is_empty() { Reach::Same } else { Reach::Around }
    }

    /// Whether `pattern` starts with a path that this one is not. Its words may still stand in the
    /// text, as a deeper key of the same name or as a folder in a traceback.
    pub fn rules_out(&self, pattern: &str) -> bool {
        let Some((key, rest)) = pattern.find(['.', ':']).map(|end| pattern.split_at(end)) else {
            return false;
        };
        let is_on_path = if rest.starts_with(':') {
            let in_batch = matches!(&self.segments[..], [.., params, last] if params == "params" && last == key);
            self.segments[0] == key || in_batch
        } else {
            self.segments.iter().any(|segment| segment == key)
        };
        is_root(key) && self.has_index() && !is_on_path
    }

    pub fn dotted(&self) -> String {
        mask_text(&self.segments.join(".")).into_owned()
    }

    /// The deepest value on the path. `None` if the request lacks the path's first key, or an item
    /// of the list under it: then it is not the request that the service read.
    pub fn follow<'a>(&self, root: Node<'a>) -> Option<Node<'a>> {
        let (first, rest) = self.segments.split_first()?;
        // A bare `tools` array is what the first key would have led to.
        let top =
            if root.is_array() { root } else { root.get("params").unwrap_or(root).get(first)? };
        let (mut node, mut passed_variant) = (top, false);
        for segment in rest {
            if !passed_variant && node.str_at("type") == Some(segment.as_str()) {
                passed_variant = true;
            } else if let Some(child) = child(node, segment) {
                (node, passed_variant) = (child, false);
            } else if node.is_array() && is_index(segment) {
                return (node != top).then_some(node);
            }
        }
        Some(node)
    }
}

pub fn child<'a>(node: Node<'a>, segment: &str) -> Option<Node<'a>> {
    node.get(segment).or_else(|| node.items().nth(segment.parse().ok()?))
}
