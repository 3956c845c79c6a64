//! Who is in a room, and how long the absent have to come back.

use super::Visitor;
use crate::seat::Seat;
use crate::time::Millis;

#[derive(Clone, Default)]
pub(crate) struct Presence {
    holders: [Option<Visitor>; 2],
    /// When each seat's grace ends. It means nothing while the seat is held.
    due: [Millis; 2],
    pub spectators: usize,
    entered: u64,
}

impl Presence {
    /// A player's new connection takes the seat from their old one.
    pub fn enter(&mut self, seat: Option<Seat>) -> Visitor {
        self.entered += 1;
        let visitor = Visitor { number: self.entered, seat };
        match seat {
            Some(seat) => self.holders[seat] = Some(visitor),
            None => self.spectators += 1,
        }
        visitor
    }

    pub fn leave(&mut self, visitor: Visitor, due: Millis) {
        if visitor.seat.is_none() {
            self.spectators -= 1;
        } else if let Some(seat) = self.seat_of(visitor) {
            self.holders[seat] = None;
            self.due[seat] = due;
        }
    }

    /// Gives whoever is absent a full grace, as the game begins or resumes.
    pub fn expect_both(&mut self, due: Millis) {
        self.due = [due; 2];
    }

    /// The visitor's seat, unless a newer connection has taken it.
    pub fn seat_of(&self, visitor: Visitor) -> Option<Seat> {
        visitor.seat.filter(|&seat| self.holders[seat] == Some(visitor))
    }

    pub fn connected(&self) -> [bool; 2] {
        self.holders.map(|holder| holder.is_some())
    }

    pub fn due(&self) -> [Option<Millis>; 2] {
        Seat::BOTH.map(|seat| self.holders[seat].is_none().then_some(self.due[seat]))
    }

    pub fn is_empty(&self) -> bool {
        self.spectators == 0 && self.holders == [None, None]
    }
}
