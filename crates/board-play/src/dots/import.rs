use dots_core::{Game, Player, Position, Rules, sgf};

use super::DotsSetup;
use crate::{Imported, Match, Record, RecordError, Setup};

/// Reads SGF or a picture, unless the text is meant as neither.
pub(crate) fn import(text: &str) -> Option<Result<Imported, RecordError>> {
    let unreadable = |error: &dyn std::fmt::Display| RecordError::Unreadable(error.to_string());
    let read = if sgf::is_sgf(text) {
        sgf::read(text)
            .map(|record| (record.game, record.moves, record.warnings))
            .map_err(|error| unreadable(&error))
    } else if is_picture(text) {
        let game = |position: Position| Game::new(position, Player::Red, Rules::default());
        text.parse()
            .map(|position| (game(position), 0, Vec::new()))
            .map_err(|error| unreadable(&error))
    } else {
        return None;
    };
    Some(read.and_then(|(game, moves, warnings)| {
        Ok(Imported { game: Match::from_record(&record_of(&game))?, moves, warnings })
    }))
}

/// Mostly the signs of a Dots picture, and none of the lines of the other game's. A slip or two still counts, so that
/// it gets this game's error message.
fn is_picture(text: &str) -> bool {
    let count = |signs: &str| text.chars().filter(|&c| signs.contains(c)).count();
    let written = text.chars().filter(|&c| !c.is_whitespace() && c != '/').count();
    let has_lines =
        text.chars().any(|c| matches!(c, '+' | '-' | '|' | '_' | '–' | '—' | '─'..='╿'));
    !has_lines && count(".·…XOХО") > 0 && 3 * count(".,·…XOxoХОхо") > written
}

fn record_of(game: &Game) -> Record {
    let mut record =
        Record::new(Setup::Dots(DotsSetup::of(game.start(), game.first(), game.rules())));
    let mut replay = Game::new(game.start().clone(), game.first(), game.rules());
    for &(player, action) in game.history() {
        record.moves.push(match player == replay.turn() {
            true => action.to_string(),
            false => format!("{action}:{}", player.index()),
        });
        replay.apply_recorded(player, action).expect("it was accepted once");
    }
    record
}
