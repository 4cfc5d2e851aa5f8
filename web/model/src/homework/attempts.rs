//! Where attempts are stored. Each name has its own, since a family or a class may share a device.

use lianlian::room::protocol;
use lianlian_formats::homework::{Attempt, Homework};

use crate::common::digest::digest;
use crate::platform::store::Store;

pub(super) fn stored(homework: &Homework, name: &str, store: &Store) -> Option<Attempt> {
    protocol::read(store.text(&key(homework, name))?).ok()
}

pub(super) fn store(homework: &Homework, attempt: &Attempt, store: &mut Store) {
    store.put_text(key(homework, &attempt.name), protocol::write(attempt));
}

fn key(homework: &Homework, name: &str) -> String {
    format!("homework.{:08x}.{:08x}", homework.id, digest(&name.to_lowercase()))
}
