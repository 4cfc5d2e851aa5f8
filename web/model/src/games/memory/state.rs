//! A game of Memory, with what is timed around it.

use std::rc::Rc;

use lianlian::memory::{Card, Content, Game, Mode, Players};
use lianlian::{Cell, Millis};
use lianlian_formats::games::StoredGame;
use lianlian_formats::ranking::Size;
use lianlian_formats::save::Extras;
use lianlian_scene::layout::Shape;
use lianlian_scene::{Picture, Pieces};

use crate::common::digest::digest;
use crate::common::player::Player;
use crate::decks::card_set::CardSet;
use crate::decks::id::DeckId;
use crate::games::driver::DealInfo;

pub(super) const LARGEST_CARD: f64 = 168.0;

pub(crate) struct MemoryDriver {
    pub(crate) game: Game,
    pub(super) info: DealInfo,
    /// When the computer picks, or a miss turns back.
    pub(super) due: Option<Millis>,
    /// The card that ended the last turn, and when.
    pub(super) last_miss: Option<(Cell, Millis)>,
    /// When the player chose to go on with a game that was left running, in time played.
    pub(super) played_on_at: Millis,
}

impl MemoryDriver {
    pub fn new(game: Game) -> Self {
        let settings = game.settings();
        let pairs = Size(settings.cols, settings.rows).pairs();
        let is_classic = settings.mode == Mode::Classic;
        let shape = Shape::even(settings.cols, settings.rows, 0.0, LARGEST_CARD);
        let first_of = |card: &Card| game.cards().iter().position(|other| other.face == card.face);
        let info = DealInfo {
            ranking: game.ranking(),
            pairs,
            faces: pairs,
            fingerprint: digest(&game.again().save(0)),
            arrangement: digest(&format!("{:?}", game.cards().iter().map(first_of).collect::<Vec<_>>())),
            // Classic is five columns by four rows on any screen.
            shape: Rc::new(Shape { prefers_upright: is_classic, ..shape }),
            pieces: Pieces::Cards,
            fixed_deck: (settings.content != Content::Pictures).then_some(DeckId::Numbers),
            is_open_in_edition: is_classic,
            suggested_deck: None,
            is_solo: settings.players == Players::Solo,
            can_pause: !is_classic,
            starts_at_once: matches!(settings.players, Players::Together(_)),
        };
        Self { game, info, due: None, last_miss: None, played_on_at: 0 }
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

    pub(super) fn card(&self, cell: Cell) -> Card {
        self.game.cards()[self.index(cell)]
    }

    /// Faces take the deck's cards in the order of their numbers.
    pub(super) fn picture(&self, cell: Cell, card_set: &CardSet) -> Picture {
        let cards = self.game.cards();
        let Card { face, sum, .. } = self.card(cell);
        let rank = cards.iter().filter(|other| other.face.number() < face.number()).count() / 2;
        let is_second = cards[..self.index(cell)].iter().any(|other| other.face == face);
        match sum {
            Some(sum) => Picture::Words(sum.to_string().into()),
            None => card_set.picture(rank, face.number(), is_second),
        }
    }

    fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.game.settings().cols) + usize::from(cell.col)
    }
}
