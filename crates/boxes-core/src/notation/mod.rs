//! Positions and moves as text.

mod bits;
mod import;
mod names;
mod picture;

pub use bits::BitsError;
pub use import::{ImportError, import};
pub use names::{NameError, column_name};
pub use picture::{PictureError, read_picture};
