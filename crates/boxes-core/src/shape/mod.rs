//! What is left of a position once its geometry is forgotten.
//!
//! In strings and coins, a box is a coin and a free line is a string. Only the junctions (coins
//! with three strings or more) and the length of each chain between them affect play, so very
//! many positions have one shape. The solver and nimstring both search shapes.

mod key;
mod skeleton;

pub(crate) use key::Key;
pub(crate) use skeleton::{Link, Skeleton};

/// Positions past these sizes are far beyond the reach of any search.
const MAX_JUNCTIONS: usize = 32;
pub(crate) const MAX_EDGES: usize = 64;

/// The end of an edge that runs off the board.
pub(crate) const GROUND: u8 = MAX_JUNCTIONS as u8;

/// A chain of `coins` coins, perhaps none, from a junction to a junction or to the ground.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Edge {
    pub from: u8,
    pub to: u8,
    pub coins: u16,
}

/// A chain or a loop that touches no junction: a `Piece` small enough to copy in every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Loose {
    Chain(u16),
    Loop(u16),
}

/// What a move hands to the other player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Offer {
    pub coins: i16,
    /// How many of them the taker may give back to avoid moving next: 2, 4, or 0 if they cannot.
    pub decline: i16,
}

/// The effects of cutting an edge, besides the new shape.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cut {
    pub offer: Offer,
    /// Chains and loops that lost their last junction.
    pub freed: [Option<Loose>; 2],
}

/// Junctions and the edges between them. Edges keep their slots as others are cut.
#[derive(Clone, Debug)]
pub(crate) struct Shape {
    edges: [Edge; MAX_EDGES],
    /// The slots of each junction's edges.
    incident: [u64; MAX_JUNCTIONS],
    /// The sum of `key::token` over each junction's edge ends; its low bits are the degree.
    colour: [u64; MAX_JUNCTIONS],
    live: u64,
    /// The edges that join two different junctions.
    inner: u64,
    junctions: u32,
}

impl Loose {
    pub fn coins(self) -> u16 {
        let (Self::Chain(coins) | Self::Loop(coins)) = self;
        coins
    }

    /// What opening it offers, a pair being opened in the middle.
    pub fn offer(self) -> Offer {
        let decline = match self {
            Self::Chain(3..) => 2,
            Self::Loop(4..) => 4,
            _ => 0,
        };
        Offer { coins: self.coins() as i16, decline }
    }
}

impl Shape {
    pub const EMPTY: Self = Self {
        edges: [Edge { from: 0, to: 0, coins: 0 }; MAX_EDGES],
        incident: [0; MAX_JUNCTIONS],
        colour: [0; MAX_JUNCTIONS],
        live: 0,
        inner: 0,
        junctions: 0,
    };

    /// Numbers the junctions of `links` afresh. `None` if there are too many.
    pub fn new(links: &[Link]) -> Option<Self> {
        if links.len() > MAX_EDGES {
            return None;
        }
        let mut shape = Self::EMPTY;
        let mut names = [0; MAX_JUNCTIONS];
        for (slot, link) in links.iter().enumerate() {
            let mut number = |name: usize| {
                let known = shape.junction_count() as usize;
                let at = names[..known].iter().position(|&other| other == name).unwrap_or(known);
                *names.get_mut(at)? = name;
                shape.junctions |= 1 << at;
                Some(at as u8)
            };
            let from = number(link.from)?;
            let to = link.to.map_or(Some(GROUND), number)?;
            shape.attach(slot, Edge { from, to, coins: link.coins });
        }
        Some(shape)
    }

    pub fn is_empty(&self) -> bool {
        self.junctions == 0
    }

    pub fn junction_count(&self) -> u32 {
        self.junctions.count_ones()
    }

    pub fn slots(&self) -> impl Iterator<Item = usize> + use<> {
        ones(self.live)
    }

    pub fn edge(&self, slot: usize) -> Edge {
        self.edges[slot % MAX_EDGES]
    }

    pub fn links(&self) -> impl Iterator<Item = Link> {
        self.slots().map(|slot| self.edge(slot)).map(|Edge { from, to, coins }| Link {
            from: from.into(),
            to: (to != GROUND).then_some(to.into()),
            coins,
        })
    }

    pub fn degree(&self, junction: u8) -> u64 {
        self.colour[index(junction)] & key::DEGREE_MASK
    }

    /// Whether an earlier slot holds an edge with the same ends and length.
    pub fn has_twin_before(&self, slot: usize) -> bool {
        let edge = self.edge(slot);
        ones(self.incident[index(edge.from)] & ((1 << slot) - 1)).any(|other| {
            let other = self.edge(other);
            other.coins == edge.coins && other.beyond(edge.from) == edge.to
        })
    }

    /// Cuts the edge in `slot`, a pair in its middle, and removes all that this offers.
    #[inline]
    pub fn cut(&mut self, slot: usize) -> Cut {
        let mut edge = self.detach(slot);
        let mut offer = Loose::Chain(edge.coins).offer();
        let mut first = Some(edge.from);
        if edge.from == edge.to && self.degree(edge.from) == 1 {
            // A loop on a stalk: the taker eats the loop, the junction and then the stalk.
            let junction = edge.from;
            let stalk = self.detach(self.incident[index(junction)].trailing_zeros() as usize);
            self.junctions &= !(1 << junction);
            offer = Offer { coins: (edge.coins + 1 + stalk.coins) as i16, decline: 2 };
            (first, edge.to) = (None, stalk.beyond(junction));
        } else if edge.from == edge.to {
            first = None;
        }
        let freed = [first.and_then(|junction| self.smooth(junction)), self.smooth(edge.to)];
        Cut { offer, freed }
    }

    /// Turns a junction that is down to two edges into part of one chain.
    #[inline]
    fn smooth(&mut self, junction: u8) -> Option<Loose> {
        if junction == GROUND || self.degree(junction) != 2 {
            return None;
        }
        self.junctions &= !(1 << junction);
        let slots = self.incident[index(junction)];
        let (slot, last) = (slots.trailing_zeros() as usize, slots.ilog2() as usize);
        let one = self.detach(slot);
        if slot == last {
            return Some(Loose::Loop(one.coins + 1));
        }
        let other = self.detach(last);
        let coins = one.coins + 1 + other.coins;
        let ends = (one.beyond(junction), other.beyond(junction));
        let (from, to) = (ends.0.min(ends.1), ends.0.max(ends.1));
        if from == GROUND {
            return Some(Loose::Chain(coins));
        }
        self.attach(slot, Edge { from, to, coins });
        None
    }

    #[inline]
    fn attach(&mut self, slot: usize, edge: Edge) {
        self.edges[slot % MAX_EDGES] = edge;
        self.mark(slot, edge, u64::wrapping_add);
    }

    #[inline]
    fn detach(&mut self, slot: usize) -> Edge {
        let edge = self.edge(slot);
        self.mark(slot, edge, u64::wrapping_sub);
        edge
    }

    /// Flips the edge's bit in every set that holds it, and adds or removes its tokens.
    #[inline]
    fn mark(&mut self, slot: usize, edge: Edge, change: impl Fn(u64, u64) -> u64) {
        let (bit, token) = (1 << slot, key::token(edge));
        let (from, to) = (index(edge.from), index(edge.to));
        self.live ^= bit;
        self.incident[from] ^= bit;
        self.colour[from] = change(self.colour[from], token);
        if edge.to != GROUND {
            self.colour[to] = change(self.colour[to], token);
            if from != to {
                self.incident[to] ^= bit;
                self.inner ^= bit;
            }
        }
    }
}

impl Edge {
    fn beyond(self, junction: u8) -> u8 {
        self.from ^ self.to ^ junction
    }
}

/// The remainder spares a bounds check in the hottest loops.
fn index(junction: u8) -> usize {
    usize::from(junction) % MAX_JUNCTIONS
}

/// The places of the set bits, lowest first.
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}
