//! Elo ratings, in whole points, so that what one player gains the other loses.

use crate::seat::Seat;

pub(crate) const START: i32 = 1200;
const K: f64 = 32.0;

/// The ratings after a game that `winner` won, or that was drawn.
pub(crate) fn after([first, second]: [i32; 2], winner: Option<Seat>) -> [i32; 2] {
    let expected = 1.0 / (1.0 + 10f64.powf(f64::from(second - first) / 400.0));
    let scored = match winner {
        Some(Seat::First) => 1.0,
        Some(Seat::Second) => 0.0,
        None => 0.5,
    };
    let change = (K * (scored - expected)).round() as i32;
    [first + change, second - change]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_upset_moves_more_points_than_an_expected_win() {
        assert_eq!(after([1200, 1200], Some(Seat::First)), [1216, 1184]);
        assert_eq!(after([1200, 1200], None), [1200, 1200]);
        assert_eq!(after([1600, 1200], Some(Seat::First)), [1603, 1197]);
        assert_eq!(after([1600, 1200], Some(Seat::Second)), [1571, 1229]);
        assert_eq!(after([1600, 1200], None), [1587, 1213]);
    }
}
