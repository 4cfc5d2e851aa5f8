//! The rooms of `serve`, over real WebSockets.
#![cfg(feature = "cli")]

mod program;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;
use std::time::Duration;

use lianlian::room::limits;
use lianlian::room::protocol::{self, DeckLabel, Hello, Intent, Refusal, Reply, Request, Setup};
use program::{run, run_in, spawn};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, HandshakeError, Message, WebSocket};

struct Server(Child, String);
struct Client(WebSocket<TcpStream>);

impl Server {
    fn with(flags: &str) -> Self {
        let (mut child, mut first) = (spawn(format!("--port 0 --no-open {flags}").trim()), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut first).unwrap();
        Self(child, first.split('/').nth(2).unwrap().into())
    }

    /// An error is the status of the refusal.
    fn connect(&self, code: u32, headers: &[(&'static str, &str)]) -> Result<Client, u16> {
        let mut request = format!("ws://{}/rooms/{code}", self.1).into_client_request().unwrap();
        headers
            .iter()
            .for_each(|&(name, value)| _ = request.headers_mut().insert(name, value.parse().unwrap()));
        let stream = TcpStream::connect(&self.1).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        match tungstenite::client(request, stream) {
            Ok((socket, _)) => Ok(Client(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(response))) => {
                Err(response.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    /// The player named Host opens the room.
    fn knock(&self, code: u32, name: &str, from: &str) -> Client {
        let mut client = self.connect(code, &[("x-forwarded-for", from)]).unwrap();
        let hello = Hello {
            version: protocol::VERSION,
            name: name.into(),
            secret: format!("{name:*<16}"),
            intent: if name == "Host" { Intent::Create } else { Intent::Join },
        };
        client.say(protocol::write(&hello));
        client
    }

    fn enter(&self, code: u32, name: &str, from: &str) -> Result<Client, Refusal> {
        let mut client = self.knock(code, name, from);
        client.until(|reply| matches!(reply, Reply::Welcome(_)))?;
        Ok(client)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

impl Client {
    fn say(&mut self, text: impl Into<String>) {
        self.0.send(Message::text(text.into())).unwrap();
    }

    fn ask(&mut self, request: &Request) {
        self.say(protocol::write(request));
    }

    fn until(&mut self, is_wanted: impl Fn(&Reply) -> bool) -> Result<Reply, Refusal> {
        loop {
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            match protocol::read(&text).unwrap() {
                Reply::Refused(why) | Reply::Declined(why) => return Err(why),
                reply if is_wanted(&reply) => return Ok(reply),
                _ => {}
            }
        }
    }

    fn refusal(&mut self) -> Refusal {
        self.until(|_| false).unwrap_err()
    }

    fn choose_deck(&mut self, bytes: usize) -> Result<Reply, Refusal> {
        let deck = Some(DeckLabel { id: 1, bytes });
        self.ask(&Request::Choose(Setup { deck, ..Setup::default() }));
        self.until(|reply| matches!(reply, Reply::Roster(roster) if roster.setup.deck == deck))
    }
}

#[test]
fn other_origins_are_refused_unless_allowed_and_no_rooms_means_none() {
    let server = Server::with("--allow-origin https://games.example/lianlian/");
    let status = |origin: &str| server.connect(100_000, &[("origin", origin)]).err();
    assert_eq!([&*format!("http://{}", server.1), "https://games.example"].map(status), [None; 2]);
    assert_eq!(
        ["http://games.example", "https://games.example.net", "http://127.0.0.1:1", "null"].map(status),
        [Some(403); 4]
    );
    assert_eq!(Server::with("--no-rooms").connect(100_000, &[]).err(), Some(404));
    let (status, _, error) = run("--allow-origin games.example", "");
    assert!(status == 2 && error.contains("whole address"), "{error}");
}

#[test]
fn an_export_names_its_server_and_permits_only_that() {
    let folder = tempfile::tempdir().unwrap();
    let page = |flags: &str| {
        assert_eq!(run_in(folder.path(), format!("export . {flags}").trim(), "").0, 0);
        std::fs::read_to_string(folder.path().join("index.html")).unwrap()
    };
    let (with, without) = (page("--rooms https://rooms.example:8443/play"), page(""));
    assert!(
        with.contains(r#"data-rooms="wss://rooms.example:8443/play/rooms/""#)
            && without.contains(r#"data-rooms="""#)
    );
    assert!(with.contains("connect-src 'self' wss://rooms.example:8443 https://rooms.example:8443;"));
    assert_ne!(with.split("release-").nth(1), without.split("release-").nth(1));
}

#[test]
fn bad_messages_are_answered_and_leave_the_room_as_it_was_and_no_name_is_logged() {
    let mut server = Server::with("--log-level trace");
    let mut host = server.enter(123_456, "Host", "").unwrap();
    for (first, why) in [(r#"{"version":0}"#, Refusal::OtherVersion), ("[", Refusal::Malformed)] {
        let mut stranger = server.connect(123_456, &[]).unwrap();
        stranger.say(first);
        assert_eq!(stranger.refusal(), why);
    }
    let mut guest = server.enter(123_456, "Guest", "").unwrap();
    for (text, why) in [
        ("{}", Refusal::Malformed),
        (r#"{"lock":true}"#, Refusal::NotHost),
        (&" ".repeat(limits::MESSAGE + 1), Refusal::Malformed),
    ] {
        guest.say(text);
        assert_eq!(guest.refusal(), why);
    }
    let mut guest = server.enter(123_456, "Guest", "").unwrap();
    (0..3_000).for_each(|_| _ = guest.0.write(Message::text(r#"{"lock":true}"#)));
    let _ = guest.0.flush();
    assert!((0..3_000).any(|_| guest.refusal() == Refusal::TooFast));
    let _second_tab = server.enter(123_456, "Host", "").unwrap();
    assert_eq!(host.refusal(), Refusal::Elsewhere);
    let Ok(Reply::Roster(roster)) = server.enter(123_456, "Late", "").unwrap().until(|_| true) else {
        panic!()
    };
    assert!(!roster.is_locked && roster.players.len() == 3);

    let mut said = String::new();
    server.0.kill().unwrap();
    server.0.stderr.take().unwrap().chain(server.0.stdout.take().unwrap()).read_to_string(&mut said).unwrap();
    assert!(said.contains("refusal=Malformed") && !said.contains("Guest"), "{said}");
    // A line begins with its time, which may have any six digits.
    assert!(
        !said.lines().flat_map(|line| line.split(' ').skip(1)).any(|word| word.contains("123456")),
        "{said}"
    );
}

#[test]
fn a_guesser_is_made_to_wait_but_shuts_nobody_out() {
    let (server, school) = (Server::with("--trusted-proxy 127.0.0.1"), "192.0.2.1");
    let _host = server.enter(123_456, "Host", school).unwrap();
    // Only a caller who is kept waiting hears a beat before the answer.
    let must_wait = |code| {
        let mut guesser = server.knock(code, "Guesser", school);
        let first = guesser.until(|_| true);
        assert_eq!(first.clone().err().unwrap_or_else(|| guesser.refusal()), Refusal::NoRoom);
        first.is_ok()
    };
    assert!((200_000..210_000).position(must_wait).is_some_and(|guesses| guesses >= 300));

    let _guessers: Vec<Client> =
        (0..30).map(|guess| server.knock(300_000 + guess, "Guesser", school)).collect();
    for (name, from) in [("Host", school), ("Guest", "192.0.2.2")] {
        assert!(matches!(server.knock(123_456, name, from).until(|_| true), Ok(Reply::Welcome(_))), "{name}");
    }
    assert!((0..20).all(|pupil| server.enter(123_456, &format!("Pupil {pupil}"), school).is_ok()));
}

#[test]
fn a_plain_request_learns_that_the_server_is_there_and_nothing_of_the_code() {
    let server = Server::with("");
    let _host = server.enter(123_456, "Host", "").unwrap();
    for code in [123_456, 654_321] {
        let (mut stream, mut answer) = (TcpStream::connect(&server.1).unwrap(), String::new());
        write!(stream, "GET /rooms/{code} HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("HTTP/1.1 204") && answer.contains("allow-origin: *"), "{answer}");
    }
}

#[test]
fn one_address_has_a_share_of_the_rooms_and_all_rooms_share_the_space_for_decks() {
    let server = Server::with("");
    let open = |code| server.enter(code, "Host", "192.0.2.1");
    assert!((100_000..100_200).all(|code| open(code).is_ok()));
    assert_eq!(open(100_200).err(), Some(Refusal::TooManyRooms));
    assert!((100_000..100_020).all(|code| open(code).unwrap().choose_deck(limits::DECK).is_ok()));
    assert_eq!(open(100_020).unwrap().choose_deck(1), Err(Refusal::NoSpaceForDeck));
    open(100_000).unwrap().choose_deck(1).unwrap();
    assert!(open(100_020).unwrap().choose_deck(limits::DECK - 1).is_ok());
}

#[test]
fn a_player_who_never_reads_delays_nobody() {
    let server = Server::with("");
    let (mut host, mut idle) =
        (server.enter(123_456, "Host", "").unwrap(), server.enter(123_456, "Idle", "").unwrap());
    host.choose_deck(limits::DECK_PIECE).unwrap();
    host.ask(&Request::Upload { deck: 1, piece: 0, text: "\"".repeat(limits::DECK_PIECE) });
    host.until(|reply| matches!(reply, Reply::Roster(roster) if roster.is_deck_whole)).unwrap();
    // Some 14 MB, which is more than the buffers between the two hold.
    (0..450).for_each(|_| idle.ask(&Request::Fetch { deck: 1, piece: 0 }));
    for is_locked in [true, false].repeat(4) {
        host.ask(&Request::Lock(is_locked));
        let heard =
            host.until(|reply| matches!(reply, Reply::Roster(roster) if roster.is_locked == is_locked));
        assert!(matches!(heard, Ok(Reply::Roster(roster)) if roster.players[1].is_here));
    }
}

#[test]
fn a_forwarded_address_counts_only_from_a_trusted_proxy() {
    for (flags, is_let_in) in
        [("", false), ("--trusted-proxy 192.0.2.0/24", false), ("--trusted-proxy 127.0.0.1", true)]
    {
        let server = Server::with(flags);
        assert!((100_000..100_200).all(|code| server.enter(code, "Host", "192.0.2.1").is_ok()));
        assert_eq!(server.enter(100_200, "Host", "192.0.2.2").is_ok(), is_let_in, "{flags}");
    }
}

#[cfg(unix)]
#[test]
fn players_are_told_before_the_server_goes() {
    let mut server = Server::with("");
    let players = ["Host", "Guest"].map(|name| server.enter(123_456, name, "").unwrap());
    std::process::Command::new("sh").args(["-c", &format!("kill -TERM {}", server.0.id())]).status().unwrap();
    assert_eq!(players.map(|mut player| player.refusal()), [Refusal::Stopped; 2]);
    assert!(server.0.wait().unwrap().success());
}
