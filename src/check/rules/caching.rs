//! Cache breakpoints, across `tools`, `system` and `messages`.

use crate::check::context::Context;
use crate::check::proposal::Proposal;
use crate::check::validate::Validator;
use crate::json::{Edit, Node};
use crate::registry::generated::params::CACHE_TOO_MANY_MAX;
use crate::registry::generated::{endpoints, features, rules, shapes};
use crate::request::{self, Marker, lifetime};

/// The place of the marker's lifetime among those of the spec, which run from short to long.
fn rank(marker: Node<'_>) -> Option<usize> {
    shapes::CACHE_CONTROL.field("ttl")?.shape.values.iter().position(|ttl| *ttl == lifetime(marker))
}

pub fn check(cx: &mut Context<'_, '_>) {
    let markers = request::markers(cx.request);
    let automatic = cx.request.part.get("cache_control");
    for marker in &markers {
        check_nesting(cx, marker);
    }
    if let Some(automatic) = automatic {
        Validator::for_settings(&mut cx.findings, None).run(shapes::CACHE_CONTROL, automatic);
    }
    // Counting tokens caches nothing.
    if cx.target.endpoint == Some(endpoints::COUNT_TOKENS) {
        return;
    }
    check_count(cx, &markers);
    let automatic = automatic.filter(|&automatic| check_automatic(cx, automatic, &markers));
    check_order(cx, markers.iter().map(|marker| marker.node).chain(automatic));
}

fn check_count<'a>(cx: &mut Context<'_, 'a>, markers: &[Marker<'a>]) {
    let Some(first_surplus) = markers.get(CACHE_TOO_MANY_MAX) else { return };
    // A later marker covers what the earlier ones do, so the last ones are worth the most.
    let earliest = markers[..markers.len() - CACHE_TOO_MANY_MAX].iter().map(|marker| marker.node);
    let edits = earliest.map(Edit::remove);
    let fix =
        Proposal::lossy("keep only the last markers", "the earlier breakpoints are gone", edits);
    let count = markers.len();
    let message = format!("{count} breakpoints are more than the limit of {CACHE_TOO_MANY_MAX}");
    cx.report(rules::CACHE_TOO_MANY, first_surplus.node, message).fix(fix);
}

fn check_nesting<'a>(cx: &mut Context<'_, 'a>, marker: &Marker<'a>) {
    let Some(nesting) = marker.nesting else { return };
    let message = if nesting.is_doubled {
        "the enclosing block also has `cache_control`"
    } else if !nesting.is_at_end {
        "inside a tool result or a document, only the last block can have `cache_control`"
    } else {
        return;
    };
    cx.report(rules::CACHE_UNCACHEABLE_BLOCK, marker.node, message)
        .help("keep one marker, on the enclosing block")
        .fix(moving_outward(marker.node, nesting.outermost));
}

/// Leaves the breakpoint of an inner block to the block around it.
pub fn moving_outward(marker: Node<'_>, outer: Node<'_>) -> Proposal {
    let effect = "the breakpoint is at the end of the enclosing block";
    if outer.present("cache_control").is_some() {
        return Proposal::dropping(marker, effect);
    }
    let edits = [Edit::remove(marker), Edit::set(outer, "cache_control", marker)];
    Proposal::lossy("move it to the enclosing block", effect, edits)
}

/// Checks top-level `cache_control`; true if it adds a breakpoint of its own.
fn check_automatic<'a>(
    cx: &mut Context<'_, 'a>,
    automatic: Node<'a>,
    markers: &[Marker<'a>],
) -> bool {
    if cx.uses(features::AUTOMATIC_CACHING, automatic, rules::MODEL_LACKS_TOOL).is_some() {
        return false;
    }
    let last_block = cx.request.conversation.blocks.last().map_or(0..0, |it| it.node.extent());
    match markers.last().filter(|marker| last_block.contains(&marker.node.index)) {
        Some(own) if lifetime(own.node) == lifetime(automatic) => {}
        Some(_) => {
            let message = "the last block has a `cache_control` with another `ttl`";
            cx.report(rules::CACHE_AUTO_TTL_CLASH, automatic, message);
        }
        None if markers.len() >= CACHE_TOO_MANY_MAX => {
            let message = format!(
                "`cache_control` on tools and blocks already takes all {CACHE_TOO_MANY_MAX} breakpoints"
            );
            cx.report(rules::CACHE_AUTO_NO_SLOT, automatic, message);
        }
        None => return true,
    }
    false
}

fn check_order<'a>(cx: &mut Context<'_, 'a>, markers: impl Iterator<Item = Node<'a>>) {
    let mut shortest: Option<(usize, Node<'a>)> = None;
    for (rank, marker) in markers.filter_map(|marker| Some((rank(marker)?, marker))) {
        match shortest {
            Some((least, earlier)) if rank > least => {
                let (long, short, place) =
                    (lifetime(marker), lifetime(earlier), earlier.pointer().unwrap_or_default());
                let fix = Proposal::lossy(
                    format!("shorten the lifetime to {short}"),
                    "the cache entry expires sooner",
                    [Edit::set(marker, "ttl", short)],
                )
                .losing(marker.get("ttl"));
                let message =
                    format!("this {long} breakpoint comes after the {short} one at {place}");
                cx.report(rules::CACHE_TTL_ORDER, marker.get("ttl").unwrap_or(marker), message)
                    .fix(fix);
            }
            Some((least, _)) if rank == least => {}
            _ => shortest = Some((rank, marker)),
        }
    }
}
