//! From a pointer, an arrow key or a name to a target.

use board_draw::{Spot, Target, svg_fragment};
use board_play::{Match, Phrase, Seat};
use serde::Serialize;

use crate::request::{Reply, Request, json};

#[derive(Serialize)]
struct Aim<'a> {
    name: &'a str,
    at: Spot,
    free: bool,
    /// SVG for the move as it would look.
    preview: String,
    /// SVG for the keyboard's frame.
    cursor: String,
    description: Phrase,
}

pub(crate) fn aim(request: &Request) -> Reply {
    let game = request.game()?;
    let scene = request.scene(&game);
    let target = match (request.spot, request.direction) {
        (Some([x, y]), _) => scene.nearest(x, y),
        (None, Some(direction)) => scene.step(&request.name, direction),
        (None, None) => scene.target(&request.name),
    };
    Ok(json(&target.map(|target| Aim {
        name: &target.name,
        at: target.at,
        free: target.free,
        preview: request.seat.map(|seat| svg_fragment(&target.preview(seat))).unwrap_or_default(),
        cursor: svg_fragment(&target.cursor()),
        description: labelled(describe(&game, target), request.view.labels.get(&target.name)),
    })))
}

fn labelled(place: Phrase, label: Option<&String>) -> Phrase {
    match label {
        Some(label) => Phrase::new("board.place.labelled").with("place", place).with("text", label),
        None => place,
    }
}

/// What a sighted player sees at a glance there.
fn describe(game: &Match, target: &Target) -> Phrase {
    let phrase = |key: &str| Phrase::new(format!("board.place.{key}")).with("name", &target.name);
    let owned = |key, seat| phrase(key).with("player", game.seat_name(Seat(seat)));
    if let Some(position) = game.boxes().map(|boxes| boxes.position()) {
        let board = position.board();
        return match board.parse_line(&target.name) {
            Ok(line) if position.is_drawn(line) => phrase("drawn"),
            Ok(line) if position.boxes_finished_by(line) > 0 => phrase("takes"),
            Ok(line) if position.is_safe(line) => phrase("safe"),
            Ok(_) => phrase("gives"),
            Err(_) => match board.parse_cell(&target.name).ok().and_then(|c| position.owner(c)) {
                Some(owner) => owned("box", owner.index()),
                None => phrase("unowned-box"),
            },
        };
    }
    let point = target.name.parse().ok();
    match game.dots().zip(point).map(|(dots, point)| dots.position().spot(point)) {
        Some(dots_core::Spot::Live(owner)) => owned("dot", owner.index()),
        Some(dots_core::Spot::Captured(owner)) => owned("captured", owner.index()),
        _ => phrase(if target.free { "free" } else { "closed" }),
    }
}
