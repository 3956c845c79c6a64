//! The slow, obviously right answers, and seeded positions to ask them about.

use boxes_core::{Board, Draft, Grid, Limits, Line, Margin, Position, Size, Solver, Start};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// The free lines as bits, and for each the free sides of the boxes beside it.
pub struct Subsets {
    pub lines: Vec<Line>,
    beside: Vec<Vec<usize>>,
}

impl Subsets {
    pub fn of(position: &Position) -> Self {
        let lines: Vec<Line> = position.free_lines().collect();
        let bit = |line| 1 << lines.iter().position(|&other| other == line).unwrap();
        let sides = |&cell| position.free_sides(cell).map(bit).sum();
        let beside = |&line| position.board().cells_of(line).iter().map(sides).collect();
        Self { beside: lines.iter().map(beside).collect(), lines }
    }

    pub fn all(&self) -> usize {
        (1 << self.lines.len()) - 1
    }

    /// For each free line: its index, the boxes that it finishes, and the lines then free.
    pub fn moves(&self, free: usize) -> impl Iterator<Item = (usize, i32, usize)> + Clone {
        (0..self.lines.len()).filter(move |at| free >> at & 1 == 1).map(move |at| {
            let finished = self.beside[at].iter().filter(|&sides| sides & free == 1 << at);
            (at, finished.count() as i32, free ^ 1 << at)
        })
    }
}

/// Every legal move's value, from the value of every subset of the free lines.
pub fn move_values(position: &Position) -> Vec<(Line, Margin)> {
    let subsets = Subsets::of(position);
    let legal = |free| {
        let forced = position.must_take() && subsets.moves(free).any(|(_, won, _)| won > 0);
        subsets.moves(free).filter(move |&(_, won, _)| won > 0 || !forced)
    };
    let worth = |won, rest: i32| if won > 0 { won + rest } else { -rest };
    let mut values = vec![0];
    for free in 1..=subsets.all() {
        values.push(legal(free).map(|(_, won, rest)| worth(won, values[rest])).max().unwrap());
    }
    let valued = |(at, won, rest): (usize, _, usize)| (subsets.lines[at], worth(won, values[rest]));
    legal(subsets.all()).map(valued).map(|(line, value)| (line, Margin(value))).collect()
}

/// Holds the value and every move's value to exhaustive search.
pub fn assert_exact(solver: &mut Solver, position: &Position) {
    let expected = move_values(position);
    let solution = solver.all_moves(position, &Limits::default()).unwrap();
    let value = expected.iter().map(|&(_, value)| value).max().unwrap_or_default();
    assert_eq!((solution.value, solution.moves), (value, expected), "{}", describe(position));
}

pub fn describe(position: &Position) -> String {
    let (board, rule) = (position.board(), position.must_take());
    format!("{:?} {} must take {rule}: {}", board.grid(), board.size(), position.bits())
}

pub fn board(grid: Grid, size: &str) -> Board {
    Board::new(grid, size.parse::<Size>().unwrap())
}

pub fn empty(size: &str, start: Start) -> Position {
    Position::new(board(Grid::Square, size), start)
}

/// A position with at most `free` free lines, on any grid and under either rule.
///
/// Random lines alone would leave little but boxes on offer, so most seeds draw safe lines first
/// and finish what they open, as players do.
pub fn seeded_position(seed: u64, free: usize) -> Position {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let boards = [
        (Grid::Square, &["1x6", "2x2", "2x3", "2x4", "3x3", "3x4", "4x4", "3x7"][..]),
        (Grid::Square, &["2x3", "2x5", "3x3", "3x4", "5x5"]),
        (Grid::Triangle, &["2x3", "2x4", "3x3", "3x5"]),
        (Grid::Hex, &["2x2", "2x3", "3x3", "3x4"]),
    ];
    let (grid, sizes) = boards[rng.random_range(0..boards.len())];
    let board = board(grid, sizes[rng.random_range(0..sizes.len())]);
    let start = if rng.random() { Start::American } else { Start::Swedish };
    let mut position = Draft::new(board, start).validate().unwrap();
    let care = [0.0, 0.8, 1.0, 1.0][rng.random_range(0..4)];
    let mut lines: Vec<Line> = position.free_lines().collect();
    lines.shuffle(&mut rng);
    while lines.len() > free {
        let capture = lines.iter().position(|&line| position.boxes_finished_by(line) > 0);
        let careful = capture.or_else(|| lines.iter().position(|&line| position.is_safe(line)));
        let at = careful.filter(|_| rng.random_bool(care)).unwrap_or(0);
        position.play(lines.remove(at)).unwrap();
    }
    position.with_must_take(rng.random_bool(0.25))
}
