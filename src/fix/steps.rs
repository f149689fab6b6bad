//! Makes the steps of a move, which no finding calls for.

use crate::check::InputError;
use crate::check::proposal::Proposal;
use crate::check::repair::{Claims, Draft};
use crate::json::{Document, Node};
use crate::request::Part;

/// The steps for one request, each with the index of the value that it is reported at.
#[derive(Default)]
pub struct Steps(Vec<(usize, Proposal)>);

impl Steps {
    /// A step without edits is only reported.
    pub fn add(&mut self, at: Node<'_>, step: Proposal) {
        self.0.push((at.index, step));
    }
}

/// Makes the steps that `plan` gives for each request of the draft, which it gets with its position.
pub fn make(
    draft: &mut Draft<'_>,
    mut plan: impl FnMut(usize, Part<'_>, &mut Steps),
) -> Result<(), InputError> {
    let doc = Document::parse(&draft.text)?;
    let mut claims = Claims::new(&doc);
    draft.log.start_pass();
    for (position, part) in draft.options.parts(&doc)?.into_iter().enumerate() {
        let (request, mut steps) = (draft.options.read(part), Steps::default());
        plan(position, part, &mut steps);
        for (index, step) in &steps.0 {
            if step.edits.is_empty() || claims.take(step) {
                let node = doc.node(*index);
                draft.log.record(
                    None,
                    node,
                    &node.pointer().unwrap_or_else(|nearest| nearest),
                    step,
                );
                draft.log.voids_thinking |=
                    step.edits.iter().any(|edit| request.precedes_signed_thinking(edit));
            }
        }
    }
    if let Some(edited) = claims.finish() {
        draft.text = edited.into();
    }
    Ok(())
}
