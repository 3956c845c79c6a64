//! The server's one window on the rules, which are all board-play's.

use board_play::{Export, Match, Record};
use serde_json::{Map, Value};

use crate::game::{Ending, Reason};
use crate::refusal::Refusal;
use crate::seat::Seat;

/// The rest of a setup gives a position or more players, and a rated game must begin level.
const OPTIONS: [&str; 9] =
    ["game", "size", "grid", "start", "mustTake", "rules", "komi", "bonusMove", "traps"];

const BOXES_SECONDS_A_LINE: usize = 3;
const BOXES_LEAST_SECONDS: usize = 60;

pub(crate) struct Judge(Match);

impl Judge {
    pub fn new(setup: Map<String, Value>) -> Result<Judge, Refusal> {
        if let Some(key) = setup.keys().find(|key| !OPTIONS.contains(&key.as_str())) {
            return Err(Refusal::BadSetup(format!("`{key}` is not offered online")));
        }
        let setup = serde_json::from_value(setup.into())
            .map_err(|error| Refusal::BadSetup(error.to_string()))?;
        let judge = Judge::resume(&Record::new(setup))?;
        if judge.0.legal_moves().is_empty() {
            return Err(Refusal::BadSetup("that start leaves no move to play".into()));
        }
        Ok(judge)
    }

    pub fn resume(record: &Record) -> Result<Judge, Refusal> {
        Match::from_record(record).map(Judge).map_err(|error| Refusal::BadSetup(error.to_string()))
    }

    /// For a game with no move yet.
    pub fn default_clock_seconds(&self) -> u64 {
        let seconds = match self.0.dots() {
            Some(game) => game.position().size().points().count(),
            None => (self.0.legal_moves().len() * BOXES_SECONDS_A_LINE).max(BOXES_LEAST_SECONDS),
        };
        seconds as u64
    }

    /// Only while the game is on.
    pub fn turn(&self) -> Seat {
        self.0.turn().map(seat).unwrap_or_default()
    }

    pub fn play(&mut self, seat: Seat, text: &str) -> Result<(), Refusal> {
        let played = self.0.play_as(board_play::Seat(seat.into()), text);
        played.map(drop).map_err(|refusal| Refusal::Illegal(refusal.to_string()))
    }

    pub fn record(&self) -> Record {
        self.0.record()
    }

    pub fn moves_seen_by(&self, viewer: Option<Seat>) -> Vec<String> {
        self.0.seen_by(viewer.map(|seat| board_play::Seat(seat.into()))).moves
    }

    pub fn scores(&self) -> [i32; 2] {
        let scores = self.0.scores();
        [scores[0], scores[1]]
    }

    pub fn ending(&self) -> Option<Ending> {
        let outcome = self.0.outcome()?;
        let reason = match outcome.reason {
            board_play::Reason::Resignation => Reason::Resignation,
            board_play::Reason::Grounding => Reason::Grounding,
            _ => Reason::Score,
        };
        Some(Ending { winner: outcome.winner().map(seat), reason })
    }

    pub fn export(&self) -> Export {
        self.0.export()
    }
}

pub(crate) fn is_resignation(text: &str) -> bool {
    text.trim().eq_ignore_ascii_case("resign")
}

fn seat(seat: board_play::Seat) -> Seat {
    Seat::BOTH[seat.0]
}
