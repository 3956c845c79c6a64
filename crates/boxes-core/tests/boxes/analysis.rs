use boxes_core::{
    Analysis, Board, End, Game, Grid, Parity, Piece, Player, Position, Start, lay_out,
};

use crate::{play, position, random_game};

fn empty(size: &str, start: Start) -> Analysis {
    Analysis::of(&Position::new(Board::square(size.parse().unwrap()), start))
}

#[test]
fn chains_loops_and_junctions_are_found() {
    let position = position(
        "
        +-+-+ +-+-+
        |   | |
        + + + + +-+
        |   |     |
        +-+-+-+ + +",
    );
    let analysis = Analysis::of(&position);
    let names = |cells: &[_]| {
        cells.iter().map(|&cell| position.board().cell_name(cell)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(analysis.loops().map(|run| run.cells.len()).collect::<Vec<_>>(), [4]);
    assert_eq!(names(&analysis.junctions), "d1");
    let junction = End::Junction(analysis.junctions[0]);
    let chains = analysis.runs.iter().filter(|run| !run.is_loop());
    assert!(chains.clone().all(|run| run.ends.unwrap().contains(&junction)));
    assert_eq!(chains.map(|run| run.cells.len()).collect::<Vec<_>>(), [2, 2, 1]);
    assert_eq!(
        analysis
            .safe_lines
            .iter()
            .map(|&line| position.board().line_name(line))
            .collect::<Vec<_>>(),
        ["d1-e1"]
    );
}

#[test]
fn the_first_player_wants_dots_plus_long_chains_even() {
    assert_eq!(empty("3x3", Start::American).wants(Player::A), Some(Parity::Even));
    assert_eq!(empty("4x4", Start::American).wants(Player::A), Some(Parity::Odd));
    assert_eq!(empty("4x4", Start::American).wants(Player::B), Some(Parity::Even));
    assert_eq!(empty("4x4", Start::Swedish).wants(Player::A), Some(Parity::Odd));
    assert_eq!(empty("3x3", Start::Icelandic).wants(Player::A), Some(Parity::Even));
    assert_eq!(empty("3x4", Start::Icelandic).wants(Player::A), Some(Parity::Odd));
}

#[test]
fn the_count_stays_with_a_controller_who_keeps_control() {
    let mut game = Game::new(position("+-+-+-+\n\n+-+-+-+\n\n+-+-+-+"));
    for (name, loony) in
        [("", false), ("a1-a2", true), ("b1-b2", true), ("d1-d2", false), ("c1-c2", false)]
    {
        play(&mut game, name);
        let analysis = Analysis::of(game.position());
        assert_eq!((analysis.favours, analysis.loony), (Some(Player::B), loony), "after {name}");
    }
}

#[test]
fn a_pair_opened_in_the_middle_cannot_be_declined() {
    let loony_after = |name| {
        let mut game = Game::new(position("+-+-+\n\n+-+-+"));
        play(&mut game, name);
        Analysis::of(game.position()).loony
    };
    assert!(!loony_after("b1-b2"));
    assert!(loony_after("a1-a2"));
}

#[test]
fn the_rule_does_not_apply_to_three_players_or_under_must_take() {
    let two_chains = lay_out(&[Piece::Chain(3), Piece::Chain(3)]).unwrap();
    let mut three = two_chains.to_draft();
    three.players = 3;
    for position in [three.validate().unwrap(), two_chains.with_must_take(true)] {
        let analysis = Analysis::of(&position);
        assert_eq!((analysis.wants_even, analysis.favours), (None, None));
    }
}

#[test]
fn runs_cover_each_box_of_one_or_two_missing_sides_once_and_in_order() {
    for seed in 0..90 {
        let board =
            Board::new([Grid::Square, Grid::Triangle, Grid::Hex][seed % 3], "4x5".parse().unwrap());
        random_game(Position::new(board.clone(), Start::ALL[seed / 30]), seed as u64, |game| {
            let position = game.position();
            let runs = Analysis::of(position).runs;
            let mut covered: Vec<_> = runs.iter().flat_map(|run| run.cells.clone()).collect();
            covered.sort();
            assert_eq!(
                covered,
                board
                    .cells()
                    .filter(|&cell| matches!(position.missing_sides(cell), 1 | 2))
                    .collect::<Vec<_>>()
            );
            for run in runs {
                assert_eq!(
                    run.lines.len() + run.opened_ends(),
                    run.cells.len() + usize::from(!run.is_loop())
                );
                for pair in run.cells.windows(2) {
                    assert!(
                        position
                            .free_sides(pair[0])
                            .any(|side| board.across(pair[0], side) == Some(pair[1]))
                    );
                }
                assert_eq!(run.opened_ends() > 0, position.missing_sides(run.cells[0]) == 1);
            }
        });
    }
}
