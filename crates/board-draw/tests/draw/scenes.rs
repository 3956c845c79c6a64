use board_draw::{Ink, Scene, Shape};
use boxes_core::Grid;

use crate::{drawn, empty, every_grid, position};

pub fn texts(scene: &Scene) -> String {
    let text = |shape: &Shape| match shape {
        Shape::Text { text, .. } => Some(text.clone()),
        _ => None,
    };
    scene.shapes.iter().filter_map(text).collect::<Vec<_>>().join(" ")
}

pub fn strokes(scene: &Scene, wanted: Ink) -> usize {
    let matches = |shape: &&Shape| matches!(shape, Shape::Stroke { ink, .. } if *ink == wanted);
    scene.shapes.iter().filter(matches).count()
}

const LOOP_AND_CHAIN: &str = "
    +-+-+ +
    |   | |
    + + + +
    |   | |
    +-+-+ +
    |A|B| |
    +-+-+ +";

#[test]
fn owners_have_letters_and_runs_have_lengths() {
    let scene = drawn(&position(LOOP_AND_CHAIN), |view| view.chains = true);
    assert_eq!(texts(&scene), "A B 4 3");
    assert_eq!([Ink::Loop, Ink::Chain].map(|ink| strokes(&scene, ink)), [1, 1]);
}

#[test]
fn each_open_box_is_a_coin() {
    let scene = drawn(&position(LOOP_AND_CHAIN), |view| view.coins = true);
    assert_eq!(scene.shapes.iter().filter(|shape| matches!(shape, Shape::Ring { .. })).count(), 7);
    let (strings, ground_bars) = (8, 2);
    assert_eq!(strokes(&scene, Ink::Pen), strings + ground_bars);
}

#[test]
fn a_line_has_the_ink_of_whoever_drew_it() {
    let mut position = empty(Grid::Square, "2x2");
    for line in position.board().lines().take(3) {
        position.play(line).unwrap();
    }
    let scene = drawn(&position, |view| view.coordinates = true);
    assert_eq!([0, 1].map(|seat| strokes(&scene, Ink::Player(seat))), [2, 1]);
    assert_eq!(texts(&scene), "a b c 1 2 3");
}

#[test]
fn nothing_falls_off_the_paper() {
    for scene in every_grid() {
        for shape in &scene.shapes {
            let (spots, reach) = match shape {
                Shape::Stroke { points, width, .. } => (points.clone(), width / 2.0),
                Shape::Fill { points, .. } => (points.clone(), 0.0),
                Shape::Disc { centre, radius, .. } => (vec![*centre], *radius),
                Shape::Ring { centre, radius, .. } => (vec![*centre], *radius),
                Shape::Text { centre, size, .. } => (vec![*centre], size * 0.7),
            };
            for spot in spots {
                let room = spot.x.min(spot.y).min(scene.width - spot.x).min(scene.height - spot.y);
                assert!(room >= reach, "{shape:?}");
            }
        }
    }
}
