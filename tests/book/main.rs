//! The generator and its command line, tested through books in temporary folders.

mod boxes_blocks;
mod config;
mod harness;
mod lesson_order;
mod nothing_lost;
mod positions;
mod proof_cache;
mod publishing;
mod saved_files;
mod serve;
