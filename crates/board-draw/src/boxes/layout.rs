//! Where a board's dots, lines and boxes fall in the scene.

use boxes_core::{Board, Cell, Dot, Line, column_name};

use super::BoxesView;
use crate::{Ink, Shape, Spot};

/// The side of a square box.
const UNIT: f32 = 52.0;
/// Room for a label on an outer line.
const MARGIN: f32 = 18.0;
/// Room for strings that run to the ground.
const COINS_MARGIN: f32 = 24.0;
const COORDINATES_ROOM: f32 = 14.0;

pub(super) struct Layout<'a> {
    board: &'a Board,
    origin: Spot,
    pub width: f32,
    pub height: f32,
}

impl<'a> Layout<'a> {
    pub fn new(board: &'a Board, view: &BoxesView) -> Layout<'a> {
        let margin = if view.coins { COINS_MARGIN } else { MARGIN };
        let extra = if view.coordinates { COORDINATES_ROOM } else { 0.0 };
        let (right, bottom) = board
            .dots()
            .map(|dot| board.place(dot))
            .fold((0.0, 0.0), |(right, bottom), (x, y)| (x.max(right), y.max(bottom)));
        Layout {
            board,
            origin: Spot::new(margin + extra, margin),
            width: (right * UNIT + 2.0 * margin + extra).round(),
            height: (bottom * UNIT + 2.0 * margin + extra).round(),
        }
    }

    /// Whole numbers keep the SVG short, and the lines of one row at exactly one height.
    pub fn dot(&self, dot: Dot) -> Spot {
        let (x, y) = self.board.place(dot);
        self.origin.shifted((x * UNIT).round(), (y * UNIT).round())
    }

    pub fn ends(&self, line: Line) -> [Spot; 2] {
        self.board.ends(line).map(|dot| self.dot(dot))
    }

    pub fn middle(&self, line: Line) -> Spot {
        Spot::mean(&self.ends(line))
    }

    pub fn corners(&self, cell: Cell) -> Vec<Spot> {
        self.board.corners(cell).iter().map(|&dot| self.dot(dot)).collect()
    }

    pub fn centre(&self, cell: Cell) -> Spot {
        Spot::mean(&self.corners(cell))
    }

    pub fn coordinates(&self, shapes: &mut Vec<Shape>) {
        let (mut columns, mut rows) = (Vec::new(), Vec::new());
        for dot in self.board.dots() {
            let (column, row) = self.board.coordinates(dot);
            for (lanes, lane) in [(&mut columns, column), (&mut rows, row)] {
                lanes.resize(lanes.len().max(lane + 1), Vec::new());
                lanes[lane].push(self.dot(dot));
            }
        }
        let mut write = |at, text| shapes.push(Shape::text(at, text, 13.0, Ink::Muted));
        for (column, dots) in columns.iter().enumerate() {
            write(Spot::new(Spot::mean(dots).x, self.height - 10.0), column_name(column));
        }
        // A row of a hexagonal grid zigzags, so its number goes at its mean height.
        for (row, dots) in rows.iter().enumerate() {
            write(Spot::new(10.0, Spot::mean(dots).y), (row + 1).to_string());
        }
    }
}
