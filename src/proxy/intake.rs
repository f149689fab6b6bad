//! Reads a request's body into memory, within bounds.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use bytes::Bytes;
use http_body_util::BodyExt;
use hyper::body::{Body, Frame, Incoming};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

/// The bytes of all the bodies that are held at one time, unless one alone may be larger.
const BUDGET: usize = 256 << 20;
/// How long a body waits for room in the budget.
const WAIT_FOR_ROOM: Duration = Duration::from_secs(5);
/// How long a client may pause while its body is held.
const WAIT_FOR_CLIENT: Duration = Duration::from_secs(60);

pub struct Intake {
    max_body: usize,
    budget: Arc<Semaphore>,
}

pub enum Read {
    Whole(Bytes, Room),
    /// The body is too large to hold, for this reason, and must be streamed.
    Part(Resumed<Incoming>, &'static str),
    Stalled,
    Broken,
}

/// A part of the budget, until it is dropped.
pub type Room = Option<OwnedSemaphorePermit>;

/// Bytes that count against the budget until the last handle to them is dropped.
struct HeldBody {
    bytes: Vec<u8>,
    room: Room,
}

impl AsRef<[u8]> for HeldBody {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Intake {
    pub fn new(max_body: usize) -> Self {
        Self { max_body, budget: Arc::new(Semaphore::new(BUDGET.max(max_body))) }
    }

    /// Room is taken as the bytes arrive, so a client holds no more of it than it has sent.
    pub async fn read(&self, mut body: Incoming) -> Read {
        const TOO_LARGE: &str = "the body is larger than --max-body";
        let declared = usize::try_from(body.size_hint().lower()).unwrap_or(usize::MAX);
        if declared > self.max_body {
            return Read::Part(Resumed::new(Bytes::new(), body), TOO_LARGE);
        }
        let mut held = HeldBody { bytes: Vec::with_capacity(declared), room: None };
        while !body.is_end_stream() {
            let data = match timeout(WAIT_FOR_CLIENT, body.frame()).await {
                Ok(Some(Ok(frame))) => frame.into_data().unwrap_or_default(),
                Ok(None) => break,
                Ok(Some(Err(_))) => return Read::Broken,
                Err(_) => return Read::Stalled,
            };
            held.bytes.extend_from_slice(&data);
            let why = if held.bytes.len() > self.max_body {
                TOO_LARGE
            } else if self.take_room(&mut held, data.len()).await.is_none() {
                "too many large bodies are in flight"
            } else {
                continue;
            };
            return Read::Part(Resumed::new(Bytes::from_owner(held), body), why);
        }
        Read::Whole(held.bytes.into(), held.room)
    }

    async fn take_room(&self, held: &mut HeldBody, bytes: usize) -> Option<()> {
        let acquire = Arc::clone(&self.budget).acquire_many_owned(bytes.try_into().ok()?);
        let more = timeout(WAIT_FOR_ROOM, acquire).await.ok()?.ok()?;
        match &mut held.room {
            Some(room) => room.merge(more),
            None => held.room = Some(more),
        }
        Some(())
    }
}

/// A body whose start has been read already.
pub struct Resumed<B> {
    start: Option<Bytes>,
    rest: B,
}

impl<B> Resumed<B> {
    pub fn new(start: Bytes, rest: B) -> Self {
        Self { start: Some(start).filter(|start| !start.is_empty()), rest }
    }
}

impl<B: Body<Data = Bytes> + Unpin> Body for Resumed<B> {
    type Data = Bytes;
    type Error = B::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, B::Error>>> {
        match self.start.take() {
            Some(start) => Poll::Ready(Some(Ok(Frame::data(start)))),
            None => Pin::new(&mut self.rest).poll_frame(cx),
        }
    }
}
