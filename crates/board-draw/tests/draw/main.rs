mod dots;
mod inks;
#[cfg(feature = "png")]
mod png;
mod scenes;
mod svg;
mod targets;

use board_draw::{BoxesView, DotsView, Scene, boxes_scene, dots_scene};
use boxes_core::{Board, Grid, Position, Start};

fn position(picture: &str) -> Position {
    picture.parse().unwrap()
}

fn empty(grid: Grid, size: &str) -> Position {
    Position::new(Board::new(grid, size.parse().unwrap()), Start::American)
}

fn drawn(position: &Position, change: impl FnOnce(&mut BoxesView)) -> Scene {
    let mut view = BoxesView::default();
    change(&mut view);
    boxes_scene(position, &view)
}

/// An empty board of each kind, small and oblong ones included.
fn every_grid() -> Vec<Scene> {
    let mut scenes = Vec::new();
    for grid in [Grid::Square, Grid::Triangle, Grid::Hex] {
        for size in ["1x1", "1x4", "4x1", "3x5", "6x6"] {
            scenes.push(drawn(&empty(grid, size), |view| view.coordinates = true));
        }
    }
    let mut view = DotsView::default();
    view.coordinates = true;
    scenes.push(dots_scene(&dots_core::Position::empty("28x5".parse().unwrap()), &view));
    scenes
}
