//! The edit that a rule offers for a finding. `offers` holds it to the laws, and `repair` makes it.

use serde::Serialize;

use crate::json::{Edit, Node};
use crate::registry::Beta;
use crate::text::quote;

#[derive(Debug, Clone)]
pub struct Proposal {
    pub title: String,
    pub effect: Effect,
    pub edits: Vec<Edit>,
    pub renames: Vec<Rename>,
    /// Values outside the edits that it goes by. No other fix changes them in the same pass.
    pub relies_on: Vec<usize>,
    /// Values that the edits write in another form.
    pub converts: Vec<usize>,
    /// Values that a rewrite leaves out on purpose.
    pub discards: Vec<usize>,
    /// It may remove a restriction, because what stays restricts as much.
    pub keeps_restrictions: bool,
}

/// How the request behaves differently after a fix.
#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    None,
    /// Tools or parameters get new names, and nothing else changes.
    Renames,
    Changes(String),
}

impl Effect {
    /// In words for the user. `None` if the fix is safe.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::None => None,
            Self::Renames => {
                Some("responses use the new name, which the application must map back")
            }
            Self::Changes(text) => Some(text),
        }
    }
}

impl Proposal {
    pub fn safe(title: impl Into<String>, edits: impl IntoIterator<Item = Edit>) -> Self {
        Self {
            title: title.into(),
            effect: Effect::None,
            edits: edits.into_iter().collect(),
            renames: Vec::new(),
            relies_on: Vec::new(),
            converts: Vec::new(),
            discards: Vec::new(),
            keeps_restrictions: false,
        }
    }

    /// What its edits remove outright is named in the effect. What a rewrite leaves out must be
    /// declared with [`losing`](Self::losing).
    pub fn lossy(
        title: impl Into<String>,
        effect: impl Into<String>,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Self {
        Self { effect: Effect::Changes(effect.into()), ..Self::safe(title, edits) }
    }

    /// A fix whose one effect is that names change. The caller adds the edits and the renames.
    pub fn renaming(title: impl Into<String>) -> Self {
        Self { effect: Effect::Renames, ..Self::safe(title, []) }
    }

    pub fn dropping(node: Node<'_>, effect: &str) -> Self {
        Self::lossy(
            format!("remove {}", node.key().map_or("the item".to_owned(), quote)),
            effect,
            [Edit::remove(node)],
        )
    }

    pub fn dropping_header(beta: &Beta, edits: impl IntoIterator<Item = Edit>) -> Self {
        let effect = format!("the request goes without what the header enables: {}", beta.summary);
        Self::lossy(format!("stop sending `{beta}`"), effect.trim_end_matches('.'), edits)
    }

    /// Removes `copy` if it says exactly what `original` does.
    pub fn removing_copy(copy: Node<'_>, original: Node<'_>) -> Option<Self> {
        if !copy.is_copy_of(original) {
            return None;
        }
        let effect = "it is sent once instead of twice";
        Some(Self::lossy("remove the exact copy", effect, [Edit::remove(copy)]).converting([copy]))
    }

    pub fn relying_on<'a>(self, values: impl IntoIterator<Item = Node<'a>>) -> Self {
        Self { relies_on: values.into_iter().map(|value| value.index).collect(), ..self }
    }

    /// Declares values whose meaning the result carries in another form, such as another API's tag.
    pub fn converting<'a>(mut self, values: impl IntoIterator<Item = Node<'a>>) -> Self {
        for value in values {
            self.converts.push(value.index);
        }
        self
    }

    /// Declares values that go on purpose. The effect will name their keys, so the fix is unsafe
    /// unless they are all null or empty.
    pub fn losing<'a>(mut self, values: impl IntoIterator<Item = Node<'a>>) -> Self {
        for value in values {
            self.discards.push(value.index);
        }
        self
    }

    pub fn keeping_restrictions(self) -> Self {
        Self { keeps_restrictions: true, ..self }
    }

    pub fn is_safe(&self) -> bool {
        self.effect == Effect::None
    }
}

/// A name that was rewritten. Map `to` back to `from` in the response.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rename {
    /// What it names.
    pub kind: RenameKind,
    /// The name in the original request.
    pub from: String,
    /// The name in the fixed request.
    pub to: String,
    /// For a parameter, its tool's name in the fixed request.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tool: Option<String>,
    /// The request's id, if it is an item of a Message Batch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub custom_id: Option<String>,
    /// Something else has the old name too, and keeps it.
    #[serde(skip)]
    pub(crate) is_of_twin: bool,
}

/// What a [`Rename`] names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RenameKind {
    /// A tool.
    Tool,
    /// A top-level key of a tool's input.
    Parameter,
    /// A call.
    CallId,
}
