//! The page's text: a Fluent file for each language. Keys are written out at each `t!`, so that a test can find
//! those that are missing or unused.

use std::rc::Rc;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentBundle, FluentResource};

#[derive(Clone, Copy, Debug)]
pub struct Language {
    /// As in `?lang=` and the settings.
    pub tag: &'static str,
    /// As in HTML's `lang`.
    pub locale: &'static str,
    /// What it calls itself.
    pub name: &'static str,
    pub source: &'static str,
}

impl Language {
    pub const ENGLISH: Self =
        Self { tag: "en", locale: "en", name: "English", source: include_str!("../en.ftl") };
    pub const CHINESE: Self =
        Self { tag: "zh", locale: "zh-Hans", name: "中文", source: include_str!("../zh.ftl") };
    pub const ALL: [Self; 2] = [Self::ENGLISH, Self::CHINESE];

    /// The language of a tag such as `zh-CN`.
    pub fn of(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| tag.starts_with(language.tag))
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

#[derive(Clone)]
pub struct Text {
    language: Language,
    bundle: Rc<FluentBundle<FluentResource>>,
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

impl Text {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.locale.parse().into_iter().collect());
        // The marks would end up in what players copy, and no language here runs right to left.
        bundle.set_use_isolating(false);
        let resource =
            FluentResource::try_new(language.source.into()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
        Self { language, bundle: Rc::new(bundle) }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// Use [`t!`].
    pub fn format(&self, key: &str, values: Option<&FluentArgs>) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        pattern
            .map_or(key.into(), |pattern| self.bundle.format_pattern(pattern, values, &mut Vec::new()).into())
    }
}

/// `t!(text, "key", name = value)`.
#[macro_export]
macro_rules! t {
    ($text:expr, $key:literal) => {
        $text.format($key, None)
    };
    ($text:expr, $key:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut values = $crate::FluentArgs::new();
        $(values.set(stringify!($name), $value);)+
        $text.format($key, Some(&values))
    }};
}
