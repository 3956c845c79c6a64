//! A search of every line of play, with no pruning, and the positions to try it on.

use std::collections::HashMap;

use board_play::{BoxesSetup, Match, Record, Setup};
use boxes_core::{Board, Grid, Line, Player, Position, Start};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

pub const UNHURRIED: &(dyn Fn() -> f32 + Sync) = &|| 0.0;

/// Serves one board under one set of rules.
#[derive(Default)]
pub struct Exhaustive(HashMap<u128, i32>);

impl Exhaustive {
    /// The mover's margin on the open boxes.
    pub fn value(&mut self, position: &Position) -> i32 {
        let key = position.free_lines().map(|line| 1 << line.index()).sum();
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let value = position.legal_lines().map(|line| self.worth(position, line)).max();
        *self.0.entry(key).or_insert(value.unwrap_or(0))
    }

    pub fn worth(&mut self, position: &Position, line: Line) -> i32 {
        let rest = self.value(&position.after(line).unwrap());
        match position.boxes_finished_by(line) {
            0 => -rest,
            boxes => boxes as i32 + rest,
        }
    }

    /// `player`'s final margin under best play.
    pub fn lead(&mut self, position: &Position, player: Player) -> i32 {
        let sign = if position.turn() == player { 1 } else { -1 };
        owned_lead(position, player) + sign * self.value(position)
    }
}

pub fn owned_lead(position: &Position, player: Player) -> i32 {
    let boxes = |player: Player| position.scores()[player.index()] as i32;
    boxes(player) - boxes(player.next(2))
}

/// Late positions from mostly careful games, on each grid, a fifth of them under must take.
pub fn positions(count: u64) -> impl Iterator<Item = Position> {
    let boards = [
        (Grid::Square, "3x3"),
        (Grid::Square, "2x4"),
        (Grid::Square, "3x4"),
        (Grid::Triangle, "2x5"),
        (Grid::Square, "3x3"),
        (Grid::Hex, "2x3"),
    ];
    (0..count).map(move |seed| {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let (grid, size) = boards[seed as usize % boards.len()];
        let board = Board::new(grid, size.parse().unwrap());
        let mut position = Position::new(board, Start::American).with_must_take(seed % 5 == 4);
        let free_lines = rng.random_range(6..=10);
        while position.free_line_count() > free_lines {
            let safe = position.legal_lines().filter(|&line| position.is_safe(line)).choose(rng);
            let line = safe.or_else(|| position.legal_lines().choose(rng));
            position.play(line.unwrap()).unwrap();
        }
        position
    })
}

pub fn record(position: &Position) -> Record {
    Record::new(Setup::Boxes(BoxesSetup::of(position)))
}

pub fn game(position: &Position) -> Match {
    Match::from_record(&record(position)).unwrap()
}

pub fn after(position: &Position, moves: &[String]) -> Position {
    let play = |now: Position, name: &String| now.after(now.board().parse_line(name).unwrap());
    moves.iter().try_fold(position.clone(), play).unwrap()
}

/// The reasons in English, which has to have every key and fill every gap.
pub fn said(reasons: &[board_play::coach::Reason]) -> String {
    let words = board_play::Words::english();
    for reason in reasons {
        let text = reason.phrase.to_string();
        assert!(text != reason.phrase.key() && !text.contains('{'), "{text}");
        assert!(reason.lesson.is_none_or(|key| words.get(key).is_some()), "{reason:?}");
    }
    reasons.iter().map(|reason| reason.phrase.to_string()).collect::<Vec<_>>().join(" ")
}
