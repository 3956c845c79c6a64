//! SGF, pictures and moves. Whatever is read has to be written as text that reads back the same.
#![no_main]

use dots_core::{Action, Komi, Position, Size, sgf};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(record) = sgf::read(text) {
        assert_eq!(
            sgf::read(&sgf::write(&record.game)).expect("our own record reads back").game,
            record.game
        );
    }
    if let Ok(position) = text.parse::<Position>() {
        assert_eq!(position.to_string().parse().as_ref(), Ok(&position));
        let prisoners: usize = position.captures().iter().map(|capture| capture.dots.len()).sum();
        assert_eq!(prisoners as i32, position.scores().iter().sum());
    }
    if let Ok(action) = text.parse::<Action>() {
        assert_eq!(action.to_string().parse(), Ok(action));
    }
    if let Ok(komi) = text.parse::<Komi>() {
        assert_eq!(komi.to_string().parse(), Ok(komi));
    }
    let _ = text.parse::<Size>();
});
