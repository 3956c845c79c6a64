//! How the rest of the server talks to a room.

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot, watch};

use super::Snapshot;
use crate::game::Player;
use crate::limits::Address;
use crate::refusal::Refusal;
use crate::seat::Seat;
use crate::token::{Code, TokenHash};

pub(super) type Reply<T> = oneshot::Sender<Result<T, Refusal>>;

pub(super) enum Request {
    /// The door comes along, for the visit to use.
    Enter(Door, Option<TokenHash>, Reply<Visit>),
    Leave(Visitor),
    Join(Player, Reply<(Seat, Option<Code>)>),
    Move(Visitor, String, Option<usize>, Reply<usize>),
    Cancel(Visitor, Reply<()>),
    Rematch(Visitor, Address, Reply<()>),
}

/// The queue needs no bound: each connection waits for one answer before it asks again.
#[derive(Clone)]
pub(crate) struct Door(pub(super) mpsc::UnboundedSender<Request>);

/// One connection, as its room knows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Visitor {
    pub(super) number: u64,
    pub seat: Option<Seat>,
}

/// A connection's stay in a room, which ends when this is dropped.
pub(crate) struct Visit {
    pub(super) door: Door,
    pub visitor: Visitor,
    /// Holds only the latest, so a slow reader skips states instead of queueing them.
    pub snapshots: watch::Receiver<Arc<Snapshot>>,
}

impl Door {
    pub fn is(&self, other: &Door) -> bool {
        self.0.same_channel(&other.0)
    }

    pub async fn enter(&self, token: Option<TokenHash>) -> Result<Visit, Refusal> {
        self.ask(|reply| Request::Enter(self.clone(), token, reply)).await
    }

    pub async fn join(&self, player: Player) -> Result<(Seat, Option<Code>), Refusal> {
        self.ask(|reply| Request::Join(player, reply)).await
    }

    async fn ask<T>(&self, request: impl FnOnce(Reply<T>) -> Request) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.0.send(request(reply)).map_err(|_| Refusal::Gone)?;
        answer.await.map_err(|_| Refusal::Gone)?
    }
}

impl Visit {
    /// Returns the move's index in the record, once it is stored.
    pub async fn play(&self, text: String, ply: Option<usize>) -> Result<usize, Refusal> {
        self.door.ask(|reply| Request::Move(self.visitor, text, ply, reply)).await
    }

    pub async fn cancel(&self) -> Result<(), Refusal> {
        self.door.ask(|reply| Request::Cancel(self.visitor, reply)).await
    }

    pub async fn rematch(&self, address: Address) -> Result<(), Refusal> {
        self.door.ask(|reply| Request::Rematch(self.visitor, address, reply)).await
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let _ = self.door.0.send(Request::Leave(self.visitor));
    }
}
