//! A card's sounds: making one of a file, and playing it.

use std::cell::RefCell;

use gloo::file::ObjectUrl;
use js_sys::Float32Array;
use lianlian::cause::OrLog;
use lianlian::deck::Sound;
use lianlian_formats::sound::{self, RATE};
use lianlian_model::common::fault::Fault;
use lianlian_worker::blob;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, HtmlAudioElement};

/// Ten seconds take less in any format, and a browser decodes a file only as a whole.
const MAX_BYTES: f64 = (6 << 20) as f64;

#[wasm_bindgen(raw_module = "@js/recording.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn decode(file: &Blob, rate: u32) -> Result<JsValue, JsValue>;
}

thread_local! {
    /// An element is heard on an iPhone that is set to silent, where Web Audio is not.
    static PLAYER: HtmlAudioElement = HtmlAudioElement::new().unwrap_throw();
    static PLAYING: RefCell<Option<ObjectUrl>> = RefCell::default();
}

/// In any format that the browser decodes.
pub async fn read(file: &Blob) -> Result<Sound, Fault> {
    if file.size() > MAX_BYTES {
        return Err(Fault::SoundTooLong);
    }
    if let Some(sound) = sound::from_own_file(&blob::bytes(file).await.or_log(Fault::Damaged)?) {
        return Ok(sound);
    }
    let samples: Float32Array = decode(file, RATE).await.or_log(Fault::NotSound)?.unchecked_into();
    Ok(sound::from_samples(&samples.to_vec())?)
}

/// In place of any that is playing.
#[inline(never)]
pub fn play(sound: &Sound) {
    let url = ObjectUrl::from(gloo::file::Blob::from(blob::of(sound.bytes(), Sound::MEDIA_TYPE)));
    let playing = PLAYER.with(|player| {
        player.set_src(&url);
        player.play()
    });
    PLAYING.set(Some(url));
    if let Ok(playing) = playing {
        // The next sound may cut this one short, which fails its promise.
        spawn_local(async { drop(JsFuture::from(playing).await) });
    }
}
