use boxes_core::{
    Board, Draft, DraftError, Event, Game, Grid, IllegalMove, Player, Position, Size, Start,
};

use crate::{play, position, random_game};

fn board(grid: Grid, size: &str) -> Board {
    Board::new(grid, size.parse().unwrap())
}

#[test]
fn one_line_can_finish_two_boxes() {
    let mut game = Game::new(position("+-+-+ +\n|   |\n+-+-+ +"));
    play(&mut game, "b1-b2");
    assert_eq!(game.position().scores(), [2, 0]);
    assert_eq!(game.position().double_crosses(), 1);
    play(&mut game, "c1-d1");
    assert_eq!(game.position().turn(), Player::B, "two boxes earn one extra line, not two");
}

#[test]
fn events_tell_what_a_move_did() {
    let mut game = Game::new(position("+-+\n|\n+ +"));
    let board = game.position().board().clone();
    let [bottom, right] = ["a1-b1", "b1-b2"].map(|name| board.parse_line(name).unwrap());
    assert_eq!(
        game.apply(Player::A, bottom),
        Ok(vec![Event::Drew(Player::A, bottom), Event::Turn(Player::B)])
    );
    let took = Event::Took(Player::B, board.parse_cell("a1").unwrap());
    assert_eq!(
        game.apply(Player::B, right),
        Ok(vec![Event::Drew(Player::B, right), took, Event::Ended])
    );
    assert_eq!(game.apply(Player::A, right), Err(IllegalMove::GameOver));
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = Game::new(position("+-+ +\n|\n+-+ +").with_must_take(true));
    let before = game.clone();
    let line = |name| before.position().board().parse_line(name).unwrap();
    let foreign = board(Grid::Square, "5x5").lines().last().unwrap();
    assert_eq!(game.apply(Player::B, line("b1-b2")), Err(IllegalMove::OutOfTurn(Player::A)));
    assert_eq!(game.apply(Player::A, line("a1-a2")), Err(IllegalMove::AlreadyDrawn));
    assert_eq!(game.apply(Player::A, line("c1-c2")), Err(IllegalMove::MustTake));
    assert_eq!(game.apply(Player::A, foreign), Err(IllegalMove::OffBoard));
    assert_eq!(game, before);
}

#[test]
fn taking_a_box_is_a_choice() {
    let mut game = Game::new(position("+-+ +\n|\n+-+ +"));
    play(&mut game, "c1-c2");
    assert_eq!((game.position().turn(), game.position().scores()), (Player::B, &[0, 0][..]));
}

#[test]
fn the_starts_draw_their_lines() {
    let picture = |start| Position::new(board(Grid::Square, "2x3"), start).picture().unwrap();
    assert_eq!(picture(Start::American), "+ + + +\n\n+ + + +\n\n+ + + +\n");
    assert_eq!(picture(Start::Swedish), "+-+-+-+\n|     |\n+ + + +\n|     |\n+-+-+-+\n");
    assert_eq!(picture(Start::Icelandic), "+ + + +\n|\n+ + + +\n|\n+-+-+-+\n");
}

#[test]
fn every_grid_and_size_is_a_plane_graph_of_equal_sides() {
    for (grid, sides) in [(Grid::Square, 4), (Grid::Triangle, 3), (Grid::Hex, 6)] {
        for (rows, cols) in [(1, 1), (1, 20), (20, 1), (2, 3), (5, 4), (20, 20)] {
            let board = Board::new(grid, Size::new(rows, cols).unwrap());
            assert_eq!(
                board.dot_count() + board.cell_count(),
                board.line_count() + 1,
                "{grid} {rows}x{cols}"
            );
            let length = |line| {
                let [(x1, y1), (x2, y2)] = board.ends(line).map(|dot| board.place(dot));
                (x1 - x2).hypot(y1 - y2)
            };
            let first = length(board.lines().next().unwrap());
            for line in board.lines() {
                assert!((length(line) - first).abs() < 1e-3);
                assert_eq!(board.parse_line(&board.line_name(line)), Ok(line));
                assert!(
                    board.cells_of(line).iter().all(|&cell| board.lines_of(cell).contains(&line))
                );
            }
            assert!(board.cells().all(|cell| board.lines_of(cell).len() == sides));
        }
    }
}

#[test]
fn turns_are_dots_plus_double_crosses_less_the_lines_drawn_beforehand() {
    let setups = [
        (Grid::Square, "3x3", Start::American),
        (Grid::Square, "5x5", Start::American),
        (Grid::Square, "3x7", Start::Icelandic),
        (Grid::Square, "3x4", Start::Icelandic),
        (Grid::Square, "4x4", Start::Swedish),
        (Grid::Square, "2x5", Start::Swedish),
        (Grid::Triangle, "3x5", Start::American),
        (Grid::Hex, "3x3", Start::Icelandic),
    ];
    for (grid, size, start) in setups {
        let opening = Position::new(board(grid, size), start);
        let beforehand = opening.board().line_count() - opening.free_line_count();
        for seed in 0..200 {
            let game = random_game(opening.clone().with_must_take(seed % 4 == 0), seed, |_| ());
            let end = game.position();
            assert_eq!(
                game.turns(),
                end.board().dot_count() + end.double_crosses() - beforehand,
                "{size} {start} {seed}"
            );
            assert_eq!(end.scores().iter().sum::<usize>(), end.board().cell_count());
        }
    }
}

#[test]
fn undo_restores_every_position_for_any_number_of_players() {
    for seed in 0..60 {
        let mut draft = Draft::new(
            board([Grid::Square, Grid::Triangle, Grid::Hex][seed / 20], "3x4"),
            Start::American,
        );
        draft.players = 2 + seed % 3;
        let mut history = Vec::new();
        let mut game =
            random_game(draft.validate().unwrap(), seed as u64, |game| history.push(game.clone()));
        assert_eq!(&game.first_position(), history[0].position());
        while game.undo().is_some() {
            assert_eq!(Some(&game), history.pop().as_ref());
        }
        assert!(history.is_empty());
    }
}

#[test]
fn three_players_take_turns_in_rotation() {
    let mut draft = Draft::new(board(Grid::Square, "3x3"), Start::American);
    draft.players = 3;
    let mut game = Game::new(draft.validate().unwrap());
    for (name, next) in [("a1-b1", Player::B), ("c1-d1", Player::C), ("a4-b4", Player::A)] {
        play(&mut game, name);
        assert_eq!(game.position().turn(), next);
    }
}

#[test]
fn an_impossible_draft_is_refused() {
    let edited = |edit: fn(&mut Draft)| {
        let mut draft = Draft::new(board(Grid::Square, "1x1"), Start::American);
        edit(&mut draft);
        draft.validate().unwrap_err()
    };
    assert_eq!(edited(|draft| draft.players = 5), DraftError::Players(5));
    assert_eq!(edited(|draft| draft.turn = Player::C), DraftError::NoSuchPlayer(Player::C, 2));
    let owned =
        edited(|draft| draft.owners.extend(draft.board.cells().map(|cell| (cell, Player::A))));
    assert_eq!(owned, DraftError::OwnedButOpen("a1".into()));
}
