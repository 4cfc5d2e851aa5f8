//! Making a card's side of a picture file. A file is judged by its contents, never by its name.

use gloo::file::ObjectUrl;
use gloo::utils::document;
use js_sys::Promise;
use lianlian::cause::OrLog;
use lianlian_formats::stored_deck::StoredSide;
use lianlian_model::common::fault::Fault;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

use super::{files, worker};

const MAX_BYTES: f64 = (100 << 20) as f64;
const MAX_PIXELS: f64 = 260e6;
const SVG_SIDE: u32 = 640;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Svg,
    Heic,
    Other,
}

pub async fn read(file: Blob) -> Result<StoredSide, Fault> {
    match file.size() {
        0.0 => return Err(Fault::Empty),
        size if size > MAX_BYTES => return Err(Fault::TooLarge),
        _ => {}
    }
    let kind = kind_of(&files::head(&file, 4096).await?);
    let unreadable = if kind == Kind::Heic { Fault::Heic } else { Fault::NotPicture };
    let image =
        measure(&file, if kind == Kind::Svg { "image/svg+xml" } else { "" }).await.or_log(unreadable)?;
    let file = match kind {
        Kind::Svg => rasterise(&image).await.or_log(unreadable)?,
        _ if f64::from(image.natural_width()) * f64::from(image.natural_height()) > MAX_PIXELS => {
            return Err(Fault::TooLarge);
        }
        _ => file,
    };
    worker::shrink(file).await.map_err(|fault| if fault == Fault::NotPicture { unreadable } else { fault })
}

pub async fn is_picture(file: &Blob) -> bool {
    measure(file, "").await.is_ok()
}

fn kind_of(head: &[u8]) -> Kind {
    let text = String::from_utf8_lossy(head);
    match head.get(4..11) {
        Some(b"ftyphei" | b"ftyphev" | b"ftypmif") => Kind::Heic,
        _ if text.trim_start_matches('\u{feff}').trim_start().starts_with('<') && text.contains("<svg") => {
            Kind::Svg
        }
        _ => Kind::Other,
    }
}

/// Loading reads the header alone. As an image, an SVG runs no script and fetches nothing.
async fn measure(file: &Blob, media_type: &str) -> Result<HtmlImageElement, JsValue> {
    let typed = file.slice_with_f64_and_f64_and_content_type(0.0, file.size(), media_type)?;
    let image = HtmlImageElement::new()?;
    let url = ObjectUrl::from(gloo::file::Blob::from(typed));
    let loading = Promise::new(&mut |loaded, failed| {
        image.set_onload(Some(&loaded));
        image.set_onerror(Some(&failed));
        image.set_src(&url);
    });
    JsFuture::from(loading).await.and(Ok(image))
}

/// Only the page's own thread can draw an SVG. It is fitted whole into a square.
async fn rasterise(image: &HtmlImageElement) -> Result<Blob, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(SVG_SIDE);
    canvas.set_height(SVG_SIDE);
    let sides =
        [image.natural_width(), image.natural_height()].map(|side| if side > 0 { side } else { SVG_SIDE });
    let [width, height] =
        sides.map(|side| f64::from(side) * f64::from(SVG_SIDE) / f64::from(sides[0].max(sides[1])));
    let [left, top] = [width, height].map(|side| (f64::from(SVG_SIDE) - side) / 2.0);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    pen.draw_image_with_html_image_element_and_dw_and_dh(image, left, top, width, height)?;
    let encoding = Promise::new(&mut |encoded, failed| {
        if let Err(error) = canvas.to_blob(&encoded) {
            let _ = failed.call1(&JsValue::NULL, &error);
        }
    });
    JsFuture::from(encoding).await?.dyn_into()
}

#[test]
fn a_file_is_known_by_how_it_begins() {
    let heads: [&[u8]; 4] =
        ["\u{feff}\r\n<?xml?><svg/>".as_bytes(), b"\0\0\0\x18ftypheic", b"\x89PNG <svg", b"<html>"];
    assert_eq!(heads.map(kind_of), [Kind::Svg, Kind::Heic, Kind::Other, Kind::Other]);
}
