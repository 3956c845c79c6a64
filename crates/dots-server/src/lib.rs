//! Online play for Dots and Dots and Boxes.
