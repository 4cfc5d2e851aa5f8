//! Programs from conda-forge, for a machine that has `micromamba` and no other way to get them.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::shell::{Run, command};

const PROGRAMS: &str = if cfg!(windows) { "Library/bin" } else { "bin" };

fn prefix(name: &str) -> Result<PathBuf> {
    let cache =
        env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(cache.context("there is no home folder")?.join("lianlian").join(name))
}

pub fn is_installed(name: &str) -> bool {
    prefix(name).is_ok_and(|prefix| prefix.join(PROGRAMS).exists())
}

/// Gives the folder that has the programs. They are kept under `name`, and fetched only once.
pub fn install(name: &str, packages: &[String]) -> Result<PathBuf> {
    let prefix = prefix(name)?;
    if !is_installed(name) {
        command("micromamba create -y -q -c conda-forge -p").arg(&prefix).args(packages).run()?;
    }
    Ok(prefix.join(PROGRAMS))
}
