//! The measurements in `docs/performance.md`.

use anyhow::{Result, bail};

use crate::browsers;
use crate::shell::{Run, command};

pub fn run(part: &str) -> Result<()> {
    match part {
        "engine" | "hints" | "lists" | "shifts" | "tables" => {
            command(&format!("cargo bench --bench {part}")).run()
        }
        "browser" | "lesson" | "review" => with_playwright(part),
        "server" => with_playwright(part).and_then(|()| command("cargo bench --bench rooms").run()),
        _ => bail!("the parts are engine, hints, lists, shifts, tables, browser, lesson, review and server"),
    }
}

fn with_playwright(part: &str) -> Result<()> {
    command("cargo build --locked --release").run()?;
    browsers::install()?;
    browsers::in_browser(&format!("npx playwright test --config e2e --project=bench {part}"), "release").run()
}
