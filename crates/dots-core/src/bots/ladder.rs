//! Reading a chase in which every attacking move threatens to capture. Quick, and unlike a `Hunt` no proof.

use crate::{Player, Point, Position, tactics::Ways};

/// The most positions that one reading looks at: enough to follow a ladder across the largest board.
const BUDGET: u32 = 150;

pub(super) struct Ladder<'a> {
    ways: &'a mut Ways,
    owner: Player,
    dot: Point,
    budget: u32,
}

impl Ladder<'_> {
    /// Whether `owner`'s dot is lost, with `turn` to move.
    pub fn catches(
        ways: &mut Ways,
        position: &Position,
        owner: Player,
        dot: Point,
        turn: Player,
    ) -> bool {
        let mut ladder = Ladder { ways, owner, dot, budget: BUDGET };
        if turn == owner { ladder.cannot_run(position) } else { ladder.can_chase(position) }
    }

    fn can_chase(&mut self, position: &Position) -> bool {
        match self.ways.count(position, self.owner, self.dot, 3) {
            0 | 1 => true,
            2 if self.budget > 0 => {
                self.budget -= 1;
                let gates: Vec<Point> = self.ways.gates(position.size()).collect();
                gates
                    .into_iter()
                    .any(|gate| self.cannot_run(&after(position, self.owner.other(), gate)))
            }
            _ => false,
        }
    }

    fn cannot_run(&mut self, position: &Position) -> bool {
        if self.ways.count(position, self.owner, self.dot, 2) > 1 {
            return false;
        }
        let (owner, gate) = (self.owner, self.ways.gates(position.size()).next());
        let counters = position.free_points().filter(|&point| position.would_capture(owner, point));
        gate.into_iter().chain(counters).all(|point| self.can_chase(&after(position, owner, point)))
    }
}

pub(super) fn after(position: &Position, player: Player, point: Point) -> Position {
    let mut after = position.clone();
    after.put(player, point);
    after
}
