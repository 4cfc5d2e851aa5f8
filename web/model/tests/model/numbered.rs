//! Games that are opened, shared and played again by their number.

use lianlian::link::{DealOptions, Difficulty, Preset, Shift};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::ranking::Ranking;
use lianlian_model::GameMessage;
use lianlian_model::decks::id::DeckId;
use lianlian_model::games::controls::Command;
use lianlian_model::games::options::{Allowed, OptionFault};
use lianlian_model::navigation::slot::Slot;
use lianlian_model::records::Standing;
use lianlian_model::session::Cover;
use lianlian_model::settings::{Amount, BoardChoice, ClockChoice, Preference};

use crate::device::Device;

fn link(device: &Device) -> String {
    device.view().numbered.unwrap().1.to_string()
}

fn is_practice(device: &Device) -> bool {
    matches!(device.view().cover, Some(Cover::Ready { is_practice: true, .. }))
}

#[test]
fn an_address_gives_the_board_that_the_library_deals() {
    let hard = Preset::Shisen.options().shift(Shift::Down).difficulty(Difficulty::Hard);
    for (query, options) in [
        ("preset=shisen&shift=down&difficulty=hard", hard),
        ("", Preset::Classic.options()),
        ("size=9%C3%975&ring=off&clock=90&ice=0", DealOptions::new(9, 5, 11).ring(false)),
    ] {
        let mut device = Device::at(&format!("play/link?{query}&seed=7"));
        assert!(device.is_ready());
        device.send(Command::Start);
        let board = options.deal(7).unwrap().board;
        assert!(board.tiles().map(|(cell, face)| (cell, face.number())).eq(device.faces()), "{query}");
    }
    assert_eq!(Device::at("play/link?seed=7").view().ranking, Ranking::Classic(GameKind::Link));
    assert_eq!(Device::at("play/memory?seed=7").view().ranking, Ranking::Classic(GameKind::Memory));
}

#[test]
fn every_kind_of_deal_has_a_link_that_gives_a_friend_the_same_game() {
    let paths = "link memory link/free memory/free link/relaxed memory/relaxed link/journey/1 memory/sums/play \
                 memory/together memory/computer";
    let tastes = [
        vec![],
        vec![Preference::Ice(Amount::Few), Preference::Veils(Amount::Many)],
        vec![Preference::Shift(Shift::Down), Preference::Board(BoardChoice::Chinese), Preference::Players(4)],
        vec![Preference::Board(BoardChoice::Preset(Preset::Classic)), Preference::SumsLevel(4)],
        vec![
            Preference::Board(BoardChoice::Custom),
            Preference::Ring(false),
            Preference::Clock(ClockChoice::Down),
        ],
    ];
    for (path, taste) in paths.split(' ').flat_map(|path| tastes.iter().map(move |taste| (path, taste))) {
        let mut device = Device::at("");
        for preference in taste.iter() {
            device.send(preference.clone());
        }
        device.go(path);
        let mut friend = Device::seeded(&link(&device), 9);
        let saved = [&mut device, &mut friend].map(|device| {
            device.send(Command::Start);
            device.send(Command::EndPreview);
            device.pick(device.face_down().into_iter().take(1));
            (device.view().ranking, device.looks(), link(device))
        });
        assert_eq!(saved[0], saved[1], "{path}");
    }
}

#[test]
fn bad_options_are_named() {
    let fault = |path: &str| Device::at(&format!("play/{path}")).model().option_fault().cloned();
    let value = |name, value: &str, allowed| Some(OptionFault::Value { name, value: value.into(), allowed });
    assert_eq!(fault("link?shfit=down"), Some(OptionFault::Unknown("shfit".into())));
    assert_eq!(fault("link?seed=1&seed=2"), Some(OptionFault::Twice("seed".into())));
    assert_eq!(fault("link?preset=shisen&size=4x4"), Some(OptionFault::Clash("size".into())));
    assert_eq!(fault("memory?players=2&rule=rolling"), Some(OptionFault::Clash("rule".into())));
    assert_eq!(fault("link?size=49x2"), value("size", "49x2", Allowed::Size(GameKind::Link)));
    assert_eq!(fault("memory?size=3x3"), value("size", "3x3", Allowed::Size(GameKind::Memory)));
    assert_eq!(fault("link?size=4x4&faces=9"), value("faces", "9", Allowed::Numbers(1..=8)));
    assert_eq!(fault("link?seed=-1"), value("seed", "-1", Allowed::Numbers(0..=u64::MAX)));
    assert!(matches!(fault("link?theme=own-1"), Some(OptionFault::Value { name: "theme", .. })));
}

#[test]
fn the_address_follows_the_game_and_a_reload_finds_it() {
    let mut device = Device::playing("play/link?theme=nature");
    assert_eq!(device.model().route.to_string(), link(&device));
    let first = link(&device);
    device.link_pair();
    device.send(GameMessage::Renumber(42));
    device.reload();
    assert_eq!(device.model().route.to_string(), "#/play/link?preset=classic&theme=nature&seed=42");
    device.send(Command::TakeBack);
    device.reload();
    device.send(Command::Start);
    assert_eq!((link(&device), device.faces().len()), (first, 34));
    device.win_classic_link();
    device.reload();
    assert!(device.verdict().is_some());
}

#[test]
fn a_numbered_game_leaves_the_one_under_way_alone() {
    let mut device = Device::playing("link");
    device.go("play/link?seed=7");
    device.send(Command::Start);
    assert!(device.model().unfinished().iter().map(|game| game.slot).eq([Slot::Classic(GameKind::Link); 2]));
}

#[test]
fn a_deck_with_backs_is_not_put_on_a_board_of_fours() {
    let device = Device::playing("play/link?size=4x4&faces=4&theme=first-words");
    assert_eq!(
        (device.view().deck.map(|choice| choice.current), device.faces().len()),
        (Some(DeckId::Stickers), 16)
    );
}

#[test]
fn a_deal_seen_before_is_not_ranked_whether_it_was_finished_or_only_glimpsed() {
    let mut device = Device::playing("play/link?seed=7");
    device.send(Command::Restart);
    assert!(!is_practice(&device));
    device.send(GameMessage::Renumber(7));
    assert!(is_practice(&device));
    device.send(Command::Start);
    device.reload();
    device.send(Command::Start);
    device.win_classic_link();
    assert_eq!(device.verdict().unwrap().standing, Some(Standing::Practice));

    device.send(Preference::Seen(Vec::new()));
    device.go("");
    device.go("play/link?seed=7");
    assert!(is_practice(&device));
}

#[test]
fn a_preview_of_the_same_cards_counts_as_seeing_them() {
    let mut device = Device::playing("play/memory?size=4x4&preview=ready&seed=7");
    device.go("play/memory?size=4x4&seed=7");
    assert!(is_practice(&device));
}

#[test]
fn a_small_board_that_comes_again_by_chance_is_a_first_try() {
    let mut device = Device::at("");
    for number in 0..40 {
        device.go(&format!("play/memory?size=3x2&seed={number}"));
        assert!(!is_practice(&device));
        device.send(Command::Start);
    }
}
