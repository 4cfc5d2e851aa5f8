//! `--theme DIR`: a folder of pictures, made into a site's default theme.
//!
//! Pictures are decoded and drawn afresh, so no metadata, script or file name is published.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use rayon::prelude::*;
use resvg::{tiny_skia, usvg};

use crate::output::{counted, tell};

// The page's limits, in `site/js/pictures.js`, are the same.
const SIDE: u32 = 256;
const MAX_BYTES: u64 = 100 << 20;
const MAX_PIXELS: u64 = 260_000_000;
const MAX_PICTURES: usize = 255;
/// Thumbnails that differ by no more than this in any channel are one picture.
const SAME_WITHIN: u8 = 6;

pub struct Edition {
    pub name: String,
    pictures: Vec<RgbaImage>,
}

impl Edition {
    pub fn read(folder: &Path) -> Result<Self> {
        let entries =
            fs::read_dir(folder).with_context(|| format!("cannot read the folder {}", folder.display()))?;
        let mut paths: Vec<PathBuf> = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        paths.retain(|path| path.is_file() && !is_clutter(&file_name(path)));
        // Shorter first, so that 2.png comes before 10.png.
        paths.sort_by_cached_key(|path| (path.file_stem().map(|stem| stem.len()), file_name(path)));

        let mut kept: Vec<(String, RgbaImage, RgbaImage)> = Vec::new();
        for batch in paths.chunks(16) {
            if kept.len() >= MAX_PICTURES {
                tell(format_args!("note: a theme holds {MAX_PICTURES} pictures; the rest are left out"));
                break;
            }
            for (path, tile) in batch.iter().zip(batch.par_iter().map(|path| tile(path)).collect::<Vec<_>>())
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
        let name = Some(file_name(&folder.canonicalize()?))
            .filter(|name| !name.is_empty())
            .unwrap_or("Lianlian".into());
        Ok(Self { name, pictures: kept.into_iter().take(MAX_PICTURES).map(|(_, tile, _)| tile).collect() })
    }

    pub fn files(&self) -> Result<Vec<(String, Vec<u8>)>> {
        let mut files = Vec::new();
        for (number, picture) in (1..).zip(&self.pictures) {
            let mut bytes = Cursor::new(Vec::new());
            let opaque = picture.pixels().all(|pixel| pixel[3] == u8::MAX);
            if opaque {
                DynamicImage::from(picture.clone())
                    .to_rgb8()
                    .write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, 85))?;
            } else {
                picture.write_to(&mut bytes, ImageFormat::Png)?;
            }
            files.push((
                format!("edition/{number}.{}", if opaque { "jpg" } else { "png" }),
                bytes.into_inner(),
            ));
        }
        let list = serde_json::json!({ "name": self.name, "pictures": files.iter().map(|file| &file.0).collect::<Vec<_>>() });
        files.push(("edition/theme.json".into(), list.to_string().into_bytes()));
        Ok(files)
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || ["thumbs.db", "desktop.ini"].contains(&&*name.to_lowercase())
}

/// The middle square of a picture, upright and scaled down.
fn tile(path: &Path) -> Result<RgbaImage> {
    let size = fs::metadata(path)?.len();
    ensure!(size > 0, "it is empty");
    ensure!(size <= MAX_BYTES, "it is larger than 100 MB");
    let bytes = fs::read(path)?;
    let picture = match image::guess_format(&bytes) {
        Ok(format) => raster(&bytes, format)?,
        Err(_) if bytes.get(4..8) == Some(b"ftyp") => {
            bail!("HEIC and video cannot be read here; save it as JPEG")
        }
        Err(_) => vector(&bytes).context("it is not a picture")?,
    };
    let side = picture.width().min(picture.height());
    let square = picture.crop_imm((picture.width() - side) / 2, (picture.height() - side) / 2, side, side);
    Ok(if side > SIDE { square.thumbnail_exact(SIDE, SIDE) } else { square }.into_rgba8())
}

fn raster(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.no_limits();
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    ensure!(
        (1..=MAX_PIXELS).contains(&(u64::from(width) * u64::from(height))),
        "at {width} × {height}, it is past 260 megapixels"
    );
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

fn vector(bytes: &[u8]) -> Option<DynamicImage> {
    let mut options = usvg::Options::default();
    // A picture may not pull in other files.
    options.image_href_resolver.resolve_string = Box::new(|_, _| None);
    if bytes.windows(5).any(|window| window == b"<text") {
        let fonts = options.fontdb_mut();
        fonts.load_system_fonts();
        let serif = usvg::fontdb::Query { families: &[usvg::fontdb::Family::Serif], ..Default::default() };
        // Text whose font is missing falls back on the serif one, which may be missing too.
        let any_family = fonts.faces().find_map(|face| face.families.first()).map(|family| family.0.clone());
        if let Some(family) = any_family.filter(|_| fonts.query(&serif).is_none()) {
            fonts.set_serif_family(family);
        }
    }
    let tree = usvg::Tree::from_data(bytes, &options).ok()?;
    let (size, side) = (tree.size(), SIDE as f32);
    let scale = side / size.width().max(size.height());
    let [left, top] = [size.width(), size.height()].map(|length| (side - length * scale) / 2.0);
    let mut canvas = tiny_skia::Pixmap::new(SIDE, SIDE)?;
    resvg::render(
        &tree,
        tiny_skia::Transform::from_row(scale, 0.0, 0.0, scale, left, top),
        &mut canvas.as_mut(),
    );
    RgbaImage::from_raw(SIDE, SIDE, canvas.take_demultiplied()).map(DynamicImage::from)
}
