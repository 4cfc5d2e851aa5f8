//! What is wrong with the address of a numbered game.

use lianlian::CodeError;
use lianlian::link::drawing::Drawing;
use lianlian_locales::{Text, t};
use lianlian_model::games::options::{Allowed, OptionFault};

use super::games::game_words;

pub fn option_fault(text: &Text, fault: &OptionFault) -> String {
    match fault {
        OptionFault::Unknown(name) => t!(text, "option-unknown", name = name),
        OptionFault::Twice(name) => t!(text, "option-twice", name = name),
        OptionFault::Clash(name) => t!(text, "option-clash", name = name),
        OptionFault::Value { name, value, allowed } => {
            t!(text, "option-value", name = *name, value = value, allowed = describe(text, allowed))
        }
        OptionFault::IceWithShift => t!(text, "ice-with-shift"),
        OptionFault::Drawing(error) => bad_drawing(text, *error),
        OptionFault::NoDeal => t!(text, "option-no-deal"),
    }
}

pub fn bad_drawing(text: &Text, error: CodeError) -> String {
    match error {
        CodeError::Newer => t!(text, "drawing-newer"),
        CodeError::Illegal => t!(text, "drawing-too-large", side = Drawing::MAX_SIDE),
        _ => t!(text, "drawing-damaged"),
    }
}

fn describe(text: &Text, allowed: &Allowed) -> String {
    match allowed {
        Allowed::Words(words) => t!(text, "allowed-words", words = words.join(", ")),
        Allowed::Numbers(range) if range.start() == range.end() => {
            t!(text, "allowed-only", number = range.end())
        }
        // As text, since Fluent's numbers are not exact so far up.
        Allowed::Numbers(range) => {
            t!(text, "allowed-numbers", least = range.start(), most = range.end().to_string())
        }
        Allowed::WordsOrSeconds(words, range) => {
            t!(text, "allowed-seconds", words = words.join(", "), least = range.start(), most = range.end())
        }
        Allowed::Size(game) => (game_words(*game).allowed_sizes)(text),
    }
}
