//! `serve`.
#![cfg(feature = "cli")]

mod program;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use lianlian::room::lan::Status;
use program::{run, spawn};

#[test]
fn the_server_validates_compresses_and_serves_only_the_site() {
    let mut server = spawn("serve --port 0 --no-open");
    let (mut first, mut stdout) = (String::new(), BufReader::new(server.stdout.take().unwrap()));
    stdout.read_line(&mut first).unwrap();
    let address = first.split('/').nth(2).unwrap().to_owned();
    assert!(address.starts_with("127.0.0.1:"));
    let get = |path: &str, header: &str| {
        let (mut stream, mut reply) = (TcpStream::connect(&address).unwrap(), Vec::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {address}\r\nConnection: close\r\n{header}\r\n")
            .unwrap();
        stream.read_to_end(&mut reply).unwrap();
        String::from_utf8_lossy(&reply).into_owned()
    };
    let page = get("/?lang=zh", "");
    let wasm = page.split('"').find(|part| part.ends_with("page_bg.wasm")).unwrap();
    let tag = page.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let replies = [
        (page.clone(), "content-security-policy: default-src 'self'"),
        (page.clone(), "frame-ancestors 'none'"),
        (get("/?lang=zh&embed=1", ""), "form-action 'none'\r\n"),
        (get(&format!("/{wasm}"), ""), "content-type: application/wasm"),
        (get(&format!("/{wasm}"), "Accept-Encoding: deflate, gzip\r\n"), "content-encoding: gzip"),
        (get(&format!("/{wasm}"), "Accept-Encoding: br, gzip\r\n"), "content-encoding: br"),
        (get("/", "Accept-Encoding: br, gzip\r\n"), "content-encoding: gzip"),
        (get("/", "Accept-Encoding: gzip;q=0\r\n"), "<!doctype html>"),
        (get("/", &format!("If-None-Match: {tag}\r\n")), "304 Not Modified"),
        (get("/healthz", ""), "200 OK"),
        (get("/../Cargo.toml", ""), "404"),
        (get("/%2e%2e/Cargo.toml", ""), "404"),
    ];
    #[cfg(unix)]
    {
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {}", server.id())])
            .status()
            .unwrap();
        assert!(server.wait().unwrap().success());
    }
    let _ = server.kill().and_then(|()| server.wait());
    replies.iter().for_each(|(reply, expected)| assert!(reply.contains(expected), "{expected}"));
}

#[test]
fn a_port_that_was_asked_for_must_be_free() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let (status, _, error) = run(&format!("--no-open --port {}", taken.local_addr().unwrap().port()), "");
    assert!(status == 2 && error.contains("is taken"));
}

/// One test, since there is one default port. `BROWSER` stands in for a browser only on such systems.
#[cfg(target_os = "linux")]
#[test]
fn the_default_port_gives_way_and_a_player_keeps_their_address() {
    use std::os::unix::fs::PermissionsExt;
    use std::process::{Command, Stdio};

    let home = tempfile::tempdir().unwrap();
    let browser = home.path().join("browser");
    fs::write(&browser, "#!/bin/sh\necho \"$1\" >> \"$0.log\"\n").unwrap();
    fs::set_permissions(&browser, fs::Permissions::from_mode(0o755)).unwrap();
    let double_click = |starts: usize| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lianlian"));
        command.env("XDG_DATA_HOME", home.path()).env("BROWSER", &browser);
        let child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let opened = (0..600).find_map(|_| {
            std::thread::sleep(Duration::from_millis(100));
            Some(fs::read_to_string(browser.with_extension("log")).ok()?.lines().nth(starts)?.to_owned())
        });
        (child, opened)
    };

    let another_program = TcpListener::bind("127.0.0.1:8642");
    let (mut first, address) = double_click(0);
    let (mut second, found) = double_click(1);
    let second_ended = second.wait().unwrap();
    first.kill().and_then(|()| first.wait()).unwrap();
    drop(another_program);
    let (mut third, later) = double_click(2);
    third.kill().and_then(|()| third.wait()).unwrap();

    let notice = std::io::read_to_string(first.stderr.take().unwrap()).unwrap();
    assert!(notice.contains("Port 8642 is taken") && notice.contains("Saves belong to an address"));
    assert!(second_ended.success() && address.is_some());
    assert_eq!([found, later], [address.clone(), address]);
}

#[test]
fn only_the_page_on_this_computer_lets_phones_in_and_shuts_them_out() {
    let ask = |flags: &str, requests: &[(&str, &str)]| {
        let (mut server, mut first) = (spawn(&format!("--port 0 --no-open{flags}")), String::new());
        BufReader::new(server.stdout.as_mut().unwrap()).read_line(&mut first).unwrap();
        let own = first.split('/').nth(2).unwrap();
        let answer = |&(headers, body): &(&str, &str)| {
            let mut stream = TcpStream::connect(own).unwrap();
            let method = if body.is_empty() { "GET" } else { "PUT" };
            let headers =
                format!("{}Content-Type: application/json\r\nConnection: close", headers.replace("OWN", own));
            write!(
                stream,
                "{method} /lan HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}",
                body.len()
            )
            .unwrap();
            let reply = std::io::read_to_string(stream).unwrap();
            let status: Option<Status> =
                reply.lines().last().and_then(|json| serde_json::from_str(json).ok());
            (reply[9..12].parse::<u16>().unwrap(), status.map(|status| status.is_on))
        };
        let answers: Vec<_> = requests.iter().map(answer).collect();
        server.kill().and_then(|()| server.wait()).unwrap();
        answers
    };
    let own = "Host: OWN\r\nOrigin: http://OWN\r\n";
    let cases = [
        ((own, ""), (200, Some(false))),
        (("Host: OWN\r\nOrigin: https://games.example\r\n", "true"), (403, None)),
        (("Host: OWN\r\n", "true"), (403, None)),
        (("Host: rebound.example\r\nOrigin: http://rebound.example\r\n", "true"), (403, None)),
        (("Host: rebound.example\r\n", ""), (200, None)),
        ((own, ""), (200, Some(false))),
        ((own, "true"), (200, Some(true))),
        ((own, "true"), (200, Some(true))),
        ((own, "false"), (200, Some(false))),
    ];
    assert_eq!(ask("", &cases.map(|case| case.0)), cases.map(|case| case.1));
    for flags in [" --host 127.0.0.1", " --trusted-proxy 127.0.0.1"] {
        assert_eq!(ask(flags, &[(own, "true"), (own, "")]), [(403, None), (200, Some(false))]);
    }
}

#[test]
fn a_silent_connection_is_closed_whether_or_not_it_has_asked_before() {
    let (mut server, mut first) = (spawn("serve --port 0 --no-open"), String::new());
    BufReader::new(server.stdout.take().unwrap()).read_line(&mut first).unwrap();
    let open = |request: &str| {
        let mut stream = TcpStream::connect(first.split('/').nth(2).unwrap()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    };
    let streams = ["", "GET / HT", "GET / HTTP/1.1\r\nHost: here\r\n\r\n"].map(open);
    let closed = streams.map(|mut stream| stream.read_to_end(&mut Vec::new()).is_ok());
    server.kill().and_then(|()| server.wait()).unwrap();
    assert_eq!(closed, [true; 3]);
}
