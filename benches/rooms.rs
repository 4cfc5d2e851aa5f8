//! Thousands of racers on loopback, against the real program: how soon each move is heard of, and what it costs.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use futures_util::{SinkExt, StreamExt};
use lianlian::link::battle::{Computers, Item, Standings, hardest_pair};
use lianlian::link::{Game, Preset, Shift};
use lianlian::matching::Drill;
use lianlian::room::protocol::{self, Hello, Intent, Reply, Request, Roster, RoundNews, SeatId, Setup};
use lianlian::room::{Covers, Dealt, LinkBoard, Rules, Step, limits};
use tokio::net::TcpStream;
use tokio::sync::{Barrier, Semaphore};
use tokio::time::{Instant, interval_at, sleep, timeout_at};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

const MOVES: usize = 30;
/// The most that a round takes.
const CLASS_CARDS: u16 = 255;
const RACE: Rules =
    Rules::Link { board: LinkBoard::Preset(Preset::Shisen), shift: Shift::None, covers: Covers::NONE };
/// Larger than a battle's own boards, so that nobody has cleared it after `MOVES`.
const BATTLE: Rules =
    Rules::Battle { board: LinkBoard::Pairs { cols: 8, rows: 10 }, computers: Computers::NONE };

/// What a room's players share with each other behind the server's back.
struct Class {
    size: usize,
    rules: Rules,
    game: OnceLock<Option<Game>>,
    /// When each entrant sent each move.
    sent: Mutex<Vec<Vec<Instant>>>,
    items: AtomicUsize,
}

struct Racer(WebSocketStream<MaybeTlsStream<TcpStream>>, SeatId);

/// A racer's own copy of their game.
enum Own {
    Link(Box<Game>),
    Drill(Box<Drill>),
}

#[tokio::main]
async fn main() -> Result<()> {
    rlimit::increase_nofile_limit(16_384)?;
    let is_class_alone = std::env::args().any(|argument| argument == "class");
    let loads = [(500, 10, RACE), (100, 50, RACE), (834, 6, BATTLE), (100, 50, Rules::CLASS)];
    for (rooms, size, rules) in loads.into_iter().filter(|(.., rules)| rules.is_class() || !is_class_alone) {
        let mut server = Command::new(env!("CARGO_BIN_EXE_lianlian"))
            .args(["--port", "0", "--no-open", "--trusted-proxy", "127.0.0.1"])
            .stdout(Stdio::piped())
            .spawn()?;
        let mut first = String::new();
        BufReader::new(server.stdout.as_mut().context("no output")?).read_line(&mut first)?;
        let measured =
            measure(first.split('/').nth(2).context("no address")?, server.id(), rooms, size, rules).await;
        server.kill()?;
        server.wait()?;
        measured?;
    }
    Ok(())
}

async fn measure(address: &str, server: u32, rooms: usize, size: usize, rules: Rules) -> Result<()> {
    let (seated, gate, mut racers) =
        (Arc::new(Barrier::new(rooms * size + 1)), Arc::new(Semaphore::new(50)), Vec::new());
    let mut classes = Vec::new();
    for room in 0..rooms {
        let class = Arc::new(Class {
            size,
            rules,
            game: OnceLock::new(),
            items: AtomicUsize::new(0),
            sent: Mutex::new(vec![Vec::new(); size]),
        });
        classes.push(class.clone());
        for seat in 0..size {
            let (address, turn) = (address.to_owned(), gate.clone().acquire_owned().await?);
            // The host has to be first.
            let host = if seat == 0 { Some(Racer::enter(&address, room, seat).await?) } else { None };
            let (class, seated) = (class.clone(), seated.clone());
            racers.push(tokio::spawn(async move {
                let racer = match host {
                    Some(host) => Ok(host),
                    None => Racer::enter(&address, room, seat).await,
                };
                drop(turn);
                seated.wait().await;
                // Rooms start within a second of each other, and each player has a beat of their own.
                racer?
                    .race(
                        &class,
                        seat == 0,
                        Duration::from_millis((room * 7919 + seat * 104_729) as u64 % 1000),
                    )
                    .await
            }));
        }
    }
    seated.wait().await;
    sleep(Duration::from_millis(limits::COUNTDOWN)).await;
    let mut resident = Vec::new();
    for _ in 0..MOVES / 5 {
        sleep(Duration::from_secs(5)).await;
        let status = std::fs::read_to_string(format!("/proc/{server}/status")).unwrap_or_default();
        let kilobytes = status
            .split("VmRSS:")
            .nth(1)
            .and_then(|rest| rest.split_whitespace().next()?.parse::<u64>().ok());
        resident.extend(kilobytes.map(|kilobytes| kilobytes * 1024 / 1_000_000));
    }
    let (mut delays, mut errors, deadline) =
        (Vec::new(), Vec::new(), Instant::now() + Duration::from_secs(60));
    for racer in racers {
        timeout_at(deadline, racer)
            .await
            .context("a race never ended")??
            .map_or_else(|error| errors.push(error), |heard| delays.extend(heard));
    }
    let items: usize = classes.iter().map(|class| class.items.load(Ordering::Relaxed)).sum();
    delays.sort_unstable();
    let at = |share: f64| {
        delays.get((delays.len().saturating_sub(1) as f64 * share) as usize).copied().unwrap_or(0)
    };
    println!(
        "{rooms} {} of {size}, {items} items used: {} deliveries of a move, median {} ms, p99 {} ms, longest {} ms; {} errors or wrong standings; \
         resident MB every 5 s: {resident:?}",
        if rules.is_class() { "class games" } else { "rooms" },
        delays.len(),
        at(0.5),
        at(0.99),
        at(1.0),
        errors.len()
    );
    errors.pop().map_or(Ok(()), Err)
}

/// An item if there is one, and else a pair. `standings` must have all the player's steps in them.
fn next_step(game: &mut Game, me: usize, standings: Option<Standings>) -> Result<Step> {
    let items = standings.map(|standings| standings.fighters()[me].items).unwrap_or_default();
    let item = (0..).zip(items).find_map(|(slot, held)| Some(Step::Use(slot, held?.0)));
    let pair = match item {
        Some(Step::Use(_, Item::Bomb)) => hardest_pair(game.board()),
        Some(step) => return Ok(step),
        None => game.solution().and_then(<[_]>::first).copied(),
    };
    let pair = pair.context("no move")?;
    game.play(pair, 0)?;
    Ok(item.unwrap_or(Step::link(pair)))
}

/// Every fifth is a miss.
fn next_try(drill: &mut Drill) -> Result<Step> {
    let board = drill.game().board().context("no board")?;
    let front = board.fronts().next().context("no front")?;
    let is_right = (drill.pairs() + drill.misses()) % 5 != 4;
    let back = board.backs().find(|&back| (back == front) == is_right).context("no back")?;
    drill.replay(front, back).context("not taken")?;
    Ok(Step::Pair(front.number(), back.number()))
}

impl Own {
    /// What the room places them by.
    fn score(&self) -> usize {
        match self {
            Self::Link(game) => game.moves().count(),
            Self::Drill(drill) => drill.score(),
        }
    }
}

impl Racer {
    /// Each room is its own school, as a proxy would report it.
    async fn enter(address: &str, room: usize, seat: usize) -> Result<Self> {
        let mut request = format!("ws://{address}/rooms/{}", 100_000 + room).into_client_request()?;
        request
            .headers_mut()
            .insert("x-forwarded-for", format!("198.18.{}.{}", room / 256, room % 256).parse()?);
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let mut racer = Self(connect_async_with_config(request, Some(config), true).await?.0, SeatId(0));
        let hello = Hello {
            version: protocol::VERSION,
            name: format!("Player {seat}"),
            secret: format!("{seat:016}"),
            intent: if seat == 0 { Intent::Create } else { Intent::Join },
        };
        racer.0.send(Message::text(protocol::write(&hello))).await?;
        let Reply::Welcome(welcome) = racer.handle().await? else { bail!("no welcome") };
        racer.1 = welcome.seat;
        Ok(racer)
    }

    /// Gives, in milliseconds, how long each move of each other player took to get here.
    async fn race(mut self, class: &Class, is_host: bool, offset: Duration) -> Result<Vec<u32>> {
        if is_host {
            sleep(offset).await;
            self.ask(Request::Choose(Setup { rules: class.rules, ..Setup::default() })).await?;
            let cards = if class.rules.is_class() { (0..CLASS_CARDS).collect() } else { Vec::new() };
            self.ask(Request::Start { round: 1, cards }).await?;
        }
        let round = self.round(|_| true).await?;
        let me = round.entrants.iter().position(|entrant| entrant.seat == self.1).context("not entered")?;
        let dealt = class.game.get_or_init(|| match class.rules.deal(round.deal.seed, class.size) {
            Some(Dealt::Link(game)) => Some(game),
            _ => None,
        });
        let drill = round.deal.drill(me).map(Box::new).map(Own::Drill);
        let mut own = drill.or_else(|| dealt.clone().map(Box::new).map(Own::Link)).context("no deal")?;
        // A third of them make one move more, and a third two, so that there are places to get wrong.
        let quota = |entrant: usize| MOVES + entrant % 3;
        let (mut due, mut played) = (
            interval_at(
                Instant::now() + Duration::from_millis(limits::COUNTDOWN) + offset,
                Duration::from_secs(1),
            ),
            0,
        );
        let (mut heard, mut delays) = (vec![0; class.size], Vec::new());
        let (mut standings, mut scores) = (None, Vec::new());
        while (0..class.size).any(|entrant| heard[entrant] < quota(entrant)) {
            tokio::select! {
                _ = due.tick(), if played < quota(me) => {
                    class.sent.lock().expect("nothing panics")[me].push(Instant::now());
                    let step = match &mut own {
                        Own::Link(game) => next_step(game, me, standings.take())?,
                        Own::Drill(drill) => next_try(drill)?,
                    };
                    class.items.fetch_add(matches!(step, Step::Use(..)).into(), Ordering::Relaxed);
                    self.ask(Request::Play { round: 1, from: played, steps: vec![step] }).await?;
                    played += 1;
                    // As a host's page does at each beat.
                    if is_host && played % 4 == 0 {
                        self.ask(Request::Report { round: 1 }).await?;
                    }
                }
                reply = self.handle() => {
                    let Reply::Progress(progress) = reply? else { continue };
                    let (now, sent) = (Instant::now(), class.sent.lock().expect("nothing panics"));
                    for (entrant, &steps) in progress.steps.iter().enumerate() {
                        let new = sent[entrant].get(heard[entrant]..steps).context("a standing that no moves explain")?;
                        delays.extend(new.iter().filter(|_| entrant != me).map(|&at| (now - at).as_millis() as u32));
                        heard[entrant] = steps;
                    }
                    standings = progress.battle.filter(|_| heard[me] == played);
                    scores = if class.rules.is_class() { progress.scores } else { progress.pairs };
                }
            }
        }
        ensure!(scores[me] == own.score(), "wrong score");
        if is_host {
            // The other rooms make their last moves first.
            sleep(Duration::from_secs(3)).await;
            self.ask(Request::End { round: 1 }).await?;
        }
        let place = |entrant: usize| {
            Some(1 + (0..class.size).filter(|&other| scores[other] > scores[entrant]).count())
        };
        let placed = self.round(|round| round.is_over).await?.entrants;
        ensure!(placed.iter().map(|entrant| entrant.place).eq((0..class.size).map(place)), "wrong places");
        Ok(delays)
    }

    async fn round(&mut self, is_wanted: impl Fn(&RoundNews) -> bool) -> Result<RoundNews> {
        loop {
            if let Reply::Roster(roster) = self.handle().await?
                && let Roster { round: Some(round), .. } = *roster
                && is_wanted(&round)
            {
                return Ok(round);
            }
        }
    }

    async fn ask(&mut self, request: Request) -> Result<()> {
        Ok(self.0.send(Message::text(protocol::write(&request))).await?)
    }

    async fn handle(&mut self) -> Result<Reply> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("closed")?? {
                return match protocol::read(&text) {
                    Ok(Reply::Refused(why) | Reply::Declined(why)) | Err(why) => bail!("{why:?}"),
                    Ok(reply) => Ok(reply),
                };
            }
        }
    }
}
