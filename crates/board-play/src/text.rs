//! Text files as editors save them.

/// Why bytes are not text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not valid {encoding}; save the file as UTF-8")]
#[non_exhaustive]
pub struct TextError {
    /// The line of the first bad byte, from 1.
    pub line: usize,
    /// The encoding that the file appeared to have.
    pub encoding: &'static str,
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, and ends every line with `\n` alone.
pub fn decode_text(bytes: &[u8]) -> Result<String, TextError> {
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match zero_byte_side(bytes) {
            Some(1) => utf16(bytes, u16::from_le_bytes),
            Some(_) => utf16(bytes, u16::from_be_bytes),
            None => utf8(bytes).or_else(|error| legacy_sgf(bytes).ok_or(error)),
        },
    }?;
    let text = text.trim_start_matches('\u{feff}');
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    })
}

/// Unmarked UTF-16 shows itself by the zero half of each space and line end: on which side of a pair?
fn zero_byte_side(bytes: &[u8]) -> Option<usize> {
    let head = &bytes[..bytes.len().min(1024)];
    let zeros =
        [0, 1].map(|side| head.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count());
    let side = usize::from(zeros[1] > zeros[0]);
    (bytes.len().is_multiple_of(2)
        && zeros[side] > head.len() / 64
        && zeros[side] > 2 * zeros[1 - side])
        .then_some(side)
}

/// SGF's own default is Latin-1. Only names and comments stray from ASCII, so no move can be misread.
fn legacy_sgf(bytes: &[u8]) -> Option<String> {
    let is_sgf = bytes.trim_ascii_start().starts_with(b"(;");
    is_sgf.then(|| bytes.iter().copied().map(char::from).collect())
}

fn line_after(good: &[u8]) -> usize {
    1 + good.iter().filter(|&&byte| byte == b'\n').count()
}

fn utf8(bytes: &[u8]) -> Result<String, TextError> {
    let refuse = |error: std::str::Utf8Error| TextError {
        line: line_after(&bytes[..error.valid_up_to()]),
        encoding: "UTF-8",
    };
    std::str::from_utf8(bytes).map(str::to_owned).map_err(refuse)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, TextError> {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let refuse = |good: &str| TextError { line: line_after(good.as_bytes()), encoding: "UTF-16" };
    let mut text = String::with_capacity(pairs.len());
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        text.push(decoded.map_err(|_| refuse(&text))?);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(refuse(&text)) }
}
