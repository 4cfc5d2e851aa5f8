//! The npm packages that minify the page and check it.

use std::path::Path;

use anyhow::{Context, Result};

use crate::shell::{Run, apt_install, command};

pub fn install() -> Result<()> {
    if which::which("npm").is_err() {
        apt_install("nodejs npm").context("this needs Node.js 20 or later, with npm")?;
    }
    let modified = |path: &str| Path::new(path).metadata().and_then(|file| file.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        command("npm ci --no-audit --no-fund").run()?;
    }
    Ok(())
}
