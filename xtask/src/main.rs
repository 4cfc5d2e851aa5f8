//! The project's chores. Each installs what it lacks, or says how to.

mod bench;
mod browsers;
mod conda;
mod dev;
mod dist;
mod imports;
mod layers;
mod manuals;
mod npm;
mod paths;
mod promises;
mod shell;
mod test;
mod web;

use anyhow::{Result, bail};
use shell::Run;

const USAGE: &str = "usage: cargo xtask TASK
  dev             serve the page, and rebuild a draft of it after each change
  native [NAME]   the Rust tests alone, or those with NAME in their name
  web             rebuild site/pkg from web/
  fresh           fail if site/pkg is not built from today's source
  pictures        take the pictures of the manuals and the README from the page
  imports         fail if imports run in a circle, or against docs/architecture.md
  promises        the last release's tests, against today's library and program
  test            formatting, lints, and every test, in a real browser too
  bench [PART]    measure; PART is engine, hints, lists, shifts, tables, browser, lesson, review or server
  dist            write the game in one file, and an archive of the site, to dist/";

fn main() -> Result<()> {
    std::env::set_current_dir(shell::root())?;
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["dev"] => dev::run(),
        ["native", ref names @ ..] => test::native(names),
        ["web"] => web::build(),
        ["fresh"] => web::check_fresh(),
        ["promises"] => {
            shell::command("cargo build --locked").run()?;
            promises::check()
        }
        ["imports"] => imports::check().and_then(|()| layers::check()),
        ["pictures"] => {
            browsers::install()?;
            shell::command("cargo build --locked").run()?;
            browsers::in_browser("npx playwright test --config e2e --project=pictures", "debug").run()
        }
        ["test"] => test::run(),
        ["bench"] => bench::run("engine"),
        ["bench", part] => bench::run(part),
        ["dist"] => dist::run(),
        _ => bail!(USAGE),
    }
}
