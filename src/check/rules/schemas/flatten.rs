//! Rewrites a schema whose root is a combinator as one object.

use ahash::{AHashMap, AHashSet};

use super::references::hoisting;
use crate::check::edits::describing;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node, Snippet};
use crate::request::schema::{Refs, types};

/// Deeper combinators are not merged; no generator writes them.
const MAX_NESTING: usize = 8;

/// Merges the branches' properties into the root, and keeps the requirements that always hold.
pub fn flattening<'a>(root: Node<'a>, keyword: &str, branches: Node<'a>) -> Option<Proposal> {
    let refs = Refs::of(root);
    let inward = refs.all.iter().filter_map(|&(reference, target)| {
        Some((reference, target.filter(|target| branches.extent().contains(&target.index))?))
    });
    let inward: Vec<_> = inward.collect();
    if !inward.is_empty() {
        return hoisting(root, &inward);
    }
    let is_choice = keyword != "allOf";
    // An input is always an object, so no other kind of branch can match.
    let takes_object =
        |it: &Node<'_>| types(*it).next().is_none() || types(*it).any(|it| it == "object");
    let usable: Vec<_> = branches.items().filter(|it| !is_choice || takes_object(it)).collect();
    // A free-form branch allows what the properties of the others would refuse.
    let has_free_form = usable.len() > 1 && usable.iter().any(|&it| is_free_form(it));
    let takes_no_object = usable.is_empty() && branches.len() > 0;
    let would_narrow = is_choice && has_free_form && root.get("properties").is_none();
    if takes_no_object || would_narrow {
        return None;
    }
    let mut merger = Merger::new(root, &refs, is_choice);
    let branches_read: Vec<_> =
        usable.iter().map(|&it| merger.read(it, 0)).collect::<Option<_>>()?;
    let always = required_by(&branches_read, is_choice);
    let mut edits = vec![Edit::remove(branches)];
    edits.extend(merger.into_edits(root));
    edits.extend(adding_required(root, &always));
    if let Some(sentence) = in_words(&branches_read, &always, is_choice) {
        edits.push(describing(root, &sentence)?);
    }
    Some(Proposal::lossy(
        format!("merge the branches of `{keyword}` into the root"),
        "the handler must now check which parameters go together",
        edits,
    ))
}

fn is_free_form(branch: Node<'_>) -> bool {
    let narrows = ["properties", "$ref", "allOf", "anyOf", "oneOf", "not"];
    branch.bool_at("additionalProperties") != Some(false)
        && narrows.iter().all(|keyword| branch.get(keyword).is_none())
}

/// What a branch asks for, apart from the schemas of its properties.
struct Branch<'a> {
    required: Vec<&'a str>,
    /// What the merged schema cannot say, in words.
    notes: Vec<String>,
}

struct Merger<'r, 'a> {
    refs: &'r Refs<'a>,
    /// The root's own properties, which stay as they are.
    own: AHashMap<&'a str, Node<'a>>,
    properties: Vec<(&'a str, Node<'a>)>,
    /// The properties under a `then` or an `else`.
    conditional: Vec<(&'a str, Node<'a>)>,
    /// The schemas for keys that a branch does not declare.
    others: Vec<Node<'a>>,
    /// By schema: the names that it always requires. Each schema is read once.
    required: AHashMap<usize, Vec<&'a str>>,
    has_choice: bool,
}

impl<'r, 'a> Merger<'r, 'a> {
    fn new(root: Node<'a>, refs: &'r Refs<'a>, has_choice: bool) -> Self {
        Self {
            refs,
            own: root.members_at("properties").collect(),
            properties: Vec::new(),
            conditional: Vec::new(),
            others: Vec::new(),
            required: AHashMap::new(),
            has_choice,
        }
    }

    fn read(&mut self, schema: Node<'a>, depth: usize) -> Option<Branch<'a>> {
        if let Some(known) = self.required.get(&schema.index) {
            return Some(Branch { required: known.clone(), notes: Vec::new() });
        }
        if depth > MAX_NESTING {
            return None;
        }
        let (mut parts, mut notes) = (Vec::new(), Vec::new());
        for (keyword, value) in schema.members() {
            match keyword {
                "properties" => {
                    notes.extend(value.members().filter_map(|it| self.take_property(it)))
                }
                "required" => parts.push(value.items().filter_map(Node::as_str).collect()),
                "$ref" => {
                    let target = self.read(self.refs.target(value)?, depth + 1)?;
                    parts.push(target.required);
                    notes.extend(target.notes);
                }
                "allOf" | "anyOf" | "oneOf" => {
                    let is_choice = keyword != "allOf";
                    self.has_choice |= is_choice;
                    let inner: Vec<_> =
                        value.items().map(|it| self.read(it, depth + 1)).collect::<Option<_>>()?;
                    let always = required_by(&inner, is_choice);
                    notes.extend(in_words(&inner, &always, is_choice));
                    parts.push(always);
                }
                "additionalProperties" => self.others.extend((value.len() > 0).then_some(value)),
                "patternProperties" => return None,
                "description" => notes.extend(value.as_str().map(str::to_owned)),
                "type" | "title" | "$schema" | "$id" | "$defs" | "definitions" => {}
                _ => {
                    if matches!(keyword, "then" | "else") {
                        self.conditional.extend(value.members_at("properties"));
                    }
                    notes.push(format!("{keyword}: {}", value.to_exact_text()));
                }
            }
        }
        let required = combine(&parts, false);
        self.required.insert(schema.index, required.clone());
        Some(Branch { required, notes })
    }

    /// Gives what the merged schema will not say of the property in this branch.
    fn take_property(&mut self, (name, schema): (&'a str, Node<'a>)) -> Option<String> {
        let constant = schema.get("const");
        let unsaid = match self.own.get(name) {
            Some(own) => (!own.is_copy_of(schema)).then(|| constant.unwrap_or(schema)),
            None => {
                self.properties.push((name, schema));
                if self.has_choice { constant } else { None }
            }
        };
        Some(format!("{name}: {}", unsaid?.to_exact_text()))
    }

    fn into_edits(self, root: Node<'a>) -> Vec<Edit> {
        let certain: AHashSet<&str> = self.properties.iter().map(|(name, _)| *name).collect();
        let is_new =
            |(name, _): &(&str, _)| !certain.contains(name) && !self.own.contains_key(name);
        let conditional = grouped(self.conditional.iter().copied().filter(is_new));
        let joiner = if self.has_choice { "anyOf" } else { "allOf" };
        let merged = (grouped(self.properties.iter().copied()).into_iter())
            .map(|(name, schemas)| (name, joined(joiner, schemas)))
            .chain(conditional.into_iter().map(|(name, schemas)| (name, joined("anyOf", schemas))));
        let mut edits = Edit::extend(root, "properties", merged.collect());
        if !self.others.is_empty() && root.get("additionalProperties").is_none() {
            edits.push(Edit::set(root, "additionalProperties", joined("anyOf", self.others)));
        }
        edits
    }
}

fn joined(keyword: &str, mut schemas: Vec<Node<'_>>) -> Snippet {
    let mut seen = AHashSet::new();
    schemas.retain(|schema| seen.insert(schema.to_exact_text()));
    match schemas[..] {
        [only] => only.into(),
        _ => Snippet::object([(keyword, Snippet::array(schemas))]),
    }
}

fn required_by<'a>(branches: &[Branch<'a>], is_choice: bool) -> Vec<&'a str> {
    let lists: Vec<_> = branches.iter().map(|branch| branch.required.clone()).collect();
    combine(&lists, is_choice)
}

/// The names in all of the lists for a choice, or else in any, once each.
fn combine<'a>(lists: &[Vec<&'a str>], is_choice: bool) -> Vec<&'a str> {
    let named = lists
        .iter()
        .enumerate()
        .flat_map(|(number, names)| names.iter().map(move |name| (*name, number)));
    let mut groups = grouped(named);
    groups.iter_mut().for_each(|(_, numbers)| numbers.dedup());
    groups
        .into_iter()
        .filter(|(_, numbers)| !is_choice || numbers.len() == lists.len())
        .map(|(name, _)| name)
        .collect()
}

fn adding_required(root: Node<'_>, names: &[&str]) -> Vec<Edit> {
    let listed: AHashSet<&str> = root.items_at("required").filter_map(Node::as_str).collect();
    let mut new = names.iter().copied().filter(|name| !listed.contains(name)).peekable();
    match root.get("required").filter(|list| list.is_array()) {
        Some(list) => new.map(|name| Edit::insert(list, list.len(), name)).collect(),
        None if new.peek().is_some() => vec![Edit::set(root, "required", Snippet::array(new))],
        None => Vec::new(),
    }
}

/// What the branches say beyond the merged schema, which requires the names in `always`.
fn in_words(branches: &[Branch<'_>], always: &[&str], is_choice: bool) -> Option<String> {
    let in_brackets =
        |notes: Vec<&str>| (!notes.is_empty()).then(|| format!("({})", notes.join(", ")));
    if !is_choice || branches.len() < 2 {
        return in_brackets(branches.iter().flat_map(|it| &it.notes).map(String::as_str).collect());
    }
    let describe = |branch: &Branch<'_>| {
        let notes = in_brackets(branch.notes.iter().map(String::as_str).collect());
        let notes = notes.map(|notes| format!(" {notes}")).unwrap_or_default();
        format!("{{{}}}{notes}", branch.required.join(", "))
    };
    let differ = branches.iter().all(|it| it.required.len() > always.len())
        || branches.iter().any(|it| !it.notes.is_empty());
    differ.then(|| {
        let sets: Vec<_> = branches.iter().map(describe).collect();
        format!("Give one of these sets of parameters: {}.", sets.join(" or "))
    })
}

/// The values of each name, with the names in the order met.
fn grouped<'a, T>(pairs: impl Iterator<Item = (&'a str, T)>) -> Vec<(&'a str, Vec<T>)> {
    let (mut groups, mut places) = (Vec::<(&str, Vec<T>)>::new(), AHashMap::new());
    for (name, value) in pairs {
        let place = *places.entry(name).or_insert(groups.len());
        if place == groups.len() {
            groups.push((name, Vec::new()));
        }
        groups[place].1.push(value);
    }
    groups
}
