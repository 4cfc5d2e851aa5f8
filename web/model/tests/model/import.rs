//! An import loses no version of a deck, and a second import adds nothing.

use lianlian_formats::save::{Save, SavedDraft};
use lianlian_formats::stored_deck::{StoredDeck, StoredSide};
use lianlian_model::editor::Revision;
use lianlian_model::records::import::{Merge, Relative, merge, place_draft};

use crate::device::Device;

fn first() -> StoredDeck {
    pets("cat", 100)
}

fn pets(word: &str, at: u64) -> StoredDeck {
    StoredDeck { at, ..crate::device::stored_deck("own-1", "Pets", [(word.into(), String::new())]) }
}

fn edited(earlier: &StoredDeck, word: &str, at: u64) -> StoredDeck {
    let mut stored = StoredDeck { at, ..earlier.clone() };
    stored.deck.cards.push(StoredSide::from_words(word).into());
    stored.follow(earlier);
    stored
}

fn on_device(decks: &[&StoredDeck]) -> Vec<Relative> {
    let relative = |stored: &&StoredDeck| Relative {
        id: stored.id.clone(),
        stored: Some((*stored).clone()),
        has_draft: false,
    };
    decks.iter().map(relative).collect()
}

#[test]
fn a_version_replaces_only_those_that_it_grew_from() {
    let first = first();
    // The clock was set back in between.
    let third = edited(&edited(&first, "dog", 200), "fish", 50);
    assert_eq!(merge(third.clone(), &on_device(&[&first])), Merge::Update(third.clone()));
    assert_eq!(merge(first.clone(), &on_device(&[&third])), Merge::Leave);
    assert_eq!(merge(first.clone(), &[]), Merge::Add(first));
}

#[test]
fn two_copies_that_diverged_are_both_kept_whichever_is_later() {
    let home = edited(&first(), "dog", 200);
    let school = edited(&first(), "fish", 300);
    for (mine, theirs) in [(&home, &school), (&school, &home)] {
        let Merge::Add(copy) = merge(theirs.clone(), &on_device(&[mine])) else { panic!() };
        assert_eq!((&*copy.deck.name, &copy.deck.cards), ("Pets (2)", &theirs.deck.cards));
        assert_ne!(copy.id, mine.id);
        assert_eq!(merge(theirs.clone(), &on_device(&[mine, &copy])), Merge::Leave);
        // The copy comes back to where it is the original.
        assert_eq!(merge(copy.clone(), &on_device(&[theirs])), Merge::Leave);
        let Merge::Update(later) = merge(edited(theirs, "bird", 400), &on_device(&[mine, &copy])) else {
            panic!()
        };
        assert_eq!((later.id, later.deck.cards.len()), (copy.id, 3));
    }
}

#[test]
fn versions_from_earlier_releases_have_no_history_so_both_are_kept() {
    for (mine, theirs) in [(0, 0), (0, 300), (200, 300), (300, 200)] {
        let mine = StoredDeck { at: mine, ..first() };
        let theirs = pets("dog", theirs);
        let Merge::Add(copy) = merge(theirs.clone(), &on_device(&[&mine])) else { panic!() };
        assert_eq!(merge(theirs, &on_device(&[&mine, &copy])), Merge::Leave);
    }
}

#[test]
fn a_deck_that_is_being_edited_or_cannot_be_read_is_not_written_over() {
    for (stored, has_draft) in [(Some(first()), true), (None, false)] {
        let relative = Relative { id: first().id, stored, has_draft };
        let Merge::Add(copy) = merge(edited(&first(), "dog", 200), &[relative]) else { panic!() };
        assert_ne!(copy.id, first().id);
    }
}

#[test]
fn a_draft_stays_with_its_deck_only_if_the_device_has_the_same_version() {
    let draft = SavedDraft {
        id: first().id,
        at: 150,
        name: "Pets".into(),
        words: "bird".into(),
        choices: Default::default(),
        faces: 1,
        typed_cards: None,
    };
    let place = |mine: &[&StoredDeck], drafts| place_draft(&draft, Some(&first()), &on_device(mine), drafts);
    assert_eq!([place(&[], &[]), place(&[&first()], &[])], [Some(first().id), Some(first().id)]);
    assert_eq!(place(&[&first()], std::slice::from_ref(&draft)), None);
    let later = edited(&first(), "dog", 200);
    let copy = StoredDeck { id: place(&[&later], &[]).unwrap(), ..first() };
    assert_ne!(copy.id, later.id);
    assert_eq!(place(&[&later, &copy], &[]), None);
}

#[test]
fn a_backup_carries_drafts_and_what_was_set_aside() {
    const NEWER: &str = r#"{"format":"lianlian-save","version":9}"#;
    let mut device = Device::at("themes/edit");
    device.send(Revision::Words("cat dog".into()));
    device.storage.insert("lianlian.game.x".into(), NEWER.into());
    device.reload();
    let backup = Save::parse(&device.model().store().everything().to_json()).unwrap();

    let mut other = Device::at("");
    other.import(backup.clone());
    other.import(backup);
    other.reload();
    let store = other.model().store();
    assert!(store.drafts().map(|draft| &draft.words).eq(["cat dog"]));
    assert!(store.unreadable().values().eq([NEWER]));
}
