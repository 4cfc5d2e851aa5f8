//! A room with its clock running, and the latest news of it.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use lianlian::Millis;
use lianlian::room::Room;
use lianlian::room::protocol::{self, Serials};
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, timeout};

use super::caller::Caller;

/// Changes that come sooner than this after the last news go out together.
const BATCH: Duration = Duration::from_millis(150);

/// The roster and the progress, written once for everyone. Only the latest is kept, so a slow reader holds up nobody
/// and costs no memory.
#[derive(Clone, Default)]
pub struct News {
    pub serials: Serials,
    pub roster: Utf8Bytes,
    pub progress: Utf8Bytes,
}

pub struct OpenRoom {
    pub opener: Caller,
    room: Mutex<Room>,
    opened: Instant,
    changed: Notify,
    /// `None` once the room has closed.
    news: watch::Sender<Option<News>>,
}

impl OpenRoom {
    /// The room's time 0 is now.
    pub fn new(room: Room, opener: Caller) -> Self {
        let mut news = News::default();
        news.update(&room);
        let news = watch::Sender::new(Some(news));
        Self { opener, room: Mutex::new(room), opened: Instant::now(), changed: Notify::new(), news }
    }

    pub fn listen(&self) -> watch::Receiver<Option<News>> {
        self.news.subscribe()
    }

    pub fn look<T>(&self, see: impl FnOnce(&Room, Millis) -> T) -> T {
        self.locked(|room, now| see(room, now))
    }

    pub fn change<T>(&self, act: impl FnOnce(&mut Room, Millis) -> T) -> T {
        let result = self.locked(act);
        self.changed.notify_one();
        result
    }

    /// Keeps time and tells the news, until the room expires.
    pub async fn run(&self) {
        while let Some((has_news, wait)) = self.locked(|room, now| self.advance(room, now)) {
            if has_news {
                sleep(BATCH).await;
            } else {
                let _ = timeout(Duration::from_millis(wait), self.changed.notified()).await;
            }
        }
        self.news.send_replace(None);
    }

    /// Whether there was news, and how long until something is due. `None` if the room has expired.
    fn advance(&self, room: &mut Room, now: Millis) -> Option<(bool, Millis)> {
        room.advance(now);
        let has_news = self.news.send_if_modified(|news| news.as_mut().is_some_and(|news| news.update(room)));
        (now < room.expires_at()).then(|| (has_news, room.next_due(now).saturating_sub(now)))
    }

    fn locked<T>(&self, act: impl FnOnce(&mut Room, Millis) -> T) -> T {
        let mut room = self.room.lock().unwrap_or_else(PoisonError::into_inner);
        act(&mut room, self.opened.elapsed().as_millis() as Millis)
    }
}

impl News {
    /// Writes again what has changed, and says whether anything had.
    fn update(&mut self, room: &Room) -> bool {
        let before = std::mem::replace(&mut self.serials, room.serials());
        if self.serials.roster != before.roster {
            self.roster = protocol::write(&room.roster()).into();
        }
        if self.serials.progress != before.progress {
            self.progress = protocol::write(&room.progress()).into();
        }
        self.serials != before
    }
}
