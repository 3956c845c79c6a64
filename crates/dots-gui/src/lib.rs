//! A desktop app for Dots and Dots and Boxes.
