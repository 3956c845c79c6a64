//! One task for each game. It takes requests in turn, stores each change, and only then shows it.

mod door;
mod play;
mod presence;
mod snapshot;

use std::sync::Arc;

use tokio::sync::{mpsc, watch};

use door::Request;
pub(crate) use door::{Door, Visit, Visitor};
use presence::Presence;
use snapshot::Sights;
pub(crate) use snapshot::Snapshot;

use crate::app::App;
use crate::game::{Game, Status};
use crate::judge::Judge;
use crate::lobby::Table;
use crate::refusal::Refusal;
use crate::seat::Seat;
use crate::time::{Millis, SECOND};
use crate::token::TokenHash;

pub(crate) struct Room {
    app: Arc<App>,
    /// Always what the database holds.
    game: Game,
    judge: Judge,
    sights: Arc<Sights>,
    table: Option<Table>,
    presence: Presence,
    rematch: [bool; 2],
    next: Option<String>,
    /// The game was cancelled or reaped.
    deleted: bool,
    requests: mpsc::UnboundedReceiver<Request>,
}

pub(crate) fn new(app: Arc<App>, game: Game, judge: Judge, table: Option<Table>) -> (Door, Room) {
    let (door, requests) = mpsc::unbounded_channel();
    let sights = Sights::of(&game, &judge);
    let presence = Presence::default();
    let mut room = Room {
        app,
        game,
        judge,
        sights,
        table,
        presence,
        rematch: [false; 2],
        next: None,
        deleted: false,
        requests,
    };
    room.presence.expect_both(room.grace_ends());
    (Door(door), room)
}

impl Room {
    pub async fn run(mut self) {
        let app = self.app.clone();
        let mut shutdown = app.shutdown.watch();
        let snapshots = watch::Sender::new(self.snapshot());
        let mut retry_at = 0;
        loop {
            let alarm = self.deadline().map(|(moment, _)| moment.max(retry_at));
            let request = tokio::select! {
                biased;
                () = shutdown.begun() => return,
                request = self.requests.recv() => request,
                () = app.time.until(alarm) => None,
            };
            // A deadline that has passed comes before any request, whichever woke the task.
            let on_time = self.meet_deadline().await;
            if on_time.is_err() {
                retry_at = app.time.now() + SECOND;
            }
            if let Some(request) = request.filter(|_| !self.deleted) {
                self.answer(request, on_time, &snapshots).await;
            }
            if self.deleted || (self.status() == Status::Finished && self.presence.is_empty()) {
                return;
            }
            snapshots.send_replace(self.snapshot());
        }
    }

    async fn answer(
        &mut self,
        request: Request,
        on_time: Result<(), Refusal>,
        snapshots: &watch::Sender<Arc<Snapshot>>,
    ) {
        match request {
            Request::Enter(door, token, reply) => {
                let visit = self.seat_for(token).map(|seat| {
                    let visitor = self.presence.enter(seat);
                    snapshots.send_replace(self.snapshot());
                    Visit { door, visitor, snapshots: snapshots.subscribe() }
                });
                drop(reply.send(visit));
            }
            Request::Leave(visitor) => self.leave(visitor),
            Request::Join(player, reply) => drop(reply.send(self.join(player).await)),
            Request::Move(visitor, text, ply, reply) => {
                let played = async {
                    on_time?;
                    self.play(visitor, &text, ply).await
                };
                drop(reply.send(played.await));
            }
            Request::Cancel(visitor, reply) => drop(reply.send(self.cancel(visitor).await)),
            Request::Rematch(visitor, address, reply) => {
                drop(reply.send(self.offer_rematch(visitor, address).await))
            }
        }
    }

    fn seat_for(&self, token: Option<TokenHash>) -> Result<Option<Seat>, Refusal> {
        let Some(token) = token else { return Ok(None) };
        let holds = |&seat: &Seat| {
            self.game.state.players[seat].as_ref().is_some_and(|player| player.token == token)
        };
        Seat::BOTH.into_iter().find(holds).map(Some).ok_or(Refusal::WrongSeat)
    }

    fn leave(&mut self, visitor: Visitor) {
        if let Some(seat) = self.presence.seat_of(visitor).filter(|_| self.next.is_none()) {
            self.rematch[seat] = false;
        }
        self.presence.leave(visitor, self.grace_ends());
    }

    fn status(&self) -> Status {
        self.game.state.status()
    }

    fn grace_ends(&self) -> Millis {
        self.app.time.now() + Millis::from(self.app.settings.grace) * SECOND
    }

    fn snapshot(&self) -> Arc<Snapshot> {
        Arc::new(Snapshot {
            state: self.game.state.clone(),
            sights: self.sights.clone(),
            presence: self.presence.clone(),
            rematch: self.rematch,
            next: self.next.clone(),
        })
    }
}
