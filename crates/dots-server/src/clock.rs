//! A chess clock.

use serde::{Deserialize, Serialize};

use crate::seat::Seat;
use crate::time::Millis;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct ChessClock {
    pub start: Millis,
    pub increment: Millis,
    pub running: Option<Seat>,
    /// What each player had at `since`.
    left: [Millis; 2],
    since: Millis,
}

impl ChessClock {
    pub fn new(start: Millis, increment: Millis) -> Self {
        Self { start, increment, running: None, left: [start; 2], since: 0 }
    }

    pub fn left(&self, now: Millis) -> [Millis; 2] {
        let mut left = self.left;
        if let Some(seat) = self.running {
            left[seat] = left[seat].saturating_sub(now.saturating_sub(self.since));
        }
        left
    }

    /// When the running side runs out.
    pub fn flag(&self) -> Option<(Millis, Seat)> {
        self.running.map(|seat| (self.since + self.left[seat], seat))
    }

    /// Charges the running side, and runs `seat`'s clock, or neither.
    pub fn run(&mut self, seat: Option<Seat>, now: Millis) {
        self.left = self.left(now);
        self.running = seat;
        self.since = now;
    }

    /// The running side has moved, and `next` is to move.
    pub fn press(&mut self, next: Seat, now: Millis) {
        let mover = self.running;
        self.run(Some(next), now);
        if let Some(mover) = mover {
            self.left[mover] += self.increment;
        }
    }

    /// Goes on after the server was down, charging no one for that time.
    pub fn resume(&mut self, stopped: Millis, now: Millis) {
        self.left = self.left(stopped);
        self.since = now;
    }
}
