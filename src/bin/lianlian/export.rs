//! `lianlian export`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::output::printable;
use crate::site::{self, RELEASE_PREFIX};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  lianlian export public
  lianlian export public --theme \"family photos\"")]
pub struct Args {
    /// The folder to write; an earlier export in it is replaced
    dir: PathBuf,
    #[command(flatten)]
    site: site::Contents,
}

pub fn run(args: Args) -> Result<()> {
    let files = site::build(&args.site)?;
    let index = args.dir.join("index.html");
    if fs::read(&index).is_ok_and(|page| !String::from_utf8_lossy(&page).contains("data-lianlian")) {
        bail!("{} is not from Lianlian, and would be overwritten; export to another folder", index.display());
    }
    // The page goes last, so that a folder that is being served never names a missing file.
    let (pages, rest): (Vec<_>, Vec<_>) =
        files.iter().partition(|(path, _)| !path.starts_with(RELEASE_PREFIX));
    for (path, bytes) in rest.into_iter().chain(pages) {
        let path = args.dir.join(path);
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, bytes));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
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

fn release_name(folder: &Path) -> Option<&str> {
    let name = folder.file_name()?.to_str()?;
    let digits = name.strip_prefix(RELEASE_PREFIX)?;
    (digits.len() == 16 && folder.join("pkg/page_bg.wasm").is_file()).then_some(name)
}
