//! One picture file as a tile. It is decoded and drawn afresh, so no metadata or script is published.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use resvg::{tiny_skia, usvg};

// The page's limits, in `site/js/pictures.js`, are the same.
const SIDE: u32 = 256;
const MAX_BYTES: u64 = 100 << 20;
const MAX_PIXELS: u64 = 260_000_000;

/// The middle square of a picture, upright and scaled down.
pub fn tile(path: &Path) -> Result<RgbaImage> {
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
