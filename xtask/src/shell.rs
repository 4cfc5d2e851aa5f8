//! Running other programs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")
}

pub fn target_dir() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").map_or_else(|| root().join("target"), |dir| root().join(dir))
}

pub fn program(profile: &str) -> PathBuf {
    target_dir().join(profile).join(format!("lianlian{}", env::consts::EXE_SUFFIX))
}

/// A command from words parted by spaces. On Windows, `which` also finds `npm.cmd`.
pub fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let name = words.next().unwrap_or_default();
    let mut command = Command::new(which::which(name).unwrap_or_else(|_| name.into()));
    command.args(words);
    command
}

pub trait Run {
    fn run(&mut self) -> Result<()>;
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let words: Vec<_> = std::iter::once(self.get_program())
            .chain(self.get_args())
            .map(|word| word.to_string_lossy())
            .collect();
        let line = words.join(" ");
        eprintln!("$ {line}");
        ensure!(self.status().with_context(|| format!("cannot run {line}"))?.success(), "failed: {line}");
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.output().with_context(|| format!("cannot run {:?}", self.get_program()))?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }
}

/// Works only as root on Debian and its kin.
pub fn apt_install(packages: &str) -> Result<()> {
    command("apt-get update -qq").read()?;
    command(&format!("apt-get install -y -qq {packages}")).env("DEBIAN_FRONTEND", "noninteractive").run()
}
