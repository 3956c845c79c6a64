//! Computer players.

use rand::{Rng, seq::IndexedRandom};

use crate::{Action, Game, RuleSet};

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

/// A legal action for the player to move, unless the game is over.
pub fn choose_move(
    game: &Game,
    _: Level,
    rng: &mut impl Rng,
    _: &dyn Fn() -> f32,
) -> Option<Action> {
    let (player, position) = (game.turn(), game.position());
    let legal =
        position.free_points().filter(|&point| game.check(player, Action::Place(point)).is_ok());
    let gain = |point| {
        let mut after = position.clone();
        after.put_and(player, point, |_, _, _| ());
        after.lead(player)
    };
    let mut moves: Vec<_> = legal.map(|point| (gain(point), Action::Place(point))).collect();
    let best = moves.iter().map(|&(gain, _)| gain).max();
    moves.retain(|&(gain, _)| Some(gain) == best);
    let stop = if game.rules().set == RuleSet::Casual { Action::Pass } else { Action::Ground };
    game.outcome().is_none().then(|| moves.choose(rng).map_or(stop, |&(_, action)| action))
}
