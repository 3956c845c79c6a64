//! A quick model of a game for Hard to look ahead in, where every offer is taken at once.

use rand::{Rng, RngExt};

use crate::Position;
use crate::shape::{Choice, Loose, Offer, Shape, Skeleton};
use crate::solver::{Pieces, Span};

/// A margin of this many boxes earns half of what an overwhelming one does.
const HALF_REWARD_MARGIN: f32 = 2.0;

#[derive(Clone)]
pub(super) struct Playout {
    shape: Shape,
    pieces: Vec<Loose>,
    scores: [i16; 4],
    turn: usize,
    players: usize,
    may_decline: bool,
}

impl Playout {
    /// The position once the mover has taken all that is on offer. `None` if it is too open.
    pub fn new(position: &Position) -> Option<Self> {
        let skeleton = Skeleton::of(position);
        let (turn, players) = (position.turn().index(), position.players());
        let mut scores = [0; 4];
        for (score, &boxes) in scores.iter_mut().zip(position.scores()) {
            *score = boxes as i16;
        }
        scores[turn] += skeleton.offer.coins;
        let (shape, may_decline) = (Shape::new(&skeleton.links)?, may_decline(position));
        Some(Self { shape, pieces: skeleton.pieces, scores, turn, players, may_decline })
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    /// The safe lines and the small sacrifices.
    pub fn quiet_moves(&self) -> impl Iterator<Item = Choice> {
        let cuts = self.shape.slots().filter(|&slot| {
            let edge = self.shape.edge(slot);
            edge.coins <= 2 && edge.from != edge.to
        });
        let gifts = [Loose::Chain(1), Loose::Chain(2)].into_iter();
        let gifts = gifts.filter(|gift| self.pieces.contains(gift));
        cuts.map(|slot| Choice::Cut(slot as u8)).chain(gifts.map(Choice::Open))
    }

    /// Makes a move, and has the next player take all that it offers.
    pub fn play(&mut self, choice: Choice) {
        let offer = self.remove(choice);
        self.turn = (self.turn + 1) % self.players;
        self.scores[self.turn] += offer.coins;
    }

    fn remove(&mut self, choice: Choice) -> Offer {
        match choice {
            Choice::Cut(slot) => {
                let cut = self.shape.cut(slot.into());
                self.pieces.extend(cut.freed.into_iter().flatten());
                cut.offer
            }
            Choice::Open(piece) => {
                let at = self.pieces.iter().position(|&other| other == piece);
                self.pieces.swap_remove(at.expect("the piece is loose")).offer()
            }
        }
    }

    fn cheapest(&self) -> Option<Choice> {
        let cuts = self.shape.slots().map(|at| (self.shape.edge(at).coins, Choice::Cut(at as u8)));
        let openings = self.pieces.iter().map(|&piece| (piece.coins(), Choice::Open(piece)));
        openings.chain(cuts).min_by_key(|&(coins, _)| coins).map(|(_, choice)| choice)
    }

    /// Plays random safe lines and then always the cheapest sacrifice. Each player's reward is
    /// from -1 to 1.
    pub fn finish(mut self, rng: &mut dyn Rng) -> [f32; 4] {
        while let count @ 1.. = self.shape.safe_slots().count() {
            let slot = self.shape.safe_slots().nth(rng.random_range(0..count as u32) as usize);
            self.play(Choice::Cut(slot.unwrap_or_default() as u8));
        }
        if self.may_decline {
            self.scores[self.turn] += self.ending_margin();
        } else {
            while let Some(choice) = self.cheapest() {
                self.play(choice);
            }
        }
        std::array::from_fn(|player| {
            let others = (0..self.players).filter(|&other| other != player);
            let rival = others.map(|other| self.scores[other]).max().unwrap_or_default();
            let margin = f32::from(self.scores[player] - rival);
            margin / (margin.abs() + HALF_REWARD_MARGIN)
        })
    }

    /// The mover's margin on the rest if the cheapest chain is always the one opened, and the
    /// taker declines whenever that pays. Exact when only separate chains and loops are left.
    pub fn ending_margin(&mut self) -> i16 {
        let mut offers = Vec::new();
        let ending = loop {
            let known = self.shape.is_empty().then(|| Pieces::ending_value_of(&self.pieces));
            match (known.flatten(), self.cheapest()) {
                (None, Some(choice)) => offers.push(self.remove(choice)),
                (value, _) => break Span::exactly(value.unwrap_or_default()),
            }
        };
        offers.iter().rev().fold(ending, |rest, &offer| rest.for_taker(offer).negated()).low
    }
}

/// With more players, the boxes handed back would go to one and the next chain to another.
pub(super) fn may_decline(position: &Position) -> bool {
    !position.must_take() && position.players() == 2
}
