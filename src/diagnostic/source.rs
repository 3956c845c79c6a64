use std::ops::Range;
use std::sync::{Arc, OnceLock};

/// The name and text of a file. Cloning shares the text.
#[derive(Clone, Debug)]
pub struct Source(Arc<File>);

#[derive(Debug)]
struct File {
    name: Box<str>,
    text: Box<str>,
    /// Found when the first fault asks for a line, which in a sound book is never.
    newlines: OnceLock<Vec<usize>>,
}

impl Source {
    /// `name` is the path relative to the book's folder, with `/` between its parts.
    pub fn new(name: impl AsRef<str>, text: impl AsRef<str>) -> Self {
        let (name, text) = (name.as_ref().into(), text.as_ref().into());
        Self(Arc::new(File { name, text, newlines: OnceLock::new() }))
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The line that holds a byte offset, counted from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.newlines().partition_point(|&newline| newline < offset)
    }

    /// The bytes of a line, without its ending.
    pub(super) fn line_span(&self, line: usize) -> Range<usize> {
        let start = line.checked_sub(2).map_or(0, |above| self.newlines()[above] + 1);
        start..self.newlines().get(line - 1).copied().unwrap_or(self.text().len())
    }

    fn newlines(&self) -> &[usize] {
        self.0.newlines.get_or_init(|| self.text().match_indices('\n').map(|(at, _)| at).collect())
    }
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        (self.name(), self.text()) == (other.name(), other.text())
    }
}

impl Eq for Source {}
