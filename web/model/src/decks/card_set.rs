//! The cards that one game uses.

use std::rc::Rc;

use lianlian::deck::{CardIndex, Sound, language, link};
use lianlian_scene::Picture;

use super::cards::{self, Card, Deck};
use super::id::DeckId;
use crate::common::rng::Rng;

/// In the mahjong set, flowers and seasons take turns after these.
pub(crate) const PLAIN_MAHJONG: usize = 34;

/// Which side is heard, and not shown. Of a card with no back, one of its two pieces is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listen {
    #[default]
    Off,
    Fronts,
    Backs,
}

/// What the player has chosen, and the device can do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Presentation {
    pub shows_notes: bool,
    pub listen: Listen,
    pub has_voice: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct CardSet {
    pub id: DeckId,
    pub deck: Rc<Deck>,
    /// By face from 1.
    pub cards: Rc<[Card]>,
    guessed_languages: [&'static str; 2],
    /// Where its cards are of several decks, a set for each run of them.
    parts: Rc<[CardSet]>,
    /// A bit for each face, so that a piece's place does not tell which side it shows.
    flips: u32,
    /// Only a deck's own rounds are played by ear.
    pub allows_listening: bool,
    pub presentation: Presentation,
}

impl CardSet {
    /// `fingerprint` is the deal's.
    pub fn new(id: DeckId, deck: Rc<Deck>, drawn: &[CardIndex], fingerprint: u32) -> Self {
        let cards = deck.at(drawn).into();
        let guessed_languages = language::of_deck(&deck);
        Self {
            id,
            deck,
            cards,
            guessed_languages,
            parts: Rc::default(),
            flips: fingerprint,
            allows_listening: false,
            presentation: Presentation::default(),
        }
    }

    /// The cards of each part in turn. `None` if there is none.
    pub fn mixed(parts: Vec<Self>) -> Option<Self> {
        let cards = parts.iter().flat_map(|part| part.cards.iter().cloned()).collect();
        let first = parts.first()?.clone();
        Some(Self { cards, parts: parts.into(), ..first })
    }

    /// A card by its place here, and the set that has its own deck.
    pub fn source_of(&self, index: usize) -> Option<(&Self, &Card)> {
        let mut sources = self.parts.iter().flat_map(|part| part.cards.iter().map(move |_| part));
        Some((sources.nth(index).unwrap_or(self), self.cards.get(index)?))
    }

    /// A pasted board's own names, by face from 1.
    pub fn of_labels(labels: &[String]) -> Self {
        let deck: Deck = labels.iter().map(|label| Picture::Words(label.as_str().into()).into()).collect();
        let all: Vec<CardIndex> = deck.indices().collect();
        Self::new(DeckId::Numbers, Rc::new(deck), &all, 0)
    }

    /// Cards from the whole deck. They go by the deal, so a saved game or a friend's gets the same.
    pub fn draw(id: &DeckId, deck: &Deck, faces: usize, fingerprint: u32) -> Vec<CardIndex> {
        let pool = if *id == DeckId::Mahjong { faces.max(PLAIN_MAHJONG) } else { usize::MAX };
        let mut order: Vec<CardIndex> = deck.indices().take(pool).collect();
        if order.len() > faces {
            Rng::new(fingerprint.into()).shuffle(&mut order);
        }
        deck.distinct(order, faces)
    }

    /// What the first or the second piece of a face shows. Past the last card, the face's number stands in.
    pub fn picture(&self, index: usize, number: u8, is_second: bool) -> Picture {
        self.picture_of_side(index, number, is_second != (self.flips >> (index % 32) & 1 == 1))
    }

    /// The same, for a game that says which piece is the back.
    pub fn picture_of_side(&self, index: usize, number: u8, is_back: bool) -> Picture {
        match self.cards.get(index) {
            Some(card) => self.side(card, is_back),
            // A deck of words may hold this very number.
            None if self.cards.iter().flat_map(Card::words).any(|words| words.parse() == Ok(number)) => {
                Picture::Words(format!("№{number}").into())
            }
            None => Picture::Number { value: number, tint: index },
        }
    }

    fn side(&self, card: &Card, is_other: bool) -> Picture {
        let Presentation { shows_notes, listen, has_voice } = self.presentation;
        let shown = match &card.back {
            Some(back) if is_other => Picture::Back(Rc::new(back.clone())),
            _ if shows_notes => cards::front_with_note(card),
            _ => card.front.clone(),
        };
        let is_chosen =
            self.allows_listening && listen == if is_other { Listen::Backs } else { Listen::Fronts };
        let can_be_heard =
            || card.sounds.of_side(shown.is_back()).is_some() || has_voice && spoken(&shown).is_some();
        match (is_chosen && can_be_heard(), shown.is_back()) {
            (false, _) => shown,
            (true, false) => Picture::Heard(Rc::new(shown)),
            (true, true) => Picture::Back(Rc::new(Picture::Heard(Rc::new(shown)))),
        }
    }

    /// No two cards on a board have a side that looks the same, so a picture tells its card.
    pub fn sound_of(&self, picture: &Picture) -> Option<&Sound> {
        self.cards[self.index_of(picture)?].sounds.of_side(picture.is_back())
    }

    fn index_of(&self, picture: &Picture) -> Option<usize> {
        let side = picture.revealed().bare();
        self.cards.iter().position(|card| card.sides().any(|other| other == side))
    }

    pub fn language_of(&self, picture: &Picture) -> &str {
        let side = usize::from(picture.is_back());
        let source = self.index_of(picture).and_then(|index| self.source_of(index));
        let source = source.map_or(self, |(source, _)| source);
        match &*source.deck.languages[side] {
            "" => language::of_word(spoken(picture).unwrap_or_default(), source.guessed_languages[side]),
            given => given,
        }
    }

    /// What a friend needs to see the same: a built-in deck's name, or cards of text themselves.
    pub fn to_send(&self) -> Option<DeckId> {
        if self.id.is_built_in() {
            return Some(self.id.clone());
        }
        // A few cards tell less of their language than the whole deck does.
        let language = |side: usize| match (&*self.deck.languages[side], self.guessed_languages[side]) {
            ("", guess) if language::is_known(guess) => guess.into(),
            (given, _) => given.into(),
        };
        let in_play = Deck {
            name: self.deck.name.clone(),
            languages: [0, 1].map(language),
            cards: self.cards.iter().map(|card| Card { unit: String::new(), ..card.clone() }).collect(),
            identity: None,
        };
        Some(DeckId::Linked(link::write(&in_play.text()?).ok()?.into()))
    }
}

/// What a voice would read.
pub(crate) fn spoken(picture: &Picture) -> Option<&str> {
    picture.revealed().words().filter(|words| words.contains(char::is_alphanumeric))
}
