//! Tells every task to stop, and waits until they have.

use tokio::sync::watch;

#[derive(Clone, Default)]
pub(crate) struct Shutdown(watch::Sender<bool>);

/// Held by a task for as long as a shutdown should wait for it.
pub(crate) struct ShutdownWatch(watch::Receiver<bool>);

impl Shutdown {
    pub fn watch(&self) -> ShutdownWatch {
        ShutdownWatch(self.0.subscribe())
    }

    pub fn has_begun(&self) -> bool {
        *self.0.borrow()
    }

    pub async fn begin_and_wait(&self) {
        self.0.send_replace(true);
        self.0.closed().await;
    }
}

impl ShutdownWatch {
    pub async fn begun(&mut self) {
        let _ = self.0.wait_for(|&begun| begun).await;
    }
}
