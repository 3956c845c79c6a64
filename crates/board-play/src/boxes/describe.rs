//! A Dots and Boxes diagram in words.

use boxes_core::{Analysis, Game, Line};

use super::counter::lengths;
use crate::{Arg, Phrase, View};

pub(super) fn describe(game: &Game, view: &View) -> Vec<Phrase> {
    let position = game.position();
    let board = position.board();
    let size = board.size();
    let mut phrases = vec![
        Phrase::new(format!("boxes.board.{}", board.grid()))
            .with("rows", size.rows())
            .with("cols", size.cols()),
    ];
    let mut list = |key, gap, items: Arg| {
        if items != Arg::List(Vec::new()) {
            phrases.push(Phrase::new(key).with(gap, items));
        }
    };

    let (drawn, free): (Vec<Line>, Vec<Line>) =
        board.lines().partition(|&line| position.is_drawn(line));
    let (key, shorter) =
        if drawn.len() <= free.len() { ("boxes.drawn", &drawn) } else { ("boxes.free", &free) };
    list(key, "lines", shorter.iter().map(|&line| board.line_name(line)).collect());

    let analysis = Analysis::of(position);
    let chains = analysis.runs.iter().filter(|run| !run.is_loop() && run.opened_ends() == 0);
    list("boxes.chains", "lengths", lengths(chains).into_iter().collect());
    list("boxes.loops", "lengths", lengths(analysis.loops()).into_iter().collect());
    let on_offer = board.cells().filter(|&cell| position.missing_sides(cell) == 1);
    list("boxes.on-offer", "boxes", on_offer.map(|cell| board.cell_name(cell)).collect());
    list("boxes.marked", "places", view.marks.iter().collect());
    let label = |(place, text)| Phrase::new("boxes.label").with("place", place).with("text", text);
    list("boxes.labels", "labels", view.labels.iter().map(label).collect());

    if drawn.is_empty() {
        phrases.insert(1, Phrase::new("boxes.nothing-drawn"));
    }
    let last = game.moves().last().filter(|_| !view.hide_last);
    phrases.extend(last.map(|&line| Phrase::new("boxes.last").with("line", board.line_name(line))));
    phrases
}
