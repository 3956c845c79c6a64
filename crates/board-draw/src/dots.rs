//! Dots.

use crate::{Ink, Shape, Spot};

/// Red's dots are solid and Blue's have an eye, so that colour is not needed to tell them apart.
pub(crate) fn dot(at: Spot, seat: u8, scale: f32, ink: Ink, ground: Ink) -> Vec<Shape> {
    let mut shapes = vec![Shape::disc(at, 8.0 * scale, ink)];
    shapes.extend((seat == 1).then(|| Shape::disc(at, 4.0 * scale, ground)));
    shapes
}
