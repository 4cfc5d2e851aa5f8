//! The model's values, in words.

mod battles;
mod challenges;
mod classes;
mod games;
mod journey;
mod labels;
mod lists;
mod names;
mod notices;
mod options;
mod rankings;
mod results;
mod rooms;
mod speech;
mod times;

pub use battles::{battle_strength, computers, entrant, fighter, item, news};
pub use challenges::{challenge_game, entry, friend};
pub use classes::{deck_with_units, given_names, heading, report_kind, report_title, team, tenths};
pub use games::{game, game_words, play_game, tip};
pub use journey::{chapter, level_name, reward};
pub use labels::{BoardLabels, place};
pub use lists::{encodings, list_fault, list_note, role, separator};
pub use names::{
    deck, difficulty, named, number, picture, player, preset, seat, sentences, shift, strength, unit,
};
pub use notices::{fault, link_fault, notice};
pub use options::{bad_drawing, option_fault};
pub use rankings::{details, group, kind, play_title, round_title, title};
pub use results::{day_result, measured, result, result_tags, run, unnamed};
pub use rooms::{refusal, room_game, room_shift};
pub use speech::speech;
pub use times::{clock, date, duration, moment, time_left};
