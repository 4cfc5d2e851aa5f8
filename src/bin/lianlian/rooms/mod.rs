//! The rooms that `serve` holds, at `rooms/CODE`. Nothing of them is written to disk, and the log has only counts.

mod caller;
mod connection;
mod guesses;
mod open_room;
mod origin;
mod rate_limit;
mod registry;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use caller::Caller;
pub use caller::TrustedProxy;
use lianlian::room::{Code, limits};
pub use origin::{WebAddress, origin_of};
use registry::{Load, Registry};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::peer::Peer;

/// The default would be most of what a connection costs.
const READ_BUFFER: usize = 1024;
/// A line for each event would let any caller fill the disk.
const LOG_EVERY: Duration = Duration::from_secs(60);
const LONGEST_STOP: Duration = Duration::from_secs(3);

pub struct RoomServer {
    registry: Arc<Registry>,
    allowed: Vec<url::Origin>,
    proxies: Vec<TrustedProxy>,
    stopping: CancellationToken,
    sockets: TaskTracker,
}

impl RoomServer {
    pub fn new(allowed: &[WebAddress], proxies: &[TrustedProxy]) -> Arc<Self> {
        Arc::new(Self {
            registry: Arc::new(Registry::new()),
            allowed: allowed.iter().map(origin_of).collect(),
            proxies: proxies.into(),
            stopping: CancellationToken::new(),
            sockets: TaskTracker::new(),
        })
    }

    pub fn router(self: &Arc<Self>) -> Router {
        Router::new().route("/rooms/{code}", get(connect)).with_state(self.clone())
    }

    /// Logs the load whenever it has changed. It never ends.
    pub async fn log_load(self: Arc<Self>) {
        let mut logged = Load::default();
        loop {
            tokio::time::sleep(LOG_EVERY).await;
            let load = self.registry.load();
            if load != logged {
                tracing::info!(load.rooms, load.connections, load.refused, "load");
                logged = load;
            }
        }
    }

    /// Tells every player, and waits a little for those who are slow to hear.
    pub async fn stop(&self) {
        let load = self.registry.load();
        tracing::info!(load.rooms, load.connections, "stopping");
        self.stopping.cancel();
        self.sockets.close();
        if tokio::time::timeout(LONGEST_STOP, self.sockets.wait()).await.is_err() {
            tracing::warn!(connections = self.sockets.len(), "not every player could be told");
        }
    }
}

async fn connect(
    State(server): State<Arc<RoomServer>>,
    Extension(peer): Extension<Peer>,
    Path(code): Path<String>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    // A plain request asks only whether the server is there. The answer says nothing of the code.
    let Ok(upgrade) = upgrade else {
        let headers = [(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (header::CACHE_CONTROL, "no-store")];
        return (StatusCode::NO_CONTENT, headers).into_response();
    };
    if !origin::is_allowed(&headers, &server.allowed) {
        tracing::debug!("refused a page of another origin");
        return (StatusCode::FORBIDDEN, "This site may not use these rooms: see --allow-origin.\n")
            .into_response();
    }
    let code = Code::parse(&code);
    let caller = Caller::of(peer.ip, &headers, &server.proxies);
    upgrade
        .read_buffer_size(READ_BUFFER)
        .max_frame_size(limits::MESSAGE)
        .max_message_size(limits::MESSAGE)
        .on_upgrade(async move |socket| {
            let serving = connection::serve(socket, &server.registry, code, caller, &server.stopping);
            let _running = server.sockets.token();
            peer.shut_out.run_until_cancelled(serving).await;
        })
}
