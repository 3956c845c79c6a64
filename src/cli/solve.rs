//! `dotbook solve`

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use boxes_core::{Limits, Position, Progress, Solution, Solver, Unsolved};
use dotbook::diagnostic::Diagnostic;
use indicatif::ProgressBar;
use serde_json::{Map, json};

use super::position::{PositionArgs, duration};
use super::{Failure, Outcome, Reply, note};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Args {
    /// Give the value of every legal move, and every best move
    #[arg(long)]
    all_moves: bool,
    /// Search on this many threads [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// The most memory for the table; less is slower, never wrong
    #[arg(long, value_name = "MB", default_value = "1024")]
    memory: NonZeroUsize,
    /// Stop after this long, with the bounds so far: milliseconds, or 10s, 5m
    #[arg(long, value_name = "MS", value_parser = duration)]
    time: Option<Duration>,
    #[command(flatten)]
    position: PositionArgs,
}

pub fn run(args: Args) -> Outcome {
    let game = args.position.open()?;
    let position = game
        .boxes()
        .ok_or_else(|| {
            Diagnostic::error("`solve` is for Dots and Boxes, and this is a game of Dots")
        })?
        .position();
    let threads = args.threads.or(std::thread::available_parallelism().ok()).map_or(1, usize::from);
    let mut solver =
        Solver::new().with_memory(args.memory.get().saturating_mul(1 << 20)).with_threads(threads);

    // Without the handler Ctrl-C still ends the program, only without the bounds.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
    let started = Instant::now();
    let spent = || match args.time {
        _ if INTERRUPTED.load(Ordering::Relaxed) => 1.0,
        Some(time) => started.elapsed().div_duration_f32(time),
        None => 0.0,
    };
    let meter = Meter::new(started);
    let show = |progress| meter.show(progress);
    let limits = Limits::default().spent(&spent).progress(&show);
    let solved = if args.all_moves {
        solver.all_moves(position, &limits)
    } else {
        solver.best_move(position, &limits)
    };
    meter.bar.finish_and_clear();
    solved
        .map(|solution| reply(position, &solution, args.all_moves, solver.nodes()))
        .map_err(unsolved)
}

fn reply(position: &Position, solution: &Solution, all_moves: bool, nodes: u64) -> Reply {
    let name = |line| position.board().line_name(line);
    let signed = |value: i32| if value > 0 { format!("+{value}") } else { value.to_string() };
    let best: Vec<String> = solution.best.iter().copied().map(name).collect();
    let mut json = json!({ "value": solution.value, "best": best, "nodes": nodes });
    let mut text = if position.is_over() {
        "value: 0 (the board is full)\n".to_owned()
    } else {
        format!(
            "value: {} for {}, who is to move\nbest: {}\n",
            signed(solution.value.0),
            position.turn(),
            best.join(" ")
        )
    };
    if all_moves {
        let mut moves = solution.moves.clone();
        moves.sort_by_key(|&(_, value)| -value);
        text.extend(
            moves
                .iter()
                .map(|&(line, value)| format!("  {:<8}{:>4}\n", name(line), signed(value.0))),
        );
        json["moves"] = moves
            .iter()
            .map(|&(line, value)| (name(line), json!(value)))
            .collect::<Map<_, _>>()
            .into();
    }
    Reply::new(text, json)
}

fn unsolved(error: Unsolved) -> Failure {
    let Unsolved::Unknown(progress) = error else {
        return Diagnostic::error(error.to_string()).into();
    };
    let cause =
        if INTERRUPTED.load(Ordering::Relaxed) { "interrupted" } else { "beyond the limit" };
    let json = json!({ "value": null, "best": [], "low": progress.low, "high": progress.high, "nodes": progress.nodes });
    Failure::Input {
        faults: vec![Diagnostic::error(format!("not solved ({cause}): {progress}"))],
        json,
    }
}

/// Shows the bounds of a long solve: in place on a terminal, a line now and then in a log.
struct Meter {
    bar: ProgressBar,
    started: Instant,
    next: Mutex<Duration>,
    on_terminal: bool,
}

impl Meter {
    fn new(started: Instant) -> Meter {
        Meter {
            bar: ProgressBar::new_spinner(),
            started,
            next: Mutex::new(Duration::from_secs(1)),
            on_terminal: io::stderr().is_terminal(),
        }
    }

    fn show(&self, progress: Progress) {
        let elapsed = self.started.elapsed();
        let Some(mut next) = self.next.try_lock().ok().filter(|next| elapsed >= **next) else {
            return;
        };
        let line = format!(
            "{} s, {:.1} million nodes: {progress}",
            elapsed.as_secs(),
            progress.nodes as f64 / 1e6
        );
        if self.on_terminal {
            *next = elapsed + Duration::from_millis(100);
            self.bar.set_message(line);
            self.bar.tick();
        } else {
            *next = elapsed + Duration::from_secs(5);
            note(&line);
        }
    }
}
