//! Where other devices may find this server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

use lianlian::room::lan::Address;

/// It is set aside for documentation, so no network has a route of its own to it.
const ELSEWHERE: (Ipv4Addr, u16) = (Ipv4Addr::new(203, 0, 113, 1), 9);

/// This machine's addresses, each with its adapter's name.
pub fn adapters() -> Vec<(IpAddr, String)> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.into_iter().map(|interface| (interface.ip(), interface.name)).collect()
}

/// For a server that listens here, the likeliest first.
pub fn for_others(listening: SocketAddr) -> Vec<Address> {
    let mut found = if listening.ip().is_unspecified() {
        adapters().into_iter().filter(|(ip, _)| ip.is_ipv4()).collect()
    } else {
        vec![(listening.ip(), String::new())]
    };
    found.retain(|(ip, _)| !ip.is_loopback());
    let default_route = default_route();
    found.sort_by_key(|&(ip, _)| unlikeliness(ip, default_route));
    let address = |(ip, adapter)| Address {
        url: format!("http://{}/", SocketAddr::new(ip, listening.port())),
        adapter,
    };
    found.into_iter().map(address).collect()
}

/// Connecting a UDP socket sends nothing. It only has the system choose the address that it would send from.
fn default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(ELSEWHERE).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Virtual machines and containers have addresses like a home network's, but not the default route.
fn unlikeliness(ip: IpAddr, default_route: Option<IpAddr>) -> u8 {
    match ip {
        _ if Some(ip) == default_route => 0,
        IpAddr::V4(ip) if ip.octets().starts_with(&[192, 168]) => 1,
        IpAddr::V4(ip) if ip.octets().starts_with(&[10]) => 2,
        IpAddr::V4(ip) if ip.is_private() => 3,
        _ => 4,
    }
}

#[test]
fn the_default_route_comes_before_a_virtual_adapter() {
    let [docker, virtual_box, wifi]: [IpAddr; 3] =
        ["172.17.0.1", "192.168.56.1", "10.4.0.23"].map(|ip| ip.parse().unwrap());
    let ordered = |default_route| {
        let mut ips = [docker, virtual_box, wifi];
        ips.sort_by_key(|&ip| unlikeliness(ip, default_route));
        ips
    };
    assert_eq!(ordered(Some(wifi)), [wifi, virtual_box, docker]);
    assert_eq!(ordered(None), [virtual_box, wifi, docker]);
}
