//! What goes over the wire. docs/protocol.md describes it, and the pages' `protocol.ts` mirrors it.

use board_play::Record;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::game::{GameResult, Player, Status};
use crate::name::Name;
use crate::refusal::Refusal;
use crate::seat::Seat;
use crate::time::Millis;
use crate::token::Code;

pub(crate) const VERSION: u32 = 1;
pub(crate) const LARGEST_MESSAGE: usize = 4096;

/// A guest's name, or the session of a claimed one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Identity {
    #[serde(default)]
    pub name: String,
    pub session: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub(crate) struct NewGame {
    pub player: Identity,
    pub setup: Map<String, Value>,
    #[serde(default)]
    pub seat: Seat,
    pub clock: Option<u64>,
    #[serde(default)]
    pub increment: u64,
    #[serde(default)]
    pub link_only: bool,
    #[serde(default)]
    pub show_traps: bool,
}

#[derive(Serialize)]
pub(crate) struct Seated {
    pub game: String,
    pub code: Option<Code>,
    pub seat: Seat,
    pub token: String,
}

#[derive(Deserialize)]
pub(crate) struct Credentials {
    pub name: String,
    pub password: String,
}

#[derive(Serialize)]
pub(crate) struct Session {
    pub name: Name,
    pub session: String,
}

#[derive(Serialize)]
pub(crate) struct Standing {
    pub name: Name,
    pub claimed: bool,
    pub rating: i32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

#[derive(Serialize)]
pub(crate) struct Replay<'a> {
    pub players: [Option<PublicPlayer<'a>>; 2],
    pub result: Option<GameResult>,
    pub record: &'a Record,
}

#[derive(Serialize)]
pub(crate) struct PublicPlayer<'a> {
    name: &'a Name,
    claimed: bool,
    rating: i32,
}

impl PublicPlayer<'_> {
    pub fn both(players: &[Option<Player>; 2]) -> [Option<PublicPlayer<'_>>; 2] {
        players.each_ref().map(|player| {
            player.as_ref().map(|player| PublicPlayer {
                name: &player.name,
                claimed: player.claimed,
                rating: player.rating,
            })
        })
    }
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum FromClient {
    Hello { game: String, token: Option<String> },
    Move { r#move: String, ply: Option<usize> },
    Cancel,
    Rematch,
    Ping,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub(crate) enum ToClient<'a> {
    Welcome {
        version: u32,
        seat: Option<Seat>,
        code: Option<&'a Code>,
        /// The game's record without its moves.
        start: &'a Record,
        clock: u64,
        increment: u64,
        link_only: bool,
        show_traps: bool,
    },
    State {
        status: Status,
        /// Keep this many moves, and append `moves`.
        from: usize,
        moves: &'a [String],
        turn: Option<Seat>,
        clocks: [Millis; 2],
        players: [Option<PublicPlayer<'a>>; 2],
        connected: [bool; 2],
        /// How long each absent player has to come back.
        grace: [Option<Millis>; 2],
        spectators: usize,
        result: Option<GameResult>,
        rematch: [bool; 2],
        next: Option<&'a str>,
    },
    Ack {
        ply: usize,
    },
    Error(&'a Refusal),
    Pong,
}
