//! Writes the proxy's log. The requests matter more than their log, so a failed write stops nothing.

use std::collections::HashMap;
use std::io::Write;

use crate::check::Severity;
use crate::cli::terminal;
use crate::guard::{Notice, NoticeKind};
use crate::proxy::{Event, Events};

/// The most distinct notices that are counted at one time.
const MAX_DISTINCT: usize = 10_000;
const MAX_LINES_OF_A_SUMMARY: usize = 12;

/// Writes each event as it comes, until the server has stopped.
///
/// A distinct notice is written once, then with its count at 10, 100 and so on, and at the end.
pub fn write(events: &mut Events, records: &mut dyn Write, lines: &mut dyn Write) {
    let mut tally = Totals::default();
    let sum_up = |tally: Totals, lines: &mut dyn Write| {
        let untold = tally.counted.iter().filter(|counted| !counted.is_due());
        untold.for_each(|counted| say(lines, &counted.line()));
    };
    for event in events {
        match event {
            Event::Notices(notices) => {
                for notice in notices {
                    if tally.is_full() {
                        sum_up(std::mem::take(&mut tally), lines);
                    }
                    let counted = tally.add(notice);
                    if counted.is_due() {
                        say(lines, &counted.line());
                    }
                }
            }
            // In one write, so that several processes can append to one file.
            Event::Request(record) => {
                let line = terminal::json_text(&record).unwrap_or_default() + "\n";
                let _ = records.write_all(line.as_bytes()).and_then(|()| records.flush());
            }
            Event::Lost(count) => {
                say(lines, &format!("the log is read too slowly; entries lost: {count}"));
            }
            Event::Stopping => {
                say(lines, "stopping once the open requests finish; a second signal stops now");
            }
        }
    }
    sum_up(tally, lines);
}

/// A few lines on all the events, once the server has stopped. The gravest are kept.
pub fn summary(events: &mut Events) -> Vec<String> {
    let mut tally = Totals::default();
    for event in events {
        let Event::Notices(notices) = event else { continue };
        for notice in notices {
            let is_aside = notice.kind == NoticeKind::Finding && notice.severity == Severity::Note;
            if !is_aside && !tally.is_full() {
                tally.add(notice);
            }
        }
    }
    let left_out = tally.counted.len().saturating_sub(MAX_LINES_OF_A_SUMMARY);
    if left_out > 0 {
        tally.counted.sort_by_key(|counted| std::cmp::Reverse(counted.first.severity));
    }
    let mut lines =
        Vec::from_iter(tally.counted.iter().take(MAX_LINES_OF_A_SUMMARY).map(Counted::line));
    if left_out > 0 {
        lines.push(format!("and {left_out} more; `--log FILE` keeps them all"));
    }
    lines
}

pub fn say(out: &mut dyn Write, line: &str) {
    let _ = out.write_all((terminal::plain(line) + "\n").as_bytes());
}

/// The distinct notices, in the order in which they first came.
#[derive(Default)]
struct Totals {
    counted: Vec<Counted>,
    positions: HashMap<String, usize>,
}

struct Counted {
    first: Notice,
    count: u64,
}

impl Totals {
    fn is_full(&self) -> bool {
        self.counted.len() == MAX_DISTINCT
    }

    fn add(&mut self, notice: Notice) -> &Counted {
        let position = *self.positions.entry(notice.key()).or_insert(self.counted.len());
        if position == self.counted.len() {
            self.counted.push(Counted { first: notice, count: 0 });
        }
        self.counted[position].count += 1;
        &self.counted[position]
    }
}

impl Counted {
    /// Whether the count is a power of ten.
    fn is_due(&self) -> bool {
        10u64.pow(self.count.ilog10()) == self.count
    }

    fn line(&self) -> String {
        match self.count {
            1 => self.first.to_string(),
            count => format!("{count} times: {}", self.first),
        }
    }
}
