//! From pictures and zips to faces.

use std::cmp::Ordering;

use js_sys::{Array, JsString, Object, Reflect};
use lianlian::deck::{Languages, MAX_NAME, MAX_SIDE, clipped};
use lianlian_formats::stored_deck::StoredCard;
use lianlian_formats::theme::{Side, ThemeFace};
use lianlian_model::common::fault::Fault;
use lianlian_model::editor::stem;
use lianlian_worker::{Listing, ZipHandle};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Blob;

use crate::services::{device, files, pictures, worker};

const MAX_ZIP_BYTES: f64 = (1 << 30) as f64;

/// A picture, or a zip that is open until it is closed.
pub struct OpenedFile {
    /// The name of the theme, if this is a zip.
    pub title: Option<String>,
    /// When that theme was saved, or 0.
    pub at: u64,
    pub history: Vec<u64>,
    pub languages: Languages,
    pub items: Vec<Item>,
    pub has_only_utf8_names: bool,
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
    back: Option<Box<Item>>,
}

enum Source {
    Word,
    File(Blob),
    /// `None` if the manifest names a file that is not there.
    Zipped(ZipHandle, Option<usize>),
}

impl OpenedFile {
    pub async fn open(file_name: &str, file: Blob) -> Result<Self, Fault> {
        if files::head(&file, 2).await? != b"PK" {
            return Ok(Self {
                title: None,
                at: 0,
                history: Vec::new(),
                languages: Languages::default(),
                items: vec![Item::of_file(file_name, Source::File(file))],
                has_only_utf8_names: true,
                zip: None,
            });
        }
        if file.size() > MAX_ZIP_BYTES {
            return Err(Fault::TooLarge);
        }
        let Listing { handle, manifest, paths, has_only_utf8_names } = worker::open_zip(file).await?;
        let zipped = |path: &str| {
            let place = paths.iter().position(|known| known == path);
            Item::of_file(path.rsplit('/').next().unwrap_or(path), Source::Zipped(handle, place))
        };
        let listed = |Side { name, picture }| {
            let item = picture.map_or_else(|| Item::of_file(&name, Source::Word), |path| zipped(&path));
            Item { name, is_listed: true, ..item }
        };
        let (at, history, languages) = manifest
            .as_ref()
            .map(|manifest| (manifest.at, manifest.history.clone(), manifest.languages.clone()))
            .unwrap_or_default();
        let (title, items) = match manifest {
            Some(manifest) => {
                let items = manifest.faces.into_iter().map(|ThemeFace { name, picture, back }| Item {
                    back: back.map(listed).map(Box::new),
                    ..listed(Side { name, picture })
                });
                (manifest.name, items.collect())
            }
            None => {
                let mut sorted: Vec<&String> = paths.iter().collect();
                sorted.sort_by(|a, b| as_people_sort(a, b));
                (stem(file_name).into(), sorted.into_iter().map(|path| zipped(path)).collect())
            }
        };
        Ok(Self {
            title: Some(clipped(&title, MAX_NAME)),
            at,
            history,
            languages,
            items,
            has_only_utf8_names,
            zip: Some(handle),
        })
    }

    pub async fn close(self) {
        if let Some(zip) = self.zip {
            worker::close_zip(zip).await;
        }
    }
}

impl Item {
    pub fn of_picture(file: web_sys::File) -> Self {
        Self::of_file(&file.name(), Source::File(file.into()))
    }

    fn of_file(file_name: &str, source: Source) -> Self {
        Self {
            file_name: file_name.into(),
            is_listed: false,
            name: stem(file_name).into(),
            source,
            back: None,
        }
    }

    pub fn has_picture(&self) -> bool {
        std::iter::once(self).chain(self.back.as_deref()).any(|side| !matches!(side.source, Source::Word))
    }

    pub async fn read(&self) -> Result<StoredCard, Fault> {
        let mut face = self.read_side().await?;
        if let Some(back) = &self.back {
            face.back = Some(Box::new(back.read_side().await?));
        }
        Ok(face)
    }

    async fn read_side(&self) -> Result<StoredCard, Fault> {
        let face = match &self.source {
            Source::Word => StoredCard::default(),
            Source::File(file) => pictures::read(file.clone()).await?,
            Source::Zipped(zip, place) => {
                pictures::read(worker::unzip(*zip, place.ok_or(Fault::Damaged)?).await?).await?
            }
        };
        let name = Some(clipped(&device::normalised(&self.name), MAX_SIDE))
            .filter(|name| !name.is_empty())
            .unwrap_or("?".into());
        Ok(StoredCard { name, ..face })
    }
}

/// With 2 before 10.
pub fn as_people_sort(a: &str, b: &str) -> Ordering {
    let options = Object::new();
    Reflect::set(&options, &"numeric".into(), &true.into()).unwrap_throw();
    JsString::from(a).locale_compare(b, &Array::new(), &options).cmp(&0)
}
