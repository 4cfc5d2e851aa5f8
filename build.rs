use std::env;

fn main() {
    // A release build of the program embeds the site, and rust-embed alone does not notice new files. Any other build
    // would only be made again for nothing, each time that the page is.
    let embeds =
        env::var_os("CARGO_FEATURE_CLI").is_some() && env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    println!("cargo::rerun-if-changed={}", if embeds { "site" } else { "build.rs" });
}
