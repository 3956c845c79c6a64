//! The one source of time for games and limits, so that tests can turn it by hand.

use std::time::{Duration, Instant, SystemTime};

use tokio::sync::watch;

/// A span in milliseconds, or a moment in milliseconds since 1970.
pub(crate) type Millis = u64;

pub(crate) const SECOND: Millis = 1000;
pub(crate) const MINUTE: Millis = 60 * SECOND;
pub(crate) const DAY: Millis = 24 * 60 * MINUTE;

/// Tells the server the time.
#[derive(Clone, Debug)]
pub struct Time(Source);

#[derive(Clone, Debug)]
enum Source {
    /// Reads the date once, so that setting the system's clock cannot decide a game.
    System {
        date: Millis,
        read_at: Instant,
    },
    Manual(watch::Sender<Millis>),
}

/// Moves a manual [`Time`] forward.
#[derive(Clone, Debug)]
pub struct TimeControl(watch::Sender<Millis>);

impl Time {
    /// Real time.
    pub fn system() -> Self {
        let date = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self(Source::System { date: date.as_millis() as Millis, read_at: Instant::now() })
    }

    /// A time that stands still, `since_1970`, until its control moves it.
    pub fn manual(since_1970: Duration) -> (Self, TimeControl) {
        let now = watch::Sender::new(since_1970.as_millis() as Millis);
        (Self(Source::Manual(now.clone())), TimeControl(now))
    }

    pub(crate) fn now(&self) -> Millis {
        match &self.0 {
            Source::System { date, read_at } => date + read_at.elapsed().as_millis() as Millis,
            Source::Manual(now) => *now.borrow(),
        }
    }

    /// Waits for `moment`, or for ever if there is none.
    pub(crate) async fn until(&self, moment: Option<Millis>) {
        let Some(moment) = moment else { return std::future::pending().await };
        match &self.0 {
            Source::System { .. } => {
                tokio::time::sleep(Duration::from_millis(moment.saturating_sub(self.now()))).await
            }
            Source::Manual(now) => drop(now.subscribe().wait_for(|&now| now >= moment).await),
        }
    }
}

impl TimeControl {
    /// Lets `span` pass at once.
    pub fn advance(&self, span: Duration) {
        self.0.send_modify(|now| *now += span.as_millis() as Millis);
    }
}
