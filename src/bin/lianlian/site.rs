//! The site as it is served and exported.
//!
//! Everything but the entry files sits in a folder named after the release's contents. So no cache, in a
//! browser or at a host, can mix the files of two releases.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::Result;

use crate::edition::Edition;
use crate::list::Reading;
use crate::output::escape_markup;
use crate::rooms::{WebAddress, origin_of};

#[derive(rust_embed::Embed)]
#[folder = "site"]
struct Embedded;

pub const RELEASE_PREFIX: &str = "release-";
const ENTRY_FILES: [&str; 3] = ["index.html", "sw.js", "manifest.webmanifest"];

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

/// Where the page finds rooms.
#[derive(Clone, Copy)]
pub enum Rooms<'a> {
    None,
    Here,
    At(&'a WebAddress),
}

fn fingerprint(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Every file, by its path from the site's root.
pub fn build(contents: &Contents, rooms: Rooms) -> Result<BTreeMap<String, Vec<u8>>> {
    let embedded = Embedded::iter().filter(|path| !path.ends_with("fingerprint") && !path.ends_with(".d.ts"));
    let mut files: BTreeMap<String, Vec<u8>> = embedded
        .filter_map(|path| Some((path.to_string(), Embedded::get(&path)?.data.into_owned())))
        .collect();
    let mut edition_name = String::new();
    if let Some(path) = &contents.theme {
        let edition = if path.is_dir() {
            Edition::of_pictures(path, contents.pair_names)?
        } else {
            Edition::of_words(contents.reading.deck(path)?)
        };
        files.extend(edition.files()?);
        edition_name = escape_markup(&edition.name);
    }
    let (rooms, rooms_origin) = match rooms {
        Rooms::None => Default::default(),
        Rooms::Here => ("rooms/".into(), String::new()),
        Rooms::At(server) => {
            let origins =
                [server.of_rooms().origin(), origin_of(server)].map(|origin| origin.ascii_serialization());
            (escape_markup(server.of_rooms().as_str()), origins.join(" "))
        }
    };
    // A cached page must not go on naming another server.
    let release = format!("{RELEASE_PREFIX}{}", fingerprint(&(&files, &rooms)));
    let is_entry = |path: &str| ENTRY_FILES.contains(&path);
    let offline = files.keys().map(String::as_str).filter(|path| !is_entry(path) && !path.ends_with(".br"));
    // The name goes last: it is a user's text, and may look like a placeholder.
    let values = [
        ("%RELEASE%", release.clone()),
        ("%PRECACHE%", offline.collect::<Vec<_>>().join(" ")),
        ("%ROOMS_ORIGIN%", rooms_origin),
        ("%ROOMS%", rooms),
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
