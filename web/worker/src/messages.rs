//! What the page and the worker say to each other.

use gloo::worker::Codec;
use js_sys::Uint8Array;
use lianlian::deck::Deck;
use lianlian_formats::stored_deck::{Crop, StoredDeck, StoredSide};
use lianlian_formats::theme::Manifest;
use lianlian_model::decks::list::{ListAnswer, ListQuestion};
use lianlian_model::games::findings::Findings;
use lianlian_model::games::link::pasted::BoardReading;
use lianlian_model::platform::effect::BoardText;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::Blob;

#[derive(Serialize, Deserialize)]
pub enum Job {
    /// With a game's code.
    Study(String),
    ReadBoard(BoardText),
    ReadList(ListQuestion),
    /// Makes a card's side, as yet unnamed, of a picture file.
    Shrink(#[serde(with = "preserve")] Blob),
    Crop(StoredSide, Crop),
    /// Not a `Blob`: WebKit lets no worker read one when the page was opened from a file.
    OpenZip(#[serde(with = "preserve")] Uint8Array),
    /// With the file's place in the listing.
    Unzip(ZipHandle, usize),
    CloseZip(ZipHandle),
    Zip(StoredDeck),
    OneFile {
        address: String,
        files: Vec<ReleaseFile>,
        deck: Option<Deck<StoredSide>>,
    },
    Qr(String),
}

#[derive(Serialize, Deserialize)]
pub struct ReleaseFile {
    pub path: String,
    #[serde(with = "preserve")]
    pub bytes: Uint8Array,
}

#[derive(Serialize, Deserialize)]
pub enum Answer {
    Findings(Findings),
    Board(BoardReading),
    List(ListAnswer),
    Side(StoredSide),
    Listing(Listing),
    File(#[serde(with = "preserve")] Blob),
    Qr(Qr),
    Done,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ZipHandle(pub(crate) u32);

/// A QR code, as an SVG path on a grid of this many units a side.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Qr {
    pub side: usize,
    pub path: String,
}

/// An open zip. It stays in the worker's memory until it is closed.
#[derive(Serialize, Deserialize)]
pub struct Listing {
    pub handle: ZipHandle,
    /// `None` for a plain zip of pictures.
    pub manifest: Option<Manifest>,
    pub paths: Vec<String>,
    pub has_only_utf8_names: bool,
}

/// Messages travel as plain values, so that a file in one is passed and not copied. Both ends come from one
/// release, and so agree on their shape.
pub struct Cloned;

impl Codec for Cloned {
    fn encode<I: Serialize>(input: I) -> JsValue {
        serde_wasm_bindgen::to_value(&input).unwrap_throw()
    }

    fn decode<O: for<'de> Deserialize<'de>>(input: JsValue) -> O {
        serde_wasm_bindgen::from_value(input).unwrap_throw()
    }
}
