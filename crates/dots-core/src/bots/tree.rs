//! Monte Carlo tree search. A young node leans on what its point was worth whenever it was played later in a
//! playout (rapid action value estimation), and a first move on its judged worth.

use std::ops::Range;

use super::{Dice, playout::Playout};
use crate::{Game, Player, Point};

/// The search stops here even if its clock never runs, and so the tree stays under 40 MB.
const MAX_PLAYOUTS: u32 = 200_000;
const MAX_NODES: usize = 1_000_000;
/// A node gets children at this many visits.
const RIPE: f32 = 6.0;
/// How many of the judged moves are searched.
const FIRST_MOVES: usize = 24;
/// The bias for a dot of judged worth, for a capture or a block, and for a point beside the last dot.
const BIAS_PER_DOT: f32 = 0.2;
const TACTICAL_BIAS: f32 = 0.5;
const NEARNESS_BIAS: f32 = 0.1;
/// The share of its bias that a node keeps for good.
const LASTING_BIAS: f32 = 0.1;
const EXPLORATION: f32 = 0.1;
/// At about this many visits, a node's own results count as much as those borrowed from later moves.
const SELF_RELIANCE: f32 = 300.0;
/// The lead that is rewarded halfway between a draw and a rout.
const GOOD_LEAD: f32 = 2.0;
const CHANCE_WEIGHT: f32 = 0.2;
/// A draw counts as a small loss, so that the bot keeps a level fight going.
const CONTEMPT: f32 = 0.5;
/// Playouts fill the points this near to a dot, so that a large board's empty parts add no noise.
const REACH: usize = 3;

#[derive(Clone, Copy, Default)]
struct Tally {
    count: f32,
    sum: f32,
}

impl Tally {
    fn add(&mut self, reward: f32) {
        self.count += 1.0;
        self.sum += reward;
    }

    /// The mean, drawn towards `prior` while there are few results.
    fn mean(self, prior: f32) -> f32 {
        (self.sum + prior) / (self.count + 1.0)
    }
}

/// A move, with its results for the player who makes it.
struct Node {
    point: Point,
    /// Added to its value while it has few visits.
    bias: f32,
    direct: Tally,
    later: Tally,
    children: Range<u32>,
}

impl Node {
    fn new(point: Point, bias: f32) -> Node {
        Node { point, bias, direct: Tally::default(), later: Tally::default(), children: 0..0 }
    }

    fn urgency(&self, exploration: f32) -> f32 {
        let (direct, later) = (self.direct.count, self.later.count + 1.0);
        let trust_later = later / (later + direct + later * direct / SELF_RELIANCE);
        let value =
            trust_later * self.later.mean(0.8) + (1.0 - trust_later) * self.direct.mean(0.5);
        value + (self.bias + exploration) / (direct + 1.0).sqrt() + LASTING_BIAS * self.bias
    }
}

/// The best of the `ranked` moves, which come with their judged worth, best first.
pub(super) fn search(
    game: &Game,
    ranked: &[(Point, f32)],
    dice: &mut Dice,
    spent: &dyn Fn() -> f32,
) -> Point {
    let (best, best_worth) = ranked[0];
    let mut nodes = vec![Node::new(best, 0.0)];
    let first_moves = ranked.iter().take(FIRST_MOVES);
    nodes
        .extend(first_moves.map(|&(point, worth)| {
            Node::new(point, BIAS_PER_DOT * (worth - best_worth).max(-3.0))
        }));
    nodes[0].children = 1..nodes.len() as u32;

    let mut playout = Playout::new(game, game.position().free_within(REACH));
    let mut path = Vec::new();
    for _ in (0..MAX_PLAYOUTS).take_while(|_| ranked.len() > 1 && spent() < 1.0) {
        playout.restart();
        descend(&mut nodes, &mut playout, &mut path);
        let lead = playout.finish(dice, CHANCE_WEIGHT) - CONTEMPT;
        // Mostly a win or a loss, but a larger lead is better, so that the bot stays keen when it is far ahead or behind.
        let reward = 0.5 + 0.5 * lead / (lead.abs() + GOOD_LEAD);
        for &(parent, mover, child) in &path {
            let reward = if mover == game.turn() { reward } else { 1.0 - reward };
            nodes[child].direct.add(reward);
            for sibling in nodes[parent].children.clone() {
                let sibling = &mut nodes[sibling as usize];
                if playout.position.rows[sibling.point.row()].dots[mover.index()]
                    & sibling.point.mask()
                    != 0
                {
                    sibling.later.add(reward);
                }
            }
        }
        nodes[0].direct.add(reward);
    }
    let first_moves = nodes[0].children.clone().rev().map(|index| &nodes[index as usize]);
    first_moves
        .max_by(|a, b| a.direct.count.total_cmp(&b.direct.count))
        .map_or(best, |node| node.point)
}

/// Plays down the tree by the most urgent moves, and leaves in `path` each step's parent, mover and child.
fn descend(nodes: &mut Vec<Node>, playout: &mut Playout, path: &mut Vec<(usize, Player, usize)>) {
    path.clear();
    let mut parent = 0;
    loop {
        if nodes[parent].children.is_empty()
            && nodes[parent].direct.count >= RIPE
            && nodes.len() < MAX_NODES
        {
            let (first, position, mover) = (nodes.len() as u32, &playout.position, playout.turn);
            let last = nodes[parent].point;
            for point in position
                .free_within(1)
                .into_iter()
                .filter(|&point| !position.is_suicide(mover, point))
            {
                let tactical =
                    Player::BOTH.iter().any(|&player| position.would_capture(player, point));
                let is_near = last.x().abs_diff(point.x()).max(last.y().abs_diff(point.y())) == 1;
                nodes.push(Node::new(
                    point,
                    if tactical {
                        TACTICAL_BIAS
                    } else if is_near {
                        NEARNESS_BIAS
                    } else {
                        0.0
                    },
                ));
            }
            nodes[parent].children = first..nodes.len() as u32;
        }
        let exploration = EXPLORATION * (nodes[parent].direct.count + 1.0).ln().sqrt();
        let urgencies = nodes[parent]
            .children
            .clone()
            .map(|index| (nodes[index as usize].urgency(exploration), index));
        let Some((_, child)) = urgencies.max_by(|a, b| a.0.total_cmp(&b.0)) else { return };
        path.push((parent, playout.turn, child as usize));
        parent = child as usize;
        playout.play(nodes[parent].point);
    }
}
