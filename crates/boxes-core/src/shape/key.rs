//! A fingerprint of a shape that does not depend on how its junctions are numbered.

use std::ops::{Add, Sub};

use super::{Edge, GROUND, Loose, PLACES, Shape, index, ones};

pub(super) const DEGREE_MASK: u64 = 7;

/// A 128-bit hash. The key of independent parts is the sum of their keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Key(pub u64, pub u64);

impl Key {
    /// Spreads one number over both halves.
    #[inline(always)]
    pub fn of(number: u64) -> Self {
        Self(
            fold(number ^ 0x2d35_8dcc_aa6c_78a5, number ^ 0x8bb8_4b93_962e_acc9),
            fold(number ^ 0x4b33_a62e_d433_d4a3, number ^ 0x4d5a_2da5_1de1_aa47),
        )
    }
}

impl Add for Key {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0), self.1.wrapping_add(other.1))
    }
}

impl Sub for Key {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0), self.1.wrapping_sub(other.1))
    }
}

#[inline(always)]
fn fold(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    product as u64 ^ (product >> 64) as u64
}

#[inline(always)]
fn mix(number: u64) -> u64 {
    fold(number ^ 0xa076_1d64_78bd_642f, number ^ 0xe703_7ed1_a0b4_28db)
}

/// Sets small numbers far apart; `mix` alone leaves sums of its results for them related.
#[inline(always)]
fn spread(number: u64) -> u64 {
    number.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// What one end of `edge` adds to its junction's colour: a random number, and one to the degree.
#[inline(always)]
pub(super) fn token(edge: Edge) -> u64 {
    let kind = u64::from(edge.to == GROUND) + 2 * u64::from(edge.to == edge.from);
    mix(spread(4 * u64::from(edge.coins) + kind)) & !DEGREE_MASK | 1
}

impl Loose {
    pub fn key(self) -> Key {
        let kind = u64::from(matches!(self, Self::Loop(_)));
        Key::of(mix(spread(2 * u64::from(self.coins()) + kind)))
    }
}

type Colours = [u64; PLACES];

impl Shape {
    /// Colours each junction by its surroundings until no two linked ones are alike, then sums
    /// the edges as pairs of colours.
    ///
    /// With all colours distinct that sum describes the whole graph, so different shapes never
    /// meet except by a collision of hashes. Stopping at equal colours, as the usual graph hash
    /// does, would confuse a ring of six junctions with two rings of three. Equal shapes can
    /// rarely get different keys, which only costs time.
    #[inline(always)]
    pub fn key(&self) -> Key {
        let mut colours = [0; PLACES];
        for edge in ones(self.inner).map(|slot| self.edge(slot)) {
            blend(&self.colour, &mut colours, edge);
        }
        // Two small filters of the colours seen, which never miss a repeat and seldom invent one.
        let (mut key, mut seen, mut clash) = (Key::default(), [0_u64; 2], 0);
        for junction in ones(self.junctions.into()).map(|junction| junction % PLACES) {
            let linked = u64::from(self.incident[junction] & self.inner != 0);
            let colour = colours[junction].wrapping_add(self.colour[junction]);
            colours[junction] = colour;
            key = key + Key::of(colour);
            let bits = [colour >> 58, colour >> 52 & 63];
            clash |= seen[0] >> bits[0] & seen[1] >> bits[1] & linked;
            seen = [seen[0] | linked << bits[0], seen[1] | linked << bits[1]];
        }
        if clash != 0 {
            self.separate(&mut colours);
        }
        for edge in ones(self.inner).map(|slot| self.edge(slot)) {
            let ends = fold(colours[index(edge.from)], colours[index(edge.to)]);
            key = key + Key::of(ends.wrapping_add(spread(u64::from(edge.coins) + 1)));
        }
        key
    }

    /// Looks further afield while that tells junctions apart, and else singles one out.
    #[cold]
    fn separate(&self, colours: &mut Colours) {
        let edges = ones(self.inner).map(|slot| self.edge(slot));
        let linked = edges.fold(0, |linked, edge| linked | 1 << edge.from | 1 << edge.to);
        let mut before = 0;
        loop {
            let alike = repeated(colours, linked);
            let Some(least) = ones(alike).min_by_key(|&junction| colours[junction]) else {
                return;
            };
            if alike == before {
                colours[least] = mix(colours[least]);
            }
            before = alike;
            let old = *colours;
            ones(self.inner).for_each(|slot| blend(&old, colours, self.edge(slot)));
        }
    }
}

/// Adds to each end of `edge` something of the other end's old colour.
#[inline(always)]
fn blend(old: &Colours, new: &mut Colours, edge: Edge) {
    let (from, to) = (index(edge.from), index(edge.to));
    let length = spread(u64::from(edge.coins) + 1);
    new[from] = new[from].wrapping_add(mix(old[to].wrapping_add(length)));
    new[to] = new[to].wrapping_add(mix(old[from].wrapping_add(length)));
}

/// The junctions that share their colour with another.
fn repeated(colours: &Colours, among: u64) -> u64 {
    let mut alike = 0;
    for one in ones(among) {
        for other in ones(among & ((1 << one) - 1)) {
            let same = colours[one % PLACES] == colours[other % PLACES];
            alike |= u64::from(same) << one | u64::from(same) << other;
        }
    }
    alike
}

#[cfg(test)]
mod tests {
    use crate::shape::{Key, Link, Shape};

    /// Rings of junctions, each of which also has a string to the ground.
    fn rings(rings: &[&[usize]]) -> Key {
        let mut links = Vec::new();
        for ring in rings {
            for (at, &from) in ring.iter().enumerate() {
                links.push(Link { from, to: Some(ring[(at + 1) % ring.len()]), coins: 0 });
                links.push(Link { from, to: None, coins: 0 });
            }
        }
        Shape::new(&links).unwrap().key()
    }

    #[test]
    fn shapes_that_look_alike_from_every_junction_differ() {
        assert_ne!(rings(&[&[0, 1, 2, 3, 4, 5]]), rings(&[&[0, 1, 2], &[3, 4, 5]]));
    }

    #[test]
    fn the_order_of_junctions_and_edges_does_not_matter() {
        let link = |from, to, coins| Link { from, to, coins };
        let mut links = [
            link(0, None, 0),
            link(0, None, 2),
            link(0, Some(1), 1),
            link(1, None, 0),
            link(1, Some(2), 1),
            link(2, None, 2),
            link(2, None, 0),
        ];
        let key = Shape::new(&links).unwrap().key();
        for _ in 0..links.len() {
            links.rotate_left(1);
            assert_eq!(Shape::new(&links).unwrap().key(), key);
        }
        links[0].coins += 1;
        assert_ne!(Shape::new(&links).unwrap().key(), key);
    }
}
