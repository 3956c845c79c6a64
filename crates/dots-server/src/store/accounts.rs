//! Claimed names and their sessions.

use rusqlite::{Connection, OptionalExtension};

use crate::name::Name;
use crate::refusal::Refusal;
use crate::time::Millis;
use crate::token::TokenHash;

pub(crate) fn claim(db: &Connection, name: &Name, password_hash: &str) -> Result<(), Refusal> {
    let sql = "INSERT INTO accounts VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
    if db.execute(sql, (name.key(), name.as_str(), password_hash))? == 0 {
        return Err(Refusal::NameClaimed);
    }
    // An operator who frees a name by hand may leave its last owner's sessions behind.
    db.execute("DELETE FROM sessions WHERE name_key = ?", [name.key()])?;
    Ok(())
}

/// The name as its owner spelt it, and the hash of its password.
pub(crate) fn find(db: &Connection, name: &Name) -> Result<Option<(Name, String)>, Refusal> {
    let mut select =
        db.prepare_cached("SELECT name, password_hash FROM accounts WHERE name_key = ?")?;
    Ok(select
        .query_row([name.key()], |row| Ok((Name::stored(row.get(0)?), row.get(1)?)))
        .optional()?)
}

pub(crate) fn open_session(
    db: &Connection,
    token: &TokenHash,
    name: &Name,
    now: Millis,
    expires: Millis,
) -> Result<(), Refusal> {
    db.execute("DELETE FROM sessions WHERE expires <= ?", [now])?;
    db.execute("INSERT INTO sessions VALUES (?, ?, ?)", (token.as_str(), name.key(), expires))?;
    Ok(())
}

pub(crate) fn close_session(db: &Connection, token: &TokenHash) -> Result<(), Refusal> {
    db.execute("DELETE FROM sessions WHERE token_hash = ?", [token.as_str()])?;
    Ok(())
}

pub(crate) fn signed_in(db: &Connection, token: &TokenHash, now: Millis) -> Result<Name, Refusal> {
    let sql = "SELECT name FROM sessions JOIN accounts USING (name_key) WHERE token_hash = ? AND expires > ?";
    let name = db.query_row(sql, (token.as_str(), now), |row| row.get(0)).optional()?;
    name.map(Name::stored).ok_or(Refusal::SignedOut)
}
