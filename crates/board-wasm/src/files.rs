//! Games in from files, and out as files, pictures and lesson blocks.

use board_draw::Theme;
use board_play::{Match, Record, decode_text};
use boxes_core::Player;
use serde::Serialize;

use crate::request::{Reply, Request, json, refused};

#[derive(Serialize)]
struct Imported {
    record: Record,
    warnings: Vec<String>,
}

pub(crate) fn import(request: &Request) -> Reply {
    let text = decode_text(&request.bytes).map_err(refused)?;
    let imported = Match::import(&text).map_err(refused)?;
    Ok(json(&Imported { record: imported.game.record(), warnings: imported.warnings }))
}

#[derive(Serialize)]
struct File {
    extension: &'static str,
    text: String,
}

pub(crate) fn export(request: &Request) -> Reply {
    let game = request.game()?;
    let (extension, text) = match (request.format.as_str(), game.boxes()) {
        ("picture", _) => ("svg", game.scene(&request.view).standalone_svg(Theme::Light, "")),
        ("block", Some(boxes)) => ("md", boxes_block(boxes, &request.record()?.moves)),
        ("block", None) if let Some(dots) = game.dots() => ("md", dots_block(dots)),
        ("game", _) => {
            let export = game.export();
            (export.extension, export.text)
        }
        (format, _) => return Err(refused(format!("this game has no `{format}` format"))),
    };
    Ok(json(&File { extension, text }))
}

fn boxes_block(game: &boxes_core::Game, moves: &[String]) -> String {
    let (first, picture) = (game.first_position(), game.position().picture());
    let position = if picture.is_some() { game.position() } else { &first };
    let mut fence = "```boxes".to_owned();
    // Other grids have no picture, and bits name no owners, so the moves have to tell them.
    if picture.is_none() {
        let board = position.board();
        fence += &format!(" grid={} size={} bits={}", board.grid(), board.size(), position.bits());
        if !moves.is_empty() {
            fence += &format!(" moves=\"{}\"", moves.join(" "));
        }
    }
    if position.players() != 2 {
        fence += &format!(" players={}", position.players());
    }
    if position.turn() != Player::A {
        fence += &format!(" turn={}", position.turn().letter());
    }
    if position.must_take() {
        fence += " must-take";
    }
    let rows = picture.map(|picture| format!("{}\n", picture.trim_end())).unwrap_or_default();
    format!("{fence}\n{rows}```\n")
}

fn dots_block(game: &dots_core::Game) -> String {
    let rules = game.rules();
    let mut fence = "```dots".to_owned();
    for (applies, option) in [
        (game.turn() == dots_core::Player::Blue, " turn=blue"),
        (rules.set == dots_core::RuleSet::Competitive, " rules=competitive"),
        (rules.bonus_move, " bonus-move"),
    ] {
        fence += if applies { option } else { "" };
    }
    if rules.komi != dots_core::Komi::default() {
        fence += &format!(" komi={}", rules.komi);
    }
    format!("{fence}\n{}\n```\n", game.position().to_string().trim_end())
}
