//! The site as it is served and exported.
//!
//! Everything but the entry files sits in a folder named after the release's contents. So no cache, in a
//! browser or at a host, can mix the files of two releases.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::Result;
use lianlian::deck::Deck;
use lianlian::edition::Side;
use lianlian::one_file;

use crate::edition;
use crate::list::Reading;
use crate::output::escape_markup;
use crate::rooms::{WebAddress, origin_of};

#[derive(rust_embed::Embed)]
#[folder = "site"]
struct Embedded;

pub const RELEASE_PREFIX: &str = "release-";
const ENTRY_FILES: [&str; 3] = ["index.html", "sw.js", "manifest.webmanifest"];
/// What a game in one file has no use or no room for, or has in its template.
const ONLY_ON_A_SITE: [&str; 6] =
    ["icons/", "js/", "manual/", "pkg/page.js", "pkg/rest.css", "pkg/styles.css"];

#[derive(clap::Args)]
pub struct Contents {
    /// Make the pictures in this folder, or the words in this list, the site's own deck
    #[arg(long, value_name = "DIR|FILE")]
    theme: Option<PathBuf>,
    /// Pair each of the folder's pictures with its file's name, which is then published
    #[arg(long, requires = "theme")]
    pair_names: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Contents {
    pub fn has_edition(&self) -> bool {
        self.theme.is_some()
    }

    fn edition(&self) -> Result<Option<Deck<Side>>> {
        Ok(match &self.theme {
            None => None,
            Some(folder) if folder.is_dir() => Some(edition::of_pictures(folder, self.pair_names)?),
            Some(list) => Some(edition::of_words(self.reading.deck(list)?)),
        })
    }
}

/// What serves the site.
#[derive(Clone, Copy)]
pub enum Host<'a> {
    Program { has_rooms: bool },
    Static { rooms: Option<&'a WebAddress> },
}

fn fingerprint(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn is_entry(path: &str) -> bool {
    ENTRY_FILES.contains(&path)
}

/// Only what a browser can ask for by its own name.
fn is_in_release(path: &str) -> bool {
    !is_entry(path) && !path.ends_with(".br")
}

fn is_in_one_file(path: &str) -> bool {
    is_in_release(path) && !ONLY_ON_A_SITE.iter().any(|start| path.starts_with(start))
}

fn built_in_files() -> BTreeMap<String, Vec<u8>> {
    let embedded = Embedded::iter().filter(|path| !path.ends_with("fingerprint"));
    let mut files: BTreeMap<String, Vec<u8>> = embedded
        .filter_map(|path| Some((path.to_string(), Embedded::get(&path)?.data.into_owned())))
        .collect();
    let paths = files.keys().map(String::as_str).chain([one_file::MANIFEST]);
    let manifest = paths.filter(|path| is_in_one_file(path)).collect::<Vec<_>>().join("\n");
    files.insert(one_file::MANIFEST.into(), manifest.into_bytes());
    files
}

pub fn build_one_file(contents: &Contents) -> Result<String> {
    let mut files = built_in_files();
    files.retain(|path, _| is_in_one_file(path));
    Ok(one_file::write(files, contents.edition()?))
}

/// Every file, by its path from the site's root.
pub fn build(contents: &Contents, host: Host) -> Result<BTreeMap<String, Vec<u8>>> {
    let mut files = built_in_files();
    let mut edition_name = String::new();
    if let Some(deck) = contents.edition()? {
        edition_name = escape_markup(&deck.name);
        files.extend(lianlian::edition::files(deck));
    }
    let host_name = if matches!(host, Host::Program { .. }) { "program" } else { "static" };
    let (rooms, rooms_origin) = match host {
        Host::Program { has_rooms: false } | Host::Static { rooms: None } => Default::default(),
        Host::Program { has_rooms: true } => ("rooms/".into(), String::new()),
        Host::Static { rooms: Some(server) } => {
            let origins =
                [server.of_rooms().origin(), origin_of(server)].map(|origin| origin.ascii_serialization());
            (escape_markup(server.of_rooms().as_str()), origins.join(" "))
        }
    };
    // A cached page must not go on naming another server.
    let release = format!("{RELEASE_PREFIX}{}", fingerprint(&(&files, &rooms, host_name)));
    let offline = files.keys().map(String::as_str).filter(|path| is_in_release(path));
    // The name goes last: it is a user's text, and may look like a placeholder.
    let values = [
        ("%RELEASE%", release.clone()),
        ("%PRECACHE%", offline.collect::<Vec<_>>().join(" ")),
        ("%ROOMS_ORIGIN%", rooms_origin),
        ("%ROOMS%", rooms),
        ("%HOST%", host_name.into()),
        ("%EDITION%", edition_name),
    ];
    let place = |(path, bytes): (String, Vec<u8>)| {
        if !is_entry(&path) {
            return Ok((format!("{release}/{path}"), bytes));
        }
        let text =
            values.iter().fold(String::from_utf8(bytes)?, |text, (key, value)| text.replace(key, value));
        Ok((path, text.into_bytes()))
    };
    files.into_iter().map(place).collect()
}
