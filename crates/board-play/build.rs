//! Flattens `words.toml` into a table, so that the browser's engine needs no TOML parser.

use std::{env, error::Error, fs, path::Path};

fn flatten(
    prefix: &str,
    table: &toml::Table,
    words: &mut Vec<(String, String)>,
) -> Result<(), String> {
    for (name, value) in table {
        match value {
            toml::Value::String(text) => words.push((format!("{prefix}{name}"), text.clone())),
            toml::Value::Table(inner) => flatten(&format!("{prefix}{name}."), inner, words)?,
            _ => return Err(format!("words.toml: {prefix}{name} is not text")),
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=words.toml");
    let mut words = Vec::new();
    flatten("", &fs::read_to_string("words.toml")?.parse()?, &mut words)?;
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        // A page brings its own words. The engine needs only those that its errors quote.
        let quoted = ["list.", "game.", "refusal.", "boxes.", "dots."];
        words.retain(|(key, _)| quoted.iter().any(|table| key.starts_with(table)));
    }
    words.sort();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("words.rs"), format!("&{words:?}"))?)
}
