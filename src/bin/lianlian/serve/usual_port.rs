//! The port that a browser was first opened at. Its saves are there, even if the default port is free later.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use etcetera::BaseStrategy;

fn folder() -> Result<PathBuf> {
    Ok(etcetera::choose_base_strategy()?.data_dir().join("lianlian"))
}

pub fn read() -> Option<u16> {
    fs::read_to_string(folder().ok()?.join("port")).ok()?.trim().parse().ok()
}

pub fn write(port: u16) -> Result<()> {
    let folder = folder()?;
    fs::create_dir_all(&folder)?;
    Ok(fs::write(folder.join("port"), format!("{port}\n"))?)
}
