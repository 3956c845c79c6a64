//! Every Dots and Boxes notation. Whatever is read has to print as a picture that reads back the same.
#![no_main]

use boxes_core::{Board, Grid, Piece, Size, import, lay_out, read_picture};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(game) = import(text, false)
        && let Some(picture) = game.position().picture()
    {
        let again = read_picture(&picture, false).expect("our own picture reads back");
        assert_eq!(
            (again.bits(), again.scores()),
            (game.position().bits(), game.position().scores())
        );
    }
    if let Ok(pieces) = Piece::parse_list(text) {
        let _ = lay_out(&pieces);
    }
    let _ = text.parse::<Size>();
    if text.len() < 30 {
        for grid in [Grid::Square, Grid::Triangle, Grid::Hex] {
            let board = Board::new(grid, "2x3".parse().unwrap());
            if let Ok(line) = board.parse_line(text) {
                assert_eq!(board.parse_line(&board.line_name(line)).ok(), Some(line));
            }
            let _ = board.parse_cell(text);
        }
    }
});
