//! A canvas that is never shown. Safari before 16.4 has no `OffscreenCanvas`; there the page does this work itself,
//! on an element, which has all the same methods but the one that encodes it.

use js_sys::{Promise, Reflect};
use lianlian_formats::stored_deck::Encoded;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, ContextAttributes2d, HtmlCanvasElement, ImageEncodeOptions, OffscreenCanvas,
    OffscreenCanvasRenderingContext2d as Pen,
};

use crate::blob;

const QUALITY: f64 = 0.88;

pub fn works_off_screen() -> bool {
    Reflect::get(&js_sys::global(), &"OffscreenCanvas".into()).is_ok_and(|class| class.is_function())
}

pub(crate) fn blank(width: f64, height: f64) -> Result<Pen, JsValue> {
    let canvas: OffscreenCanvas = match web_sys::window().and_then(|window| window.document()) {
        Some(document) => document.create_element("canvas")?.unchecked_into(),
        None => OffscreenCanvas::new(1, 1)?,
    };
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let options = ContextAttributes2d::new();
    options.set_will_read_frequently(true);
    let pen = canvas.get_context_with_context_options("2d", &options)?.ok_or(JsValue::NULL)?;
    Reflect::set(&pen, &"imageSmoothingQuality".into(), &"high".into())?;
    Ok(pen.unchecked_into())
}

/// Safari cannot write WebP, and gives PNG instead: ten times the size of a JPEG, for a photo.
pub(crate) async fn encode(pen: &Pen) -> Result<Encoded, JsValue> {
    let canvas = pen.canvas();
    let pixels = pen.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into())?.data();
    let is_opaque = pixels.iter().skip(3).step_by(4).all(|&alpha| alpha == u8::MAX);
    let media_type = if is_opaque { "image/jpeg" } else { "image/webp" };
    let encoding = match canvas.dyn_ref::<HtmlCanvasElement>() {
        Some(element) => Promise::new(&mut |encoded, failed| {
            if let Err(error) =
                element.to_blob_with_type_and_encoder_options(&encoded, media_type, &QUALITY.into())
            {
                let _ = failed.call1(&JsValue::NULL, &error);
            }
        }),
        None => {
            let options = ImageEncodeOptions::new();
            options.set_type(media_type);
            options.set_quality(QUALITY);
            canvas.convert_to_blob_with_options(&options)?
        }
    };
    let file: Blob = JsFuture::from(encoding).await?.dyn_into()?;
    Ok(Encoded { media_type: file.type_(), bytes: blob::bytes(&file).await?.into() })
}
