//! Files as people save them, links, and the limits on what is read.

use std::fs::File;

use insta::assert_snapshot;

use crate::harness::{TWO_THREES, TestBook, brief};

#[test]
fn every_encoding_and_line_ending_gives_the_same_site() {
    let lesson =
        format!("---\ntitle: Цепи\n---\n{TWO_THREES}A wins [4–2](check:two-threes.score).\n");
    let files = [
        ("book.toml", "[book]\ntitle = \"Café\"\n"),
        ("content/SUMMARY.md", "# Summary\n\n- [A](a.md)\n"),
        ("content/a.md", &lesson),
        ("theme/extra.css", "p::after {\n  content: \"→\";\n}\n"),
    ];
    let site = |save: fn(&str) -> Vec<u8>| {
        files
            .iter()
            .fold(TestBook::empty(), |book, (path, text)| book.file(path, save(text)))
            .pages()
    };
    fn windows(text: &str) -> String {
        format!("\u{feff}{}", text.replace('\n', "\r\n"))
    }
    let plain = site(|text| text.into());
    assert!(plain["a.html"].contains("Цепи"));
    assert!(plain == site(|text| windows(text).into()), "BOM and CRLF");
    assert!(plain == site(|text| text.replace('\n', "\r").into()), "CR");
    assert!(
        plain == site(|text| windows(text).encode_utf16().flat_map(u16::to_le_bytes).collect()),
        "UTF-16LE"
    );
    assert!(
        plain == site(|text| windows(text).encode_utf16().flat_map(u16::to_be_bytes).collect()),
        "UTF-16BE"
    );
}

#[test]
fn another_encoding_is_refused_at_its_line() {
    let book = TestBook::new().lesson("a.md", b"# A\r\n\r\nCaf\xe9\r\n");
    assert_snapshot!(brief(&book.load().1), @r"error content/a.md:3 cannot read content/a.md: line 3 is not valid UTF-8; save the file as UTF-8");
}

#[test]
#[cfg(unix)]
fn odd_file_names_are_published_and_linked() {
    let book = TestBook::new()
        .lesson("why? #1 & 100%.md", "# Why\n\n![](<d é/a+b.png>)")
        .lesson("d é/a+b.png", "png")
        .lesson("index.md", "[Why](why%3F%20%231%20%26%20100%25.md)");
    book.build();
    assert!(book.read("book/index.html").contains("href=\"why%3F%20%231%20%26%20100%25.html\""));
    assert!(book.read("book/why? #1 & 100%.html").contains("src=\"d%20%C3%A9/a%2Bb.png\""));
    assert_eq!(book.read("book/d é/a+b.png"), "png");
}

#[test]
fn litter_is_not_published() {
    let litter = [
        ".DS_Store",
        ".git/config",
        "a.md~",
        "#a.md#",
        ".a.md.swp",
        "._a.md",
        "Thumbs.db",
        ".nojekyll",
    ];
    let book = litter.iter().fold(TestBook::new(), |book, path| book.lesson(path, "")).loaded();
    assert!(book.lessons.is_empty());
    assert_eq!(book.files.keys().collect::<Vec<_>>(), [".nojekyll"]);
}

#[test]
#[cfg(unix)]
fn links_are_followed_only_inside_the_book() {
    let book = TestBook::new()
        .file("../private/notes.md", "# Private")
        .file(".env", "")
        .file("shared/rules.md", "# Rules")
        .link("content/shared", "../shared")
        .link("content/dangling.md", "nowhere.md")
        .link("content/itself", "itself")
        .link("content/up", "..")
        .link("content/env.txt", "../.env")
        .link("content/notes.md", "../../private/notes.md")
        .link("content/private", "../../private");
    let (loaded, diagnostics) = book.load();
    let loaded = loaded.unwrap();
    assert_eq!(
        loaded.lessons.iter().map(|lesson| &lesson.path).collect::<Vec<_>>(),
        ["shared/rules.md"]
    );
    assert!(loaded.files.is_empty());
    assert_snapshot!(brief(&diagnostics), @r"
    warning content/dangling.md content/dangling.md is a link that leads nowhere, so it is skipped
    warning content/env.txt content/env.txt is a link to a hidden file, so it is skipped
    warning content/itself content/itself is a link that leads nowhere, so it is skipped
    warning content/notes.md content/notes.md is a link to a place outside the book, so it is skipped
    warning content/private content/private is a link to a place outside the book, so it is skipped
    warning content/up content/up is a link that leads in a circle, so it is skipped
    ");
    book.run(&["build", "-d", "shared"]).failed_with("overlaps the sources");
}

#[test]
#[cfg(unix)]
fn the_source_folder_cannot_be_a_link_out_of_the_book() {
    let book =
        TestBook::empty().file("book.toml", "[book]\ntitle = \"T\"").file("../private/a.md", "# A");
    book.link("content", "../private")
        .run(&["check"])
        .failed_with("a link to a place outside the book");
}

#[test]
fn input_past_a_limit_is_refused() {
    let nested: String = (0..40).map(|depth| format!("{}- [A]()\n", "  ".repeat(depth))).collect();
    let book = TestBook::new()
        .lesson("SUMMARY.md", format!("[Huge](huge.md)\n[Matter](matter.md)\n\n{nested}"))
        .lesson("matter.md", format!("---\ntitle: {}\n---\n", "[".repeat(70_000)))
        .lesson(&format!("{}a.png", "d/".repeat(40)), "");
    File::create(book.path("content/huge.md")).unwrap().set_len(1 << 30).unwrap();
    assert_snapshot!(brief(&book.load().1).replace("d/", ""), @r"
    error content/d content/d is nested deeper than the limit of 32 folders
    error content/SUMMARY.md:36 this list is nested deeper than the limit of 32
    error content/huge.md content/huge.md is larger than the limit of 4 MiB
    error content/matter.md:1 this front matter is larger than the limit of 64 KiB
    ");
}

#[test]
fn two_files_cannot_share_a_page() {
    let book = TestBook::new().lesson("a.md", "# A").lesson("a.html", "<p>Mine");
    let ran = book.run(&["check", "--json"]).failed_with("two things would be published as a.html");
    assert_eq!(ran.json()["failures"][0]["file"], "content/a.html");
}
