//! Every check that CI runs.

use anyhow::Result;

use crate::shell::{Run, command, target_dir};
use crate::{browsers, dist, imports, layers, paths, promises, web};

pub fn run() -> Result<()> {
    paths::check()?;
    web::check_fresh()?;
    web::check_features()?;
    imports::check()?;
    layers::check()?;
    // Installing mostly waits for the network and the disk.
    std::thread::scope(|scope| {
        let installing =
            scope.spawn(|| browsers::install().and_then(|()| command("npm run --silent check").run()));
        lint()?;
        test_rust()?;
        installing.join().expect("installing does not panic")
    })?;
    browsers::in_browser("npm test --silent", "debug").run()
}

pub fn native(names: &[&str]) -> Result<()> {
    // This program is running, and Windows would not let it be rebuilt.
    command("cargo test --locked --workspace --exclude xtask --").args(names).run()
}

fn lint() -> Result<()> {
    for (tool, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if command(&format!("cargo {tool} --version")).read().is_err() {
            command(&format!("rustup component add {component}")).run()?;
        }
    }
    command("cargo fmt --all --check").run()?;
    command("cargo fmt --manifest-path fuzz/Cargo.toml --check").run()?;
    command("cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    command("cargo clippy --locked --package lianlian --no-default-features --examples -- -D warnings")
        .run()?;
    command("cargo clippy --manifest-path fuzz/Cargo.toml -- -D warnings")
        .env("CARGO_TARGET_DIR", target_dir())
        .run()?;
    web::cargo(&format!(
        "clippy --locked --workspace --exclude lianlian --exclude xtask --target {} -- -D warnings",
        web::TARGET
    ))?
    .run()
}

fn test_rust() -> Result<()> {
    command("cargo test --locked --package xtask").run()?;
    // This also builds the program, for the tests that follow.
    native(&[])?;
    promises::check()?;
    command("cargo doc --locked --no-deps --no-default-features --features notation")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    dist::check_package()
}
