//! Games and positions from other programs, told apart by their look.

use super::names::split_name;
use crate::{Board, Game, Line, PictureError, Player, Position, Size, Start, read_picture};

/// Why a text could not be read as a game or position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// A faulty picture.
    #[error(transparent)]
    Picture(#[from] PictureError),
    /// A faulty size, header or row of bits.
    #[error("{0}")]
    Setup(String),
    /// A move that is unreadable or illegal: its number from 1, its text and the cause.
    #[error("move {0}, `{1}`: {2}")]
    Move(usize, String, String),
}

fn setup_error(cause: impl ToString) -> ImportError {
    ImportError::Setup(cause.to_string())
}

/// Reads a picture, bits after their size (`2x2 110000100100`), one of David Wilson's files, a Dabble
/// `.dbl` record or a trmph link. A record's moves are played under `must_take`.
pub fn import(text: &str, must_take: bool) -> Result<Game, ImportError> {
    let text = text.trim_start_matches('\u{feff}');
    let first_line = text.lines().map(str::trim).find(|line| !line.is_empty());
    let first_line = first_line.ok_or_else(|| setup_error("there is nothing to read"))?;
    let position = if first_line.contains("trmph") || first_line.starts_with('#') {
        return trmph(text.trim(), must_take);
    } else if !first_line.starts_with(|c: char| c.is_ascii_digit()) {
        read_picture(text, false)?
    } else if first_line.contains(',') {
        return dabble(text.trim(), must_take);
    } else if text.contains(|c: char| !c.is_alphanumeric() && !c.is_whitespace() && c != '×') {
        wilson(text, first_line)?
    } else {
        sized_bits(text.trim())?
    };
    Ok(Game::new(position.with_must_take(must_take)))
}

fn sized_bits(text: &str) -> Result<Position, ImportError> {
    let mut numbers = text
        .split(|c: char| c.is_whitespace() || matches!(c, 'x' | 'X' | '×'))
        .filter(|word| !word.is_empty());
    let sides = numbers.next().zip(numbers.next());
    let (rows, cols) = sides.ok_or_else(|| {
        setup_error("bits need their size before them, such as `2x2 110000100100`")
    })?;
    let size: Size = format!("{rows}x{cols}").parse().map_err(setup_error)?;
    Position::from_bits(Board::square(size), &numbers.collect::<String>()).map_err(setup_error)
}

/// A header such as `0 7000 25 A`, whose letter is the player to move, then a picture.
fn wilson(text: &str, header: &str) -> Result<Position, ImportError> {
    // Blanking the header keeps the picture's line numbers true.
    let mut draft = read_picture(&text.replacen(header, "", 1), false)?.to_draft();
    draft.turn = header.chars().next_back().and_then(Player::from_letter).unwrap_or_default();
    draft.validate().map_err(setup_error)
}

/// The width and height in boxes, then a move a line as two dots in x, y from the top left.
fn dabble(text: &str, must_take: bool) -> Result<Game, ImportError> {
    let numbers = |line: &str| -> Option<Vec<usize>> {
        let words =
            line.split(|c: char| c.is_whitespace() || matches!(c, '(' | ')' | ',' | '-' | '–'));
        words
            .filter(|word| !word.is_empty())
            .map(|word| word.parse::<u16>().ok().map(usize::from))
            .collect()
    };
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let Some(&[cols, rows]) = lines.next().and_then(numbers).as_deref() else {
        return Err(setup_error("a Dabble record begins with its size, such as `5,5`"));
    };
    replay(Size::new(rows, cols).map_err(setup_error)?, must_take, lines, |board, text| {
        match numbers(text).as_deref() {
            Some(&[x1, y1, x2, y2]) if x1.max(x2) <= cols && y1.max(y2) <= rows => board
                .line_at((x1, rows - y1), (x2, rows - y2))
                .map_err(|_| "these dots are not neighbours".to_owned()),
            Some([_, _, _, _]) => {
                Err(format!("the dots of this board run from (0, 0) to ({cols}, {rows})"))
            }
            _ => Err("a move is two dots, such as (1, 0) - (1, 1)".to_owned()),
        }
    })
}

/// `trmph.com/dnb/board#5,f7f5g8`: each move is a place on the grid of dots, lines and boxes.
fn trmph(link: &str, must_take: bool) -> Result<Game, ImportError> {
    let link = link.replace("%2C", ",").replace("%2c", ",");
    let (_, game) = link
        .split_once('#')
        .ok_or_else(|| setup_error("a trmph link has its game after `#`, such as `#5,f7f5g8`"))?;
    let (side, moves) = game.split_once(',').unwrap_or((game, ""));
    let size = side
        .parse::<Size>()
        .or_else(|error| format!("{side}x{side}").parse().map_err(|_| setup_error(error)))?;
    // Mail programs wrap long links.
    let moves: String = moves.split_whitespace().collect();
    let mut rest = moves.as_str();
    let names = std::iter::from_fn(|| {
        let length = split_name(rest).map_or(rest.len(), |(_, after)| rest.len() - after.len());
        let name;
        (name, rest) = rest.split_at(length);
        (!name.is_empty()).then_some(name)
    });
    replay(size, must_take, names, |board, name| match split_name(name) {
        Some(((x, y), _)) if (x + y) % 2 == 1 => board
            .line_at((x / 2, y / 2), (x.div_ceil(2), y.div_ceil(2)))
            .map_err(|_| "it is off the board".to_owned()),
        Some(((x, _), _)) => {
            Err(format!("it names a {}, not a line", if x % 2 == 0 { "dot" } else { "box" }))
        }
        None => Err("a move is a letter and a number, such as f7".to_owned()),
    })
}

fn replay<'a>(
    size: Size,
    must_take: bool,
    moves: impl Iterator<Item = &'a str>,
    read: impl Fn(&Board, &str) -> Result<Line, String>,
) -> Result<Game, ImportError> {
    let board = Board::square(size);
    let mut game =
        Game::new(Position::new(board.clone(), Start::American).with_must_take(must_take));
    for (index, text) in moves.enumerate() {
        read(&board, text)
            .and_then(|line| {
                game.apply(game.position().turn(), line).map_err(|error| error.to_string())
            })
            .map_err(|cause| {
                ImportError::Move(index + 1, text.chars().take(40).collect(), cause)
            })?;
    }
    Ok(game)
}
