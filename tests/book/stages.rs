//! The middle stages run on a fixture book, without the search index and the social cards.

use std::collections::BTreeMap;

use dotbook::cache::Proofs;
use dotbook::diagnostic::{self, Diagnostic};
use dotbook::load::Book;
use dotbook::write::{Contents, OutputFile};
use dotbook::{parse, render, verify};

use crate::harness::{TestBook, brief};

/// The text files of a site by path, and what the stages had to say.
pub fn run(book: &Book, proofs: &Proofs) -> (BTreeMap<String, String>, Vec<Diagnostic>) {
    let mut diagnostics = Vec::new();
    let parsed = parse::book(book, &mut diagnostics);
    let verified = verify::book(&parsed, proofs, &mut diagnostics);
    let site = render::book(&parsed, &verified, &mut diagnostics);
    diagnostic::sort(&mut diagnostics);
    let text = |file: OutputFile| match file.contents {
        Contents::Bytes(bytes) => Some((file.path, String::from_utf8(bytes).ok()?)),
        _ => None,
    };
    (site.files.into_iter().filter_map(text).collect(), diagnostics)
}

/// A book whose one lesson is `a.md`.
pub fn lesson(markdown: impl AsRef<[u8]>) -> TestBook {
    TestBook::new().lesson("a.md", markdown)
}

impl TestBook {
    pub fn faults(&self) -> Vec<Diagnostic> {
        run(&self.loaded(), &Proofs::default()).1
    }

    /// Every diagnostic as an author sees it.
    pub fn report(&self) -> String {
        self.faults().iter().map(|fault| fault.render(false)).collect::<Vec<_>>().join("\n")
    }

    /// The site, which must build without a word.
    #[track_caller]
    pub fn site(&self) -> BTreeMap<String, String> {
        let (files, diagnostics) = run(&self.loaded(), &Proofs::default());
        assert_eq!(brief(&diagnostics), "");
        files
    }

    /// What one page has in `<main>`.
    #[track_caller]
    pub fn main(&self, page: &str) -> String {
        between(&self.site()[page], "<main", "</main>")[0].to_owned()
    }
}

/// Each stretch of `text` that follows `open` and ends at `close`.
pub fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).filter_map(|rest| Some(rest.split_once(close)?.0)).collect()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}
