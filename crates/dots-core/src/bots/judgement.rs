//! A move's worth in dots, from the captures that follow it and the danger that each group is left in.

use rand::RngExt;

use super::{
    Dice,
    ladder::{Ladder, after},
};
use crate::{
    Game, Player, Point, Position,
    ring::{self, NO_ROWS},
    tactics::Ways,
};

/// The share of a group that counts as lost, by its number of ways out.
const DANGER: [f32; 5] = [1.0, 0.4, 0.25, 0.1, 0.04];
/// What it is worth to a player who is ahead, or late in the game, to bring a dot one step nearer to being grounded.
const GROUNDING_STEP: f32 = 0.03;

/// How far a judge reads.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sight {
    OneMove,
    Ladders,
}

impl Sight {
    /// The most that chance adds to a move's worth. A judge that never slips in quiet positions draws nearly every
    /// game, which is no fun to play against.
    fn blur(self) -> f32 {
        match self {
            Sight::OneMove => 0.4,
            Sight::Ladders => 0.03,
        }
    }
}

pub(super) struct Judge<'a> {
    game: &'a Game,
    sight: Sight,
    ways: Ways,
}

impl Judge<'_> {
    pub fn new(game: &Game, sight: Sight) -> Judge<'_> {
        Judge { game, sight, ways: Ways::new(game.position().size()) }
    }

    /// The moves with their worth, best first. When time runs short, the least pressing are left out.
    pub fn rank(
        &mut self,
        moves: &[Point],
        dice: &mut Dice,
        spent: &dyn Fn() -> f32,
    ) -> Vec<(Point, f32)> {
        let position = self.game.position();
        let mut moves = moves.to_vec();
        moves.sort_by_cached_key(|&point| {
            let captures = Player::BOTH.map(|player| position.would_capture(player, point));
            let contacts = Player::BOTH
                .map(|player| ring::neighbours(position.walls(player), point).count_ones());
            std::cmp::Reverse((
                captures[self.game.turn().index()],
                captures.contains(&true),
                contacts[0] * contacts[1],
            ))
        });
        let mut ranked = Vec::new();
        for point in moves {
            ranked.push((point, self.worth(point) + dice.random_range(0.0..self.sight.blur())));
            if spent() >= 1.0 {
                break;
            }
        }
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    fn worth(&mut self, point: Point) -> f32 {
        let (before, us) = (self.game.position(), self.game.turn());
        let position = after(before, us, point);
        let moves_again = self.game.rules().bonus_move && position.lead(us) > before.lead(us);
        let turn = if moves_again { us } else { us.other() };
        let mut worth = position.lead(us) as f32 + self.risk(&position, us.other(), turn)
            - self.risk(&position, us, turn);
        if self.game.lead_in_halves(us) > 0 || before.is_crowded() {
            worth -= GROUNDING_STEP * steps_to_ground(&position, us) as f32;
        }
        let [own, enemy] = [us, us.other()]
            .map(|player| ring::neighbours(before.walls(player), point).count_ones());
        let on_edge = !before.size().is_inner(point);
        worth + 0.04 * own.min(1) as f32 + 0.04 * enemy.min(1) as f32 - 0.1 * f32::from(on_edge)
    }

    /// How many points `owner` stands to lose.
    fn risk(&mut self, position: &Position, owner: Player, turn: Player) -> f32 {
        let mut risk = 0.0;
        for group in position.loose_groups(owner) {
            let ways = self.ways.count(position, owner, group[0], DANGER.len());
            let lost = match self.sight {
                Sight::OneMove => ways == 1 && turn != owner,
                Sight::Ladders => {
                    ways <= 2 && Ladder::catches(&mut self.ways, position, owner, group[0], turn)
                }
            };
            let has_dot = |point: &&Point| {
                position.rows[point.row()].dots.iter().any(|dots| dots & point.mask() != 0)
            };
            let share = if lost { 0.9 } else { DANGER.get(ways).copied().unwrap_or(0.0) };
            risk += share * group.iter().filter(has_dot).count() as f32;
        }
        risk
    }
}

/// The sum over `player`'s dots of the moves that would tie each to the edge, counting at most 12 for a dot.
fn steps_to_ground(position: &Position, player: Player) -> u32 {
    let (size, own) = (position.size(), position.walls(player));
    let rows = 1..=size.height();
    let (mut reached, mut steps) = (position.grounded(player), 0);
    for _ in 0..12 {
        let loose = |row: usize| position.rows[row].dots[player.index()] & own(row) & !reached[row];
        match rows.clone().map(|row| loose(row).count_ones()).sum::<u32>() {
            0 => break,
            loose => steps += loose,
        }
        let mut next = NO_ROWS;
        for row in rows.clone() {
            let beside =
                reached[row] << 1 | reached[row] >> 1 | reached[row - 1] | reached[row + 1];
            next[row] = reached[row] | (beside | size.edge_mask(row)) & position.free_in(row);
        }
        reached = next;
        ring::flood(
            &mut reached,
            ((1 << size.height()) - 1) << 1,
            |row| own(row) | next[row],
            |_| 0,
        );
    }
    steps
}
