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
    /// The game as one player may know it, or with `None` as an onlooker may, even when it is over.
    pub fn seen_by(&self, viewer: Option<Player>) -> Game {
        self.replayed(
            self.history()
                .iter()
                .map(|&(player, action)| (player, self.redact(player, action, viewer))),
        )
    }

    /// One of this game's actions as `viewer` may know it. Later moves never change the answer.
    pub fn redact(&self, player: Player, action: Action, viewer: Option<Player>) -> Action {
        match action {
            Action::Trap(_) if viewer != Some(player) => Action::SecretTrap,
            Action::Place(point)
                if viewer != Some(player.other()) && self.trap(player.other(), point).is_some() =>
            {
                Action::Sprung(point)
            }
            _ => action,
        }
    }

    pub(crate) fn trap(&self, owner: Player, point: Point) -> Option<&Trap> {
        self.traps().iter().find(|trap| trap.owner == owner && trap.point == point)
    }

    /// Takes off the points that each player has lost to traps.
    pub(crate) fn less_penalties(&self, captures: [i32; 2]) -> [i32; 2] {
        let sprung_by =
            |victim| self.traps().iter().filter(|trap| trap.sprung && trap.owner != victim).count();
        Player::BOTH
            .map(|player| captures[player.index()] - TRAP_PENALTY * sprung_by(player) as i32)
    }
}
