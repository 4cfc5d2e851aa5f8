//! A room with its clock running, and the latest news of it.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use lianlian::Millis;
use lianlian::room::{Room, protocol};
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, timeout};

use super::caller::Caller;

/// Changes that come sooner than this after the last news go out together.
const BATCH: Duration = Duration::from_millis(150);

/// The roster and the progress, each with its serial, written once for everyone. Only the latest is kept, so a slow
/// reader holds up nobody and costs no memory.
pub type News = [(u64, Utf8Bytes); 2];

pub struct OpenRoom {
    pub opener: Caller,
    room: Mutex<Room>,
    opened: Instant,
    stirred: Notify,
    /// `None` once the room has closed.
    news: watch::Sender<Option<News>>,
}

impl OpenRoom {
    /// The room's time 0 is now.
    pub fn new(room: Room, opener: Caller) -> Self {
        let news = watch::Sender::new(Some(news_of(&room, News::default())));
        Self { opener, room: Mutex::new(room), opened: Instant::now(), stirred: Notify::new(), news }
    }

    pub fn listen(&self) -> watch::Receiver<Option<News>> {
        self.news.subscribe()
    }

    pub fn look<T>(&self, see: impl FnOnce(&Room, Millis) -> T) -> T {
        self.locked(|room, now| see(room, now))
    }

    pub fn change<T>(&self, act: impl FnOnce(&mut Room, Millis) -> T) -> T {
        let result = self.locked(act);
        self.stirred.notify_one();
        result
    }

    /// Keeps time and tells the news, until the room expires.
    pub async fn run(&self) {
        while let Some((has_told, wait)) = self.locked(|room, now| self.tend(room, now)) {
            if has_told {
                sleep(BATCH).await;
            } else {
                let _ = timeout(Duration::from_millis(wait), self.stirred.notified()).await;
            }
        }
        self.news.send_replace(None);
    }

    /// Whether there was news, and how long until something is due. `None` if the room has expired.
    fn tend(&self, room: &mut Room, now: Millis) -> Option<(bool, Millis)> {
        room.advance(now);
        let has_told = self.news.send_if_modified(|news| {
            let stale = news.take_if(|[roster, progress]| [roster.0, progress.0] != room.serials());
            stale.map(|stale| *news = Some(news_of(room, stale))).is_some()
        });
        (now < room.expires_at()).then(|| (has_told, room.next_due(now).saturating_sub(now)))
    }

    fn locked<T>(&self, act: impl FnOnce(&mut Room, Millis) -> T) -> T {
        let mut room = self.room.lock().unwrap_or_else(PoisonError::into_inner);
        act(&mut room, self.opened.elapsed().as_millis() as Millis)
    }
}

fn news_of(room: &Room, [roster, progress]: News) -> News {
    let renewed = |told: (u64, Utf8Bytes), serial, write: fn(&Room) -> protocol::Reply| {
        if told.0 == serial { told } else { (serial, protocol::write(&write(room)).into()) }
    };
    let [of_roster, of_progress] = room.serials();
    [renewed(roster, of_roster, Room::roster), renewed(progress, of_progress, Room::progress)]
}
