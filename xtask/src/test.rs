//! Every check that CI runs.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail};

use crate::shell::{Run, apt_install, command, program};
use crate::{dist, imports, npm, paths, promises, web};

pub fn run() -> Result<()> {
    paths::check()?;
    web::check_fresh()?;
    web::check_features()?;
    imports::check()?;
    for (tool, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if command(&format!("cargo {tool} --version")).read().is_err() {
            command(&format!("rustup component add {component}")).run()?;
        }
    }
    command("cargo fmt --all --check").run()?;
    command("cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    command("cargo clippy --locked --package lianlian --no-default-features --examples -- -D warnings")
        .run()?;
    command("cargo fmt --manifest-path fuzz/Cargo.toml --check").run()?;
    command("cargo clippy --manifest-path fuzz/Cargo.toml -- -D warnings").run()?;
    web::cargo(&format!(
        "clippy --locked --workspace --exclude lianlian --exclude xtask --target {} -- -D warnings",
        web::TARGET
    ))?
    .run()?;
    command("cargo test --locked --package xtask").run()?;
    native(&[])?;
    promises::check()?;
    command("cargo doc --locked --no-deps --no-default-features --features notation")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    dist::check_package()?;
    other_programs()?;
    in_browser("npm run --silent check", "debug")?.run()?;
    in_browser("npm test --silent", "debug")?.run()
}

pub fn native(names: &[&str]) -> Result<()> {
    // This program is running, and Windows would not let it be rebuilt.
    command("cargo test --locked --workspace --exclude xtask --").args(names).run()
}

/// A command that has the npm packages, a Chromium and the program at hand.
pub fn in_browser(line: &str, profile: &str) -> Result<Command> {
    command(if profile == "release" { "cargo build --locked --release" } else { "cargo build --locked" })
        .run()?;
    npm::install()?;
    let mut command = command(line);
    command.env("LIANLIAN", program(profile));
    command.envs(chromium()?.map(|path| ("CHROMIUM", path)));
    Ok(command)
}

/// Other browsers, and nginx. In CI their tests must run; elsewhere they are skipped if the program is missing.
fn other_programs() -> Result<()> {
    let programs = ["firefox-esr", "WebKitWebDriver", "xvfb-run", "dbus-launch", "nginx", "openssl"];
    if std::env::var_os("CI").is_some() && programs.iter().any(|name| which::which(name).is_err()) {
        apt_install("firefox-esr webkit2gtk-driver xvfb xauth dbus-x11 nginx-light openssl")?;
    }
    Ok(())
}

/// `None` for Playwright's own.
fn chromium() -> Result<Option<PathBuf>> {
    let installed = || {
        let names = ["chromium", "chromium-browser", "google-chrome", "chrome"];
        std::env::var_os("CHROMIUM")
            .map(PathBuf::from)
            .or_else(|| names.iter().find_map(|name| which::which(name).ok()))
    };
    if installed().is_none()
        && apt_install("chromium fonts-noto-cjk").is_err()
        && command("npx playwright install chromium").run().is_err()
    {
        bail!(
            "the browser tests need Chromium or Chrome: install one, and set CHROMIUM to it if it is not on the PATH"
        );
    }
    Ok(installed())
}
