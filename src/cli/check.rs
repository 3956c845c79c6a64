//! `dotbook check`, and the part of `build` that comes before the write.

use std::path::PathBuf;

use dotbook::cache::Proofs;
use dotbook::diagnostic::Diagnostic;
use dotbook::load::{self, Book};
use dotbook::pipeline;
use dotbook::write::OutputFile;
use serde_json::{Value, json};

use super::outcome::to_json;
use super::progress::Meter;
use super::{Failure, Outcome, Reply, counted, note, report};

#[derive(clap::Args)]
pub struct BookArgs {
    /// The book's folder
    #[arg(default_value = ".")]
    pub(super) dir: PathBuf,
    /// Prove everything afresh, and neither read nor write the cache
    #[arg(long)]
    no_cache: bool,
}

/// A book that has no errors.
pub(super) struct Checked {
    pub files: Vec<OutputFile>,
    pub claims: usize,
    pub warnings: Vec<Diagnostic>,
}

pub fn run(args: BookArgs) -> Outcome {
    let (book, diagnostics) = args.load()?;
    let checked = args.compile(&book, diagnostics)?;
    report(&checked.warnings);
    note(&format!("Checked {}", checked.summary(&book)));
    Ok(Reply::new("", checked.json()))
}

impl BookArgs {
    pub(super) fn load(&self) -> Result<(Book, Vec<Diagnostic>), Failure> {
        let mut diagnostics = Vec::new();
        match load::book(&self.dir, &mut diagnostics) {
            Some(book) => Ok((book, diagnostics)),
            None => Err(failure(0, diagnostics)),
        }
    }

    pub(super) fn proofs(&self) -> Proofs {
        let proofs = if self.no_cache { Proofs::default() } else { Proofs::open(&self.dir) };
        proofs.with_progress(Meter::default())
    }

    pub(super) fn compile(
        &self,
        book: &Book,
        mut diagnostics: Vec<Diagnostic>,
    ) -> Result<Checked, Failure> {
        let proofs = self.proofs();
        let compiled = pipeline::compile(book, &proofs, &mut diagnostics);
        proofs.save(&mut diagnostics);
        match compiled.files {
            Some(files) => Ok(Checked { files, claims: compiled.claims, warnings: diagnostics }),
            None => Err(failure(compiled.claims, diagnostics)),
        }
    }
}

impl Checked {
    pub fn summary(&self, book: &Book) -> String {
        format!(
            "{} with {}",
            counted(book.lessons.len(), "lesson"),
            counted(self.claims, "proved claim")
        )
    }

    pub fn json(&self) -> Value {
        json!({ "claims": self.claims, "failures": [], "warnings": warnings_json(&self.warnings) })
    }
}

pub(super) fn failure(claims: usize, faults: Vec<Diagnostic>) -> Failure {
    Failure::Input { json: json!({ "claims": claims, "warnings": warnings_json(&faults) }), faults }
}

fn warnings_json(diagnostics: &[Diagnostic]) -> Value {
    diagnostics.iter().filter(|diagnostic| !diagnostic.is_error()).map(to_json).collect()
}
