//! Reads a `boxes` block: where its position comes from, its rules and how it is drawn.

use board_play::{BoxesSetup, Match, Record, Setup, View};
use boxes_core::{Board, Grid, Piece, Player, Position, Size, Start, lay_out, read_picture};

use crate::games::view::shared_view;
use crate::games::{Block, Fault, Options};

pub(super) const OPTIONS: &[&str] = &[
    "size",
    "start",
    "grid",
    "bits",
    "ending",
    "file",
    "turn",
    "players",
    "must-take",
    "coordinates",
    "last",
    "chains",
    "coins",
    "values",
    "nim",
    "mark",
    "label",
];

pub(super) fn read(block: &Block) -> Result<(Record, View), Fault> {
    let record = with_rules(source(block)?, block.options)?;
    let view = view(block.options, last_position(&record)?.board())?;
    Ok((record, view))
}

fn starting_at(position: &Position) -> Record {
    Record::new(Setup::Boxes(BoxesSetup::of(position)))
}

fn last_position(record: &Record) -> Result<Position, Fault> {
    let game = Match::from_record(record).map_err(Fault::block)?;
    let boxes = game.boxes().ok_or_else(|| Fault::block("this is not a game of Dots and Boxes"))?;
    Ok(boxes.position().clone())
}

/// The game from the one source that the block gives.
fn source(block: &Block) -> Result<Record, Fault> {
    let options = block.options;
    let has_picture = !block.picture.trim().is_empty();
    let mut sources = [("a picture", has_picture), ("`from`", block.from.is_some())]
        .into_iter()
        .chain(
            [("`ending`", "ending"), ("`file`", "file")]
                .map(|(what, name)| (what, options.get(name).is_some())),
        )
        .filter_map(|(what, given)| given.then_some(what));
    let source = sources.next();
    if let (Some(first), Some(second)) = (source, sources.next()) {
        return Err(Fault::block(format!("this block has both {first} and {second}"))
            .with_help("keep one of them"));
    }
    let board_option =
        ["start", "bits", "grid"].into_iter().find(|name| options.get(name).is_some());
    if let (Some(source), Some(name)) = (source, board_option) {
        return Err(Fault::option(
            name,
            format!("`{name}` goes with `size`, in place of {source}"),
        ));
    }

    let size: Option<Size> = options.parse("size")?;
    let record = if let Some(record) = block.from {
        record.clone()
    } else if has_picture {
        let picture = read_picture(block.picture, true);
        starting_at(
            &picture
                .map_err(|error| Fault::picture(error.line, Some(error.column), error.cause))?,
        )
    } else if let Some(text) = options.get("ending") {
        let pieces = Piece::parse_list(text).map_err(|error| Fault::option("ending", error))?;
        starting_at(&lay_out(&pieces).map_err(|error| Fault::option("ending", error))?)
    } else if let Some(name) = options.get("file") {
        let text = (block.read_file)(name).map_err(|error| Fault::option("file", error))?;
        Match::import(&text)
            .map_err(|error| Fault::option("file", format!("{name}: {error}")))?
            .game
            .record()
    } else {
        let help = "draw a picture, or give `size=3x3`, `from=ID` or `ending=\"two 3-chains\"`";
        return sized(
            size.ok_or_else(|| Fault::block("this block has no position").with_help(help))?,
            options,
        );
    };
    match (size, last_position(&record)?.board().size()) {
        (Some(said), real) if said != real => {
            Err(Fault::option("size", format!("this says {said}, but the board is {real}"))
                .with_help("sizes count boxes, rows first"))
        }
        _ => Ok(record),
    }
}

fn sized(size: Size, options: &Options) -> Result<Record, Fault> {
    let board = Board::new(options.parse::<Grid>("grid")?.unwrap_or_default(), size);
    let position = match (options.get("bits"), options.parse::<Start>("start")?) {
        (Some(_), Some(_)) => {
            return Err(Fault::option("start", "`bits` already says which lines are drawn"));
        }
        (Some(bits), None) => {
            Position::from_bits(board, bits).map_err(|error| Fault::option("bits", error))?
        }
        (None, start) => Position::new(board, start.unwrap_or_default()),
    };
    Ok(starting_at(&position))
}

/// Applies `turn`, `players` and `must-take`. A game that they change starts afresh from its last position.
fn with_rules(record: Record, options: &Options) -> Result<Record, Fault> {
    let unchanged = last_position(&record)?.to_draft();
    let mut draft = unchanged.clone();
    if let Some(letter) = options.choice("turn", &["A", "B", "C", "D"])? {
        draft.turn = letter.chars().find_map(Player::from_letter).unwrap_or_default();
    }
    draft.players = options.parse("players")?.unwrap_or(draft.players);
    if options.get("must-take").is_some() {
        draft.must_take = options.flag("must-take")?;
    }
    if draft == unchanged {
        return Ok(record);
    }
    let culprit = if options.get("players").is_some() { "players" } else { "turn" };
    Ok(starting_at(&draft.validate().map_err(|error| Fault::option(culprit, error))?))
}

fn view(options: &Options, board: &Board) -> Result<View, Fault> {
    let place = |name: &str| {
        let names_one_dot =
            name.trim_start_matches(char::is_alphabetic).bytes().all(|byte| byte.is_ascii_digit());
        let found = if names_one_dot {
            board.parse_cell(name).map(|cell| board.cell_name(cell))
        } else {
            board.parse_line(name).map(|line| board.line_name(line))
        };
        found.map_err(|error| error.to_string())
    };
    let mut view = shared_view(options, place, "write a place and its text: `a1-b1:1`")?;
    view.chains = options.flag("chains")?;
    view.coins = options.flag("coins")?;
    view.values = options.flag("values")?;
    view.nim = options.flag("nim")?;
    Ok(view)
}
