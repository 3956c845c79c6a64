//! Turns a claim's link, `ID.FACT?after=...`, into a question for its game.

use board_play::{Match, Record};
use percent_encoding::percent_decode_str;

use super::job::Job;
use crate::diagnostic::Diagnostic;
use crate::games::{Answer, Block, Fact, Game, Options, Question};
use crate::parse::document::Claim;
use crate::parse::figure::Figure;
use crate::parse::{BlockId, Parsed};

/// The parameters that every fact takes.
const COMMON: [&str; 4] = ["after", "at", "size", "start"];

pub struct Asked<'a> {
    pub lesson: usize,
    /// The claim's place among its lesson's.
    pub index: usize,
    pub claim: &'a Claim,
    pub block: BlockId,
    pub fact: &'static Fact,
    /// The position that the claim is about.
    pub record: Record,
    file: &'a str,
    game: &'static dyn Game,
    parameters: Options,
}

impl<'a> Asked<'a> {
    /// `None` if the claim's block has a fault of its own. The error has no place yet.
    pub fn read(
        parsed: &'a Parsed,
        lesson: usize,
        index: usize,
    ) -> Result<Option<Self>, Diagnostic> {
        let claim = &parsed.documents[lesson].claims[index];
        let (subject, query) = claim.target.split_once('?').unwrap_or((&claim.target, ""));
        let (name, fact) = (subject.rsplit_once('.'))
            .filter(|(name, fact)| !name.is_empty() && !fact.is_empty() && !fact.contains('#'))
            .ok_or_else(|| {
                Diagnostic::error(format!("`{subject}` does not name a block and a fact"))
                    .with_help("a claim is written [text](check:ID.FACT)")
            })?;
        let block = parsed.find_block(lesson, name)?;
        let game = parsed.fence(block).game;
        let facts = game.facts();
        let fact =
            facts.iter().find(|known| known.name.eq_ignore_ascii_case(fact)).ok_or_else(|| {
                Diagnostic::error(format!("a `{}` block has no fact `{fact}`", game.name()))
                    .with_choices(fact, facts.iter().map(|fact| fact.name))
            })?;
        let mut parameters = parameters(query, fact)?;
        let Some(figure) = parsed.figure(block) else { return Ok(None) };
        let record = position(game, figure, &parameters)?;
        parameters.0.retain(|name, _| !COMMON.contains(&name.as_str()));
        let file = parsed.book.lessons[lesson].source.name();
        Ok(Some(Self { lesson, index, claim, block, fact, record, file, game, parameters }))
    }
}

fn parameters(query: &str, fact: &Fact) -> Result<Options, Diagnostic> {
    let mut parameters = Options::default();
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        let known = COMMON.iter().chain(fact.parameters).copied();
        if !known.clone().any(|known| known == name) {
            let message = format!("the fact `{}` has no parameter `{name}`", fact.name);
            return Err(Diagnostic::error(message).with_choices(name, known));
        }
        let value = percent_decode_str(value).decode_utf8_lossy().into_owned();
        if parameters.0.insert(name.to_owned(), value).is_some() {
            return Err(Diagnostic::error(format!("the parameter `{name}` is given twice")));
        }
    }
    Ok(parameters)
}

/// The new game that `size` and `start` ask about, so that a table of boards needs only one figure.
fn fresh_board(game: &dyn Game, parameters: &Options) -> Result<Option<Record>, Diagnostic> {
    let mut options = parameters.clone();
    options.0.retain(|name, _| name == "size" || name == "start");
    match (options.get("size"), options.get("start"), parameters.get("at")) {
        (None, None, _) => return Ok(None),
        (None, Some(_), _) => return Err(Diagnostic::error("`start` needs a `size` with it")),
        (_, _, Some(_)) => {
            return Err(Diagnostic::error("`size` gives a new board, with no move for `at`"));
        }
        _ => {}
    }
    let no_file = |_: &str| Err(String::new());
    let read =
        game.read(&Block { picture: "", options: &options, from: None, read_file: &no_file });
    Ok(Some(read.map_err(|fault| Diagnostic::error(fault.message))?.0))
}

/// The figure's game, taken back to move `at` and played on through `after`.
fn position(game: &dyn Game, figure: &Figure, parameters: &Options) -> Result<Record, Diagnostic> {
    let mut record = fresh_board(game, parameters)?.unwrap_or_else(|| figure.record.clone());
    if let Some(at) = parameters.get("at") {
        let steps = record.moves.len() - figure.first_step;
        let played = at.parse::<usize>().ok().filter(|&at| at <= steps).ok_or_else(|| {
            let message = format!("`at` counts the block's moves, from 0 to {steps}, not `{at}`");
            Diagnostic::error(message)
        })?;
        record.moves.truncate(figure.first_step + played);
    }
    if parameters.get("after").is_none() {
        return Ok(record);
    }
    let mut game = Match::from_record(&record).map_err(|e| Diagnostic::error(e.to_string()))?;
    for step in parameters.list("after") {
        let refuse = |error| Diagnostic::error(format!("`{step}` cannot be played: {error}"));
        game.play(step).map_err(refuse)?;
    }
    Ok(game.record())
}

impl Job for Asked<'_> {
    type Proof = Answer;

    fn key(&self) -> String {
        serde_json::json!([self.fact.name, self.parameters, self.record]).to_string()
    }

    fn label(&self) -> String {
        format!("{}: {}", self.file, self.claim.target)
    }

    fn prove(&self) -> Result<Answer, String> {
        let game = Match::from_record(&self.record).map_err(|error| error.to_string())?;
        let (fact, parameters) = (self.fact.name, &self.parameters);
        self.game.answer(&Question { game: &game, fact, parameters })
    }
}
