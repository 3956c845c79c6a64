//! What is known of a value, and how that passes through an offer.

use crate::shape::Offer;

/// A value lies from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub low: i16,
    pub high: i16,
}

impl Span {
    pub fn exactly(value: i16) -> Self {
        Self { low: value, high: value }
    }

    /// All that is known of a position with this many coins before any search.
    pub fn within(coins: i16) -> Self {
        Self { low: -coins, high: coins }
    }

    pub fn meet(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    /// Bounds on the greater of two values.
    pub fn best_of(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.max(other.high) }
    }

    pub fn negated(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }

    pub fn plus(self, coins: i16) -> Self {
        Self { low: self.low + coins, high: self.high + coins }
    }

    /// The goal to test next, as near to `guess` as can be. `None` once the value is known.
    pub fn goal_near(self, guess: i16) -> Option<i16> {
        let guess = guess + (guess - self.low).rem_euclid(2);
        (self.low < self.high).then(|| guess.clamp(self.low + 2, self.high))
    }

    /// Whether it is known which side of `goal` the value is on.
    pub fn decides(self, goal: i16) -> bool {
        self.low >= goal || self.high < goal
    }

    /// The value to a player who is made `offer`, if `self` is that of moving first in the rest.
    pub fn for_taker(self, offer: Offer) -> Self {
        let taking = self.plus(offer.coins);
        if offer.decline == 0 {
            return taking;
        }
        let declining = self.negated().plus(offer.coins - 2 * offer.decline);
        // Whatever the rest is worth, the two choices average this, rounded up to the right parity.
        let mean = offer.coins - offer.decline + (self.low & 1);
        Self { low: taking.low.max(declining.low).max(mean), high: taking.high.max(declining.high) }
    }

    /// The goal to search the rest for next, to learn whether the taker of `offer` reaches `goal`.
    /// `None` once that is known.
    pub fn next_test(self, offer: Offer, goal: i16) -> Option<i16> {
        if self.for_taker(offer).decides(goal) {
            return None;
        }
        let to_take = goal - offer.coins;
        let to_decline = offer.coins - 2 * offer.decline - goal + 2;
        Some(if offer.decline == 0 || self.decides(to_decline) { to_take } else { to_decline })
    }
}
