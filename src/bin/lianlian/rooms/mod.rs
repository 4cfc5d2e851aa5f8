//! The rooms that `serve` holds, at `rooms/CODE`. Nothing of them is logged or written to disk.

mod caller;
mod connection;
mod guesses;
mod open_room;
mod origin;
mod rate_limit;
mod registry;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use caller::Caller;
use lianlian::room::protocol::Address;
use lianlian::room::{Code, limits};
pub use origin::{WebAddress, origin_of};
use registry::Registry;

/// The default would be most of what a connection costs.
const READ_BUFFER: usize = 1024;

/// `addresses` is where other devices may find this server.
pub fn router(allowed: Vec<url::Origin>, addresses: Vec<Address>) -> Router {
    Router::new()
        .route("/rooms/{code}", get(connect))
        .with_state((Arc::new(Registry::new(addresses)), allowed.into()))
}

async fn connect(
    State((registry, allowed)): State<(Arc<Registry>, Arc<[url::Origin]>)>,
    Extension(peer): Extension<SocketAddr>,
    Path(code): Path<String>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    // A plain request asks only whether the server is there. The answer says nothing of the code.
    let Ok(upgrade) = upgrade else {
        let headers = [(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (header::CACHE_CONTROL, "no-store")];
        return (StatusCode::NO_CONTENT, headers).into_response();
    };
    if !origin::is_allowed(&headers, &allowed) {
        return (StatusCode::FORBIDDEN, "This site may not use these rooms: see --allow-origin.\n")
            .into_response();
    }
    let code = Code::parse(&code);
    let caller = Caller::of(peer.ip(), &headers);
    upgrade
        .read_buffer_size(READ_BUFFER)
        .max_frame_size(limits::MESSAGE)
        .max_message_size(limits::MESSAGE)
        .on_upgrade(move |socket| connection::serve(socket, registry, code, caller))
}
