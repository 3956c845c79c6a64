//! Markdown, links and the theme, as they come out in the pages.

use std::collections::{BTreeMap, HashSet};

use percent_encoding::percent_decode_str;

use crate::harness::{TWO_THREES, TestBook};
use crate::stages::{assert_has, between, lesson};

/// Follows every link of every page as a browser would, and requires that no id repeats.
#[track_caller]
pub fn assert_links_hold(site: &BTreeMap<String, String>, other_files: &[&str]) {
    let pages = || site.iter().filter(|(path, _)| path.ends_with(".html"));
    let ids: BTreeMap<_, _> =
        pages().map(|(path, html)| (path, between(html, " id=\"", "\""))).collect();
    for (path, html) in pages().filter(|(path, _)| *path != "404.html") {
        assert_eq!(ids[path].iter().collect::<HashSet<_>>().len(), ids[path].len(), "{path}");
        let links = [between(html, " href=\"", "\""), between(html, " src=\"", "\"")].concat();
        for link in links.into_iter().filter(|link| !link.contains(':')) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let decode = |text| percent_decode_str(text).decode_utf8().unwrap().into_owned();
            let (file, anchor) = (decode(file.split('?').next().unwrap()), decode(anchor));
            let mut names: Vec<&str> = path.split('/').collect();
            if !file.is_empty() {
                names.pop();
                for name in file.split('/') {
                    if name == ".." {
                        assert!(names.pop().is_some(), "{link} leaves the site")
                    } else {
                        names.push(name)
                    }
                }
            }
            let target = names.join("/");
            assert!(
                site.contains_key(&target) || other_files.contains(&&*target),
                "{link} in {path}"
            );
            let found = || ids[&target].contains(&&*anchor);
            assert!(anchor.is_empty() || anchor.contains('=') || found(), "{link} in {path}");
        }
    }
}

#[test]
fn every_heading_gets_a_usable_anchor() {
    let text = "# A\n## Two, *three*!\n## Two three\n## two-three-1\n## Цепи и петли\n## 鎖\n\
                ## ???\n## !!!\n## Mine {#own}\n## Search open\n## Two threes\n";
    let page = lesson(format!("{text}{TWO_THREES}")).main("a.html");
    assert_eq!(
        between(&page, "<h2 id=\"", "\"").join(" "),
        "two-three two-three-1 two-three-1-1 цепи-и-петли 鎖 section section-1 own \
         section-search-open two-threes-1"
    );
}

#[test]
fn links_and_footnotes_work_on_every_page_and_in_print() {
    let text = format!(
        "# T\n## Цепи\nOne[^n], again[^n]. [Here](#цепи), [there](</x/why? é.md#Цепи-2>), [up](/), \
         [folder](/x/), [html](/x/index.html), [sheets](/sheets.html), ![p](/p%231.png) \
         <a id=\"raw\" href=\"/x/README.md#raw\">raw</a> [4 to 2](check:two-threes.score)\n\n\
         [^n]: A note with [a link](#t).\n\n{TWO_THREES}## x {{#Цепи-2}}\n\
         ```boxes size=2x2 mode=exercise\n```"
    );
    let book = lesson(&text).lesson("x/why? é.md", &text).lesson("x/README.md", &text);
    let site = book.lesson("p#1.png", "").site();
    assert_links_hold(&site, &["p#1.png"]);
    let print = between(&site["print.html"], "<main", "</main>")[0];
    assert!(!print.contains("href=\"x/"), "a link to a lesson stays on the print page");
}

#[test]
fn titles_and_captions_stay_text() {
    let nasty = "<b>&amp;'x";
    let text = format!(
        "+++\ntitle = \"{nasty}\\\"\"\ndescription = \"{nasty}\\\"\"\n+++\n## \\{nasty}\n\
         ```boxes size=2x2 caption=\"{nasty}\" alt=\"{nasty}\\\"\" label=\"a1-b1:<b>'\"\n```\n\
         ```boxes size=2x2 mode=exercise prompt=\"{nasty}\"\n```"
    );
    let config = format!("[book]\ntitle = \"{nasty}\"\nauthors = [\"{nasty}\"]");
    let words = format!("[site]\nanswer = \"{nasty}\"\nnext = \"{nasty}\"\nfigure = \"{nasty}\"");
    let site = lesson(text).file("book.toml", config).file("words.toml", words).site();
    for (path, html) in site.iter().filter(|(path, _)| path.ends_with(".html")) {
        assert!(!html.contains("<b>") && !html.contains("x\"\""), "{path}");
    }
    assert_has(&site["a.html"], "<span class=\"caption\">&lt;b&gt;&amp;amp;&#39;x</span>");
}

#[test]
fn tables_and_admonitions_are_set() {
    let page = lesson("| | a |\n|:-|--:|\n| b | 1 |\n\n> [!WARNING]\n> Careful.").main("a.html");
    assert_has(&page, "<thead><tr><td></td><th");
    assert_has(&page, "<td style=\"text-align: right\">1</td>");
    assert_has(&page, "role=\"note\"><p class=\"label\">Warning</p>\n<p>Careful.</p>\n</div>");
}

#[test]
fn a_move_in_prose_does_not_break_at_its_hyphen() {
    let text = "Draw a1-b1 & a10-a11, a 3-chain.\n\n![b1-b2](p.png)\n\n    c1-c2";
    let page = lesson(text).lesson("p.png", "").main("a.html");
    assert_eq!(between(&page, "<span class=\"move\">", "<"), ["a1-b1", "a10-a11"]);
    assert_has(&page, "</span> &amp; <span");
    assert_has(&page, "alt=\"b1-b2\"");
}

#[test]
fn pages_turn_in_the_order_of_the_summary() {
    let summary = "[Front](index.md)\n# One\n- [B](b.md)\n  - [A](a.md)\n# Two\n- [C](c.md)";
    let book = lesson("A").lesson("b.md", "B").lesson("c.md", "C").lesson("index.md", "Hello");
    let page = book.lesson("SUMMARY.md", summary).main("a.html");
    assert_has(&page, "One · Chapter 1.1</p>\n<h1>A</h1>");
    assert_has(&page, "rel=\"prev\" href=\"b.html\"");
    assert_has(&page, "rel=\"next\" href=\"c.html\"");
}

#[test]
fn a_page_does_not_grow_with_the_book() {
    let book = (100..250).fold(TestBook::new(), |book, n| book.lesson(&format!("{n}.md"), "Text"));
    let site = book.site();
    for page in ["100.html", "180.html", "249.html"] {
        let sidebar = between(&site[page], "class=\"sidebar\"", "</nav>")[0];
        assert_eq!(
            (sidebar.matches("<li").count(), sidebar.matches("aria-current").count()),
            (60, 1)
        );
    }
    assert_eq!(site["contents.html"].matches("<li>").count(), 150);
}

#[test]
fn a_lesson_may_take_the_name_of_a_generated_page() {
    let site =
        TestBook::new().lesson("print.md", "How to print").lesson("contents.md", "Box").site();
    assert_has(&site["print.html"], "href=\"book-contents.html\"");
    assert_has(&site["book-print.html"], "class=\"title-page\"");
    assert_links_hold(&site, &[]);
}

#[test]
fn a_book_overrides_and_extends_the_theme() {
    let template =
        "{% extends \"default/lesson.html\" %}{% block content %}Hi {{ super() }}{% endblock %}";
    let book = lesson("Text").file("theme/lesson.html", template).file("theme/footer.html", "Club");
    let site =
        book.file("theme/extra.css", "p{color:red}").file("theme/fonts/a.txt", "font").site();
    assert_has(&site["a.html"], "Hi <p>Text</p>");
    assert_has(&site["index.html"], "</main>\nClub");
    assert!(site["assets/book.css"].ends_with("p{color:red}\n"));
    assert_eq!(site["assets/fonts/a.txt"], "font");
}

#[test]
fn a_translation_reaches_the_pages_the_diagrams_and_the_scripts() {
    let words = "[site]\ncontents = \"Inhalt\"\n[game]\nturn = \"{player} ist am Zug.\"";
    let site = lesson(TWO_THREES).file("words.toml", words).site();
    assert_has(&site["a.html"], ">Inhalt</a>");
    assert_has(&site["a.html"], "B ist am Zug.");
    assert_has(&site["assets/words.js"], "\"game.turn\":\"{player} ist am Zug.\"");
    assert!(
        !site["assets/words.js"].contains("\"lesson."),
        "the coach's lessons are not in this book"
    );
}

#[test]
fn the_settings_reach_the_404_page_and_the_link_to_online_play() {
    let config = "[book]\ntitle = \"T\"\n[output.html]\nsite-url = \"https://example.com/club/\"\n\
                  play-online = \"https://example.com/play/\"";
    let site = lesson("Text").file("book.toml", config).site();
    assert_has(&site["404.html"], "<base href=\"/club/\">");
    assert_has(&site["a.html"], "href=\"https://example.com/play/\">Play a friend");
    assert!(!lesson("Text").site()["a.html"].contains("Play a friend"));
}

#[test]
fn every_game_has_its_blank_sheets() {
    let sheets = dotbook::games::ALL.iter().map(|game| game.sheets().len());
    assert!(sheets.clone().all(|count| count > 0));
    let page = TestBook::new().main("sheets.html");
    assert_eq!(page.matches("<section").count(), sheets.sum::<usize>());
    assert!(!page.contains("site."), "every sheet has a title in words.toml");
}
