//! `dotbook completions`

use clap::CommandFactory;
use clap_complete::Shell;
use serde_json::json;

use super::{Outcome, Reply};

#[derive(clap::Args)]
pub struct Args {
    shell: Shell,
}

pub fn run(args: Args) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::Cli::command(), "dotbook", &mut script);
    let script = String::from_utf8_lossy(&script);
    Ok(Reply::new(script.as_ref(), json!({ "script": script })))
}
