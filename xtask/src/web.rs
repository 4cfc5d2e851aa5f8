//! Building `site/pkg`, which is committed so that playing needs Rust alone.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

use crate::npm;
use crate::shell::{Run, command, root, target_dir};

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
const FINGERPRINT: &str = "site/pkg/fingerprint";
const SOURCES: [&str; 6] = ["rs", "toml", "lock", "js", "css", "ftl"];

pub fn build() -> Result<()> {
    compile([("page", "web"), ("worker", "web-worker")])?;
    command("npm run --silent bundle").run()?;
    Ok(fs::write(FINGERPRINT, fingerprint()?)?)
}

/// Quick to build, and large. It never passes for fresh.
pub fn draft() -> Result<()> {
    fs::write(FINGERPRINT, "draft\n")?;
    compile([("page", "web-draft"), ("worker", "web-draft")])?;
    command("npm run --silent bundle -- --draft").run()
}

fn compile(modules: [(&str, &str); 2]) -> Result<()> {
    for (name, profile) in modules {
        let line = format!("build --locked --package lianlian-{name} --target {TARGET} --profile {profile}");
        cargo(&line)?.env("CARGO_ENCODED_RUSTFLAGS", remapped_paths()?).run()?;
        Bindgen::new()
            .input_path(target_dir().join(format!("wasm/{TARGET}/{profile}/lianlian-{name}.wasm")))
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate("site/pkg")?;
        fs::remove_file(format!("site/pkg/{name}_bg.wasm.d.ts"))?;
    }
    npm::install()
}

pub fn check_fresh() -> Result<()> {
    ensure!(fs::read_to_string(FINGERPRINT)? == fingerprint()?, "site/pkg is stale: run `cargo xtask web`");
    Ok(())
}

/// The modules use no part of WebAssembly that the oldest supported browsers lack: Safari 16 has no SIMD.
pub fn check_features() -> Result<()> {
    for name in ["page", "worker"] {
        let mut validator = Validator::new_with_features(WasmFeatures::WASM2 - WasmFeatures::SIMD);
        let module = fs::read(format!("site/pkg/{name}_bg.wasm"))?;
        validator
            .validate_all(&module)
            .with_context(|| format!("{name}_bg.wasm is too new for the oldest browsers"))?;
    }
    Ok(())
}

/// A cargo that can build for WebAssembly.
pub fn cargo(line: &str) -> Result<Command> {
    let has_target = || {
        command(&format!("rustc --print target-libdir --target {TARGET}"))
            .read()
            .is_ok_and(|dir| Path::new(&dir).exists())
    };
    let cache =
        env::var_os("XDG_CACHE_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cache")));
    let prefix = cache.context("there is no home folder")?.join(format!("lianlian/rust-{CONDA_RUST}"));
    let bin = prefix.join(if cfg!(windows) { "Library/bin" } else { "bin" });
    let from_conda = || which::which_in("cargo", Some(&bin), root());

    let mut cargo = command("cargo");
    if !has_target()
        && (from_conda().is_ok() || command(&format!("rustup target add {TARGET}")).read().is_err())
    {
        if from_conda().is_err() {
            let packages = format!("-c conda-forge rust={CONDA_RUST} rust-std-{TARGET}={CONDA_RUST}");
            let help = format!("no WebAssembly target: install rustup and run `rustup target add {TARGET}`");
            command(&format!("micromamba create -y -q {packages} -p")).arg(&prefix).run().context(help)?;
        }
        let path = env::var_os("PATH").unwrap_or_default();
        cargo = Command::new(from_conda()?);
        cargo.env("PATH", env::join_paths(std::iter::once(bin.clone()).chain(env::split_paths(&path)))?);
        cargo.env_remove("CARGO").env_remove("RUSTC");
    }
    // Its own folder, since this may be another compiler than the host's.
    cargo.args(line.split(' ')).env("CARGO_TARGET_DIR", target_dir().join("wasm"));
    Ok(cargo)
}

/// Panic messages name source files; these flags keep the builder's folders out of them.
fn remapped_paths() -> Result<String> {
    cargo("fetch --locked")?.read()?;
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let mut flags = vec![format!("--remap-path-prefix={}=", root().display())];
    for registry in fs::read_dir(home.context("there is no home folder")?.join("registry").join("src"))? {
        flags.push(format!("--remap-path-prefix={}=crates", registry?.path().display()));
    }
    Ok(flags.join("\x1f"))
}

fn fingerprint() -> Result<String> {
    let mut hash = Sha256::new();
    for top in ["Cargo.toml", "Cargo.lock", "xtask/bundle.js", "xtask/browsers.js", "src", "web"] {
        let walk = walkdir::WalkDir::new(top).sort_by_file_name().into_iter();
        for entry in
            walk.filter_entry(|entry| !["bin", "tests"].iter().any(|&name| entry.file_name() == name))
        {
            let entry = entry?;
            if entry.path().extension().is_some_and(|ending| SOURCES.iter().any(|&source| ending == source)) {
                hash.update(entry.file_name().as_encoded_bytes());
                hash.update(fs::read_to_string(entry.path())?.replace('\r', ""));
            }
        }
    }
    Ok(format!("{:x}\n", hash.finalize()))
}
