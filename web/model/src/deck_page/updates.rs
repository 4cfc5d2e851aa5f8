//! A deck that came in a link or a file: keeping it, or updating the copy that was kept.

use std::collections::hash_map::{Entry, HashMap};
use std::rc::Rc;

use lianlian::deck::Deck;
use lianlian_formats::stored_deck::{StoredDeck, StoredSide};

use crate::common::digest::digest;
use crate::common::fault::Fault;
use crate::decks::changes::Changes;
use crate::decks::id::DeckId;
use crate::decks::merge::{self, Comparison, Source, Standing};
use crate::platform::context::Context;
use crate::platform::effect::{Delivery, Effect};
use crate::platform::notice::Notice;

#[derive(Clone, Debug)]
pub enum UpdateMessage {
    /// Copies the deck on screen to the device. It comes with its name, in the page's language.
    Keep(String),
    /// A deck's file, with its identity.
    FileOpened(Deck<StoredSide>),
    /// The player wants to keep a room's deck.
    FromRoom(Deck<StoredSide>),
    Found(DeckId, Result<Option<Box<StoredDeck>>, Fault>),
    Accept,
    KeepBoth,
    /// False if the device had another version by then.
    Written(DeckId, Result<bool, Fault>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Offer {
    Same,
    Older,
    Newer {
        changes: Rc<Changes>,
        /// Then it can only be kept beside the player's version.
        is_conflict: bool,
        /// Saving the draft would undo the update, so that is settled first.
        has_draft: bool,
    },
    /// It was kept beside the player's version, under this id.
    KeptApart(DeckId),
}

/// It outlasts a screen, since a file is stored before its deck's page opens.
#[derive(Default)]
pub(crate) struct Updates {
    incoming: Option<Incoming>,
    /// The decks that are being stored, each with what to say once it is.
    writing: HashMap<DeckId, Option<Notice>>,
}

struct Incoming {
    /// Where the offer is shown: the link's own page or, for a file, the kept deck's.
    page: DeckId,
    copy: DeckId,
    deck: Deck<StoredSide>,
    source: Source,
    is_asked: bool,
    compared: Option<Compared>,
}

struct Compared {
    offer: Offer,
    kept: StoredDeck,
    merged: StoredDeck,
}

impl Updates {
    pub fn offer(&self, cx: &Context) -> Option<Offer> {
        let incoming = self.incoming.as_ref()?;
        let mut offer = incoming.compared.as_ref()?.offer.clone();
        if let Offer::Newer { has_draft, .. } = &mut offer {
            let apart = incoming.id_apart();
            if cx.library.all().iter().any(|title| title.id == apart) {
                return Some(Offer::KeptApart(apart));
            }
            *has_draft = cx.store.draft(&incoming.copy).is_some();
        }
        Some(offer)
    }

    /// `shown` is the deck that is on screen. Gives the deck whose page is to open.
    pub fn update(
        &mut self,
        message: UpdateMessage,
        shown: Option<&DeckId>,
        cx: &mut Context,
    ) -> Option<DeckId> {
        match message {
            UpdateMessage::Keep(name) => {
                let id = shown?.whole();
                let deck = Deck { name, ..cx.library.deck(id)?.text()? }.map(StoredSide::from_words);
                self.add(&id.of_copy(Some(&deck)), deck, Notice::DeckKept, cx);
            }
            UpdateMessage::FileOpened(deck) => {
                let copy = DeckId::own(&deck.identity.as_ref()?.id);
                self.add(&copy, deck.clone(), Notice::DeckKept, cx);
                self.incoming = Some(Incoming::new(copy.clone(), copy, deck, Source::File));
            }
            UpdateMessage::FromRoom(deck) => {
                let copy = DeckId::own(&deck.identity.as_ref()?.id);
                if cx.library.all().iter().any(|title| title.id == copy) {
                    // As a link does, it comes without sounds.
                    self.incoming = Some(Incoming::new(copy.clone(), copy.clone(), deck, Source::Link));
                    return Some(copy);
                }
                self.add(&copy, deck, Notice::DeckKept, cx);
            }
            UpdateMessage::Found(id, found) => {
                let incoming = self.incoming.as_mut().filter(|incoming| incoming.copy == id)?;
                incoming.compared = found.ok().flatten().map(|kept| incoming.compare(*kept));
                self.note_revisions(cx);
            }
            UpdateMessage::Accept => self.accept(false, cx)?,
            UpdateMessage::KeepBoth => self.accept(true, cx)?,
            UpdateMessage::Written(id, written) => {
                match (written, self.writing.remove(&id).flatten()) {
                    (Ok(true), Some(notice)) => cx.out.notify(notice),
                    (Ok(_), _) => {}
                    (Err(fault), _) => cx.out.notify(Notice::DeckNotSaved(fault)),
                }
                let file = self.incoming.as_ref().filter(|incoming| incoming.source == Source::File)?;
                return Some(file.page.clone()).filter(|page| shown.map(DeckId::whole) != Some(page));
            }
        }
        None
    }

    /// Follows the screen, after any message.
    pub fn settle(&mut self, shown: Option<&DeckId>, cx: &mut Context) {
        if !self.writing.is_empty() {
            return;
        }
        let shown = shown.map(DeckId::whole).filter(|_| !cx.is_embedded);
        self.incoming.take_if(|incoming| Some(&incoming.page) != shown);
        if self.incoming.is_none()
            && let Some(id @ DeckId::Linked(_)) = shown
            && let Some(deck) = cx.library.deck(id).filter(|deck| deck.identity.is_some())
            && let Some(text) = deck.text()
        {
            let copy = id.of_copy(Some(&text));
            self.incoming =
                Some(Incoming::new(id.clone(), copy, text.map(StoredSide::from_words), Source::Link));
        }
        if let Some(incoming) = self.incoming.as_mut().filter(|incoming| !incoming.is_asked) {
            incoming.is_asked = true;
            cx.out.push_effect(Effect::FindDeck(incoming.copy.clone()));
        }
    }

    /// The kept deck may have changed.
    pub fn look_again(&mut self) {
        if let Some(incoming) = &mut self.incoming {
            incoming.is_asked = false;
            incoming.compared = None;
        }
    }

    /// A later revision may change no card. It is kept all the same, or an earlier link would pass for news.
    fn note_revisions(&mut self, cx: &mut Context) {
        if let Some(Compared { offer: Offer::Same | Offer::Older, kept, merged }) =
            self.incoming.as_ref().and_then(|incoming| incoming.compared.as_ref())
            && merged.received != kept.received
        {
            let deck = StoredDeck { deck: kept.deck.clone(), ..merged.clone() };
            self.write(Delivery { deck, replaces: Some(kept.at), copy: None }, None, cx);
        }
    }

    fn accept(&mut self, keeps_both: bool, cx: &mut Context) -> Option<()> {
        let Offer::Newer { is_conflict, has_draft: false, .. } = self.offer(cx)? else { return None };
        let incoming =
            self.incoming.as_ref().filter(|_| self.writing.is_empty() && (keeps_both || !is_conflict))?;
        let Compared { kept, merged, .. } = incoming.compared.as_ref()?;
        // The id stays with the deck's author, whose class has it.
        if kept.received.is_empty() && keeps_both {
            let deck = Deck { name: cx.library.name_for_copy(&incoming.deck.name), ..incoming.deck.clone() };
            self.add(&incoming.id_apart(), deck, Notice::BothDecksKept, cx);
            return Some(());
        }
        let mut deck = StoredDeck { at: cx.now.wall, ..merged.clone() };
        if !merge::fits(&deck) {
            cx.out.notify(Notice::DeckNotSaved(Fault::TooMany));
            return None;
        }
        deck.follow(kept);
        let copy = keeps_both.then(|| {
            kept.clone().into_copy(
                DeckId::own(&cx.rng.id()).to_string(),
                cx.library.name_for_copy(&kept.deck.name),
                cx.now.wall,
            )
        });
        let delivery = Delivery { deck, replaces: Some(kept.at), copy };
        let notice = if keeps_both { Notice::BothDecksKept } else { Notice::DeckUpdated };
        self.write(delivery, Some(notice), cx);
        Some(())
    }

    /// Unless the device has a deck with this id.
    fn add(&mut self, id: &DeckId, deck: Deck<StoredSide>, notice: Notice, cx: &mut Context) {
        let deck = StoredDeck::received(id.to_string(), cx.now.wall, deck);
        self.write(Delivery { deck, replaces: None, copy: None }, Some(notice), cx);
    }

    /// A second write of the same deck, as from a double tap, could end first and be taken for the outcome of both.
    fn write(&mut self, delivery: Delivery, notice: Option<Notice>, cx: &mut Context) {
        if let Entry::Vacant(entry) = self.writing.entry(DeckId::Own(delivery.deck.id.clone())) {
            entry.insert(notice);
            cx.out.push_effect(Effect::ReceiveDeck(Box::new(delivery)));
        }
    }
}

impl Incoming {
    fn new(page: DeckId, copy: DeckId, deck: Deck<StoredSide>, source: Source) -> Self {
        Self { page, copy, deck, source, is_asked: false, compared: None }
    }

    fn compare(&self, kept: StoredDeck) -> Compared {
        let Comparison { standing, merged } = merge::compare(&kept, self.deck.clone(), self.source);
        let offer = match standing {
            Standing::Same => Offer::Same,
            Standing::Older => Offer::Older,
            Standing::Newer { changes, is_conflict } => {
                Offer::Newer { changes: Rc::new(changes), is_conflict, has_draft: false }
            }
        };
        Compared { offer, kept, merged }
    }

    /// The same version gets the same id again.
    fn id_apart(&self) -> DeckId {
        let revisions = self.deck.identity.iter().flat_map(|identity| &identity.revisions);
        let version: String = revisions.map(|(unit, revision)| format!("{unit}\t{revision}\n")).collect();
        DeckId::own(&format!("apart-{:x}-{:x}", digest(&self.copy.to_string()), digest(&version)))
    }
}
