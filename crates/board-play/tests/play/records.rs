use board_play::{Match, Record, RecordError};

/// Users have stored this. It must keep opening.
const VERSION_1: &str = r#"{"version":1,"setup":{"game":"boxes","size":"1x2","mustTake":true,"players":3,"turn":"C","bits":"1010110","owners":"B."},"moves":["b2-c2"]}"#;

#[test]
fn a_version_1_record_opens_whole() {
    let game = Match::import(VERSION_1).unwrap().game;
    assert_eq!(game.boxes().unwrap().position().picture().unwrap(), "+-+-+\n|B|\n+-+ +\n");
    assert_eq!(game.status().to_string(), "A to move.");
    assert_eq!(game.export().text.trim_end(), VERSION_1);
}

#[test]
fn a_later_format_is_refused_by_its_version() {
    assert_eq!(Record::from_json(r#"{"version":2,"game":[]}"#), Err(RecordError::Newer(2)));
}

#[test]
fn a_damaged_record_names_the_cause() {
    for (from, to, cause) in [
        ("b2-c2", "a1-b1", "move 1, `a1-b1`: a1-b1 is already drawn"),
        ("1x2", "0x2", "a board has 1 to 20 boxes each way, not 0x2"),
        ("\"B.\"", "\".B\"", "the box b1 has an owner but lacks a side"),
        ("\"B.\"", "\"é\"", "`owners` needs a letter or `.` for each of the 2 boxes"),
        (":3", ":2", "there is no player C in a game for 2"),
        ("]}", "", "this saved game is damaged"),
    ] {
        let message = Match::import(&VERSION_1.replace(from, to)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
