//! The language of each side of a deck, as its maker sets it.

use lianlian::deck::Languages;
use lianlian_locales::t;
use lianlian_model::editor::Revision;
use yew::prelude::*;

use crate::components::{Card, Select, Ui, field};

/// Tags, and what each language calls itself.
const LANGUAGES: &str = "en English,en-US English (US),en-GB English (UK),en-AU English (Australia),zh 普通话,zh-TW 國語,\
                         zh-HK 粵語,ja 日本語,ko 한국어,es Español,es-ES Español (España),es-MX Español (México),\
                         fr Français,fr-CA Français (Canada),de Deutsch,it Italiano,pt Português,\
                         pt-BR Português (Brasil),pt-PT Português (Portugal),nl Nederlands,sv Svenska,da Dansk,nb Norsk,\
                         fi Suomi,pl Polski,cs Čeština,hu Magyar,ro Română,tr Türkçe,ru Русский,uk Українська,\
                         el Ελληνικά,ar العربية,fa فارسی,ur اردو,he עברית,hi हिन्दी,bn বাংলা,ta தமிழ்,th ไทย,\
                         vi Tiếng Việt,id Indonesia,ms Melayu";

pub fn side_languages(ui: &Ui, [fronts, backs]: &Languages) -> Html {
    html! {
        <Card title={t!(ui, "voice-languages")}>
            {field(t!(ui, "fronts-are-in"), chooser(ui, 0, fronts))}
            {field(t!(ui, "backs-are-in"), chooser(ui, 1, backs))}
        </Card>
    }
}

fn chooser(ui: &Ui, side: usize, tag: &str) -> Html {
    let known = LANGUAGES.split(',').filter_map(|language| language.split_once(' '));
    let mut options = vec![(String::new(), t!(ui, "language-by-script"))];
    options.extend(known.map(|(tag, name)| (tag.into(), name.into())));
    // A link or a file may name any language.
    if options.iter().all(|option| option.0 != tag) {
        options.push((tag.into(), tag.into()));
    }
    let chosen = options.iter().position(|option| option.0 == tag);
    let tags = options.clone();
    let onchoose = ui.with(move |index: usize| Revision::Language(side, tags[index].0.clone()));
    html! { <Select {options} {chosen} {onchoose} /> }
}
