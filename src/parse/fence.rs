//! A game's fenced block as it was typed: its options, its picture, and where each stands.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::diagnostic::{Diagnostic, Source};
use crate::games::{Fault, FaultPlace, Game, Options};

pub struct Fence {
    pub game: &'static dyn Game,
    pub options: Options,
    pub picture: String,
    /// The figure's id on the page: the author's, or one given out with the other anchors.
    pub anchor: String,
    /// The opening line, from the game's name on.
    pub span: Range<usize>,
    /// Set when the options could not be read, which has been reported.
    pub broken: bool,
    /// Whether the picture has taken in what follows it, up to the end or past another fence.
    runs_on: bool,
    option_spans: BTreeMap<String, Range<usize>>,
    /// Where each run of the picture starts, in the picture and in the file. Inside a list or a
    /// quote the runs are not adjacent in the file.
    runs: Vec<(usize, usize)>,
}

impl Fence {
    /// Reads the opening line of the block that starts at `start`.
    pub fn open(
        game: &'static dyn Game,
        source: &Source,
        start: usize,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let line = source.text()[start..].lines().next().unwrap_or("").trim_end();
        let info = line.trim_start_matches([' ', '\t', '`', '~']);
        let end = start + line.len();
        let mut fence = Self {
            game,
            options: Options::default(),
            picture: String::new(),
            anchor: String::new(),
            span: end - info.len()..end,
            broken: false,
            runs_on: false,
            option_spans: BTreeMap::new(),
            runs: Vec::new(),
        };
        let mut rest = info.trim_start_matches(|c| !is_separator(c));
        loop {
            rest = rest.trim_start_matches(is_separator);
            if rest.is_empty() {
                return fence;
            }
            let from = end - rest.len();
            let (name, value, after) = match split_option(rest) {
                Ok(option) => option,
                Err(fault) => {
                    diagnostics.push(fault.at(source, from..end));
                    return Self { broken: true, ..fence };
                }
            };
            rest = after;
            let span = from..end - rest.len();
            if fence.option_spans.insert(name.clone(), span.clone()).is_some() {
                let fault = Diagnostic::error(format!("the option `{name}` is given twice"));
                diagnostics.push(fault.at(source, span));
            }
            fence.options.0.insert(name, value);
        }
    }

    pub fn push_picture(&mut self, text: &str, offset: usize) {
        self.runs.push((self.picture.len(), offset));
        self.picture.push_str(text);
    }

    /// `block` is the whole block's text in the file.
    pub fn close(&mut self, block: &str) {
        let closed = ["```", "~~~"].iter().any(|fence| block.trim_end().ends_with(fence));
        self.runs_on = !closed || self.picture.contains("```");
    }

    pub fn option_span(&self, name: &str) -> Range<usize> {
        self.option_spans.get(name).unwrap_or(&self.span).clone()
    }

    /// A game's complaint about this block, placed in the file.
    pub fn diagnose(&self, source: &Source, fault: Fault) -> Diagnostic {
        let span = match &fault.place {
            FaultPlace::Block => None,
            FaultPlace::Option(name) => Some(self.option_span(name)),
            FaultPlace::Picture { line, column } => self.picture_span(*line, *column),
        };
        let mut diagnostic = Diagnostic::error(fault.message);
        diagnostic.help = fault.help;
        if matches!(fault.place, FaultPlace::Picture { .. }) && self.runs_on {
            diagnostic.help = Some("the block seems to lack its closing fence".to_owned());
        }
        diagnostic.at(source, span.unwrap_or(self.span.clone()))
    }

    fn picture_span(&self, line: usize, column: Option<usize>) -> Option<Range<usize>> {
        let mut lines = self.picture.split_inclusive('\n');
        let start: usize = lines.by_ref().take(line.checked_sub(1)?).map(str::len).sum();
        let text = lines.next()?.trim_end();
        let character = column.and_then(|column| text.char_indices().nth(column.checked_sub(1)?));
        let (offset, length) = character.map_or((0, text.len()), |(at, c)| (at, c.len_utf8()));
        let at = start + offset;
        let &(in_picture, in_file) = self.runs.iter().rfind(|run| run.0 <= at)?;
        let from = in_file + at - in_picture;
        Some(from..from + length)
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || c == ','
}

/// The first option of `text`, as its name, its value and the text after it.
fn split_option(text: &str) -> Result<(String, String, &str), Diagnostic> {
    let end = text.find(|c| is_separator(c) || c == '=').unwrap_or(text.len());
    let (name, rest) = (text[..end].to_lowercase(), &text[end..]);
    if name.is_empty() {
        return Err(Diagnostic::error("this `=` has no option's name before it"));
    }
    let Some(tight) = rest.trim_start().strip_prefix('=') else {
        return Ok((name, String::new(), rest));
    };
    let value = tight.trim_start();
    // Word processors curl the quotes that people type.
    let closers: &[char] = match value.chars().next() {
        Some('"') => &['"'],
        Some('\'') => &['\''],
        Some('“' | '”' | '„') => &['”', '“', '"'],
        Some('‘') => &['’'],
        _ => {
            let (word, after) = value.split_at(unquoted_length(value));
            if value.is_empty() || (value.len() < tight.len() && word.contains('=')) {
                return Err(Diagnostic::error(format!("`{name}=` has no value")));
            }
            return Ok((name, word.trim_end_matches(',').to_owned(), after));
        }
    };
    let mut unquoted = String::new();
    let mut characters = value.chars();
    characters.next();
    while let Some(c) = characters.next() {
        let escapable = |next| next == '\\' || closers.contains(&next);
        match c {
            '\\' if characters.as_str().starts_with(escapable) => {
                unquoted.extend(characters.next())
            }
            c if closers.contains(&c) => return Ok((name, unquoted, characters.as_str())),
            c => unquoted.push(c),
        }
    }
    Err(Diagnostic::error(format!("the quotes around the value of `{name}` are never closed"))
        .with_help("all of a block's options stand on its first line"))
}

/// A value without quotes runs on over words that cannot be options: `5 x 5`, `a1-b1 b1-b2`.
fn unquoted_length(text: &str) -> usize {
    let is_value = |word: &str| {
        let has_digit = word.contains(|c: char| c.is_ascii_digit());
        !word.contains('=') && (has_digit || matches!(word, "x" | "X" | "×"))
    };
    let mut words = text.split_inclusive(char::is_whitespace);
    let first = words.next().map_or(0, str::len);
    let more = words.take_while(|word| word.trim().is_empty() || is_value(word.trim()));
    text[..first + more.map(str::len).sum::<usize>()].trim_end().len()
}

#[cfg(test)]
mod tests {
    use super::split_option;

    #[test]
    fn options_are_read_as_people_type_them() {
        for (typed, name, value) in [
            ("must-take id=x", "must-take", ""),
            ("Turn = B", "turn", "B"),
            ("moves=a1-b1,b1-b2 id=x", "moves", "a1-b1,b1-b2"),
            ("id=x, turn=B", "id", "x"),
            ("size=5 x 5 chains", "size", "5 x 5"),
            ("moves=a1-b1,  b1-b2 size=2x2", "moves", "a1-b1,  b1-b2"),
            (r#"caption="A's \"gift\"" id=x"#, "caption", r#"A's "gift""#),
            (r#"caption='a "b"'"#, "caption", r#"a "b""#),
            ("caption=“Two chains”", "caption", "Two chains"),
        ] {
            let option = split_option(typed).unwrap();
            assert_eq!((option.0.as_str(), option.1.as_str()), (name, value), "{typed}");
        }
    }

    #[test]
    fn half_an_option_is_refused() {
        for typed in ["caption=\"open", "=x", "id=", "id= turn=B"] {
            assert!(split_option(typed).is_err(), "{typed}");
        }
    }
}
