//! Taking connections, from this computer alone or from the network too.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use axum::Router;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, oneshot, watch};
use tokio_util::sync::CancellationToken;

use super::{connections, ports};
use crate::peer::Peer;

const RETRY_AFTER: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub struct Listening {
    pub address: SocketAddr,
    /// Whether another device has connected since the address last changed.
    pub has_guest: bool,
}

struct Switch {
    lets_others_in: bool,
    done: oneshot::Sender<io::Result<()>>,
}

pub struct Listener {
    socket: TcpListener,
    state: watch::Sender<Listening>,
    switches: mpsc::Receiver<Switch>,
    /// Each connection from the network has a child of it.
    guests: CancellationToken,
}

/// A way to the listener while it runs.
#[derive(Clone)]
pub struct ListenerHandle {
    state: watch::Receiver<Listening>,
    switches: mpsc::Sender<Switch>,
}

impl ListenerHandle {
    pub fn state(&self) -> Listening {
        *self.state.borrow()
    }

    pub async fn let_others_in(&self, lets_others_in: bool) -> io::Result<()> {
        let (done, result) = oneshot::channel();
        self.switches.send(Switch { lets_others_in, done }).await.map_err(io::Error::other)?;
        result.await.map_err(io::Error::other)?
    }
}

impl Listener {
    pub fn new(socket: TcpListener) -> io::Result<(Self, ListenerHandle)> {
        let (state, watcher) = watch::channel(Listening { address: socket.local_addr()?, has_guest: false });
        let (sender, switches) = mpsc::channel(1);
        let listener = Self { socket, state, switches, guests: CancellationToken::new() };
        Ok((listener, ListenerHandle { state: watcher, switches: sender }))
    }

    /// It ends only if the port is lost in a switch.
    pub async fn run(mut self, app: Router) -> io::Result<()> {
        loop {
            tokio::select! {
                accepted = self.socket.accept() => match accepted {
                    Ok((stream, from)) => {
                        let peer = self.admit(&stream, from);
                        tokio::spawn(connections::serve(stream, peer, app.clone()));
                    }
                    // Most likely the file handles have run out, until the silent connections are closed.
                    Err(error) => {
                        tracing::debug!(%error, "cannot take a connection");
                        tokio::time::sleep(RETRY_AFTER).await;
                    }
                },
                Some(switch) = self.switches.recv() => self = self.switched(switch).await?,
            }
        }
    }

    fn admit(&self, stream: &TcpStream, from: SocketAddr) -> Peer {
        let ip = from.ip().to_canonical();
        if ip.is_loopback() {
            return Peer { ip, shut_out: CancellationToken::new() };
        }
        // Trying the address on this computer shows nothing about the firewall.
        if stream.local_addr().is_ok_and(|own| own.ip() != from.ip()) {
            self.state.send_modify(|state| state.has_guest = true);
        }
        Peer { ip, shut_out: self.guests.child_token() }
    }

    /// The port stays the same, so the old socket must go before the new one is made. Open connections outlive it.
    async fn switched(mut self, Switch { lets_others_in, done }: Switch) -> io::Result<Self> {
        let before = self.state.borrow().address;
        let ip = if lets_others_in { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let mut result = Ok(());
        if before.ip() != ip {
            drop(self.socket);
            match ports::bind(&ip.to_string(), before.port()).await {
                Ok(socket) => {
                    self.socket = socket;
                    std::mem::take(&mut self.guests).cancel();
                    let address = self.socket.local_addr()?;
                    self.state.send_replace(Listening { address, has_guest: false });
                    tracing::info!(%address, "listening");
                }
                Err(error) => {
                    tracing::warn!(%ip, %error, "cannot listen");
                    self.socket = TcpListener::bind(before).await?;
                    result = Err(error);
                }
            }
        }
        // The page that asked may have gone.
        let _ = done.send(result);
        Ok(self)
    }
}
