//! The page's text: a Fluent file for each language. Keys are written out at each `t!`, so that a test can find
//! those that are missing or unused.

mod language;
mod numerals;

use std::rc::Rc;

pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentBundle, FluentResource};
pub use language::Language;
pub use numerals::{Digits, Numerals, tenths};

/// The only file that is built in, so that the page has words whatever fails to load.
const ENGLISH: &str = include_str!("../en.ftl");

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
    pub fn english<N: Numerals>() -> Self {
        Self::new::<N>(Language::ENGLISH, String::new())
    }

    /// English stands in for whatever `source` lacks.
    pub fn new<N: Numerals>(language: Language, source: String) -> Self {
        let mut bundle = FluentBundle::new(language.tag.parse().into_iter().collect());
        // The marks keep a name or a code in order inside an Arabic sentence. Elsewhere they would only end up in
        // what players copy.
        bundle.set_use_isolating(language.runs_right_to_left());
        bundle.set_formatter(Some(numerals::write::<N>));
        for source in [ENGLISH.into(), source] {
            bundle.add_resource_overriding(
                FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable),
            );
        }
        Self { language, bundle: Rc::new(bundle) }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// What a built-in picture is called, by its `data-name`.
    pub fn tile(&self, name: &str) -> String {
        self.format(&format!("tile-{name}"), None)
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
