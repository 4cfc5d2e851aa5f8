//! Finding a port that no other program has.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Context, Result, bail};
use tokio::net::{TcpListener, TcpSocket, lookup_host};

use super::addresses;
use crate::output::tell;

const DEFAULT_PORT: u16 = 8642;

/// On the port that was asked for, or else on the default or the first spare one.
pub async fn listen(host: &str, asked: Option<u16>) -> Result<TcpListener> {
    let port = asked.unwrap_or(DEFAULT_PORT);
    let error = match bind(host, port).await {
        Ok(listener) => return Ok(listener),
        Err(error) => error,
    };
    let Some(why) = unavailability(&error) else {
        return Err(error).with_context(|| format!("cannot listen on {host}, port {port}"));
    };
    if asked.is_some() {
        bail!("port {port} {why}; choose another with --port");
    }
    for spare in spare_ports() {
        if let Ok(listener) = bind(host, spare).await {
            tell(format_args!(
                "Port {port} {why}, so this is port {}. Saves belong to an address: games and records from port \
                 {port} will not show here.",
                listener.local_addr()?.port()
            ));
            return Ok(listener);
        }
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

async fn bind(host: &str, port: u16) -> io::Result<TcpListener> {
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
