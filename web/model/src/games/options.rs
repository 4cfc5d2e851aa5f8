//! The options in the address of a numbered game, and what can be wrong with them.

use std::fmt::Display;
use std::ops::RangeInclusive;

use lianlian::CodeError;
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Size;

/// How much of a wrong name or value is quoted.
const QUOTED: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionFault {
    Unknown(String),
    Twice(String),
    /// It does not go with the others.
    Clash(String),
    Value {
        name: &'static str,
        value: String,
        allowed: Allowed,
    },
    IceWithShift,
    Drawing(CodeError),
    /// No deal of this board can be won.
    NoDeal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Allowed {
    Words(Vec<String>),
    Numbers(RangeInclusive<u64>),
    WordsOrSeconds([&'static str; 2], RangeInclusive<u64>),
    Size(GameKind),
}

/// Each option is taken out as it is read, so what is left at the end does not belong.
#[derive(Default)]
pub(crate) struct Options(Vec<(String, String)>);

impl Options {
    pub fn read(query: &str, known: &[&str]) -> Result<Self, OptionFault> {
        let mut options = Self::default();
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            if !known.contains(&&*name) {
                return Err(OptionFault::Unknown(quoted(&name)));
            }
            if options.0.iter().any(|(earlier, _)| *earlier == name) {
                return Err(OptionFault::Twice(name.into()));
            }
            options.0.push((name.into(), value.trim().into()));
        }
        Ok(options)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// For a value whose reader has faults of its own.
    pub fn text(&mut self, name: &str) -> Option<String> {
        let place = self.0.iter().position(|(given, _)| given == name)?;
        Some(self.0.remove(place).1)
    }

    pub fn take<T>(
        &mut self,
        name: &'static str,
        allowed: Allowed,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, OptionFault> {
        let Some(value) = self.text(name) else { return Ok(None) };
        parse(&value).map(Some).ok_or(OptionFault::Value { name, value: quoted(&value), allowed })
    }

    pub fn one_of<T>(
        &mut self,
        name: &'static str,
        choices: impl IntoIterator<Item = (impl Display, T)>,
    ) -> Result<Option<T>, OptionFault> {
        let mut choices: Vec<(String, T)> =
            choices.into_iter().map(|(word, value)| (word.to_string(), value)).collect();
        let words: Vec<String> = choices.iter().map(|(word, _)| word.clone()).collect();
        let place = self.take(name, Allowed::Words(words.clone()), |given| {
            words.iter().position(|word| word.eq_ignore_ascii_case(given))
        })?;
        Ok(place.map(|place| choices.swap_remove(place).1))
    }

    pub fn switch(&mut self, name: &'static str) -> Result<Option<bool>, OptionFault> {
        self.one_of(
            name,
            [("on", true), ("off", false), ("true", true), ("false", false), ("1", true), ("0", false)],
        )
    }

    pub fn number(
        &mut self,
        name: &'static str,
        range: RangeInclusive<u64>,
    ) -> Result<Option<u64>, OptionFault> {
        self.take(name, Allowed::Numbers(range.clone()), |given| {
            given.parse().ok().filter(|number| range.contains(number))
        })
    }

    pub fn size(
        &mut self,
        game: GameKind,
        fits: impl FnOnce(&Size) -> bool,
    ) -> Result<Option<Size>, OptionFault> {
        self.take("size", Allowed::Size(game), |given| {
            Size::parse(&given.replace(['X', '×', '*'], "x")).filter(fits)
        })
    }

    pub fn finish<T>(self, read: T) -> Result<T, OptionFault> {
        self.0.into_iter().next().map_or(Ok(read), |(name, _)| Err(OptionFault::Clash(name)))
    }

    /// No value that is put needs escaping.
    pub fn put(&mut self, name: &str, value: Option<impl Display>) {
        self.0.extend(value.map(|value| (name.into(), value.to_string())));
    }

    pub fn query(&self) -> String {
        self.0.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("&")
    }
}

fn quoted(text: &str) -> String {
    text.chars().take(QUOTED).collect()
}
