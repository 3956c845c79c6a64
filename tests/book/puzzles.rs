//! `dotbook puzzles`, from the command to a book that holds its output.

use std::collections::BTreeSet;

use crate::harness::TestBook;

fn puzzles(args: &str) -> crate::harness::Ran {
    TestBook::empty().run(&format!("puzzles {args}").split(' ').collect::<Vec<_>>())
}

#[test]
fn pasted_puzzles_of_every_theme_build() {
    let markdown = puzzles("--difficulty easy -n 12 --seed 4").succeeded().stdout;
    let book = TestBook::new().lesson("a.md", format!("# Puzzles\n\n{markdown}"));
    book.build().succeeded();
    assert_eq!(book.read("book/a.html").matches("data-mode=\"exercise\"").count(), 12);
}

#[test]
fn a_seed_repeats_its_puzzles_and_another_finds_others() {
    let pictures = |seed| -> BTreeSet<String> {
        let found = puzzles(&format!("--theme handout -n 4 --seed {seed} --json")).json();
        found["puzzles"].as_array().unwrap().iter().map(|it| it["picture"].to_string()).collect()
    };
    let first = pictures(1);
    assert_eq!((first.len(), &first), (4, &pictures(1)));
    assert!(first.is_disjoint(&pictures(2)));
}

#[test]
fn a_board_too_small_for_the_theme_is_reported() {
    puzzles("--theme loop --size 1x2").failed_with("found only 0 of the 5 puzzles");
}
