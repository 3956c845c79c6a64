//! Load on loopback: `cargo bench -p dots-server -- [GAMES [SECONDS]]`. docs/server.md has the method.

// The tests use more of these than the benchmark does.
#[allow(dead_code)]
#[path = "../tests/server/client.rs"]
mod client;
#[allow(dead_code)]
#[path = "../tests/server/process.rs"]
mod process;

use std::process::ExitCode;
use std::time::Duration;

use board_play::Match;
use client::{Client, Socket};
use futures_util::future::join_all;
use process::Process;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep_until};

const SECOND: Duration = Duration::from_secs(1);
const MOST_GAMES: usize = 5000;
const MOST_SECONDS: usize = 120;
const RAISED: [&str; 5] = [
    "--max-games",
    "--max-connections",
    "--address-connections",
    "--address-requests",
    "--address-creates",
];

struct Table {
    seats: [Value; 2],
    players: [Socket; 2],
    spectator: Socket,
    /// Each move, and who makes it.
    script: Vec<(usize, String)>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let numbers: Vec<usize> =
        std::env::args().filter_map(|argument| argument.parse().ok()).collect();
    let sizes = numbers.first().map_or(vec![100, 1000], |&games| vec![games.clamp(1, MOST_GAMES)]);
    let seconds = numbers.get(1).map_or(60, |&seconds| seconds.clamp(3, MOST_SECONDS));
    println!("games  spectators   moves  moves/s   p50 ms   p99 ms   max ms  peak MB  CPU %  lost");
    let mut lost = 0;
    for games in sizes {
        lost += run(games, seconds).await;
    }
    if lost == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

async fn run(games: usize, seconds: usize) -> usize {
    // Under target/, because the system's temporary folder may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let flags: Vec<&str> = RAISED.iter().flat_map(|flag| [flag, "100000"]).collect();
    let start = || Process::start(&folder.path().join("load.db"), &flags);
    let mut server = start();
    let mut rng = SmallRng::seed_from_u64(1);
    let scripts: Vec<_> = (0..games).map(|index| script(index, seconds, &mut rng)).collect();
    let mut tables = Vec::new();
    for batch in scripts.chunks(50) {
        tables.extend(
            join_all(batch.iter().map(|(setup, script)| sit_down(&server.client, setup, script)))
                .await,
        );
    }

    let (begin, cpu_before) = (Instant::now() + SECOND / 2, cpu_seconds(&server));
    let playing = tables
        .into_iter()
        .map(|table| tokio::spawn(play(table, begin + SECOND.mul_f64(rng.random()))));
    let played: Vec<_> = join_all(playing).await.into_iter().map(Result::unwrap).collect();
    let elapsed = begin.elapsed().as_secs_f64();
    let cpu = (cpu_seconds(&server) - cpu_before) / elapsed * 100.0;
    let megabytes = peak_megabytes(&server);

    server.kill();
    let server = start();
    let (mut lost, mut latencies) = (0, Vec::new());
    for (table, times) in played {
        let stored = server.client.sit(&table.seats[0]).await.moves;
        let copies = [
            (&stored, 0),
            (&table.players[0].moves, 0),
            (&table.players[1].moves, 0),
            (&table.spectator.moves, 2),
        ];
        for (copy, behind) in copies {
            lost += (0..seconds - behind)
                .filter(|&ply| copy.get(ply) != Some(&table.script[ply].1))
                .count();
        }
        latencies.extend(times);
    }
    latencies.sort();
    let moves = latencies.len();
    let [p50, p99, max] = [50, 99, 100]
        .map(|percent| latencies[(moves * percent).div_ceil(100) - 1].as_secs_f64() * 1e3);
    let rate = moves as f64 / elapsed;
    println!(
        "{games:5}  {games:10}  {moves:6}  {rate:7.0}  {p50:7.1}  {p99:7.1}  {max:7.1}  {megabytes:7.0}  {cpu:5.0}  {lost:4}"
    );
    lost
}

/// Random legal moves, for each of the two games in turn.
fn script(index: usize, length: usize, rng: &mut SmallRng) -> (Value, Vec<(usize, String)>) {
    let setup = [json!({"game": "dots", "size": "39x32"}), json!({"game": "boxes", "size": "8x8"})]
        [index % 2]
        .clone();
    let mut game = Match::new(serde_json::from_value(setup.clone()).unwrap()).unwrap();
    let random_move = |_| {
        let (seat, text) =
            (game.turn().unwrap().0, game.legal_moves().choose(rng).unwrap().clone());
        game.play(&text).unwrap();
        (seat, text)
    };
    (setup, (0..length).map(random_move).collect())
}

async fn sit_down(client: &Client, setup: &Value, script: &[(usize, String)]) -> Table {
    let created =
        client.post("/api/games", json!({"player": {"name": "Ada"}, "setup": setup})).await;
    let game = created["game"].as_str().unwrap();
    let joined = client.join(game, "Ben").await;
    let players = [client.sit(&created).await, client.sit(&joined).await];
    Table {
        spectator: client.watch(game).await,
        seats: [created, joined],
        players,
        script: script.to_vec(),
    }
}

/// Times each move from when it was due, not from when it was sent, so that a stall counts
/// against every move that it delays.
async fn play(mut table: Table, first_due: Instant) -> (Table, Vec<Duration>) {
    let Table { players: [first, second], spectator, script, .. } = &mut table;
    let moving = async {
        let mut latencies = Vec::new();
        for (ply, (seat, text)) in script.iter().enumerate() {
            let due = first_due + SECOND * ply as u32;
            sleep_until(due).await;
            let (mover, opponent) =
                if *seat == 0 { (&mut *first, &mut *second) } else { (&mut *second, &mut *first) };
            mover.send(json!({"type": "move", "move": text, "ply": ply})).await;
            opponent.until(|opponent| opponent.moves.len() > ply).await;
            latencies.push(due.elapsed());
            assert_eq!(mover.answer().await, "ack");
            mover.until(|mover| mover.moves.len() > ply).await;
        }
        latencies
    };
    let (latencies, _) = tokio::join!(
        moving,
        spectator.until(|spectator| spectator.moves.len() + 2 == script.len())
    );
    (table, latencies)
}

/// Linux only; elsewhere the figure is NaN.
fn proc_file(server: &Process, name: &str) -> String {
    std::fs::read_to_string(format!("/proc/{}/{name}", server.child.id())).unwrap_or_default()
}

fn peak_megabytes(server: &Process) -> f64 {
    let status = proc_file(server, "status");
    let kibibytes = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1);
    kibibytes.and_then(|number| number.parse().ok()).unwrap_or(f64::NAN) * 1024.0 / 1e6
}

fn cpu_seconds(server: &Process) -> f64 {
    let stat = proc_file(server, "stat");
    let ticks = |field| {
        stat.split_whitespace()
            .nth(field)
            .and_then(|number| number.parse().ok())
            .unwrap_or(f64::NAN)
    };
    (ticks(13) + ticks(14)) / 100.0
}
