//! The options and facts of `boxes` blocks.

use crate::harness::{TWO_THREES, TestBook};

/// The messages of a book of one lesson.
fn faults(lesson: &str) -> Vec<String> {
    TestBook::new().lesson("a.md", format!("# A\n\n{lesson}\n")).fault_messages()
}

#[test]
fn every_fact_has_its_known_answer_and_no_other() {
    let blocks = format!(
        "{TWO_THREES}```boxes id=empty size=4x4\n```\n\n```boxes id=ring ending=\"a 4-loop and a 2-chain\"\n```\n\n\
         ```boxes id=heap size=2x3 bits=11101000000010001\n```\n\n"
    );
    let handed_back = "?after=a1-a2,b1-b2,d1-d2,c1-c2";
    let facts = [
        ("two-threes.value", "-2", "2"),
        ("two-threes.control", "two", "three"),
        ("two-threes.score", "4 to 2", "2 to 4"),
        ("two-threes.winner", "A", "B"),
        ("two-threes.margin", "2", "-2"),
        ("two-threes.best?after=a1-a2,b1-b2", "d1-d2", "c1-c2"),
        ("two-threes.best-count", "8", "1"),
        ("two-threes.move-value?after=a1-a2,b1-b2&move=c1-c2", "-1", "1"),
        ("two-threes.cost?after=a1-a2,b1-b2&move=c1-c2", "2", "0"),
        ("two-threes.on-offer?after=a1-a2", "3", "1"),
        ("two-threes.loony?after=a1-a2", "yes", "no"),
        ("two-threes.nim?after=a1-a2", "loony", "0"),
        ("two-threes.nim-winner", "A", "B"),
        ("two-threes.controlled-value", "2", "6"),
        ("two-threes.favours", "A", "B"),
        ("two-threes.turn", "B", "A"),
        ("two-threes.chain-lengths", "3 and 3", "3"),
        ("two-threes.long-chains", "2", "6"),
        ("two-threes.drawn-lines", "9", "8"),
        ("two-threes.free-lines", "8", "9"),
        ("two-threes.safe", "none", "a1-a2"),
        (&format!("two-threes.score-now{handed_back}"), "1 to 2", "4 to 2"),
        (&format!("two-threes.double-crosses{handed_back}"), "1", "0"),
        (&format!("two-threes.turns{handed_back}"), "3", "4"),
        (&format!("two-threes.open-boxes{handed_back}"), "3", "6"),
        ("empty.dots", "25", "16"),
        ("empty.boxes", "16", "25"),
        ("empty.lines", "40", "32"),
        ("empty.safe-lines", "40", "0"),
        ("empty.junctions", "16", "0"),
        ("empty.wants", "odd", "even"),
        ("empty.wants?player=B", "even", "odd"),
        ("ring.loops", "1", "2"),
        ("ring.loop-lengths", "4", "2"),
        ("ring.short-chains", "1", "0"),
        ("heap.nim", "4", "3"),
        ("heap.nim?region=a1", "4", "0"),
    ];
    let claims = |right: bool| -> String {
        facts
            .iter()
            .map(|(fact, yes, no)| format!("[{}](check:{fact})\n\n", if right { yes } else { no }))
            .collect()
    };
    assert_eq!(faults(&(blocks.clone() + &claims(true))), [""; 0]);
    assert_eq!(faults(&(blocks + &claims(false))).len(), facts.len());
}

#[test]
fn a_block_that_contradicts_itself_says_how() {
    for (options, picture, message) in [
        ("", "", "this block has no position"),
        ("ending=\"a 3-chain\"", "+ +\n\n+ +\n", "this block has both a picture and `ending`"),
        ("size=2x2", "+ +\n\n+ +\n", "this says 2x2, but the board is 1x1"),
        ("start=swedish", "+ +\n\n+ +\n", "`start` goes with `size`, in place of a picture"),
        ("size=1x1 turn=C", "", "there is no player C in a game for 2"),
        ("size=1x1 mark=c1-c2", "", "there is no dot c1 on this board, whose last dot is b2"),
        ("size=1x1 label=a1-b1", "", "`a1-b1` is not a label"),
        ("ending=\"a 5-loop\"", "", "there is no 5-loop on a square board"),
        ("", "+-+\n| |\n+-+\n", "this box has four sides but no owner"),
    ] {
        let found = faults(&format!("```boxes {options}\n{picture}```"));
        assert!(found.len() == 1 && found[0].starts_with(message), "{options}: {found:?}");
    }
}
