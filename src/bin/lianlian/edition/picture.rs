//! One picture file as a tile. It is decoded and drawn afresh, so no metadata or script is published.

use std::fs;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use image::{DynamicImage, RgbaImage};
use resvg::{tiny_skia, usvg};

use super::raster::{self, SIDE};

/// The page's limit is the same.
const MAX_BYTES: u64 = 100 << 20;
const HEAD: u64 = 32;
/// No channel of a picture that shows nothing on a tile is darker than this.
const BLANK_FROM: u8 = 250;

/// The middle square of a picture, upright and scaled down.
pub fn tile(path: &Path) -> Result<RgbaImage> {
    let size = fs::metadata(path)?.len();
    ensure!(size > 0, "it is empty");
    ensure!(size <= MAX_BYTES, "it is larger than 100 MB");
    let mut head = Vec::new();
    fs::File::open(path)?.take(HEAD).read_to_end(&mut head)?;
    let tile = match image::guess_format(&head) {
        Ok(format) => raster::tile(path, format)?,
        Err(_) if head.get(4..8) == Some(b"ftyp") => {
            bail!("HEIC and video cannot be read here; save it as JPEG")
        }
        Err(_) => vector(&fs::read(path)?).context("it is not a picture")?.into_rgba8(),
    };
    let is_blank = tile.pixels().all(|pixel| pixel[3] == 0) || tile.iter().all(|&value| value >= BLANK_FROM);
    ensure!(!is_blank, "its middle square is blank");
    Ok(tile)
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
    let size = tree.size();
    let side = SIDE as f32;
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
