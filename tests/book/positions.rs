//! `solve`, `move`, `render` and `replay`.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use serde_json::json;

use crate::harness::{Ran, TestBook};

/// Only a sacrifice wins here: both safe lines lose by 5.
const SACRIFICE: &str = "+-+ + +\n|   | |\n+ +-+ +\n| |\n+ + +-+\n  |   |\n+-+ + +\n";

fn run(line: &str) -> Ran {
    TestBook::empty().file("p.txt", SACRIFICE).run(&line.split(' ').collect::<Vec<_>>())
}

#[test]
fn solve_gives_the_value_of_every_move() {
    let json = run("solve p.txt --all-moves --json").succeeded().json();
    assert_eq!((&json["value"], &json["best"]), (&json!(3), &json!(["b2-c2", "c2-c3"])));
    assert_eq!(
        (&json["moves"]["d2-d3"], json["moves"].as_object().unwrap().len()),
        (&json!(-5), 13)
    );
}

#[test]
fn solve_takes_a_size_a_start_bits_and_must_take() {
    for (position, value) in [
        ("--size 2x3", -2),
        ("--size 3×3 --start Icelandic --memory 1 --threads 2", -1),
        ("--size 3x3 --start icelandic --must-take", 1),
        ("--size 2x3 --bits 11100011110011001", 6),
        ("--size 1x1 --bits 1111", 0),
    ] {
        assert_eq!(
            run(&format!("solve {position} --json")).succeeded().json()["value"],
            value,
            "{position}"
        );
    }
}

#[test]
fn a_position_can_come_from_standard_input() {
    let book = TestBook::empty();
    let mut child = book
        .command(&["solve", "-", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(SACRIFICE.replace('\n', "\r\n").as_bytes()).unwrap();
    assert_eq!(Ran::from(child.wait_with_output().unwrap()).json()["value"], 3);
}

#[test]
fn an_unfinished_solve_gives_bounds_and_no_value() {
    let json = run("solve --size 6x6 --time 20 --json").failed_with("not solved").json();
    assert!(json["value"].is_null());
    assert!(json["low"].as_i64().unwrap() < json["high"].as_i64().unwrap());
}

#[test]
fn hard_finds_the_sacrifice_and_a_seed_repeats_a_move() {
    let hard = run("move p.txt --level hard --time 30s --json").succeeded().json();
    assert!(["b2-c2", "c2-c3"].contains(&hard["move"].as_str().unwrap()), "{hard}");
    let easy =
        |seed| run(&format!("move --size 9x9 --level easy --seed {seed}")).succeeded().stdout;
    assert_eq!(easy(1), easy(1));
    assert_ne!(easy(1), easy(2));
}

#[test]
fn render_writes_either_game_as_svg_or_png() {
    let book = TestBook::empty()
        .file("p.txt", SACRIFICE)
        .file("d.txt", ".....\n..X..\n.XoX.\n..X..\n.....\n");
    book.run(&["render", "p.txt", "--values", "-o", "p.svg"]).succeeded();
    assert!(book.read("p.svg").contains(">+3<"));
    book.run(&["render", "d.txt", "-o", "d.PNG"]).succeeded();
    assert!(fs::read(book.path("d.PNG")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn replay_scores_a_record_of_either_game() {
    let book = TestBook::empty()
        .file("a.dbl", "1,1\n(0, 0) - (1, 0)\n(0, 0) - (0, 1)\n(1, 0) - (1, 1)\n(0, 1) - (1, 1)\n")
        .file("a.sgf", "(;GM[40]SZ[5]AB[cb][bc][dc]AW[cc];B[cd])");
    for (file, score, moves) in [("a.dbl", [0, 1], 4), ("a.sgf", [1, 0], 1)] {
        let json = book.run(&["replay", file, "--json"]).succeeded().json();
        assert_eq!((&json["score"], &json["moves"]), (&json!(score), &json!(moves)));
    }
}

#[test]
fn a_fault_in_the_input_is_status_1_with_json() {
    for (line, message) in [
        ("solve missing.txt", "cannot read missing.txt"),
        ("solve --size 2x2 --bits 01", "a 2x2 board has 12 lines, but there are 2 bits"),
        ("solve --game dots --size 9x9", "`solve` is for Dots and Boxes"),
        ("move --size 1x1 --bits 1111", "the game is over"),
        ("replay trmph.com/dnb/board#5,f7f7", "move 2, `f7`: that line is already drawn"),
        ("render p.txt -o nowhere/p.svg", "cannot write nowhere/p.svg"),
    ] {
        let json = run(&format!("{line} --json")).failed_with(message).json();
        assert!(json["failures"][0]["message"].as_str().unwrap().contains(message));
    }
}

#[test]
fn a_wrong_call_is_status_2() {
    for line in [
        "solve",
        "solve p.txt --size 3x3",
        "solve --size 21x2",
        "solve --size 2x2 --start danish",
        "solve --size 2x2 --threads 0",
        "move p.txt --level expert",
        "move p.txt --time soon",
        "move --game dots --size 9x9 --must-take",
        "render p.txt -o p.gif",
    ] {
        assert_eq!(run(line).status, Some(2), "{line}");
    }
}
