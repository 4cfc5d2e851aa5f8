//! What the program tells a page on its own computer, at `lan`, about letting other devices in.

use serde::{Deserialize, Serialize};

pub const PATH: &str = "lan";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// Whether other devices can connect.
    pub is_on: bool,
    /// Whether the page may change that, by a `PUT` of `true` or `false`.
    pub can_switch: bool,
    /// Where they may find this server, the likeliest first.
    pub addresses: Vec<Address>,
    /// Whether one has connected since it was turned on.
    pub has_guest: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub url: String,
    /// The system's name for the network adapter, or empty.
    pub adapter: String,
}
