//! Finding a port that no other program has.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Context, Result, bail};
use tokio::net::{TcpListener, TcpSocket, lookup_host};

use super::{addresses, running};
use crate::output::tell;

pub const DEFAULT_PORT: u16 = 8642;

#[derive(Clone, Copy)]
pub enum Wanted {
    Exactly(u16),
    /// This one, or else the first spare one.
    Preferably(u16),
}

pub enum Found {
    Free(TcpListener),
    /// A Lianlian with the same games has this port.
    Running(u16),
}

/// With `page`, the site's `index.html`, it also looks for a Lianlian that serves the same.
pub async fn find(host: &str, wanted: Wanted, page: Option<&str>) -> Result<Found> {
    let (Wanted::Exactly(port) | Wanted::Preferably(port)) = wanted;
    let attempt = async |port| match bind(host, port).await {
        Ok(listener) => Ok(Found::Free(listener)),
        Err(error) => match page {
            Some(page) if running::serves_the_same(port, page).await => Ok(Found::Running(port)),
            _ => Err(error),
        },
    };
    let error = match attempt(port).await {
        Ok(found) => return Ok(found),
        Err(error) => error,
    };
    let Some(why) = unavailability(&error) else {
        return Err(error).with_context(|| format!("cannot listen on {host}, port {port}"));
    };
    if matches!(wanted, Wanted::Exactly(_)) {
        bail!("port {port} {why}; choose another with --port");
    }
    for spare in spare_ports().filter(|&spare| spare != port) {
        let Ok(found) = attempt(spare).await else { continue };
        if let Found::Free(listener) = &found {
            tell(format_args!(
                "Port {port} {why}, so this is port {}. Saves belong to an address: games and records from port \
                 {port} will not show here.",
                listener.local_addr()?.port()
            ));
        }
        return Ok(found);
    }
    Err(error).context("no port is free")
}

/// Why a port cannot be had, if another might be.
fn unavailability(error: &io::Error) -> Option<&'static str> {
    match error.kind() {
        ErrorKind::AddrInUse => Some("is taken"),
        // Windows says so, as error 10013, of a port that it has set aside or that a program holds for itself alone.
        ErrorKind::PermissionDenied => Some("is reserved"),
        _ => None,
    }
}

/// The same each time, since saves belong to an address. Windows sets ports aside by the hundred.
fn spare_ports() -> impl Iterator<Item = u16> {
    let near = 1..20;
    let far = (1..=10).map(|step| step * 1000);
    near.chain(far).map(|offset| DEFAULT_PORT + offset).chain([0])
}

pub async fn bind(host: &str, port: u16) -> io::Result<TcpListener> {
    let wanted: Vec<SocketAddr> = lookup_host((host, port)).await?.collect();
    // Windows and macOS let one program have a port on all addresses, and another have it on one. Linux does not.
    if port != 0 && !cfg!(target_os = "linux") {
        let own: Vec<IpAddr> = addresses::adapters().into_iter().map(|(ip, _)| ip).collect();
        let mut overlaps = wanted.iter().flat_map(|address| overlapping(address.ip(), &own));
        if overlaps.any(|ip| is_held(SocketAddr::new(ip, port))) {
            return Err(ErrorKind::AddrInUse.into());
        }
    }
    TcpListener::bind(&wanted[..]).await
}

/// The addresses whose listeners would share callers with one on `ip`.
fn overlapping(ip: IpAddr, own: &[IpAddr]) -> Vec<IpAddr> {
    let mut ips = vec![Ipv6Addr::UNSPECIFIED.into()];
    if ip.is_ipv4() || ip.is_unspecified() {
        ips.push(Ipv4Addr::UNSPECIFIED.into());
    }
    if ip.is_unspecified() {
        ips.extend(own.iter().filter(|other| ip.is_ipv6() || other.is_ipv4()));
    }
    ips
}

/// It binds without listening, so no firewall asks about it.
fn is_held(address: SocketAddr) -> bool {
    let attempt = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Unix this overlooks connections that have ended. On Windows it would take the port from its holder.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)
    };
    attempt().is_err_and(|error| error.kind() == ErrorKind::AddrInUse)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reserved_port_gives_way_to_one_beyond_its_range() {
        assert_eq!(unavailability(&ErrorKind::PermissionDenied.into()), Some("is reserved"));
        assert_eq!(unavailability(&ErrorKind::AddrNotAvailable.into()), None);
        assert_eq!(spare_ports().find(|port| !(8600..8700).contains(port)), Some(9642));
    }

    #[test]
    fn a_program_on_an_overlapping_address_is_found() {
        let [any, loopback]: [IpAddr; 2] = [Ipv4Addr::UNSPECIFIED.into(), Ipv4Addr::LOCALHOST.into()];
        for (theirs, ours) in [(any, loopback), (loopback, any)] {
            let other = std::net::TcpListener::bind((theirs, 0)).unwrap();
            assert!(overlapping(ours, &[loopback]).contains(&theirs));
            assert!(is_held(other.local_addr().unwrap()));
        }
        assert!(!is_held(SocketAddr::new(loopback, 0)));
    }
}
