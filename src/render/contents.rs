//! The table of contents: chapter numbers, parts, and the stretch of it that each page shows.

use serde::Serialize;
use tera::Value;

use crate::load::Book;
use crate::parse::pages::FRONT;
use crate::paths::encode;

/// The most entries beside a lesson. Listing them all on every page would make a large book's
/// size grow with the square of its length.
const MOST_BESIDE_A_LESSON: usize = 60;

/// A lesson as the templates see it.
#[derive(Serialize)]
struct Entry<'a> {
    index: usize,
    title: &'a str,
    /// From the top of the site.
    url: String,
    description: Option<&'a str>,
    number: Option<&'a str>,
    depth: usize,
    /// The part that the lesson is in.
    part: Option<&'a str>,
    starts_part: bool,
    /// Whether it is the first of the unnumbered lessons after the chapters.
    starts_back_matter: bool,
}

pub struct Contents {
    numbers: Vec<Option<String>>,
    /// Made once: a page's list only shares them.
    entries: Vec<Value>,
}

impl Contents {
    pub fn of(book: &Book) -> Self {
        let numbers = numbers(book);
        let mut part = None;
        let mut entries = Vec::new();
        for (index, lesson) in book.lessons.iter().enumerate() {
            let follows_chapter = index > 0 && book.lessons[index - 1].numbered;
            let starts_back_matter = follows_chapter && !lesson.numbered && lesson.part.is_none();
            part = lesson.part.as_deref().or(part.filter(|_| !starts_back_matter));
            entries.push(Value::from_serializable(&Entry {
                index,
                title: &lesson.title,
                url: encode(&lesson.url),
                description: lesson.description.as_deref(),
                number: numbers[index].as_deref(),
                depth: lesson.depth,
                part,
                starts_part: lesson.part.is_some(),
                starts_back_matter,
            }));
        }
        Self { numbers, entries }
    }

    /// Such as `3` or `3.1`.
    pub fn number(&self, lesson: usize) -> Option<&str> {
        self.numbers[lesson].as_deref()
    }

    /// None, to a template, past either end of the book.
    pub fn entry(&self, lesson: Option<usize>) -> Value {
        lesson.and_then(|lesson| self.entries.get(lesson)).cloned().into()
    }

    /// Where a reader starts: the first numbered lesson, or else the first that is not the front page.
    pub fn first_chapter(&self, book: &Book) -> Value {
        let inside = || book.lessons.iter().enumerate().filter(|(_, lesson)| lesson.url != FRONT);
        let first = inside().find(|(_, lesson)| lesson.numbered).or(inside().next());
        self.entry(first.map(|(index, _)| index))
    }

    pub fn all(&self) -> Value {
        self.entries.as_slice().into()
    }

    pub fn around(&self, lesson: usize) -> Value {
        let end = (lesson + MOST_BESIDE_A_LESSON / 2).max(MOST_BESIDE_A_LESSON);
        let end = end.min(self.entries.len());
        self.entries[end.saturating_sub(MOST_BESIDE_A_LESSON)..end].into()
    }
}

fn numbers(book: &Book) -> Vec<Option<String>> {
    let mut counters: Vec<usize> = Vec::new();
    let number = |lesson: &crate::load::Lesson| {
        lesson.numbered.then(|| {
            counters.resize(lesson.depth + 1, 0);
            counters[lesson.depth] += 1;
            let counted = counters.iter().filter(|&&count| count > 0);
            counted.map(ToString::to_string).collect::<Vec<_>>().join(".")
        })
    };
    book.lessons.iter().map(number).collect()
}
