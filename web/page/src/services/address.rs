//! The address bar and the history.

use std::net::Ipv4Addr;

use gloo::utils::{history, window};
use lianlian_model::route::Route;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::Url;

const LOCAL_ENDINGS: [&str; 5] = [".localhost", ".local", ".lan", ".home.arpa", ".internal"];

fn url() -> Url {
    Url::new(&window().location().href().unwrap_throw()).unwrap_throw()
}

pub fn route() -> Route {
    Route::parse(&url().hash())
}

pub fn go(route: &Route) {
    window().location().set_hash(&route.to_string()).unwrap_throw();
}

pub fn reload() {
    window().location().reload().unwrap_throw();
}

/// Marks this entry of the history, and says whether it had the mark: only a reload or Back finds one.
pub fn mark_visited() -> bool {
    let was_visited = history().state().is_ok_and(|state| state.is_truthy());
    // Safari refuses more than a hundred of these in ten seconds, which costs only the mark.
    let _ = history().replace_state(&JsValue::TRUE, "");
    was_visited
}

pub fn asked_language() -> Option<String> {
    url().search_params().get("lang")
}

pub fn forget_asked_language() {
    let url = url();
    url.search_params().delete("lang");
    let _ = history().replace_state_with_url(&JsValue::TRUE, "", Some(&url.href()));
}

/// The page's address, unless it only works on this machine or network.
pub fn shareable() -> Option<String> {
    let url = url();
    (!is_local(&url.hostname())).then(|| url.origin() + &url.pathname())
}

fn is_local(host: &str) -> bool {
    match host.parse::<Ipv4Addr>() {
        Ok(ip) => ip.is_loopback() || ip.is_private() || ip.is_link_local() || ip.is_unspecified(),
        Err(_) => !host.contains('.') || LOCAL_ENDINGS.iter().any(|ending| host.ends_with(ending)),
    }
}

#[test]
fn only_addresses_that_a_friend_can_open_are_shared() {
    let local = ["localhost", "127.0.0.1", "192.168.1.5", "172.31.0.1", "[::1]", "den.local", "0.0.0.0"];
    assert_eq!(local.map(is_local), [true; 7]);
    assert_eq!(["example.org", "172.32.0.1", "10.example.org"].map(is_local), [false; 3]);
}
