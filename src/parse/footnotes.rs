//! Gathers footnotes, and numbers them in the order in which they are first mentioned.

use std::collections::HashMap;
use std::ops::Range;

use super::document::{Footnote, Node};
use crate::diagnostic::{Diagnostic, Source};

#[derive(Default)]
pub struct Footnotes<'a> {
    numbers: HashMap<String, usize>,
    definitions: Vec<Definition<'a>>,
}

pub struct Definition<'a> {
    pub label: String,
    pub span: Range<usize>,
    pub nodes: Vec<Node<'a>>,
}

impl<'a> Footnotes<'a> {
    pub fn mention(&mut self, label: &str) -> Node<'a> {
        let next = self.numbers.len() + 1;
        let number = *self.numbers.entry(label.to_lowercase()).or_insert(next);
        Node::FootnoteMark { number, first: number == next }
    }

    pub fn define(&mut self, definition: Definition<'a>) {
        self.definitions.push(definition);
    }

    pub fn finish(self, source: &Source, diagnostics: &mut Vec<Diagnostic>) -> Vec<Footnote<'a>> {
        let mut notes: Vec<Option<Vec<Node>>> = self.numbers.iter().map(|_| None).collect();
        for Definition { label, span, nodes } in self.definitions {
            let fault = match self.numbers.get(&label.to_lowercase()) {
                Some(number) if notes[number - 1].is_none() => {
                    notes[number - 1] = Some(nodes);
                    continue;
                }
                Some(_) => Diagnostic::error(format!("the footnote `{label}` is written twice")),
                None => Diagnostic::warning(format!("nothing refers to the footnote `{label}`"))
                    .with_help(format!("it is left out until the text says [^{label}]")),
            };
            diagnostics.push(fault.at(source, span));
        }
        notes.into_iter().map(|nodes| Footnote { nodes: nodes.unwrap_or_default() }).collect()
    }
}
