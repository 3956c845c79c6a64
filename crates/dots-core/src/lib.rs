//! Dots (surround and capture): rules, SGF, a tactics solver and bots.
