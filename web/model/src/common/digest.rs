//! A short stand-in for a text. Some are stored, so it is the same in every release.

use std::hash::Hasher;

pub fn digest(text: &str) -> u32 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    let hash = hasher.finish();
    (hash ^ hash >> 32) as u32
}
