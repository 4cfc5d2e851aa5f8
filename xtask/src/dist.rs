//! What gets released.

use std::fs::{self, File};
use std::process::Command;

use anyhow::{Result, ensure};
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::shell::{Run, command, program, target_dir};
use crate::web;

/// The programs are built by the release workflow, each on its own system.
pub fn run() -> Result<()> {
    web::check_fresh()?;
    command("cargo build --locked").run()?;
    let site = target_dir().join("site");
    Command::new(program("debug")).args(["export", "dist/lianlian.html", "--one-file"]).run()?;
    Command::new(program("debug")).arg("export").arg(&site).run()?;
    let file = File::create("dist/lianlian-site.tar.gz")?;
    let mut tar = tar::Builder::new(GzEncoder::new(file, flate2::Compression::best()));
    tar.append_dir_all("lianlian-site", site)?;
    tar.into_inner()?.finish()?;
    println!("Wrote dist/lianlian-site.tar.gz");
    Ok(())
}

/// The package compiles on its own, and holds the built page. Cargo's own verification would build every dependency
/// again, or else write over the program that the tests use.
pub fn check_package() -> Result<()> {
    let packages = target_dir().join("package");
    command("cargo package --locked --allow-dirty --no-verify").run()?;
    let name = Command::new(program("debug")).arg("--version").read()?.replace(' ', "-");
    let unpacked = packages.join(&name);
    if unpacked.exists() {
        fs::remove_dir_all(&unpacked)?;
    }
    let mut archive = tar::Archive::new(GzDecoder::new(File::open(packages.join(format!("{name}.crate")))?));
    archive.set_preserve_mtime(false);
    archive.unpack(&packages)?;
    for needed in
        ["site/index.html", "site/pkg/page_bg.wasm", "site/pkg/one-file.template", "site/pkg/worker_bg.wasm"]
    {
        ensure!(unpacked.join(needed).exists(), "the package lacks {needed}");
    }
    command("cargo check").current_dir(unpacked).env("CARGO_TARGET_DIR", target_dir()).run()
}
