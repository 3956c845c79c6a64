//! Sets one lesson as HTML.

use pulldown_cmark::{BlockQuoteKind, Event, HeadingLevel, Tag, TagEnd};

use super::Shared;
use super::figure::Figures;
use super::html::{Text, json};
use super::moves;
use super::place::Place;
use crate::parse::document::{Document, Node};

/// A score or a move stays on one line. A longer claim is a list, which a phone has to wrap.
const LONGEST_UNBROKEN_CLAIM: usize = 16;

pub struct Body<'a> {
    shared: &'a Shared<'a>,
    place: Place<'a>,
    document: &'a Document<'a>,
    pub figures: Figures<'a>,
}

impl<'a> Body<'a> {
    pub fn new(shared: &'a Shared<'a>, lesson: usize, print: bool) -> Self {
        let place = Place { book: shared.book, lesson, print };
        let document = &shared.parsed.documents[lesson];
        Self { shared, place, document, figures: Figures::new(shared, place) }
    }

    /// Whether the lesson supplies its own title.
    pub fn has_title(&self) -> bool {
        self.document.headings.iter().any(|heading| heading.level == HeadingLevel::H1)
    }

    pub fn html(&self) -> String {
        let mut html = self.set(&self.document.nodes);
        if self.document.footnotes.is_empty() {
            return html;
        }
        html += "<div class=\"footnotes\"><ol>\n";
        let back = Text(self.shared.word("back-to-text"));
        for (footnote, number) in self.document.footnotes.iter().zip(1..) {
            let id = self.place.id(&format!("dotbook-note-{number}"));
            let mark = self.place.local(&format!("dotbook-mark-{number}"));
            let link =
                format!(" <a class=\"back\" href=\"{mark}\" aria-label=\"{back}\">↩\u{fe0e}</a>");
            let mut note = self.set(&footnote.nodes);
            note.insert_str(note.strip_suffix("</p>\n").unwrap_or(&note).len(), &link);
            html += &format!("<li id=\"{id}\">{note}</li>\n");
        }
        html + "</ol></div>\n"
    }

    fn set(&self, nodes: &'a [Node<'a>]) -> String {
        let mut events = Vec::with_capacity(nodes.len());
        // Listings and images' descriptions take no markup, and a claim has its own.
        let mut plain_depth = 0;
        let is_figure = |node: &Node| matches!(node, Node::Figure(_));
        for run in nodes.chunk_by(|a, b| is_figure(a) && is_figure(b)) {
            let in_row = run.len() > 1;
            events.extend(in_row.then(|| raw("<div class=\"figures\">\n")));
            for node in run {
                plain_depth += plain_text_depth(node);
                let prose = match node {
                    Node::Markdown(Event::Text(text)) if plain_depth == 0 => moves::in_prose(text),
                    _ => None,
                };
                match prose {
                    Some(html) => events.push(raw(html)),
                    None => self.add(node, &mut events),
                }
            }
            events.extend(in_row.then(|| raw("</div>\n")));
        }
        let mut html = String::new();
        pulldown_cmark::html::push_html(&mut html, events.into_iter());
        // A table's empty corner heads nothing, and a screen reader should not be told that it does.
        if html.contains("<thead>") {
            for style in [
                "",
                " style=\"text-align: left\"",
                " style=\"text-align: center\"",
                " style=\"text-align: right\"",
            ] {
                html = html.replace(&format!("<th{style}></th>"), "<td></td>");
            }
        }
        html
    }

    fn add(&self, node: &'a Node<'a>, events: &mut Vec<Event<'a>>) {
        let event = match node {
            // A wide table or listing scrolls, and the keyboard has to be able to reach it.
            Node::Markdown(event @ Event::Start(Tag::Table(_))) => {
                events.push(raw("<div class=\"table\" tabindex=\"0\">\n"));
                event.clone()
            }
            Node::Markdown(event @ Event::Start(Tag::CodeBlock(_))) => {
                events.push(raw("<div class=\"listing\" tabindex=\"0\">\n"));
                event.clone()
            }
            Node::Markdown(event @ Event::End(TagEnd::Table | TagEnd::CodeBlock)) => {
                events.push(event.clone());
                raw("</div>\n")
            }
            Node::Markdown(Event::Start(Tag::BlockQuote(Some(kind)))) => {
                raw(self.admonition(*kind))
            }
            Node::Markdown(Event::End(TagEnd::BlockQuote(Some(_)))) => raw("</div>\n"),
            Node::Markdown(Event::TaskListMarker(done)) => raw(if *done { "☑ " } else { "☐ " }),
            Node::Markdown(event) => event.clone(),
            Node::Heading(index) => raw(self.heading(*index)),
            Node::HeadingEnd(index) => raw(self.heading_end(*index)),
            Node::Figure(index) => raw(self.figures.html(*index)),
            Node::Claim(index) => raw(self.claim(*index)),
            Node::ClaimEnd(index) => {
                let filling = self.shared.filling(self.place.lesson, *index);
                events.extend(filling.map(|text| Event::Text(text.into())));
                raw("</a>")
            }
            Node::Link(index, tag) => {
                let mut tag = (**tag).clone();
                if let Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } = &mut tag {
                    *dest_url = self.place.follow(&self.document.links[*index]).into();
                }
                Event::Start(tag)
            }
            Node::RawLink(index) => {
                raw(Text(&self.place.follow(&self.document.links[*index])).to_string())
            }
            Node::RawId(id) => raw(Text(&self.place.id(id)).to_string()),
            Node::FootnoteMark { number, first } => raw(self.footnote_mark(*number, *first)),
        };
        events.push(event);
    }

    fn heading(&self, index: usize) -> String {
        let heading = &self.document.headings[index];
        let id = self.place.id(&heading.anchor);
        let class = match heading.classes.as_slice() {
            [] => String::new(),
            classes => format!(" class=\"{}\"", Text(&classes.join(" "))),
        };
        format!("<{} id=\"{}\"{class}>", heading.level, Text(&id))
    }

    fn heading_end(&self, index: usize) -> String {
        let heading = &self.document.headings[index];
        if self.place.print || heading.level == HeadingLevel::H1 {
            return format!("</{}>\n", heading.level);
        }
        let link = self.place.local(&heading.anchor);
        let (link, label) = (Text(&link), Text(self.shared.word("link-to-section")));
        format!(
            "<a class=\"anchor\" href=\"{link}\" aria-label=\"{label}\"></a></{}>\n",
            heading.level
        )
    }

    fn admonition(&self, kind: BlockQuoteKind) -> String {
        let kind = match kind {
            BlockQuoteKind::Note => "note",
            BlockQuoteKind::Tip => "tip",
            BlockQuoteKind::Important => "important",
            BlockQuoteKind::Warning => "warning",
            BlockQuoteKind::Caution => "caution",
        };
        let title = Text(self.shared.word(kind));
        format!("<div class=\"admonition {kind}\" role=\"note\"><p class=\"label\">{title}</p>\n")
    }

    fn claim(&self, index: usize) -> String {
        let Some(claim) = &self.shared.verified.proved[self.place.lesson][index] else {
            return "<a>".to_owned();
        };
        let block = claim.block;
        let id = &self.shared.parsed.fence(block).anchor;
        let link = self.place.lesson_link(block.lesson, "", Some(id));
        let text = claim.filling.as_ref().unwrap_or(&self.document.claims[index].text);
        let long = if text.chars().count() > LONGEST_UNBROKEN_CLAIM { " data-long" } else { "" };
        if self.place.print {
            return format!("<a class=\"claim\"{long} href=\"{}\">", Text(&link));
        }
        format!(
            "<a class=\"claim\"{long} href=\"{}\" title=\"{}\" data-board=\"{}\" data-record='{}' \
             data-proof=\"{}\">",
            Text(&link),
            Text(self.shared.word("claim")),
            Text(id),
            json(&claim.record),
            Text(&claim.proof.join(" ")),
        )
    }

    fn footnote_mark(&self, number: usize, first: bool) -> String {
        let note = self.place.local(&format!("dotbook-note-{number}"));
        let id = self.place.id(&format!("dotbook-mark-{number}"));
        let id = if first { format!(" id=\"{id}\"") } else { String::new() };
        format!(
            "<sup class=\"mark\"><a href=\"{note}\"{id} role=\"doc-noteref\">{number}</a></sup>"
        )
    }
}

/// 1 for a node that opens a listing, an image or a claim, and -1 for one that closes it.
fn plain_text_depth(node: &Node) -> i32 {
    match node {
        Node::Markdown(Event::Start(Tag::CodeBlock(_))) | Node::Claim(_) => 1,
        Node::Link(_, tag) if matches!(**tag, Tag::Image { .. }) => 1,
        Node::Markdown(Event::End(TagEnd::CodeBlock | TagEnd::Image)) | Node::ClaimEnd(_) => -1,
        _ => 0,
    }
}

fn raw<'a>(html: impl Into<pulldown_cmark::CowStr<'a>>) -> Event<'a> {
    Event::InlineHtml(html.into())
}
