//! Reading words aloud. Only the device's own voices are used, so that no word leaves it.

use std::cell::RefCell;

use gloo::utils::window;
use lianlian_model::decks::voices::{self, Listener, Voice};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{
    SpeechSynthesis, SpeechSynthesisErrorCode, SpeechSynthesisErrorEvent, SpeechSynthesisUtterance,
};

use super::languages;

struct Speech {
    utterance: SpeechSynthesisUtterance,
    _on_error: Closure<dyn Fn(SpeechSynthesisErrorEvent)>,
}

impl Drop for Speech {
    fn drop(&mut self) {
        self.utterance.set_onerror(None);
    }
}

thread_local!(static LATEST: RefCell<Option<Speech>> = RefCell::default());

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| synthesis.is_object())
}

/// Some browsers begin to list their voices only when first asked.
pub fn warm_up() {
    static ASKED: std::sync::Once = std::sync::Once::new();
    ASKED.call_once(|| drop(synthesis().map(|synthesis| synthesis.get_voices())));
}

/// `no_voice` is called later if the device has none for the language, or lists one that it cannot speak with.
#[inline(never)]
pub fn say(words: &str, language: &str, no_voice: impl Fn() + 'static) {
    let Some((synthesis, utterance)) = prepare(words, language) else {
        return wasm_bindgen_futures::spawn_local(async move { no_voice() });
    };
    let on_error = Closure::<dyn Fn(_)>::new(move |event: SpeechSynthesisErrorEvent| {
        use SpeechSynthesisErrorCode::{
            LanguageUnavailable, SynthesisFailed, SynthesisUnavailable, VoiceUnavailable,
        };
        if matches!(
            event.error(),
            LanguageUnavailable | SynthesisFailed | SynthesisUnavailable | VoiceUnavailable
        ) {
            no_voice();
        }
    });
    utterance.set_onerror(Some(on_error.as_ref().unchecked_ref()));
    LATEST.set(Some(Speech { utterance: utterance.clone(), _on_error: on_error }));
    synthesis.cancel();
    synthesis.speak(&utterance);
}

fn prepare(words: &str, language: &str) -> Option<(SpeechSynthesis, SpeechSynthesisUtterance)> {
    let synthesis = synthesis()?;
    let listed = synthesis.get_voices();
    let voices: Vec<Voice> = serde_wasm_bindgen::from_value(listed.clone().into()).ok()?;
    let listener =
        Listener { page: languages::of_page(), browser: languages::tags(), in_full: languages::in_full };
    let best = voices::best(&voices, language, &listener)?;
    let utterance = SpeechSynthesisUtterance::new_with_text(words).ok()?;
    utterance.set_lang(&voices[best].lang);
    utterance.set_voice(Some(listed.get(best as u32).unchecked_ref()));
    Some((synthesis, utterance))
}
