use std::path::Path;

use dots_core::{Action, Ending, Game, Player, RuleSet, Rules, Spot, Start, sgf};

use crate::{
    point, position,
    random_games::{random_game, seeds},
};

fn read(text: &str) -> sgf::Record {
    sgf::read(text).unwrap_or_else(|error| panic!("{error} in {text}"))
}

fn ending(text: &str) -> Option<Ending> {
    read(text).game.outcome().map(|outcome| outcome.ending)
}

/// Real games are other people's data, so they are read from beside the checkout, or from `DOTS_RECORDS`.
#[test]
fn real_records_replay_to_their_known_scores() {
    let beside = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/dots/records");
    let folder = std::env::var_os("DOTS_RECORDS").map_or(beside, Into::into);
    let Ok(table) = std::fs::read_to_string(folder.join("expected.tsv")) else {
        return eprintln!("skipped: {} is not there", folder.display());
    };
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let text = std::fs::read_to_string(folder.join(row[0])).unwrap();
        let record = read(&text);
        assert_eq!(record.game.scores().map(|score| score.to_string()), row[1..3], "{}", row[0]);
        assert_eq!(record.warnings.len(), usize::from(text.contains("MustSurr=0")), "{}", row[0]);
        assert_eq!(read(&sgf::write(&record.game)).game, record.game, "{}", row[0]);
    }
}

#[test]
fn our_own_records_round_trip_under_every_rule_set() {
    for mut rng in seeds(100) {
        let states = random_game(&mut rng);
        let (middle, last) = (&states[states.len() / 2], &states[states.len() - 1]);
        let from_the_middle = Game::new(middle.position().clone(), middle.turn(), middle.rules());
        for game in [middle, last, &last.seen_by(Some(Player::Blue)), &from_the_middle] {
            let record = read(&sgf::write(game));
            assert_eq!((&record.game, record.warnings.len()), (game, 0), "{}", sgf::write(game));
        }
    }
}

#[test]
fn a_start_with_crossed_rings_round_trips() {
    let game = Game::new(position("..XO./.XOxO/..XO."), Player::Blue, Rules::default());
    assert_eq!(read(&sgf::write(&game)).game, game);
}

#[test]
fn capitals_follow_z_and_rows_count_from_the_top() {
    let game = read("(;GM[40]SZ[39:32];B[za];W[AF])").game;
    assert_eq!(
        game.history(),
        [(Player::Red, Action::Place(point("z32"))), (Player::Blue, Action::Place(point("aa1")))]
    );
    let cross = read("(;GM[40]SZ[39:32]AB[tp][uq]AW[up][tq])").game;
    assert_eq!(Ok(cross.position()), Start::Cross.position(cross.position().size()).as_ref());
}

#[test]
fn only_the_first_variation_is_the_game() {
    let record = read("(;SZ[5]C[a \\] (;B[ee\\])];B[aa](;W[bb.aabbcc](;B[cc])(;B[dd]))(;W[cc]))");
    assert_eq!(
        (record.moves, record.game.position().spot(point("c3"))),
        (3, Spot::Live(Player::Red))
    );
}

#[test]
fn each_writer_has_its_way_to_end_a_game() {
    let grounded = Some(Ending::Grounded(Player::Red));
    assert_eq!(ending("(;SZ[5];B[cc];W[aa];B[])"), grounded);
    assert_eq!(ending("(;SZ[5];B[cc];W[cb][bc][dc][cd])"), grounded);
    assert_eq!(ending("(;SZ[5]AP[playdots.ru]AW[cb][bc];B[cc];W[dc];W[cd])"), grounded);
    assert_eq!(ending("(;SZ[5];B[cc];W[];B[])"), Some(Ending::Passes));
    assert_eq!(ending("(;SZ[5]RU[casual];B[cc];W[])"), None);
    assert_eq!(ending("(;SZ[5];B[cc];W[resign])"), Some(Ending::Resigned(Player::Blue)));
    assert_eq!(ending("(;SZ[5]RE[W+Resign];B[cc])"), Some(Ending::Resigned(Player::Red)));
    assert_eq!(ending("(;SZ[5]RE[B+T];B[cc])"), None);
}

#[test]
fn a_start_may_be_given_as_moves_out_of_turn() {
    let record = read("(;SZ[6]RU[russian];B[cc];W[dc];W[cd];B[dd];B[aa];W[ab])");
    assert_eq!(record.game.start(), &Start::Cross.position("6x6".parse().unwrap()).unwrap());
    assert_eq!(
        (record.moves, record.game.history().len(), record.game.rules().set),
        (6, 2, RuleSet::Competitive)
    );
}

#[test]
fn surrounded_dots_in_the_set_up_are_captured() {
    assert_eq!(read("(;SZ[5]AB[bb:cb][ac][dc][bd:cd]AW[bc][cc])").game.scores(), [2, 0]);
}

#[test]
fn rules_that_we_lack_get_a_warning() {
    let warnings = |rules| read(&format!("(;SZ[5]RU[{rules}];B[cc])")).warnings.join("");
    assert!(warnings("Holes=1,MustSurr=0").contains("Polish rules"));
    assert!(warnings("Martian").contains("`martian`"));
    assert_eq!(warnings("Holes=1,MustSurr=1,InstantWin=0"), "");
}

#[test]
fn a_record_reads_the_same_however_it_was_saved() {
    let clean = read("(;GM[40]SZ[5];B[cc];W[cb])").game;
    for text in [
        "\u{feff}( ;GM[40]\r\nSiZe [ 5 ]\r\n; B[cc] ;W[cb] )\r\n\u{1a}",
        "My game (won):\n(;gm[40]sz[5:5];b[cc];w[cb])\nBye",
    ] {
        assert_eq!(read(text).game, clean);
    }
}

#[test]
fn a_faulty_record_names_the_move_or_the_place() {
    let nested = format!("(;SZ[5]{}", "(;".repeat(100_000));
    for (text, message) in [
        ("hello", "line 1, column 1: there is no SGF record here: one begins with `(;`"),
        (
            "(;SZ[5]\r\n;B[cc];W[c",
            "line 2, column 9: the record is cut short: this `[` is never closed",
        ),
        ("(;SZ[5];B[cc];W\n", "line 1, column 16: the record is cut short: it has no closing `)`"),
        ("(;SZ[5];B[cc];W[cc])", "line 1, column 16: move 2, W[cc]: c3 already has a dot"),
        ("(;SZ[5];B[cf])", "line 1, column 10: move 1, B[cf]: that point is not on this 5x5 board"),
        (
            "(;SZ[5];B[é])",
            "line 1, column 10: move 1, B[é]: a point is two letters, a to z or A to Z",
        ),
        ("(;SZ[5];B[resign];W[aa])", "line 1, column 20: move 2, W[aa]: the game is over"),
        (
            "(;GM[1]SZ[19])",
            "line 1, column 5: GM[1]: this record is of another game, as Dots is GM[40]",
        ),
        ("(;SZ[53])", "line 1, column 5: SZ[53]: a board is from 5x5 to 52x52"),
        ("(;GM[40])", "line 1, column 1: the record has no board size, such as SZ[39:32]"),
        ("(;SZ[5]AB[aa]AW[aa])", "line 1, column 16: AW[aa]: a5 is set up twice"),
        (&nested, "line 1, column 6006: variations are nested more than 3000 deep"),
    ] {
        assert_eq!(sgf::read(text).unwrap_err().to_string(), message);
    }
}
