//! Building `site/pkg`, which is committed so that playing needs Rust alone.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::{Bindgen, Output};
use wasmparser::{Validator, WasmFeatures};

use crate::shell::{Run, command, root, target_dir};
use crate::{browsers, conda, manuals, npm};

pub const TARGET: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";
const CONDA_BINARYEN: &str = "121";
const FINGERPRINT: &str = "site/pkg/fingerprint";
const SOURCES: [&str; 8] = ["rs", "toml", "lock", "js", "css", "ftl", "html", "md"];

pub fn build() -> Result<()> {
    compile([("page", "web"), ("worker", "web-worker")])?;
    browsers::install_chromium()?;
    browsers::with_chromium(&mut bundle()).env("WASM_SPLIT", wasm_split()?).run()?;
    manuals::write()?;
    Ok(fs::write(FINGERPRINT, fingerprint()?)?)
}

/// Quick to build, and large. It never passes for fresh.
pub fn draft() -> Result<()> {
    compile([("page", "web-draft"), ("worker", "web-draft")])?;
    bundle().arg("--draft").run()?;
    manuals::write()?;
    Ok(fs::write(FINGERPRINT, "draft\n")?)
}

fn bindings() -> PathBuf {
    target_dir().join("wasm/bindings")
}

fn bundle() -> Command {
    let mut node = command("node xtask/bundle.js");
    node.arg(bindings());
    node
}

fn wasm_split() -> Result<PathBuf> {
    let help = "install Binaryen, for its `wasm-split`";
    let from_conda = || {
        let bin =
            conda::install(&format!("binaryen-{CONDA_BINARYEN}"), &[format!("binaryen={CONDA_BINARYEN}")]);
        Ok(which::which_in("wasm-split", Some(bin.context(help)?), root())?)
    };
    which::which("wasm-split").or_else(|_| from_conda())
}

fn compile(modules: [(&str, &str); 2]) -> Result<()> {
    for (name, profile) in modules {
        let line = format!("build --locked --package lianlian-{name} --target {TARGET} --profile {profile}");
        cargo(&line)?.env("CARGO_ENCODED_RUSTFLAGS", remapped_paths()?).run()?;
        let output = Bindgen::new()
            .input_path(target_dir().join(format!("wasm/{TARGET}/{profile}/lianlian-{name}.wasm")))
            .out_name(name)
            .web(true)?
            .omit_default_module_path(true)
            // Splitting drops the page's, once it has named each stub.
            .remove_name_section(name != "page")
            .remove_producers_section(true)
            .generate_output()?;
        write_with_short_imports(output, name)?;
    }
    npm::install()
}

/// Each import's name has a hash in it, which does not compress, and stands in both the module and its script.
fn write_with_short_imports(mut output: Output, name: &str) -> Result<()> {
    let mut script = output.js().to_owned();
    for (number, import) in output.wasm_mut().imports.iter_mut().enumerate() {
        let key = format!("{}: function", import.name);
        if script.contains(&key) {
            import.name = format!("i{number}");
            script = script.replace(&key, &format!("{}: function", import.name));
        }
    }
    output.emit(bindings())?;
    Ok(fs::write(bindings().join(format!("{name}.js")), script)?)
}

pub fn check_fresh() -> Result<()> {
    ensure!(
        fs::read_to_string(FINGERPRINT).ok() == Some(fingerprint()?),
        "site/pkg is stale: run `cargo xtask web`"
    );
    Ok(())
}

/// The modules use no part of WebAssembly that the oldest supported browsers lack: Safari 16 has no SIMD.
pub fn check_features() -> Result<()> {
    for name in ["page", "rest", "worker"] {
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
    let name = format!("rust-{CONDA_RUST}");
    let mut cargo = command("cargo");
    if !has_target()
        && (conda::is_installed(&name) || command(&format!("rustup target add {TARGET}")).read().is_err())
    {
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{TARGET}={CONDA_RUST}")];
        let help = format!("no WebAssembly target: install rustup and run `rustup target add {TARGET}`");
        let bin = conda::install(&name, &packages).context(help)?;
        let path = env::var_os("PATH").unwrap_or_default();
        cargo = Command::new(which::which_in("cargo", Some(&bin), root())?);
        cargo.env("PATH", env::join_paths(std::iter::once(bin).chain(env::split_paths(&path)))?);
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
    let scripts =
        ["browsers", "bundle", "first-visit", "one-file", "split"].map(|name| format!("xtask/{name}.js"));
    let others = ["Cargo.toml", "Cargo.lock", "site/index.html", "site/js", "src", "web"].map(String::from);
    let manuals = manuals::MANUALS.map(|(source, _)| String::from(source));
    for top in scripts.iter().chain(&others).chain(&manuals) {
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
