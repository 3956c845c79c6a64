use serde_json::{Value, json};

fn ask(question: &str, request: Value) -> Value {
    serde_json::from_str(&board_wasm::ask(question, &request.to_string())).unwrap()
}

fn record(setup: Value, moves: &str) -> Value {
    json!({"version": 1, "setup": setup, "moves": moves.split_whitespace().collect::<Vec<_>>()})
}

fn boxes(moves: &str) -> Value {
    record(json!({"game": "boxes", "size": "2x2"}), moves)
}

fn dots(rules: &str, moves: &str) -> Value {
    record(json!({"game": "dots", "size": "5x5", "rules": rules}), moves)
}

#[test]
fn a_bad_request_is_refused_whatever_the_question() {
    let questions = "state play aim edit import export bot advise values explain question judge";
    for question in questions.split(' ').chain(["unheard-of"]) {
        for request in [json!(7), json!({}), json!({"record": boxes("a1-b1 a1-b1")})] {
            assert!(ask(question, request.clone())["refused"].is_object(), "{question} {request}");
        }
    }
}

#[test]
fn the_rules_decide_which_buttons_there_are() {
    let actions = |record| ask("state", json!({"record": record}))["ok"]["actions"].clone();
    assert_eq!(actions(dots("casual", "c3 a1")), json!(["pass", "resign"]));
    assert_eq!(actions(dots("competitive", "c3 a1")), json!(["ground", "resign"]));
    assert_eq!(actions(dots("casual", "pass pass")), json!([]));
}

#[test]
fn a_player_cannot_type_the_other_players_resignation() {
    assert!(ask("play", json!({"record": boxes(""), "move": "resign:1"}))["refused"].is_object());
}

#[test]
fn each_place_is_described_by_what_is_there() {
    let (lines, ring) =
        (boxes("a1-b1 a1-a2 a2-b2 c2-c3 b3-c3"), dots("casual", "b3 c3 c4 a1 d3 e1 c2"));
    for (record, name, kind) in [
        (&lines, "a1-b1", "drawn"),
        (&lines, "b1-b2", "takes"),
        (&lines, "b2-c2", "gives"),
        (&lines, "b1-c1", "safe"),
        (&ring, "b3", "dot"),
        (&ring, "c3", "captured"),
        (&ring, "e5", "free"),
    ] {
        let aim = ask("aim", json!({"record": record, "move": name}));
        assert_eq!(aim["ok"]["description"]["key"], format!("board.place.{kind}"), "{name}");
    }
}

#[test]
fn the_sandbox_hands_a_box_round_and_frees_it_with_its_line() {
    let mut record = boxes("");
    let mut owners = |name| {
        record = ask("edit", json!({"record": record, "move": name}))["ok"].clone();
        record["setup"]["owners"].clone()
    };
    let seen = ["a1-b1", "a1-a2", "a2-b2", "b1-b2", "a1", "a1", "a1-a2"].map(&mut owners);
    assert_eq!(json!(seen), json!([null, null, null, "..A.", "..B.", "..A.", null]));
}

#[test]
fn arrows_reach_a_finished_box_only_in_the_sandbox() {
    let right_of_its_side = |editing| {
        let record = boxes("a1-b1 a1-a2 a2-b2 b1-b2");
        let request =
            json!({"record": record, "editing": editing, "move": "a1-a2", "direction": "right"});
        ask("aim", request)["ok"]["name"].clone()
    };
    assert_eq!([right_of_its_side(true), right_of_its_side(false)], ["a1", "b1-b2"]);
}
