//! `dotbook move`

use std::time::{Duration, Instant};

use board_play::Level;
use dotbook::diagnostic::Diagnostic;
use serde_json::json;

use super::position::{PositionArgs, duration};
use super::{Outcome, Reply};

#[derive(clap::Args)]
pub struct Args {
    /// easy, normal or hard
    #[arg(long, default_value = "hard")]
    level: Level,
    /// The longest that the bot may think: milliseconds, or 10s, 5m
    #[arg(long, value_name = "MS", default_value = "1000", value_parser = duration)]
    time: Duration,
    /// The same seed gives the same move, unless the time cuts a search short
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    position: PositionArgs,
}

pub fn run(args: Args) -> Outcome {
    let started = Instant::now();
    let game = args.position.open()?;
    let chosen =
        game.bot_move(args.level, args.seed, &|| started.elapsed().div_duration_f32(args.time));
    let chosen =
        chosen.ok_or_else(|| Diagnostic::error(format!("the game is over: {}", game.status())))?;
    Ok(Reply::new(&chosen, json!({ "move": chosen })))
}
