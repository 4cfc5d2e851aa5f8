//! What gets released.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::fs::{self, File};
use std::process::Command;

use anyhow::{Result, ensure};
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::shell::{Run, command, program, target_dir};
use crate::web;

pub fn run() -> Result<()> {
    web::check_fresh()?;
    command("cargo build --locked --release").run()?;
    let name = Command::new(program("release")).arg("--version").read()?.replace(' ', "-");
    let site = target_dir().join("site");
    Command::new(program("release")).arg("export").arg(&site).run()?;

    archive(&format!("{name}-{ARCH}-{OS}"), |tar| {
        tar.append_path_with_name(program("release"), format!("{name}/lianlian{EXE_SUFFIX}"))?;
        let texts = ["README.md", "README.zh.md", "LICENSE"];
        texts.iter().try_for_each(|text| tar.append_path_with_name(text, format!("{name}/{text}")))
    })?;
    archive(&format!("{name}-site"), |tar| tar.append_dir_all(format!("{name}-site"), site))
}

fn archive(
    name: &str,
    fill: impl FnOnce(&mut tar::Builder<GzEncoder<File>>) -> std::io::Result<()>,
) -> Result<()> {
    fs::create_dir_all("dist")?;
    let path = format!("dist/{name}.tar.gz");
    let mut tar = tar::Builder::new(GzEncoder::new(File::create(&path)?, flate2::Compression::best()));
    fill(&mut tar)?;
    tar.into_inner()?.finish()?;
    println!("Wrote {path}");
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
    for needed in ["site/index.html", "site/pkg/page_bg.wasm", "site/pkg/worker_bg.wasm"] {
        ensure!(unpacked.join(needed).exists(), "the package lacks {needed}");
    }
    command("cargo check").current_dir(unpacked).env("CARGO_TARGET_DIR", target_dir()).run()
}
