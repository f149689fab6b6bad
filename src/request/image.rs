//! What the first bytes of a base64 image say about it.

use std::borrow::Cow;

use base64::prelude::{BASE64_STANDARD, Engine};
use imagesize::ImageType;

use crate::json::Node;
use crate::registry::generated::words::media_type;

/// How many characters to decode, in turn. Only a JPEG can have metadata ahead of its size.
const HEADER_CHARS: [usize; 4] = [64, 1 << 10, 16 << 10, 256 << 10];

/// The bytes that it takes to tell the formats apart.
const FORMAT_BYTES: usize = 12;

/// As much of the string `data` as tells its format.
pub fn start_of(data: Node<'_>) -> Cow<'_, str> {
    data.text_start(HEADER_CHARS[0])
}

/// Whether `start` is base64, and enough of it to tell a format.
pub fn shows_format(start: &str) -> bool {
    BASE64_STANDARD.decode(start).is_ok_and(|bytes| bytes.len() >= FORMAT_BYTES)
}

/// The media type of the format that `data` starts as, if the service takes that format.
pub fn media_type_of(data: &str) -> Option<&'static str> {
    match imagesize::image_type(&decode_start(data, HEADER_CHARS[0])?).ok()? {
        ImageType::Jpeg => Some(media_type::JPEG),
        ImageType::Png => Some(media_type::PNG),
        ImageType::Gif => Some(media_type::GIF),
        ImageType::Webp => Some(media_type::WEBP),
        _ => None,
    }
}

/// Whether the service takes images of this media type.
pub fn is_taken(declared: &str) -> bool {
    matches!(declared, media_type::JPEG | media_type::PNG | media_type::GIF | media_type::WEBP)
}

pub fn is_pdf(data: &str) -> bool {
    decode_start(data, HEADER_CHARS[0]).is_some_and(|start| start.starts_with(b"%PDF-"))
}

/// An image's size in pixels.
#[derive(Clone, Copy)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    /// Reads it from the header of the base64 image in `data`.
    pub fn of(data: Node<'_>) -> Option<Self> {
        // Bytes of no known format would be decoded in vain, further and further.
        media_type_of(&start_of(data))?;
        HEADER_CHARS.into_iter().find_map(|chars| {
            let size = imagesize::blob_size(&decode_start(&data.text_start(chars), chars)?).ok()?;
            Some(Self { width: size.width, height: size.height })
        })
    }

    pub fn long_edge(self) -> usize {
        self.width.max(self.height)
    }

    /// How many squares with this edge it takes to cover the image.
    pub fn squares(self, edge: usize) -> usize {
        self.width.div_ceil(edge).saturating_mul(self.height.div_ceil(edge))
    }
}

impl std::fmt::Display for Size {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} by {} pixels", self.width, self.height)
    }
}

fn decode_start(data: &str, chars: usize) -> Option<Vec<u8>> {
    BASE64_STANDARD.decode(&data.as_bytes()[..data.len().min(chars) / 4 * 4]).ok()
}
