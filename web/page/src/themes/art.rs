//! Which picture a tile or card wears.

use std::rc::Rc;

use lianlian::link::Tile;
use lianlian::memory::{Card, Content};
use lianlian_formats::any_game::AnyGame;

use super::{BUILT_IN, Face, NUMBERS};
use crate::app::App;
use crate::play::Session;
use crate::text::{t, tf};
use crate::ui::{Node, button, el, note};
use crate::{link, memory};

/// In the mahjong set, flowers and seasons take turns after these.
const PLAIN_MAHJONG: usize = 34;

#[derive(Clone, PartialEq)]
pub enum Picture {
    Number(u8),
    Words(Rc<str>),
    Image(Rc<Image>),
}

/// `Eq` lets two `Rc`s be compared by address first.
#[derive(PartialEq, Eq)]
pub struct Image {
    url: String,
    name: String,
    /// Built-in artwork has one; a photo does not.
    chinese: Option<String>,
    /// Names the style rule that paints it as a small bitmap.
    sprite: Option<String>,
}

impl Picture {
    pub(super) fn of(face: &Face) -> Self {
        match face.url() {
            Some(url) => Self::Image(Rc::new(Image {
                url,
                name: face.name(),
                chinese: face.chinese(),
                sprite: face.sprite(),
            })),
            None => Self::Words(face.name().into()),
        }
    }

    pub fn is_photo(&self) -> bool {
        matches!(self, Self::Image(image) if image.chinese.is_none())
    }

    pub fn name(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Words(words) => (**words).into(),
            Self::Image(image) => t(&image.name, image.chinese.as_ref().unwrap_or(&image.name)).into(),
        }
    }

    /// For hundreds of small tiles: shared bitmaps paint and change many times faster than as many images.
    pub fn view_in_crowd(&self) -> Node {
        match self {
            Self::Image(image) if let Some(sprite) = &image.sprite => {
                el("span.sprite").attr("data-sprite", sprite)
            }
            _ => self.view(),
        }
    }

    pub fn view(&self) -> Node {
        match self {
            Self::Number(number) => {
                // Steps of the golden angle keep near numbers far apart in colour.
                let hue = format!("--hue:{}", u32::from(*number) * 1375 / 10 % 360);
                el("span.number")
                    .attr("style", &hue)
                    .flag("data-dark", number % 2 == 0)
                    .flag("data-long", *number > 99)
                    .text(&number.to_string())
            }
            Self::Words(words) => {
                el("span.words").attr("style", &format!("--fit:{}", type_size(words))).text(words)
            }
            Self::Image(image) => el("img")
                .attr("src", &image.url)
                .attr("alt", "")
                .attr("draggable", "false")
                .flag("data-photo", self.is_photo()),
        }
    }
}

/// The type size at which words fit a tile, in percent of its width.
fn type_size(words: &str) -> usize {
    // In tenths of an em. What is joined on to an emoji takes no room.
    let (mut width, mut joined) = (0, false);
    for character in words.chars() {
        width += match character {
            _ if joined => 0,
            '\u{200d}' | '\u{fe0f}' | '\u{300}'..='\u{36f}' | '\u{1f3fb}'..='\u{1f3ff}' => 0,
            ' ' => 4,
            '\0'..='\u{2e7f}' | '\u{1f1e6}'..='\u{1f1ff}' => 7,
            _ => 10,
        };
        joined = character == '\u{200d}';
    }
    let lines = (width / 30usize).isqrt().max(1) + usize::from(width > 50);
    (840 * lines / width.max(1)).min(76 / lines).min(62)
}

pub struct Art<'a> {
    pub theme: &'a str,
    /// `None` while the theme loads.
    pictures: Option<&'a [Picture]>,
    session: &'a Session,
}

impl<'a> Art<'a> {
    pub fn of(app: &'a App, session: &'a Session) -> Self {
        let theme = match Self::fixed_theme(session) {
            Some(theme) => theme,
            None if BUILT_IN.contains(&&*session.saved.theme) => &session.saved.theme,
            None => super::chosen(app, session.game.faces()),
        };
        Self { theme, pictures: app.themes.pictures(theme), session }
    }

    /// The theme that the game itself calls for, if it leaves no choice.
    pub(super) fn fixed_theme(session: &Session) -> Option<&'static str> {
        match &session.game {
            AnyGame::Link(game) if game.settings().flowers => Some("mahjong"),
            AnyGame::Memory(game) if game.settings().content != Content::Pictures => Some(NUMBERS),
            _ => (!session.saved.labels.is_empty()).then_some(NUMBERS),
        }
    }

    fn picture(&self, index: usize, number: u8) -> Picture {
        let pictures = self.pictures.unwrap_or_default();
        pictures.get(index).cloned().unwrap_or_else(|| {
            // A theme of words may hold this very number.
            let taken = pictures
                .iter()
                .any(|picture| matches!(picture, Picture::Words(words) if words.parse() == Ok(number)));
            if taken { Picture::Words(format!("№{number}").into()) } else { Picture::Number(number) }
        })
    }

    pub fn tile(&self, tile: Tile) -> Picture {
        let (number, index) = (tile.face.number(), usize::from(tile.face.number()) - 1);
        if let Some(label) = self.session.saved.labels.get(index) {
            return Picture::Words(label.as_str().into());
        }
        let flowers = matches!(&self.session.game, AnyGame::Link(game) if game.settings().flowers);
        self.picture(
            if flowers && index >= PLAIN_MAHJONG { index + 2 * usize::from(tile.copy % 4) } else { index },
            number,
        )
    }

    pub fn card(&self, card: Card) -> Picture {
        let (number, spare) = (
            card.face.number(),
            self.pictures.map_or(0, <[_]>::len).saturating_sub(self.session.game.pairs()),
        );
        // A small game does not always get the theme's first pictures.
        let skipped = self.session.deal_number % (spare + 1);
        card.sum.map_or_else(
            || self.picture(usize::from(number) - 1 + skipped, number),
            |sum| Picture::Words(sum.to_string().into()),
        )
    }

    /// Says so when numbers fill up for missing pictures, and offers a smaller game.
    pub fn shortage(&self) -> Option<Node> {
        let (have, need) = (self.pictures?.len(), self.session.game.faces());
        let is_link = matches!(self.session.game, AnyGame::Link(_));
        let smaller = move |app: &mut App| {
            if is_link { link::for_faces(app, have) } else { memory::for_faces(app, have) }
        };
        let words = tf(
            "The theme has {} of the {} faces needed; numbers fill up the rest.",
            "主题只有 {} 张图，这一局需要 {} 张，其余用数字补上。",
            &[&have, &need],
        );
        (1..need).contains(&have).then(|| {
            el("div.stack").child(note(&words)).maybe(
                (is_link || have >= 3).then(|| button(t("Play a smaller game", "玩小一点的"), smaller)),
            )
        })
    }
}
