//! What the host does: choosing the game, and starting and ending rounds.

use std::rc::Rc;

use lianlian::room::protocol::{DeckLabel, Refusal, Request, Setup};
use lianlian::room::{LinkBoard, Rules, limits};

use super::choices::{self, Choice};
use super::stay::{Stay, theme_of};
use super::transfer::Transfer;
use crate::common::fault::Fault;
use crate::decks::cards::Deck;
use crate::decks::id::DeckId;
use crate::decks::library::default_deck;
use crate::platform::context::Context;
use crate::platform::effect::Effect;
use crate::platform::notice::Notice;

/// No board of a room has more faces.
const MOST_FACES: usize = 36;
/// Taking turns is slow.
const TABLE_SECONDS: u16 = 600;

impl Stay {
    pub fn choose(&mut self, choice: Choice, cx: &mut Context) {
        let Some(mut setup) = self.setup().filter(|_| self.is_host()).cloned() else { return };
        match choice {
            Choice::Deck(id) => return self.coming_theme = Some((id, false)),
            Choice::Minutes(minutes) => setup.seconds = Some(60 * minutes),
            Choice::NoLimit => setup.seconds = None,
            Choice::Board(rules) => setup.rules = rules,
            Choice::Game(rules) => {
                setup.rules = choices::fitted(rules, self.card_count(&setup, cx));
                setup.seconds = usual_seconds(rules, cx);
            }
        }
        self.propose(setup, cx);
    }

    /// The server knows nothing of the host's settings, or of the site's edition.
    pub(super) fn set_up_new_room(&mut self, cx: &mut Context) {
        if cx.store.preferences().untimed {
            self.choose(Choice::NoLimit, cx);
        }
        if cx.library.has_edition() {
            self.choose(Choice::Deck(DeckId::Edition), cx);
        }
    }

    /// A chosen theme is loaded, and packed if other devices lack it, before the room hears of it.
    pub fn ready_theme(&mut self, cx: &mut Context) {
        if self.is_host() && self.line.is_up() && self.chosen.is_none() && self.coming_theme.is_none() {
            self.coming_theme = self.theme_to_send_again(cx).map(|id| (id, false));
        }
        let Some((id, false)) = self.coming_theme.clone() else { return };
        cx.need_deck(&id);
        match cx.library.loaded(&id).cloned() {
            None => {}
            Some(Err(fault)) => self.give_up_theme(Notice::DeckNotOpened(fault), cx),
            // The others may have come by a site with no edition, or another.
            Some(Ok(deck)) if matches!(id, DeckId::Own(_) | DeckId::Edition) => {
                self.packed_from = Some(deck);
                self.coming_theme = Some((id.clone(), true));
                cx.out.push_effect(Effect::PackDeck(id));
            }
            Some(Ok(_)) => self.take_theme(&id, None, cx),
        }
    }

    pub fn packed(&mut self, id: &DeckId, text: Result<String, Fault>, cx: &mut Context) {
        match text {
            _ if self.coming_theme.as_ref().is_none_or(|(coming, _)| coming != id) => {}
            // Those who came by the host's site have it without its being sent.
            _ if *id == DeckId::Edition && !text.as_ref().is_ok_and(|text| text.len() <= limits::DECK) => {
                self.take_theme(id, None, cx)
            }
            Err(fault) => self.give_up_theme(Notice::DeckNotOpened(fault), cx),
            Ok(text) if text.len() > limits::DECK => {
                self.give_up_theme(Notice::Declined(Refusal::DeckTooLarge), cx)
            }
            Ok(text) => {
                let fresh = Transfer::of(text);
                let label = fresh.label;
                self.transfer.take_if(|transfer| transfer.label != label || !transfer.is_whole());
                self.transfer.get_or_insert(fresh);
                self.take_theme(id, Some(label), cx);
            }
        }
    }

    pub fn start(&mut self, cx: &mut Context) {
        let (Some(setup), Some(roster)) = (self.setup(), &self.roster) else { return };
        let last = roster.round.as_ref();
        let like = last
            .filter(|round| (&round.deal.setup.theme, round.deal.setup.deck) == (&setup.theme, setup.deck));
        let before = like.map_or(&[][..], |round| &round.deal.cards);
        let faces = like.iter().flat_map(|round| &round.confused).map(|&(face, _)| usize::from(face));
        let confused: Vec<u16> = faces.filter_map(|face| before.get(face.checked_sub(1)?).copied()).collect();
        let deck = self.deck_of(setup, cx).and_then(Result::ok).filter(|_| !is_built_in(setup));
        let seed = crate::common::digest::digest(&self.ticket.code.to_string()).into();
        let cards = deck
            .zip(setup.rules.faces())
            .map(|(deck, faces)| choices::draw(&deck, faces, before, &confused, seed));
        let round = last.map_or(0, |round| round.deal.round) + 1;
        self.ask(&Request::Start { round, cards: cards.unwrap_or_default() }, cx);
    }

    pub fn end_round(&self, cx: &mut Context) {
        self.board.iter().for_each(|board| self.ask(&Request::End { round: board.record.deal.round }, cx));
    }

    /// How many cards can share a board, for a deck that is not built in.
    pub(super) fn card_count(&self, setup: &Setup, cx: &Context) -> Option<usize> {
        let count = || self.deck_of(setup, cx).and_then(Result::ok).map(|deck| distinct_cards(&deck));
        (!is_built_in(setup)).then(|| count().or(setup.rules.faces()).unwrap_or(0))
    }

    /// One whose upload a reload cut off, or that may have been edited since it was sent.
    fn theme_to_send_again(&self, cx: &mut Context) -> Option<DeckId> {
        let roster = self.roster.as_ref()?;
        let id = DeckId::parse(&roster.setup.theme).unwrap_or(DeckId::Stickers);
        if !roster.is_deck_whole && self.transfer.as_ref().is_some_and(|transfer| !transfer.is_whole()) {
            return Some(id);
        }
        if !matches!(id, DeckId::Own(_)) || !self.is_between_rounds() {
            return None;
        }
        cx.need_deck(&id);
        let deck = cx.library.deck(&id)?;
        self.packed_from.as_ref().is_none_or(|packed| !Rc::ptr_eq(packed, deck)).then_some(id)
    }

    fn take_theme(&mut self, id: &DeckId, deck: Option<DeckLabel>, cx: &mut Context) {
        self.coming_theme = None;
        let Some(setup) = self.setup().cloned() else { return };
        let cards = cx.library.deck(id).filter(|_| !id.is_built_in()).map(|deck| distinct_cards(deck));
        // An edition is made for the Classic board.
        let is_classic_edition = *id == DeckId::Edition && setup.rules == Rules::CLASSIC;
        let mut rules = if is_classic_edition { setup.rules } else { choices::fitted(setup.rules, cards) };
        if is_too_short(id, rules) {
            rules = choices::GAMES
                .into_iter()
                .find(|game| std::mem::discriminant(game) == std::mem::discriminant(&rules))
                .unwrap_or(rules);
        }
        self.propose(Setup { rules, theme: id.to_string(), deck, ..setup }, cx);
    }

    /// A deck that the room still awaits would keep it from playing.
    fn give_up_theme(&mut self, why: Notice, cx: &mut Context) {
        cx.out.notify(why);
        self.coming_theme = None;
        if self.roster.as_ref().is_some_and(|roster| !roster.is_deck_whole) {
            self.take_theme(&DeckId::Stickers, None, cx);
        }
    }

    fn propose(&mut self, mut setup: Setup, cx: &mut Context) {
        if is_built_in(&setup) && is_too_short(&theme_of(&setup), setup.rules) {
            let is_shisen = matches!(setup.rules, Rules::Link { board: LinkBoard::Preset(_), .. });
            setup.theme = if is_shisen { DeckId::Mahjong } else { default_deck(MOST_FACES) }.to_string();
        }
        self.ask(&Request::Choose(setup.clone()), cx);
        self.chosen = self.line.is_up().then_some(setup);
    }
}

fn usual_seconds(rules: Rules, cx: &Context) -> Option<u16> {
    if cx.store.preferences().untimed {
        None
    } else if rules.is_table() {
        Some(TABLE_SECONDS)
    } else {
        Setup::default().seconds
    }
}

fn is_built_in(setup: &Setup) -> bool {
    setup.deck.is_none() && theme_of(setup).is_built_in()
}

fn is_too_short(theme: &DeckId, rules: Rules) -> bool {
    *theme == DeckId::Stickers && default_deck(rules.faces().unwrap_or(0)) != DeckId::Stickers
}

fn distinct_cards(deck: &Deck) -> usize {
    deck.distinct(deck.indices(), MOST_FACES).len()
}
