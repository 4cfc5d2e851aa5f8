//! Taking connections, and closing those that say nothing.

use std::convert::Infallible;
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

/// Each open connection holds one of the process's file handles, of which there may be only 1,024.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
const RETRY_AFTER: Duration = Duration::from_millis(50);

pub async fn serve(listener: TcpListener, app: Router) -> Infallible {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(LONGEST_SILENCE);
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                tokio::spawn(
                    http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(app.clone())),
                );
            }
            // Most likely the handles have run out, until the silent ones are closed.
            Err(_) => tokio::time::sleep(RETRY_AFTER).await,
        }
    }
}
