//! Where a connection comes from.

use std::net::{AddrParseError, IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use axum::http::HeaderMap;
use ipnet::IpNet;

/// A proxy's address, or a network of them.
#[derive(Clone, Copy, Debug)]
pub struct TrustedProxy(IpNet);

impl FromStr for TrustedProxy {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match (text.parse::<IpAddr>(), text.parse::<IpNet>()) {
            (Ok(ip), _) => Ok(Self(ip.to_canonical().into())),
            (_, Ok(network)) => Ok(Self(network)),
            _ => Err("give an IP address, such as 127.0.0.1, or a network, such as 172.16.0.0/12"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Caller(IpAddr);

impl Caller {
    /// Each proxy adds the address that called it to the end of `X-Forwarded-For`. So the list is read backwards, for
    /// as long as the one who wrote the entry is trusted.
    pub fn of(peer: IpAddr, headers: &HeaderMap, proxies: &[TrustedProxy]) -> Self {
        let lists = headers.get_all("x-forwarded-for").iter().map(|list| list.to_str().unwrap_or_default());
        let mut hops = lists.flat_map(|list| list.split(',')).rev();
        let mut ip = peer.to_canonical();
        while proxies.iter().any(|proxy| proxy.0.contains(&ip))
            && let Some(Ok(earlier)) = hops.next().map(parse_hop)
        {
            ip = earlier.to_canonical();
        }
        Self(match ip {
            // One network has all the addresses that begin alike.
            IpAddr::V6(ip) if !ip.is_loopback() => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

/// Some proxies add the port.
fn parse_hop(text: &str) -> Result<IpAddr, AddrParseError> {
    text.trim().parse().or_else(|_| text.trim().parse().map(|address: SocketAddr| address.ip()))
}

#[test]
fn a_caller_cannot_choose_its_own_address() {
    let of = |peer: &str, list: &str, proxies: &[&str]| {
        let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), list.parse().unwrap())]);
        let proxies: Vec<TrustedProxy> = proxies.iter().map(|proxy| proxy.parse().unwrap()).collect();
        Caller::of(peer.parse().unwrap(), &headers, &proxies).0.to_string()
    };
    assert_eq!(of("127.0.0.1", "192.0.2.1", &[]), "127.0.0.1");
    assert_eq!(of("::ffff:127.0.0.1", "192.0.2.1, 192.0.2.2:5000", &["127.0.0.1"]), "192.0.2.2");
    assert_eq!(of("192.0.2.9", "192.0.2.1", &["127.0.0.1"]), "192.0.2.9");
    assert_eq!(of("10.0.0.1", "192.0.2.1, 192.0.2.2, 10.0.0.2", &["10.0.0.0/8"]), "192.0.2.2");
    assert_eq!(of("10.0.0.1", "192.0.2.1, unknown", &["10.0.0.0/8"]), "10.0.0.1");
    assert_eq!(of("2001:db8::5", "", &[]), "2001:db8::");
}
