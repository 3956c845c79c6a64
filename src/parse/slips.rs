//! Slips of the pen that Markdown accepts, and that would leave a statement unchecked.

use std::ops::Range;

use crate::diagnostic::{Diagnostic, Source};

/// Claims in a run of text that Markdown did not take for links.
pub fn broken_claims(source: &Source, span: &Range<usize>) -> impl Iterator<Item = Diagnostic> {
    source.text()[span.clone()].match_indices("check:").filter_map(|(offset, _)| {
        let (before, after) = source.text().split_at(span.start + offset);
        let text = before.trim_end().strip_suffix(['(', '['])?.trim_end();
        let length = after.find([')', ']', '\n']).unwrap_or(after.len());
        (text.ends_with(']') && !text.ends_with("\\]")).then(|| {
            Diagnostic::error("this is not a well-formed claim, so it is not checked")
                .with_help("write [text](check:ID.FACT), with no spaces after the text")
                .at(source, before.len()..before.len() + length)
        })
    })
}

/// A sign or a digit against the claim at `span`: the reader would see −2 where 2 was checked.
pub fn split_number(source: &Source, span: &Range<usize>) -> Option<Diagnostic> {
    let is_digit = |c: char| c.is_ascii_digit();
    let before = source.text()[..span.start].trim_end_matches(['*', '_']);
    let after = source.text()[span.end..].trim_start_matches(['*', '_']);
    // After a word or another claim, a dash joins: `[4](..)-[2](..)`.
    let is_signed = before.strip_suffix(['-', '−', '+']).is_some_and(|before| {
        !before.ends_with(|c: char| c.is_alphanumeric() || matches!(c, ')' | '-'))
    });
    (is_signed || before.ends_with(is_digit) || after.starts_with(is_digit)).then(|| {
        Diagnostic::error("part of this number is outside the claim, so it is not checked")
            .with_help("move the sign or the digits inside the brackets")
            .at(source, span.clone())
    })
}

/// A run of text that is the `^label` of a footnote that nobody wrote.
pub fn missing_footnote(source: &Source, span: &Range<usize>) -> Option<Diagnostic> {
    let (before, after) = (&source.text()[..span.start], &source.text()[span.end..]);
    let label =
        source.text()[span.clone()].strip_prefix('^').filter(|label| !label.contains(' '))?;
    (before.ends_with('[') && !before.ends_with("\\[") && after.starts_with(']')).then(|| {
        Diagnostic::warning(format!("there is no footnote `{label}`"))
            .with_help(format!("write it on a line of its own: [^{label}]: The note."))
            .at(source, span.clone())
    })
}
