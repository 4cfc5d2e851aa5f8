//! From pictures and zips to cards.

use lianlian::deck::identity::Revisions;
use lianlian::deck::{Card, Deck, MAX_NAME, MAX_SIDE, Side, Sound, Sounds, clipped};
use lianlian_formats::stored_deck::StoredSide;
use lianlian_formats::theme::{Manifest, ZippedSide, has_room_for};
use lianlian_model::common::fault::Fault;
use lianlian_model::editor::stem;
use lianlian_worker::{Listing, ZipHandle};
use web_sys::Blob;

use crate::services::{device, files, pictures, recordings, worker};

const MAX_ZIP_BYTES: f64 = (1 << 30) as f64;

/// A picture, or a zip that is open until it is closed.
#[derive(Default)]
pub struct OpenedFile {
    /// It has a name only if this is a zip.
    pub deck: Deck<UnreadSide>,
    /// When a theme file's deck was saved, or 0.
    pub at: u64,
    pub history: Vec<u64>,
    pub received: Revisions,
    /// Whether it is a theme file, which lists its cards on purpose.
    pub has_manifest: bool,
    pub has_unreadable_names: bool,
    zip: Option<ZipHandle>,
}

pub struct UnreadSide {
    /// What to call it if it cannot be read.
    pub file_name: String,
    name: String,
    source: Source,
    sound: Option<Source>,
}

enum Source {
    Words,
    File(Blob),
    /// `None` if the manifest names a file that is not there.
    Zipped(ZipHandle, Option<usize>),
}

impl OpenedFile {
    pub async fn open(file_name: &str, file: Blob) -> Result<Self, Fault> {
        if files::head(&file, 2).await? != b"PK" {
            let card = Card::from(UnreadSide::new(file_name, Source::File(file)));
            return Ok(Self { deck: Deck::from_iter([card]), ..Self::default() });
        }
        if file.size() > MAX_ZIP_BYTES {
            return Err(Fault::TooLarge);
        }
        let Listing { handle, manifest, paths, has_only_utf8_names } = worker::open_zip(file).await?;
        let zipped = |path: &str| {
            let place = paths.iter().position(|known| known == path);
            UnreadSide::new(path.rsplit('/').next().unwrap_or(path), Source::Zipped(handle, place))
        };
        let mut opened = match manifest {
            Some(Manifest { at, history, received, deck }) => {
                let deck = deck.map(|ZippedSide { name, picture, sound }| {
                    let side =
                        picture.map_or_else(|| UnreadSide::new(&name, Source::Words), |path| zipped(&path));
                    UnreadSide { name, sound: sound.map(|path| zipped(&path).source), ..side }
                });
                Self { deck, at, history, received, has_manifest: true, ..Self::default() }
            }
            None => {
                let mut sorted: Vec<&String> = paths.iter().collect();
                sorted.sort_by(|a, b| device::natural_order(a, b));
                let cards = sorted.into_iter().map(|path| zipped(path).into()).collect();
                Self {
                    deck: Deck { name: stem(file_name).into(), cards, ..Deck::default() },
                    ..Self::default()
                }
            }
        };
        opened.deck.name = clipped(&opened.deck.name, MAX_NAME);
        Ok(Self { has_unreadable_names: !has_only_utf8_names, zip: Some(handle), ..opened })
    }

    /// All of its cards, or the first fault.
    pub async fn read(&self) -> Result<Deck<StoredSide>, Fault> {
        let mut cards = Vec::new();
        for card in &self.deck.cards {
            cards.push(read_card(card).await?);
        }
        if !has_room_for(cards.iter().map(|card| &card.sounds)) {
            return Err(Fault::TooManySounds);
        }
        Ok(self.deck.with_cards(cards))
    }

    pub async fn close(self) {
        if let Some(zip) = self.zip {
            worker::close_zip(zip).await;
        }
    }
}

impl UnreadSide {
    pub fn of_picture(file: web_sys::File) -> Self {
        Self::new(&file.name(), Source::File(file.into()))
    }

    fn new(file_name: &str, source: Source) -> Self {
        Self { file_name: file_name.into(), name: stem(file_name).into(), source, sound: None }
    }

    pub async fn read(&self) -> Result<StoredSide, Fault> {
        let side = match self.source.file().await? {
            Some(file) => pictures::read(file).await?,
            None => StoredSide::default(),
        };
        let name = clipped(&device::normalised(&self.name), MAX_SIDE);
        Ok(StoredSide { name: if name.is_empty() { "?".into() } else { name }, ..side })
    }
}

impl Source {
    async fn file(&self) -> Result<Option<Blob>, Fault> {
        Ok(match self {
            Self::Words => None,
            Self::File(file) => Some(file.clone()),
            Self::Zipped(zip, place) => Some(worker::unzip(*zip, place.ok_or(Fault::Damaged)?).await?),
        })
    }
}

impl Side for UnreadSide {
    fn words(&self) -> Option<&str> {
        matches!(self.source, Source::Words).then_some(&self.name)
    }
}

pub async fn read_card(card: &Card<UnreadSide>) -> Result<Card<StoredSide>, Fault> {
    let front = card.front.read().await?;
    let back = match &card.back {
        Some(back) => Some(back.read().await?),
        None => None,
    };
    let sounds =
        Sounds { front: read_sound(Some(&card.front)).await?, back: read_sound(card.back.as_ref()).await? };
    Ok(Card { sounds, ..card.with_sides(front, back) })
}

async fn read_sound(side: Option<&UnreadSide>) -> Result<Option<Sound>, Fault> {
    let Some(source) = side.and_then(|side| side.sound.as_ref()) else { return Ok(None) };
    let Some(file) = source.file().await? else { return Ok(None) };
    recordings::read(&file).await.map(Some)
}
