//! Finds the ends of JSON's tokens in text that is known to be UTF-8.
//!
//! Nothing is copied or unescaped, which is what keeps a check near the cost of skipping the bytes.

const SHORT_STRING_BYTES: usize = 16;
const BLOCK_BYTES: usize = 32;

/// Why a text is not JSON, and the offset of the byte at fault.
pub struct Stop(pub usize, pub &'static str);

pub struct StringToken {
    /// The offset of the closing quote.
    pub end: usize,
    pub has_escape: bool,
    /// It has the escape of a surrogate, which may be half of a pair.
    pub has_surrogate: bool,
}

#[inline(always)]
pub fn skip_space(json: &[u8], mut at: usize) -> usize {
    while let Some(b' ' | b'\n' | b'\r' | b'\t') = json.get(at) {
        at += 1;
    }
    at
}

/// Zero if none of the bytes is a quote, a backslash or a control character. Else its lowest bit is in the first.
#[inline(always)]
fn specials(bytes: [u8; 8]) -> u64 {
    const ONES: u64 = u64::MAX / 255;
    let word = u64::from_le_bytes(bytes);
    // A subtraction sets a byte's top bit where the byte is below the bound.
    let below = |word: u64, bound: u64| word.wrapping_sub(ONES * bound);
    // Flipping bit 1 puts the quote, 0x22, right above the control characters.
    (below(word ^ (ONES * 2), 0x21) | below(word ^ (ONES * 0x5C), 1)) & !word & (ONES << 7)
}

/// The offset of the first block that has a special byte. The compiler tests a block's words at once.
#[inline(always)]
fn skip_plain_blocks(json: &[u8], mut at: usize) -> usize {
    while let Some(block) = json.get(at..).and_then(<[u8]>::first_chunk::<BLOCK_BYTES>) {
        if block.as_chunks().0.iter().fold(0, |found, word| found | specials(*word)) != 0 {
            break;
        }
        at += BLOCK_BYTES;
    }
    at
}

/// The offset of the next quote, backslash or control character, or else of the end.
#[inline(always)]
fn next_special(json: &[u8], mut at: usize) -> usize {
    // Most strings are short, and for them a block would be read in vain.
    let long_from = at + SHORT_STRING_BYTES;
    while let Some(bytes) = json.get(at..).and_then(<[u8]>::first_chunk) {
        let found = specials(*bytes);
        if found != 0 {
            return at + found.trailing_zeros() as usize / 8;
        }
        at += 8;
        if at == long_from {
            at = skip_plain_blocks(json, at);
        }
    }
    let rest = json.get(at..).unwrap_or_default();
    at + rest.iter().take_while(|&&byte| byte >= b' ' && byte != b'"' && byte != b'\\').count()
}

/// The string whose content starts at `start`.
#[inline(always)]
pub fn string(json: &[u8], start: usize) -> Result<StringToken, Stop> {
    let end = next_special(json, start);
    if json.get(end) == Some(&b'"') {
        return Ok(StringToken { end, has_escape: false, has_surrogate: false });
    }
    escaped_string(json, end)
}

fn escaped_string(json: &[u8], mut at: usize) -> Result<StringToken, Stop> {
    let mut has_surrogate = false;
    loop {
        at += match json.get(at..).unwrap_or_default() {
            [b'"', ..] => return Ok(StringToken { end: at, has_escape: true, has_surrogate }),
            [b'\\', b'n' | b'"' | b'\\' | b't' | b'r' | b'/' | b'b' | b'f', ..] => 2,
            [b'\\', b'u', a, b, c, d, ..]
                if [a, b, c, d].iter().all(|it| it.is_ascii_hexdigit()) =>
            {
                has_surrogate |= a.eq_ignore_ascii_case(&b'd') && *b >= b'8';
                6
            }
            [] | [b'\\'] => return Err(Stop(json.len(), "a string does not end")),
            [b'\\', ..] => return Err(Stop(at, "a string has an invalid escape")),
            _ => return Err(Stop(at, "a string has a control character that is not escaped")),
        };
        at = next_special(json, at);
    }
}

/// The end of the number that starts at `start`.
pub fn number(json: &[u8], start: usize) -> Result<usize, Stop> {
    let is_one_of = |at: usize, bytes: &[u8]| json.get(at).is_some_and(|it| bytes.contains(it));
    let digits = |at: usize| match json[at..].iter().take_while(|it| it.is_ascii_digit()).count() {
        0 => Err(Stop(at, "invalid number")),
        count => Ok(at + count),
    };
    let whole = start + usize::from(is_one_of(start, b"-"));
    let mut end = digits(whole)?;
    if json[whole] == b'0' && end > whole + 1 {
        return Err(Stop(whole + 1, "invalid number"));
    }
    if is_one_of(end, b".") {
        end = digits(end + 1)?;
    }
    if is_one_of(end, b"eE") {
        end = digits(end + 1 + usize::from(is_one_of(end + 1, b"+-")))?;
    }
    Ok(end)
}
