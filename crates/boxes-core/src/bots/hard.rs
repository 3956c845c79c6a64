//! The Hard bot: the solver where it reaches, and before that nimstring and a tree search.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};

use super::normal::{self, Taking, offer_after};
use super::playout::may_decline;
use super::tree;
use crate::shape::Skeleton;
use crate::{Limits, Line, Margin, NimValue, Position, Run, Solver, Unsolved};

const MEMORY: usize = 80 << 20;
/// The rest of the time is kept for a step that cannot be interrupted, such as growing the table.
const USABLE_TIME: f32 = 0.9;

/// With more safe lines than this, no search says anything and any of them will do.
const MOST_SAFE_LINES: usize = 32;
/// With more safe lines and short chains at junctions than this, the solver is not tried.
const MOST_QUIET_LINKS: usize = 32;
/// With more open boxes than this, long chains slow the solver but not nimstring.
const SMALL_BOARD: usize = 30;

// Every stage has a fixed amount of work as well as a share of the time. On a fast enough machine
// the work runs out first, so the move depends on the seed alone.
const FIRST_NODES: u64 = 4_000;
const MOST_NODES: u64 = 20_000_000;
const NIMSTRING_NODES: f32 = 40_000.0;
const PLAYOUTS: f32 = 60_000.0;

pub(super) fn choose(
    position: &Position,
    rng: &mut dyn Rng,
    spent: &(dyn Fn() -> f32 + Sync),
) -> Option<Line> {
    let usual = normal::choose(position, rng)?;
    let mut lines = match Taking::of(position) {
        Some(Taking::Plain(line)) => return Some(line),
        Some(Taking::Choice { take, decline, .. }) => vec![take, decline],
        None if normal::safe_lines(position).len() > MOST_SAFE_LINES => return Some(usual),
        None => quiet_lines(position),
    };
    lines.shuffle(rng);
    // The tree search draws from a stream of its own, since time decides how much it draws.
    let mut playout_rng = Xoshiro256PlusPlus::seed_from_u64(rng.next_u64());
    let spent = || spent() / USABLE_TIME;
    let mut hard =
        Hard { position, usual, solver: Solver::new().with_memory(MEMORY), spent: &spent };

    let quiet_links = Skeleton::of(position).links.iter().filter(|link| link.coins <= 2).count();
    if position.players() > 2 || quiet_links > MOST_QUIET_LINKS {
        return Some(hard.estimate(lines, 1.0, &mut playout_rng));
    }
    if let Ok(line) = hard.solve(FIRST_NODES, rng) {
        return line;
    }
    let share = if position.open_cell_count() <= SMALL_BOARD { 0.08 } else { 0.5 };
    let estimate = hard.estimate(lines, share, &mut playout_rng);
    hard.solve(MOST_NODES, rng).unwrap_or_else(|_| hard.proved_win()).or(Some(estimate))
}

/// The safe lines, and the sacrifices that cannot be declined.
fn quiet_lines(position: &Position) -> Vec<Line> {
    let openings = Run::all(position).into_iter().map(|run| run.lines[1]);
    let gifts = openings.filter(|&line| offer_after(position, line).decline == 0);
    normal::safe_lines(position).into_iter().chain(gifts).collect()
}

struct Hard<'a> {
    position: &'a Position,
    /// What Normal would play, which looks natural and is kept unless something is better.
    usual: Line,
    solver: Solver,
    spent: &'a (dyn Fn() -> f32 + Sync),
}

impl Hard<'_> {
    /// A best move. It chooses among them all if finding the others costs little.
    fn solve(&mut self, nodes: u64, rng: &mut dyn Rng) -> Result<Option<Line>, Unsolved> {
        let limits = Limits::default().spent(self.spent);
        let one = self.solver.best_move(self.position, &limits.nodes(nodes))?;
        let all = self.solver.best_moves(self.position, &limits.nodes(FIRST_NODES));
        let mut best = all.unwrap_or(one).best;
        if best.contains(&self.usual) {
            return Ok(Some(self.usual));
        }
        let given = |&line: &Line| offer_after(self.position, line).coins;
        let least = best.iter().map(given).min();
        best.retain(|line| Some(given(line)) == least);
        Ok(best.choose(rng).copied())
    }

    /// A winning move that an unfinished solve has left in the table.
    fn proved_win(&mut self) -> Option<Line> {
        let (turn, scores) = (self.position.turn().index(), self.position.scores());
        let goal = Margin(scores[1 - turn] as i32 - scores[turn] as i32 + 1);
        self.solver.move_reaching(self.position, goal, &Limits::default().nodes(0)).ok().flatten()
    }

    /// The best guess among `lines`, using `share` of the time and of the work.
    fn estimate(&mut self, mut lines: Vec<Line>, share: f32, rng: &mut dyn Rng) -> Line {
        let mut fallback = self.usual;
        if may_decline(self.position) && self.position.open_cell_count() > SMALL_BOARD / 2 {
            let winning = self.nimstring_wins(&lines, share);
            if let Some(&line) =
                winning.iter().min_by_key(|&&l| offer_after(self.position, l).coins)
            {
                (lines, fallback) = (winning, line);
            }
        }
        if lines.len() < 2 {
            return fallback;
        }
        let (playouts, spent) = ((PLAYOUTS * share) as u32, || (self.spent)() / share);
        tree::most_promising(self.position, &lines, playouts, rng, &spent).unwrap_or(fallback)
    }

    /// Those of `lines` that are proved to win the fight for control.
    fn nimstring_wins(&mut self, lines: &[Line], share: f32) -> Vec<Line> {
        let spent = || (self.spent)() / (share / 2.0);
        let last_node = self.solver.nodes() + (NIMSTRING_NODES * share) as u64;
        let mut winning = Vec::new();
        for &line in lines {
            let limits = Limits::default().spent(&spent);
            let limits = limits.nodes(last_node.saturating_sub(self.solver.nodes()));
            let after = self.position.after(line).expect("the line is legal");
            let moves_again = after.turn() == self.position.turn();
            match self.solver.nim_value(&after, &limits).map(NimValue::mover_wins) {
                Some(wins) if wins == moves_again => winning.push(line),
                Some(_) => {}
                None => break,
            }
        }
        winning
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Board, Size, Start};

    /// The estimate is what Hard has where the solver fails, so it is judged where the solver works.
    #[test]
    fn the_estimate_finds_far_more_wins_than_a_random_safe_line() {
        let (mut winnable, mut by_estimate, mut by_chance) = (0, 0, 0);
        for seed in 0..40 {
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            let board = Board::square(Size::new(5, 5).unwrap());
            let mut position = Position::new(board, Start::American);
            while normal::safe_lines(&position).len() > 7 {
                position.play(normal::choose(&position, &mut rng).unwrap()).unwrap();
            }
            let moves = Solver::new().all_moves(&position, &Limits::default()).unwrap().moves;
            let wins = |line| moves.iter().any(|&(other, value)| other == line && value.0 > 0);
            let usual = normal::choose(&position, &mut rng).unwrap();
            let mut hard =
                Hard { position: &position, usual, solver: Solver::new(), spent: &|| 0.0 };
            winnable += u32::from(position.legal_lines().any(wins));
            by_estimate += u32::from(wins(hard.estimate(quiet_lines(&position), 0.05, &mut rng)));
            by_chance += u32::from(wins(usual));
        }
        let counts = format!("{by_estimate} and {by_chance} of {winnable}");
        assert!(by_estimate * 5 >= winnable * 4 && by_chance * 2 < winnable, "{counts}");
    }
}
