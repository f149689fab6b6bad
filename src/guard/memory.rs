//! Remembers which findings the service refused, so that their repair need not wait for it again.
//!
//! A request that is recalled gets the very repair that its refusal would have brought. So the
//! memory saves a round trip, and decides nothing else.

use std::collections::{BTreeSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use super::notice::keys_of;
use crate::check::Diagnostic;
use crate::json::{Document, Node};
use crate::registry::Rule;
use crate::text::is_copyable;

/// Use does not prolong it, so the service is asked again this often.
const LIFETIME: Duration = Duration::from_secs(15 * 60);
/// Past this many, the oldest lesson goes.
const MAX_LESSONS: usize = 1024;
const MAX_FAULTS_OF_A_LESSON: usize = 32;
/// A success after a refusal that named no fault may be chance, so one is not enough.
const RESCUES_IF_UNCONFIRMED: usize = 2;
/// With more lessons, searching a body for their signs takes about as long as checking it.
#[cfg(feature = "proxy")]
const MAX_SIGNS_SOUGHT: usize = 16;

/// A finding, wherever it stands in a list, in requests to one place.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    hash: u64,
    /// JSON text that a request with this fault holds: its value or key if that is short, or nothing.
    sign: String,
}

impl Fault {
    /// `destination` is all else that the service's verdict may depend on.
    pub fn of(finding: &Diagnostic, doc: &Document<'_>, destination: &str) -> Self {
        let keys = Vec::from_iter(keys_of(&finding.pointer));
        let node = doc.node(finding.value);
        let is_scalar = !node.is_object() && !node.is_array();
        let value = if is_scalar { Some(node) } else { node.key().map(|_| node.key_node()) };
        let text = value.map(Node::to_exact_text).unwrap_or_default();
        // The message tells apart the findings at one object, such as its missing keys.
        let identity = (destination, finding.rule.id, keys, &text, &finding.message);
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(identity);
        Self { hash, sign: if is_copyable(&text) { text } else { String::new() } }
    }
}

/// The service refused a request with all of these faults.
#[derive(Debug, Clone)]
pub struct Lesson {
    /// Never empty.
    faults: Vec<Fault>,
    /// The rules whose warnings a refusal of such a request confirmed.
    warnings: Vec<&'static Rule>,
    /// The message named the faults.
    is_confirmed: bool,
    /// How often the service then took the repaired request.
    rescues: usize,
}

impl Lesson {
    /// `None` without a fault, since that would fit every request.
    pub fn new(faults: BTreeSet<Fault>, is_confirmed: bool) -> Option<Self> {
        let faults = Vec::from_iter(faults.into_iter().take(MAX_FAULTS_OF_A_LESSON));
        let lesson = Self { faults, warnings: Vec::new(), is_confirmed, rescues: 0 };
        (!lesson.faults.is_empty()).then_some(lesson)
    }

    pub fn with_warnings(mut self, rules: Vec<&'static Rule>) -> Self {
        for rule in rules {
            if !self.warnings.contains(&rule) {
                self.warnings.push(rule);
            }
        }
        self
    }

    pub fn rescued(self) -> Self {
        Self { rescues: self.rescues + 1, ..self }
    }

    /// Whether it may change a request that the service has not seen.
    fn holds(&self) -> bool {
        self.rescues >= if self.is_confirmed { 1 } else { RESCUES_IF_UNCONFIRMED }
    }

    fn fits(&self, faults: &BTreeSet<Fault>) -> bool {
        self.faults.iter().all(|fault| faults.contains(fault))
    }
}

#[derive(Debug)]
pub struct Memory {
    /// Oldest first, each with the time when it was learned.
    lessons: Mutex<VecDeque<(SystemTime, Lesson)>>,
    clock: fn() -> SystemTime,
}

impl Memory {
    pub fn new(clock: fn() -> SystemTime) -> Self {
        Self { lessons: Mutex::default(), clock }
    }

    pub fn is_empty(&self) -> bool {
        self.current().is_empty()
    }

    /// False if a search of the bytes shows that no lesson fits, which is far quicker than a check.
    #[cfg(feature = "proxy")]
    pub fn may_recall(&self, body: &[u8]) -> bool {
        let has_sign = |fault: &Fault| memchr::memmem::find(body, fault.sign.as_bytes()).is_some();
        let lessons = self.current();
        lessons.len() > MAX_SIGNS_SOUGHT
            || lessons.iter().any(|(_, lesson)| has_sign(&lesson.faults[0]))
    }

    /// Whether a request with these faults is known to be refused, and to be taken once repaired.
    pub fn recalls(&self, faults: &BTreeSet<Fault>) -> bool {
        self.current().iter().any(|(_, lesson)| lesson.holds() && lesson.fits(faults))
    }

    /// The rules whose warnings to repair too, whenever a request with these faults is repaired.
    pub fn warnings(&self, faults: &BTreeSet<Fault>) -> Vec<&'static Rule> {
        let lessons = self.current();
        let fitting = lessons.iter().filter(|(_, lesson)| lesson.fits(faults));
        fitting.flat_map(|(_, lesson)| lesson.warnings.clone()).collect()
    }

    /// Adds to what is known of the same faults.
    pub fn learn(&self, mut lesson: Lesson) {
        let mut lessons = self.current();
        let position = lessons.iter().position(|(_, known)| known.faults == lesson.faults);
        if let Some((_, known)) = position.and_then(|position| lessons.remove(position)) {
            lesson.rescues += known.rescues;
            lesson.is_confirmed |= known.is_confirmed;
            lesson = lesson.with_warnings(known.warnings);
        }
        if lessons.len() == MAX_LESSONS {
            lessons.pop_front();
        }
        lessons.push_back(((self.clock)(), lesson));
    }

    pub fn forget(&self, faults: &BTreeSet<Fault>) {
        self.current().retain(|(_, lesson)| !lesson.fits(faults));
    }

    /// The lessons that have not expired. One from the future has, since the clock was set back.
    fn current(&self) -> MutexGuard<'_, VecDeque<(SystemTime, Lesson)>> {
        let mut lessons = self.lessons.lock().unwrap_or_else(PoisonError::into_inner);
        let is_fresh =
            |learned| (self.clock)().duration_since(learned).is_ok_and(|age| age < LIFETIME);
        while lessons.front().is_some_and(|(learned, _)| !is_fresh(*learned)) {
            lessons.pop_front();
        }
        lessons
    }
}
