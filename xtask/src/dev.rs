//! Serving the page, and building a draft of it after each change.

use std::fs;
use std::net::{Ipv4Addr, TcpStream};
use std::process::{Child, Command};
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Result, ensure};

use crate::shell::{Run, command, program};
use crate::web;

const PAUSE: Duration = Duration::from_millis(300);
/// Not the port that one plays on, where the browser holds a release's offline copy and real saves.
const PORT: u16 = 8640;

pub fn run() -> Result<()> {
    eprintln!("This puts drafts in site/pkg. Run `cargo xtask web` before you commit.");
    let mut server = None;
    let mut library_built = None;
    let mut page_built = None;
    loop {
        let library = last_change(&["src", "Cargo.toml"]);
        let page = library.max(last_change(&["web", "site"]));
        if page != page_built {
            let began = Instant::now();
            match rebuild(&mut server, library != library_built) {
                Ok(()) => {
                    library_built = library;
                    eprintln!("Built in {:.0?}. Reload the page.", began.elapsed());
                }
                Err(error) => eprintln!("{error:#}"),
            }
            page_built = page;
        }
        sleep(PAUSE);
    }
}

/// A debug build of the program reads `site/` when it starts, so it is rarely rebuilt.
fn rebuild(server: &mut Option<Child>, program_too: bool) -> Result<()> {
    web::draft()?;
    if let Some(mut running) = server.take() {
        running.kill()?;
        running.wait()?;
    }
    if program_too {
        command("cargo build --locked").run()?;
    }
    *server = Some(serve()?);
    Ok(())
}

/// Returns once a reload would be answered.
fn serve() -> Result<Child> {
    let is_listening = || TcpStream::connect((Ipv4Addr::LOCALHOST, PORT)).is_ok();
    ensure!(!is_listening(), "port {PORT} is taken: is `cargo xtask dev` already running?");
    let mut server =
        Command::new(program("debug")).args(["--no-open", "--port", &PORT.to_string()]).spawn()?;
    while !is_listening() {
        ensure!(server.try_wait()?.is_none(), "the server did not start");
        sleep(PAUSE);
    }
    Ok(server)
}

fn last_change(tops: &[&str]) -> Option<SystemTime> {
    let entries = tops.iter().flat_map(|top| walkdir::WalkDir::new(top).into_iter().filter_entry(is_source));
    let files = entries.flatten().filter(|entry| entry.file_type().is_file());
    files.filter_map(|file| fs::metadata(file.path()).ok()?.modified().ok()).max()
}

fn is_source(entry: &walkdir::DirEntry) -> bool {
    entry.file_name() != "pkg" && entry.file_name() != "tests"
}
