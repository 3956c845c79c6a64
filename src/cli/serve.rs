//! `dotbook serve`

use dotbook::diagnostic::Diagnostic;
use dotbook::serve::{self, Rebuilt};
use serde_json::json;

use super::{Outcome, Reply, check, counted, finish, note, report};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    book: check::BookArgs,
    /// The port on this machine; 0 takes any free one
    #[arg(short, long, default_value_t = 3000)]
    port: u16,
    /// Open the book in a browser
    #[arg(short, long)]
    open: bool,
}

/// Returns only on a fault, so it prints its own reply when the server is ready.
pub fn run(args: Args, as_json: bool) -> Outcome {
    let mut first = true;
    let announce = |Rebuilt { url, diagnostics, took, .. }: Rebuilt| {
        report(diagnostics);
        match diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count() {
            0 => note(&format!("Built in {} ms", took.as_millis())),
            errors => note(&format!("{}; waiting for a change", counted(errors, "error"))),
        }
        if std::mem::take(&mut first) {
            finish(
                Ok(Reply::new(format!("Serving at {url} (Ctrl+C stops)"), json!({ "url": url }))),
                as_json,
            );
            if args.open
                && let Err(error) = open::that_detached(&url)
            {
                report(&[Diagnostic::warning(format!("cannot open a browser: {error}"))]);
            }
        }
    };
    let Err(fault) = serve::run(&args.book.dir, args.port, &args.book.proofs(), announce);
    Err(fault.into())
}
