//! `--theme`: a folder of pictures or a list of words, made into a site's own deck. No file name is published unasked.

mod picture;
mod raster;

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, RgbaImage};
use lianlian::deck::{Card, Deck, MAX_SIDE, clipped};
use lianlian::edition::{Format, Picture, Side};
use rayon::prelude::*;
use unicode_normalization::UnicodeNormalization;

use crate::output::{counted, tell};

const MAX_PICTURES: usize = 255;
/// Thumbnails that differ by no more than this in any channel are one picture.
const SAME_WITHIN: u8 = 6;

pub fn of_words(deck: Deck) -> Deck<Side> {
    let name = Some(deck.name.clone()).filter(|name| !name.is_empty()).unwrap_or("Lianlian".into());
    Deck { name, ..deck }.map(Side::from_words)
}

pub fn of_pictures(folder: &Path, pairs_names: bool) -> Result<Deck<Side>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let mut paths: Vec<PathBuf> = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    paths.retain(|path| path.is_file() && !is_clutter(&file_name(path)));
    // Shorter first, so that 2.png comes before 10.png.
    paths.sort_by_cached_key(|path| (path.file_stem().map(|stem| stem.len()), file_name(path)));

    let mut kept: Vec<(String, RgbaImage, RgbaImage)> = Vec::new();
    for batch in paths.chunks(16) {
        if kept.len() >= MAX_PICTURES {
            tell(format_args!("note: a deck holds {MAX_PICTURES} pictures; the rest are left out"));
            break;
        }
        for (path, tile) in
            batch.iter().zip(batch.par_iter().map(|path| picture::tile(path)).collect::<Vec<_>>())
        {
            let fresh = tile.and_then(|tile| {
                let thumbnail = image::imageops::thumbnail(&tile, 16, 16);
                let same = |other: &RgbaImage| {
                    other.iter().zip(thumbnail.iter()).all(|(a, b)| a.abs_diff(*b) <= SAME_WITHIN)
                };
                match kept.iter().find(|(_, _, other)| same(other)) {
                    Some((twin, ..)) => bail!("it is the same picture as {twin}"),
                    None => Ok((file_name(path), tile, thumbnail)),
                }
            });
            match fresh {
                Ok(picture) => kept.push(picture),
                Err(why) => tell(format_args!("note: skipped {}: {why}", file_name(path))),
            }
        }
    }
    ensure!(!kept.is_empty(), "{} has no picture that can be read", folder.display());
    if kept.len() < 18 {
        tell(format_args!(
            "note: Classic Link has 18 faces; numbers will fill up after {}",
            counted(kept.len(), "picture")
        ));
    }
    let name =
        Some(file_name(&folder.canonicalize()?)).filter(|name| !name.is_empty()).unwrap_or("Lianlian".into());
    kept.truncate(MAX_PICTURES);
    let stem = |file: &str| {
        clipped(&file.rsplit_once('.').map_or(file, |(stem, _)| stem).nfc().collect::<String>(), MAX_SIDE)
    };
    let mut cards = Vec::new();
    for (number, (file, tile, _)) in (1..).zip(kept) {
        let back = pairs_names.then(|| stem(&file));
        let front = Side::new(back.clone().unwrap_or(format!("{name} {number}")), Some(encoded(tile)?));
        cards.push(Card { back: back.map(Side::from_words), ..Card::from(front) });
    }
    Ok(Deck { name, cards, ..Deck::default() })
}

fn encoded(tile: RgbaImage) -> Result<Picture> {
    let mut bytes = Cursor::new(Vec::new());
    let is_opaque = tile.pixels().all(|pixel| pixel[3] == u8::MAX);
    if is_opaque {
        DynamicImage::from(tile)
            .to_rgb8()
            .write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 85))?;
    } else {
        tile.write_to(&mut bytes, ImageFormat::Png)?;
    }
    Ok(Picture { format: if is_opaque { Format::Jpeg } else { Format::Png }, bytes: bytes.into_inner() })
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || ["thumbs.db", "desktop.ini"].contains(&&*name.to_lowercase())
}
