use board_play::{Arg, Phrase, Words};

#[test]
fn a_translation_reaches_nested_phrases_and_lists() {
    let mut words = Words::english();
    words.set("game.shared-win", "{players} gewinnen {score}.");
    words.set("list.and", " und ");
    words.set("game.score-joiner", ":");
    words.set("boxes.player.0", "Anna");
    let players: Arg = (0..3).map(|seat| Phrase::new(format!("boxes.player.{seat}"))).collect();
    let phrase = Phrase::new("game.shared-win")
        .with("players", players)
        .with("score", Arg::Score(vec![2, -1]));
    assert_eq!(words.say(&phrase), "Anna, B und C gewinnen 2:−1.");
}

#[test]
fn what_fills_a_gap_is_never_read_as_a_gap() {
    let phrase = Phrase::new("boxes.draws").with("player", "{line}").with("line", "a1-b1");
    assert_eq!(phrase.to_string(), "{line} draws a1-b1.");
}
