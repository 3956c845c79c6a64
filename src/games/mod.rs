//! How the generator meets a game. A new game implements [`Game`] and joins [`ALL`]; a new fact
//! is a row in its game's [`Game::facts`]. No stage of the build names a game.
//!
//! Moves, drawing and exercises go through `board_play`, which the browser shares.

mod boxes;
mod dots;
mod view;

use std::collections::BTreeMap;

use board_play::{Match, Record, View};
use serde::{Deserialize, Serialize};

/// Every game that a lesson can show.
pub static ALL: &[&dyn Game] = &[&boxes::Boxes, &dots::Dots];

/// The game whose blocks are fenced with `name`.
pub fn named(name: &str) -> Option<&'static dyn Game> {
    ALL.iter().copied().find(|game| game.name().eq_ignore_ascii_case(name))
}

pub trait Game: Sync {
    /// The word after the fence: `boxes`.
    fn name(&self) -> &'static str;

    /// The block options that the game reads, beside those common to all games (`id`, `caption`,
    /// `from`, `moves`, `mode` and so on). Any other is refused before [`Game::read`] is called.
    fn options(&self) -> &'static [&'static str];

    /// The game that a block shows, before the block's own `moves=`, and how it is drawn.
    fn read(&self, block: &Block) -> Result<(Record, View), Fault>;

    fn facts(&self) -> &'static [Fact];

    /// Proves one of [`Game::facts`], or says why it cannot. The answer is cached, so it has to
    /// depend on the question alone: limit the work by counting, never by the clock.
    fn answer(&self, question: &Question) -> Result<Answer, String>;

    /// Blank boards worth printing, as the options of a block: `size=3x3`.
    fn sheets(&self) -> &'static [&'static str] {
        &[]
    }
}

/// A fenced block, with its indentation and quote marks removed.
pub struct Block<'a> {
    /// Empty when the position comes from options.
    pub picture: &'a str,
    pub options: &'a Options,
    /// With `from=ID`: that block's game after all its moves. The picture is then empty.
    pub from: Option<&'a Record>,
    /// Reads a text file named relative to the lesson. The error is a whole sentence.
    pub read_file: &'a dyn Fn(&str) -> Result<String, String>,
}

/// Options by name. One given without a value, such as `must-take`, has an empty one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Options(pub BTreeMap<String, String>);

impl Options {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// The items of a list separated by spaces or commas; none if the option is absent.
    pub fn list(&self, name: &str) -> impl Iterator<Item = &str> {
        let items = self.get(name).unwrap_or("").split(|c: char| c == ',' || c.is_whitespace());
        items.filter(|item| !item.is_empty())
    }

    /// A switch: `name` or `name=true`, against `name=false` or nothing.
    pub fn flag(&self, name: &str) -> Result<bool, Fault> {
        match self.get(name).map(str::to_lowercase).as_deref() {
            Some("" | "true" | "yes" | "on") => Ok(true),
            None | Some("false" | "no" | "off") => Ok(false),
            Some(other) => Err(Fault::option(name, format!("`{name}` cannot be `{other}`"))
                .with_help(format!("write `{name}` alone, or `{name}=false`"))),
        }
    }

    /// One of a few words, in either letter case.
    pub fn choice(&self, name: &str, of: &[&'static str]) -> Result<Option<&'static str>, Fault> {
        let Some(value) = self.get(name) else { return Ok(None) };
        let found = of.iter().copied().find(|word| word.eq_ignore_ascii_case(value));
        found.map(Some).ok_or_else(|| Fault {
            help: crate::diagnostic::choices(value, of.iter().copied()),
            ..Fault::option(name, format!("`{name}` cannot be `{value}`"))
        })
    }

    /// A value of any type that reads itself; its error becomes the message.
    pub fn parse<T>(&self, name: &str) -> Result<Option<T>, Fault>
    where
        T: std::str::FromStr<Err: std::fmt::Display>,
    {
        let Some(value) = self.get(name) else { return Ok(None) };
        let refuse = |error| Fault::option(name, format!("`{name}` cannot be `{value}`: {error}"));
        value.parse().map(Some).map_err(refuse)
    }
}

/// What is wrong with a block. The generator turns the place into a file and a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub message: String,
    pub help: Option<String>,
    pub place: FaultPlace,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultPlace {
    Block,
    Option(String),
    /// A line of [`Block::picture`] and a character in it, both counted from 1.
    Picture {
        line: usize,
        column: Option<usize>,
    },
}

impl Fault {
    pub fn block(message: impl ToString) -> Self {
        Self { message: message.to_string(), help: None, place: FaultPlace::Block }
    }

    pub fn option(name: &str, message: impl ToString) -> Self {
        Self { place: FaultPlace::Option(name.to_owned()), ..Self::block(message) }
    }

    /// `line` and `column` count from 1.
    pub fn picture(line: usize, column: Option<usize>, message: impl ToString) -> Self {
        Self { place: FaultPlace::Picture { line, column }, ..Self::block(message) }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

/// Something that a claim can state about a position.
#[derive(Clone, Copy, Debug)]
pub struct Fact {
    /// As in `check:ID.NAME`.
    pub name: &'static str,
    /// The parameters that may follow the `?`, beside `after`, which every fact takes.
    pub parameters: &'static [&'static str],
    /// Finishes "this says 5 to 1, but ...", with `{}` for the answer: `best play ends {}`.
    pub truth: &'static str,
}

/// A fact to prove.
pub struct Question<'a> {
    /// The block's game, after its `moves=` and the claim's `after=`.
    pub game: &'a Match,
    pub fact: &'a str,
    /// Only those that the fact lists.
    pub parameters: &'a Options,
}

/// A proved fact.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub value: Value,
    /// Moves from the question's position that show it, for the reader to watch. May be empty.
    pub proof: Vec<String>,
}

impl From<Value> for Answer {
    fn from(value: Value) -> Self {
        Self { value, proof: Vec::new() }
    }
}

/// The kinds of answer. Each is read from a claim's text in its own way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Value {
    /// `3`, `−2`, `+2`, `twenty-one`.
    Number(i64),
    /// `4 to 2` or `4–2`, the first player's first.
    Score(Vec<i64>),
    /// `3, 3 and 6` in any order, or `none`: the lengths of chains, say.
    Numbers(Vec<i64>),
    /// The text names one or more of these moves. Each is given as a line of play that starts with
    /// it (the move alone will do), which serves as the proof when that move is named.
    AnyMove(Vec<Vec<String>>),
    /// The text names all of these places and no others, or says `none`: the dots captured, say.
    Places(Vec<String>),
    /// `yes`, `can`, `is` against `no`, `cannot`, `is not`, and the like.
    YesNo(bool),
    /// The text is one of `right`, in either letter case; the first fills in an empty claim.
    /// `wrong` lists the other answers, to tell a false claim from an unreadable one; with
    /// none, any other text is false.
    Word { right: Vec<String>, wrong: Vec<String> },
}
