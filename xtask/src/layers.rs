//! The code keeps to the tables in `docs/architecture.md`, which are read here.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::imports;

const MAP: &str = "docs/architecture.md";
/// A crate's source, and the heading over its table of layers.
const LAYERED: [(&str, &str); 2] = [("web/model/src", "## The model"), ("web/page/src", "## The page")];

pub fn check() -> Result<()> {
    let map = fs::read_to_string(MAP)?;
    check_crates(&rows(&map, "## The crates"))?;
    for (source, heading) in LAYERED {
        let layers = layers(&rows(&map, heading))?;
        for entry in fs::read_dir(source)? {
            let path = entry?.path();
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            ensure!(
                ["lib", "main"].contains(&&*name) || layers.contains_key(&*name),
                "{MAP} lacks {}",
                path.display()
            );
        }
        check_layers(&layers, &imports::between_top_modules(Path::new(source))?).context(source)?;
    }
    Ok(())
}

/// A crate under `web/` depends on exactly those beside it that its last cell names.
fn check_crates(rows: &[Vec<&str>]) -> Result<()> {
    for entry in fs::read_dir("web")? {
        let folder = entry?.path();
        let Ok(manifest) = fs::read_to_string(folder.join("Cargo.toml")) else { continue };
        let name = format!("web/{}", folder.file_name().unwrap_or_default().display());
        let row = rows
            .iter()
            .find(|row| quoted(row[0]) == [&*name])
            .with_context(|| format!("{MAP} lacks {name}"))?;
        let mut listed = quoted(row[row.len() - 1]);
        let lines = manifest.lines().take_while(|line| *line != "[dev-dependencies]");
        let mut actual: Vec<&str> =
            lines.filter_map(|line| line.strip_prefix("lianlian-")?.split(['.', ' ']).next()).collect();
        listed.sort();
        actual.sort();
        ensure!(listed == actual, "{name} depends on {actual:?}, but {MAP} says {listed:?}");
    }
    Ok(())
}

fn check_layers(layers: &BTreeMap<&str, u32>, imports: &[(String, String)]) -> Result<()> {
    for (module, imported) in imports {
        if let (Some(own), Some(other)) = (layers.get(&**module), layers.get(&**imported)) {
            ensure!(own > other, "{module} (layer {own}) imports {imported} (layer {other}); see {MAP}");
        }
    }
    Ok(())
}

/// From rows that begin with a layer's number and the modules in it.
fn layers<'a>(rows: &[Vec<&'a str>]) -> Result<BTreeMap<&'a str, u32>> {
    let mut layers = BTreeMap::new();
    for row in rows {
        for module in quoted(row[1]) {
            layers.insert(module, row[0].parse()?);
        }
    }
    Ok(layers)
}

/// The cells of the first table after a heading, without the table's own heading and rule.
fn rows<'a>(text: &'a str, heading: &str) -> Vec<Vec<&'a str>> {
    let section = text.lines().skip_while(|line| *line != heading);
    let table = section.skip_while(|line| !line.starts_with('|')).take_while(|line| line.starts_with('|'));
    table.skip(2).map(|line| line.trim_matches('|').split('|').map(str::trim).collect()).collect()
}

fn quoted(cell: &str) -> Vec<&str> {
    cell.split('`').skip(1).step_by(2).collect()
}

#[test]
fn a_module_imports_only_from_lower_layers() {
    let map = "## Parts\n\n| Layer | Part |\n| --- | --- |\n| 2 | `room`, `editor` |\n| 1 | `decks` |\n";
    let layers = layers(&rows(map, "## Parts")).unwrap();
    let allows = |(a, b): (&str, &str)| check_layers(&layers, &[(a.into(), b.into())]).is_ok();
    assert_eq!([("room", "decks"), ("decks", "room"), ("room", "editor")].map(allows), [true, false, false]);
}
