//! Scaling and cropping pictures. Drawing afresh leaves all metadata behind.

use lianlian_formats::stored_deck::{Crop, StoredSide};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ImageBitmap, OffscreenCanvasRenderingContext2d as Pen, WorkerGlobalScope};

use crate::blob;
use crate::canvas::{blank, encode};

const TILE_SIDE: f64 = 256.0;
/// The shorter side of the copy that is kept for cropping again.
const SOURCE_SIDE: f64 = 640.0;
const THUMBNAIL_SIDE: f64 = 16.0;

pub async fn shrink(file: &Blob) -> Result<StoredSide, JsValue> {
    let source = scaled_down(file).await?;
    cut(
        &source,
        Crop::default(),
        StoredSide { source: Some(encode(&source).await?), ..StoredSide::default() },
    )
    .await
}

pub async fn recrop(stored: StoredSide, crop: Crop) -> Result<StoredSide, JsValue> {
    let Some(source) = &stored.source else { return Ok(stored) };
    let source = scaled_down(&blob::of(&source.bytes, &source.media_type)).await?;
    cut(&source, crop, StoredSide { crop: Some(crop), ..stored }).await
}

/// Upright, since decoding follows a photo's orientation.
async fn scaled_down(file: &Blob) -> Result<Pen, JsValue> {
    let decoding =
        js_sys::global().unchecked_into::<WorkerGlobalScope>().create_image_bitmap_with_blob(file)?;
    let bitmap: ImageBitmap = JsFuture::from(decoding).await?.unchecked_into();
    let [width, height] = [bitmap.width(), bitmap.height()].map(f64::from);
    let scale = (SOURCE_SIDE / width.min(height)).min(4.0 * SOURCE_SIDE / width.max(height)).min(1.0);
    let [width, height] = [width, height].map(|side| (side * scale).round().max(1.0));
    let pen = blank(width, height)?;
    let drawn = pen.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, width, height);
    bitmap.close();
    drawn.and(Ok(pen))
}

async fn cut(source: &Pen, crop: Crop, stored: StoredSide) -> Result<StoredSide, JsValue> {
    let [width, height] = [source.canvas().width(), source.canvas().height()].map(f64::from);
    let [across, down, zoom] = [crop.across, crop.down, crop.zoom].map(|percent| f64::from(percent) / 100.0);
    let side = width.min(height) / zoom;
    let tile = square(source, [(width - side) * across, (height - side) * down], side, TILE_SIDE)?;
    let thumbnail = square(&tile, [0.0; 2], TILE_SIDE, THUMBNAIL_SIDE)?;
    let pixels = thumbnail.get_image_data(0.0, 0.0, THUMBNAIL_SIDE, THUMBNAIL_SIDE)?.data().0;
    Ok(StoredSide { tile: Some(encode(&tile).await?), thumbnail: Some(pixels), ..stored })
}

fn square(source: &Pen, [left, top]: [f64; 2], side: f64, scaled: f64) -> Result<Pen, JsValue> {
    let pen = blank(scaled, scaled)?;
    pen.draw_image_with_offscreen_canvas_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
        &source.canvas(),
        left,
        top,
        side,
        side,
        0.0,
        0.0,
        scaled,
        scaled,
    )?;
    Ok(pen)
}
