use crate::{Action, Game, Player, Point};

/// What it costs to play on the opponent's trap.
pub const TRAP_PENALTY: i32 = 2;

/// A trap that was hidden at some time in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trap {
    /// Who hid it.
    pub owner: Player,
    /// Where.
    pub point: Point,
    /// Whether the opponent has played on it, which shows it to everyone.
    pub sprung: bool,
}

impl Game {
    /// The game as one player may know it, or with `None` as an onlooker may: every trap that they did not hide and
    /// that has not been sprung is an [`Action::SecretTrap`], even when the game is over.
    pub fn seen_by(&self, viewer: Option<Player>) -> Game {
        let known = |owner, point| {
            viewer == Some(owner) || self.trap(owner, point).is_some_and(|trap| trap.sprung)
        };
        self.replayed(self.history().iter().map(|&(player, action)| match action {
            Action::Trap(point) if !known(player, point) => (player, Action::SecretTrap),
            _ => (player, action),
        }))
    }

    pub(crate) fn trap(&self, owner: Player, point: Point) -> Option<&Trap> {
        self.traps().iter().find(|trap| trap.owner == owner && trap.point == point)
    }

    /// The points that each player has lost to traps.
    pub(crate) fn penalties(&self) -> [i32; 2] {
        let sprung_by =
            |victim| self.traps().iter().filter(|trap| trap.sprung && trap.owner != victim).count();
        Player::BOTH.map(|player| TRAP_PENALTY * sprung_by(player) as i32)
    }
}
