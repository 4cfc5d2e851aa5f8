//! Sounds and music, which `web/js` synthesises, and buzzing.

use lianlian_model::platform::notice::Sound;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "@js/sound.js")]
extern "C" {
    fn sound(name: &str, raised: u32);
    pub fn buzz(pattern: &[u32]);
    #[wasm_bindgen(js_name = canBuzz)]
    pub fn can_buzz() -> bool;
}

#[wasm_bindgen(raw_module = "@js/music.js")]
extern "C" {
    #[wasm_bindgen(js_name = setMusic)]
    pub fn set_music(is_on: bool);
}

pub fn play(which: Sound) {
    match which {
        Sound::Start => sound("start", 0),
        Sound::Pick => sound("pick", 0),
        Sound::Flip => sound("flip", 1),
        Sound::Match(combo) => sound("match", combo),
        Sound::Miss => sound("miss", 0),
        Sound::Clink => sound("clink", 0),
        Sound::Crack => sound("crack", 0),
        Sound::Slide => sound("slide", 0),
        Sound::Hint => sound("hint", 0),
        Sound::Warn => sound("warn", 0),
        Sound::Win => sound("win", 0),
        Sound::Lose => sound("lose", 0),
    }
}
