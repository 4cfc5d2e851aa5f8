//! The parts that screens are made of. Those with no state of their own are plain functions.

mod buttons;
mod cards;
mod choices;
mod covers;
mod days;
mod dialog;
mod fields;
mod frames;
mod icons;
mod keys;
mod language;
mod miniatures;
mod pieces;
mod qr_code;
mod rewards;
mod sending;
mod trend;
mod ui;

pub use buttons::{back_link, button, captioned, file_button, primary, round};
pub use cards::{sides, use_page};
pub use choices::{Choice, Choices, Look, pictured};
pub use covers::{cover_rule, covered_tile};
pub use days::{day_mark, week};
pub use dialog::Modal;
pub use fields::{Form, Select, field, typed};
pub use frames::{Card, Page, alert, fact, heading, note, stars};
pub use icons::{Icon, icon};
pub use keys::Keys;
pub use language::{language_button, language_field};
pub use miniatures::{full_thumbnail, level_thumbnail, moving_shift, thumbnail};
pub use pieces::{Face, Seats, seat_token, tile};
pub use qr_code::QrCode;
pub use rewards::{chapter_reward, reward_preference, swatch};
pub use sending::{SendButtons, copying};
pub use trend::trend;
pub use ui::{Ui, use_ui};
