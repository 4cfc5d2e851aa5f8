//! Notes, recordings, and playing by ear.

use lianlian::Cell;
use lianlian::deck::Sound;
use lianlian_model::Message;
use lianlian_model::decks::card_set::Listen;
use lianlian_model::games::controls::Command;
use lianlian_model::platform::notice::Notice;
use lianlian_model::settings::Preference;
use lianlian_scene::Picture;
use lianlian_scene::typeset::NoteSetting;

use crate::device::{Device, RULER, stored_deck};

/// Each front has a note, and the first has a recording.
fn playing(game: &str, backs: [&str; 3], listen: Listen) -> Device {
    let fronts = ["猫", "狗", "鱼"].map(String::from);
    let mut stored = stored_deck("own-1", "Pets", fronts.into_iter().zip(backs.map(String::from)));
    for (card, note) in stored.deck.cards.iter_mut().zip(["māo", "gǒu", "yú"]) {
        card.note = note.into();
    }
    stored.deck.cards[0].sounds.front = Some(Sound::new(vec![7]));
    let mut device = Device::at("");
    device.decks.insert(stored.id.clone(), stored);
    device.send(Preference::Listen(listen));
    device.go(&format!("deck/own-1/{game}"));
    device.send(Command::Start);
    device
}

const BACKS: [&str; 3] = ["cat", "dog", "fish"];

fn pictures(device: &Device) -> Vec<(Cell, Picture)> {
    device
        .looks()
        .into_iter()
        .filter_map(|(cell, look)| Some((cell, look.piece()?.picture.clone())))
        .collect()
}

fn shown(device: &Device) -> String {
    let texts = |picture: &Picture| picture.words().into_iter().chain(picture.note()).collect::<String>();
    let mut all: Vec<String> =
        pictures(device).iter().map(|(_, picture)| texts(picture)).filter(|text| !text.is_empty()).collect();
    all.sort();
    all.join(" ")
}

fn pick(device: &mut Device, name: &str) {
    let (cell, _) = pictures(device).into_iter().find(|(_, picture)| picture.name() == name).unwrap();
    device.pick([cell]);
}

#[test]
fn a_note_shows_with_its_front_until_it_is_hidden() {
    let mut device = playing("link", BACKS, Listen::Off);
    assert_eq!(shown(&device), "cat dog fish 狗gǒu 猫māo 鱼yú");
    device.send(Preference::Notes(false));
    assert_eq!(shown(&device), "cat dog fish 狗 猫 鱼");
}

#[test]
fn a_note_is_cut_before_it_gets_too_small_and_a_small_tile_has_none() {
    let set = |note, cell| {
        NoteSetting::new(note, cell, RULER).map(|note| (note.setting.size, note.setting.is_legible))
    };
    assert_eq!(set("māo", [100.0, 70.0]), Some((14.0, true)));
    assert_eq!(set("gōnggòng qìchē zhàn", [100.0, 70.0]), Some((12.0, false)));
    assert_eq!(set("māo", [34.0, 34.0]), None);
}

#[test]
fn a_recording_is_played_in_place_of_the_voice_and_is_muted_with_the_other_sounds() {
    let mut device = playing("link", BACKS, Listen::Off);
    for (preference, counts) in [
        (Preference::Voice(false), (1, 0)),
        (Preference::Sound(false), (1, 0)),
        (Preference::Voice(true), (2, 1)),
    ] {
        device.send(preference);
        pick(&mut device, "猫");
        pick(&mut device, "狗");
        assert_eq!((device.played.len(), device.pronounced.len()), counts);
    }
}

#[test]
fn a_side_that_is_heard_is_not_shown_unless_nothing_can_say_it() {
    let mut device = playing("link", BACKS, Listen::Fronts);
    assert_eq!(shown(&device), "cat dog fish");
    pick(&mut device, "猫");
    pick(&mut device, "狗");
    assert_eq!((device.played.len(), &*device.pronounced[0].0), (1, "狗"));
    device.send(Message::Notify(Notice::NoVoice));
    assert_eq!(shown(&device), "cat dog fish 狗gǒu 鱼yú");

    let mut device = playing("link", BACKS, Listen::Backs);
    assert_eq!(shown(&device), "狗gǒu 猫māo 鱼yú");
    pick(&mut device, "dog");
    assert_eq!(device.pronounced, [("dog".into(), "en".into())]);
    assert_eq!(shown(&playing("link", [""; 3], Listen::Fronts)), "狗gǒu 狗gǒu 猫māo 猫māo 鱼yú 鱼yú");
    assert_eq!(playing("link", [""; 3], Listen::Fronts).faces().len(), 12);
}

#[test]
fn in_memory_a_held_card_is_heard_again_and_a_pair_shows_its_words() {
    let mut device = playing("memory", BACKS, Listen::Fronts);
    let mut seen = Vec::new();
    for cell in device.face_down() {
        device.pick([cell]);
        seen.extend(pictures(&device).into_iter().filter(|(other, _)| *other == cell));
    }
    device.wait(2000);
    let cell = |name: &str| seen.iter().find(|(_, picture)| picture.name() == name).unwrap().0;
    assert!(device.face_down().contains(&cell("猫")));
    device.pick([cell("猫"), cell("猫")]);
    assert!(device.played.len() == 3 && !shown(&device).contains('猫'));
    device.pick([cell("cat")]);
    assert!(shown(&device).contains("猫māo"));
}
