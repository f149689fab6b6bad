//! What changed in a text, for people.

use std::io::{self, Write};
use std::ops::Range;
use std::time::Duration;

use similar::{DiffOp, DiffTag, TextDiff};

use super::input::{Locator, Origin};
use super::terminal::plain;
use crate::text::floor_boundary;

/// With a longer line to show, the diff shows only the changed parts of lines.
const MAX_LINE_BYTES: usize = 2000;
const CONTEXT_BYTES: usize = 40;
/// Past this many lines or parts they are not compared one by one, which bounds the memory.
const MAX_PARTS: usize = 1 << 20;
/// Past this the diff is coarser, but still right.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// A unified diff, or for minified text a hunk for each change, headed by its line and column.
pub fn write(out: &mut dyn Write, name: &str, old: &str, new: &str) -> io::Result<()> {
    let name = plain(name);
    if old.lines().count() <= MAX_PARTS {
        let diff = TextDiff::configure().timeout(TIME_LIMIT).diff_lines(old, new);
        let text = diff.unified_diff().header(&name, &name).to_string();
        if text.lines().all(|line| line.len() <= MAX_LINE_BYTES) {
            return text.lines().try_for_each(|line| writeln!(out, "{}", plain(line)));
        }
    }
    writeln!(out, "--- {name}\n+++ {name}")?;
    let mut locator = Locator::new(old, Origin::whole(&name));
    for (removed, added) in changes(old, new) {
        let at = locator.at(removed.start);
        writeln!(out, "@@ line {}, column {} @@", at.line, at.column)?;
        writeln!(out, "-{}\n+{}", excerpt(old, removed), excerpt(new, added))?;
    }
    Ok(())
}

/// The bytes of `old` and of `new` that differ, pair by pair.
fn changes(old: &str, new: &str) -> Vec<(Range<usize>, Range<usize>)> {
    // Cutting by content keeps the parts aligned after a change. Commas are the finest cut.
    let is_fine_enough = |cut: &&str| old.matches(cut).count() <= MAX_PARTS;
    let cut = [",", "},", "],"].into_iter().find(is_fine_enough).unwrap_or("\0");
    let [old_parts, new_parts] =
        [old, new].map(|text| text.split_inclusive(cut).collect::<Vec<_>>());
    let diff = TextDiff::configure().timeout(TIME_LIMIT).diff_slices(&old_parts, &new_parts);
    let (mut old_end, mut new_end) = (0, 0);
    let advance = |end: &mut usize, parts: &[&str]| {
        let start = *end;
        *end += parts.iter().map(|part| part.len()).sum::<usize>();
        start..*end
    };
    let change = |op: DiffOp| {
        let removed = advance(&mut old_end, &old_parts[op.old_range()]);
        let added = advance(&mut new_end, &new_parts[op.new_range()]);
        (op.tag() != DiffTag::Equal).then(|| {
            let start = common_len(old[removed.clone()].chars(), new[added.clone()].chars());
            let (removed, added) =
                (removed.start + start..removed.end, added.start + start..added.end);
            let end =
                common_len(old[removed.clone()].chars().rev(), new[added.clone()].chars().rev());
            (removed.start..removed.end - end, added.start..added.end - end)
        })
    };
    diff.ops().iter().copied().flat_map(part_by_part).filter_map(change).collect()
}

/// Neighbours that each changed a little are shown apart, without all the text between them.
fn part_by_part(op: DiffOp) -> Vec<DiffOp> {
    if op.tag() != DiffTag::Replace || op.old_range().len() != op.new_range().len() {
        return vec![op];
    }
    let one =
        |(old_index, new_index)| DiffOp::Replace { old_index, old_len: 1, new_index, new_len: 1 };
    op.old_range().zip(op.new_range()).map(one).collect()
}

fn common_len(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    one.zip(other).take_while(|(a, b)| a == b).map(|(c, _)| c.len_utf8()).sum()
}

/// The change and some text around it, on one line and without the middle of a long change.
fn excerpt(text: &str, change: Range<usize>) -> String {
    let part = |from: usize, to: usize| {
        let part = &text[floor_boundary(text, from)..floor_boundary(text, to)];
        plain(&part.lines().map(str::trim_start).collect::<Vec<_>>().join(" "))
    };
    let (from, to) = (change.start.saturating_sub(CONTEXT_BYTES), change.end + CONTEXT_BYTES);
    let shown = if change.len() <= MAX_LINE_BYTES {
        part(from, to)
    } else {
        let (head, tail) = (change.start + MAX_LINE_BYTES / 2, change.end - MAX_LINE_BYTES / 2);
        format!("{}...({} bytes)...{}", part(from, head), tail - head, part(tail, to))
    };
    let dots = |is_cut| if is_cut { "..." } else { "" };
    format!("{}{shown}{}", dots(from > 0), dots(to < text.len()))
}
