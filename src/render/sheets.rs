//! Pages of blank boards to print.

use board_play::{Match, View};
use serde::Serialize;

use super::Shared;
use crate::games::{self, Block, Game, Options};

/// The printable part of both A4 and Letter, in CSS pixels.
const PAGE: (f32, f32) = (660.0, 860.0);
/// Boards shrink to no less than this share of their size, which still suits a pencil.
const SMALLEST_SCALE: f32 = 0.7;
/// The space between two boards, so that nobody joins their dots.
const MARGIN: f32 = 44.0;

#[derive(Serialize)]
pub struct Sheet {
    id: String,
    title: String,
    /// One board, which the page repeats.
    svg: String,
    columns: usize,
    rows: usize,
}

pub fn all(shared: &Shared) -> Vec<Sheet> {
    let of = |game: &'static dyn Game| {
        game.sheets().iter().filter_map(move |options| sheet(shared, game, options))
    };
    games::ALL.iter().copied().flat_map(of).collect()
}

fn sheet(shared: &Shared, game: &dyn Game, options: &str) -> Option<Sheet> {
    let pairs = options.split(' ').map(|option| option.split_once('=').unwrap_or((option, "")));
    let values: Vec<&str> =
        pairs.clone().map(|(_, value)| value).filter(|v| !v.is_empty()).collect();
    let options = Options(pairs.map(|(name, value)| (name.into(), value.into())).collect());
    let read_file = &|name: &str| Err(format!("a blank board needs no {name}"));
    let (record, _) =
        game.read(&Block { picture: "", options: &options, from: None, read_file }).ok()?;
    let scene = Match::from_record(&record).ok()?.scene(&View::default());

    let size = options.get("size").unwrap_or("").replace('x', "×");
    let mut title = shared.fill(&format!("sheet-{}", game.name()), "size", &size);
    for value in values.iter().filter(|&&value| Some(value) != options.get("size")) {
        title = format!("{title}, {}", shared.word_or(&format!("sheet-{value}"), value));
    }
    let id = format!("{}-{}", game.name(), values.join("-"));
    let fit = |page: f32, board: f32| ((page / (board * SMALLEST_SCALE + MARGIN)) as usize).max(1);
    let (columns, rows) = (fit(PAGE.0, scene.width), fit(PAGE.1, scene.height));
    Some(Sheet { id, title, svg: scene.inline_svg(""), columns, rows })
}
