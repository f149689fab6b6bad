//! Keeps the log off the terminal while the command has it.

use std::fs::File;
use std::io::{self, Seek, Write};

use super::child::BASE_URL;
use crate::cli::proxy::journal;
use crate::cli::terminal;
use crate::proxy::{Events, Totals};

pub enum Keeper {
    /// The user's file gets all of it.
    File(File),
    /// JSON lines wait in a temporary file.
    Spool(File),
    Summary,
}

/// What is said when the command has ended.
pub struct Kept {
    totals: Totals,
    spool: Option<File>,
    summary: Vec<String>,
}

impl Keeper {
    pub fn new(file: Option<File>, is_json: bool) -> io::Result<Self> {
        Ok(match file {
            Some(file) => Self::File(file),
            None if is_json => Self::Spool(tempfile::tempfile()?),
            None => Self::Summary,
        })
    }

    /// Returns when the server has stopped.
    pub fn keep(self, mut events: Events) -> Kept {
        let mut summary = Vec::new();
        match &self {
            Self::File(file) | Self::Spool(file) => {
                journal::write(&mut events, &mut &*file, &mut &*file)
            }
            Self::Summary => summary = journal::summary(&mut events),
        }
        let spool = if let Self::Spool(file) = self { Some(file) } else { None };
        Kept { totals: events.totals(), spool, summary }
    }
}

impl Kept {
    pub fn tell(self, out: &mut dyn Write) {
        if let Some(mut spool) = self.spool {
            let _ = spool.rewind().and_then(|()| io::copy(&mut spool, out));
            return;
        }
        let Totals { requests, repaired, refused } = self.totals;
        let heading = match requests {
            0 => format!("toolspec: the command sent no request to {BASE_URL}"),
            _ => format!(
                "toolspec: {}, {repaired} repaired, {refused} refused",
                terminal::count(requests, "request")
            ),
        };
        journal::say(out, &heading);
        self.summary.iter().for_each(|line| journal::say(out, &format!("  {line}")));
    }
}
