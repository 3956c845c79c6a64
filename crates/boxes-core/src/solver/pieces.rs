//! The chains and loops that touch no junction, and the value of an ending made only of them.

use crate::shape::{Cut, Key, Loose, Offer};

/// A sorted set of loose pieces, changed and changed back as the search goes.
#[derive(Clone, Debug)]
pub(crate) struct Pieces {
    sorted: Vec<Loose>,
    key: Key,
    /// Bit `n`: there is a chain of `n` coins, for `n` up to 2.
    short: u8,
    must_take: bool,
}

impl Pieces {
    pub fn new(must_take: bool) -> Self {
        // The two rules give one shape different values, so they must not share table entries.
        Self { sorted: Vec::new(), key: Key::of(u64::from(must_take)), short: 0, must_take }
    }

    pub fn key(&self) -> Key {
        self.key
    }

    /// Under must take nothing can be declined.
    pub fn under_rules(&self, offer: Offer) -> Offer {
        if self.must_take { Offer { decline: 0, ..offer } } else { offer }
    }

    /// The value of moving first in `loose` under the usual rules, if it needs no search.
    pub fn ending_value_of(loose: &[Loose]) -> Option<i16> {
        let mut pieces = Self::new(false);
        for &piece in loose {
            pieces.add(piece);
        }
        pieces.ending_value()
    }

    /// Adds a piece, and returns how many coins left the game because it cancelled another.
    ///
    /// Two single boxes, or two pairs, are worth nothing: whoever is given one gives the other.
    pub fn add(&mut self, piece: Loose) -> i16 {
        let piece = self.normal(piece);
        if self.short & short_bit(piece) != 0 {
            self.take_out(piece);
            return 2 * piece.coins() as i16;
        }
        self.sorted.push(piece);
        for at in (1..self.sorted.len()).rev() {
            if self.sorted[at - 1] > piece {
                self.sorted.swap(at - 1, at);
            }
        }
        (self.key, self.short) = (self.key + piece.key(), self.short ^ short_bit(piece));
        0
    }

    /// Undoes `add`, or takes out a piece that is here.
    pub fn remove(&mut self, piece: Loose) {
        let piece = self.normal(piece);
        if short_bit(piece) == 0 {
            self.take_out(piece);
        } else {
            self.add(piece);
        }
    }

    fn take_out(&mut self, piece: Loose) {
        let mut found = false;
        self.sorted.retain(|&other| other != piece || std::mem::replace(&mut found, true));
        (self.key, self.short) = (self.key - piece.key(), self.short ^ short_bit(piece));
    }

    /// Under must take a loop plays like a chain.
    fn normal(&self, piece: Loose) -> Loose {
        if self.must_take { Loose::Chain(piece.coins()) } else { piece }
    }

    /// The key, and the coins cancelled, that `add_freed` would give.
    #[inline(always)]
    pub fn with_freed(&self, cut: &Cut) -> (Key, i16) {
        let (mut key, mut short, mut cancelled) = (self.key, self.short, 0);
        let mut add = |piece: Option<Loose>| {
            let Some(piece) = piece.map(|piece| self.normal(piece)) else { return };
            if short & short_bit(piece) == 0 {
                key = key + piece.key();
            } else {
                (key, cancelled) = (key - piece.key(), cancelled + 2 * piece.coins() as i16);
            }
            short ^= short_bit(piece);
        };
        add(cut.freed[0]);
        add(cut.freed[1]);
        (key, cancelled)
    }

    fn is_plain_gift(&self, piece: Loose) -> bool {
        self.under_rules(piece.offer()).decline == 0
    }

    pub fn add_freed(&mut self, cut: &Cut) {
        cut.freed.iter().flatten().for_each(|&piece| _ = self.add(piece));
    }

    pub fn remove_freed(&mut self, cut: &Cut) {
        cut.freed.iter().flatten().for_each(|&piece| self.remove(piece));
    }

    /// The shortest piece of each kind. One more coin in a piece changes a value by at most one,
    /// so opening a longer piece of the same kind is never better.
    pub fn worth_opening(&self) -> [Option<Loose>; 4] {
        let mut shortest = [None; 4];
        for &piece in self.sorted.iter().rev() {
            let kind = usize::from(matches!(piece, Loose::Loop(_)));
            shortest[2 * usize::from(self.is_plain_gift(piece)) + kind] = Some(piece);
        }
        shortest
    }

    /// The value of these pieces alone to the player who must open one. `None` while there is a
    /// loop of three, which hexagonal boards allow and which fits neither kind of piece.
    pub fn ending_value(&self) -> Option<i16> {
        let pieces = &self.sorted[..];
        let (short, long) = pieces.split_at(pieces.partition_point(|&piece| {
            matches!(piece, Loose::Chain(_)) && self.is_plain_gift(piece)
        }));
        let (chains, loops) =
            long.split_at(long.partition_point(|piece| matches!(piece, Loose::Chain(_))));
        if loops.first().is_some_and(|&piece| self.is_plain_gift(piece)) {
            return None;
        }
        // The players hand each other the short chains first, shortest first.
        let rest = -control_value(chains, loops);
        Some(short.iter().rev().fold(rest, |value, piece| -(piece.coins() as i16) - value))
    }
}

fn short_bit(piece: Loose) -> u8 {
    match piece {
        Loose::Chain(coins @ ..=2) => 1 << coins,
        _ => 0,
    }
}

/// The controller's margin by the recurrence, where only the shortest chain or loop is opened.
/// `Ending` has a closed form, but not for loops of odd length.
fn control_value(chains: &[Loose], loops: &[Loose]) -> i16 {
    let open = |piece: &Loose, rest: i16| {
        let offer = piece.offer();
        offer.coins - offer.decline + (rest - offer.decline).abs()
    };
    let (mut few, mut many) = ([0; 8], Vec::new());
    // `row[n]` is the value of the chains so far with the `n` longest loops.
    let row = few.get_mut(..=loops.len()).unwrap_or_else(|| {
        many.resize(loops.len() + 1, 0);
        &mut many
    });
    for (n, piece) in loops.iter().rev().enumerate() {
        row[n + 1] = open(piece, row[n]);
    }
    for chain in chains.iter().rev() {
        row[0] = open(chain, row[0]);
        for (n, piece) in loops.iter().rev().enumerate() {
            row[n + 1] = open(chain, row[n + 1]).min(open(piece, row[n]));
        }
    }
    row[loops.len()]
}
