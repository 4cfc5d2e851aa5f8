//! Taking connections, and closing those that say nothing.

use std::convert::Infallible;
use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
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
            Ok((stream, peer)) => {
                // A room's messages are small, and should not wait for one another.
                let _ = stream.set_nodelay(true);
                let app = TowerToHyperService::new(app.clone());
                let service = service_fn(move |mut request: Request<Incoming>| {
                    request.extensions_mut().insert(peer);
                    app.call(request)
                });
                tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
            }
            // Most likely the handles have run out, until the silent ones are closed.
            Err(_) => tokio::time::sleep(RETRY_AFTER).await,
        }
    }
}
