//! Builds made-up books beside mdBook: `cargo bench --bench book -- [text] [boards] [PAGES...]`.
//!
//! mdBook is found on the `PATH`, or through `MDBOOK`. With `keep=DIR`, the books are only written.

mod builds;
mod generate;

use std::path::Path;
use std::process::Command;

const DOTBOOK: &str = env!("CARGO_BIN_EXE_dotbook");

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let mut sizes: Vec<usize> = args.iter().filter_map(|arg| arg.parse().ok()).collect();
    if sizes.is_empty() {
        sizes = vec![30, 300, 3000];
    }
    let mut kinds = vec![("text", false), ("boards", true)];
    let is_named = |(name, _): &(&str, bool)| args.iter().any(|arg| arg == name);
    if kinds.iter().any(is_named) {
        kinds.retain(is_named);
    }
    if let Some(dir) = args.iter().find_map(|arg| arg.strip_prefix("keep=")) {
        for (name, boards) in kinds {
            for &pages in &sizes {
                generate::book(&Path::new(dir).join(format!("{name}-{pages}")), pages, boards);
            }
        }
        return;
    }
    let mdbook = std::env::var("MDBOOK").unwrap_or("mdbook".into());
    let version = Command::new(&mdbook).arg("--version").output().ok();
    match &version {
        Some(version) => print!("Beside {}", String::from_utf8_lossy(&version.stdout)),
        None => println!("mdBook was not found, so there is nothing to compare with."),
    }
    for (_, boards) in kinds {
        builds::compare(&sizes, boards, version.as_ref().map(|_| mdbook.as_str()));
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
