//! `dotbook replay`

use board_play::{Match, Words};
use serde_json::json;

use super::position::PositionArgs;
use super::{Outcome, Reply};

#[derive(clap::Args)]
pub struct Args {
    /// Tell every move
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    position: PositionArgs,
}

pub fn run(args: Args) -> Outcome {
    let (game, moves) = args.position.open_counted()?;
    let words = Words::english();
    let mut text = if args.list { listing(&game, &words) } else { String::new() };
    text += &format!("Moves: {moves}. {}", words.say_all(&[game.score_phrase(), game.status()]));
    Ok(Reply::new(
        text,
        json!({ "game": game.setup().game(), "score": game.scores(), "moves": moves, "outcome": game.outcome() }),
    ))
}

fn listing(game: &Match, words: &Words) -> String {
    game.history()
        .iter()
        .zip(1..)
        .map(|(played, number)| format!("{number:>4}. {}\n", words.say_all(&played.told)))
        .collect()
}
