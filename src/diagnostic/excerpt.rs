//! The line of a file that holds a fault, underlined by miette.

use std::ops::Range;

use miette::{GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError};
use miette::{MietteSpanContents, SourceCode, SourceSpan, SpanContents};

use super::Source;

/// A longer line is cut down to the fault's surroundings before it is shown.
const LONGEST_SHOWN_LINE: usize = 400;

/// A book's text must not be able to drive the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "?")
}

/// The first line of `span`, underlined.
pub fn excerpt(source: &Source, span: &Range<usize>, colour: bool) -> String {
    let theme = if colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
    let mut drawn = String::new();
    GraphicalReportHandler::new_themed(theme)
        .render_report(&mut drawn, &Excerpt::of(source, span))
        .expect("a string takes any write");
    // miette's own headline and closing rule give way to the `error:` and `help:` lines.
    let mut lines: Vec<&str> = drawn.lines().skip_while(|line| !line.contains('╭')).collect();
    lines.pop();
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[derive(Debug, thiserror::Error)]
#[error("")]
struct Excerpt {
    file: String,
    line: usize,
    /// In characters, from 0.
    column: usize,
    shown: String,
    underlined: Range<usize>,
}

impl Excerpt {
    fn of(source: &Source, span: &Range<usize>) -> Self {
        let (text, line) = (source.text(), source.line_at(span.start));
        let Range { start: mut from, end: mut to } = source.line_span(line);
        let column = text[from..span.start].chars().count();
        if to - from > LONGEST_SHOWN_LINE {
            from = text.floor_char_boundary(span.start.saturating_sub(40)).max(from);
            to = text.floor_char_boundary(span.start + 120).min(to);
        }
        let end = span.end.min(to);
        let [before, fault, after] =
            [from..span.start, span.start..end, end..to].map(|part| printable(&text[part]));
        let underlined = before.len()..before.len() + fault.len();
        // The space gives a fault at the end of the line something to point at.
        let shown = format!("{before}{fault}{after} ");
        Self { file: printable(source.name()), line, column, shown, underlined }
    }
}

impl miette::Diagnostic for Excerpt {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let label = LabeledSpan::new_primary_with_span(None, self.underlined.clone());
        Some(Box::new(std::iter::once(label)))
    }
}

/// Only the one line is handed over, so a report costs the same at the end of a long file.
impl SourceCode for Excerpt {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        lines_before: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        // miette asks without context for the heading's place, and with it for the text.
        let column = if lines_before == 0 { self.column } else { 0 };
        let (text, span) = (self.shown.as_bytes(), (0..self.shown.len()).into());
        let file = self.file.clone();
        Ok(Box::new(MietteSpanContents::new_named(file, text, span, self.line - 1, column, 1)))
    }
}
