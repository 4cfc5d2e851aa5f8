//! Lists the languages, so that adding one takes only its file.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=.");
    let mut languages = Vec::new();
    for entry in fs::read_dir(".")? {
        let file = entry?.file_name();
        let Some(tag) = file.to_str().and_then(|file| file.strip_suffix(".ftl")) else { continue };
        let source = fs::read_to_string(&file)?;
        let name = source.lines().find_map(|line| line.strip_prefix("language-name = "));
        languages.push((name.ok_or(format!("{tag}.ftl has no language-name"))?.to_owned(), tag.to_owned()));
    }
    languages.sort();
    let list: Vec<String> =
        languages.iter().map(|(name, tag)| format!("Language {{ tag: {tag:?}, name: {name:?} }}")).collect();
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), format!("&[{}]", list.join(", ")))?)
}
