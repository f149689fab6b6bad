//! The order in which families and versions are shown.

use crate::registry::{self, Direction, Family, ToolVersion};

use super::labels;

/// Every family, in the order of the Tool reference page. Those that it lacks end their half.
pub fn families() -> Vec<&'static Family> {
    let order = labels::english().map_or(&[][..], |locale| locale.order);
    let mut families = registry::families().to_vec();
    families.sort_by_key(|family| {
        (family.execution, order.iter().position(|it| it == family).unwrap_or(order.len()))
    });
    families
}

/// Reverses the spec's order, except among variants, of which neither is the later.
pub fn latest_first(versions: Vec<&'static ToolVersion>) -> Vec<&'static ToolVersion> {
    let are_variants = |a: &&ToolVersion, b: &&ToolVersion| {
        a.relations.iter().any(|it| it.direction == Direction::Peer && it.target == *b)
    };
    versions.chunk_by(are_variants).rev().flatten().copied().collect()
}
