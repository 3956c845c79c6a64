use std::fmt;
use std::ops::{Add, Neg, Sub};

use serde::{Deserialize, Serialize};

/// One player's boxes less the other's.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(transparent)]
pub struct Margin(pub i32);

impl Neg for Margin {
    type Output = Margin;

    fn neg(self) -> Margin {
        Margin(-self.0)
    }
}

impl Add for Margin {
    type Output = Margin;

    fn add(self, other: Margin) -> Margin {
        Margin(self.0 + other.0)
    }
}

impl Sub for Margin {
    type Output = Margin;

    fn sub(self, other: Margin) -> Margin {
        Margin(self.0 - other.0)
    }
}

impl fmt::Display for Margin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
