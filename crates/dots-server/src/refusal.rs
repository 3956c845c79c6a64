//! Every way in which the server says no: a code for programs and a sentence for people.

use serde::Serialize;
use serde::ser::SerializeStruct;

use crate::accounts::PASSWORD_LENGTH;
use crate::name;

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("The server could not read that: {0}.")]
    Malformed(String),
    #[error("A message can be 4 KiB at most.")]
    TooLarge,
    #[error("A name needs a letter or a digit, and can have {} characters at most.", name::LONGEST)]
    BadName,
    #[error("A password needs {} to {} characters.", PASSWORD_LENGTH.start(), PASSWORD_LENGTH.end())]
    BadPassword,
    #[error("That game cannot be set up: {0}.")]
    BadSetup(String),
    #[error("Someone has claimed that name. Sign in if it is yours, or choose another.")]
    NameClaimed,
    #[error("Your opponent has that name. Choose another.")]
    SameName,
    #[error("That name and password do not match.")]
    WrongPassword,
    #[error("You have been signed out. Sign in again.")]
    SignedOut,
    #[error("No game has that code. Check it with your friend.")]
    WrongCode,
    #[error("This game is no longer available.")]
    Gone,
    #[error("This game has not ended yet.")]
    NotFinished,
    #[error("This game already has two players.")]
    SeatTaken,
    #[error("That seat does not belong to this game.")]
    WrongSeat,
    #[error("You have opened this game somewhere else.")]
    Replaced,
    #[error("Spectators can only watch.")]
    Spectator,
    #[error("The game is not in play.")]
    NotPlaying,
    #[error("The game has already begun.")]
    Begun,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("The game has moved on since that move was sent.")]
    Stale,
    #[error("That move cannot be played: {0}.")]
    Illegal(String),
    #[error("Pages from another site cannot use this server.")]
    WrongOrigin,
    #[error("Sorry, every table is taken just now. Please try again in a few minutes.")]
    Full,
    #[error("There are too many connections just now. Close a tab or try again soon.")]
    TooManyConnections,
    #[error("That was too many {what} in a short time. Please try again in {seconds} s.")]
    TooFast { what: &'static str, seconds: u64 },
    #[error("The server could not save that, so nothing has changed. Please try again.")]
    Storage,
}

impl Refusal {
    /// The HTTP status and the code.
    pub fn kind(&self) -> (u16, &'static str) {
        match self {
            Self::Malformed(_) => (400, "malformed"),
            Self::TooLarge => (413, "too_large"),
            Self::BadName => (400, "bad_name"),
            Self::BadPassword => (400, "bad_password"),
            Self::BadSetup(_) => (400, "bad_setup"),
            Self::NameClaimed => (409, "name_claimed"),
            Self::SameName => (409, "same_name"),
            Self::WrongPassword => (403, "wrong_password"),
            Self::SignedOut => (403, "signed_out"),
            Self::WrongCode => (404, "wrong_code"),
            Self::Gone => (404, "gone"),
            Self::NotFinished => (409, "not_finished"),
            Self::SeatTaken => (409, "seat_taken"),
            Self::WrongSeat => (403, "wrong_seat"),
            Self::Replaced => (409, "replaced"),
            Self::Spectator => (403, "spectator"),
            Self::NotPlaying => (409, "not_playing"),
            Self::Begun => (409, "begun"),
            Self::NotYourTurn => (409, "not_your_turn"),
            Self::Stale => (409, "stale"),
            Self::Illegal(_) => (409, "illegal"),
            Self::WrongOrigin => (403, "wrong_origin"),
            Self::Full => (503, "full"),
            Self::TooManyConnections => (429, "too_many_connections"),
            Self::TooFast { .. } => (429, "too_fast"),
            Self::Storage => (503, "storage"),
        }
    }
}

impl Serialize for Refusal {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Refusal", 2)?;
        object.serialize_field("error", self.kind().1)?;
        object.serialize_field("message", &self.to_string())?;
        object.end()
    }
}

/// The cause goes to the log: it is the operator's business, not the player's.
impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        tracing::error!(%error, "the database failed");
        Refusal::Storage
    }
}
