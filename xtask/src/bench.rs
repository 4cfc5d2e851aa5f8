//! The measurements in `docs/performance.md`.

use anyhow::{Result, bail};

use crate::shell::{Run, command, root, target_dir};
use crate::test::in_browser;

pub fn run(part: &str) -> Result<()> {
    match part {
        "engine" => {
            let mut bench = command("cargo bench --bench engine");
            let source = root().join("../shared/baseline/yardstick.rs");
            if source.exists() {
                let baseline = target_dir().join(format!("yardstick{}", std::env::consts::EXE_SUFFIX));
                command("rustc -O --edition 2021").arg(source).arg("-o").arg(&baseline).run()?;
                bench.env("BASELINE", baseline);
            }
            bench.run()
        }
        "hints" | "shifts" | "tables" => command(&format!("cargo bench --bench {part}")).run(),
        "browser" => with_playwright(part),
        "server" => with_playwright(part).and_then(|()| command("cargo bench --bench rooms").run()),
        _ => bail!("the parts are engine, hints, shifts, tables, browser and server"),
    }
}

fn with_playwright(part: &str) -> Result<()> {
    in_browser(&format!("npx playwright test --config e2e --project=bench {part}"), "release")?.run()
}
