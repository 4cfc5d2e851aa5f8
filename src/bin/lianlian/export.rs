//! `lianlian export`.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use lianlian::one_file;

use crate::output::printable;
use crate::rooms::WebAddress;
use crate::site::{self, Host, RELEASE_PREFIX};

/// The files at the top of a site, each with something that every release has had in it.
const ENTRY_MARKS: [(&str, &str); 3] =
    [("index.html", "data-lianlian"), ("sw.js", "`lianlian "), ("manifest.webmanifest", "Lianlian 连连")];
const STAGING: &str = ".lianlian-export";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lianlian export public
  lianlian export public --theme \"family photos\"
  lianlian export public --theme words.xlsx
  lianlian export public --rooms https://rooms.example.org
  lianlian export game.html --one-file --theme words.xlsx")]
pub struct Args {
    /// The folder to write, or with --one-file the file; an earlier export there is replaced
    #[arg(value_name = "DIR|FILE")]
    path: PathBuf,
    /// Write one HTML file, which plays with no server and no network
    #[arg(long, conflicts_with = "rooms")]
    one_file: bool,
    /// The address of a `lianlian serve` whose rooms the site is to use; it needs --allow-origin
    #[arg(long, value_name = "URL")]
    rooms: Option<WebAddress>,
    #[command(flatten)]
    site: site::Contents,
}

pub fn run(args: Args) -> Result<()> {
    if args.one_file { write_file(&args.path, &args.site) } else { write_folder(&args) }
}

fn write_file(path: &Path, contents: &site::Contents) -> Result<()> {
    let name = printable(&path.display().to_string());
    ensure!(!path.is_dir(), "{name} is a folder; --one-file needs the name of a file, such as game.html");
    let is_html =
        |ending: &std::ffi::OsStr| ["html", "htm"].iter().any(|html| ending.eq_ignore_ascii_case(html));
    ensure!(
        path.extension().is_some_and(is_html),
        "a browser would not open {name}; give it the ending .html"
    );
    let is_foreign =
        |file: Vec<u8>| !file.is_empty() && !String::from_utf8_lossy(&file).contains(one_file::MARK);
    ensure!(
        !fs::read(path).is_ok_and(is_foreign),
        "{name} is not a game from Lianlian, and would be overwritten; export to another file"
    );
    let page = site::build_one_file(contents)?;
    let staged = path.with_added_extension("part");
    let written =
        make_folder(path).and_then(|()| fs::write(&staged, &page)).and_then(|()| fs::rename(&staged, path));
    if written.is_err() {
        // It may never have been made.
        let _ = fs::remove_file(&staged);
    }
    written.with_context(|| format!("cannot write {name}"))?;
    let megabytes = page.len() as f64 / 1e6;
    Ok(writeln!(
        std::io::stdout(),
        "Wrote {name}, {megabytes:.1} MB. Open it in a browser, or send it to anyone."
    )?)
}

fn write_folder(args: &Args) -> Result<()> {
    let files = site::build(&args.site, Host::Static { rooms: args.rooms.as_ref() })?;
    for (name, mark) in ENTRY_MARKS {
        let path = args.path.join(name);
        if fs::read(&path).is_ok_and(|file| !String::from_utf8_lossy(&file).contains(mark)) {
            bail!(
                "{} is not from Lianlian, and would be overwritten; export to another folder",
                path.display()
            );
        }
    }
    let staging = args.path.join(STAGING);
    let published = publish(&files, &staging, &args.path);
    // What is left of it after a failure is of no use, and the next export tries again to remove it.
    let _ = fs::remove_dir_all(&staging);
    published?;
    // An earlier release may hold pictures that are no longer meant to be public.
    for entry in fs::read_dir(&args.path)? {
        let folder = entry?.path();
        if release_name(&folder).is_some_and(|name| !files.keys().any(|path| path.starts_with(name))) {
            fs::remove_dir_all(&folder).with_context(|| format!("cannot remove {}", folder.display()))?;
        }
    }
    let dir = printable(&args.path.display().to_string());
    Ok(writeln!(
        std::io::stdout(),
        "Wrote {} files to {dir}. Any static host can serve it, under any path.",
        files.len()
    )?)
}

/// Writes everything beside the live files before it touches one, and then swaps each in whole.
fn publish(files: &BTreeMap<String, Vec<u8>>, staging: &Path, live: &Path) -> Result<()> {
    for (path, bytes) in files {
        let staged = staging.join(path);
        make_folder(&staged).and_then(|()| fs::write(&staged, bytes)).with_context(|| {
            format!("cannot write {}; the site in {} is as it was", staged.display(), live.display())
        })?;
    }
    // The page goes last, so that a folder that is being served never names a missing file.
    let (pages, rest): (Vec<_>, Vec<_>) = files.keys().partition(|path| !path.starts_with(RELEASE_PREFIX));
    for path in rest.into_iter().chain(pages) {
        let target = live.join(path);
        make_folder(&target)
            .and_then(|()| fs::rename(staging.join(path), &target))
            .with_context(|| format!("cannot replace {}", target.display()))?;
    }
    Ok(())
}

fn make_folder(file: &Path) -> std::io::Result<()> {
    file.parent().map_or(Ok(()), fs::create_dir_all)
}

fn release_name(folder: &Path) -> Option<&str> {
    let name = folder.file_name()?.to_str()?;
    let digits = name.strip_prefix(RELEASE_PREFIX)?;
    (digits.len() == 16 && folder.join("pkg/page_bg.wasm").is_file()).then_some(name)
}
