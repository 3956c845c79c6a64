//! The generator and its command line, tested through books in temporary folders.

mod config;
mod harness;
mod lesson_order;
mod nothing_lost;
mod proof_cache;
mod publishing;
mod saved_files;
mod serve;
