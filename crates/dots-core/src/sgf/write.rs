use super::write_point;
use crate::{Action, Ending, Game, Player, Spot};

const MOVES_IN_A_LINE: usize = 12;

/// The game as SGF, which [`read`](super::read) turns back into the same game.
///
/// Every trap that the game knows is in it, so give a player the record of [`Game::seen_by`].
pub fn write(game: &Game) -> String {
    let (size, rules) = (game.start().size(), game.rules());
    let mut text = format!("(;GM[40]FF[4]CA[UTF-8]AP[dotbook:{}]", env!("CARGO_PKG_VERSION"));
    text += &match size.width() == size.height() {
        true => format!("SZ[{}]", size.width()),
        false => format!("SZ[{}:{}]", size.width(), size.height()),
    };
    let extras = [(rules.bonus_move, ",bonus-move"), (rules.traps, ",traps")];
    let extras: String = extras.iter().filter(|(on, _)| *on).map(|(_, name)| *name).collect();
    text += &format!("RU[{}{extras}]", rules.set.name());
    if !rules.komi.is_zero() {
        text += &format!("KM[{}]", rules.komi);
    }
    if let Some(result) = result(game) {
        text += &format!("RE[{result}]");
    }
    if game.first() == Player::Blue {
        text += "PL[W]";
    }
    for name in ["AB", "AW", "CD"] {
        let listed = size.points().filter(|&point| match game.start().spot(point) {
            Spot::Free | Spot::Closed => false,
            Spot::Captured(_) | Spot::Freed(_) if name == "CD" => true,
            Spot::Live(owner) | Spot::Captured(owner) | Spot::Freed(owner) => {
                name.strip_prefix('A') == Some(side(owner))
            }
        });
        let values: String =
            listed.map(|point| format!("[{}]", write_point(point, size))).collect();
        if !values.is_empty() {
            text += &format!("\n{name}{values}");
        }
    }
    for (index, &(player, action)) in game.history().iter().enumerate() {
        let side = side(player);
        let node = match action {
            Action::Place(point) => format!(";{side}[{}]", write_point(point, size)),
            // Each rule set has only one of the two.
            Action::Pass | Action::Ground => format!(";{side}[]"),
            Action::Trap(point) => format!(";H{side}[{}]", write_point(point, size)),
            Action::SecretTrap => format!(";H{side}[]"),
            Action::Sprung(point) => format!(";S{side}[{}]", write_point(point, size)),
            // The result says it, in a way that every program reads.
            Action::Resign => continue,
        };
        text += if index % MOVES_IN_A_LINE == 0 { "\n" } else { "" };
        text += &node;
    }
    text + ")\n"
}

fn side(player: Player) -> &'static str {
    ["B", "W"][player.index()]
}

fn result(game: &Game) -> Option<String> {
    let outcome = game.outcome()?;
    let Some(winner) = outcome.winner else { return Some("0".into()) };
    let halves = game.lead_in_halves(winner);
    Some(match outcome.ending {
        Ending::Resigned(_) => format!("{}+R", side(winner)),
        _ => format!("{}+{}{}", side(winner), halves / 2, if halves % 2 == 0 { "" } else { ".5" }),
    })
}
