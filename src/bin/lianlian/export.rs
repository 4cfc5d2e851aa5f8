//! `lianlian export`.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::output::printable;
use crate::rooms::WebAddress;
use crate::site::{self, RELEASE_PREFIX, Rooms};

/// The files at the top of a site, each with something that every release has had in it.
const ENTRY_MARKS: [(&str, &str); 3] =
    [("index.html", "data-lianlian"), ("sw.js", "`lianlian "), ("manifest.webmanifest", "Lianlian 连连")];
const STAGING: &str = ".lianlian-export";

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lianlian export public
  lianlian export public --theme \"family photos\"
  lianlian export public --theme words.xlsx
  lianlian export public --rooms https://rooms.example.org")]
pub struct Args {
    /// The folder to write; an earlier export in it is replaced
    dir: PathBuf,
    /// The address of a `lianlian serve` whose rooms the site is to use; it needs --allow-origin
    #[arg(long, value_name = "URL")]
    rooms: Option<WebAddress>,
    #[command(flatten)]
    site: site::Contents,
}

pub fn run(args: Args) -> Result<()> {
    let files = site::build(&args.site, args.rooms.as_ref().map_or(Rooms::None, Rooms::At))?;
    for (name, mark) in ENTRY_MARKS {
        let path = args.dir.join(name);
        if fs::read(&path).is_ok_and(|file| !String::from_utf8_lossy(&file).contains(mark)) {
            bail!(
                "{} is not from Lianlian, and would be overwritten; export to another folder",
                path.display()
            );
        }
    }
    let staging = args.dir.join(STAGING);
    let published = publish(&files, &staging, &args.dir);
    // What is left of it after a failure is of no use, and the next export tries again to remove it.
    let _ = fs::remove_dir_all(&staging);
    published?;
    // An earlier release may hold pictures that are no longer meant to be public.
    for entry in fs::read_dir(&args.dir)? {
        let folder = entry?.path();
        if release_name(&folder).is_some_and(|name| !files.keys().any(|path| path.starts_with(name))) {
            fs::remove_dir_all(&folder).with_context(|| format!("cannot remove {}", folder.display()))?;
        }
    }
    let dir = printable(&args.dir.display().to_string());
    Ok(writeln!(
        std::io::stdout(),
        "Wrote {} files to {dir}. Any static host can serve it, under any path.",
        files.len()
    )?)
}

/// Writes everything beside the live files before it touches one, and then swaps each in whole.
fn publish(files: &BTreeMap<String, Vec<u8>>, staging: &Path, live: &Path) -> Result<()> {
    let make_folder = |path: &Path| path.parent().map_or(Ok(()), fs::create_dir_all);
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

fn release_name(folder: &Path) -> Option<&str> {
    let name = folder.file_name()?.to_str()?;
    let digits = name.strip_prefix(RELEASE_PREFIX)?;
    (digits.len() == 16 && folder.join("pkg/page_bg.wasm").is_file()).then_some(name)
}
