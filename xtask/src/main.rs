//! The project's chores. Each installs what it lacks, or says how to.

mod bench;
mod dist;
mod imports;
mod npm;
mod shell;
mod test;
mod web;

use anyhow::{Result, bail};

const USAGE: &str = "usage: cargo xtask TASK
  web             rebuild site/pkg from web/
  test            formatting, lints, and every test, in a real browser too
  bench [PART]    measure; PART is engine, hints, shifts, tables, browser or server
  dist            write archives of the program and the site to dist/";

fn main() -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["web"] => web::build(),
        ["test"] => test::run(),
        ["bench"] => bench::run("engine"),
        ["bench", part] => bench::run(part),
        ["dist"] => dist::run(),
        _ => bail!(USAGE),
    }
}
