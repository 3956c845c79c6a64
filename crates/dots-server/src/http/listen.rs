//! Accepts connections. `axum::serve` would neither count them nor time out a silent one.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

use super::peer::Peer;
use super::{PATIENCE, router};
use crate::app::App;

/// Serves until the app is told to stop.
pub(crate) async fn listen(listener: TcpListener, app: Arc<App>) {
    let router = router(app.clone());
    let mut shutdown = app.shutdown.watch();
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = shutdown.begun() => return,
        };
        let (stream, peer) = match accepted {
            Ok((stream, from)) => (stream, Peer(from.ip())),
            Err(error) => {
                // Usually the process is out of file descriptors, and some will soon close.
                tracing::error!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let admission = (!peer.is_trusted(&app.settings))
            .then(|| app.limits.plain_connections.admit(peer.0.into()));
        let Ok(admission) = admission.transpose() else { continue };
        let _ = stream.set_nodelay(true);

        let service =
            TowerToHyperService::new(tower_layer::Layer::layer(&Extension(peer), router.clone()));
        let mut shutdown = app.shutdown.watch();
        tokio::spawn(async move {
            let _admission = admission;
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(64 * 1024);
            let mut connection = std::pin::pin!(
                http.serve_connection(TokioIo::new(stream), service).with_upgrades()
            );
            tokio::select! {
                _ = connection.as_mut() => return,
                () = shutdown.begun() => connection.as_mut().graceful_shutdown(),
            }
            let _ = connection.await;
        });
    }
}
