//! Facts that can be read off the board without a search.

use boxes_core::{Analysis, Ending, Game, Parity, Player, Position, Run};

use super::names;
use crate::games::{Options, Value};

const RULE_DOES_NOT_APPLY: &str =
    "the long chain rule applies only to two players without must take";

/// `None` for a fact that is not of this kind.
pub(super) fn answer(
    game: &Game,
    fact: &str,
    parameters: &Options,
) -> Result<Option<Value>, String> {
    let position = game.position();
    let (board, analysis) = (position.board(), Analysis::of(position));
    let count = |count: usize| Value::Number(count as i64);
    let chains = || analysis.runs.iter().filter(|run| !run.is_loop() && run.opened_ends() == 0);
    Ok(Some(match fact {
        "dots" => count(board.dot_count()),
        "boxes" => count(board.cell_count()),
        "lines" => count(board.line_count()),
        "drawn-lines" => count(board.line_count() - position.free_line_count()),
        "free-lines" => count(position.free_line_count()),
        "open-boxes" => count(position.open_cell_count()),
        "safe-lines" => count(analysis.safe_lines.len()),
        "safe" => Value::Places(names(position, analysis.safe_lines.iter().copied())),
        "long-chains" => count(analysis.long_chains().count()),
        "short-chains" => count(chains().filter(|run| !run.is_long_chain()).count()),
        "loops" => count(analysis.loops().count()),
        "junctions" => count(analysis.junctions.len()),
        "chain-lengths" => lengths(chains()),
        "loop-lengths" => lengths(analysis.loops()),
        "on-offer" => count(boxes_in_a_row(position)),
        "score-now" => Value::Score(position.scores().iter().map(|&boxes| boxes as i64).collect()),
        "turn" if position.is_over() => return Err("the game is over, so nobody is to move".into()),
        "turn" => player(Some(position.turn())),
        "turns" => count(game.turns()),
        "double-crosses" => count(analysis.double_crosses),
        "loony" => Value::YesNo(analysis.loony),
        "wants" => match analysis.wants(named_player(parameters)?).ok_or(RULE_DOES_NOT_APPLY)? {
            Parity::Even => word(&["even"], &["odd"]),
            Parity::Odd => word(&["odd"], &["even"]),
        },
        "favours" if analysis.wants_even.is_none() => return Err(RULE_DOES_NOT_APPLY.into()),
        "favours" => player(analysis.favours),
        "controlled-value" => {
            let ending = Ending::of(position)
                .ok_or("only an ending of unopened long chains and loops has a controlled value")?;
            Value::Number(ending.controlled_value().0.into())
        }
        _ => return Ok(None),
    }))
}

fn lengths<'a>(runs: impl Iterator<Item = &'a Run>) -> Value {
    let mut lengths: Vec<i64> = runs.map(|run| run.cells.len() as i64).collect();
    lengths.sort_unstable();
    Value::Numbers(lengths)
}

/// How many boxes the mover gets by taking all there are.
fn boxes_in_a_row(position: &Position) -> usize {
    let mut rest = position.clone();
    loop {
        let capture = rest.free_lines().find(|&line| rest.boxes_finished_by(line) > 0);
        if capture.is_none_or(|line| rest.play(line).is_err()) {
            return position.open_cell_count() - rest.open_cell_count();
        }
    }
}

fn named_player(parameters: &Options) -> Result<Player, String> {
    match parameters.get("player").unwrap_or("A") {
        "A" | "a" => Ok(Player::A),
        "B" | "b" => Ok(Player::B),
        other => Err(format!("`player` is A or B, not `{other}`")),
    }
}

pub(super) fn word(right: &[&str], wrong: &[&str]) -> Value {
    let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
    Value::Word { right: owned(right), wrong: owned(wrong) }
}

/// A player, or nobody, by any of the names that a sentence might use.
pub(super) fn player(who: Option<Player>) -> Value {
    const NAMES: [&[&str]; 5] = [
        &["A", "the first player", "first player", "first"],
        &["B", "the second player", "second player", "second"],
        &["C", "the third player"],
        &["D", "the fourth player"],
        &["nobody", "neither", "a tie", "tie", "tied", "a draw", "draw"],
    ];
    let right = NAMES[who.map_or(Player::ALL.len(), Player::index)];
    word(right, &NAMES.into_iter().filter(|&names| names != right).collect::<Vec<_>>().concat())
}
