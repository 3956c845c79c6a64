//! Keeps a move's name, such as `a1-b1`, from breaking at its hyphen.

use std::ops::Range;

use super::html::Text;

pub fn list(moves: &[String], separator: &str) -> String {
    moves.iter().map(|name| unbroken(name)).collect::<Vec<_>>().join(separator)
}

/// Prose as HTML, or `None` if it names no move.
pub fn in_prose(text: &str) -> Option<String> {
    let (mut html, mut done) = (String::new(), 0);
    for name in text.match_indices('-').filter_map(|(hyphen, _)| name_around(text, hyphen)) {
        if name.start >= done {
            html += &format!("{}{}", Text(&text[done..name.start]), unbroken(&text[name.clone()]));
            done = name.end;
        }
    }
    (done > 0).then(|| format!("{html}{}", Text(&text[done..])))
}

/// Prose as HTML.
pub fn prose(text: &str) -> String {
    in_prose(text).unwrap_or_else(|| Text(text).to_string())
}

fn name_around(text: &str, hyphen: usize) -> Option<Range<usize>> {
    let is_boundary = |c: char| !c.is_ascii_alphanumeric();
    let before = text[..hyphen].rsplit(is_boundary).next()?;
    let after = text[hyphen + 1..].split(is_boundary).next()?;
    let is_dot = |word: &str| {
        word.len() <= 4
            && word.starts_with(|c: char| c.is_ascii_lowercase())
            && word.ends_with(|c: char| c.is_ascii_digit())
    };
    (is_dot(before) && is_dot(after)).then(|| hyphen - before.len()..hyphen + 1 + after.len())
}

fn unbroken(name: &str) -> String {
    format!("<span class=\"move\">{}</span>", Text(name))
}
