//! A game as the page shows it, and one move in it.

use board_draw::Scene;
use board_play::{Match, Outcome, Phrase, Seat};
use serde::Serialize;

use crate::request::{Refused, Reply, Request, json};

/// The moves that are buttons, not places on the board.
const ACTIONS: [&str; 3] = ["pass", "ground", "resign"];

#[derive(Serialize)]
struct State<'a> {
    svg: String,
    width: f32,
    height: f32,
    pitch: f32,
    description: Vec<Phrase>,
    names: Vec<Phrase>,
    scores: Vec<i32>,
    score: Phrase,
    turn: Option<Seat>,
    outcome: Option<Outcome>,
    status: Phrase,
    /// Who made each move.
    movers: Vec<Seat>,
    /// What the last move did.
    told: &'a [Phrase],
    actions: Vec<&'static str>,
    counter: Option<Counter>,
}

#[derive(Serialize)]
struct Counter {
    lines: Vec<Phrase>,
    verdict: Option<Phrase>,
    favours: Option<Seat>,
}

pub(crate) fn state(request: &Request) -> Reply {
    let game = request.game()?;
    let scene = request.scene(&game);
    Ok(json(&State {
        svg: scene.inline_svg(""),
        width: scene.width,
        height: scene.height,
        pitch: pitch(&scene),
        description: game.describe(&request.view),
        names: (0..game.seats()).map(|seat| game.seat_name(Seat(seat))).collect(),
        scores: game.scores(),
        score: game.score_phrase(),
        turn: game.turn(),
        outcome: game.outcome(),
        status: game.status(),
        movers: game.history().iter().map(|played| played.seat).collect(),
        told: game.history().last().map_or(&[], |played| &played.told),
        actions: actions(&game),
        counter: game.counter().map(|counter| Counter {
            lines: counter.lines,
            verdict: counter.verdict,
            favours: counter.favours,
        }),
    }))
}

fn actions(game: &Match) -> Vec<&'static str> {
    ACTIONS.into_iter().filter(|action| game.clone().play(action).is_ok()).collect()
}

/// The distance between neighbouring targets.
fn pitch(scene: &Scene) -> f32 {
    let Some((first, others)) = scene.targets.split_first() else { return scene.width };
    let distance = |x: f32, y: f32| ((x - first.at.x).powi(2) + (y - first.at.y).powi(2)).sqrt();
    others.iter().map(|other| distance(other.at.x, other.at.y)).fold(scene.width, f32::min)
}

#[derive(Serialize)]
struct Played {
    #[serde(rename = "move")]
    name: String,
    told: Vec<Phrase>,
}

pub(crate) fn play(request: &Request) -> Reply {
    let mut game = request.game()?;
    // Not `play`, which also takes what only a record may hold, such as the other seat resigning.
    let played = game
        .play_as(game.turn().unwrap_or_default(), &request.name)
        .map_err(|refusal| Refused(refusal.0))?;
    Ok(json(&Played { name: played.name, told: played.told }))
}
