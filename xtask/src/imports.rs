//! Imports run one way: within a folder, no files or folders import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use syn::{Item, UseTree, Visibility};

/// A module's or an item's path from its crate's root.
type Name = Vec<String>;

/// A crate's source, and the module within it to check.
const CHECKED: [(&str, &[&str]); 8] = [
    ("src", &["link", "solver"]),
    ("src", &["room"]),
    ("web/board/src", &[]),
    ("web/formats/src", &[]),
    ("web/model/src", &[]),
    ("web/page/src", &[]),
    ("web/scene/src", &[]),
    ("web/worker/src", &[]),
];

#[derive(Default)]
struct Crate {
    imports: BTreeMap<Name, Vec<Name>>,
    /// Where each re-exported name comes from.
    origins: BTreeMap<Name, Name>,
}

pub fn check() -> Result<()> {
    for (source, within) in CHECKED {
        let mut needs = Crate::read(Path::new(source))?.needs();
        needs.retain(|(module, _)| {
            module.len() > within.len() && module.iter().zip(within).all(|(a, b)| a == b)
        });
        // Whatever needs nothing, or is needed by nothing, is in no circle.
        loop {
            let before = needs.clone();
            needs.retain(|(a, b)| {
                before.iter().any(|need| need.0 == *b) && before.iter().any(|need| need.1 == *a)
            });
            if needs == before {
                break;
            }
        }
        if !needs.is_empty() {
            let circle: Vec<_> =
                needs.iter().map(|(a, b)| format!("{} uses {}", a.join("::"), b.join("::"))).collect();
            bail!("imports run in a circle in {source}:\n{}", circle.join("\n"));
        }
    }
    Ok(())
}

/// Pairs of a crate's top modules, of which the first imports from the second.
pub fn between_top_modules(source: &Path) -> Result<Vec<(String, String)>> {
    let needs = Crate::read(source)?.needs().into_iter();
    Ok(needs.filter(|(module, _)| module.len() == 1).map(|(a, b)| (a.concat(), b.concat())).collect())
}

impl Crate {
    fn read(source: &Path) -> Result<Self> {
        let mut found = Self::default();
        for file in walkdir::WalkDir::new(source) {
            let path = file?.into_path();
            if path.extension().is_none_or(|ending| ending != "rs") {
                continue;
            }
            let mut module: Name = path
                .strip_prefix(source)?
                .with_extension("")
                .iter()
                .map(|part| part.to_string_lossy().into())
                .collect();
            module.pop_if(|last| ["mod", "lib", "main"].contains(&last.as_str()));
            for item in syn::parse_file(&fs::read_to_string(&path)?)?.items {
                let Item::Use(import) = item else { continue };
                for (alias, name) in names(&import.tree, module.clone()) {
                    if matches!(import.vis, Visibility::Inherited) {
                        found.imports.entry(module.clone()).or_default().push(name);
                    } else {
                        found.origins.insert([&module[..], &[alias]].concat(), name);
                    }
                }
            }
        }
        Ok(found)
    }

    /// Pairs of siblings, of which the first imports from the second.
    fn needs(&self) -> BTreeSet<(Name, Name)> {
        let siblings = |module: &Name, name: &Name| {
            let name = self.origin(name);
            let fork = module.iter().zip(&name).position(|(a, b)| a != b)?;
            Some((module[..=fork].into(), name[..=fork].into()))
        };
        let pairs =
            self.imports.iter().flat_map(|(module, names)| names.iter().map(move |name| (module, name)));
        pairs.filter_map(|(module, name)| siblings(module, name)).collect()
    }

    fn origin(&self, name: &Name) -> Name {
        self.origins
            .get(name)
            .filter(|origin| *origin != name)
            .map_or_else(|| name.clone(), |origin| self.origin(origin))
    }
}

/// What a `use` brings in, each with the name that it gets. Other crates look like children, which is harmless.
fn names(tree: &UseTree, mut path: Name) -> Vec<(String, Name)> {
    let leaf = |alias: &syn::Ident, name: &syn::Ident| {
        vec![(alias.to_string(), [path.clone(), vec![name.to_string()]].concat())]
    };
    match tree {
        UseTree::Name(name) => leaf(&name.ident, &name.ident),
        UseTree::Rename(name) => leaf(&name.rename, &name.ident),
        UseTree::Glob(_) => vec![("*".into(), path)],
        UseTree::Group(group) => group.items.iter().flat_map(|tree| names(tree, path.clone())).collect(),
        UseTree::Path(step) => {
            match &*step.ident.to_string() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                name => path.push(name.into()),
            }
            names(&step.tree, path)
        }
    }
}
