//! The interface's words: the book's translation, checked, and handed to templates and scripts.

use std::collections::BTreeMap;

use board_play::{Phrase, Words};
use tera::Value;
use toml::de::{DeTable, DeValue};

use super::Shared;
use crate::diagnostic::{Diagnostic, Source, suggest};
use crate::load::Book;
use crate::write::OutputFile;

/// English, with whatever the book's `words.toml` changes.
pub fn of(book: &Book, diagnostics: &mut Vec<Diagnostic>) -> Words {
    let mut words = Words::english();
    let Some(source) = &book.words else { return words };
    match DeTable::parse(source.text()) {
        Ok(table) => translate("", table.get_ref(), source, &mut words, diagnostics),
        Err(error) => {
            let span = error.span().unwrap_or(0..0);
            diagnostics.push(Diagnostic::error(error.message()).at(source, span));
        }
    }
    words
}

fn translate(
    prefix: &str,
    table: &DeTable,
    source: &Source,
    words: &mut Words,
    diagnostics: &mut Vec<Diagnostic>,
) {
    const ENGLISH: &Words = &Words::english();
    for (name, value) in table {
        let key = format!("{prefix}{}", name.get_ref());
        match (value.get_ref(), ENGLISH.get(&key)) {
            (DeValue::Table(inner), _) => {
                translate(&format!("{key}."), inner, source, words, diagnostics);
            }
            (DeValue::String(text), Some(english)) => {
                let known =
                    |gap: &&str| *gap == "count" || gaps(english).any(|known| known == *gap);
                if let Some(gap) = gaps(text).find(|gap| !known(gap)) {
                    let fault =
                        Diagnostic::error(format!("`{key}` has no gap `{{{gap}}}` to fill"))
                            .with_help(format!("the English is \"{english}\""));
                    diagnostics.push(fault.at(source, value.span()));
                }
                words.set(key, text.as_ref());
            }
            (DeValue::String(_), None) => {
                let mut warning =
                    Diagnostic::warning(format!("the interface has no words `{key}`"));
                let meant = suggest(&key, ENGLISH.iter().map(|(key, _)| key));
                warning.help = meant.map(|meant| format!("did you mean `{meant}`?"));
                diagnostics.push(warning.at(source, name.span()));
            }
            _ => {
                let fault = Diagnostic::error(format!("`{key}` must be text in quotes"));
                diagnostics.push(fault.at(source, value.span()));
            }
        }
    }
}

fn gaps(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

/// Keys here are those of the `[site]` table.
impl Shared<'_> {
    pub(super) fn word<'a>(&'a self, key: &'a str) -> &'a str {
        self.word_or(key, key)
    }

    pub(super) fn word_or<'a>(&'a self, key: &str, otherwise: &'a str) -> &'a str {
        self.words.get(&format!("site.{key}")).unwrap_or(otherwise)
    }

    pub(super) fn fill(&self, key: &str, gap: &str, value: &str) -> String {
        self.words.say(&Phrase::new(format!("site.{key}")).with(gap, value))
    }

    /// A template's names cannot hold hyphens, so `play-a-friend` is `words.play_a_friend`.
    pub(super) fn words_for_templates(&self) -> Value {
        let ours = |(key, text): (&str, &str)| {
            Some((key.strip_prefix("site.")?.replace('-', "_"), Value::from(text)))
        };
        self.words.iter().filter_map(ours).collect::<BTreeMap<_, _>>().into()
    }

    pub(super) fn words_for_scripts(&self) -> OutputFile {
        // The coach's reasons link to lessons, which another book may not have.
        let has_page =
            |url: &str| self.parsed.pages.at(url.split('#').next().unwrap_or(url)).is_some();
        let words: BTreeMap<&str, &str> = (self.words.iter())
            .filter(|(key, _)| !key.starts_with("site."))
            .filter(|(key, text)| !key.starts_with("lesson.") || has_page(text))
            .collect();
        let json = serde_json::to_string(&words).expect("words are text");
        OutputFile::new("assets/words.js", format!("window.dotbookWords={json};\n"))
    }
}
