//! Writing numbers as a language does. Fluent leaves that to its host.

use std::convert::Infallible;

use fluent_bundle::FluentValue;
use intl_memoizer::{IntlLangMemoizer, Memoizable};
use unic_langid::LanguageIdentifier;

pub trait Numerals: 'static {
    fn of(tag: &str) -> Self;
    fn write(&self, number: f64) -> String;
}

/// Bare digits, where there is no browser.
pub struct Digits;

impl Numerals for Digits {
    fn of(_: &str) -> Self {
        Self
    }

    fn write(&self, number: f64) -> String {
        number.to_string()
    }
}

struct Kept<N>(N);

impl<N: Numerals> Memoizable for Kept<N> {
    type Args = ();
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        Ok(Self(N::of(&language.to_string())))
    }
}

pub(crate) fn write<N: Numerals>(value: &FluentValue, kept: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    kept.with_try_get((), |Kept(numerals): &Kept<N>| numerals.write(number.value)).ok()
}
