//! One module a subcommand, each with an `Args` and a `run` that returns an [`Outcome`].
//!
//! Subcommands do not write to standard output themselves: [`finish`] does, as text or as JSON.

pub mod bot_move;
pub mod clean;
pub mod completions;
mod outcome;
mod position;
pub mod render;
pub mod replay;
pub mod solve;
pub mod puzzles;

pub use outcome::{Failure, Outcome, Reply, finish, note, report};
