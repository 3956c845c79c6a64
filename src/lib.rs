//! The dotbook generator.
