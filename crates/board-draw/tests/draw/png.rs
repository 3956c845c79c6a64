use board_draw::{Ink, PngError, Rgb, Theme};
use boxes_core::Grid;
use resvg::tiny_skia::Pixmap;

use crate::{drawn, empty, position};

#[test]
fn an_owned_box_shows_its_tint_and_its_letter() {
    let scene = drawn(&position("+-+\n|B|\n+-+"), |_| ());
    for theme in [Theme::Light, Theme::Dark] {
        let picture = Pixmap::decode_png(&scene.png(theme, 2.0).unwrap()).unwrap();
        let count = |ink| {
            let colours = picture.pixels().iter().map(|p| Rgb(p.red(), p.green(), p.blue()));
            colours.filter(|&colour| colour == theme.colour(ink)).count()
        };
        assert_eq!((picture.width(), picture.height()), (176, 176));
        assert!(count(Ink::Wash(1)) > 5000);
        assert!(count(Ink::Player(1)) > 200, "only the letter is in B's own ink");
    }
}

#[test]
fn impossible_sizes_are_refused() {
    let scene = drawn(&empty(Grid::Square, "3x3"), |_| ());
    for scale in [0.0, -1.0, 1000.0, f32::NAN] {
        assert!(matches!(scene.png(Theme::Light, scale), Err(PngError::Size { .. })));
    }
}

#[test]
fn a_social_card_has_the_usual_size_whatever_its_title() {
    let scene = drawn(&empty(Grid::Square, "1x9"), |_| ());
    let png = scene.social_card(&"<Точки> & more ".repeat(40), "").unwrap();
    assert_eq!(png[16..24], [1200_u32.to_be_bytes(), 630_u32.to_be_bytes()].concat());
}

#[test]
fn a_social_card_leaves_off_what_its_fonts_cannot_set() {
    let scene = drawn(&empty(Grid::Square, "2x2"), |_| ());
    let card = |title| scene.social_card(title, "").unwrap();
    assert!(card("点と箱") == card(""));
    assert!(card("Точки 🧩") == card("Точки") && card("Точки") != card(""));
}
