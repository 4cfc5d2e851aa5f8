//! A deck over a term: its units, and the links and files that update it.

use lianlian::deck::{Card, Deck, Sound, link};
use lianlian_formats::stored_deck::StoredSide;
use lianlian_model::DeckMessage;
use lianlian_model::deck_page::{Offer, UpdateMessage};
use lianlian_model::decks::id::DeckId;
use lianlian_model::editor::{DraftSide, EditorMessage, Revision};
use lianlian_model::games::controls::Command;
use lianlian_model::navigation::route::Route;
use lianlian_model::platform::effect::AfterSaving;
use lianlian_model::platform::notice::Notice;

use crate::device::{DAY, Device};

const TERM: &str =
    "Week\tWord\tMeaning\n1\tmar\tsea\n1\tola\twave\n2\tsol\tsnu\n2\tluz\tlight\n3\tpan\tbread";

fn teacher() -> Device {
    let mut device = Device::at("themes/edit");
    device.send(Revision::Words(TERM.into()));
    save(&mut device);
    device
}

fn save(device: &mut Device) {
    device.send(EditorMessage::Save("Term".into(), AfterSaving::ShowDecks));
}

fn own_id(device: &Device) -> DeckId {
    DeckId::Own(device.decks.values().find(|stored| stored.deck.name == "Term").unwrap().id.clone())
}

/// Changes the card with this front, or removes it, and leaves the draft unsaved.
fn draft(device: &mut Device, front: &str, change: impl FnOnce(Card<DraftSide>) -> Option<Card<DraftSide>>) {
    device.wall += 1000;
    device.send(EditorMessage::Edit(own_id(device)));
    let old =
        device.model().draft().deck.cards.iter().find(|card| card.front.name() == front).unwrap().clone();
    device.send(match change(old.clone()) {
        Some(new) => Revision::Replace { old, new },
        None => Revision::Remove(old),
    });
}

fn set_back(device: &mut Device, front: &str, back: &str) {
    draft(device, front, |card| Some(Card { back: Some(DraftSide::from_words(back)), ..card }));
    save(device);
}

/// The link that Share gives for these units, or for all.
fn link_to(device: &mut Device, units: &[&str]) -> String {
    device.go(&format!("deck/{}", own_id(device)));
    for unit in units {
        device.send(DeckMessage::ChooseUnit(Some((*unit).into())));
    }
    let deck = device.model().deck_page().unwrap().deck.unwrap().unwrap();
    format!("d/{}", link::write(&deck.text().unwrap()).unwrap())
}

fn file_of(device: &Device) -> Deck<StoredSide> {
    device.decks[&own_id(device).to_string()].clone().into_shared()
}

fn pupil_with(link: &str) -> Device {
    let mut device = Device::seeded(link, 7);
    device.send(UpdateMessage::Keep("Term".into()));
    device
}

/// Each deck as its name and its backs.
fn kept(device: &Device) -> Vec<String> {
    let line = |deck: &Deck<StoredSide>| {
        let backs: Vec<&str> =
            deck.cards.iter().flat_map(|card| &card.back).map(|back| &*back.name).collect();
        format!("{}: {}", deck.name, backs.join(" "))
    };
    let mut lines: Vec<String> = device.decks.values().map(|stored| line(&stored.deck)).collect();
    lines.sort_by_key(|line| line.contains("(2)"));
    lines
}

fn offer(device: &Device) -> Option<Offer> {
    device.model().deck_page().unwrap().offer
}

/// How many cards are changed, added and removed, and whether the player's own work is in the way.
fn news(device: &Device) -> ([usize; 3], bool) {
    let Some(Offer::Newer { changes, is_conflict, .. }) = offer(device) else {
        panic!("{:?}", offer(device))
    };
    ([changes.changed.len(), changes.added.len(), changes.removed.len()], is_conflict)
}

#[test]
fn a_mended_link_updates_the_kept_deck_and_the_old_one_does_not_undo_that() {
    let mut teacher = teacher();
    let first = link_to(&mut teacher, &["2"]);
    let mut pupil = pupil_with(&first);
    assert_eq!((kept(&pupil), offer(&pupil)), (vec!["Term: snu light".into()], Some(Offer::Same)));

    set_back(&mut teacher, "sol", "sun");
    pupil.go(&link_to(&mut teacher, &["2"]));
    assert_eq!((news(&pupil), kept(&pupil)), (([1, 0, 0], false), vec!["Term: snu light".into()]));
    for _ in 0..2 {
        pupil.send(UpdateMessage::Accept);
    }
    pupil.go(&first);
    assert_eq!(offer(&pupil), Some(Offer::Older));
    for message in [UpdateMessage::Accept, UpdateMessage::KeepBoth, UpdateMessage::Keep("Term".into())] {
        pupil.send(message);
    }
    assert_eq!(kept(&pupil), ["Term: sun light"]);

    teacher.go(&first);
    assert_eq!(offer(&teacher), Some(Offer::Older));
}

#[test]
fn links_opened_in_any_order_give_the_latest_cards() {
    let mut teacher = teacher();
    let mut links = vec![link_to(&mut teacher, &[]), link_to(&mut teacher, &["1"])];
    set_back(&mut teacher, "sol", "sun");
    links.push(link_to(&mut teacher, &["2"]));
    // The teacher's clock was put right in between.
    teacher.wall -= 30 * DAY;
    draft(&mut teacher, "pan", |_| None);
    save(&mut teacher);
    links.push(link_to(&mut teacher, &[]));
    for order in [[0, 1, 2, 3], [3, 2, 1, 0], [2, 0, 3, 1], [1, 3, 0, 2], [2, 1, 3, 0]] {
        let mut pupil = pupil_with(&links[order[0]]);
        for place in order {
            pupil.go(&links[place]);
            pupil.send(UpdateMessage::Accept);
        }
        let kept = kept(&pupil).concat();
        let mut words: Vec<&str> = kept.split(' ').collect();
        words.sort_unstable();
        assert_eq!(words, ["Term:", "light", "sea", "sun", "wave"], "{order:?}");
    }
}

#[test]
fn a_pupil_s_edit_is_never_written_over_and_stops_only_its_own_unit() {
    let mut teacher = teacher();
    let mut pupil = pupil_with(&link_to(&mut teacher, &[]));
    pupil.wall += DAY;
    set_back(&mut pupil, "mar", "ocean");
    set_back(&mut teacher, "sol", "sun");
    pupil.go(&link_to(&mut teacher, &[]));
    assert_eq!(news(&pupil), ([1, 0, 0], false));
    pupil.send(UpdateMessage::Accept);

    set_back(&mut teacher, "ola", "surf");
    pupil.go(&link_to(&mut teacher, &["1"]));
    assert_eq!(news(&pupil), ([2, 0, 0], true));
    pupil.send(UpdateMessage::Accept);
    assert_eq!(kept(&pupil), ["Term: ocean wave sun light bread"]);
    for _ in 0..2 {
        pupil.send(UpdateMessage::KeepBoth);
    }
    assert_eq!(kept(&pupil), ["Term: sea surf sun light bread", "Term (2): ocean wave sun light bread"]);

    set_back(&mut teacher, "mar", "the sea");
    pupil.go(&link_to(&mut teacher, &[]));
    assert_eq!(news(&pupil), ([1, 0, 0], false));
}

#[test]
fn the_teacher_s_deck_stays_the_class_s_when_a_pupil_s_version_is_kept_beside_it() {
    let mut teacher = teacher();
    let id = own_id(&teacher);
    let mut pupil = pupil_with(&link_to(&mut teacher, &["2"]));
    set_back(&mut pupil, "sol", "sun");
    teacher.go(&link_to(&mut pupil, &[]));
    assert_eq!(news(&teacher), ([1, 0, 0], true));
    teacher.send(UpdateMessage::KeepBoth);
    assert!(matches!(offer(&teacher), Some(Offer::KeptApart(_))));
    assert_eq!(
        (own_id(&teacher), kept(&teacher)),
        (id, vec!["Term: sea wave snu light bread".into(), "Term (2): sun light".into()])
    );
}

#[test]
fn an_unsaved_draft_is_settled_first_and_another_tab_s_update_is_seen() {
    let mut teacher = teacher();
    let mut pupil = pupil_with(&link_to(&mut teacher, &["2"]));
    set_back(&mut teacher, "sol", "sun");
    let mended = link_to(&mut teacher, &["2"]);
    draft(&mut pupil, "luz", |_| None);
    pupil.go(&mended);
    pupil.send(UpdateMessage::Accept);
    assert!(matches!(offer(&pupil), Some(Offer::Newer { has_draft: true, .. })));
    pupil.open_tab("");
    pupil.send(EditorMessage::Discard(own_id(&pupil)));
    pupil.go(&mended);
    pupil.send(UpdateMessage::Accept);
    pupil.front = 0;
    assert_eq!((offer(&pupil), kept(&pupil)), (Some(Offer::Same), vec!["Term: sun light".into()]));
}

#[test]
fn a_file_brings_the_sounds_that_its_link_could_not_and_a_later_link_leaves_them() {
    let mut teacher = teacher();
    draft(&mut teacher, "sol", |mut card| {
        card.sounds.front = Some(Sound::new(vec![1]));
        Some(card)
    });
    save(&mut teacher);
    let mut pupil = pupil_with(&link_to(&mut teacher, &[]));
    pupil.go("themes");
    pupil.send(UpdateMessage::FileOpened(file_of(&teacher)));
    assert_eq!(
        (pupil.model().route, news(&pupil)),
        (&Route::Deck(own_id(&teacher), None), ([1, 0, 0], false))
    );
    pupil.send(UpdateMessage::Accept);
    set_back(&mut teacher, "sol", "sun");
    pupil.go(&link_to(&mut teacher, &[]));
    pupil.send(UpdateMessage::Accept);
    assert_eq!(file_of(&pupil), file_of(&teacher));

    let mut newcomer = Device::seeded("themes/edit", 9);
    newcomer.send(UpdateMessage::FileOpened(file_of(&teacher)));
    assert_eq!((file_of(&newcomer), offer(&newcomer)), (file_of(&teacher), Some(Offer::Same)));
}

#[test]
fn a_mended_spreadsheet_replaces_the_words_and_keeps_their_sounds() {
    let mut teacher = teacher();
    draft(&mut teacher, "sol", |mut card| {
        card.sounds.front = Some(Sound::new(vec![1]));
        Some(card)
    });
    save(&mut teacher);
    let before = file_of(&teacher).identity.unwrap().revisions;
    teacher.send(EditorMessage::Edit(own_id(&teacher)));
    teacher.send(Revision::Words(TERM.replace("snu", "sun")));
    teacher.send(EditorMessage::ReplaceWithList);
    save(&mut teacher);
    let after = file_of(&teacher);
    assert_eq!(
        (kept(&teacher), after.cards[2].sounds.iter().count()),
        (vec!["Term: sea wave sun light bread".into()], 1)
    );
    let revisions = after.identity.unwrap().revisions;
    assert!(
        revisions
            .iter()
            .filter(|(unit, revision)| before[*unit] < **revision)
            .map(|(unit, _)| unit)
            .eq(["2"])
    );
}

#[test]
fn chosen_units_are_played_alone_and_outlast_a_reload() {
    let mut device = teacher();
    link_to(&mut device, &["1", "2", "3", "2"]);
    device.reload();
    let page = device.model().deck_page().unwrap();
    assert!(page.units.iter().map(|unit| unit.is_chosen).eq([true, false, true]));
    device.go(&format!("deck/{}/link", page.id));
    device.send(Command::Start);
    device.reload();
    device.send(Command::Start);
    let looks = device.looks();
    let mut words: Vec<String> =
        looks.iter().filter_map(|(_, look)| Some(look.piece()?.picture.name())).collect();
    words.sort();
    assert_eq!(words, ["bread", "mar", "ola", "pan", "sea", "wave"]);
}

#[test]
fn keeping_a_deck_twice_at_once_still_says_that_it_is_kept() {
    let mut pupil = Device::seeded(&link_to(&mut teacher(), &[]), 7);
    pupil.held = Some(Vec::new());
    for _ in 0..2 {
        pupil.send(UpdateMessage::Keep("Term".into()));
    }
    // A write that finds the deck there has less to do, and so ends first.
    pupil.held.as_mut().unwrap().reverse();
    pupil.release();
    assert_eq!((pupil.decks.len(), pupil.model().notice()), (1, Some(&Notice::DeckKept)));
}
