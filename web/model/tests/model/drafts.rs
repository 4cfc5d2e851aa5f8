//! A draft is kept until it is saved or discarded.

use std::collections::BTreeSet;
use std::rc::Rc;

use lianlian_formats::stored_deck::{Encoded, StoredDeck, StoredSide};
use lianlian_model::deck_page::UpdateMessage;
use lianlian_model::decks::id::DeckId;
use lianlian_model::editor::{DraftCard, DraftSide, EditorMessage, Revision};
use lianlian_model::platform::effect::AfterSaving;
use lianlian_model::{DeckMessage, Dialog};
use lianlian_scene::Picture;

use crate::device::Device;

fn begin(device: &mut Device, words: &str) -> DeckId {
    device.go("themes");
    device.send(EditorMessage::Begin);
    device.send(Revision::Words(words.into()));
    device.send(Revision::AddWords);
    device.model().draft().id.clone().unwrap()
}

fn faces(device: &Device) -> String {
    device.model().draft().deck.cards.iter().map(|card| card.front.name()).collect()
}

#[test]
fn a_draft_outlasts_a_reload_and_other_drafts_and_is_mixed_into_none() {
    let mut device = Device::at("");
    let first = begin(&mut device, "a b");
    device.send(Revision::Name("Mine".into()));
    device.send(Revision::Words("half a wo".into()));
    begin(&mut device, "x y");
    device.reload();
    assert_eq!(faces(&device), "xy");
    device.send(EditorMessage::Edit(first.clone()));
    let draft = device.model().draft();
    assert_eq!((&*faces(&device), &*draft.deck.name, &*draft.list.text), ("ab", "Mine", "half a wo"));

    device.send(EditorMessage::Discard(first));
    device.open_tab("themes/edit");
    assert_eq!((&*faces(&device), device.drafts.len()), ("xy", 1));
}

#[test]
fn changes_to_a_saved_theme_are_a_draft_until_they_are_saved() {
    let mut device = Device::at("");
    let id = begin(&mut device, "a b");
    device.send(EditorMessage::Save("Untitled".into(), AfterSaving::ShowDecks));
    device.send(EditorMessage::Edit(id.clone()));
    device.reload();
    assert_eq!(
        (&*faces(&device), device.model().store().drafts().count(), device.drafts.len()),
        ("ab", 0, 0)
    );
    device.send(Revision::Name("Better".into()));
    device.reload();
    assert_eq!((&*faces(&device), &*device.model().draft().deck.name), ("ab", "Better"));
    assert_eq!(device.decks[&id.to_string()].deck.name, "Untitled");
}

#[test]
fn a_picture_that_looks_like_another_is_kept_on_request_or_if_a_theme_file_lists_it() {
    let photo = |name: &str| {
        let tile = Some(Encoded { media_type: "image/png".into(), bytes: Vec::new().into() });
        let stored =
            StoredSide { name: name.into(), tile, thumbnail: Some(vec![9; 4]), ..StoredSide::default() };
        DraftCard::from(DraftSide {
            stored: Rc::new(stored),
            picture: Picture::photo(name.into(), name.into()),
        })
    };
    let mut device = Device::at("themes/edit");
    for name in ["a", "b"] {
        device.send(Revision::File(name.into(), Ok(photo(name))));
    }
    assert_eq!(faces(&device), "a");
    for revision in
        [Revision::Keep(photo("b")), Revision::Keep(photo("b")), Revision::Listed(vec![photo("c")])]
    {
        device.send(revision);
    }
    assert_eq!((&*faces(&device), device.model().draft().skipped.len()), ("abc", 0));
}

fn save(device: &mut Device) {
    device.send(EditorMessage::Save("Untitled".into(), AfterSaving::ShowDecks));
}

fn add(device: &mut Device, tab: usize, words: &str) {
    device.front = tab;
    device.send(Revision::Words(words.into()));
    device.send(Revision::AddWords);
}

#[test]
fn two_tabs_that_edit_one_deck_keep_each_others_work() {
    let mut device = Device::at("");
    let id = begin(&mut device, "a b");
    save(&mut device);
    device.send(EditorMessage::Edit(id.clone()));
    device.open_tab("themes");
    device.send(EditorMessage::Edit(id.clone()));

    add(&mut device, 0, "c");
    device.send(Revision::Name("Letters".into()));
    add(&mut device, 1, "d");
    assert_eq!((&*faces(&device), &*device.model().draft().deck.name), ("abcd", "Letters"));
    save(&mut device);
    add(&mut device, 0, "e");
    save(&mut device);
    let saved = &device.decks[&id.to_string()];
    assert_eq!(saved.deck.cards.iter().map(|card| &*card.front.name).collect::<String>(), "abcde");
    assert_eq!((&*saved.deck.name, device.model().store().drafts().count()), ("Letters", 0));
}

#[test]
fn a_tab_that_only_shows_a_draft_never_writes_it() {
    let mut device = Device::at("");
    begin(&mut device, "a b");
    device.open_tab("themes/edit");
    device.front = 0;
    device.send(Revision::Words("half".into()));
    let written = device.storage.clone();
    device.wait(1000);
    device.front = 1;
    device.reload();
    assert_eq!((&*device.model().draft().list.text, &device.storage), ("half", &written));
}

#[test]
fn files_that_are_being_read_when_another_tab_changes_the_deck_become_a_deck_of_their_own() {
    let mut device = Device::at("");
    begin(&mut device, "a b");
    device.send(Revision::Progress(Some(0)));
    device.send(Revision::Listed(vec![DraftSide::from_words("c").into()]));
    device.open_tab("themes/edit");
    add(&mut device, 1, "d");
    device.front = 0;
    device.send(Revision::Progress(None));
    let names =
        |draft: &StoredDeck| draft.deck.cards.iter().map(|card| &*card.front.name).collect::<String>();
    let kept: BTreeSet<String> = device.drafts.values().map(names).collect();
    assert_eq!(kept, ["abc".into(), "abd".into()].into());
}

#[test]
fn typed_words_count_as_cards() {
    let mut device = Device::at("themes/edit");
    device.send(Revision::Words("red, green, blue".into()));
    assert_eq!(device.model().editor().kept.unwrap().card_count(), 3);
    device.send(Revision::AddWords);
    device.send(Revision::Words("cat - 猫\ndog - 狗".into()));
    let mut kept = device.model().editor().kept.unwrap().clone();
    assert_eq!(kept.card_count(), 5);
    // As release 1.1.0 stored it.
    kept.typed_cards = None;
    assert_eq!(kept.card_count(), 5);
}

#[test]
fn share_gives_the_deck_as_it_was_last_edited() {
    let shared = |device: &Device| {
        assert_eq!(device.model().dialog.cloned(), Some(Dialog::ShareDeck));
        device.model().deck_page().unwrap().deck.unwrap().unwrap().cards.len()
    };
    let mut device = Device::at("deck/first-words");
    let page = device.model().route.to_string();
    device.send(UpdateMessage::Keep("Words".into()));
    device.send(DeckMessage::Share);
    let cards = shared(&device);
    let copy = device.model().deck_page().unwrap().kept.unwrap();
    assert_eq!(device.model().route.to_string(), page);

    device.send(EditorMessage::Edit(copy.clone()));
    add(&mut device, 0, "nebula - 星云");
    device.go(&page);
    device.send(DeckMessage::Share);
    assert_eq!(device.model().dialog.cloned(), Some(Dialog::ShareUnsaved(copy.clone())));
    device.send(EditorMessage::SaveAndShare(copy.clone(), "Untitled".into()));
    assert_eq!(shared(&device), cards + 1);

    device.open_tab(&page);
    device.send(DeckMessage::Share);
    assert_eq!(shared(&device), cards + 1);
    device.front = 0;
    device.send(EditorMessage::Edit(copy));
    add(&mut device, 0, "comet - 彗星");
    save(&mut device);
    device.front = 1;
    assert_eq!(shared(&device), cards + 2);
}
