//! Each kind of page: what its template is given, and what search and sharing learn of it.

use pulldown_cmark::HeadingLevel;
use rayon::prelude::*;
use serde::Serialize;
use tera::{Context, Value};

use super::body::Body;
use super::figure::Figures;
use super::place::{Place, print_id};
use super::theme::Theme;
use super::{PageSummary, Shared, sheets, summary};
use crate::diagnostic::Diagnostic;
use crate::parse::pages::FRONT;
use crate::paths::encode;
use crate::write::OutputFile;

/// The social card of the pages that have no diagram.
pub const BOOK_CARD: &str = "cards/book.png";
pub const NOT_FOUND: &str = "404.html";

pub struct Printer<'a> {
    pub shared: &'a Shared<'a>,
    pub theme: &'a Theme<'a>,
}

pub struct Page {
    pub file: OutputFile,
    /// Only for pages that belong in the sitemap.
    pub summary: Option<PageSummary>,
}

#[derive(Serialize)]
struct Link {
    title: String,
    url: String,
}

impl Printer<'_> {
    pub fn lesson(&self, index: usize) -> Result<Page, Diagnostic> {
        let shared = self.shared;
        let lesson = &shared.book.lessons[index];
        let body = Body::new(shared, index, false);
        let is_front = lesson.url == FRONT;
        let description = (lesson.description.clone())
            .or_else(|| shared.book.config.description.clone().filter(|_| is_front))
            .or_else(|| summary::opening(shared, index));
        let mut summary = self.summary(&lesson.url, &lesson.title, description);
        summary.sections = summary::sections(shared, index);
        summary.first_diagram = body.figures.first_scene();
        if summary.first_diagram.is_some() {
            summary.card = Some(format!("cards/{}.png", lesson.url));
        }

        let place = Place { book: shared.book, lesson: index, print: false };
        let document = &shared.parsed.documents[index];
        let sections: Vec<Link> = (document.headings.iter())
            .filter(|heading| heading.level == HeadingLevel::H2)
            .map(|heading| Link { title: heading.text.clone(), url: place.local(&heading.anchor) })
            .collect();
        let mut context = self.context(&summary);
        context.insert_value("content", Value::safe_string(&body.html()));
        context.insert("has_title", &body.has_title());
        context.insert("has_boards", &!(document.fences.is_empty() && document.claims.is_empty()));
        context.insert("sections", &sections);
        context.insert_value("lesson", shared.contents.entry(Some(index)));
        context.insert_value("previous", shared.contents.entry(index.checked_sub(1)));
        context.insert_value("next", shared.contents.entry(Some(index + 1)));
        if is_front {
            context.insert_value("first", shared.contents.first_chapter(shared.book));
        }
        let (template, contents) = match is_front {
            true => ("front.html", shared.contents.all()),
            false => ("lesson.html", shared.contents.around(index)),
        };
        context.insert_value("contents", contents);
        self.page(template, &context, summary, true)
    }

    /// The title page of a book that has no lesson for one.
    pub fn front(&self) -> Result<Page, Diagnostic> {
        let summary = self.summary(FRONT, &self.shared.book.config.title, None);
        let mut context = self.context(&summary);
        context.insert_value("first", self.shared.contents.first_chapter(self.shared.book));
        context.insert_value("contents", self.shared.contents.all());
        self.page("front.html", &context, summary, true)
    }

    pub fn contents(&self) -> Result<Page, Diagnostic> {
        let summary =
            self.summary(&self.shared.parsed.pages.contents, self.shared.word("contents"), None);
        let mut context = self.context(&summary);
        context.insert_value("contents", self.shared.contents.all());
        let exercises = self.exercises();
        // The board's script ticks the exercises that the reader has solved.
        context.insert("has_boards", &exercises.iter().any(|links| !links.is_empty()));
        context.insert("exercises", &exercises);
        self.page("contents.html", &context, summary, false)
    }

    /// A link to each exercise, by lesson.
    fn exercises(&self) -> Vec<Vec<Link>> {
        let book = self.shared.book;
        let of_lesson = |lesson: usize| {
            let figures = Figures::new(self.shared, Place { book, lesson, print: false });
            let page = encode(&book.lessons[lesson].url);
            let link = |(name, anchor): (&str, &str)| Link {
                title: name.to_owned(),
                url: format!("{page}#{anchor}"),
            };
            figures.exercises().map(link).collect()
        };
        (0..book.lessons.len()).map(of_lesson).collect()
    }

    pub fn print(&self) -> Result<Page, Diagnostic> {
        let shared = self.shared;
        let set = |index: usize| {
            let body = Body::new(shared, index, true);
            let chapter = std::collections::BTreeMap::from([
                ("id", Value::from(print_id(index, None))),
                ("lesson", shared.contents.entry(Some(index))),
                ("has_title", body.has_title().into()),
                ("content", Value::safe_string(&body.html())),
            ]);
            (Value::from(chapter), body.figures.answers())
        };
        let (chapters, answers): (Vec<Value>, String) =
            (0..shared.book.lessons.len()).into_par_iter().map(set).unzip();
        let summary = self.summary(&shared.parsed.pages.print, &shared.book.config.title, None);
        let mut context = self.context(&summary);
        context.insert_value("contents", shared.contents.all());
        context.insert_value("chapters", chapters.into());
        context.insert_value("answers", Value::safe_string(&answers));
        self.page("print.html", &context, summary, false)
    }

    pub fn sheets(&self) -> Result<Page, Diagnostic> {
        let summary =
            self.summary(&self.shared.parsed.pages.sheets, self.shared.word("sheets"), None);
        let mut context = self.context(&summary);
        context.insert("sheets", &sheets::all(self.shared));
        self.page("sheets.html", &context, summary, false)
    }

    /// A server shows this page at any address, so it carries its own styles.
    pub fn not_found(&self) -> Result<Page, Diagnostic> {
        let summary = self.summary(NOT_FOUND, self.shared.word("not-found"), None);
        let mut context = self.context(&summary);
        let styles =
            self.theme.style_sheet().replace("</", "<\\/").replace("url(\"", "url(\"assets/");
        context.insert_value("styles", Value::safe_string(&styles));
        self.page("404.html", &context, summary, false)
    }

    fn summary(&self, url: &str, title: &str, description: Option<String>) -> PageSummary {
        let config = &self.shared.book.config;
        PageSummary {
            url: url.to_owned(),
            title: title.to_owned(),
            description: description.or(config.description.clone()).unwrap_or(title.to_owned()),
            card: Some(BOOK_CARD.to_owned()),
            first_diagram: None,
            sections: Vec::new(),
        }
    }

    /// What every template can count on.
    fn context(&self, page: &PageSummary) -> Context {
        let config = &self.shared.book.config;
        let root = "../".repeat(page.url.matches('/').count());
        let card = page.card.as_deref().unwrap_or(BOOK_CARD);
        let mut context = Context::new();
        context.insert("title", &page.title);
        context.insert("description", &page.description);
        context.insert("url", &encode(&page.url));
        context.insert("address", &config.absolute_url(&page.url));
        context.insert("card", &config.absolute_url(card).unwrap_or(root.clone() + &encode(card)));
        context.insert("root", &root);
        for absent in
            ["lesson", "previous", "next", "content", "has_title", "has_boards", "exercises"]
        {
            context.insert_value(absent, Value::none());
        }
        context
    }

    fn page(
        &self,
        template: &str,
        context: &Context,
        summary: PageSummary,
        listed: bool,
    ) -> Result<Page, Diagnostic> {
        let mut html = self.theme.render(template, context)?;
        html.shrink_to_fit();
        let file = OutputFile::new(summary.url.clone(), html);
        Ok(Page { file, summary: listed.then_some(summary) })
    }
}
