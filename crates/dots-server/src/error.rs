//! Why a server could not start.

use std::io;
use std::path::{Path, PathBuf};

/// Why a server could not start, or a backup could not be made.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("{}: {fault}", path.display())]
    Database { path: PathBuf, fault: Fault },
    #[error("cannot listen on {addr}: {error}")]
    Listen { addr: String, error: io::Error },
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the database is damaged ({0}). It was left untouched; restore a backup")]
    Damaged(String),
    #[error(
        "the database has version {found}, but this server knows only {known}. It was left untouched; use a newer server"
    )]
    Newer { found: usize, known: usize },
    #[error(
        "this is another program's database. It was left untouched; choose another file with --db"
    )]
    Foreign,
    #[error("another server is using this database")]
    InUse,
    #[error("{0}")]
    Unusable(String),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    pub(crate) fn database(path: &Path, fault: Fault) -> Self {
        Self(Cause::Database { path: path.to_owned(), fault })
    }

    pub(crate) fn listen(addr: &str, error: io::Error) -> Self {
        Self(Cause::Listen { addr: addr.to_owned(), error })
    }
}
