//! The same position as strings and coins, over a ghost of the board.

use boxes_core::{Line, Position};

use super::{BoxesView, Layout, notes, write_owners};
use crate::{Ink, Shape, Spot};

const COIN_RADIUS: f32 = 13.0;
/// How far beyond the board's edge a string meets the ground.
const OVERHANG: f32 = 13.0;

pub(super) fn draw(
    shapes: &mut Vec<Shape>,
    layout: &Layout,
    position: &Position,
    view: &BoxesView,
) {
    let board = position.board();
    shapes.extend(view.last.map(|line| Shape::line(layout.ends(line), 9.0, Ink::Glow)));
    let drawn = board.lines().filter(|&line| position.is_drawn(line));
    shapes.extend(drawn.map(|line| Shape::line(layout.ends(line), 1.0, Ink::Grid)));
    shapes.extend(board.dots().map(|dot| Shape::disc(layout.dot(dot), 2.0, Ink::Grid)));
    if view.chains {
        notes::bands(shapes, layout, position);
    }
    for line in position.free_lines() {
        tie(shapes, layout, position, line);
    }
    for &line in view.marks.iter().filter(|&&line| !notes::has_label(view, line)) {
        notes::dashes(shapes, layout.ends(line));
    }

    let coins = board.cells().filter(|&cell| position.missing_sides(cell) > 0);
    shapes.extend(coins.clone().map(|cell| {
        let ink = if view.marked_cells.contains(&cell) { Ink::Glow } else { Ink::Short };
        Shape::disc(layout.centre(cell), COIN_RADIUS, ink)
    }));
    shapes.extend(coins.map(|cell| Shape::Ring {
        centre: layout.centre(cell),
        radius: COIN_RADIUS,
        width: 2.0,
        ink: Ink::Pen,
    }));
    write_owners(shapes, layout, position, view, 16.0);
}

/// A string between two coins, or from a coin to a bar that stands for the ground.
fn tie(shapes: &mut Vec<Shape>, layout: &Layout, position: &Position, line: Line) {
    let mut stroke = |ends| shapes.push(Shape::line(ends, 2.0, Ink::Pen));
    let cells = position.board().cells_of(line);
    let coin = layout.centre(cells[0]);
    if let Some(&other) = cells.get(1) {
        return stroke([coin, layout.centre(other)]);
    }
    let middle = layout.middle(line);
    let length = coin.distance(middle);
    let ground = coin.towards(middle, 1.0 + OVERHANG / length);
    let across = Spot::new((coin.y - middle.y) * 6.0 / length, (middle.x - coin.x) * 6.0 / length);
    stroke([coin, ground]);
    stroke([ground.shifted(across.x, across.y), ground.shifted(-across.x, -across.y)]);
}
