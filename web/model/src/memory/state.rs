//! A game of Memory, with what is timed around it.

use std::rc::Rc;

use lianlian::memory::{Card, Content, Game, Mode, Players};
use lianlian::{Cell, Millis};
use lianlian_formats::ranking::{Ranking, Size};
use lianlian_formats::save::Extras;

use crate::digest::digest;
use crate::layout::Shape;
use crate::notice::Player;
use crate::picture::Picture;
use crate::scene::Pieces;
use crate::table::Traits;
use crate::themes::art::Art;
use crate::themes::id::ThemeId;

pub(crate) struct MemoryTable {
    pub(super) game: Game,
    pub(super) traits: Traits,
    /// When the computer picks, or a miss turns back.
    pub(super) due: Option<Millis>,
    /// The card that ended the last turn, and when.
    pub(super) last_miss: Option<(Cell, Millis)>,
}

impl MemoryTable {
    pub fn new(game: Game) -> Self {
        let settings = game.settings();
        let (pairs, is_classic) =
            (Size(settings.cols, settings.rows).pairs(), settings.mode == Mode::Classic);
        let units = [settings.cols, settings.rows]
            .map(|cells| [vec![0.0], vec![1.0; cells.into()], vec![0.0]].concat());
        let traits = Traits {
            ranking: Ranking::of_memory(settings),
            pairs,
            faces: pairs,
            fingerprint: digest(&game.again().save(0)),
            // Classic is five columns by four rows on any screen.
            shape: Rc::new(Shape { units, largest: 168.0, prefers_upright: is_classic }),
            pieces: Pieces::Cards,
            theme: (settings.content != Content::Pictures).then_some(ThemeId::Numbers),
            is_solo: settings.players == Players::Solo,
            can_pause: !is_classic,
            starts_at_once: matches!(settings.players, Players::Together(_)),
        };
        Self { game, traits, due: None, last_miss: None }
    }

    pub fn resumed(mut game: Game, extras: Extras) -> Self {
        if extras.miss_hidden {
            game.hide_miss();
        }
        Self::new(game)
    }

    pub(super) fn player(&self, seat: u8) -> Player {
        match (self.game.settings().players, seat) {
            (Players::Computer(_), 0) => Player::You,
            (Players::Computer(_), _) => Player::Computer,
            _ => Player::Seat(seat),
        }
    }

    /// Whether the player's own miss stays up, and so the computer waits, until the player says.
    pub(super) fn waits_for_player(&self) -> bool {
        self.game.is_computers_turn() && self.game.shows_miss() && self.due.is_none()
    }

    /// A small game does not always get the theme's first pictures. Which it gets goes by the deal's code, so a
    /// saved game keeps its own.
    pub(super) fn pictures<'a>(&self, art: &'a Art) -> impl Fn(Card) -> Picture + use<'a> {
        let deal: usize = self.game.again().save(0).bytes().map(usize::from).sum();
        let skipped = deal % (art.pictures.len().saturating_sub(self.traits.pairs) + 1);
        move |card| match card.sum {
            Some(sum) => Picture::Words(sum.to_string().into()),
            None => art.picture(usize::from(card.face.number()) - 1 + skipped, card.face.number()),
        }
    }
}
