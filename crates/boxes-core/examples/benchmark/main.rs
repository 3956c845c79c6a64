//! Times `dotbook solve` beside a baseline solver, and checks that their values agree.
//!
//! The baseline reads `ROWS COLS BITS` and prints `VALUE NODES`. See `docs/solver.md`.

mod process;

use std::error::Error;
use std::process::{Command, ExitCode};

use boxes_core::{Board, Position, Size, Start};
use process::{Usage, measure};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

const USAGE: &str = "usage: benchmark BASELINE DOTBOOK [CASE...]
A case is a size such as 3x4, `middle` for the table of 5x5 middle games, or `growth`.
With `-` for BASELINE, only dotbook is run.";
const ALL_CASES: [&str; 5] = ["3x4", "middle", "3x5", "4x4", "growth"];
/// Leaves room within 2 GB for the program itself.
const TABLE_MEGABYTES: &str = "1900";
const GROWTH_SAMPLES: u64 = 7;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let outcome = match args[..] {
        [baseline, dotbook] => run(baseline, dotbook, &ALL_CASES),
        [baseline, dotbook, ref cases @ ..] => run(baseline, dotbook, cases),
        _ => Err(USAGE.into()),
    };
    outcome
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(baseline: &str, dotbook: &str, names: &[&str]) -> Outcome<()> {
    let compared = names.iter().filter(|&&name| name != "growth");
    let cases = compared.map(|&name| Ok((name, positions(name)?))).collect::<Outcome<Vec<_>>>()?;
    println!("| Case | Solver | Wall s | CPU s | Nodes | Peak MB | Wall ratio | CPU ratio |");
    println!("|---|---|--:|--:|--:|--:|--:|--:|");
    for (name, positions) in &cases {
        // dotbook goes first, so that a wrong path is noticed before the long wait.
        let on = |threads| total(positions, |position| solve(dotbook, position, threads));
        let runs = [("1 thread", on("1")?), ("2 threads", on("2")?)];
        let (expected, reference) = if baseline == "-" {
            (runs[0].1.0.clone(), None)
        } else {
            let (values, usage) = total(positions, |at| solve_by_baseline(baseline, at))?;
            print_row(name, "baseline", usage, None);
            (values, Some(usage))
        };
        for (label, (values, usage)) in runs {
            if values != expected {
                return Err(format!("{name}, {label}: {values:?} is not {expected:?}").into());
            }
            print_row(name, label, usage, reference);
        }
    }
    if names.contains(&"growth") { print_growth(dotbook) } else { Ok(()) }
}

fn print_row(name: &str, solver: &str, usage: Usage, reference: Option<Usage>) {
    let Usage { wall, cpu, nodes, peak_megabytes } = usage;
    let ratios = reference.map(|slow| format!("{:.1} | {:.1}", slow.wall / wall, slow.cpu / cpu));
    let ratios = ratios.as_deref().unwrap_or("|");
    println!(
        "| {name} | {solver} | {wall:.2} | {cpu:.2} | {nodes} | {peak_megabytes:.0} | {ratios} |"
    );
}

fn print_growth(dotbook: &str) -> Outcome<()> {
    println!("\n| Free lines | Median wall s | Median CPU s | Most CPU s | Median nodes |");
    println!("|--:|--:|--:|--:|--:|");
    for free in (36..=46).step_by(2) {
        let solved = (0..GROWTH_SAMPLES).map(|seed| solve(dotbook, &middle_game(seed, free)?, "1"));
        let mut runs = solved.map(|run| Ok(run?.1)).collect::<Outcome<Vec<Usage>>>()?;
        runs.sort_by(|one, other| one.cpu.total_cmp(&other.cpu));
        let (Usage { wall, cpu, nodes, .. }, most) =
            (runs[runs.len() / 2], runs[runs.len() - 1].cpu);
        println!("| {free} | {wall:.3} | {cpu:.3} | {most:.3} | {nodes} |");
    }
    Ok(())
}

/// A 5x5 game of random safe lines, stopped with `free` lines left.
fn middle_game(seed: u64, free: usize) -> Outcome<Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut position = Position::new(Board::square(Size::new(5, 5)?), Start::American);
    while position.free_line_count() > free {
        let safe = position.free_lines().filter(|&line| position.is_safe(line));
        position = position.after(safe.choose(&mut rng).ok_or("no safe line is left")?)?;
    }
    Ok(position)
}

fn positions(name: &str) -> Outcome<Vec<Position>> {
    if name != "middle" {
        return Ok(vec![Position::new(Board::square(name.parse()?), Start::American)]);
    }
    let read = |row: &str| {
        let fields: Vec<&str> = row.split('\t').collect();
        let board = Board::square(Size::new(fields[0].parse()?, fields[1].parse()?)?);
        Ok(Position::from_bits(board, fields[2])?)
    };
    include_str!("../../data/benchmark.tsv").lines().skip(1).map(read).collect()
}

fn total(
    positions: &[Position],
    solve: impl Fn(&Position) -> Outcome<(i64, Usage)>,
) -> Outcome<(Vec<i64>, Usage)> {
    let (values, usages): (Vec<i64>, Vec<Usage>) =
        positions.iter().map(solve).collect::<Outcome<_>>()?;
    Ok((values, usages.into_iter().fold(Usage::default(), Usage::plus)))
}

fn solve_by_baseline(program: &str, position: &Position) -> Outcome<(i64, Usage)> {
    let size = position.board().size();
    let input = format!("{} {} {}\n", size.rows(), size.cols(), position.bits());
    let (output, usage) = measure(&mut Command::new(program), &input)?;
    let (value, nodes) = output.trim().split_once(' ').ok_or("the baseline gave no answer")?;
    Ok((value.parse()?, Usage { nodes: nodes.parse()?, ..usage }))
}

fn solve(program: &str, position: &Position, threads: &str) -> Outcome<(i64, Usage)> {
    let mut command = Command::new(program);
    command.args(["solve", "--json", "--threads", threads, "--memory", TABLE_MEGABYTES]);
    command.args(["--size", &position.board().size().to_string(), "--bits", &position.bits()]);
    let (output, usage) = measure(&mut command, "")?;
    let json: serde_json::Value = serde_json::from_str(&output)?;
    let answer = json["value"].as_i64().zip(json["nodes"].as_u64());
    let (value, nodes) = answer.ok_or_else(|| format!("dotbook gave no value: {output}"))?;
    Ok((value, Usage { nodes, ..usage }))
}
