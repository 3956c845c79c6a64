//! The real book: every claim in it is true, and would be caught if it were not.

use std::io::Write;
use std::ops::Range;
use std::path::Path;
use std::sync::LazyLock;

use board_play::{Match, Record};
use dotbook::cache::Proofs;
use dotbook::diagnostic::Source;
use dotbook::games::Value;
use dotbook::load::{self, Book, Lesson};
use dotbook::{parse, verify};
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::harness::brief;
use crate::pages::assert_links_hold;
use crate::stages::{self, between};

static BOOK: LazyLock<Book> = LazyLock::new(|| {
    let mut diagnostics = Vec::new();
    let book = load::book(Path::new(env!("CARGO_MANIFEST_DIR")), &mut diagnostics);
    assert_eq!(brief(&diagnostics), "");
    book.unwrap()
});

/// The book is proved afresh, once, and the tests share the answers.
static PROVED: LazyLock<(Proofs, std::collections::BTreeMap<String, String>)> =
    LazyLock::new(|| {
        let proofs = Proofs::default();
        let (site, diagnostics) = stages::run(&BOOK, &proofs);
        assert!(diagnostics.is_empty(), "\n{}", brief(&diagnostics));
        (proofs, site)
    });

/// The place and target of each claim, found without the generator's help.
fn claims(lesson: &Lesson) -> Vec<(Range<usize>, String)> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES;
    let claim = |(event, span)| match event {
        Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with("check:") => {
            Some((span, dest_url.to_string()))
        }
        _ => None,
    };
    Parser::new_ext(lesson.source.text(), options).into_offset_iter().filter_map(claim).collect()
}

/// A readable text that is as nearly true as a false one can be.
fn near_miss(record: &Record, truth: &Value) -> String {
    let join =
        |numbers: &[i64], with| numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(with);
    let first_one_more = |numbers: &[i64]| match numbers {
        [] => vec![1],
        [first, rest @ ..] => [&[first + 1], rest].concat(),
    };
    match truth {
        Value::Number(number) => (number + 1).to_string(),
        Value::Score(scores) => join(&first_one_more(scores), " to "),
        Value::Numbers(numbers) => join(&first_one_more(numbers), ", "),
        Value::AnyMove(lines) => {
            let mut legal = Match::from_record(record).unwrap().legal_moves().into_iter();
            legal.find(|name| lines.iter().all(|line| line[0] != *name)).unwrap_or("none".into())
        }
        Value::Places(places) => match places.len() {
            0 => "a1".into(),
            1 => "none".into(),
            _ => places[1..].join(", "),
        },
        Value::YesNo(yes) => if *yes { "no" } else { "yes" }.into(),
        Value::Word { wrong, .. } => wrong.first().cloned().unwrap_or("0".into()),
    }
}

#[test]
fn every_claim_is_proved_and_marked_on_its_page() {
    let site = &PROVED.1;
    for lesson in &BOOK.lessons {
        let marked = site[&lesson.url].matches("<a class=\"claim\"").count();
        assert_eq!(marked, claims(lesson).len(), "{}", lesson.path);
    }
}

#[test]
fn falsifying_any_claim_is_caught_at_its_line() {
    let (proofs, mut faults) = (&PROVED.0, Vec::new());
    let verified = verify::book(&parse::book(&BOOK, &mut faults), proofs, &mut faults);
    let mut lying = BOOK.clone();
    let mut expected = Vec::new();
    for (index, lesson) in lying.lessons.iter_mut().enumerate() {
        let (true_text, mut text, mut copied) = (lesson.source.text(), String::new(), 0);
        for ((span, target), (record, truth)) in
            claims(lesson).into_iter().zip(verified.answers(index))
        {
            let lie = near_miss(record, truth);
            text += &true_text[copied..span.start];
            let line = 1 + text.matches('\n').count();
            expected.push(format!("{}:{line} this says {lie}", lesson.source.name()));
            text += &format!("[{lie}](<{target}>)");
            copied = span.end;
        }
        lesson.source = Source::new(lesson.source.name(), text + &true_text[copied..]);
    }
    assert_eq!(expected.len(), verified.claims);
    assert!(!expected.is_empty());

    verify::book(&parse::book(&lying, &mut faults), proofs, &mut faults);
    let caught = faults.iter().map(|fault| {
        let said = fault.message.split(", but ").next().unwrap();
        format!("{}:{} {said}", fault.file().unwrap(), fault.line().unwrap())
    });
    let caught: Vec<String> = caught.collect();
    caught.iter().zip(&expected).for_each(|(caught, expected)| assert_eq!(caught, expected));
    assert_eq!(caught.len(), expected.len());
}

#[test]
fn every_link_in_the_built_book_holds() {
    assert_links_hold(&PROVED.1, &BOOK.files.keys().map(String::as_str).collect::<Vec<_>>());
}

#[test]
fn the_same_lessons_give_the_same_bytes() {
    assert!(stages::run(&BOOK, &PROVED.0).0 == PROVED.1);
}

#[test]
fn a_lessons_first_view_is_at_most_60_kb_gzipped() {
    let site = &PROVED.1;
    let gzipped = |path: &str| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
        encoder.write_all(site[path].as_bytes()).unwrap();
        encoder.finish().unwrap().len()
    };
    let assets = between(&site["index.html"], "=\"assets/", "\"");
    assert!(assets.contains(&"board.js"), "the front page loads all that any lesson does");
    let shared: usize = assets.iter().map(|name| gzipped(&format!("assets/{name}"))).sum();
    let heaviest =
        BOOK.lessons.iter().map(|lesson| (shared + gzipped(&lesson.url), &lesson.url)).max();
    let (bytes, url) = heaviest.unwrap();
    println!("the heaviest first view is {url}: {bytes} bytes, of which {shared} are shared");
    assert!(bytes <= 60_000, "{url} needs {bytes} bytes");
}
