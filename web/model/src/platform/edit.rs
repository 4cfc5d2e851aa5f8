//! A change to storage, which holds a text under each key.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Every key of ours begins so.
pub const PREFIX: &str = "lianlian.";

pub type Entries = BTreeMap<String, String>;

/// A key, and its new contents or `None` to remove it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    pub key: String,
    pub text: Option<String>,
}
