//! The stages between loading and writing, run in order.

use crate::cache::Proofs;
use crate::diagnostic::{self, Diagnostic};
use crate::load::Book;
use crate::write::OutputFile;
use crate::{parse, publish, render, verify};

/// What a book came to.
#[derive(Debug)]
#[non_exhaustive]
pub struct Compiled {
    /// How many claims the book makes, true or not.
    pub claims: usize,
    /// The whole site, or `None` if any stage reported an error.
    pub files: Option<Vec<OutputFile>>,
}

/// Parses, verifies and renders a book. Every stage runs even after an error, so that one run
/// reports them all. `diagnostics` holds those of loading, and ends in reading order.
///
/// ```no_run
/// use dotbook::{cache::Proofs, load, pipeline};
///
/// let mut diagnostics = Vec::new();
/// if let Some(book) = load::book("my-book".as_ref(), &mut diagnostics) {
///     let compiled = pipeline::compile(&book, &Proofs::default(), &mut diagnostics);
///     println!("{} claims", compiled.claims);
/// }
/// diagnostics.iter().for_each(|diagnostic| eprintln!("{diagnostic}"));
/// ```
pub fn compile(book: &Book, proofs: &Proofs, diagnostics: &mut Vec<Diagnostic>) -> Compiled {
    let parsed = parse::book(book, diagnostics);
    let verified = verify::book(&parsed, proofs, diagnostics);
    proofs.finish(!diagnostics.iter().any(Diagnostic::is_error));
    let site = render::book(&parsed, &verified, diagnostics);
    drop(parsed);
    let files = publish::complete(book, site, diagnostics);
    diagnostic::sort(diagnostics);
    let succeeded = !diagnostics.iter().any(Diagnostic::is_error);
    Compiled { claims: verified.claims, files: succeeded.then_some(files) }
}
