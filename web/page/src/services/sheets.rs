//! Built-in artwork. A set is one sheet; each `<svg>` on it becomes a picture of its own.

use lianlian::cause::{OrLog, logged};
use lianlian_model::common::fault::Fault;
use lianlian_scene::Image;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DomParser, Element, SupportedType, XmlSerializer};

use super::{files, release};

pub async fn load(name: &str) -> Result<Vec<Image>, Fault> {
    let sheet = release::text(&format!("art/{name}.svg")).await?;
    let images = cut(&sheet).or_log(Fault::Damaged)?;
    if images.is_empty() { Err(logged(Fault::Damaged, "a sheet has no pictures")) } else { Ok(images) }
}

fn cut(sheet: &str) -> Result<Vec<Image>, JsValue> {
    let sheet = DomParser::new()?.parse_from_string(sheet, SupportedType::ImageSvgXml)?;
    let shared = sheet.query_selector("defs")?;
    let faces = sheet.query_selector_all("svg svg")?;
    let picture = |face: Element| {
        if let Some(shared) = &shared {
            face.append_child(&shared.clone_node_with_deep(true)?)?;
        }
        // It keeps its width and height, without which Firefox paints nothing on a canvas.
        let markup = XmlSerializer::new()?.serialize_to_string(&face)?;
        let data = |name: &str| face.get_attribute(name).unwrap_or_default();
        Ok(Image {
            url: files::url_of(markup.as_bytes(), "image/svg+xml"),
            name: data("data-name"),
            is_photo: false,
            corner: data("data-corner"),
        })
    };
    (0..faces.length())
        .filter_map(|index| faces.get(index))
        .map(JsCast::unchecked_into)
        .map(picture)
        .collect()
}
