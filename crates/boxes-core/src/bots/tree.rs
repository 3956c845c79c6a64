//! Monte Carlo tree search, for the positions that the solver cannot finish.

use std::ops::Range;

use rand::Rng;

use super::playout::Playout;
use crate::shape::Choice;
use crate::{Line, Position};

const EXPLORATION: f32 = 1.0;
/// A node's moves are listed once it has had this many playouts.
const VISITS_TO_EXPAND: f32 = 3.0;
const PLAYOUTS_BETWEEN_CHECKS: u32 = 32;

struct Node {
    /// `None` for the moves at the root, which have their own playouts to start from.
    choice: Option<Choice>,
    /// Who made the move, and the sum of their rewards after it.
    mover: usize,
    reward: f32,
    visits: f32,
    children: Option<Range<usize>>,
}

impl Node {
    fn new(choice: Option<Choice>, mover: usize) -> Self {
        Self { choice, mover, reward: 0.0, visits: 0.0, children: None }
    }
}

/// The most promising of `lines`. `None` if the position is too open, or the time too short, to
/// tell them apart.
pub(super) fn most_promising(
    position: &Position,
    lines: &[Line],
    playouts: u32,
    rng: &mut dyn Rng,
    spent: &dyn Fn() -> f32,
) -> Option<Line> {
    let start = |&line: &Line| Playout::new(&position.after(line).ok()?);
    let starts = lines.iter().map(start).collect::<Option<Vec<Playout>>>()?;
    let mut nodes: Vec<Node> =
        lines.iter().map(|_| Node::new(None, position.turn().index())).collect();
    let mut path = Vec::new();
    for done in 0..playouts {
        if done % PLAYOUTS_BETWEEN_CHECKS == 0 && spent() >= 1.0 {
            break;
        }
        let mut at = select(&nodes, 0..lines.len(), done as f32)?;
        let mut playout = starts[at].clone();
        path.push(at);
        while let Some(child) = descend(&mut nodes, at, &playout) {
            playout.play(nodes[child].choice?);
            path.push(child);
            at = child;
        }
        let rewards = playout.finish(rng);
        for node in path.drain(..) {
            nodes[node].visits += 1.0;
            nodes[node].reward += rewards[nodes[node].mover];
        }
    }
    let (line, node) = lines.iter().zip(&nodes).max_by(|a, b| a.1.visits.total_cmp(&b.1.visits))?;
    (node.visits > VISITS_TO_EXPAND).then_some(*line)
}

fn descend(nodes: &mut Vec<Node>, at: usize, playout: &Playout) -> Option<usize> {
    if nodes[at].children.is_none() && nodes[at].visits >= VISITS_TO_EXPAND {
        let first = nodes.len();
        nodes.extend(playout.quiet_moves().map(|choice| Node::new(Some(choice), playout.turn())));
        nodes[at].children = Some(first..nodes.len());
    }
    select(nodes, nodes[at].children.clone()?, nodes[at].visits)
}

/// An upper confidence bound, in roots alone: a logarithm can differ from machine to machine.
fn select(nodes: &[Node], children: Range<usize>, visits: f32) -> Option<usize> {
    let boldness = EXPLORATION * (visits + 1.0).sqrt().sqrt().sqrt();
    let promise = |node: &Node| {
        let visits = node.visits + f32::EPSILON;
        node.reward / visits + boldness / visits.sqrt()
    };
    children
        .map(|at| (at, promise(&nodes[at])))
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(at, _)| at)
}
