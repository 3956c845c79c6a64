//! Proves that an exercise's goal can be met and can be missed, and finds the answer to print.

use board_play::{Phrase, Record};
use serde::{Deserialize, Serialize};

use super::job::Job;

use crate::games::Options;
use crate::parse::figure::Mode;
use crate::parse::{BlockId, Parsed};

/// An exercise as a reader without scripts meets it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Solved {
    pub prompt: Phrase,
    /// The right choice, if the reader answers by choosing.
    pub choice: Option<Phrase>,
    pub reasons: Vec<Phrase>,
    /// Every first move that meets the goal.
    pub sound: Vec<String>,
    /// One way through, both sides' moves included.
    pub moves: Vec<String>,
}

pub struct Task<'a> {
    pub block: BlockId,
    file: &'a str,
    anchor: &'a str,
    record: &'a Record,
    goal: String,
}

/// The goal that a block's options set.
pub fn goal(options: &Options) -> String {
    options.get("goal").unwrap_or("best").to_lowercase()
}

pub fn tasks<'a>(parsed: &'a Parsed) -> Vec<Task<'a>> {
    let exercises = parsed.blocks().filter(|(_, _, figure)| figure.mode == Mode::Exercise);
    exercises
        .map(|(block, fence, figure)| Task {
            block,
            file: parsed.book.lessons[block.lesson].source.name(),
            anchor: &fence.anchor,
            record: &figure.record,
            goal: goal(&fence.options),
        })
        .collect()
}

impl Job for Task<'_> {
    type Proof = Solved;

    fn key(&self) -> String {
        serde_json::json!(["exercise", self.goal, self.record]).to_string()
    }

    fn label(&self) -> String {
        format!("{}: exercise {}", self.file, self.anchor)
    }

    fn prove(&self) -> Result<Solved, String> {
        Err("exercises cannot be checked yet".to_owned())
    }
}
