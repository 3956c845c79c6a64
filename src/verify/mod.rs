//! The third stage: the engine proves every claim and every exercise.

mod compare;
mod exercise;
mod job;
mod labels;
mod question;
mod text;

use std::collections::HashMap;

use board_play::{Record, View};

use crate::cache::Proofs;
use crate::diagnostic::Diagnostic;
use crate::games::{Answer, Fault, Value};
use crate::parse::{BlockId, Parsed, each_lesson};
use compare::Verdict;
pub(crate) use exercise::{Solved, goal};

use question::Asked;

/// A longer proof is cut short in a fault's help.
const MOVES_IN_HELP: usize = 12;

/// What the engine found.
#[non_exhaustive]
pub struct Verified {
    /// How many claims the book makes, true or not.
    pub claims: usize,

    /// One for each claim of each lesson; `None` where a fault has been reported.
    pub(crate) proved: Vec<Vec<Option<Proved>>>,
    pub(crate) exercises: HashMap<BlockId, Solved>,
    /// For a block that prints values on its board: the view of each picture, with them as labels.
    pub(crate) views: HashMap<BlockId, Vec<View>>,
}

impl Verified {
    /// The position and the answer of each true claim in a lesson, in the order of its file.
    pub fn answers(&self, lesson: usize) -> impl Iterator<Item = (&Record, &Value)> {
        self.proved[lesson].iter().flatten().map(|claim| (&claim.record, &claim.value))
    }
}

/// A true claim.
#[derive(Clone)]
pub(crate) struct Proved {
    pub block: BlockId,
    pub record: Record,
    pub value: Value,
    pub proof: Vec<String>,
    /// The engine's own words, if the author left the text empty.
    pub filling: Option<String>,
}

/// Proves what `proofs` does not already hold, and adds every fault found to `diagnostics`.
pub fn book(parsed: &Parsed, proofs: &Proofs, diagnostics: &mut Vec<Diagnostic>) -> Verified {
    let questions = questions(parsed, diagnostics);
    let (tasks, labellings) = (exercise::tasks(parsed), labels::wanted(parsed));
    let (answers, (solutions, labelled)) = rayon::join(
        || job::run(&questions, proofs),
        || rayon::join(|| job::run(&tasks, proofs), || job::run(&labellings, proofs)),
    );

    let documents = parsed.documents.iter();
    let mut proved: Vec<_> = documents.map(|document| vec![None; document.claims.len()]).collect();
    for (asked, answer) in questions.iter().zip(answers) {
        match settle(parsed, asked, answer) {
            Ok(claim) => proved[asked.lesson][asked.index] = Some(claim),
            Err(fault) => diagnostics.push(fault),
        }
    }
    let (mut exercises, mut views) = (HashMap::new(), HashMap::new());
    for (task, result) in tasks.iter().zip(solutions) {
        match result {
            Ok(solved) => drop(exercises.insert(task.block, solved)),
            Err(why) => diagnostics.push(parsed.diagnose(task.block, Fault::option("goal", why))),
        }
    }
    for (labelling, result) in labellings.iter().zip(labelled) {
        match result {
            Ok(proved) => drop(views.insert(labelling.block, proved)),
            Err(why) => diagnostics.push(parsed.diagnose(labelling.block, Fault::block(why))),
        }
    }
    Verified { claims: proved.iter().map(Vec::len).sum(), proved, exercises, views }
}

fn questions<'a>(parsed: &'a Parsed, diagnostics: &mut Vec<Diagnostic>) -> Vec<Asked<'a>> {
    let by_lesson = each_lesson(parsed.book, diagnostics, |lesson, faults| {
        let source = &parsed.book.lessons[lesson].source;
        let mut questions = Vec::new();
        for (index, claim) in parsed.documents[lesson].claims.iter().enumerate() {
            match Asked::read(parsed, lesson, index) {
                Ok(asked) => questions.extend(asked),
                Err(fault) => faults.push(fault.at(source, claim.target_span.clone())),
            }
        }
        questions
    });
    by_lesson.into_iter().flatten().collect()
}

fn settle(
    parsed: &Parsed,
    asked: &Asked,
    answer: Result<Answer, String>,
) -> Result<Proved, Diagnostic> {
    let (source, claim) = (&parsed.book.lessons[asked.lesson].source, asked.claim);
    let answer = answer.map_err(|reason| {
        let fault = Diagnostic::error(format!("this claim cannot be proved: {reason}"));
        fault.at(source, claim.target_span.clone())
    })?;
    let filling = claim.text.trim().is_empty().then(|| compare::filling(&answer.value));
    let said = filling.as_deref().unwrap_or(claim.text.trim());
    let truth = || asked.fact.truth.replace("{}", &compare::in_full(&answer.value));
    let fault = match compare::judge(said, &answer, &asked.record) {
        Verdict::True(proof) => {
            let (block, record) = (asked.block, asked.record.clone());
            return Ok(Proved { block, record, value: answer.value, proof, filling });
        }
        Verdict::False => {
            let mut fault = Diagnostic::error(format!("this says {said}, but {}", truth()));
            fault.help = line_of_play(&answer.proof);
            fault
        }
        Verdict::Unreadable(kind) => {
            Diagnostic::error(format!("cannot read `{said}` as {kind}; {}", truth())).with_help(
                "keep other words outside the brackets, or leave them empty for the engine to fill",
            )
        }
    };
    Err(fault.at(source, claim.text_span.clone()))
}

fn line_of_play(proof: &[String]) -> Option<String> {
    let shown = proof[..proof.len().min(MOVES_IN_HELP)].join(" ");
    let more = if proof.len() > MOVES_IN_HELP { " ..." } else { "" };
    (!proof.is_empty()).then(|| format!("one best line is {shown}{more}"))
}
