//! An input as UTF-8, which can say that its writer has paused.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::cli::files;

const CHUNK_BYTES: usize = 1 << 16;
/// Long enough for a writer that has finished to close its end.
const PAUSE: Duration = Duration::from_millis(250);

pub struct Stream {
    /// Bytes that come ahead of the source's.
    ahead: Cursor<Vec<u8>>,
    source: ByteSource,
}

enum ByteSource {
    Stored(Box<dyn BufRead>),
    /// A thread reads it, since a read cannot be given up. `next` has been received but not read.
    Live {
        chunks: Receiver<io::Result<Vec<u8>>>,
        next: Option<io::Result<Vec<u8>>>,
    },
}

impl Stream {
    /// A live input is a pipe or a terminal, whose writer may wait for an answer.
    pub fn new(bytes: impl Read + Send + 'static, is_live: bool) -> Self {
        let mut reader = BufReader::with_capacity(CHUNK_BYTES, files::decode(bytes));
        if !is_live {
            return Self { ahead: Cursor::default(), source: ByteSource::Stored(Box::new(reader)) };
        }
        let (sender, chunks) = mpsc::sync_channel(4);
        thread::spawn(move || {
            loop {
                let chunk = reader.fill_buf().map(<[u8]>::to_vec);
                let length = chunk.as_ref().map_or(0, Vec::len);
                reader.consume(length);
                if sender.send(chunk).is_err() || length == 0 {
                    break;
                }
            }
        });
        Self { ahead: Cursor::default(), source: ByteSource::Live { chunks, next: None } }
    }

    /// Whether neither more bytes nor the end come within a moment.
    pub fn pauses(&mut self) -> bool {
        let is_drained = self.is_drained();
        match &mut self.source {
            ByteSource::Live { chunks, next: next @ None } if is_drained => {
                let received = chunks.recv_timeout(PAUSE);
                let paused = matches!(received, Err(RecvTimeoutError::Timeout));
                *next = received.ok();
                paused
            }
            _ => false,
        }
    }

    /// Puts back the bytes that were read last.
    pub fn unread(&mut self, mut bytes: Vec<u8>) {
        bytes.extend(&self.ahead.get_ref()[self.ahead.position() as usize..]);
        self.ahead = Cursor::new(bytes);
    }

    fn is_drained(&self) -> bool {
        self.ahead.position() as usize == self.ahead.get_ref().len()
    }
}

impl BufRead for Stream {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.is_drained() {
            match &mut self.source {
                ByteSource::Stored(reader) => return reader.fill_buf(),
                ByteSource::Live { chunks, next } => {
                    let chunk = next.take().or_else(|| chunks.recv().ok()).transpose()?;
                    self.ahead = Cursor::new(chunk.unwrap_or_default());
                }
            }
        }
        self.ahead.fill_buf()
    }

    fn consume(&mut self, length: usize) {
        let is_drained = self.is_drained();
        match &mut self.source {
            ByteSource::Stored(reader) if is_drained => reader.consume(length),
            _ => self.ahead.consume(length),
        }
    }
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}
