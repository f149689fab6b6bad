//! A schema that the service compiles, and whether it can stay strict.

use super::subset::Breach;
use crate::check::proposal::Proposal;
use crate::json::{Edit, Node};

pub struct Compiled<'a> {
    pub schema: Node<'a>,
    /// The tool's `strict`. An output format has none, so it cannot be turned off.
    pub switch: Option<Node<'a>>,
    /// The request's budgets count it.
    pub is_counted: bool,
    /// Each with the cut that would remove it.
    pub faults: Vec<(Breach<'a>, Option<Proposal>)>,
    pub outlook: Outlook,
}

/// Whether a schema can stay strict, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlook {
    Fits,
    FitsOnceCut,
    /// Other fixes will first rewrite this schema or another strict one.
    Undecided,
    CannotFit,
}

pub fn dropping_strict(switches: &[Node<'_>]) -> Proposal {
    let effect = "inputs are no longer guaranteed to fit the schema";
    Proposal::lossy("turn `strict` off", effect, switches.iter().copied().map(Edit::remove))
}
