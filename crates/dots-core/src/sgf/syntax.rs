//! SGF's brackets. The whole first game is checked, and its main line kept. Nothing here recurses.

use super::{Fault, MAX_BYTES, MAX_DEPTH};
use crate::point::excerpt;

/// One value of a property: `AB[aa][bb]` makes two.
pub(super) struct Property<'a> {
    /// The first two capitals of the name, or nothing for a longer name, of which none matters here.
    name: [u8; 2],
    /// As written, escapes included.
    pub value: &'a str,
    /// Which node it is in, from 1.
    pub node: usize,
    /// The byte at which its value opens.
    pub at: usize,
}

impl Property<'_> {
    pub fn name(&self) -> &str {
        std::str::from_utf8(&self.name).unwrap_or_default().trim_end_matches('\0')
    }

    /// The property as the file has it.
    pub fn quoted(&self) -> String {
        format!("{}[{}]", self.name(), excerpt(self.value))
    }

    pub fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        Fault(self.at, format!("{}: {cause}", self.quoted()))
    }
}

pub(super) struct MainLine<'a> {
    pub properties: Vec<Property<'a>>,
    pub more_games: bool,
}

/// Where the first game opens. Records are mailed and pasted with other text before them.
pub(super) fn opening(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

pub(super) fn main_line(text: &str) -> Result<MainLine<'_>, Fault> {
    if text.len() > MAX_BYTES {
        return Err(Fault(0, format!("the record is longer than {} MiB", MAX_BYTES >> 20)));
    }
    let start = opening(text)
        .ok_or_else(|| Fault(0, "there is no SGF record here: one begins with `(;`".into()))?;
    let mut properties = Vec::new();
    let (mut at, mut depth, mut node, mut on_main_line) = (start, 0, 0, true);
    let mut name = None;
    while let Some(letter) = text[at..].chars().next() {
        let mut length = letter.len_utf8();
        match letter {
            '(' if depth == MAX_DEPTH => {
                return Err(Fault(at, format!("variations are nested more than {MAX_DEPTH} deep")));
            }
            '(' => (depth, name) = (depth + 1, None),
            ')' if depth == 1 => {
                return Ok(MainLine { properties, more_games: opening(&text[at..]).is_some() });
            }
            ')' => (depth, name, on_main_line) = (depth - 1, None, false),
            ';' => (node, name) = (node + 1, None),
            '[' => {
                let name = name
                    .ok_or_else(|| Fault(at, "this value has no property name before it".into()))?;
                let value = bracketed(&text[at + 1..]).ok_or_else(|| {
                    Fault(at, "the record is cut short: this `[` is never closed".into())
                })?;
                properties.extend(on_main_line.then_some(Property { name, value, node, at }));
                length = value.len() + 2;
            }
            _ if letter.is_ascii_alphabetic() => {
                length = text[at..].bytes().take_while(u8::is_ascii_alphabetic).count();
                let (word, rest) = (&text[at..at + length], text[at + length..].trim_start());
                if !rest.is_empty() && !rest.starts_with('[') {
                    return Err(Fault(
                        at,
                        format!("`{}` has no value in square brackets", excerpt(word)),
                    ));
                }
                name = Some(short_name(word));
            }
            _ if letter.is_whitespace() => {}
            _ => {
                return Err(Fault(at, format!("`{}` does not belong here", letter.escape_debug())));
            }
        }
        at += length;
    }
    Err(Fault(text.trim_end().len(), "the record is cut short: it has no closing `)`".into()))
}

/// The text up to the first `]` that is not escaped.
fn bracketed(text: &str) -> Option<&str> {
    let mut escaped = false;
    let end = text.bytes().position(|byte| {
        let closes = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })?;
    Some(&text[..end])
}

/// Old SGF allows `SiZe` for `SZ`, and people type `sz`.
fn short_name(word: &str) -> [u8; 2] {
    let has_capitals = word.bytes().any(|letter| letter.is_ascii_uppercase());
    let mut letters = word.bytes().filter(|letter| letter.is_ascii_uppercase() || !has_capitals);
    let name =
        [letters.next(), letters.next()].map(|letter| letter.unwrap_or(0).to_ascii_uppercase());
    if letters.next().is_some() { [0, 0] } else { name }
}
