//! What a block looks like before any script runs: one picture, or a strip of them for steps.

use board_play::Match;

use super::Shared;
use super::html::Text;
use crate::parse::BlockId;
use crate::parse::figure::{Figure, Mode};

/// The most pictures in a strip, after the one of the start.
const MOST_FRAMES: usize = 15;

pub struct Still {
    pub html: String,
    /// Of one picture, in CSS pixels.
    pub width: f32,
}

pub fn draw(shared: &Shared, block: BlockId, figure: &Figure, alt: Option<&str>) -> Still {
    let mut start = figure.record.clone();
    let is_strip = figure.mode == Mode::Steps;
    let steps = if is_strip { start.moves.split_off(figure.first_step) } else { Vec::new() };
    let mut game = Match::from_record(&start).expect("the parse stage played these moves");
    let view = |step| shared.view(block, figure, step);
    let describe = |game: &Match, step| shared.words.say_all(&game.describe(view(step)));
    let scene = game.scene(view(0));
    let width = figure.width.map_or(scene.width, f32::from);
    let first = scene.inline_svg(&alt.map_or_else(|| describe(&game, 0), str::to_owned));
    if !is_strip {
        return Still { html: format!("<div class=\"board-still\">{first}</div>"), width };
    }

    let mut html = format!(
        "<div class=\"board-still\"><ol class=\"strip\"><li>{first}<span>{}</span></li>",
        Text(shared.word("start")),
    );
    let mut played = 0;
    for end in frame_ends(&game, &steps) {
        let moves = &steps[played..end];
        for step in moves {
            game.play(step).expect("the parse stage played these moves");
        }
        let picture = game.scene(view(end)).inline_svg(&describe(&game, end));
        let numbers = match moves.len() {
            1 => end.to_string(),
            _ => format!("{}–{end}", played + 1),
        };
        html += &format!(
            "<li>{picture}<span><b>{numbers}.</b> {}</span></li>",
            super::moves::list(moves, " ")
        );
        played = end;
    }
    Still { html: html + "</ol></div>", width }
}

/// After how many moves each picture comes: every move if they fit, else every turn or few turns.
fn frame_ends(start: &Match, steps: &[String]) -> Vec<usize> {
    if steps.len() <= MOST_FRAMES {
        return (1..=steps.len()).collect();
    }
    let mut game = start.clone();
    let mut turn_ends = Vec::new();
    for (step, played) in steps.iter().zip(1..) {
        let mover = game.turn();
        game.play(step).expect("the parse stage played these moves");
        if game.turn() != mover || played == steps.len() {
            turn_ends.push(played);
        }
    }
    let turns_a_frame = turn_ends.len().div_ceil(MOST_FRAMES);
    turn_ends.chunks(turns_a_frame).filter_map(|turns| turns.last().copied()).collect()
}
