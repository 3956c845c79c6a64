//! Chains and loops as they lie on a board.

use crate::{Cell, Line, Piece, Position};

/// What lies at one end of a [`Run`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// A free line at the board's edge.
    Edge,
    /// A free line into a box that lacks three sides or more.
    Junction(Cell),
    /// Nothing: the end box is on offer.
    Opened,
}

/// A chain or a loop: joined boxes that each lack at most two sides.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Run {
    /// The boxes, in order.
    pub cells: Vec<Cell>,
    /// Their free lines, in the same order.
    pub lines: Vec<Line>,
    /// A chain's two ends; `None` for a loop. If just one end is opened, it is the first.
    pub ends: Option<[End; 2]>,
}

impl Run {
    /// Whether it is a closed ring. An opened loop is a chain opened at both ends.
    pub fn is_loop(&self) -> bool {
        self.ends.is_none()
    }

    /// How many of its ends are on offer: 0, 1 or 2.
    pub fn opened_ends(&self) -> usize {
        self.ends.iter().flatten().filter(|&&end| end == End::Opened).count()
    }

    /// Whether it is an unopened chain of three boxes or more.
    pub fn is_long_chain(&self) -> bool {
        !self.is_loop() && self.opened_ends() == 0 && self.cells.len() >= 3
    }

    /// Whether it is opened with enough boxes left to hand back two of a chain or four of a loop.
    pub fn can_be_declined(&self) -> bool {
        self.opened_ends() > 0 && self.cells.len() >= 2 * self.opened_ends()
    }

    /// Its kind and length, unless it is opened or ends at a junction.
    pub fn piece(&self) -> Option<Piece> {
        match self.ends {
            None => Some(Piece::Loop(self.cells.len())),
            Some([End::Edge, End::Edge]) => Some(Piece::Chain(self.cells.len())),
            Some(_) => None,
        }
    }

    pub(crate) fn all(position: &Position) -> Vec<Run> {
        let mut seen = vec![false; position.board().cell_count()];
        let mut runs = Vec::new();
        for cell in position.board().cells() {
            if !seen[cell.index()] && matches!(position.missing_sides(cell), 1 | 2) {
                let run = Run::through(position, cell);
                run.cells.iter().for_each(|cell| seen[cell.index()] = true);
                runs.push(run);
            }
        }
        runs
    }

    fn through(position: &Position, origin: Cell) -> Run {
        let mut sides = position.free_sides(origin);
        let (mut cells, mut lines) = (vec![origin], Vec::new());
        let Some(first) = follow(position, origin, sides.next(), &mut cells, &mut lines) else {
            return Run { cells, lines, ends: None };
        };
        cells.reverse();
        lines.reverse();
        let mut ends = follow(position, origin, sides.next(), &mut cells, &mut lines)
            .map(|last| [first, last]);
        if let Some(ends @ [_, End::Opened]) = &mut ends {
            ends.reverse();
            cells.reverse();
            lines.reverse();
        }
        Run { cells, lines, ends }
    }
}

/// Walks from `origin` through `exit` to the run's end, or to `None` on coming round again.
fn follow(
    position: &Position,
    origin: Cell,
    mut exit: Option<Line>,
    cells: &mut Vec<Cell>,
    lines: &mut Vec<Line>,
) -> Option<End> {
    let mut cell = origin;
    while let Some(line) = exit {
        lines.push(line);
        cell = match position.board().across(cell, line) {
            None => return Some(End::Edge),
            Some(next) if next == origin => return None,
            Some(next) if position.missing_sides(next) > 2 => return Some(End::Junction(next)),
            Some(next) => next,
        };
        cells.push(cell);
        exit = position.free_sides(cell).find(|&side| side != line);
    }
    Some(End::Opened)
}
