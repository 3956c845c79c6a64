//! The fourth stage: sets the lessons as pages, through the theme.

mod body;
mod contents;
mod figure;
mod html;
mod moves;
mod pages;
mod place;
mod sheets;
mod still;
mod summary;
mod theme;
mod words;

use std::sync::OnceLock;

use board_draw::Scene;
use board_play::{View, Words};
use rayon::prelude::*;
use tera::Value;

use crate::diagnostic::Diagnostic;
use crate::load::Book;
use crate::parse::figure::Figure;
use crate::parse::pages::FRONT;
use crate::parse::{BlockId, Parsed};
use crate::paths::encode;
use crate::verify::Verified;
use crate::write::OutputFile;
use contents::Contents;
pub(crate) use pages::BOOK_CARD;
use pages::{NOT_FOUND, Printer};
use theme::Theme;

/// The rendered book, still in memory.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Site {
    pub files: Vec<OutputFile>,
    /// The front page and the lessons, in reading order.
    pub pages: Vec<PageSummary>,
}

/// What search, the sitemap and social cards need to know of a page.
#[derive(Debug)]
#[non_exhaustive]
pub struct PageSummary {
    /// From the top of the site, not percent-encoded.
    pub url: String,
    pub title: String,
    pub description: String,
    /// The path of the image that the page names as its card. Pages may share one.
    pub card: Option<String>,
    pub first_diagram: Option<Scene>,
    pub sections: Vec<Section>,
}

/// A heading and the plain text under it. Text before the first heading has no anchor.
#[derive(Debug, Default)]
pub struct Section {
    pub anchor: String,
    pub heading: String,
    pub text: String,
}

/// What every page is set from.
struct Shared<'a> {
    book: &'a Book,
    parsed: &'a Parsed<'a>,
    verified: &'a Verified,
    contents: Contents,
    words: Words,
    /// Each block is drawn once, for whichever of its lesson and the print page comes first.
    stills: Vec<Vec<OnceLock<still::Still>>>,
}

impl Shared<'_> {
    /// How a block is drawn after `step` of the moves that it shows one by one.
    fn view<'f>(&'f self, block: BlockId, figure: &'f Figure, step: usize) -> &'f View {
        self.verified.views.get(&block).and_then(|views| views.get(step)).unwrap_or(&figure.view)
    }

    /// The engine's text for a claim that the author left empty.
    fn filling(&self, lesson: usize, claim: usize) -> Option<&str> {
        self.verified.proved[lesson][claim].as_ref()?.filling.as_deref()
    }
}

/// Sets the whole book, and adds the faults of its theme and its words to `diagnostics`.
///
/// Whatever an earlier stage refused is left out, so the site is only fit to publish if no stage
/// reported an error.
pub fn book(parsed: &Parsed, verified: &Verified, diagnostics: &mut Vec<Diagnostic>) -> Site {
    let book = parsed.book;
    let words = words::of(book, diagnostics);
    let undrawn = |figures: &Vec<_>| figures.iter().map(|_| OnceLock::new()).collect();
    let stills = parsed.figures.iter().map(undrawn).collect();
    let shared = &Shared { book, parsed, verified, contents: Contents::of(book), words, stills };
    let Some(mut theme) = Theme::of(book, diagnostics) else { return Site::default() };
    theme.set("book", settings(parsed));
    theme.set("words", shared.words_for_templates());
    let printer = Printer { shared, theme: &theme };

    let mut pages = Vec::new();
    pages.extend(parsed.pages.at(FRONT).is_none().then(|| printer.front()));
    let lessons = (0..book.lessons.len()).into_par_iter().map(|index| printer.lesson(index));
    let (whole_book, ()) = rayon::join(
        || [printer.contents(), printer.print(), printer.sheets()],
        || pages.par_extend(lessons),
    );
    pages.extend(whole_book);
    let own_404 = parsed.pages.at(NOT_FOUND).is_some() || book.files.contains_key(NOT_FOUND);
    pages.extend((!own_404).then(|| printer.not_found()));

    let mut site = Site { files: theme.assets(), pages: Vec::new() };
    site.files.push(shared.words_for_scripts());
    let mut faults = Vec::new();
    for page in pages {
        match page {
            Ok(page) => {
                site.files.push(page.file);
                site.pages.extend(page.summary);
            }
            // A template's fault is the same on every page.
            Err(fault) if faults.contains(&fault) => {}
            Err(fault) => faults.push(fault),
        }
    }
    diagnostics.extend(faults);
    site
}

/// The templates' `book`.
fn settings(parsed: &Parsed) -> Value {
    let config = &parsed.book.config;
    let urls = |paths: &[String]| paths.iter().map(|path| encode(path)).collect::<Vec<_>>();
    let language = config.language.split('-').next().unwrap_or_default();
    let right_to_left = ["ar", "fa", "he", "ps", "ur", "yi"].contains(&language);
    Value::from_serializable(&serde_json::json!({
        "title": config.title,
        "authors": config.authors,
        "description": config.description,
        "language": config.language,
        "direction": if right_to_left { "rtl" } else { "ltr" },
        "base_path": config.base_path(),
        "play_online": config.play_online,
        "additional_css": urls(&config.additional_css),
        "additional_js": urls(&config.additional_js),
        "contents_url": parsed.pages.contents,
        "print_url": parsed.pages.print,
        "sheets_url": parsed.pages.sheets,
    }))
}
