//! Guessing a language from its letters, for a deck whose maker named none.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::cards::{Deck, Side};
use super::script::Script;

/// The tag for Han characters that Chinese and Japanese both write.
pub const CHINESE_OR_JAPANESE: &str = "und-Hani";
/// The tag for a script that is not known here.
const UNKNOWN: &str = "und";

/// The common kanji of JIS X 0208 that neither GB 2312 nor Big5 has, and the mark that repeats one.
const ONLY_JAPANESE: &str = "\
    亜唖穐悪鯵圧囲壱稲隠営鋭閲焔縁応鴬鴎穏価壊絵拡撹殻覚楽渇噛苅勧巻歓潅観陥巌顔帰気戯犠拠挙郷尭暁倶\
    駆駈粂勲薫掲渓経継繋蛍軽頚鶏撃倹剣圏検権険顕験鹸厳戸呉娯鉱砿麹黒狛歳済砕斎剤桜雑桟産児鴫宍雫舎釈\
    収繍従渋獣縦粛処奨渉焼醤乗剰壌嬢浄畳穣譲醸図粋酔髄摂説絶専戦繊賎銭曽捜挿掻巣痩荘騒増臓蔵続騨対帯\
    択凧単団弾遅庁徴聴壷逓兎梼闘峠徳涜読呑凪縄弐匂嚢悩脳廃拝蝿硲溌醗髪抜晩払仏箆変舗歩穂頬毎侭満麺黙\
    戻薬訳鑓揺様謡頼猟緑塁涙隷霊暦労篭蝋録々";
/// Common characters that JIS X 0208 lacks.
const ONLY_CHINESE: &str =
    "你这吗嗎呢她么吧哪爸妈们东乐习书买卖关兴农动务单发头实对开长时电爱飞风汉岁现师热蓝步每晚桌說";
/// Characters with a simplified radical, such as 讠 or 钅, stand together.
const SIMPLIFIED: [RangeInclusive<char>; 12] = [
    '纠'..='缵',
    '见'..='觑',
    '讠'..='谶',
    '贝'..='赣',
    '车'..='辚',
    '钅'..='镶',
    '门'..='阛',
    '页'..='颧',
    '饣'..='馕',
    '马'..='骧',
    '鱼'..='鳤',
    '鸟'..='鹴',
];

/// How many cards a guess goes by.
const GUESSED_FROM: usize = 200;

/// The languages of the fronts and of the backs, as their letters suggest.
pub fn of_deck(deck: &Deck<impl Side>) -> [&'static str; 2] {
    let words =
        |side| deck.cards.iter().filter_map(move |card| card.sides().nth(side)?.words()).take(GUESSED_FROM);
    let [fronts, backs]: [Vec<&str>; 2] = [0, 1].map(|side| words(side).collect());
    [of_side(&fronts, &backs), of_side(&backs, &fronts)]
}

/// The language of one side of a deck, given its words and the other side's. Empty if it has no letters.
pub fn of_side(words: &[&str], other_side: &[&str]) -> &'static str {
    match commonest_script(words) {
        Some(Script::Han) => of_han(words, other_side),
        script => script.map_or("", of_script),
    }
}

/// The side's guessed language, unless the word is in another script, of which that voice would say nothing.
pub fn of_word<'a>(word: &str, of_its_side: &'a str) -> &'a str {
    let is_read = |script| {
        of_script(script) == of_its_side || script == Script::Han && ["ja", "zh"].contains(&of_its_side)
    };
    let scripts: Vec<Script> = word.chars().filter_map(Script::of).collect();
    if scripts.is_empty() || scripts.into_iter().any(is_read) { of_its_side } else { of_side(&[word], &[]) }
}

/// Whether a guess names one language.
pub fn is_known(tag: &str) -> bool {
    ![UNKNOWN, CHINESE_OR_JAPANESE].contains(&tag)
}

fn letters(words: &[&str]) -> impl Iterator<Item = char> {
    words.iter().flat_map(|word| word.chars())
}

fn commonest_script(words: &[&str]) -> Option<Script> {
    let scripts: Vec<Script> = letters(words).filter_map(Script::of).take(500).collect();
    scripts.iter().copied().max_by_key(|script| scripts.iter().filter(|&other| other == script).count())
}

fn of_han(words: &[&str], other_side: &[&str]) -> &'static str {
    let is_japanese =
        |letter: &char| Script::of(*letter) == Some(Script::Kana) || ONLY_JAPANESE.contains(*letter);
    let is_chinese = |letter: &char| {
        ONLY_CHINESE.contains(*letter) || SIMPLIFIED.iter().any(|range| range.contains(letter))
    };
    let mut other_scripts = letters(other_side).filter_map(Script::of).peekable();
    let has_readings = other_scripts.peek().is_some() && other_scripts.all(|script| script == Script::Kana);
    match letters(words).filter(is_japanese).count().cmp(&letters(words).filter(is_chinese).count()) {
        Ordering::Greater => "ja",
        Ordering::Less => "zh",
        Ordering::Equal if has_readings => "ja",
        Ordering::Equal => CHINESE_OR_JAPANESE,
    }
}

/// The language that a script most often writes.
fn of_script(script: Script) -> &'static str {
    match script {
        Script::Latin => "en",
        Script::Greek => "el",
        Script::Cyrillic => "ru",
        Script::Hebrew => "he",
        Script::Arabic => "ar",
        Script::Devanagari => "hi",
        Script::Thai => "th",
        Script::Hangul => "ko",
        Script::Kana => "ja",
        Script::Han => CHINESE_OR_JAPANESE,
        Script::Other => UNKNOWN,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guess(side: &str, other_side: &str) -> &'static str {
        let [side, other_side]: [Vec<&str>; 2] = [side, other_side].map(|words| words.split(' ').collect());
        of_side(&side, &other_side)
    }

    #[test]
    fn a_side_is_in_the_language_of_its_commonest_script() {
        let sides = ["T恤 书包", "学校 会う", "кот dog собака", "7×8 🐟", "பூனை"];
        assert_eq!(sides.map(|side| guess(side, "")), ["zh", "ja", "ru", "", UNKNOWN]);
    }

    #[test]
    fn kanji_alone_are_not_taken_for_chinese() {
        assert_eq!(guess("学校 駅 天気", "school station weather"), "ja");
        assert_eq!(guess("山 川", "やま かわ"), "ja");
        assert_eq!(guess("山 川", "mountain river"), CHINESE_OR_JAPANESE);
        assert_eq!(guess("电视 面包", "テレビ パン"), "zh");
    }

    #[test]
    fn a_word_in_another_script_than_its_side_has_its_own_language() {
        let words = [("谢谢", "en"), ("山", "ja"), ("T恤", "zh"), ("42", "ru"), ("dog", "ru")];
        assert_eq!(words.map(|(word, side)| of_word(word, side)), ["zh", "ja", "zh", "ru", "en"]);
    }
}
