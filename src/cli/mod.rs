//! One module a subcommand, each with an `Args` and a `run` that returns an [`Outcome`].
//!
//! Subcommands do not write to standard output themselves: [`finish`] does, as text or as JSON.

pub mod clean;
pub mod completions;
mod outcome;

pub use outcome::{Failure, Outcome, Reply, finish, note, report};
