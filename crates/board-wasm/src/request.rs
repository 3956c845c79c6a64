use std::fmt::Display;

use board_draw::{Direction, Scene};
use board_play::{Level, Match, Phrase, Record, View};
use serde::{Deserialize, Serialize};

/// The fields of every question in one struct, which keeps the reader of JSON small.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Request {
    record: Option<Record>,
    pub view: View,
    /// Whether finished boxes are targets too, as in the sandbox.
    pub editing: bool,
    #[serde(rename = "move")]
    pub name: String,
    pub seat: Option<u8>,
    pub spot: Option<[f32; 2]>,
    pub direction: Option<Direction>,
    pub level: Option<Level>,
    pub seed: u32,
    pub millis: u32,
    pub goal: String,
    pub played: Vec<String>,
    pub bytes: Vec<u8>,
    pub format: String,
}

/// Why a question has no answer, as a clause for the reader.
pub(crate) struct Refused(pub Phrase);

/// An answer as JSON.
pub(crate) type Reply = Result<String, Refused>;

pub(crate) fn refused(cause: impl Display) -> Refused {
    Refused(Phrase::new("refusal.other").with("cause", cause.to_string()))
}

pub(crate) fn json<T: Serialize>(value: &T) -> String {
    serde_json::to_string(value).expect("replies have only string keys")
}

impl Request {
    pub fn read(text: &str) -> Result<Request, Refused> {
        serde_json::from_str(text).map_err(refused)
    }

    pub fn record(&self) -> Result<&Record, Refused> {
        self.record.as_ref().ok_or_else(|| refused("the request has no record"))
    }

    pub fn game(&self) -> Result<Match, Refused> {
        Match::from_record(self.record()?).map_err(refused)
    }

    pub fn scene(&self, game: &Match) -> Scene {
        let mut scene = game.scene(&self.view);
        if self.editing {
            crate::edit::add_box_targets(game, &mut scene);
        }
        scene
    }
}
