//! The address bar and the history.

use std::cell::RefCell;
use std::net::Ipv4Addr;

use gloo::utils::{history, window};
use lianlian_model::navigation::route::Route;
use lianlian_model::platform::edit::{Edit, Entries};
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Url;

use super::host;

const LOCAL_ENDINGS: [&str; 4] = [".local", ".lan", ".home.arpa", ".internal"];

thread_local! {
    /// What the tab remembers where its storage is blocked. The entry on show in the history holds a copy.
    static STATE: RefCell<Entries> =
        RefCell::new(history().state().ok().and_then(|state| from_value(state).ok()).unwrap_or_default());
}

fn url() -> Url {
    Url::new(&window().location().href().unwrap_throw()).unwrap_throw()
}

pub fn route() -> Route {
    Route::parse(&url().hash())
}

pub fn has_route() -> bool {
    !url().hash().is_empty()
}

pub fn go(route: &Route) {
    window().location().set_hash(&route.to_string()).unwrap_throw();
}

pub fn replace(route: &Route) {
    let url = url();
    url.set_hash(&route.to_string());
    replace_entry(Some(&url.href()));
}

pub fn reload() {
    window().location().reload().unwrap_throw();
}

/// Marks this entry of the history, and says whether it had the mark: only a reload or Back finds one.
pub fn mark_visited() -> bool {
    let was_visited = history().state().is_ok_and(|state| state.is_truthy());
    replace_entry(None);
    was_visited
}

pub fn remembered() -> Entries {
    STATE.with_borrow(Entries::clone)
}

pub fn remember(Edit { key, text }: &Edit) {
    STATE.with_borrow_mut(|entries| match text {
        Some(text) => entries.insert(key.clone(), text.clone()),
        None => entries.remove(key),
    });
    replace_entry(None);
}

/// Safari refuses more than a hundred of these in ten seconds. A reload then finds the entry as it was before.
fn replace_entry(url: Option<&str>) {
    let state = STATE.with_borrow(to_value).unwrap_throw();
    let _ = history().replace_state_with_url(&state, "", url);
}

pub fn asked_language() -> Option<String> {
    url().search_params().get("lang")
}

/// Whether the page is meant for another site's frame.
pub fn is_embedded() -> bool {
    url().search_params().get("embed").as_deref() == Some("1")
}

pub fn forget_asked_language() {
    let url = url();
    url.search_params().delete("lang");
    replace_entry(Some(&url.href()));
}

/// Who else can open the page's address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// It is a game in one file, and has no address to give.
    NoAddress,
    Nobody,
    Network,
    Anyone,
}

impl Reach {
    pub fn includes_others(self) -> bool {
        matches!(self, Self::Network | Self::Anyone)
    }
}

pub fn path() -> String {
    url().pathname().trim_end_matches("index.html").into()
}

pub fn of_page() -> (String, Reach) {
    if host::is_one_file() {
        return (String::new(), Reach::NoAddress);
    }
    let url = url();
    (url.origin() + &url.pathname(), reach(&url.hostname()))
}

fn reach(host: &str) -> Reach {
    match host.parse::<Ipv4Addr>() {
        Ok(ip) if ip.is_loopback() || ip.is_unspecified() => Reach::Nobody,
        Ok(ip) if ip.is_private() || ip.is_link_local() => Reach::Network,
        Err(_) if host.ends_with("localhost") || host == "[::1]" => Reach::Nobody,
        Err(_) if !host.contains('.') || LOCAL_ENDINGS.iter().any(|ending| host.ends_with(ending)) => {
            Reach::Network
        }
        _ => Reach::Anyone,
    }
}

#[test]
fn only_addresses_that_a_friend_can_open_are_shared() {
    assert_eq!(["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].map(reach), [Reach::Nobody; 4]);
    assert_eq!(["192.168.1.5", "172.31.0.1", "den.local", "den"].map(reach), [Reach::Network; 4]);
    assert_eq!(["example.org", "172.32.0.1", "10.example.org"].map(reach), [Reach::Anyone; 3]);
}
