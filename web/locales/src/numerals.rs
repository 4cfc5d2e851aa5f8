//! Writing numbers as a language does. Fluent leaves that to its host.

use std::convert::Infallible;

use fluent_bundle::FluentValue;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use intl_memoizer::{IntlLangMemoizer, Memoizable};
use unic_langid::LanguageIdentifier;

pub trait Numerals: 'static {
    /// It writes at least so many decimals.
    fn of(tag: &str, decimals: usize) -> Self;
    fn write(&self, number: f64) -> String;
}

/// Bare digits, where there is no browser.
pub struct Digits(usize);

impl Numerals for Digits {
    fn of(_: &str, decimals: usize) -> Self {
        Self(decimals)
    }

    fn write(&self, number: f64) -> String {
        if self.0 == 0 { number.to_string() } else { format!("{number:.*}", self.0) }
    }
}

/// So many tenths, as a number that shows its decimal even if that is 0.
pub fn tenths(count: u64) -> FluentNumber {
    let options = FluentNumberOptions { minimum_fraction_digits: Some(1), ..FluentNumberOptions::default() };
    FluentNumber::new(count as f64 / 10.0, options)
}

struct Kept<N>(N);

impl<N: Numerals> Memoizable for Kept<N> {
    type Args = usize;
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, decimals: usize) -> Result<Self, Infallible> {
        Ok(Self(N::of(&language.to_string(), decimals)))
    }
}

pub(crate) fn write<N: Numerals>(value: &FluentValue, kept: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let decimals = number.options.minimum_fraction_digits.unwrap_or(0);
    kept.with_try_get(decimals, |Kept(numerals): &Kept<N>| numerals.write(number.value)).ok()
}
