//! A call and a result, once they are paired.

pub struct PairedCall<'a> {
    pub block: usize,
    pub name: Option<&'a str>,
    pub toolset: Option<&'a str>,
    /// The service runs it.
    pub on_server: bool,
    pub from_code: bool,
    /// The last earlier call with the same id.
    pub repeats_id: Option<usize>,
    /// That call is in the same turn.
    pub is_twin: bool,
    /// The block of its first result, wherever that stands.
    pub first_result: Option<usize>,
    /// Its latest result left it running.
    pub(super) running: bool,
    /// The next call of the same turn with the same id.
    pub(super) twin: Option<usize>,
}

impl PairedCall<'_> {
    /// Whether another call of its turn has the same id.
    pub fn shares_id(&self) -> bool {
        self.is_twin || self.twin.is_some()
    }
}

/// A result that the application wrote.
pub struct Answer {
    pub block: usize,
    pub timing: Timing,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    /// The first, in the turn after the call.
    OnTime,
    /// The first, but in some later turn.
    Overdue,
    /// After a running one.
    Late,
    /// After the call has ended.
    Repeated,
    /// It answers no call.
    Orphan,
}
