use board_draw::{DotsView, Ink, Scene, Shape, dots_scene};

fn drawn(picture: &str, view: &DotsView) -> Scene {
    dots_scene(&picture.parse().unwrap(), view)
}

/// The inks of the discs at a point, from back to front.
fn discs(scene: &Scene, name: &str) -> Vec<Ink> {
    let at = scene.target(name).unwrap().at;
    let ink = |shape: &Shape| match *shape {
        Shape::Disc { centre, ink, .. } if centre == at => Some(ink),
        _ => None,
    };
    scene.shapes.iter().filter_map(ink).collect()
}

#[test]
fn a_capture_is_a_shaded_polygon_through_its_ring() {
    let scene = drawn("..XX./.Xo,X/..XX./O....", &DotsView::default());
    let Shape::Fill { points, ink: Ink::Wash(0) } = &scene.shapes[0] else { panic!("no area") };
    let mut corners: Vec<_> =
        points.iter().map(|at| &scene.nearest(at.x, at.y).unwrap().name).collect();
    corners.sort();
    assert_eq!(corners, ["b3", "c2", "c4", "d2", "d4", "e3"]);
    assert_eq!(crate::scenes::strokes(&scene, Ink::Player(0)), 1);
    assert!(!scene.target("d3").unwrap().free);
}

#[test]
fn blue_dots_are_hollow_and_captives_are_dimmed() {
    let scene = drawn("..XX./.Xo,X/..XX./O....", &DotsView::default());
    assert_eq!(discs(&scene, "b3"), [Ink::Player(0)]);
    assert_eq!(discs(&scene, "a1"), [Ink::Player(1), Ink::Paper]);
    assert_eq!(discs(&scene, "c3"), [Ink::Faded(1), Ink::Paper]);
}

#[test]
fn points_off_the_board_are_ignored() {
    let far = "z40".parse().unwrap();
    let mut view = DotsView::default();
    (view.last, view.marks, view.lost) = (Some(far), vec![far], vec![far]);
    view.labels = vec![(far, "1".into())];
    assert_eq!(drawn(".X./..O/...", &view), drawn(".X./..O/...", &DotsView::default()));
}
