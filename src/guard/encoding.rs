//! The content encodings that are read.

use std::borrow::Cow;
use std::io::{self, Write};
use std::mem::take;

use flate2::write::{MultiGzDecoder, ZlibDecoder};

/// A whole body is decoded in steps of this size, so that its limit is met before memory runs out.
const STEP: usize = 4 << 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Identity,
    Gzip,
    Deflate,
}

impl Encoding {
    /// By the value of `content-encoding`. `None` for one that is not read.
    pub fn named(name: &str) -> Option<Self> {
        match name.trim().to_ascii_lowercase().as_str() {
            "" | "identity" => Some(Self::Identity),
            "gzip" | "x-gzip" => Some(Self::Gzip),
            "deflate" => Some(Self::Deflate),
            _ => None,
        }
    }

    pub fn decoder(self) -> Decoder {
        match self {
            Self::Identity => Decoder::Identity,
            Self::Gzip => Decoder::Gzip(Box::new(MultiGzDecoder::new(Vec::new()))),
            Self::Deflate => Decoder::Deflate(Box::new(ZlibDecoder::new(Vec::new()))),
        }
    }

    /// A whole body. The error is `FileTooLarge` if it decodes to more than `limit` bytes.
    pub fn decode(self, body: &[u8], limit: usize) -> io::Result<Cow<'_, [u8]>> {
        if self == Self::Identity {
            return Ok(body.into());
        }
        let (mut decoder, mut plain) = (self.decoder(), Vec::new());
        for step in body.chunks(STEP) {
            plain.extend_from_slice(&decoder.push(step)?);
            if plain.len() > limit {
                return Err(io::ErrorKind::FileTooLarge.into());
            }
        }
        decoder.finish()?;
        Ok(plain.into())
    }
}

/// Decodes a body as it arrives.
pub enum Decoder {
    Identity,
    Gzip(Box<MultiGzDecoder<Vec<u8>>>),
    Deflate(Box<ZlibDecoder<Vec<u8>>>),
}

impl Decoder {
    /// Gives all that can be decoded so far.
    pub fn push<'b>(&mut self, bytes: &'b [u8]) -> io::Result<Cow<'b, [u8]>> {
        let feed =
            |decoder: &mut dyn Write| decoder.write_all(bytes).and_then(|()| decoder.flush());
        match self {
            Self::Identity => Ok(bytes.into()),
            Self::Gzip(decoder) => feed(decoder).map(|()| take(decoder.get_mut()).into()),
            Self::Deflate(decoder) => feed(decoder).map(|()| take(decoder.get_mut()).into()),
        }
    }

    /// Decodes without keeping the result.
    #[cfg(feature = "proxy")]
    pub fn skim(&mut self, bytes: &[u8]) -> io::Result<()> {
        bytes.chunks(STEP).try_for_each(|step| self.push(step).map(drop))
    }

    /// Fails if the body was cut, or its checksum is wrong.
    pub fn finish(&mut self) -> io::Result<()> {
        match self {
            Self::Identity => Ok(()),
            Self::Gzip(decoder) => decoder.try_finish(),
            Self::Deflate(decoder) => decoder.try_finish(),
        }
    }
}
