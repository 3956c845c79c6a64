//! Sets a block as a figure that reads without scripts, with what the script needs to play it.

use std::collections::BTreeMap;

use board_draw::Scene;
use board_play::Match;

use super::Shared;
use super::html::{Text, json};
use super::place::Place;
use super::{moves, still};
use crate::games::Options;
use crate::parse::BlockId;
use crate::parse::figure::{Figure, Mode};
use crate::verify::{self, Solved};

/// The figures of one lesson.
pub struct Figures<'a> {
    shared: &'a Shared<'a>,
    place: Place<'a>,
    /// "Figure 3.2" or "Exercise 3.1", for each block that has such a name.
    names: Vec<Option<String>>,
}

impl<'a> Figures<'a> {
    pub fn new(shared: &'a Shared<'a>, place: Place<'a>) -> Self {
        let chapter =
            shared.contents.number(place.lesson).map_or(String::new(), |n| format!("{n}."));
        let (mut figures, mut exercises) = (0, 0);
        let fences = &shared.parsed.documents[place.lesson].fences;
        let names =
            fences.iter().zip(&shared.parsed.figures[place.lesson]).map(|(fence, figure)| {
                let (key, count) = match figure.as_ref()?.mode {
                    Mode::Exercise => ("exercise", &mut exercises),
                    Mode::Diagram | Mode::Steps if fence.options.get("caption").is_some() => {
                        ("figure", &mut figures)
                    }
                    _ => return None,
                };
                *count += 1;
                Some(shared.fill(key, "number", &format!("{chapter}{count}")))
            });
        Self { shared, place, names: names.collect() }
    }

    pub fn html(&self, index: usize) -> String {
        let Some((figure, options, anchor)) = self.block(index) else { return String::new() };
        let block = BlockId { lesson: self.place.lesson, index };
        let still = self.shared.stills[block.lesson][index]
            .get_or_init(|| still::draw(self.shared, block, figure, options.get("alt")));
        let caption = self.caption(index, figure, options, anchor);
        let inside = match self.solved(index) {
            Some(solved) => {
                let prompt = self.shared.words.say(&solved.prompt);
                let prompt = Text(&prompt);
                let answer = self.answer_place(solved, anchor);
                format!("{caption}<p class=\"board-prompt\">{prompt}</p>{}{answer}", still.html)
            }
            None if matches!(figure.mode, Mode::Play | Mode::Sandbox) && !self.place.print => {
                let notice = Text(self.shared.word("needs-scripts"));
                format!("{}<noscript><p>{notice}</p></noscript>{caption}", still.html)
            }
            None => format!("{}{caption}", still.html),
        };
        format!(
            "<figure class=\"board\" id=\"{}\" data-mode=\"{}\" style=\"--width:{}px\"{}>{inside}</figure>\n",
            Text(&self.place.id(anchor)),
            figure.mode.name(),
            still.width,
            if self.place.print { String::new() } else { script_data(figure, options) },
        )
    }

    /// The entries that this lesson adds to the answers at the back of the printed book.
    pub fn answers(&self) -> String {
        let entry = |index: usize| {
            let (solved, (_, _, anchor)) = (self.solved(index)?, self.block(index)?);
            Some(format!(
                "<div id=\"{}\"><dt><a href=\"{}\">{}</a></dt><dd>{}</dd></div>\n",
                Text(&self.place.id(&answer_anchor(anchor))),
                Text(&self.place.local(anchor)),
                Text(self.names[index].as_ref()?),
                self.answer(solved),
            ))
        };
        (0..self.names.len()).filter_map(entry).collect()
    }

    /// The name and the anchor of each exercise.
    pub fn exercises(&self) -> impl Iterator<Item = (&str, &str)> {
        let exercises = (0..self.names.len()).filter(|&index| self.solved(index).is_some());
        exercises.filter_map(|index| Some((self.names[index].as_deref()?, self.block(index)?.2)))
    }

    /// The lesson's first board, for its social card.
    pub fn first_scene(&self) -> Option<Scene> {
        let (index, figure) = (0..self.names.len()).find_map(|i| Some((i, self.block(i)?.0)))?;
        let steps = if figure.mode == Mode::Steps {
            figure.record.moves.len() - figure.first_step
        } else {
            0
        };
        let view = self.shared.view(BlockId { lesson: self.place.lesson, index }, figure, steps);
        Some(Match::from_record(&figure.record).ok()?.scene(view))
    }

    fn block(&self, index: usize) -> Option<(&'a Figure, &'a Options, &'a str)> {
        let (parsed, lesson) = (self.shared.parsed, self.place.lesson);
        let fence = &parsed.documents[lesson].fences[index];
        Some((parsed.figure(BlockId { lesson, index })?, &fence.options, &fence.anchor))
    }

    fn solved(&self, index: usize) -> Option<&'a Solved> {
        self.shared.verified.exercises.get(&BlockId { lesson: self.place.lesson, index })
    }

    fn caption(&self, index: usize, figure: &Figure, options: &Options, anchor: &str) -> String {
        let mut parts = Vec::new();
        if let Some(name) = &self.names[index] {
            let link = self.place.local(anchor);
            parts.push(format!("<a class=\"label\" href=\"{}\">{}</a>", Text(&link), Text(name)));
        }
        if let Some(stars) = figure.stars.map(usize::from) {
            parts.push(format!(
                "<span class=\"stars\" role=\"img\" aria-label=\"{}\">{}{}</span>",
                Text(&self.shared.fill("stars", "stars", &stars.to_string())),
                "★".repeat(stars),
                "☆".repeat(3 - stars),
            ));
        }
        for name in ["caption", "prompt"] {
            let text = options.get(name).map(moves::prose);
            parts.extend(text.map(|text| format!("<span class=\"{name}\">{text}</span>")));
        }
        match parts.is_empty() {
            true => String::new(),
            false => format!("<figcaption>{}</figcaption>", parts.join(" ")),
        }
    }

    /// The answer folded away under the board or, in print, the way to it.
    fn answer_place(&self, solved: &Solved, anchor: &str) -> String {
        if self.place.print {
            let link = self.place.local(&answer_anchor(anchor));
            let (link, text) = (Text(&link), Text(self.shared.word("answer-at-the-back")));
            return format!("<p class=\"board-answer\"><a href=\"{link}\">{text}</a></p>");
        }
        let (title, answer) = (Text(self.shared.word("answer")), self.answer(solved));
        format!(
            "<details class=\"board-answer\"><summary>{title}</summary><p>{answer}</p></details>"
        )
    }

    fn answer(&self, solved: &Solved) -> String {
        let words = &self.shared.words;
        let naming = |key: &str, names: &[String], separator: &str| {
            let sentence = Text(&self.shared.fill(key, "moves", "\0")).to_string();
            sentence.replace('\0', &moves::list(names, separator))
        };
        let reasons = words.say_all(&solved.reasons);
        let mut sentences = Vec::new();
        // The choice and the sound moves are spelt out only where the reasons do not give them.
        let choice = solved.choice.as_ref().map(|choice| words.say(choice));
        if let Some(choice) = choice.filter(|choice| !reasons.starts_with(choice)) {
            sentences.push(format!("{}.", Text(&choice)));
        }
        sentences.push(moves::prose(&reasons));
        let is_named = |name: &String| reasons.split([' ', ',', '.', ':']).any(|word| word == name);
        if solved.choice.is_none() && !solved.sound.iter().all(is_named) {
            sentences.push(naming("sound-moves", &solved.sound, ", "));
        }
        if solved.moves.len() > 1 {
            sentences.push(naming("line-of-play", &solved.moves, " "));
        }
        sentences.join(" ")
    }
}

fn answer_anchor(anchor: &str) -> String {
    format!("dotbook-answer-{anchor}")
}

/// The attributes from which the board's script starts.
fn script_data(figure: &Figure, options: &Options) -> String {
    let mut data =
        format!(" data-record='{}' data-view='{}'", json(&figure.record), json(&figure.view));
    match figure.mode {
        Mode::Steps => data += &format!(" data-first-step=\"{}\"", figure.first_step),
        Mode::Exercise => data += &format!(" data-goal=\"{}\"", Text(&verify::goal(options))),
        Mode::Play => {
            let given = |&name| {
                Some((name, options.list(name).collect::<Vec<_>>().join(",").to_lowercase()))
            };
            let mut play: BTreeMap<&str, String> =
                Mode::Play.options().iter().filter_map(given).collect();
            play.retain(|_, value| !value.is_empty());
            data += &format!(" data-play='{}'", json(&play));
        }
        Mode::Diagram | Mode::Sandbox => {}
    }
    data.extend(figure.stars.map(|stars| format!(" data-stars=\"{stars}\"")));
    data
}
