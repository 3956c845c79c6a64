//! Reads a `dots` block: where its position comes from, its rules and how it is drawn.

use board_play::{DotsSetup, Match, Record, Setup, View};
use dots_core::{Game, Player, Position, RuleSet, Rules, Size, Start};

use super::point_on;
use crate::games::view::shared_view;
use crate::games::{Block, Fault, Options};

pub(super) const OPTIONS: &[&str] = &[
    "size",
    "start",
    "file",
    "sgf",
    "until",
    "turn",
    "rules",
    "komi",
    "bonus-move",
    "traps",
    "coordinates",
    "last",
    "mark",
    "label",
];

pub(super) fn read(block: &Block) -> Result<(Record, View), Fault> {
    let record = with_rules(source(block)?, block.options)?;
    let view = view(block.options, replayed(&record)?.position())?;
    Ok((record, view))
}

fn starting_at(position: &Position, turn: Player, rules: Rules) -> Record {
    Record::new(Setup::Dots(DotsSetup::of(position, turn, rules)))
}

fn replayed(record: &Record) -> Result<Game, Fault> {
    let game = Match::from_record(record).map_err(Fault::block)?;
    game.dots().cloned().ok_or_else(|| Fault::block("this is not a game of Dots"))
}

/// The game from the one source that the block gives.
fn source(block: &Block) -> Result<Record, Fault> {
    let options = block.options;
    let has = |name| options.get(name).is_some();
    let has_picture = !block.picture.trim().is_empty();
    let sources = [
        ("a picture", has_picture),
        ("`from`", block.from.is_some()),
        ("`file`", has("file")),
        ("`sgf`", has("sgf")),
        ("`start`", has("start")),
    ];
    if let [(first, _), (second, _), ..] =
        sources.iter().filter(|(_, given)| *given).collect::<Vec<_>>()[..]
    {
        return Err(Fault::block(format!("this block has both {first} and {second}"))
            .with_help("keep one of them"));
    }
    let file = ["file", "sgf"].into_iter().find(|name| has(name));
    if has("until") && file.is_none() {
        return Err(Fault::option("until", "`until` cuts a record short, so it goes with `file`"));
    }

    let record = if let Some(record) = block.from {
        record.clone()
    } else if has_picture {
        let position = block.picture.parse::<Position>();
        let position = position
            .map_err(|error| Fault::picture(error.line, Some(error.column), error.message))?;
        starting_at(&position, Player::Red, Rules::default())
    } else if let Some(option) = file {
        from_file(block, option)?
    } else {
        return sized(options);
    };
    match (options.get("size"), replayed(&record)?.position().size()) {
        (Some(said), real) if said != real.to_string() && said.parse() != Ok(real) => {
            Err(Fault::option("size", format!("this says {said}, but the board is {real}"))
                .with_help("sizes count points, width first"))
        }
        _ => Ok(record),
    }
}

fn from_file(block: &Block, option: &str) -> Result<Record, Fault> {
    let name = block.options.get(option).unwrap_or_default();
    let text = (block.read_file)(name).map_err(|error| Fault::option(option, error))?;
    let imported =
        Match::import(&text).map_err(|error| Fault::option(option, format!("{name}: {error}")))?;
    let mut record = imported.game.record();
    match (block.options.parse::<usize>("until")?, record.moves.len()) {
        (Some(until), length) if until > length => {
            return Err(Fault::option("until", format!("{name} has only {length} moves")));
        }
        (until, length) => record.moves.truncate(until.unwrap_or(length)),
    }
    Ok(record)
}

/// A new game. Competitive rules bring their own board and start.
fn sized(options: &Options) -> Result<Record, Fault> {
    let competitive = rule_set(options)? == Some(RuleSet::Competitive);
    let help = "draw a picture, or give `size=13x13`, `from=ID` or `file=game.sgf`";
    let size = options.parse::<Size>("size")?.or(competitive.then_some(Size::COMPETITIVE));
    let size = size.ok_or_else(|| Fault::block("this block has no position").with_help(help))?;
    let start = match options.get("start").and_then(Start::from_name) {
        Some(start) => start,
        None => {
            options.choice("start", &Start::ALL.map(Start::name))?;
            if competitive { Start::Cross } else { Start::Empty }
        }
    };
    let position = start.position(size).map_err(|error| Fault::option("start", error))?;
    Ok(starting_at(&position, Player::Red, Rules::default()))
}

fn rule_set(options: &Options) -> Result<Option<RuleSet>, Fault> {
    Ok(options.choice("rules", &["casual", "competitive"])?.and_then(RuleSet::from_name))
}

/// Applies `turn` and the rules. A game that they change starts afresh from its last position.
fn with_rules(record: Record, options: &Options) -> Result<Record, Fault> {
    let game = replayed(&record)?;
    let switch = |name, was| if options.get(name).is_some() { options.flag(name) } else { Ok(was) };
    let rules = Rules {
        set: rule_set(options)?.unwrap_or(game.rules().set),
        komi: options.parse("komi")?.unwrap_or(game.rules().komi),
        bonus_move: switch("bonus-move", game.rules().bonus_move)?,
        traps: switch("traps", game.rules().traps)?,
    };
    let turn = match options.get("turn").and_then(Player::from_name) {
        Some(turn) => turn,
        None => options.choice("turn", &["red", "blue"]).map(|_| game.turn())?,
    };
    if (turn, rules) == (game.turn(), game.rules()) {
        return Ok(record);
    }
    if !game.traps().is_empty() {
        return Err(Fault::block(
            "the turn and the rules cannot be changed once a trap has been hidden",
        ));
    }
    Ok(starting_at(game.position(), turn, rules))
}

fn view(options: &Options, position: &Position) -> Result<View, Fault> {
    let place = |name: &str| point_on(position, name).map(|point| point.to_string());
    shared_view(options, place, "write a point and its text: `c4:1`")
}
