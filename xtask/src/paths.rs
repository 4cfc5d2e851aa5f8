//! Every tracked path can be checked out on Windows and macOS.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::shell::{Run, command};

const RESERVED_CHARACTERS: [char; 8] = ['<', '>', ':', '"', '\\', '|', '?', '*'];

pub fn check() -> Result<()> {
    // An unpacked archive tracks nothing.
    if !Path::new(".git").exists() {
        return Ok(());
    }
    let listing = command("git ls-files -z").read()?;
    let problems = problems(listing.split_terminator('\0'));
    ensure!(problems.is_empty(), "these paths cannot be checked out everywhere:\n{}", problems.join("\n"));
    Ok(())
}

fn problems<'a>(paths: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut problems = Vec::new();
    let mut spellings = HashMap::new();
    for path in paths {
        if let Some(problem) = path.split('/').find_map(problem_with_name) {
            problems.push(format!("{path}: {problem}"));
        }
        let folders = path.match_indices('/').map(|(end, _)| &path[..end]);
        for part in folders.chain([path]) {
            let first = *spellings.entry(part.to_lowercase()).or_insert(part);
            if first != part {
                problems.push(format!("{part}: it differs from {first} only in case"));
                break;
            }
        }
    }
    problems
}

fn problem_with_name(name: &str) -> Option<&'static str> {
    if is_device(name) {
        Some("Windows reserves this name, whatever its ending")
    } else if name.contains(RESERVED_CHARACTERS) || name.contains(char::is_control) {
        Some("Windows does not allow one of its characters")
    } else if name.ends_with(['.', ' ']) {
        Some("Windows drops a last dot or space")
    } else {
        None
    }
}

fn is_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    matches!(&*stem, "con" | "prn" | "aux" | "nul" | "conin$" | "conout$")
        || port.is_some_and(|number| number.chars().count() == 1 && number.starts_with(char::is_numeric))
}

#[test]
fn reserved_names_and_characters_are_found() {
    for path in
        ["boards/nul.csv", "AUX/a.rs", "com1.tar.gz", "lpt²", "a:b", "what?", "a\tb", "dot./a", "space "]
    {
        assert_eq!(problems([path].into_iter()).len(), 1, "{path}");
    }
    let allowed = ["null.csv", "common/mod.rs", "com10", "a.nul", ".ci/run", "连连.md"];
    assert_eq!(problems(allowed.into_iter()), Vec::<String>::new());
}

#[test]
fn files_and_folders_that_differ_only_in_case_are_found() {
    assert_eq!(
        problems(["README.md", "Readme.md", "docs/a.md", "Docs/b.md", "docs/c.md"].into_iter()),
        ["Readme.md: it differs from README.md only in case", "Docs: it differs from docs only in case"]
    );
}
