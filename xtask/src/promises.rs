//! The last release's own tests, against today's library and program. `e2e/page/release.spec.js` opens what it stored.

use std::fs::{self, File};

use anyhow::Result;
use flate2::read::GzDecoder;

use crate::shell::{Run, command, program, root, target_dir};

const TESTS: &str = "tests/fixtures/release-1.0.0/tests.tar.gz";

/// They are compiled but not run, since they pin what was never promised or what `CHANGELOG.md` withdraws.
const OUTGROWN: [&str; 3] = [
    // GBK and unmarked UTF-16 now need `--encoding`. Today's test of this name has all its other files.
    "boards_as_people_save_them_read_as_the_clean_one",
    // The Journey's second half has an easier level after a hard one.
    "the_levels_are_in_order_of_measured_effort",
    // A client that offers Brotli now gets it, where this test expects gzip.
    "the_server_validates_compresses_and_serves_only_the_site",
];

/// The program must have been built.
pub fn check() -> Result<()> {
    let folder = target_dir().join("release-1.0.0");
    tar::Archive::new(GzDecoder::new(File::open(TESTS)?)).unpack(&folder)?;
    fs::write(folder.join("Cargo.toml"), manifest())?;
    fs::copy("Cargo.lock", folder.join("Cargo.lock"))?;
    command("cargo test --tests --examples --no-fail-fast --")
        .args(OUTGROWN.iter().flat_map(|test| ["--skip", test]))
        .current_dir(folder)
        .env("CARGO_TARGET_DIR", target_dir())
        .env("CARGO_BIN_EXE_lianlian", program("debug"))
        .run()
}

/// A program that depends on the library, as anyone's would.
fn manifest() -> String {
    format!(
        r#"[package]
name = "written-against-the-release"
edition = "2024"

[features]
default = ["cli", "notation"]
cli = []
notation = []

[dev-dependencies]
encoding_rs = "0.8"
lianlian = {{ path = {:?}, default-features = false, features = ["notation"] }}
proptest = {{ version = "1", default-features = false, features = ["std"] }}
rand_chacha = {{ version = "0.10", default-features = false }}
serde_json = "1"
tempfile = "3"

[profile.dev]
debug = "line-tables-only"
package.lianlian.opt-level = 1

[workspace]
"#,
        root()
    )
}
