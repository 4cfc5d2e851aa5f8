//! `serve` and `export`.
#![cfg(feature = "cli")]

mod program;

use std::fs;
use std::io::{BufRead, BufReader, Cursor, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::time::Duration;

use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, RgbaImage};
use program::{run, run_in, spawn};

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

#[test]
fn export_leaves_another_site_alone_and_replaces_its_own() {
    for name in ["index.html", "sw.js", "manifest.webmanifest"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), "mine").unwrap();
        let (status, _, error) = run_in(folder.path(), "export .", "");
        assert!(status == 2 && error.contains(name), "{error}");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "mine");
        fs::remove_file(folder.path().join(name)).unwrap();
        assert_eq!([0; 2].map(|_| run_in(folder.path(), "export .", "").0), [0; 2]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
    }
}

#[cfg(unix)]
#[test]
fn an_export_that_runs_out_of_room_leaves_the_live_files_whole() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "export .", "");
    let release =
        || fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path()).find(|path| path.is_dir());
    let page = || fs::read(release().unwrap().join("pkg/page_bg.wasm")).unwrap();
    let (before, mut shell) = (page(), std::process::Command::new("sh"));
    shell.args(["-c", "trap '' XFSZ; ulimit -f 100; exec \"$0\" export .", env!("CARGO_BIN_EXE_lianlian")]);
    assert_eq!(shell.current_dir(folder.path()).output().unwrap().status.code(), Some(2));
    assert!(page() == before && fs::read_dir(folder.path()).unwrap().count() == 4);
}

/// The notes, and the published pictures.
fn edition(files: &[(&str, &[u8])]) -> (String, Vec<RgbImage>) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("in")).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join("in").join(name), bytes).unwrap());
    let notes = run_in(folder.path(), "export out --theme in", "").2;
    let entries = fs::read_dir(folder.path().join("out")).unwrap().map(|entry| entry.unwrap().path());
    let release = entries.filter(|path| path.is_dir()).last().unwrap();
    let picture = |number| image::open(Path::new(&release).join(format!("edition/{number}.jpg"))).ok();
    (notes, (1..).map_while(picture).map(|picture| picture.into_rgb8()).collect())
}

fn encoded(picture: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn pictures_that_are_cut_short_or_blank_are_named() {
    let shaded =
        |blue| RgbImage::from_fn(900, 600, |x, y| Rgb([(x / 4) as u8, (x * y % 7 + y / 3) as u8, blue]));
    let (png, jpeg) = (encoded(shaded(0), ImageFormat::Png), encoded(shaded(200), ImageFormat::Jpeg));
    let (notes, pictures) = edition(&[
        ("a.png", &png),
        ("b.jpg", &jpeg),
        ("cut.png", &png[..png.len() / 2]),
        ("cut.jpg", &jpeg[..jpeg.len() / 2]),
        ("clear.png", &encoded(RgbaImage::new(9, 9), ImageFormat::Png)),
        ("none.svg", br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#),
    ]);
    for note in [
        "cut.png: it is cut short",
        "cut.jpg: it is cut short",
        "clear.png: its middle square is blank",
        "none.svg: its",
    ] {
        assert!(notes.contains(note), "{note}: {notes}");
    }
    let corners = |picture: &RgbImage| (picture.width(), [0, 255].map(|x| picture.get_pixel(x, 128)[0] / 20));
    assert_eq!(pictures.iter().map(corners).collect::<Vec<_>>(), [(256, [1, 9]); 2]);
}

#[test]
fn a_colour_profile_is_followed() {
    let (mut png, picture) = (Vec::new(), RgbImage::from_pixel(16, 16, Rgb([200, 100, 50])));
    let mut encoder = image::codecs::png::PngEncoder::new(&mut png);
    encoder.set_icc_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    picture.write_with_encoder(encoder).unwrap();
    let found = edition(&[("wide.png", &png)]).1[0].get_pixel(8, 8).0;
    assert!(
        found.iter().zip([215_u8, 93, 31]).all(|(found, wanted)| found.abs_diff(wanted) <= 3),
        "{found:?}"
    );
}
