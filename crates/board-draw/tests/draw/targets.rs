use std::collections::BTreeSet;

use board_draw::Direction::{Down, Left, Right, Up};
use boxes_core::Grid;

use crate::{drawn, empty, every_grid, position};

#[test]
fn a_tap_anywhere_on_a_line_or_point_means_it() {
    for scene in every_grid() {
        for target in &scene.targets {
            let [a, b] = target.ends.unwrap_or([target.at; 2]);
            for share in [0.1, 0.5, 0.9] {
                let (x, y) = (a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
                assert_eq!(scene.nearest(x, y), Some(target));
            }
        }
    }
}

#[test]
fn the_margins_are_no_dead_zone() {
    let scene = drawn(&empty(Grid::Square, "2x2"), |_| ());
    assert_eq!(scene.nearest(40.0, 0.0).unwrap().name, "a3-b3");
    assert_eq!(scene.nearest(scene.width + 50.0, 100.0).unwrap().name, "c1-c2");
}

#[test]
fn a_tap_in_a_box_finds_its_free_side_but_a_tap_on_a_drawn_line_does_not() {
    let scene = drawn(&position("+-+\n|  \n+-+"), |_| ());
    let (x, y) = (scene.width / 2.0, scene.height / 2.0);
    assert_eq!(scene.nearest(x - 3.0, y).unwrap().name, "b1-b2");
    let top = scene.target("a2-b2").unwrap();
    assert_eq!(scene.nearest(top.at.x + 10.0, top.at.y), Some(top));
}

#[test]
fn arrows_reach_every_target() {
    for scene in every_grid() {
        let mut seen = BTreeSet::new();
        let mut frontier = vec![scene.step("", Up).unwrap()];
        while let Some(target) = frontier.pop() {
            if seen.insert(&target.name) {
                frontier.extend(
                    [Left, Right, Up, Down].map(|to| scene.step(&target.name, to).unwrap()),
                );
            }
        }
        assert_eq!(seen.len(), scene.targets.len());
    }
}

#[test]
fn up_and_down_do_not_drift_and_stop_at_the_edge() {
    let scene = drawn(&empty(Grid::Square, "2x3"), |_| ());
    let walk = |from: &'static str, direction| -> Vec<&str> {
        std::iter::successors(Some(from), |name| Some(scene.step(name, direction)?.name.as_str()))
            .take(6)
            .collect()
    };
    assert_eq!(walk("b3-c3", Down), ["b3-c3", "b2-b3", "b2-c2", "b1-b2", "b1-c1", "b1-c1"]);
    assert_eq!(walk("b1-c1", Up), ["b1-c1", "b1-b2", "b2-c2", "b2-b3", "b3-c3", "b3-c3"]);
}
