use board_draw::{Ink, Rgb, Theme, stylesheet};

use crate::{drawn, position};

/// The WCAG contrast ratio, which ignores hue: what passes here reads in greyscale.
fn contrast(theme: Theme, inks: [Ink; 2]) -> f32 {
    let [a, b] = inks.map(|ink| {
        let Rgb(red, green, blue) = theme.colour(ink);
        let [red, green, blue] = [red, green, blue]
            .map(|channel| ((f32::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    a.max(b) / a.min(b)
}

#[test]
fn text_and_dots_stand_out_from_what_lies_under_them() {
    use Ink::*;
    let mut pairs = vec![(Muted, Paper, 4.5), (Mark, Paper, 4.5)];
    pairs.extend([Paper, Glow, Tint, Chain, Loop, Short].map(|ground| (Pen, ground, 4.5)));
    for seat in 0..4 {
        pairs.extend([(Player(seat), Paper, 4.5), (Player(seat), Wash(seat), 4.5)]);
        pairs.extend([(Player(seat), Glow, 3.0), (Faded(seat), Paper, 2.9)]);
    }
    pairs.extend([(Faded(0), Wash(1), 2.3), (Faded(1), Wash(0), 2.3)]);
    for theme in [Theme::Light, Theme::Dark] {
        for &(ink, ground, least) in &pairs {
            let ratio = contrast(theme, [ink, ground]);
            assert!(ratio >= least, "{ink:?} on {ground:?} in {theme:?} is {ratio}");
        }
    }
}

#[test]
fn the_stylesheet_colours_every_class_in_a_picture() {
    let position = position("+-+-+-+-+\n|A|      \n+-+-+-+-+");
    let svg =
        drawn(&position, |view| (view.chains, view.coordinates) = (true, true)).inline_svg("");
    let css = stylesheet();
    for class in svg.split("class=\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(css.contains(&format!(".{class}{{")), "{class} has no rule");
    }
}
