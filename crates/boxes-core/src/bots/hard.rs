//! The Hard bot.

use rand::Rng;

use super::normal::{self, Taking};
use crate::{Limits, Line, Position, Solver};

pub(super) fn choose(
    position: &Position,
    rng: &mut dyn Rng,
    spent: &(dyn Fn() -> f32 + Sync),
) -> Option<Line> {
    if let Some(Taking::Plain(line)) = Taking::of(position) {
        return Some(line);
    }
    let early = || spent() / 0.9;
    let limits = Limits::default().nodes(2_000_000).spent(&early);
    let within_reach = normal::safe_lines(position).len() <= 32;
    let solved = within_reach.then(|| Solver::new().best_move(position, &limits).ok()).flatten();
    solved
        .and_then(|solution| solution.best.first().copied())
        .or_else(|| normal::choose(position, rng))
}
