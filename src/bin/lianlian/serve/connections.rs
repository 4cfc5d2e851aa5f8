//! Serving one connection, and closing it if it says nothing.

use std::time::Duration;

use axum::Router;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;

use crate::peer::Peer;

/// Each open connection holds one of the process's file handles, of which there may be only 1,024.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);

pub async fn serve(stream: TcpStream, peer: Peer, app: Router) {
    // A room's messages are small, and should not wait for one another.
    let _ = stream.set_nodelay(true);
    let shut_out = peer.shut_out.clone();
    let app = TowerToHyperService::new(app);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer.clone());
        app.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(LONGEST_SILENCE);
    let serving = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
    if let Some(Err(error)) = shut_out.run_until_cancelled(serving).await {
        tracing::trace!(%error, "a connection failed");
    }
}
