//! `dotbook clean`

use std::path::PathBuf;

use dotbook::cache::Proofs;
use dotbook::diagnostic::Diagnostic;
use dotbook::write::Destination;
use dotbook::{load, write};
use serde_json::json;

use super::{Outcome, Reply, counted, note, report};

#[derive(clap::Args)]
pub struct Args {
    /// The book's folder
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// The output folder, in place of the book's `build-dir`
    #[arg(short, long, value_name = "OUT")]
    dest_dir: Option<PathBuf>,
    /// Delete the cache of proofs too
    #[arg(long)]
    cache: bool,
}

pub fn run(args: Args) -> Outcome {
    let mut faults = Vec::new();
    let loaded =
        load::config(&args.dir, &mut faults).filter(|_| !faults.iter().any(Diagnostic::is_error));
    let (root, config) = loaded.ok_or(faults)?;
    let destination = Destination::new(&root, &config, args.dest_dir.as_deref())?;
    let mut warnings = Vec::new();
    let deleted = write::clean(&destination, &mut warnings)?;
    report(&warnings);
    if args.cache {
        Proofs::delete(&root)
            .map_err(|error| Diagnostic::error(format!("cannot delete the cache: {error}")))?;
    }
    note(&format!(
        "Deleted {} from {}",
        counted(deleted, "built file"),
        destination.path().display()
    ));
    if destination.path().read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
        note("The folder stays, because it holds files that no build wrote.");
    }
    Ok(Reply::new("", json!({ "deleted": deleted })))
}
