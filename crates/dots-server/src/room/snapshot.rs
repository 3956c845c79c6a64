//! A room at one moment, and the messages that tell one visitor about it.

use std::sync::Arc;

use board_play::Record;

use super::Visitor;
use super::presence::Presence;
use crate::game::{Game, State, Status};
use crate::judge::Judge;
use crate::protocol::{PublicPlayer, ToClient, VERSION};
use crate::seat::Seat;
use crate::time::{Millis, SECOND};

const SPECTATOR_DELAY: usize = 2;

/// The moves as each kind of visitor may know them. A snapshot holds no others, so no message can.
pub(super) struct Sights {
    start: Record,
    players: [Vec<String>; 2],
    spectators: Vec<String>,
}

impl Sights {
    pub fn of(game: &Game, judge: &Judge) -> Arc<Self> {
        let mut start = game.record.clone();
        let all = std::mem::take(&mut start.moves);
        let delay = if game.state.result.is_some() { 0 } else { SPECTATOR_DELAY };
        let shown = all.len().saturating_sub(delay);
        let mut spectators = if game.state.show_traps { all } else { judge.moves_seen_by(None) };
        spectators.truncate(shown);
        Arc::new(Self {
            start,
            players: Seat::BOTH.map(|seat| judge.moves_seen_by(Some(seat))),
            spectators,
        })
    }
}

pub(crate) struct Snapshot {
    pub(super) state: State,
    pub(super) sights: Arc<Sights>,
    pub(super) presence: Presence,
    pub(super) rematch: [bool; 2],
    pub(super) next: Option<String>,
}

impl Snapshot {
    pub fn has_replaced(&self, visitor: Visitor) -> bool {
        self.presence.seat_of(visitor) != visitor.seat
    }

    pub fn welcome(&self, seat: Option<Seat>) -> ToClient<'_> {
        ToClient::Welcome {
            version: VERSION,
            seat,
            code: self.state.code.as_ref(),
            start: &self.sights.start,
            clock: self.state.clock.start / SECOND,
            increment: self.state.clock.increment / SECOND,
            link_only: self.state.link_only,
            show_traps: self.state.show_traps,
        }
    }

    /// The state for a visitor who was last told `known`, with only the moves that are new to them.
    pub fn news(&self, seat: Option<Seat>, known: Option<&Snapshot>, now: Millis) -> ToClient<'_> {
        let moves = self.moves(seat);
        let known = known.map_or(&[][..], |known| known.moves(seat));
        let from = known.iter().zip(moves).take_while(|(known, actual)| known == actual).count();
        let status = self.state.status();
        ToClient::State {
            status,
            from,
            moves: &moves[from..],
            turn: self.state.clock.running,
            clocks: self.state.clock.left(now),
            players: PublicPlayer::both(&self.state.players),
            connected: self.presence.connected(),
            grace: self
                .presence
                .due()
                .map(|due| Some(due.filter(|_| status == Status::Playing)?.saturating_sub(now))),
            spectators: self.presence.spectators,
            result: self.state.result,
            rematch: self.rematch,
            next: self.next.as_deref(),
        }
    }

    fn moves(&self, seat: Option<Seat>) -> &[String] {
        seat.map_or(&self.sights.spectators, |seat| &self.sights.players[seat])
    }
}
