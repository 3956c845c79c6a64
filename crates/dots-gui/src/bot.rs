//! A bot thinking on a thread of its own.

use std::hash::{BuildHasher, RandomState};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use board_play::{Level, Match};
use eframe::egui::Context;

/// How long a bot takes over a move.
#[derive(Clone, Copy)]
pub struct Pace {
    /// Without a pause, nobody could follow a run of captures.
    pub least: Duration,
    pub most: Duration,
}

impl Default for Pace {
    fn default() -> Pace {
        Pace { least: Duration::from_millis(350), most: Duration::from_millis(1500) }
    }
}

/// One move being thought about. Dropping it stops the search and discards the answer.
pub struct Thinking {
    answer: mpsc::Receiver<Option<String>>,
    abandoned: Arc<AtomicBool>,
}

impl Thinking {
    /// Wakes the window when the answer is ready, so that nothing has to poll for it.
    pub fn start(game: Match, level: Level, pace: Pace, window: Context) -> Thinking {
        let (sender, answer) = mpsc::channel();
        let abandoned = Arc::new(AtomicBool::new(false));
        let stop = Arc::clone(&abandoned);
        thread::spawn(move || {
            let began = Instant::now();
            let spent = || match stop.load(Ordering::Relaxed) {
                true => 1.0,
                false => began.elapsed().div_duration_f32(pace.most),
            };
            let seed = RandomState::new().hash_one(began);
            // A bot that fails must not leave the window waiting for ever.
            let choice = catch_unwind(AssertUnwindSafe(|| game.bot_move(level, seed, &spent)));
            thread::sleep(pace.least.saturating_sub(began.elapsed()));
            if sender.send(choice.ok().flatten()).is_ok() {
                window.request_repaint();
            }
        });
        Thinking { answer, abandoned }
    }

    /// `None` until the bot has finished; then its move, if it found one.
    pub fn answer(&self) -> Option<Option<String>> {
        self.answer.try_recv().ok()
    }
}

impl Drop for Thinking {
    fn drop(&mut self) {
        self.abandoned.store(true, Ordering::Relaxed);
    }
}
