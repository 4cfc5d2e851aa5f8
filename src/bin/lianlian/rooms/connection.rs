//! One device's WebSocket.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use lianlian::room::protocol::{self, Hello, Refusal, Reply, Request, Serials};
use lianlian::room::{Code, Pass, limits};
use tokio::time::{Instant, MissedTickBehavior, interval, interval_at, timeout};
use tokio_util::sync::CancellationToken;

use super::caller::Caller;
use super::open_room::{News, OpenRoom};
use super::rate_limit::{Rate, RateLimiter};
use super::registry::Registry;

/// The burst is more than the pieces of the largest deck.
const MESSAGES: Rate = Rate { burst: 500, every: 50 };
const LONGEST_HELLO: Duration = Duration::from_secs(5);
/// Of a device that neither answers a ping nor reads.
const LONGEST_SILENCE: Duration = Duration::from_secs(15);
const BEAT: Duration = Duration::from_millis(limits::BEAT);

/// Why a connection ends.
enum End {
    Lost,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub async fn serve(
    mut socket: WebSocket,
    registry: &Arc<Registry>,
    code: Option<Code>,
    caller: Caller,
    stopping: &CancellationToken,
) {
    let ended = stopping.run_until_cancelled(run(&mut socket, registry, code, caller)).await;
    if let Err(End::Refused(refusal)) = ended.unwrap_or(Err(Refusal::Stopped.into())) {
        tracing::debug!(?refusal, "refused a connection");
        registry.count_refusal();
        let closing = async {
            send(&mut socket, &Reply::Refused(refusal)).await?;
            put(&mut socket, Message::Close(None)).await?;
            // Closing with its messages unread would reset the connection, and might take the refusal with it.
            while let Some(Ok(_)) = socket.recv().await {}
            Ok::<_, End>(())
        };
        let _ = timeout(Duration::from_secs(1), closing).await;
    }
}

async fn run(
    socket: &mut WebSocket,
    registry: &Arc<Registry>,
    code: Option<Code>,
    caller: Caller,
) -> Result<(), End> {
    let Ok(_permit) = registry.connections.try_acquire() else { return Err(Refusal::Busy.into()) };
    let Ok(first) = timeout(LONGEST_HELLO, socket.recv()).await else { return Err(End::Lost) };
    let hello = Hello::read(&text_of(first)?.ok_or(Refusal::Malformed)?)?;
    let code = code.ok_or(Refusal::NoRoom)?;
    let (open, pass) = tokio::select! {
        biased;
        admission = registry.admit(code, &hello, caller) => admission?,
        Err(end) = keep_waiting(socket) => return Err(end),
    };
    Connection { socket, registry, code, open: &open, pass, sent: Serials::default() }.run().await
}

/// Beats keep the page from calling again, and so from losing its place in the queue.
async fn keep_waiting(socket: &mut WebSocket) -> Result<Infallible, End> {
    let mut beat = interval(BEAT);
    for _ in 0..MESSAGES.burst {
        tokio::select! {
            message = socket.recv() => drop(text_of(message)?),
            _ = beat.tick() => send(socket, &Reply::Beat { now: 0, serials: Serials::default() }).await?,
        }
    }
    Err(Refusal::Busy.into())
}

struct Connection<'a> {
    socket: &'a mut WebSocket,
    registry: &'a Registry,
    code: Code,
    open: &'a OpenRoom,
    pass: Pass,
    /// The serials of the news that it has been sent.
    sent: Serials,
}

/// However the connection ends, its player is then away.
impl Drop for Connection<'_> {
    fn drop(&mut self) {
        self.open.change(|room, now| room.lose(self.pass, now));
    }
}

impl Connection<'_> {
    async fn run(mut self) -> Result<(), End> {
        let mut news = self.open.listen();
        self.sent = self.open.look(|room, _| room.serials());
        self.answer(Request::Repeat).await?;
        let mut beat = interval_at(Instant::now() + BEAT, BEAT);
        let mut received_at = Instant::now();
        let mut limiter = RateLimiter::default();
        beat.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                message = self.socket.recv() => {
                    if limiter.is_exhausted(MESSAGES, self.registry.now()) {
                        return Err(Refusal::TooFast.into());
                    }
                    limiter.spend(MESSAGES, self.registry.now());
                    received_at = Instant::now();
                    match text_of(message)?.map(|text| protocol::read(&text)) {
                        Some(Ok(request)) => self.answer(request).await?,
                        Some(Err(refusal)) => send(self.socket, &Reply::Declined(refusal)).await?,
                        None => {}
                    }
                }
                _ = news.changed() => {
                    let latest = news.borrow_and_update().clone();
                    self.send_news(latest.ok_or(Refusal::NoRoom)?).await?;
                }
                _ = beat.tick() => {
                    if received_at.elapsed() > LONGEST_SILENCE {
                        return Err(End::Lost);
                    }
                    // A browser answers a ping even while its page sleeps, but does not show it to the page.
                    if received_at.elapsed() > BEAT / 2 {
                        put(self.socket, Message::Ping(Bytes::new())).await?;
                    }
                    send(self.socket, &Reply::Beat { now: self.open.look(|_, now| now), serials: self.sent }).await?;
                }
            }
        }
    }

    async fn answer(&mut self, request: Request) -> Result<(), End> {
        let replies = match self.registry.handle(self.code, self.open, self.pass, request) {
            Ok(replies) => replies,
            Err(refusal @ (Refusal::Elsewhere | Refusal::SeatGiven | Refusal::Removed | Refusal::NoRoom)) => {
                return Err(refusal.into());
            }
            Err(refusal) => vec![Reply::Declined(refusal)],
        };
        for reply in replies {
            send(self.socket, &reply).await?;
        }
        Ok(())
    }

    async fn send_news(&mut self, news: News) -> Result<(), End> {
        // Whatever ends a pass changes the roster.
        if news.serials.roster > self.sent.roster {
            self.open.look(|room, _| room.check(self.pass))?;
            self.sent.roster = news.serials.roster;
            put(self.socket, Message::Text(news.roster)).await?;
        }
        if news.serials.progress > self.sent.progress {
            self.sent.progress = news.serials.progress;
            put(self.socket, Message::Text(news.progress)).await?;
        }
        Ok(())
    }
}

/// `None` for a ping or a pong.
fn text_of(message: Option<Result<Message, axum::Error>>) -> Result<Option<Utf8Bytes>, End> {
    match message {
        Some(Ok(Message::Text(text))) => Ok(Some(text)),
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
        None | Some(Ok(Message::Close(_))) => Err(End::Lost),
        // One that is too long, among others.
        Some(Ok(Message::Binary(_)) | Err(_)) => Err(Refusal::Malformed.into()),
    }
}

async fn send(socket: &mut WebSocket, reply: &Reply) -> Result<(), End> {
    put(socket, Message::text(protocol::write(reply))).await
}

async fn put(socket: &mut WebSocket, message: Message) -> Result<(), End> {
    timeout(LONGEST_SILENCE, socket.send(message)).await.ok().and_then(Result::ok).ok_or(End::Lost)
}
