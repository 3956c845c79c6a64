use crate::{Cell, IllegalMove, Line, Player, Position};

/// Something that a move brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player drew the line.
    Drew(Player, Line),
    /// The player won the box.
    Took(Player, Cell),
    /// The turn passed to the player.
    Turn(Player),
    /// The board is full.
    Ended,
}

/// A position and the moves that led to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    moves: Vec<Line>,
}

impl Game {
    /// A game that begins at `position`.
    pub fn new(position: Position) -> Game {
        Game { position, moves: Vec::new() }
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position before the first move.
    pub fn first_position(&self) -> Position {
        let mut position = self.position.clone();
        self.moves.iter().rev().for_each(|&line| position.take_back(line));
        position
    }

    /// The lines played, in order.
    pub fn moves(&self) -> &[Line] {
        &self.moves
    }

    /// How many turns have begun. A turn is all that one player draws before the next one moves.
    pub fn turns(&self) -> usize {
        self.moves.chunk_by(|&a, &b| self.position.drawn_by(a) == self.position.drawn_by(b)).count()
    }

    /// Draws `line` for `player`. A refusal changes nothing.
    pub fn apply(&mut self, player: Player, line: Line) -> Result<Vec<Event>, IllegalMove> {
        if player != self.position.turn() && !self.position.is_over() {
            return Err(IllegalMove::OutOfTurn(self.position.turn()));
        }
        let finished = self.position.play(line)?;
        self.moves.push(line);
        let mut events = vec![Event::Drew(player, line)];
        let won = self
            .position
            .board()
            .cells_of(line)
            .iter()
            .filter(|&&cell| self.position.missing_sides(cell) == 0);
        events.extend(won.map(|&cell| Event::Took(player, cell)));
        if self.position.is_over() {
            events.push(Event::Ended);
        } else if finished == 0 {
            events.push(Event::Turn(self.position.turn()));
        }
        Ok(events)
    }

    /// Takes back the last line, if there is one.
    pub fn undo(&mut self) -> Option<Line> {
        let line = self.moves.pop()?;
        self.position.take_back(line);
        Some(line)
    }
}
