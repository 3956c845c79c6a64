//! Holds what a claim says against what the engine proved.

use board_play::{Match, Record};

use super::text;
use crate::games::{Answer, Value};

pub enum Verdict {
    /// With the moves that show it.
    True(Vec<String>),
    False,
    /// With what the text should have been, such as "a number".
    Unreadable(String),
}

pub fn judge(said: &str, answer: &Answer, record: &Record) -> Verdict {
    let (matches, kind) = match &answer.value {
        Value::Number(truth) => (text::number(said).map(|said| said == *truth), "a number".into()),
        Value::Score(truth) => (text::score(said).map(|said| said == *truth), "a score".into()),
        Value::Numbers(truth) => {
            let matches = text::numbers(said).map(|said| sorted(said) == sorted(truth.clone()));
            (matches, "a list of numbers".into())
        }
        Value::AnyMove(lines) => return judge_moves(said, lines, answer, record),
        Value::Places(truth) => {
            let truth = sorted(truth.iter().map(|place| text::plain(place)).collect());
            let said = sorted(text::items(said));
            let readable = said.iter().all(|place| place.contains(|c: char| c.is_ascii_digit()));
            (readable.then_some(said == truth), "a list of places".into())
        }
        Value::YesNo(truth) => {
            (text::yes_or_no(said).map(|said| said == *truth), "yes or no, can or cannot".into())
        }
        Value::Word { right, wrong } => {
            let among =
                |words: &[String]| words.iter().any(|w| text::plain(w) == text::plain(said));
            let all: Vec<String> = right.iter().chain(wrong).map(|w| format!("`{w}`")).collect();
            let matches = (among(right) || among(wrong) || wrong.is_empty()).then(|| among(right));
            (matches, format!("one of {}", list(&all, "or")))
        }
    };
    match matches {
        Some(true) => Verdict::True(answer.proof.clone()),
        Some(false) => Verdict::False,
        None => Verdict::Unreadable(kind),
    }
}

/// Every move named must be among the right ones. The game itself reads the names.
fn judge_moves(said: &str, lines: &[Vec<String>], answer: &Answer, record: &Record) -> Verdict {
    let game = Match::from_record(record).ok();
    let mut proof = None;
    for name in text::items(said) {
        let Some(played) = game.as_ref().and_then(|game| game.move_name(&name).ok()) else {
            return Verdict::Unreadable("a move on this board".into());
        };
        let starts_with_it = |line: &&Vec<String>| line.first() == Some(&played);
        let Some(line) = lines.iter().find(starts_with_it) else { return Verdict::False };
        let fuller = Some(&answer.proof).filter(starts_with_it).filter(|p| p.len() > line.len());
        proof.get_or_insert(fuller.unwrap_or(line));
    }
    match proof {
        Some(proof) => Verdict::True(proof.clone()),
        None if lines.is_empty() => Verdict::True(Vec::new()),
        None => Verdict::False,
    }
}

/// The text that fills in an empty claim.
pub fn filling(value: &Value) -> String {
    match value {
        Value::AnyMove(lines) => in_full(&Value::AnyMove(lines.iter().take(1).cloned().collect())),
        value => in_full(value),
    }
}

/// The whole answer in words.
pub fn in_full(value: &Value) -> String {
    let typeset = |number: &i64| number.to_string().replace('-', "−");
    match value {
        Value::Number(number) => typeset(number),
        Value::Score(scores) => scores.iter().map(typeset).collect::<Vec<_>>().join(" to "),
        Value::Numbers(numbers) => list(&numbers.iter().map(typeset).collect::<Vec<_>>(), "and"),
        Value::AnyMove(lines) => {
            list(&lines.iter().filter_map(|line| line.first().cloned()).collect::<Vec<_>>(), "or")
        }
        Value::Places(places) => list(places, "and"),
        Value::YesNo(yes) => if *yes { "yes" } else { "no" }.to_owned(),
        Value::Word { right, .. } => right.first().cloned().unwrap_or_default(),
    }
}

fn list(items: &[String], conjunction: &str) -> String {
    match items {
        [] => "none".to_owned(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} {conjunction} {last}", most.join(", ")),
    }
}

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}
