//! Which of a device's voices reads a language.

use lianlian::deck::language::CHINESE_OR_JAPANESE;
use serde::Deserialize;

/// Apple's voices that sing, bubble or whisper. Nobody could learn a word from them.
const NOVELTIES: &str = "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Deranged,Good News,Hysterical,Jester,Organ,\
                         Pipe Organ,Superstar,Trinoids,Whisper,Wobble,Zarvox";
/// Apple's robotic voices, which are listed before the natural ones and are better only than none.
const ROBOTS: &str = "Eddy,Flo,Fred,Grandma,Grandpa,Junior,Kathy,Ralph,Reed,Rocko,Sandy,Shelley";

/// As the browser describes it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Voice {
    pub name: String,
    #[serde(rename = "voiceURI")]
    pub uri: String,
    pub lang: String,
    pub local_service: bool,
    pub default: bool,
}

pub struct Listener {
    /// The page's language tag, and the browser's.
    pub page: String,
    pub browser: Vec<String>,
    /// Adds a tag's likeliest script and region.
    pub in_full: fn(&str) -> Option<String>,
}

#[derive(PartialEq)]
struct Accent {
    language: String,
    region: Option<String>,
}

/// Its index. `tag` is empty for the page's language. `None` if the device has no voice of its own for it.
pub fn best(voices: &[Voice], tag: &str, listener: &Listener) -> Option<usize> {
    let tag = listener.resolve(tag);
    let language = Accent::of(tag).language;
    let likeliest = (listener.in_full)(tag);
    // A script says more of the region than the browser does: Traditional characters are not read as in Beijing.
    let has_script = tag.split('-').any(|part| part.len() == 4);
    let of_browser = listener.browser.iter().map(String::as_str).filter(|_| !has_script);
    let tags = std::iter::once(tag).chain(of_browser).chain(likeliest.as_deref());
    let wanted: Vec<Accent> = tags.map(Accent::of).filter(|accent| accent.region.is_some()).collect();
    let rank = |(index, voice): (usize, &Voice)| {
        let accent = Accent::of(&voice.lang);
        let is_fit = voice.local_service && accent.language == language && !voice.is_among(NOVELTIES);
        let region = wanted.iter().position(|other| *other == accent).unwrap_or(usize::MAX);
        is_fit.then_some((voice.is_robotic(), region, !voice.default, index))
    };
    voices.iter().enumerate().filter_map(rank).min().map(|(.., index)| index)
}

impl Listener {
    /// What the cards leave open goes by the languages that the listener reads.
    fn resolve<'a>(&'a self, tag: &'a str) -> &'a str {
        let mut own = std::iter::once(&self.page).chain(&self.browser).map(String::as_str);
        match tag {
            "" => &self.page,
            CHINESE_OR_JAPANESE => {
                own.find(|tag| ["ja", "zh"].contains(&&*Accent::of(tag).language)).unwrap_or("zh")
            }
            _ => tag,
        }
    }
}

impl Voice {
    /// A name may be followed by its language, or be translated while its address is not.
    fn is_among(&self, names: &str) -> bool {
        let own = self.name.split(" (").next().unwrap_or_default();
        names.split(',').any(|name| name == own || self.uri.ends_with(&format!(".{}", name.replace(' ', ""))))
    }

    /// eSpeak lists each language again with dozens of variants, after a plus.
    fn is_robotic(&self) -> bool {
        self.is_among(ROBOTS) || self.name.contains('+')
    }
}

impl Accent {
    /// Android writes `zh_CN_#Hans`, and older codes for some languages. Hong Kong's voices speak Cantonese.
    fn of(tag: &str) -> Self {
        let tag = tag.to_lowercase();
        let mut parts = tag.split(['-', '_']);
        let first = parts.next().unwrap_or_default();
        let region = parts.find(|part| part.len() == 2 || part.parse::<u16>().is_ok());
        let language = match (first, region) {
            ("zh", Some("hk" | "mo")) => "yue",
            ("cmn", _) => "zh",
            ("iw", _) => "he",
            ("in", _) => "id",
            ("no", _) => "nb",
            (language, _) => language,
        };
        Self { language: language.into(), region: region.map(String::from) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAC: &str = "Albert en-US,Daniel en-GB,Eddy (Japanese (Japan)) ja-JP,Karen en-AU,Kyoko ja-JP,Joana pt-PT,\
                       Luciana pt-BR,Meijia zh-TW,Samantha en-US,Sinji zh-HK,Tingting zh_CN_#Hans,Reed fi-FI";

    fn chosen(list: &str, tag: &str, page: &str, browser: &str) -> Option<String> {
        let voice = |(name, lang): (&str, &str)| Voice {
            name: name.into(),
            lang: lang.into(),
            local_service: true,
            ..Voice::default()
        };
        let voices: Vec<Voice> =
            list.split(',').filter_map(|voice| voice.rsplit_once(' ')).map(voice).collect();
        let in_full = |tag: &str| {
            let known =
                [("en", "en-Latn-US"), ("pt", "pt-Latn-BR"), ("zh", "zh-Hans-CN"), ("zh-Hant", "zh-Hant-TW")];
            known.into_iter().find(|known| known.0 == tag).map(|known| known.1.into())
        };
        let listener = Listener { page: page.into(), browser: vec![browser.into()], in_full };
        best(&voices, tag, &listener).map(|index| voices[index].name.clone())
    }

    #[test]
    fn the_region_is_the_deck_s_or_the_listener_s_or_the_likeliest() {
        let asked = [
            ("en-AU", "en-GB"),
            ("en", "en-GB"),
            ("en", "de"),
            ("pt", "de"),
            ("zh", "zh-HK"),
            ("zh-HK", "de"),
        ];
        let names = asked.map(|(tag, browser)| chosen(MAC, tag, "de", browser).unwrap());
        assert_eq!(names, ["Karen", "Daniel", "Samantha", "Luciana", "Tingting", "Sinji"]);
    }

    #[test]
    fn a_robot_is_the_last_resort_and_a_novelty_or_another_language_is_none() {
        assert_eq!(["ja", "fi"].map(|tag| chosen(MAC, tag, "en", "en").unwrap()), ["Kyoko", "Reed"]);
        assert_eq!(
            ["en", "zh", "und"].map(|tag| chosen("Bells en-US,Sinji zh-HK", tag, "en", "en")),
            [None, None, None]
        );
    }

    #[test]
    fn characters_that_two_languages_share_are_read_in_the_listener_s() {
        let listeners = [("ja", "en"), ("en", "ja-JP"), ("zh-Hant", "zh-CN"), ("en", "en")];
        let names = listeners.map(|(page, browser)| chosen(MAC, CHINESE_OR_JAPANESE, page, browser).unwrap());
        assert_eq!(names, ["Kyoko", "Kyoko", "Meijia", "Tingting"]);
    }
}
