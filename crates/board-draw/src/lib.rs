//! Draws Dots and Boxes and Dots positions as scenes of shapes, SVG and PNG.
