fn main() {
    // The site is embedded, and rust-embed alone does not notice new files.
    println!("cargo::rerun-if-changed=site");
}
