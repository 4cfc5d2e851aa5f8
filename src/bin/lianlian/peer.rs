//! The other end of a connection, as each of its requests knows it.

use std::net::IpAddr;

use tokio_util::sync::CancellationToken;

#[derive(Clone)]
pub struct Peer {
    pub ip: IpAddr,
    /// Cancelled when this device may no longer use the server.
    pub shut_out: CancellationToken,
}
