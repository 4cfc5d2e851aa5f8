#![cfg(feature = "cli")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

fn spawn(args: &str) -> Child {
    spawn_in(Path::new("."), args)
}

fn spawn_in(folder: &Path, args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lianlian"));
    command
        .current_dir(folder)
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(args: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    run_in(Path::new("."), args, input)
}

/// The exit status, standard output and standard error.
fn run_in(folder: &Path, args: &str, input: impl AsRef<[u8]>) -> (i32, String, String) {
    let (mut child, input) = (spawn_in(folder, args), input.as_ref().to_vec());
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn boards_as_people_save_them_read_as_the_clean_one() {
    let clean = "1 2 . 3\n3 # 2 1\n4 4 . .\n";
    let expected = "{\"moves\":[[0,1,1,2],[2,0,2,1]]}\n";
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    let chinese = "猫,狗,,鱼\r\n鱼,#,狗,猫\r\n鸟,鸟,,\r\n";
    let mut files: Vec<Vec<u8>> = [
        clean,
        chinese,
        "\u{feff}1,2,0,3\r\n3,#,2,1\r\n4,4,0,0",
        "1\t2\t\t3\r3\t#\t2\t1\r4\t4\t\t\r",
        "１，２，．，３\n３，＃，２，１\n４，４，．，．\n",
        "1,  2, _, 3,\n\n3, #, 2, 1,\n4, 4, -, -,\n\n",
        "\"1\";\"2\";\"\";\"3\"\n\"3\";\"#\";\"2\";\"1\"\n\"4\";\"4\";\"\";\"\"\n",
        "My board\n\n1 2 . 3\n3 # 2 1\n4 4 . .\n",
        "Level 1,,,\n,,,\n1,2,.,3\n3,#,2,1\n4,4,.,.\n,,,\n",
        "Family board,,,\n,,,\n1,2,,3\n3,#,2,1\n4,4,,\n",
        "```\n1 2 . 3\n3 # 2 1\n4 4 . .\n```\n",
        "第一关\n猫狗.鱼\n鱼#狗猫\n鸟鸟..\n",
        "👨‍👩‍👧🍎.🇨🇳\n🇨🇳#🍎👨‍👩‍👧\n❤️❤..\n",
        "| 1 | 2 | . | 3 |\n|---|---|---|---|\n| 3 | # | 2 | 1 |\n| 4 | 4 | . | . |\n",
        "1.0,2.0,0.0,3.0\n03,#,02,01\n4,4,0,0\n",
        "1.0e+00 1.2E+01 0.000e+00 3E+00\n3 # 12 1\n4 4 0 0\n",
        "red dragon,b,,c\nc,#,b,red dragon\nd,d,,\n",
        "é b . c\nc # b e\u{301}\nd d . .\n",
        "{\"rows\": [[1000,2,0,3],\n[3,-1,2,1000],[4,4,0,0]], \"note\": \"}\"}",
        "[{\"rows\": [[1,2,0,3],[3,-1,2,1],[4,4,0,0]]}]",
        "[[1,2,0,3],[3,-1,2,1],[4,4,0,0]]",
        "[[1.0,2.0,0.0,3.0],[3,-1.0,2,1],[4,4,0,0]]",
    ]
    .map(|text| text.into())
    .into();
    files.extend([
        utf16(&format!("\u{feff}{chinese}"), u16::to_le_bytes),
        utf16(clean, u16::to_be_bytes),
        encoding_rs::GBK.encode(chinese).0.into(),
    ]);
    for file in files {
        let (status, out, error) = run("moves - --json", &file);
        assert_eq!((status, &*out), (0, expected), "{}\n{error}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn bad_input_gets_its_line_and_cause() {
    let cases = [
        ("1 2 3\n1 2\n3 4 4\n".to_owned(), "line 2: this row has 2 cells, but the others have 3"),
        ("1 2\n1 2 3\n3 4 4\n".into(), "line 1: this row has 2 cells"),
        ("a,\"b\nb,a\n".into(), "line 1: a quotation mark is not closed"),
        ("a,b\n,\nb,a\n".into(), "line 2: it has only separators"),
        ("\n \n".into(), "there is no board in it"),
        ("1 ".repeat(50), "larger than 48 × 48"),
        ("1 1\n".repeat(49), "line 49: the board is larger"),
        ("// mine\n{\"rows\":[[1,1]]}".into(), "line 2: this is JSON"),
        ("1".repeat(2 << 20), "at most 1 MB"),
        (
            "{\"rows\":[[1,1]]}\n{\"rows\":[[1,1]],\"shift\":\"sideways\"}\n".into(),
            "line 2: unknown shift \"sideways\"",
        ),
        ("{\"rows\":[[1,1]]}\n\n{\"rows\":[[1,1],[2]]}\n".into(), "line 3: row 2 has 1 cells"),
        ("{\"rows\":[[1.5,1.5]]}".into(), "line 1: 1.5 is no cell"),
        ("{\"rows\":[[1,".into(), "line 1: the board that starts here does not end"),
    ];
    for (input, cause) in cases {
        let (status, _, error) = run("solve -", input);
        assert!(status == 2 && error.contains(cause), "{cause}: {error}");
    }
    assert_eq!(
        [
            run("deal --size 49x2", "").0,
            run("deal --size 2x2 --faces 9", "").0,
            run("moves no-such-file", "").0
        ],
        [2; 3]
    );
}

#[test]
fn an_odd_count_is_explained_and_zero_can_be_a_face() {
    let (status, out, _) = run("solve -", "A A B\n");
    assert!(status == 0 && out.starts_with("impossible") && out.contains("`B` has 1 tile"), "{out}");
    assert!(run("solve -", "0 0 1 1\n").2.contains("--empty"));
    assert!(run("solve - --empty .", "0 0 1 1\n").1.starts_with("solvable in 2 moves"));
}

#[test]
fn flags_override_the_file() {
    let board = "{\"rows\":[[1,2,1,2]],\"ring\":true}";
    assert!(run("solve - --json", board).1.contains("\"solvable\""));
    assert_eq!(run("solve - --json --no-ring", board).1, "{\"verdict\":\"impossible\",\"moves\":[]}\n");
}

#[test]
fn results_do_not_depend_on_the_thread_count() {
    let deals = run("deal --preset shisen-small --shift left --seed 5 --count 30 --json --threads 1", "").1;
    assert_eq!(
        deals,
        run("deal --preset shisen-small --shift left --seed 5 --count 30 --json --threads 4", "").1
    );
    assert_eq!(
        deals.lines().nth(2),
        run("deal --preset shisen-small --shift left --seed 7 --json", "").1.lines().next()
    );
    let solved = run("solve - --json --threads 4", &deals).1;
    assert_eq!(
        (solved.matches("\"solvable\"").count(), &solved),
        (30, &run("solve - --json --threads 1", &deals).1)
    );
    let survey: serde_json::Value =
        serde_json::from_str(&run("survey --size 6x6 --faces 18 --count 2000 --json", "").1).unwrap();
    assert!(
        survey["interval"][0].as_f64().unwrap() < 0.711 && survey["interval"][1].as_f64().unwrap() > 0.711,
        "{survey}"
    );
}

#[test]
fn a_printed_deal_reads_back() {
    for shape in ["--preset classic", "--size 1x30 --faces 15", "--size 30x1 --faces 15"] {
        let (grid, json) = (
            run(&format!("deal {shape} --seed 1"), "").1,
            run(&format!("deal {shape} --seed 1 --json"), "").1,
        );
        assert_eq!(run("moves - --json --no-ring", grid).1, run("moves - --json --no-ring", json).1);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = spawn("deal --count 100000000 --json");
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn a_faces_name_stays_text_in_a_terminal_and_in_an_svg() {
    let folder = tempfile::tempdir().unwrap();
    let svg = folder.path().join("out.svg");
    let (_, out, _) = run_in(folder.path(), "solve - --svg out.svg", "<b>&\u{1b}[2J <b>&\u{1b}[2J\n");
    let svg = std::fs::read_to_string(svg).unwrap();
    assert!(
        out.contains("<b>&\\u{1b}[2J")
            && svg.contains("&lt;b&gt;&amp;\\u{1b}[2J")
            && svg.matches(">1</text>").count() == 2
    );
}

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
        (get(&format!("/{wasm}"), ""), "content-type: application/wasm"),
        (get(&format!("/{wasm}"), "Accept-Encoding: deflate, gzip\r\n"), "content-encoding: gzip"),
        (get(&format!("/{wasm}"), "Accept-Encoding: br, gzip\r\n"), "content-encoding: br"),
        (get("/", "Accept-Encoding: br, gzip\r\n"), "content-encoding: gzip"),
        (get("/", "Accept-Encoding: gzip;q=0\r\n"), "<!doctype html>"),
        (get("/", &format!("If-None-Match: {tag}\r\n")), "304 Not Modified"),
        (get("/../Cargo.toml", ""), "404"),
        (get("/%2e%2e/Cargo.toml", ""), "404"),
    ];
    #[cfg(unix)]
    {
        Command::new("sh").args(["-c", &format!("kill -INT {}", server.id())]).status().unwrap();
        assert!(server.wait().unwrap().success());
    }
    let _ = server.kill().and_then(|()| server.wait());
    replies.iter().for_each(|(reply, expected)| assert!(reply.contains(expected), "{expected}"));
}

#[test]
fn a_port_that_was_asked_for_must_be_free_but_the_default_gives_way() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let (status, _, error) = run(&format!("--no-open --port {}", taken.local_addr().unwrap().port()), "");
    assert!(status == 2 && error.contains("is taken"));

    let _default = TcpListener::bind("127.0.0.1:8642");
    let (mut server, mut notice) = (spawn("--no-open"), String::new());
    BufReader::new(server.stderr.take().unwrap()).read_line(&mut notice).unwrap();
    server.kill().and_then(|()| server.wait()).unwrap();
    assert!(notice.contains("Port 8642 is taken") && notice.contains("Saves belong to an address"));
}

#[test]
fn export_leaves_another_site_alone() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("index.html"), "mine").unwrap();
    assert_eq!(run_in(folder.path(), "export .", "").0, 2);
    assert_eq!(std::fs::read_to_string(folder.path().join("index.html")).unwrap(), "mine");
}
