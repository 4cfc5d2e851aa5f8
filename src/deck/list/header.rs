//! Knowing a header by its words.

use super::rows::Row;
use crate::deck::script;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Front,
    Back,
    /// With its tag.
    Language(&'static str),
    Note,
    Unit,
    /// What no card is made of.
    Aside,
}

impl Heading {
    pub fn may_be_side(self) -> bool {
        matches!(self, Self::Front | Self::Back | Self::Language(_))
    }
}

const HEADINGS: [(Heading, &str); 18] = [
    (
        Heading::Front,
        "front,word,words,term,terms,question,expression,vocabulary,vocab,phrase,prompt,source,side 1,side a,\
         单词,词语,词汇,生词,正面,问题,题目,词,單詞,単語,問題,단어,từ,từ vựng,wort,mot,palabra,слово",
    ),
    (
        Heading::Back,
        "back,meaning,meanings,definition,definitions,answer,translation,target,side 2,side b,gloss,\
         释义,意思,含义,词义,翻译,解释,背面,反面,答案,釋義,意味,bedeutung,übersetzung,traduction,traducción,\
         뜻,의미,nghĩa,significado,перевод,значение",
    ),
    (Heading::Language("en"), "english,en,英文,英语,英語,영어,tiếng anh,englisch,anglais,inglés"),
    (Heading::Language("zh"), "chinese,mandarin,zh,hanzi,simplified,中文,汉语,汉字,简体"),
    (Heading::Language("zh-TW"), "traditional,繁体,繁體"),
    (Heading::Language("ja"), "japanese,kanji,日语,日文,日本語"),
    (Heading::Language("ko"), "korean,韩语,한국어"),
    (Heading::Language("fr"), "french,français,法语"),
    (Heading::Language("de"), "german,deutsch,德语"),
    (Heading::Language("es"), "spanish,español,西班牙语"),
    (Heading::Language("it"), "italian,italiano"),
    (Heading::Language("pt"), "portuguese,português"),
    (Heading::Language("ru"), "russian,русский,俄语"),
    (Heading::Language("ar"), "arabic,العربية"),
    (Heading::Language("vi"), "vietnamese,tiếng việt"),
    (
        Heading::Aside,
        "#,no,no.,id,guid,index,tags,level,notes,part of speech,pos,example,序号,编号,词性,备注,例句",
    ),
    (
        Heading::Note,
        "note,reading,pinyin,zhuyin,jyutping,pronunciation,ipa,kana,hiragana,furigana,romaji,transliteration,\
         拼音,注音,音标,读音,読み,読み方,よみ,ふりがな,발음,phiên âm,aussprache,pronunciación",
    ),
    (
        Heading::Unit,
        "unit,lesson,week,chapter,topic,module,单元,單元,课,課,周,週,단원,과,bài,lektion,kapitel,woche,unidad,lección,semana",
    ),
];

pub fn heading(cell: &str) -> Option<Heading> {
    let cell = cell.trim().trim_end_matches([':', '：']).to_lowercase();
    let known = |name: &str| HEADINGS.iter().find(|(_, names)| names.split(',').any(|known| known == name));
    // As in "English word" and "中文释义".
    let language_of = || {
        HEADINGS.iter().filter(|(heading, _)| matches!(heading, Heading::Language(_))).find(|(_, names)| {
            let rests =
                names.split(',').filter(|name| name.len() > 2).filter_map(|name| cell.strip_prefix(name));
            rests.map(str::trim).any(|rest| known(rest).is_some())
        })
    };
    known(&cell).or_else(language_of).map(|&(heading, _)| heading)
}

/// `word, 单词` is a card: a header's columns are of different kinds.
pub fn is_header(row: &Row) -> bool {
    let known: Vec<Heading> = row.filled().filter_map(heading).collect();
    let has_two_kinds = known.iter().any(|&heading| heading != known[0]);
    let names_a_side = known.iter().any(|heading| heading.may_be_side());
    has_two_kinds && names_a_side && 2 * known.len() >= row.filled().count()
}

/// No list of words knows every header. One in capitals, or in another script than its column, is worth asking about.
pub fn may_head(first: &Row, second: &Row) -> bool {
    first.is_parted()
        && (first.filled().all(|cell| cell.starts_with(char::is_uppercase))
            || first.cells.iter().zip(&second.cells).any(|(above, below)| script::differ(above, below)))
}
