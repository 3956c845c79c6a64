//! A game as the database keeps it.

use std::ops::RangeInclusive;

use board_play::Record;
use serde::{Deserialize, Serialize};

use crate::clock::ChessClock;
use crate::judge::Judge;
use crate::name::Name;
use crate::protocol::NewGame;
use crate::refusal::Refusal;
use crate::seat::Seat;
use crate::time::{Millis, SECOND};
use crate::token::{Code, TokenHash, random_token};

const CLOCK_SECONDS: RangeInclusive<u64> = 1..=10_800;
const INCREMENT_SECONDS: RangeInclusive<u64> = 0..=60;

#[derive(Clone)]
pub(crate) struct Game {
    pub id: String,
    pub record: Record,
    pub state: State,
}

/// All that the record does not hold. It is stored as JSON, so a change here needs a migration.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct State {
    pub created: Millis,
    pub code: Option<Code>,
    pub link_only: bool,
    pub show_traps: bool,
    pub players: [Option<Player>; 2],
    pub clock: ChessClock,
    pub result: Option<GameResult>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Player {
    pub name: Name,
    /// Signed in, rather than a guest.
    pub claimed: bool,
    pub token: TokenHash,
    /// On taking the seat.
    pub rating: i32,
    pub has_moved: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct GameResult {
    #[serde(flatten)]
    pub ending: Ending,
    pub score: [i32; 2],
    #[serde(flatten)]
    pub rating: Rating,
    pub ended: Millis,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Ending {
    pub winner: Option<Seat>,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reason {
    Score,
    Grounding,
    Resignation,
    Time,
    Forfeit,
    /// Neither player came back after a restart.
    Abandoned,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Rating {
    Rated { before: [i32; 2], after: [i32; 2] },
    Unrated(Unrated),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Unrated {
    TooShort,
    DailyLimit,
    /// Someone claimed a guest's name during the game; it is theirs alone from that moment.
    NameClaimed,
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Status {
    Waiting,
    Playing,
    Finished,
}

impl Game {
    /// A game that waits for its second player.
    pub fn new(request: NewGame, creator: Player, now: Millis) -> Result<Game, Refusal> {
        let judge = Judge::new(request.setup)?;
        let start = seconds(
            "the clock",
            request.clock.unwrap_or(judge.default_clock_seconds()),
            CLOCK_SECONDS,
        )?;
        let increment = seconds("the increment", request.increment, INCREMENT_SECONDS)?;
        let mut players = [None, None];
        players[request.seat] = Some(creator);
        let state = State {
            created: now,
            code: None,
            link_only: request.link_only,
            show_traps: request.show_traps,
            players,
            clock: ChessClock::new(start, increment),
            result: None,
        };
        Ok(Game { id: random_token(), record: judge.record(), state })
    }

    /// The same game again, already begun, with the seats swapped. The seats' tokens carry over.
    pub fn rematch(&self, now: Millis) -> Game {
        let [first, second] =
            self.state.players.clone().map(|player| Some(Player { has_moved: false, ..player? }));
        let mut clock = ChessClock::new(self.state.clock.start, self.state.clock.increment);
        clock.run(Some(Seat::First), now);
        let state = State {
            created: now,
            code: None,
            players: [second, first],
            clock,
            result: None,
            ..self.state
        };
        let mut record = self.record.clone();
        record.moves.clear();
        Game { id: random_token(), record, state }
    }

    /// Names the game in the log without giving its link away.
    pub fn label(&self) -> &str {
        self.id.get(..8).unwrap_or_default()
    }

    /// `boxes` or `dots`.
    pub fn kind(&self) -> &'static str {
        self.record.setup.game()
    }
}

impl State {
    pub fn status(&self) -> Status {
        match (&self.result, &self.players) {
            (Some(_), _) => Status::Finished,
            (None, [Some(_), Some(_)]) => Status::Playing,
            (None, _) => Status::Waiting,
        }
    }
}

fn seconds(what: &str, seconds: u64, allowed: RangeInclusive<u64>) -> Result<Millis, Refusal> {
    if !allowed.contains(&seconds) {
        return Err(Refusal::BadSetup(format!(
            "{what} must be {} to {} seconds",
            allowed.start(),
            allowed.end()
        )));
    }
    Ok(seconds * SECOND)
}
