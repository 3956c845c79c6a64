//! Dots in words: a diagram, what a move did, and why one was refused.

use dots_core::{
    Action, Ending, Event, Game, Player, Point, Refusal as Refused, Spot, TRAP_PENALTY,
};

use super::{last_dot, player_name};
use crate::{Arg, Phrase, Refusal, View};

/// A longer list is no use to a listener, who can walk the board point by point instead.
const LONGEST_LIST: usize = 24;

pub(super) fn by(key: &str, player: Player) -> Phrase {
    Phrase::new(key).with("player", player_name(player))
}

pub(super) fn listed(points: &[Point]) -> Arg {
    match points.len() {
        0..=LONGEST_LIST => points.iter().map(Point::to_string).collect(),
        count => Phrase::new("dots.many").with("count", count).into(),
    }
}

pub(super) fn describe(game: &Game, view: &View) -> Vec<Phrase> {
    let position = game.position();
    let size = position.size();
    let mut phrases =
        vec![Phrase::new("dots.board").with("width", size.width()).with("height", size.height())];
    if position.free_count() == size.width() * size.height() {
        phrases.push(Phrase::new("dots.empty"));
    }
    for player in Player::BOTH {
        let with =
            |spot| size.points().filter(|&point| position.spot(point) == spot).collect::<Vec<_>>();
        let traps =
            game.traps().iter().filter(|trap| trap.owner == player && position.is_free(trap.point));
        for (key, points) in [
            ("dots.live", with(Spot::Live(player))),
            ("dots.prisoners", with(Spot::Captured(player.other()))),
            ("dots.traps", traps.map(|trap| trap.point).collect()),
        ] {
            if !points.is_empty() {
                phrases.push(by(key, player).with("points", listed(&points)));
            }
        }
    }
    if !view.marks.is_empty() {
        phrases.push(Phrase::new("dots.marked").with("points", view.marks.iter().collect::<Arg>()));
    }
    if !view.labels.is_empty() {
        let label =
            |(point, text)| Phrase::new("dots.label").with("point", point).with("text", text);
        phrases.push(
            Phrase::new("dots.labels")
                .with("labels", view.labels.iter().map(label).collect::<Arg>()),
        );
    }
    let last = last_dot(game).filter(|_| !view.hide_last);
    phrases.extend(last.map(|point| Phrase::new("dots.last").with("point", point.to_string())));
    if !game.rules().komi.is_zero() && game.outcome().is_none() {
        phrases.push(Phrase::new("dots.komi").with("komi", game.rules().komi.to_string()));
    }
    phrases
}

/// What an action did, in words that anyone may hear: they never give a trap's place.
pub(super) fn tell(player: Player, action: Action, events: &[Event]) -> Vec<Phrase> {
    let mut told = Vec::new();
    if action == Action::Resign {
        told.push(by("game.resigns", player));
    }
    for event in events {
        match event {
            Event::Placed(player, point) => {
                told.push(by("dots.places", *player).with("point", point.to_string()))
            }
            Event::TrapSprung(player, _) => {
                told.push(by("dots.springs", *player).with("count", TRAP_PENALTY))
            }
            Event::Captured(capture) => {
                let key = if capture.owner == player { "dots.captures" } else { "dots.house" };
                told.push(by(key, capture.owner).with("points", listed(&capture.dots)));
                if !capture.freed.is_empty() {
                    told.push(Phrase::new("dots.frees").with("points", listed(&capture.freed)));
                }
            }
            Event::BonusMove(player) => told.push(by("dots.bonus", *player)),
            Event::Passed(player) => told.push(by("dots.passes", *player)),
            Event::TrapHidden(player) => told.push(by("dots.hides", *player)),
            Event::Grounded(player, grounding) if grounding.lost.is_empty() => {
                told.push(by("dots.grounds-safely", *player))
            }
            Event::Grounded(player, grounding) => {
                told.push(by("dots.grounds", *player).with("count", grounding.lost.len()))
            }
            _ => {}
        }
    }
    told
}

/// The result of a game with komi, where the higher score may not be the winner's.
pub(super) fn result_with_komi(game: &Game) -> Option<Phrase> {
    let (outcome, komi) = (game.outcome()?, game.rules().komi);
    if komi.is_zero() || matches!(outcome.ending, Ending::Resigned(_)) {
        return None;
    }
    let phrase = outcome
        .winner
        .map_or(Phrase::new("dots.tie-with-komi"), |winner| by("dots.wins-with-komi", winner));
    let [red, blue] = game.scores();
    Some(phrase.with("red", red).with("blue", blue).with("komi", komi.to_string()))
}

pub(super) fn refusal(refused: Refused) -> Refusal {
    let at = |key, point: Point| Phrase::new(key).with("point", point.to_string());
    Refusal(match refused {
        Refused::GameOver => Phrase::new("refusal.over"),
        Refused::OffBoard(point, size) => {
            at("dots.off-board", point).with("size", size.to_string())
        }
        Refused::Occupied(point) => at("dots.occupied", point),
        Refused::Closed(point) => at("dots.closed", point),
        Refused::OwnTrap(point) => at("dots.own-trap", point),
        Refused::NoPassing => Phrase::new("dots.no-passing"),
        Refused::NoGrounding => Phrase::new("dots.no-grounding"),
        Refused::NoTraps => Phrase::new("dots.no-traps"),
        other => return Refusal::other(other),
    })
}
