//! A record's moves, with each writer's habits turned into plain actions.

use super::{Fault, Record, header::Header, read_point, syntax::Property};
use crate::{Action, Game, Player, Position, RuleSet, Rules, Size};

/// The most dots in a start: four crosses.
const LONGEST_START: usize = 16;

struct Move<'a> {
    player: Player,
    action: Action,
    /// Its place among the record's moves, from 1.
    number: usize,
    source: &'a Property<'a>,
}

impl Move<'_> {
    fn fault(&self, cause: impl std::fmt::Display) -> Fault {
        move_fault(self.number, self.source, cause)
    }
}

fn move_fault(number: usize, source: &Property, cause: impl std::fmt::Display) -> Fault {
    Fault(source.at, format!("move {number}, {}: {cause}", source.quoted()))
}

pub(super) fn replay(mut header: Header, properties: &[Property]) -> Result<Record, Fault> {
    let mut moves = listed(properties, header.start.size())?;
    let count = moves.len();
    find_grounding(&mut moves, &header);
    let has = |action| moves.iter().any(|step| step.action == action);
    let set = match (has(Action::Ground), has(Action::Pass)) {
        (true, _) => RuleSet::Competitive,
        (_, true) => RuleSet::Casual,
        _ => header.set.unwrap_or_default(),
    };
    let rules = Rules { set, ..header.rules };

    let (set_up, played) = moves.split_at(out_of_turn_opening(&moves, &header.start, rules)?);
    for step in set_up {
        match step.action {
            Action::Place(point) => {
                drop(header.start.place(step.player, point).map_err(|error| step.fault(error))?)
            }
            _ => return Err(set_up[set_up.len() - 1].fault("the next move is out of turn")),
        }
    }
    if set_up.len() > LONGEST_START {
        let next = set_up.len() + 1;
        header.warnings.push(format!(
            "move {next} is out of turn, so the moves before it are taken as the start"
        ));
    }
    let opener =
        played.first().filter(|step| !matches!(step.action, Action::Resign | Action::Ground));
    let first = opener.map(|step| step.player).or(header.first).unwrap_or_default();
    let mut game = Game::new(header.start, first, rules);
    for step in played {
        game.apply_recorded(step.player, step.action).map_err(|error| step.fault(error))?;
    }
    if let Some(loser) = header.resigned.filter(|_| game.outcome().is_none()) {
        game.apply(loser, Action::Resign).expect("a player may resign at any time");
    }
    Ok(Record { game, moves: count, warnings: header.warnings })
}

/// Every move as it is written. Our own `HB` and `HW` hide a trap, and `SB` and `SW` spring a secret one.
fn listed<'a>(properties: &'a [Property<'a>], size: Size) -> Result<Vec<Move<'a>>, Fault> {
    let mut moves = Vec::new();
    for source in properties {
        let player = match source.name() {
            "B" | "HB" | "SB" => Player::Red,
            "W" | "HW" | "SW" => Player::Blue,
            _ => continue,
        };
        let (number, is_trap) = (moves.len() + 1, source.name().starts_with('H'));
        let point =
            |text| read_point(text, size).map_err(|cause| move_fault(number, source, cause));
        // The rings after a full stop are only a drawing of what the move captures.
        let action = match source
            .value
            .trim()
            .split_once('.')
            .map_or(source.value.trim(), |(point, _)| point)
        {
            "" if source.value.contains('.') => continue,
            "" if is_trap => Action::SecretTrap,
            text if is_trap => Action::Trap(point(text)?),
            text if source.name().starts_with('S') => Action::Sprung(point(text)?),
            "" | "pass" => Action::Pass,
            "resign" => Action::Resign,
            "ground" => Action::Ground,
            text => Action::Place(point(text)?),
        };
        moves.push(Move { player, action, number, source });
    }
    Ok(moves)
}

/// Rewrites the last move, if it is one of the two ways of writing a grounding.
fn find_grounding(moves: &mut Vec<Move>, header: &Header) {
    let Some((last, earlier)) = moves.split_last() else { return };
    let has_passes = header.set == Some(RuleSet::Casual)
        || earlier.iter().any(|step| step.action == Action::Pass);
    // playdots gives the opponent, in one node, the dots that would surround all that the grounder has lost.
    let same_node =
        |step: &&Move| step.source.node == last.source.node && step.player == last.player;
    let extra_dots = earlier.iter().rev().take_while(same_node).count();
    let moves_twice =
        header.from_playdots && earlier.last().is_some_and(|step| step.player == last.player);
    let grounder = match last.action {
        _ if has_passes => return,
        Action::Pass if last.source.value.trim().is_empty() => last.player,
        Action::Place(_) if extra_dots > 0 || moves_twice => last.player.other(),
        _ => return,
    };
    moves.truncate(moves.len() - extra_dots);
    if let Some(last) = moves.last_mut() {
        (last.player, last.action) = (grounder, Action::Ground);
    }
}

/// How many moves come before the last one that is out of turn. Old records give their start that way.
fn out_of_turn_opening(moves: &[Move], start: &Position, rules: Rules) -> Result<usize, Fault> {
    let mut position = start.clone();
    let (mut turn, mut opening) = (None, 0);
    for (index, step) in moves.iter().enumerate() {
        if turn == Some(step.player.other())
            && !matches!(step.action, Action::Resign | Action::Ground)
        {
            opening = index;
        }
        turn = Some(step.player.other());
        if let Action::Place(point) | Action::Sprung(point) = step.action {
            let captures = position.place(step.player, point).map_err(|error| step.fault(error))?;
            if rules.bonus_move && captures.iter().any(|capture| capture.owner == step.player) {
                turn = Some(step.player);
            }
        }
    }
    Ok(opening)
}
