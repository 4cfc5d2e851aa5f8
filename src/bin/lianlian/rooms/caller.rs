//! Where a connection comes from.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::HeaderMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Caller(IpAddr);

impl Caller {
    /// Only a proxy on this machine is believed, and only in the address that it added itself.
    pub fn of(peer: IpAddr, headers: &HeaderMap) -> Self {
        let last = headers.get_all("x-forwarded-for").iter().next_back().and_then(|list| list.to_str().ok());
        let forwarded = last.and_then(|list| list.rsplit(',').next()?.trim().parse().ok());
        Self(match forwarded.filter(|_| peer.to_canonical().is_loopback()).unwrap_or(peer).to_canonical() {
            // One network has all the addresses that begin alike.
            IpAddr::V6(ip) if !ip.is_loopback() => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }

    pub fn is_this_machine(self) -> bool {
        self.0.is_loopback()
    }
}

#[test]
fn a_caller_cannot_choose_its_own_address() {
    let of = |peer: &str, list: &str| {
        let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), list.parse().unwrap())]);
        Caller::of(peer.parse().unwrap(), &headers).0.to_string()
    };
    assert_eq!(of("127.0.0.1", "192.0.2.1, 192.0.2.2"), "192.0.2.2");
    assert_eq!(of("192.0.2.9", "192.0.2.1"), "192.0.2.9");
    assert_eq!(of("2001:db8::5", ""), "2001:db8::");
}
