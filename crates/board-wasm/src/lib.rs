//! The engines and the drawing, exported to the browser as one function from JSON to JSON.
//!
//! Nothing is remembered between calls: each request carries its game as a record. So the page and
//! its workers share no state, and a worker can be stopped at any moment.
//!
//! ```
//! let record = r#"{"version": 1, "setup": {"game": "boxes", "size": "2x2"}}"#;
//! let reply = board_wasm::ask("play", &format!(r#"{{"record": {record}, "move": "B1 A1"}}"#));
//! assert!(reply.starts_with(r#"{"ok":{"move":"a1-b1""#));
//! ```

mod aim;
mod clock;
mod edit;
mod files;
mod request;
mod state;
mod think;

use board_play::Phrase;
use wasm_bindgen::prelude::wasm_bindgen;

use request::{Refused, Reply, Request};

/// Answers `{"ok": ...}`, or `{"refused": PHRASE}`. `docs/board.md` lists the questions.
#[wasm_bindgen]
pub fn ask(question: &str, request: &str) -> String {
    match answer(question, request) {
        Ok(json) => format!(r#"{{"ok":{json}}}"#),
        Err(Refused(phrase)) => format!(r#"{{"refused":{}}}"#, request::json::<Phrase>(&phrase)),
    }
}

fn answer(question: &str, request: &str) -> Reply {
    let request = Request::read(request)?;
    match question {
        "state" => state::state(&request),
        "play" => state::play(&request),
        "aim" => aim::aim(&request),
        "edit" => edit::edit(&request),
        "import" => files::import(&request),
        "export" => files::export(&request),
        _ => think::think(question, &request),
    }
}
