//! The programs that the browser tests need.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail};

use crate::npm;
use crate::shell::{Run, apt_install, command, program};

/// The first is the quickest: it is the same engine, without the browser's own windows and services.
const CHROMIUMS: [&str; 5] =
    ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"];
const OTHERS: [&str; 7] =
    ["firefox-esr", "WebKitWebDriver", "xvfb-run", "dbus-launch", "nginx", "openssl", "ip"];

/// In CI the other browsers' tests must run; elsewhere they are skipped if the program is missing.
pub fn install() -> Result<()> {
    npm::install()?;
    if std::env::var_os("CI").is_some() && OTHERS.iter().any(|name| which::which(name).is_err()) {
        apt_install("firefox-esr webkit2gtk-driver xvfb xauth dbus-x11 nginx-light openssl iproute2")?;
    }
    // Without them the page's Thai and Hindi would be measured as empty boxes.
    let has_font = |tag| command(&format!("fc-list :lang={tag}")).read().is_ok_and(|fonts| !fonts.is_empty());
    if std::env::var_os("CI").is_some() && !["ar", "hi", "th"].into_iter().all(has_font) {
        apt_install("fontconfig fonts-dejavu-core fonts-lohit-deva fonts-tlwg-loma-otf")?;
    }
    install_chromium()
}

pub fn install_chromium() -> Result<()> {
    if std::env::var_os("CHROMIUM").is_some() || which::which(CHROMIUMS[0]).is_ok() {
        return Ok(());
    }
    if apt_install("chromium-headless-shell fonts-noto-cjk").is_err()
        && chromium().is_none()
        && command("npx playwright install chromium").run().is_err()
    {
        bail!("this needs Chromium or Chrome: install one, and set CHROMIUM to it if it is not on the PATH");
    }
    Ok(())
}

/// A command that is told where Chromium is, and the program as this profile built it.
pub fn in_browser(line: &str, profile: &str) -> Command {
    let mut command = command(line);
    with_chromium(&mut command).env("LIANLIAN", program(profile));
    command
}

pub fn with_chromium(command: &mut Command) -> &mut Command {
    if let Some(path) = chromium() {
        command.env("CHROMIUM", path);
    }
    command
}

/// `None` for Playwright's own.
fn chromium() -> Option<PathBuf> {
    std::env::var_os("CHROMIUM")
        .map(PathBuf::from)
        .or_else(|| CHROMIUMS.iter().find_map(|name| which::which(name).ok()))
}
