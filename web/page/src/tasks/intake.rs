//! From pictures and zips to faces.

use std::cmp::Ordering;

use js_sys::{Array, JsString, Object, Reflect};
use lianlian_formats::device_theme::StoredFace;
use lianlian_model::fault::Fault;
use lianlian_model::themes::draft::clipped;
use lianlian_worker::{Listing, ZipHandle};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Blob;

use crate::services::{files, pictures, worker};

const MAX_ZIP_BYTES: f64 = (1 << 30) as f64;

/// A picture, or a zip that is open until it is closed.
pub struct Parcel {
    /// The name of the theme, if this is a zip.
    pub title: Option<String>,
    /// When that theme was saved, or 0.
    pub at: u64,
    pub items: Vec<Item>,
    zip: Option<ZipHandle>,
}

/// A face that has yet to be read.
pub struct Item {
    /// What to call it if it cannot be.
    pub file_name: String,
    /// Whether a theme file lists it.
    pub is_listed: bool,
    name: String,
    source: Source,
}

enum Source {
    Word,
    File(Blob),
    /// `None` if the manifest names a file that is not there.
    Zipped(ZipHandle, Option<usize>),
}

impl Parcel {
    pub async fn open(file_name: &str, file: Blob) -> Result<Self, Fault> {
        if files::head(&file, 2).await? != b"PK" {
            return Ok(Self {
                title: None,
                at: 0,
                items: vec![Item::of_file(file_name, Source::File(file))],
                zip: None,
            });
        }
        if file.size() > MAX_ZIP_BYTES {
            return Err(Fault::TooLarge);
        }
        let Listing { handle, manifest, paths } = worker::open_zip(file).await?;
        let zipped = |path: &str| {
            let place = paths.iter().position(|known| known == path);
            Item::of_file(path.rsplit('/').next().unwrap_or(path), Source::Zipped(handle, place))
        };
        let at = manifest.as_ref().map_or(0, |manifest| manifest.at);
        let (title, items) = match manifest {
            Some(manifest) => {
                let items = manifest.faces.into_iter().map(|face| match &face.picture {
                    Some(path) => Item { name: face.name, is_listed: true, ..zipped(path) },
                    None => Item {
                        file_name: face.name.clone(),
                        is_listed: true,
                        name: face.name,
                        source: Source::Word,
                    },
                });
                (manifest.name, items.collect())
            }
            None => {
                let mut sorted: Vec<&String> = paths.iter().collect();
                sorted.sort_by(|a, b| as_people_sort(a, b));
                (stem(file_name).into(), sorted.into_iter().map(|path| zipped(path)).collect())
            }
        };
        Ok(Self { title: Some(clipped(&title)), at, items, zip: Some(handle) })
    }

    pub async fn close(self) {
        if let Some(zip) = self.zip {
            worker::close_zip(zip).await;
        }
    }
}

impl Item {
    fn of_file(file_name: &str, source: Source) -> Self {
        Self { file_name: file_name.into(), is_listed: false, name: stem(file_name).into(), source }
    }

    pub async fn read(&self) -> Result<StoredFace, Fault> {
        let face = match &self.source {
            Source::Word => StoredFace::default(),
            Source::File(file) => pictures::read(file.clone()).await?,
            Source::Zipped(zip, place) => {
                pictures::read(worker::unzip(*zip, place.ok_or(Fault::Damaged)?).await?).await?
            }
        };
        let name = Some(clipped(&self.name)).filter(|name| !name.is_empty()).unwrap_or("?".into());
        Ok(StoredFace { name, ..face })
    }
}

fn stem(file_name: &str) -> &str {
    file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem)
}

/// With 2 before 10.
fn as_people_sort(a: &str, b: &str) -> Ordering {
    let options = Object::new();
    Reflect::set(&options, &"numeric".into(), &true.into()).unwrap_throw();
    JsString::from(a).locale_compare(b, &Array::new(), &options).cmp(&0)
}
