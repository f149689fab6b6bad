//! Decides where the guard's work runs, so that it delays no stream and its copies stay few.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tokio::sync::Semaphore;

/// Up to this size a check takes a fraction of a millisecond, and a hand-over would double that.
const MAX_IN_PLACE: usize = 512 << 10;
/// The bytes that are worked on at one time. A repair holds a few copies of its body.
const CAPACITY: usize = 32 << 20;
/// What the smallest body counts as. It bounds the number of threads.
const LEAST_SHARE: usize = CAPACITY / 4;

/// Each method takes the body's `size`, if that is known. It gives `None` if the work panics, so
/// that a bug fails open too.
#[derive(Clone)]
pub struct Workers(Arc<Semaphore>);

impl Workers {
    pub fn new() -> Self {
        Self(Arc::new(Semaphore::new(CAPACITY)))
    }

    /// For work that a request waits for.
    pub async fn run<T: Send + 'static>(
        &self,
        size: Option<usize>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        match size {
            Some(..=MAX_IN_PLACE) => catch_unwind(AssertUnwindSafe(work)).ok(),
            _ => self.run_elsewhere(size, work).await,
        }
    }

    pub async fn run_elsewhere<T: Send + 'static>(
        &self,
        size: Option<usize>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let share = size.unwrap_or(CAPACITY / 2).clamp(LEAST_SHARE, CAPACITY);
        let permit = Arc::clone(&self.0).acquire_many_owned(share as u32).await.ok()?;
        // The work goes on if its client leaves, and so must its claim on the capacity.
        let working = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        working.await.ok()
    }
}
