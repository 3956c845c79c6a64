//! Faults and warnings, with the place in the source and what to do about them.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, NamedSource, SourceCode};

/// A longer line is cut down to the fault's surroundings before it is shown.
const LONGEST_SHOWN_LINE: usize = 400;

/// The name and text of a file. Cloning shares the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: Arc<str>,
    text: Arc<str>,
}

impl Source {
    /// `name` is the path relative to the book's folder, with `/` between its parts.
    pub fn new(name: impl AsRef<str>, text: impl AsRef<str>) -> Self {
        Self { name: name.as_ref().into(), text: text.as_ref().into() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line that holds a byte offset, counted from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
    }
}

/// An error stops the book from being written; a warning does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

/// Something that an author should put right.
///
/// ```
/// use dotbook::diagnostic::{Diagnostic, Source};
///
/// let source = Source::new("content/a.md", "# A\n\nA wins 5 to 1.\n");
/// let fault = Diagnostic::error("best play ends 4 to 2").at(&source, 12..18);
/// assert_eq!((fault.file(), fault.line()), (Some("content/a.md"), Some(3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub help: Option<String>,
    place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    Nowhere,
    File(String),
    Span(Source, Range<usize>),
}

impl Diagnostic {
    pub fn error(message: impl Into<String>) -> Self {
        let message = message.into();
        Self { severity: Severity::Error, message, help: None, place: Place::Nowhere }
    }

    pub fn warning(message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    /// Points at a range of bytes in a file.
    pub fn at(self, source: &Source, span: Range<usize>) -> Self {
        let start = source.text.floor_char_boundary(span.start);
        let end = source.text.ceil_char_boundary(span.end.max(start).min(source.text.len()));
        Self { place: Place::Span(source.clone(), start..end), ..self }
    }

    /// Names a file as a whole.
    pub fn in_file(self, name: impl Into<String>) -> Self {
        Self { place: Place::File(name.into()), ..self }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Adds help for a word that is not among the `known` ones: the nearest, or else the list.
    pub fn with_choices<'a>(self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        Self { help: choices(word, known).or(self.help), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn file(&self) -> Option<&str> {
        match &self.place {
            Place::Nowhere => None,
            Place::File(name) => Some(name),
            Place::Span(source, _) => Some(source.name()),
        }
    }

    /// The line, counted from 1.
    pub fn line(&self) -> Option<usize> {
        match &self.place {
            Place::Span(source, span) => Some(source.line_at(span.start)),
            _ => None,
        }
    }

    /// The report for a terminal: the message, the source with the fault underlined, the help.
    pub fn render(&self, colour: bool) -> String {
        let (label, paint) = match self.severity {
            Severity::Error => ("error", "\x1b[1;31m"),
            Severity::Warning => ("warning", "\x1b[1;33m"),
        };
        let label = if colour { format!("{paint}{label}\x1b[0m") } else { label.to_owned() };
        let mut report = format!("{label}: {}\n", printable(&self.message));
        match &self.place {
            Place::Nowhere => {}
            Place::File(name) => report += &format!("  in {}\n", printable(name)),
            Place::Span(source, span) => report += &excerpt(source, span, colour),
        }
        if let Some(help) = &self.help {
            report += &format!("  help: {}\n", printable(help));
        }
        report
    }

    fn offset(&self) -> usize {
        match &self.place {
            Place::Span(_, span) => span.start,
            _ => 0,
        }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.render(false).trim_end())
    }
}

impl std::error::Error for Diagnostic {}

/// Puts diagnostics in reading order, whichever stage or thread found them.
pub fn sort(diagnostics: &mut [Diagnostic]) {
    diagnostics.sort_by(|a, b| (a.file(), a.offset()).cmp(&(b.file(), b.offset())));
}

/// The known word that `word` is most likely a misspelling of.
pub fn suggest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    let allowed = (length / 3).clamp(1, 4);
    known
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= allowed && length < 200)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= allowed)
        .min()
        .map(|(_, candidate)| candidate)
}

/// Help for an unknown word: the nearest known one, or the list if it is short.
pub fn choices<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let known: Vec<&str> = known.into_iter().collect();
    match suggest(word, known.iter().copied()) {
        Some(near) => Some(format!("did you mean `{near}`?")),
        None if known.is_empty() || known.len() > 40 => None,
        None => Some(format!("the choices are {}", known.join(", "))),
    }
}

/// A book's text must not be able to drive the terminal.
fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "?")
}

/// The first line of `span`, underlined.
fn excerpt(source: &Source, span: &Range<usize>, colour: bool) -> String {
    let text = source.text();
    let line_start = text[..span.start].rfind('\n').map_or(0, |newline| newline + 1);
    let line_end = text[span.start..].find('\n').map_or(text.len(), |end| span.start + end);
    let (mut from, mut to) = (line_start, line_end);
    if to - from > LONGEST_SHOWN_LINE {
        from = text.floor_char_boundary(span.start.saturating_sub(40)).max(from);
        to = text.floor_char_boundary(span.start + 120).min(to);
    }
    // Blank lines stand in for those above, so that the number shown is the file's own.
    let lines_above = source.line_at(span.start) - 1;
    let mut shown = "\n".repeat(lines_above);
    shown += &printable(&text[from..span.start]);
    let start = shown.len();
    let end = span.end.min(to);
    shown += &printable(&text[span.start..end]);
    let underlined = start..shown.len();
    shown += &printable(&text[end..to]);
    shown += " ";

    let excerpt = Excerpt { code: NamedSource::new(printable(source.name()), shown), underlined };
    let theme = if colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
    let mut drawn = String::new();
    GraphicalReportHandler::new_themed(theme)
        .with_context_lines(1)
        .render_report(&mut drawn, &excerpt)
        .expect("a string takes any write");
    // miette's own headline and closing rule give way to the `error:` and `help:` lines.
    let mut lines: Vec<&str> = drawn.lines().skip_while(|line| !line.contains('╭')).collect();
    lines.pop();
    // It shows a whole line only along with the one above, which here is a blank stand-in.
    if lines_above > 0 && lines.len() > 1 {
        lines.remove(1);
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[derive(Debug, thiserror::Error)]
#[error("")]
struct Excerpt {
    code: NamedSource<String>,
    underlined: Range<usize>,
}

impl miette::Diagnostic for Excerpt {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(&self.code)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let label = LabeledSpan::new_primary_with_span(None, self.underlined.clone());
        Some(Box::new(std::iter::once(label)))
    }
}
