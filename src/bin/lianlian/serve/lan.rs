//! "Let phones on this network join", for the page on this computer and for nobody else.

use std::net::IpAddr;

use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::http::{HeaderMap, StatusCode, Version, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Json, Router};
use lianlian::room::lan::{PATH, Status};

use super::addresses;
use super::listener::{ListenerHandle, Listening};
use crate::peer::Peer;

const PROXY_HEADERS: [&str; 3] = ["forwarded", "via", "x-real-ip"];

#[derive(Clone)]
struct Lan {
    listener: ListenerHandle,
    can_switch: bool,
}

pub fn router(listener: ListenerHandle, can_switch: bool) -> Router {
    Router::new().route(&format!("/{PATH}"), get(show).put(switch)).with_state(Lan { listener, can_switch })
}

/// Anyone else gets `null`, which is no error: their page simply has no switch.
async fn show(
    State(lan): State<Lan>,
    Extension(peer): Extension<Peer>,
    version: Version,
    headers: HeaderMap,
) -> Response {
    let is_own = is_own_page(peer.ip, version, &headers, lan.listener.state().address.port());
    ([(header::CACHE_CONTROL, "no-store")], Json(is_own.then(|| lan.status()))).into_response()
}

async fn switch(
    State(lan): State<Lan>,
    Extension(peer): Extension<Peer>,
    version: Version,
    headers: HeaderMap,
    wanted: Result<Json<bool>, JsonRejection>,
) -> Response {
    // A browser names the origin of every `PUT`.
    let is_own = headers.contains_key(header::ORIGIN)
        && is_own_page(peer.ip, version, &headers, lan.listener.state().address.port());
    if !is_own || !lan.can_switch {
        return (StatusCode::FORBIDDEN, "Only Lianlian's own page, on its own computer, can change this.\n")
            .into_response();
    }
    let Json(is_on) = match wanted {
        Ok(wanted) => wanted,
        Err(rejection) => return rejection.into_response(),
    };
    match lan.listener.let_others_in(is_on).await {
        Ok(()) => Json(lan.status()).into_response(),
        Err(error) => (StatusCode::CONFLICT, error.to_string()).into_response(),
    }
}

impl Lan {
    fn status(&self) -> Status {
        let Listening { address, has_guest } = self.listener.state();
        let is_on = !address.ip().is_loopback();
        Status { is_on, can_switch: self.can_switch, addresses: addresses::for_others(address), has_guest }
    }
}

fn is_own_page(peer: IpAddr, version: Version, headers: &HeaderMap, port: u16) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
    // Any other name might be one that another site has pointed at this computer.
    let is_own_name = ["127.0.0.1", "localhost", "[::1]"]
        .iter()
        .any(|name| host == format!("{name}:{port}") || port == 80 && host == *name);
    // No browser speaks HTTP/1.0, but nginx does.
    let is_proxied = version < Version::HTTP_11
        || headers
            .keys()
            .any(|name| PROXY_HEADERS.contains(&name.as_str()) || name.as_str().starts_with("x-forwarded-"));
    let is_same_origin =
        headers.get_all(header::ORIGIN).iter().all(|origin| *origin == format!("http://{host}"))
            && headers.get_all("sec-fetch-site").iter().all(|site| site == "same-origin");
    peer.is_loopback() && is_own_name && !is_proxied && is_same_origin
}

#[test]
fn only_the_page_on_this_computer_is_its_own() {
    let is_own = |peer: &str, version, changes: &[(&'static str, &str)]| {
        let mut headers = HeaderMap::new();
        for &(name, value) in
            [("host", "127.0.0.1:8642"), ("origin", "http://127.0.0.1:8642")].iter().chain(changes)
        {
            headers.insert(name, value.parse().unwrap());
        }
        is_own_page(peer.parse().unwrap(), version, &headers, 8642)
    };
    assert!(is_own("127.0.0.1", Version::HTTP_11, &[("sec-fetch-site", "same-origin")]));
    assert!(is_own(
        "::1",
        Version::HTTP_11,
        &[("host", "localhost:8642"), ("origin", "http://localhost:8642")]
    ));
    assert!(!is_own("192.0.2.7", Version::HTTP_11, &[]));
    assert!(!is_own("127.0.0.1", Version::HTTP_10, &[]));
    let strangers: [&[_]; 9] = [
        &[("origin", "https://games.example")],
        &[("origin", "http://127.0.0.1:3000")],
        &[("origin", "null")],
        &[("sec-fetch-site", "same-site")],
        &[("host", "rebound.example:8642"), ("origin", "http://rebound.example:8642")],
        &[("host", "127.0.0.1:8080"), ("origin", "http://127.0.0.1:8080")],
        &[("x-forwarded-for", "127.0.0.1")],
        &[("forwarded", "for=192.0.2.7")],
        &[("via", "1.1 proxy")],
    ];
    for changes in strangers {
        assert!(!is_own("127.0.0.1", Version::HTTP_11, changes), "{changes:?}");
    }
}
