//! What a subcommand returns, and how that becomes output and an exit status.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use dotbook::diagnostic::Diagnostic;
use serde_json::{Value, json};

/// The terminal shows this many faults in full. The JSON has them all.
const MOST_SHOWN: usize = 1000;

pub type Outcome = Result<Reply, Failure>;

/// A result for standard output, in both forms.
pub struct Reply {
    text: String,
    json: Value,
}

impl Reply {
    /// `text` needs no final newline, and may be empty. `json` is an object.
    pub fn new(text: impl Into<String>, json: Value) -> Self {
        Self { text: text.into(), json }
    }
}

pub enum Failure {
    /// Faults in the input, status 1. In JSON they are added to the object `json` as `failures`.
    Input { faults: Vec<Diagnostic>, json: Value },
    /// A wrong call that the argument parser could not see, status 2.
    Usage(String),
}

impl From<Diagnostic> for Failure {
    fn from(fault: Diagnostic) -> Self {
        vec![fault].into()
    }
}

impl From<Vec<Diagnostic>> for Failure {
    fn from(faults: Vec<Diagnostic>) -> Self {
        Self::Input { faults, json: json!({}) }
    }
}

/// Prints an outcome and gives its exit status.
pub fn finish(outcome: Outcome, as_json: bool) -> ExitCode {
    let (Reply { text, json }, status) = match outcome {
        Ok(reply) => (reply, 0),
        Err(Failure::Input { faults, mut json }) => {
            report(&faults);
            let errors = faults.iter().filter(|fault| fault.is_error()).count();
            if errors > 1 {
                note(&format!("{errors} errors"));
            }
            json["failures"] =
                faults.iter().filter(|fault| fault.is_error()).map(to_json).collect();
            (Reply::new("", json), 1)
        }
        Err(Failure::Usage(message)) => {
            note(&format!("error: {message}\n\nFor more information, try '--help'."));
            return ExitCode::from(2);
        }
    };
    let output = if as_json { json.to_string() } else { text };
    let printed = if output.is_empty() {
        Ok(())
    } else {
        writeln!(io::stdout(), "{}", output.trim_end_matches('\n'))
    };
    match printed {
        // A reader such as `head` may stop early, which is no fault.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            note(&format!("error: cannot write to standard output: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::from(status),
    }
}

/// `1 lesson`, `2 lessons`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic on a closed pipe.
pub fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Writes diagnostics to standard error.
pub fn report(diagnostics: &[Diagnostic]) {
    let colour = io::stderr().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    diagnostics.iter().take(MOST_SHOWN).for_each(|diagnostic| note(&diagnostic.render(colour)));
    if diagnostics.len() > MOST_SHOWN {
        note(&format!("and {} more, which `--json` lists", diagnostics.len() - MOST_SHOWN));
    }
}

/// A fault about a whole file is given line 1, so that tools always have a place to go to.
pub fn to_json(diagnostic: &Diagnostic) -> Value {
    let line = diagnostic.line().or(diagnostic.file().map(|_| 1));
    let mut json =
        json!({ "file": diagnostic.file(), "line": line, "message": diagnostic.message });
    if let Some(help) = &diagnostic.help {
        json["help"] = json!(help);
    }
    json
}
