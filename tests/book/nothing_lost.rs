//! A build replaces and deletes only what builds wrote.

use std::fs;
use std::io;
use std::sync::Arc;

use dotbook::diagnostic::Diagnostic;
use dotbook::write::{self, Contents, Destination, OutputFile};

use crate::harness::{TestBook, brief};

const MANIFEST: &str = "book/.dotbook-manifest";

fn destination(book: &TestBook) -> Destination {
    let loaded = book.loaded();
    Destination::new(&loaded.root, &loaded.config, None).unwrap()
}

/// Writes a site whose files each hold `text`, and returns the warnings.
fn publish(book: &TestBook, paths: &[&str], text: &'static str) -> Result<String, Diagnostic> {
    let files: Vec<_> = paths.iter().map(|path| OutputFile::new(*path, text.as_bytes())).collect();
    let mut warnings = Vec::new();
    write::site(&files, &destination(book), &mut warnings).map(|()| brief(&warnings))
}

fn names(book: &TestBook) -> Vec<String> {
    book.tree("book").into_keys().filter(|name| !name.starts_with(".dotbook")).collect()
}

#[test]
fn a_rebuild_equals_a_clean_build_and_leaves_the_sources_alone() {
    let book = TestBook::new().lesson("old/a.md", "# A").lesson("old/a.png", "png");
    book.build();
    fs::rename(book.path("content/old"), book.path("content/new")).unwrap();
    book.write("book/index.html", "scribbled on");
    let sources = book.tree("content");
    book.build();
    book.run(&["build", "-d", "fresh"]).succeeded();
    assert!(book.tree("book") == book.tree("fresh"));
    assert!(!book.path("book/old").exists());
    assert_eq!(book.tree("content"), sources);
}

#[test]
fn build_and_clean_leave_other_peoples_files() {
    let book = TestBook::new().lesson("a.md", "# A");
    for path in ["notes.txt", ".git/HEAD", "assets/mine.css"] {
        book.write(&format!("../site/{path}"), "mine");
    }
    let before = book.tree("../site");
    book.run(&["build", "-d", "../site"]).succeeded();
    assert!(book.path("../site/a.html").exists());
    book.run(&["clean", "-d", "../site"]).succeeded();
    assert_eq!(book.tree("../site"), before);
}

#[test]
fn clean_removes_a_folder_that_only_builds_wrote_in() {
    let book = TestBook::new();
    publish(&book, &["a.html", "d/e/b.html"], "1").unwrap();
    assert_eq!(book.run(&["clean", "--json"]).succeeded().json()["deleted"], 2);
    assert!(!book.path("book").exists());
    assert_eq!(book.run(&["clean", "--json"]).succeeded().json()["deleted"], 0);
}

#[test]
fn a_file_in_the_way_stops_the_build_before_anything_changes() {
    for mine in ["book/d/a.html", "book/d", "book/d/a.html/notes.txt"] {
        let book = TestBook::new().file(mine, "mine");
        publish(&book, &["old.html"], "1").unwrap();
        let before = book.tree("book");
        let fault = publish(&book, &["new.html", "d/a.html"], "2").unwrap_err();
        assert!(fault.message.contains("that no build wrote: d"), "{fault}");
        assert_eq!(book.tree("book"), before);
    }
}

#[test]
fn a_file_with_the_same_bytes_stays_its_owners() {
    let book = TestBook::new().file("book/logo.png", "1");
    publish(&book, &["logo.png"], "1").unwrap();
    publish(&book, &[], "").unwrap();
    assert_eq!(names(&book), ["logo.png"]);
}

#[test]
fn an_old_page_that_someone_changed_is_kept() {
    let book = TestBook::new();
    publish(&book, &["a.html", "b.html"], "1").unwrap();
    book.write("book/a.html", "my edits");
    assert!(publish(&book, &[], "").unwrap().contains("a.html has changed since it was built"));
    assert_eq!(names(&book), ["a.html"]);
}

#[test]
fn a_file_can_become_a_folder_and_back() {
    let book = TestBook::new();
    for path in ["a", "a/b/c.html", "a"] {
        assert_eq!(publish(&book, &[path], "1").unwrap(), "");
        assert_eq!(names(&book), [path]);
    }
}

#[test]
fn an_output_that_overlaps_the_sources_is_refused() {
    let book = TestBook::new().lesson("a.md", "# A");
    let before = book.tree("..");
    for out in [".", "..", "content", "content/out", "missing/../content", "theme", ".git/site"] {
        book.run(&["build", "-d", out]).failed_with("overlaps");
        book.run(&["clean", "-d", out]).failed_with("overlaps");
    }
    assert_eq!(book.tree(".."), before);
}

#[test]
#[cfg(unix)]
fn nothing_is_written_or_deleted_through_a_link() {
    let book = TestBook::new().link("alias", "content");
    book.run(&["build", "-d", "alias/out"]).failed_with("overlaps");

    publish(&book, &["d/a.html"], "1").unwrap();
    fs::rename(book.path("book/d"), book.path("../moved")).unwrap();
    let book = book.link("book/d", "../../moved").link("book/b.html", "../../moved/a.html");
    assert!(publish(&book, &["d/a.html"], "2").is_err());
    assert!(publish(&book, &["b.html"], "2").is_err());
    publish(&book, &[], "").unwrap();
    assert_eq!(book.read("../moved/a.html"), "1");
}

#[test]
fn after_a_failed_build_the_last_good_site_stands() {
    let book = TestBook::new().lesson("a.md", "# A");
    book.build();
    let good = book.tree("book");
    book.write("content/a.md", "# Changed\n\n[Broken](b.md)");
    book.run(&["build"]).failed_with("b.md");
    assert!(book.tree("book") == good);

    let full_disk = Contents::Later(Arc::new(|| Err(io::ErrorKind::StorageFull.into())));
    let files = [
        OutputFile::new("a.html", b"new"),
        OutputFile { path: "z.png".into(), contents: full_disk },
    ];
    assert!(write::site(&files, &destination(&book), &mut Vec::new()).is_err());
    assert!(book.tree("book") == good);
}

/// The kills are spread over the swap, the only time at which the folder is between two sites.
#[test]
fn after_a_killed_build_the_next_one_equals_a_clean_build() {
    let book = TestBook::new();
    (0..300).for_each(|number| book.write(&format!("content/0/{number}.bin"), ""));
    for round in 0..3 {
        let mut build =
            book.command(&["build"]).stderr(std::process::Stdio::null()).spawn().unwrap();
        let sign = book.path(&format!("book/{round}/{}.bin", [0, 150, 99][round]));
        while !sign.exists() && build.try_wait().unwrap().is_none() {}
        build.kill().unwrap();
        build.wait().unwrap();
        fs::rename(
            book.path(&format!("content/{round}")),
            book.path(&format!("content/{}", round + 1)),
        )
        .unwrap();
    }
    book.write("book/.dotbook-staging/0", "half a file");
    assert!(!book.build().stderr.contains("warning"));
    book.run(&["build", "-d", "fresh"]).succeeded();
    assert!(book.tree("book") == book.tree("fresh"));
}

#[test]
fn a_damaged_manifest_deletes_nothing() {
    for damage in ["", "{\"version\":1,\"fil", r#"{"version":1,"files":{"../book.toml":["0"]}}"#] {
        let book = TestBook::new();
        publish(&book, &["a.html", "old.html"], "1").unwrap();
        book.write(MANIFEST, damage);
        assert!(publish(&book, &["a.html"], "1").unwrap().contains("is damaged"));
        assert_eq!(publish(&book, &["a.html"], "2").unwrap(), "");
        assert_eq!(names(&book), ["a.html", "old.html"]);
    }
}

#[test]
fn a_manifest_from_a_newer_version_is_left_alone() {
    let book = TestBook::new().file(MANIFEST, r#"{"version":2}"#);
    assert!(publish(&book, &["a.html"], "1").unwrap_err().message.contains("a newer dotbook"));
    assert_eq!(book.read(MANIFEST), r#"{"version":2}"#);
}
