//! How a command ends.

use std::{fmt, io};

use super::pipe::Pipe;

/// How a run ended. The worst of several is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Clean,
    Faulty,
    CouldNotRun,
}

impl Status {
    /// Whether to leave the rest of the input unread, because the reader of `out` has gone.
    ///
    /// A file is read on while the verdict is open. Other input may never end, and what was not
    /// read cannot count as clean.
    pub fn gives_up(&mut self, out: &Pipe, is_endless: bool) -> bool {
        if out.is_closed() && is_endless && *self == Self::Clean {
            *self = Self::CouldNotRun;
        }
        out.is_closed() && *self != Self::Clean
    }
}

/// Why a command stopped.
pub enum Failure {
    Message(String),
    /// The command that `run` started ended with this status, and has said why itself.
    #[cfg(feature = "proxy")]
    Status(u8),
}

pub type Outcome<T = Status> = Result<T, Failure>;

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Message(error.to_string())
    }
}

impl Failure {
    pub fn at(place: impl fmt::Display, cause: impl fmt::Display) -> Self {
        Self::Message(format!("{place}: {cause}"))
    }
}
