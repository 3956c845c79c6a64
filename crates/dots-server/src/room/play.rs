//! All that can happen to a game: joining, moves, deadlines, the end and a rematch.

use super::{Room, Sights, Visitor};
use crate::game::{Ending, Game, Player, Reason, Status};
use crate::judge::{self, Judge};
use crate::limits::Address;
use crate::lobby;
use crate::refusal::Refusal;
use crate::seat::Seat;
use crate::store::games;
use crate::time::{MINUTE, Millis};
use crate::token::Code;

const LONGEST_WAIT: Millis = 10 * MINUTE;

pub(super) enum Deadline {
    Reap,
    End(Ending),
}

impl Room {
    pub(super) async fn join(&mut self, player: Player) -> Result<(Seat, Option<Code>), Refusal> {
        let (seat, creator) = match &self.game.state.players {
            [Some(creator), None] => (Seat::Second, creator),
            [None, Some(creator)] => (Seat::First, creator),
            _ => return Err(Refusal::SeatTaken),
        };
        if creator.name.key() == player.name.key() {
            return Err(Refusal::SameName);
        }
        let now = self.app.time.now();
        let mut game = self.game.clone();
        game.state.players[seat] = Some(player);
        game.state.clock.run(Some(self.judge.turn()), now);
        self.game = self.app.store.run(move |db| games::seat(db, game, &[seat], now)).await?;
        self.presence.expect_both(self.grace_ends());
        tracing::info!(game = self.game.label(), "game begun");
        Ok((seat, self.game.state.code.clone()))
    }

    pub(super) async fn play(
        &mut self,
        visitor: Visitor,
        text: &str,
        ply: Option<usize>,
    ) -> Result<usize, Refusal> {
        let seat = self.presence.seat_of(visitor).ok_or(Refusal::Spectator)?;
        if self.status() != Status::Playing {
            return Err(Refusal::NotPlaying);
        }
        let index = self.game.record.moves.len();
        let resigns = judge::is_resignation(text);
        if !resigns && seat != self.judge.turn() {
            return Err(Refusal::NotYourTurn);
        }
        if !resigns && ply.is_some_and(|ply| ply != index) {
            return Err(Refusal::Stale);
        }
        self.judge.play(seat, text)?;

        let mut game = Game {
            id: self.game.id.clone(),
            record: self.judge.record(),
            state: self.game.state.clone(),
        };
        if let Some(player) = &mut game.state.players[seat] {
            player.has_moved |= !resigns;
        }
        let now = self.app.time.now();
        let stored = match self.judge.ending() {
            Some(ending) => self.finish(game, ending, now).await,
            None => {
                game.state.clock.press(self.judge.turn(), now);
                let saved =
                    self.app.store.run(move |db| games::save(db, &game, now).map(|()| game)).await;
                saved.map(|game| self.adopt(game))
            }
        };
        if stored.is_err() {
            self.judge = Judge::resume(&self.game.record)?;
        }
        stored.map(|()| index)
    }

    pub(super) async fn cancel(&mut self, visitor: Visitor) -> Result<(), Refusal> {
        self.presence.seat_of(visitor).ok_or(Refusal::Spectator)?;
        if self.status() != Status::Waiting {
            return Err(Refusal::Begun);
        }
        self.delete("game cancelled").await
    }

    pub(super) async fn offer_rematch(
        &mut self,
        visitor: Visitor,
        address: Address,
    ) -> Result<(), Refusal> {
        let seat = self.presence.seat_of(visitor).ok_or(Refusal::Spectator)?;
        if self.status() != Status::Finished {
            return Err(Refusal::NotFinished);
        }
        if self.rematch[seat.other()] && self.next.is_none() {
            let game = self.game.rematch(self.app.time.now());
            let id = game.id.clone();
            lobby::create(&self.app, game, address).await?;
            self.next = Some(id);
        }
        self.rematch[seat] = true;
        Ok(())
    }

    /// What will happen next, and when, if no one does anything.
    pub(super) fn deadline(&self) -> Option<(Millis, Deadline)> {
        match self.status() {
            Status::Waiting => Some((self.game.state.created + LONGEST_WAIT, Deadline::Reap)),
            Status::Finished => None,
            Status::Playing => {
                let loss = |loser: Seat, reason| Ending { winner: Some(loser.other()), reason };
                let due = self.presence.due();
                let forfeit = |seat: Seat| {
                    let abandoned = Ending { winner: None, reason: Reason::Abandoned };
                    Some((
                        due[seat]?,
                        if due[0] == due[1] { abandoned } else { loss(seat, Reason::Forfeit) },
                    ))
                };
                let flag = self
                    .game
                    .state
                    .clock
                    .flag()
                    .map(|(moment, seat)| (moment, loss(seat, Reason::Time)));
                let endings =
                    [flag, forfeit(Seat::First), forfeit(Seat::Second)].into_iter().flatten();
                endings
                    .min_by_key(|&(moment, _)| moment)
                    .map(|(moment, ending)| (moment, Deadline::End(ending)))
            }
        }
    }

    pub(super) async fn meet_deadline(&mut self) -> Result<(), Refusal> {
        match self.deadline().filter(|&(moment, _)| moment <= self.app.time.now()) {
            None => Ok(()),
            Some((_, Deadline::Reap)) => self.delete("game reaped").await,
            Some((moment, Deadline::End(ending))) => {
                self.finish(self.game.clone(), ending, moment).await
            }
        }
    }

    async fn finish(
        &mut self,
        mut game: Game,
        ending: Ending,
        moment: Millis,
    ) -> Result<(), Refusal> {
        game.state.clock.run(None, moment);
        let (score, now, keep) =
            (self.judge.scores(), self.app.time.now(), self.app.settings.keep_games);
        let game =
            self.app.store.run(move |db| games::finish(db, game, ending, score, now, keep)).await?;
        tracing::info!(game = game.label(), reason = ?ending.reason, moves = game.record.moves.len(), "game ended");
        self.adopt(game);
        self.table = None;
        Ok(())
    }

    async fn delete(&mut self, event: &str) -> Result<(), Refusal> {
        let id = self.game.id.clone();
        self.app.store.run(move |db| games::delete(db, &id)).await?;
        tracing::info!(game = self.game.label(), "{event}");
        self.deleted = true;
        self.table = None;
        Ok(())
    }

    fn adopt(&mut self, stored: Game) {
        self.sights = Sights::of(&stored, &self.judge);
        self.game = stored;
    }
}
