//! The engines and the drawing, exported to the browser.
