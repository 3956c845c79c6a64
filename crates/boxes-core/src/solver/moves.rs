//! The moves worth trying in a shape, and the order to try them in.

use super::search::Search;
use super::span::Span;
use crate::shape::{GROUND, Key, Loose, Offer, Shape};

#[derive(Clone, Copy)]
pub(super) enum Choice {
    /// Cut the edge in this slot.
    Cut(u8),
    Open(Loose),
}

/// A move, and the position once all that it offers is gone.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub choice: Choice,
    pub offer: Offer,
    pub key: Key,
    pub coins: i16,
    /// What is known of moving first in that position.
    pub rest: Span,
    /// Lower is tried sooner.
    pub rank: i32,
}

impl Search<'_> {
    /// Pushes the moves that may or may not reach `goal`, and returns bounds on the best of the
    /// others. Stops early if one of those reaches it.
    pub fn list_moves(&mut self, shape: &Shape, coins: i16, goal: i16) -> Span {
        let first = self.moves.len();
        let mut best = Span::exactly(-coins);
        for slot in shape.slots() {
            let edge = shape.edge(slot);
            let least = self.pieces.under_rules(Loose::Chain(edge.coins).offer());
            if edge.from != edge.to && !self.is_hopeful(least, coins, goal, &mut best) {
                continue;
            }
            if shape.has_twin_before(slot) {
                continue;
            }
            let mut after = shape.clone();
            let cut = after.cut(slot);
            let offer = self.pieces.under_rules(cut.offer);
            let left = coins - offer.coins - self.pieces.add_freed(&cut);
            let rank = 1000 * i32::from(offer.coins)
                + 10 * after.junction_count() as i32
                + i32::from(edge.to == GROUND);
            self.push(Choice::Cut(slot as u8), offer, &after, None, left, rank);
            self.pieces.remove_freed(&cut);
        }
        let mut shape_key = None;
        for piece in self.pieces.worth_opening().into_iter().flatten() {
            let offer = self.pieces.under_rules(piece.offer());
            if self.is_hopeful(offer, coins, goal, &mut best) {
                let key = *shape_key.get_or_insert_with(|| shape.key());
                self.pieces.remove(piece);
                let rank = 1000 * i32::from(offer.coins);
                self.push(Choice::Open(piece), offer, shape, Some(key), coins - offer.coins, rank);
                self.pieces.add(piece);
            }
        }
        // The table is read only now, when the prefetches have had time to arrive.
        let mut kept = first;
        for at in first..self.moves.len() {
            let mut next = self.moves[at];
            next.rest = self.team.table.get(next.key).map_or(next.rest, |s| s.meet(next.rest));
            let span = next.rest.for_taker(next.offer).negated();
            if span.decides(goal) {
                best = best.best_of(span);
            } else {
                self.moves[kept] = next;
                kept += 1;
            }
        }
        self.moves.truncate(kept);
        best
    }

    /// Whether a move that makes `offer` could reach `goal`; if not, its bounds go into `best`.
    fn is_hopeful(&self, offer: Offer, coins: i16, goal: i16, best: &mut Span) -> bool {
        let span = Span::within(coins - offer.coins).for_taker(offer).negated();
        if span.high < goal {
            *best = best.best_of(span);
        }
        span.high >= goal
    }

    #[inline]
    fn push(
        &mut self,
        choice: Choice,
        offer: Offer,
        after: &Shape,
        shape_key: Option<Key>,
        coins: i16,
        rank: i32,
    ) {
        let key = shape_key.unwrap_or_else(|| after.key()) + self.pieces.key();
        self.team.table.prefetch(key);
        let ending = after.is_empty().then(|| self.pieces.ending_value()).flatten();
        let rest = ending.map_or(Span::within(coins), Span::exactly);
        self.moves.push(Move { choice, offer, key, coins, rest, rank });
    }
}
