//! Games, from their creation until they are too old to keep.

use rusqlite::{Connection, OptionalExtension, Row};
use serde::Serialize;

use super::{Found, accounts, ratings};
use crate::error::Fault;
use crate::game::{Ending, Game, GameResult, Rating, Reason, Unrated};
use crate::judge::Judge;
use crate::refusal::Refusal;
use crate::seat::Seat;
use crate::time::Millis;

/// Stores a game in which `newcomers` have just sat down, and looks up their ratings.
pub(crate) fn seat(
    db: &Connection,
    mut game: Game,
    newcomers: &[Seat],
    now: Millis,
) -> Result<Game, Refusal> {
    let kind = game.kind();
    for &seat in newcomers {
        let Some(player) = &mut game.state.players[seat] else { continue };
        if !player.claimed && accounts::find(db, &player.name)?.is_some() {
            return Err(Refusal::NameClaimed);
        }
        player.rating = ratings::of(db, kind, &player.name)?;
    }
    save(db, &game, now)?;
    Ok(game)
}

pub(crate) fn save(db: &Connection, game: &Game, now: Millis) -> Result<(), Refusal> {
    let sql = "INSERT INTO games (id, state, record) VALUES (?1, ?2, ?3) ON CONFLICT (id) DO UPDATE SET state = ?2, record = ?3";
    db.prepare_cached(sql)?.execute((&game.id, json(&game.state), json(&game.record)))?;
    heartbeat(db, now)
}

/// Stores the result with its ratings, and forgets all but the last `keep` finished games.
pub(crate) fn finish(
    db: &Connection,
    mut game: Game,
    ending: Ending,
    score: [i32; 2],
    now: Millis,
    keep: u32,
) -> Result<Game, Refusal> {
    let rating = match &game.state.players {
        [Some(first), Some(second)] if ending.reason != Reason::Abandoned => {
            ratings::rate(db, game.kind(), [first, second], ending.winner, now)?
        }
        _ => Rating::Unrated(Unrated::Abandoned),
    };
    game.state.result = Some(GameResult { ending, score, rating, ended: now });
    game.state.code = None;
    save(db, &game, now)?;
    let number = "UPDATE games SET finished = (SELECT coalesce(max(finished), 0) + 1 FROM games) WHERE id = ? RETURNING finished";
    let number: i64 = db.prepare_cached(number)?.query_row([&game.id], |row| row.get(0))?;
    db.prepare_cached("DELETE FROM games WHERE finished <= ?")?
        .execute([number - i64::from(keep)])?;
    Ok(game)
}

pub(crate) fn delete(db: &Connection, id: &str) -> Result<(), Refusal> {
    db.execute("DELETE FROM games WHERE id = ?", [id])?;
    Ok(())
}

pub(crate) fn heartbeat(db: &Connection, now: Millis) -> Result<(), Refusal> {
    db.prepare_cached("UPDATE heartbeat SET at = ?")?.execute([now])?;
    Ok(())
}

pub(crate) fn finished(db: &Connection, id: &str) -> Result<Game, Refusal> {
    let mut select = db.prepare_cached("SELECT id, state, record FROM games WHERE id = ?")?;
    let game = select.query_row([id], read).optional()?.ok_or(Refusal::Gone)?;
    if game.state.result.is_none() {
        return Err(Refusal::NotFinished);
    }
    Ok(game)
}

/// Also checks that each of the games can be played on.
pub(super) fn unfinished(db: &Connection) -> Result<Found, Fault> {
    let damaged = |error: rusqlite::Error| Fault::Damaged(error.to_string());
    let stopped =
        db.query_row("SELECT at FROM heartbeat", [], |row| row.get(0)).map_err(damaged)?;
    let mut select = db.prepare("SELECT id, state, record FROM games WHERE finished IS NULL")?;
    let games: Vec<Game> =
        select.query_map([], read)?.collect::<Result<_, _>>().map_err(damaged)?;
    for game in &games {
        Judge::resume(&game.record)
            .map_err(|error| Fault::Damaged(format!("game {}: {error}", game.id)))?;
    }
    Ok(Found { games, stopped })
}

fn read(row: &Row) -> rusqlite::Result<Game> {
    Ok(Game { id: row.get(0)?, state: json_column(row, 1)?, record: json_column(row, 2)? })
}

fn json_column<T: serde::de::DeserializeOwned>(row: &Row, index: usize) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(index)?).map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(index, rusqlite::types::Type::Text, error.into())
    })
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a game is plain data")
}
