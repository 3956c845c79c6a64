//! A lesson as plain text, for search and for its description.

use pulldown_cmark::{Event, TagEnd};

use super::{Section, Shared};
use crate::parse::document::Node;

/// About what a search engine shows.
const DESCRIPTION_LENGTH: usize = 160;

pub fn sections(shared: &Shared, lesson: usize) -> Vec<Section> {
    let document = &shared.parsed.documents[lesson];
    let mut sections = Vec::new();
    let mut section = Section::default();
    let notes = document.footnotes.iter().flat_map(|footnote| &footnote.nodes);
    for node in document.nodes.iter().chain(notes) {
        match node {
            Node::Heading(index) => {
                let anchor = document.headings[*index].anchor.clone();
                sections.push(std::mem::replace(
                    &mut section,
                    Section { anchor, ..Section::default() },
                ));
            }
            Node::HeadingEnd(_) => section.heading = std::mem::take(&mut section.text),
            Node::Figure(index) => {
                let options = &document.fences[*index].options;
                let texts = ["caption", "prompt"].into_iter().filter_map(|name| options.get(name));
                section.text.extend(texts.flat_map(|text| [text, " "]));
            }
            node => section.text += text_of(shared, lesson, node),
        }
    }
    sections.push(section);
    sections.retain(|section| !section.anchor.is_empty() || !section.text.trim().is_empty());
    sections
}

/// The start of the first paragraph.
pub fn opening(shared: &Shared, lesson: usize) -> Option<String> {
    let nodes = shared.parsed.documents[lesson].nodes.iter();
    let text: String = nodes
        .skip_while(|node| {
            !matches!(node, Node::Markdown(Event::Start(pulldown_cmark::Tag::Paragraph)))
        })
        .take_while(|node| !matches!(node, Node::Markdown(Event::End(TagEnd::Paragraph))))
        .map(|node| text_of(shared, lesson, node))
        .collect();
    let text = text.trim();
    let Some((cut, _)) = text.char_indices().nth(DESCRIPTION_LENGTH) else {
        return Some(text.to_owned()).filter(|text| !text.is_empty());
    };
    Some(match text[..cut].rfind(". ").filter(|&end| end > cut / 3) {
        Some(sentence_end) => text[..=sentence_end].to_owned(),
        None => format!("{}…", &text[..text[..cut].rfind(' ').unwrap_or(cut)]),
    })
}

fn text_of<'a>(shared: &'a Shared, lesson: usize, node: &'a Node) -> &'a str {
    use TagEnd::{CodeBlock, Item, Paragraph, TableCell};
    match node {
        Node::Markdown(Event::Text(text) | Event::Code(text)) => text,
        Node::Markdown(Event::SoftBreak | Event::HardBreak) => " ",
        Node::Markdown(Event::End(Paragraph | Item | TableCell | CodeBlock)) => " ",
        Node::Markdown(Event::Start(pulldown_cmark::Tag::List(_))) => " ",
        Node::ClaimEnd(index) => shared.filling(lesson, *index).unwrap_or(""),
        _ => "",
    }
}
