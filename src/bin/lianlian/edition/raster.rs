//! Scaling a picture down in bounded memory. PNG is read a row at a time and JPEG at a fraction of its size;
//! whatever has to be held whole takes turns, and has a limit.

use std::error::Error;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, anyhow, ensure};
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageFormat, ImageReader, Rgba, RgbaImage, imageops,
};
use jpeg_decoder::{CodingProcess, PixelFormat};
use moxcms::{ColorProfile, Layout, TransformOptions};

pub const SIDE: u32 = 256;
/// The page's limit is the same.
const MAX_PIXELS: u64 = 260_000_000;
const MAX_HELD_BYTES: u64 = 320 << 20;
/// Pictures that hold more than this are read one at a time.
const SHARED_BYTES: u64 = 16 << 20;

static LARGE: Mutex<()> = Mutex::new(());

/// The middle square, upright, in sRGB.
pub fn tile(path: &Path, format: ImageFormat) -> Result<RgbaImage> {
    read(path, format)
        .map_err(|error| if error.chain().any(is_early_end) { anyhow!("it is cut short") } else { error })
}

/// Each decoder wraps it in its own way.
fn is_early_end(error: &(dyn Error + 'static)) -> bool {
    let cause = match (error.downcast_ref(), error.downcast_ref()) {
        (Some(image::ImageError::IoError(cause)), _) | (_, Some(png::DecodingError::IoError(cause))) => {
            Some(cause)
        }
        _ => error.downcast_ref::<io::Error>(),
    };
    cause.is_some_and(|cause| cause.kind() == ErrorKind::UnexpectedEof)
}

fn read(path: &Path, format: ImageFormat) -> Result<RgbaImage> {
    let open = || File::open(path).map(BufReader::new);
    let mut reader = ImageReader::with_format(open()?, format);
    reader.no_limits();
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    ensure!(
        (1..=MAX_PIXELS).contains(&(u64::from(width) * u64::from(height))),
        "at {width} × {height}, it is past 260 megapixels"
    );
    let orientation = decoder.orientation()?;
    let profile = decoder.icc_profile()?;
    let lean = match format {
        ImageFormat::Png => by_rows(open()?)?,
        ImageFormat::Jpeg => at_reduced_size(open()?)?,
        _ => None,
    };
    let mut tile = DynamicImage::from(match lean {
        Some(tile) => tile,
        None => {
            let _turn = hold(decoder.total_bytes())?;
            middle(&DynamicImage::from_decoder(decoder)?)
        }
    });
    tile.apply_orientation(orientation);
    let tile = tile.into_rgba8();
    Ok(profile.and_then(|profile| in_srgb(&tile, &profile)).unwrap_or(tile))
}

fn hold(bytes: u64) -> Result<Option<MutexGuard<'static, ()>>> {
    ensure!(bytes <= MAX_HELD_BYTES, "it would take {} MB to read; scale it down first", bytes >> 20);
    Ok((bytes > SHARED_BYTES).then(|| LARGE.lock().unwrap_or_else(PoisonError::into_inner)))
}

fn middle(picture: &DynamicImage) -> RgbaImage {
    let side = picture.width().min(picture.height());
    let square = picture.view((picture.width() - side) / 2, (picture.height() - side) / 2, side, side);
    imageops::thumbnail(&*square, side.min(SIDE), side.min(SIDE))
}

/// `None` if its rows do not come in order.
fn by_rows(file: BufReader<File>) -> Result<Option<RgbaImage>> {
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let (width, height) = reader.info().size();
    let channels = reader.output_color_type().0.samples();
    if reader.info().interlaced {
        return Ok(None);
    }
    let side = width.min(height) as usize;
    let scaled = width.min(height).min(SIDE) as usize;
    let [left, top] = [width, height].map(|length| (length as usize - side) / 2);
    // Colours weighted by their opacity, the opacity, and a count.
    let mut sums = vec![[0_u64; 5]; scaled * scaled];
    for y in 0..height as usize {
        let row = reader.next_row()?.context("it is cut short")?;
        let Some(y) = y.checked_sub(top).filter(|&y| y < side) else { continue };
        for (x, pixel) in row.data().chunks(channels).skip(left).take(side).enumerate() {
            let (colour, alpha) =
                if channels % 2 == 0 { (&pixel[..channels - 1], pixel[channels - 1]) } else { (pixel, 255) };
            let sum = &mut sums[y * scaled / side * scaled + x * scaled / side];
            for part in 0..3 {
                sum[part] += u64::from(colour[part % colour.len()]) * u64::from(alpha);
            }
            sum[3] += u64::from(alpha);
            sum[4] += 1;
        }
    }
    Ok(Some(RgbaImage::from_fn(scaled as u32, scaled as u32, |x, y| {
        let [red, green, blue, alpha, count] = sums[y as usize * scaled + x as usize];
        let [red, green, blue] = [red, green, blue].map(|sum| (sum / alpha.max(1)) as u8);
        Rgba([red, green, blue, (alpha / count) as u8])
    })))
}

/// `None` for the kinds of JPEG that are not plain grey or colour.
fn at_reduced_size(file: BufReader<File>) -> Result<Option<RgbaImage>> {
    let mut decoder = jpeg_decoder::Decoder::new(file);
    decoder.read_info()?;
    let info = decoder.info().context("it has no picture in it")?;
    if info.coding_process == CodingProcess::Lossless
        || !matches!(info.pixel_format, PixelFormat::L8 | PixelFormat::RGB24)
    {
        return Ok(None);
    }
    // A progressive picture keeps two bytes a sample until its last scan.
    let samples = u64::from(info.width) * u64::from(info.height) * info.pixel_format.pixel_bytes() as u64;
    let _turn =
        hold(if info.coding_process == CodingProcess::DctProgressive { 2 * samples } else { samples / 32 })?;
    let shorter = u64::from(info.width.min(info.height));
    let [width, height] = [info.width, info.height]
        .map(|length| (u64::from(length) * u64::from(2 * SIDE) / shorter).min(length.into()) as u16);
    let (width, height) = decoder.scale(width, height)?;
    let width = width.into();
    let height = height.into();
    let pixels = decoder.decode()?;
    let picture = match info.pixel_format {
        PixelFormat::L8 => image::GrayImage::from_raw(width, height, pixels).map(DynamicImage::from),
        _ => image::RgbImage::from_raw(width, height, pixels).map(DynamicImage::from),
    };
    Ok(picture.as_ref().map(middle))
}

/// `None` for a profile that is unreadable or not for RGB, which browsers ignore too.
fn in_srgb(tile: &RgbaImage, profile: &[u8]) -> Option<RgbaImage> {
    let source = ColorProfile::new_from_slice(profile)
        .ok()
        .filter(|source| source.color_space == moxcms::DataColorSpace::Rgb)?;
    let transform = source.create_transform_8bit(
        Layout::Rgba,
        &ColorProfile::new_srgb(),
        Layout::Rgba,
        TransformOptions::default(),
    );
    let mut converted = tile.clone();
    transform.ok()?.transform(tile, &mut converted).ok()?;
    Some(converted)
}
