//! Dots and Boxes: rules, notation, endgame theory, an exact solver and bots.
