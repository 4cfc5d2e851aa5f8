//! What the host does: choosing the game and the deck, and starting rounds.

use std::rc::Rc;

use lianlian::room::protocol::{DeckLabel, Request, Setup};
use lianlian::room::{Code, LinkBoard, Rules, limits};
use lianlian_formats::room_deck;
use lianlian_formats::stored_deck::StoredSide;

use super::choices::{self, Choice};
use super::connection::Connection;
use super::deck::{RoomDeck, is_built_in, is_everywhere, named_deck};
use super::state::RoomState;
use crate::common::digest::digest;
use crate::common::fault::Fault;
use crate::decks::cards::Deck;
use crate::decks::id::DeckId;
use crate::decks::library::default_deck;
use crate::decks::starters::Starter;
use crate::decks::units;
use crate::platform::context::Context;
use crate::platform::effect::Effect;
use crate::platform::notice::Notice;

/// No board of a room has more faces.
const MOST_FACES: usize = 36;
/// Taking turns is slow.
const TABLE_SECONDS: u16 = 600;
const CLASS_SECONDS: u16 = 300;

#[derive(Default)]
pub(super) struct Host {
    /// A chosen deck is loaded, and packed if other devices lack it, before the room hears of it.
    pending: Option<PendingDeck>,
    /// The deck as it was when it was last packed.
    packed_from: Option<Rc<Deck>>,
}

/// What a new room begins with.
#[derive(Clone)]
pub(super) enum NewRoom {
    Race,
    Class(Option<DeckId>),
}

struct PendingDeck {
    id: DeckId,
    is_packing: bool,
}

/// The parts of the client that a host's choice reaches.
pub(super) struct HostContext<'a> {
    pub state: &'a mut RoomState,
    pub deck: &'a mut RoomDeck,
    pub connection: &'a Connection,
}

impl HostContext<'_> {
    /// The screen shows what was asked for at once.
    pub fn ask(&mut self, request: Request, cx: &mut Context) {
        self.connection.send_or_notify(&request, cx);
        if self.connection.is_up() {
            self.state.proposals.add(request);
        }
    }
}

impl Host {
    pub fn pending_deck(&self) -> Option<&DeckId> {
        self.pending.as_ref().map(|pending| &pending.id)
    }

    pub fn choose(&mut self, choice: Choice, room: &mut HostContext, cx: &mut Context) {
        let Some(mut setup) = room.state.setup().filter(|_| room.state.is_host()).cloned() else { return };
        match choice {
            Choice::Deck(id) => {
                self.pending = Some(PendingDeck { id, is_packing: false });
                return;
            }
            Choice::Unit(unit) => {
                let chosen = self.pending_deck().cloned().or_else(|| DeckId::parse(&setup.theme));
                if let Some(id) = chosen {
                    self.choose(Choice::Deck(units::toggled(&id, unit.as_deref(), &cx.library)), room, cx);
                }
                return;
            }
            Choice::Minutes(minutes) => setup.seconds = Some(60 * minutes),
            Choice::NoLimit => setup.seconds = None,
            Choice::Board(rules) => setup.rules = rules,
            Choice::Game(rules) if rules.is_class() => {
                let deck = room.deck.loaded(&setup, cx).and_then(Result::ok);
                setup.rules = deck.map_or(rules, |deck| choices::class_game_on(&deck, cx.screen));
                setup.seconds = usual_seconds(rules, cx);
                room.ask(Request::Watch(true), cx);
                // No built-in deck has backs, and none of the host's own is sent unasked.
                if is_built_in(&setup) && self.pending.is_none() {
                    self.choose(Choice::Deck(DeckId::Starter(Starter::Words)), room, cx);
                }
            }
            Choice::Game(rules) => {
                setup.rules = choices::fitted(rules, card_count(&setup, room.deck, cx));
                setup.seconds = usual_seconds(rules, cx);
            }
        }
        propose(setup, room, cx);
    }

    /// The server knows nothing of the host's settings, or of the site's edition.
    pub fn set_up_new_room(&mut self, kind: NewRoom, room: &mut HostContext, cx: &mut Context) {
        if cx.store.preferences().untimed {
            self.choose(Choice::NoLimit, room, cx);
        }
        if cx.library.has_edition() {
            self.choose(Choice::Deck(DeckId::Edition), room, cx);
        }
        if let NewRoom::Class(deck) = kind {
            if let Some(id) = deck {
                self.choose(Choice::Deck(id), room, cx);
            }
            self.choose(Choice::Game(Rules::CLASS), room, cx);
        }
    }

    /// Takes the next step with the deck that was chosen.
    pub fn settle(&mut self, room: &mut HostContext, cx: &mut Context) {
        let is_idle = self.pending.is_none() && room.state.proposals.setup().is_none();
        if is_idle && room.state.is_host() && room.connection.is_up() {
            self.pending = self.deck_to_send_again(room, cx).map(|id| PendingDeck { id, is_packing: false });
        }
        // Its units can be chosen only once it has loaded.
        if let Some(id) =
            room.state.setup().filter(|_| room.state.is_host()).and_then(|setup| DeckId::parse(&setup.theme))
        {
            cx.need_deck(&id);
        }
        let Some(pending) = self.pending.as_mut().filter(|pending| !pending.is_packing) else { return };
        let id = pending.id.clone();
        cx.need_deck(&id);
        match cx.library.loaded(&id).cloned() {
            None => {}
            Some(Err(fault)) => self.give_up_deck(Notice::DeckNotOpened(fault), room, cx),
            // The others may have come by a site with no edition, or another.
            Some(Ok(deck)) if matches!(id.whole(), DeckId::Own(_) | DeckId::Edition) => {
                pending.is_packing = true;
                self.packed_from = Some(deck);
                cx.out.push_effect(Effect::PackDeck(id));
            }
            Some(Ok(deck)) if !is_everywhere(&id) => {
                let packed = deck.text().map(|text| room_deck::pack(&text.map(StoredSide::from_words)));
                self.on_packed(&id, packed.ok_or(Fault::Empty), room, cx);
            }
            Some(Ok(_)) => self.use_deck(&id, None, room, cx),
        }
    }

    pub fn on_packed(
        &mut self,
        id: &DeckId,
        text: Result<String, Fault>,
        room: &mut HostContext,
        cx: &mut Context,
    ) {
        if self.pending_deck() != Some(id) {
            return;
        }
        match text {
            Ok(text) if text.len() <= limits::DECK => {
                let label = room.deck.offer(text);
                self.use_deck(id, Some(label), room, cx);
            }
            // Those who came by the host's site have it without its being sent.
            _ if *id == DeckId::Edition => self.use_deck(id, None, room, cx),
            Ok(text) => self.give_up_deck(Notice::DeckTooLargeForRoom(text.len()), room, cx),
            Err(fault) => self.give_up_deck(Notice::DeckNotOpened(fault), room, cx),
        }
    }

    /// One whose upload a reload cut off, or that may have been edited since it was sent.
    fn deck_to_send_again(&self, room: &HostContext, cx: &mut Context) -> Option<DeckId> {
        let id = DeckId::parse(&room.state.setup()?.theme).unwrap_or(DeckId::Stickers);
        if room.state.lacks_deck() && room.deck.is_partial() {
            return Some(id);
        }
        if !id.is_own() || room.state.round().is_some_and(|round| !round.is_over) {
            return None;
        }
        cx.need_deck(&id);
        let deck = cx.library.deck(&id)?;
        self.packed_from.as_ref().is_none_or(|packed| !Rc::ptr_eq(packed, deck)).then_some(id)
    }

    fn use_deck(&mut self, id: &DeckId, deck: Option<DeckLabel>, room: &mut HostContext, cx: &mut Context) {
        self.pending = None;
        let Some(setup) = room.state.setup().cloned() else { return };
        let cards = cx.library.deck(id).filter(|_| !id.is_built_in()).map(|deck| distinct_cards(deck));
        // An edition is made for the Classic board.
        let is_classic_edition = *id == DeckId::Edition && setup.rules == Rules::CLASSIC;
        let mut rules = if is_classic_edition { setup.rules } else { choices::fitted(setup.rules, cards) };
        // A link's id is the whole deck again.
        let is_short =
            |theme: &String| theme.len() <= limits::THEME && !matches!(id.whole(), DeckId::Linked(_));
        let theme = Some(id.to_string()).filter(is_short).unwrap_or_default();
        // The same deck is sent again after a reload, and must leave the host's own choice of board alone.
        let is_new = (&theme, deck) != (&setup.theme, setup.deck);
        if let Some(deck) = cx.library.deck(id).filter(|_| rules.is_class() && is_new) {
            rules = choices::class_game_on(deck, cx.screen);
        } else if is_too_short(id, rules) {
            rules = choices::with_few_faces(rules);
        }
        propose(Setup { rules, theme, deck, ..setup }, room, cx);
    }

    /// A deck that the room still awaits would keep it from playing.
    fn give_up_deck(&mut self, why: Notice, room: &mut HostContext, cx: &mut Context) {
        cx.out.notify(why);
        self.pending = None;
        if room.state.lacks_deck() {
            self.use_deck(&DeckId::Stickers, None, room, cx);
        }
    }
}

/// What starts the next round, with the cards that it is to have.
pub(super) fn start_request(code: Code, state: &RoomState, deck: &RoomDeck, cx: &Context) -> Option<Request> {
    let setup = state.setup()?;
    let alike = state
        .round()
        .filter(|round| round.deal.setup.theme == setup.theme && round.deal.setup.deck == setup.deck);
    let before = alike.map_or(&[][..], |round| &round.deal.cards);
    let faces = alike.iter().flat_map(|round| &round.confused).map(|&(face, _)| usize::from(face));
    let confused: Vec<u16> = faces.filter_map(|face| before.get(face.checked_sub(1)?).copied()).collect();
    let seed = digest(&code.to_string()).into();
    let cards = match (deck.loaded(setup, cx), setup.rules.faces()) {
        (Some(Ok(deck)), _) if setup.rules.is_class() => choices::draw_for_class(&deck, before, seed),
        (Some(Ok(deck)), Some(faces)) if !is_built_in(setup) => {
            choices::draw(&deck, faces, before, &confused, seed)
        }
        _ => Vec::new(),
    };
    Some(start_with(cards, state))
}

pub(super) fn start_with(cards: Vec<u16>, state: &RoomState) -> Request {
    Request::Start { round: state.round().map_or(0, |round| round.deal.round) + 1, cards }
}

/// How many cards can share a board, for a deck that is not built in.
pub(super) fn card_count(setup: &Setup, deck: &RoomDeck, cx: &Context) -> Option<usize> {
    let count = || deck.loaded(setup, cx).and_then(Result::ok).map(|deck| distinct_cards(&deck));
    (!is_built_in(setup)).then(|| count().or(setup.rules.faces()).unwrap_or(0))
}

fn propose(mut setup: Setup, room: &mut HostContext, cx: &mut Context) {
    if is_built_in(&setup) && is_too_short(&named_deck(&setup), setup.rules) {
        let is_shisen = matches!(setup.rules, Rules::Link { board: LinkBoard::Preset(_), .. });
        setup.theme = if is_shisen { DeckId::Mahjong } else { default_deck(MOST_FACES) }.to_string();
    }
    room.ask(Request::Choose(setup), cx);
}

fn usual_seconds(rules: Rules, cx: &Context) -> Option<u16> {
    if cx.store.preferences().untimed {
        None
    } else if rules.is_table() {
        Some(TABLE_SECONDS)
    } else if rules.is_class() {
        Some(CLASS_SECONDS)
    } else {
        Setup::default().seconds
    }
}

fn is_too_short(deck: &DeckId, rules: Rules) -> bool {
    *deck == DeckId::Stickers
        && !rules.is_class()
        && default_deck(rules.faces().unwrap_or(0)) != DeckId::Stickers
}

fn distinct_cards(deck: &Deck) -> usize {
    deck.distinct(deck.indices(), MOST_FACES).len()
}
