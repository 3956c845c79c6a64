use std::collections::HashMap;

use boxes_core::Piece::{Chain, Loop};
use boxes_core::{Analysis, Ending, LayoutError, Margin, Piece, Run, lay_out};

/// Every multiset of up to `most` of the `kinds`, smaller ones before those that contain them.
fn multisets(kinds: &[Piece], most: usize) -> Vec<Vec<Piece>> {
    let mut all = vec![Vec::new()];
    let mut next = 0;
    while let Some(pieces) = all.get(next).cloned().filter(|pieces| pieces.len() < most) {
        let longer = kinds.iter().filter(|&kind| pieces.last().is_none_or(|last| last <= kind));
        all.extend(longer.map(|&kind| [&pieces[..], &[kind]].concat()));
        next += 1;
    }
    all
}

#[test]
fn the_closed_form_agrees_with_the_recurrence() {
    let kinds =
        [Chain(3), Chain(4), Chain(5), Chain(6), Chain(9), Loop(4), Loop(6), Loop(8), Loop(10)];
    let mut values: HashMap<Ending, i32> = HashMap::new();
    for pieces in multisets(&kinds, 8) {
        let ending = Ending::new(pieces.clone()).unwrap();
        let after = |piece: Piece| {
            let handout = piece.handout() as i32;
            piece.boxes() as i32 - handout + (values[&ending.without(piece)] - handout).abs()
        };
        let value = pieces.iter().map(|&piece| after(piece)).min().unwrap_or(0);
        assert_eq!(ending.value(), Margin(value), "{pieces:?}");
        assert_eq!(ending.best_opening().map_or(0, after), value, "opening {pieces:?}");
        assert!(
            pieces.iter().all(|&piece| ending.value_after_opening(piece) == Margin(after(piece)))
        );
        values.insert(ending, value);
    }
    assert_eq!(values.len(), 24_310);
}

#[test]
fn three_chains_are_worth_little() {
    let values: Vec<i32> =
        (1..=6).map(|count| Ending::new(vec![Chain(3); count]).unwrap().value().0).collect();
    assert_eq!(values, [3, 2, 1, 2, 1, 2]);
}

#[test]
fn control_is_kept_when_the_rest_is_worth_more_than_the_handout() {
    assert!(Ending::new([Loop(6), Loop(6), Chain(6), Chain(6)]).unwrap().keeps_control(Loop(6)));
    assert!(!Ending::new([Chain(3); 3]).unwrap().keeps_control(Chain(3)));
    assert_eq!(Ending::new([Chain(2), Chain(3)]), None);
}

#[test]
fn a_laid_out_board_holds_just_the_pieces_asked_for() {
    let mut cases = multisets(
        &[Chain(1), Chain(2), Chain(3), Chain(5), Chain(8), Loop(4), Loop(6), Loop(8)],
        3,
    );
    cases.extend([
        vec![Chain(3); 12],
        vec![Chain(25)],
        vec![Loop(4); 6],
        vec![Chain(6), Chain(6), Loop(6), Loop(6)],
    ]);
    for pieces in &cases[1..] {
        let analysis =
            Analysis::of(&lay_out(pieces).unwrap_or_else(|error| panic!("{pieces:?}: {error}")));
        let mut found: Vec<Piece> =
            analysis.runs.iter().map(Run::piece).collect::<Option<_>>().unwrap();
        found.sort();
        assert_eq!((&found, analysis.junctions.len()), (pieces, 0));
    }
}

#[test]
fn pieces_that_fill_a_rectangle_leave_no_spare_box() {
    for (text, size) in [
        ("two 6-chains and a 6-loop", "3x6"),
        ("Two chains of three", "2x3"),
        ("six 3-chains", "3x6"),
    ] {
        let position = lay_out(&Piece::parse_list(text).unwrap()).unwrap();
        assert_eq!(position.board().size().to_string(), size);
        assert_eq!(Ending::of(&position), Ending::new(Piece::parse_list(text).unwrap()));
    }
}

#[test]
fn impossible_pieces_are_refused() {
    assert_eq!(lay_out(&[Loop(5)]), Err(LayoutError::Impossible(Loop(5))));
    assert_eq!(lay_out(&[Chain(60), Chain(60)]), Err(LayoutError::TooLarge(120)));
    for text in ["", "two chains", "a chain", "3 3-snakes", "0 3-chains"] {
        assert!(Piece::parse_list(text).is_err(), "{text}");
    }
}
