//! The protocol, through real HTTP and WebSocket clients.

mod accounts;
mod client;
mod clocks;
mod durability;
mod harness;
mod limits;
mod playing;
mod process;
mod ratings;
mod watching;
