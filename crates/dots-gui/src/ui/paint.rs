//! A scene's shapes, painted with egui's.

use board_draw::{Scene, Shape, Spot};
use eframe::egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, pos2, vec2};

use super::style::{colour_in, serif, theme};

/// Where a scene lies in the window.
#[derive(Clone, Copy, Debug, Default)]
pub struct Placement {
    origin: Pos2,
    scale: f32,
}

impl Placement {
    /// In the middle, and as large as fits with a margin of so many of the scene's own units.
    pub fn fit(scene: &Scene, room: Rect, margin: f32) -> Placement {
        let needed = vec2(scene.width + 2.0 * margin, scene.height + 2.0 * margin);
        let scale = (room.size() / needed).min_elem().max(0.01);
        Placement { origin: room.center() - vec2(scene.width, scene.height) * scale / 2.0, scale }
    }

    pub fn in_window(self, spot: Spot) -> Pos2 {
        self.origin + vec2(spot.x, spot.y) * self.scale
    }

    pub fn in_scene(self, place: Pos2) -> Spot {
        let offset = (place - self.origin) / self.scale;
        Spot::new(offset.x, offset.y)
    }

    pub fn paint(self, painter: &Painter, shapes: &[Shape]) {
        let theme = theme(painter.ctx());
        let colour = |ink| colour_in(theme, ink);
        let placed = |spots: &[Spot]| spots.iter().map(|&spot| self.in_window(spot)).collect();
        for shape in shapes {
            match *shape {
                Shape::Stroke { ref points, width, ink } => {
                    let stroke = Stroke::new((width * self.scale).max(1.0), colour(ink));
                    rounded_line(painter, placed(points), stroke);
                }
                Shape::Fill { ref points, ink } => {
                    painter.add(polygon(placed(points), colour(ink)));
                }
                Shape::Disc { centre, radius, ink } => {
                    painter.circle_filled(self.in_window(centre), radius * self.scale, colour(ink));
                }
                Shape::Ring { centre, radius, width, ink } => {
                    // egui strokes a circle on its outside.
                    let inner = (radius - width / 2.0) * self.scale;
                    let stroke = Stroke::new(width * self.scale, colour(ink));
                    painter.circle_stroke(self.in_window(centre), inner, stroke);
                }
                Shape::Text { centre, ref text, size, bold, ink } => {
                    // Whole sizes keep a resize from filling the glyph cache.
                    let font = serif((size * self.scale).round().clamp(1.0, 240.0), bold);
                    let at = self.in_window(centre);
                    painter.text(at, Align2::CENTER_CENTER, text, font, colour(ink));
                }
            }
        }
    }
}

/// egui has no round ends or corners, so each point gets a disc.
fn rounded_line(painter: &Painter, points: Vec<Pos2>, stroke: Stroke) {
    for pair in points.windows(2) {
        if stroke.width < 3.0 {
            painter.line_segment([pair[0], pair[1]], stroke);
        } else {
            // Unlike a segment, a path is not moved to the pixel grid, away from its discs.
            painter.line(pair.to_vec(), stroke);
        }
    }
    for &point in points.iter().filter(|_| stroke.width >= 2.0) {
        painter.circle_filled(point, stroke.width / 2.0, stroke.color);
    }
}

/// egui fills only convex polygons, and a ring can be any shape. This cuts it into trapezoids
/// between the heights of its corners.
fn polygon(corners: Vec<Pos2>, colour: Color32) -> Mesh {
    let mut heights: Vec<f32> = corners.iter().map(|corner| corner.y).collect();
    heights.sort_by(f32::total_cmp);
    heights.dedup();
    let mut mesh = Mesh::default();
    for band in heights.windows(2) {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut crossings: Vec<[Pos2; 2]> = edges
            .filter(|(a, b)| a.y.min(b.y) <= band[0] && a.y.max(b.y) >= band[1])
            .map(|(a, b)| {
                [band[0], band[1]].map(|y| pos2(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y), y))
            })
            .collect();
        crossings.sort_by(|a, b| (a[0].x + a[1].x).total_cmp(&(b[0].x + b[1].x)));
        for sides in crossings.chunks_exact(2) {
            let first = mesh.vertices.len() as u32;
            sides.concat().into_iter().for_each(|corner| mesh.colored_vertex(corner, colour));
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first + 1, first + 2, first + 3);
        }
    }
    mesh
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_concave_ring_is_filled_exactly() {
        let notched = [(0.0, 0.0), (2.0, 2.0), (4.0, 0.0), (4.0, 4.0), (0.0, 4.0)];
        let mesh = polygon(notched.map(Pos2::from).into(), Color32::RED);
        let area = |triangle: &[u32]| {
            let [a, b, c] = [0, 1, 2].map(|i| mesh.vertices[triangle[i] as usize].pos);
            (b - a).rot90().dot(c - a).abs() / 2.0
        };
        assert_eq!(mesh.indices.chunks(3).map(area).sum::<f32>(), 16.0 - 4.0);
    }
}
