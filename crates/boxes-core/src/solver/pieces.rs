//! The chains and loops that touch no junction, and the value of an ending made only of them.

use crate::shape::{Cut, Key, Loose, Offer, Skeleton};

/// A sorted set of loose pieces, changed and changed back as the search goes.
#[derive(Clone, Debug)]
pub(crate) struct Pieces {
    sorted: Vec<Loose>,
    key: Key,
    must_take: bool,
}

impl Pieces {
    pub fn new(must_take: bool) -> Self {
        // The two rules give one shape different values, so they must not share table entries.
        Self { sorted: Vec::new(), key: Key::of(u64::from(must_take)), must_take }
    }

    pub fn key(&self) -> Key {
        self.key
    }

    /// Under must take nothing can be declined.
    pub fn under_rules(&self, offer: Offer) -> Offer {
        if self.must_take { Offer { decline: 0, ..offer } } else { offer }
    }

    /// The value of moving first in `skeleton` under the usual rules, if it needs no search.
    pub fn ending_value_of(skeleton: &Skeleton) -> Option<i16> {
        let mut pieces = Self::new(false);
        for &piece in &skeleton.pieces {
            pieces.add(piece);
        }
        pieces.ending_value().filter(|_| skeleton.links.is_empty())
    }

    /// Two equal pieces that cannot be declined are worth nothing: whoever is given one gives the
    /// other back.
    fn cancels(&self, piece: Loose) -> bool {
        self.must_take || piece.offer().decline == 0
    }

    /// Adds a piece, and returns how many coins left the game because it cancelled another.
    pub fn add(&mut self, piece: Loose) -> i16 {
        let piece = if self.must_take { Loose::Chain(piece.coins()) } else { piece };
        let at = self.sorted.iter().take_while(|&&other| other < piece).count();
        if self.sorted.get(at) == Some(&piece) && self.cancels(piece) {
            self.sorted.remove(at);
            self.key = self.key - piece.key();
            return 2 * piece.coins() as i16;
        }
        self.sorted.insert(at, piece);
        self.key = self.key + piece.key();
        0
    }

    /// Undoes `add`, or takes out a piece that is here.
    pub fn remove(&mut self, piece: Loose) {
        if self.cancels(piece) {
            self.add(piece);
        } else if let Some(at) = self.sorted.iter().position(|&other| other == piece) {
            self.sorted.remove(at);
            self.key = self.key - piece.key();
        }
    }

    pub fn add_freed(&mut self, cut: &Cut) -> i16 {
        cut.freed.iter().flatten().map(|&piece| self.add(piece)).sum()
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
            shortest[2 * usize::from(self.cancels(piece)) + kind] = Some(piece);
        }
        shortest
    }

    /// The value of these pieces alone to the player who must open one. `None` while there is a
    /// loop of three, which hexagonal boards allow and which fits neither kind of piece.
    pub fn ending_value(&self) -> Option<i16> {
        let pieces = &self.sorted[..];
        let (short, long) = pieces.split_at(
            pieces
                .partition_point(|&piece| matches!(piece, Loose::Chain(_)) && self.cancels(piece)),
        );
        let (chains, loops) =
            long.split_at(long.partition_point(|piece| matches!(piece, Loose::Chain(_))));
        if loops.first().is_some_and(|&piece| self.cancels(piece)) {
            return None;
        }
        // The players hand each other the short chains first, shortest first.
        let rest = -control_value(chains, loops);
        Some(short.iter().rev().fold(rest, |value, piece| -(piece.coins() as i16) - value))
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
