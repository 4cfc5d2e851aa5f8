//! Reading words aloud. Only the device's own voices are used, so that no word leaves it.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|synthesis| synthesis.is_object())
}

/// Some browsers begin to list their voices only when first asked.
pub fn warm_up() {
    static ASKED: std::sync::Once = std::sync::Once::new();
    ASKED.call_once(|| drop(synthesis().map(|synthesis| synthesis.get_voices())));
}

/// False if the device has no voice for the language.
pub fn say(words: &str, language: &str) -> bool {
    let Some(synthesis) = synthesis() else { return false };
    let voices = synthesis.get_voices().into_iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    let ranked =
        |voice: SpeechSynthesisVoice| Some(((distance(language, &voice.lang())?, !voice.default()), voice));
    let best =
        voices.filter(SpeechSynthesisVoice::local_service).filter_map(ranked).min_by_key(|(rank, _)| *rank);
    let (Some((_, voice)), Ok(utterance)) = (best, SpeechSynthesisUtterance::new_with_text(words)) else {
        return false;
    };
    utterance.set_lang(&voice.lang());
    utterance.set_voice(Some(&voice));
    synthesis.cancel();
    synthesis.speak(&utterance);
    true
}

/// `None` for another language. Android writes `zh_CN`, and Hong Kong's voices speak Cantonese.
fn distance(wanted: &str, offered: &str) -> Option<u8> {
    let [wanted, offered] = [wanted, offered].map(|tag| tag.to_lowercase().replace('_', "-"));
    match &*offered {
        _ if wanted.split('-').next() != offered.split('-').next() => None,
        _ if wanted == offered => Some(0),
        "zh-hk" => Some(2),
        _ => Some(1),
    }
}

#[test]
fn the_nearest_voice_of_the_same_language_is_taken() {
    assert_eq!(
        ["zh_CN", "zh-HK", "zh", "zu"].map(|voice| distance("zh", voice)),
        [Some(1), Some(2), Some(0), None]
    );
}
