//! The rooms that `serve` holds, at `rooms/CODE`. Nothing of them is logged or written to disk.

mod allowance;
mod caller;
mod connection;
mod hall;
mod open_room;
mod origin;

use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use caller::Caller;
use hall::Hall;
use lianlian::room::{Code, limits};
pub use origin::{WebAddress, origin_of};

/// The default would be most of what a connection costs.
const READ_BUFFER: usize = 1024;

/// `address` is where other devices find this server, if they can.
pub fn router(allowed: Vec<url::Origin>, address: Option<String>) -> Router {
    Router::new()
        .route("/rooms/{code}", get(connect))
        .with_state((Arc::new(Hall::new(address)), allowed.into()))
}

async fn connect(
    State((hall, allowed)): State<(Arc<Hall>, Arc<[url::Origin]>)>,
    Extension(peer): Extension<SocketAddr>,
    Path(code): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !origin::is_allowed(&headers, &allowed) {
        return (StatusCode::FORBIDDEN, "This site may not use these rooms: see --allow-origin.\n")
            .into_response();
    }
    let (code, caller) = (Code::parse(&code), Caller::of(peer.ip(), &headers));
    upgrade
        .read_buffer_size(READ_BUFFER)
        .max_frame_size(limits::MESSAGE)
        .max_message_size(limits::MESSAGE)
        .on_upgrade(move |socket| connection::serve(socket, hall, code, caller))
}
