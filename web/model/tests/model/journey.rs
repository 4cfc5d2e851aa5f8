//! The Journey's stars, combos and chapters, and the tiles that suit a board.

use lianlian::Cell;
use lianlian::link::{Game, Level, Settings};
use lianlian_formats::save::Save;
use lianlian_model::decks::id::DeckId;
use lianlian_model::games::controls::{Command, StarClock, StarLoss, Summary};
use lianlian_model::records::chapter::Chapter;
use lianlian_model::session::Cover;
use lianlian_model::settings::Preference;
use lianlian_scene::Gain;

use crate::device::Device;

fn stars(device: &mut Device) -> (u8, Vec<StarLoss>) {
    while device.link_pair() {}
    let Summary::Level { stars, losses, .. } = device.verdict().unwrap().summary else { panic!() };
    (stars, losses)
}

fn current_deck(device: &Device) -> DeckId {
    device.view().deck.unwrap().current
}

#[test]
fn the_clock_shows_the_mark_and_a_result_says_how_far_past_it() {
    let mut device = Device::playing("play/link?level=1&seed=1");
    device.link_pair();
    device.wait(31_000);
    assert_eq!(
        device.view().controls.meters.stars,
        Some(StarClock { stars: 2, left: 1, bonus: 2, limit: 30, needed: 16 })
    );
    assert_eq!(stars(&mut device), (2, vec![StarLoss::Late { by: 1000, needed: 16_000 }]));
    device.send(Command::SameBoardAgain);
    device.send(Command::DropClock);
    assert_eq!(stars(&mut device), (1, vec![StarLoss::NoClock]));
}

#[test]
fn undo_takes_back_a_forced_reshuffle_with_its_move_at_the_cost_of_one_star() {
    let mut device = Device::at("");
    device
        .import(Save::parse(include_str!("../../../formats/tests/fixtures/stuck-journey-v1.json")).unwrap());
    device.go("link/journey/1");
    for command in [Command::Start, Command::Shuffle, Command::Undo] {
        device.send(command);
    }
    let board = device.faces();
    let pair = [Cell::new(0, 0), Cell::new(0, 1)];
    device.pick(pair);
    let shuffled = device.faces();
    for (command, faces) in [(Command::Undo, &board), (Command::Redo, &shuffled), (Command::Undo, &board)] {
        device.send(command);
        assert_eq!(&device.faces(), faces);
    }
    device.pick(pair);
    assert_eq!(device.view().controls.meters.stars.unwrap().stars, 2);
    assert_eq!(stars(&mut device), (2, vec![StarLoss::Reshuffled]));
}

#[test]
fn a_combo_builds_and_lapses() {
    let mut device = Device::playing("play/link?level=1&seed=1");
    for _ in 0..3 {
        assert!(device.link_pair());
    }
    assert_eq!(device.model().board().unwrap().trace.unwrap().gain, Some(Gain { points: 30, combo: 3 }));
    assert_eq!(device.view().controls.meters.combo, Some(3));
    device.wait(3001);
    assert_eq!(device.view().controls.meters.combo, None);
}

#[test]
fn a_chapter_keeps_its_tiles_until_others_are_chosen_in_the_journey() {
    let mut device = Device::at("link");
    device.send(Preference::Deck(Some(DeckId::Numbers)));
    device.go("link/journey/1");
    assert_eq!(current_deck(&device), DeckId::Stickers);
    for (deck, kept) in [(DeckId::Nature, Some(DeckId::Nature)), (DeckId::Stickers, None)] {
        device.send(device.view().deck.unwrap().preference_for(&deck));
        assert_eq!(
            (current_deck(&device), &device.model().store().preferences().journey_deck),
            (deck, &kept)
        );
    }
}

#[test]
fn shisen_sho_wears_mahjong_until_a_deck_that_fits_is_chosen() {
    for preset in ["shisen-small", "shisen", "shisen-large", "shisen-huge"] {
        let mut device = Device::at(&format!("play/link?preset={preset}"));
        assert_eq!(current_deck(&device), DeckId::Mahjong);
        for (chosen, deck) in [(DeckId::Stickers, DeckId::Mahjong), (DeckId::Nature, DeckId::Nature)] {
            device.send(Preference::Deck(Some(chosen)));
            assert_eq!(current_deck(&device), deck);
        }
    }
}

#[test]
fn each_level_wears_its_chapters_tiles_and_each_eighth_finishes_a_chapter() {
    let mut device = Device::at("");
    for level in Level::all() {
        device.go(&format!("play/link?level={}&seed=1", level.number()));
        let chapter = Chapter::of(level);
        assert_eq!(current_deck(&device), chapter.deck(), "{level:?}");
        assert!(matches!(device.view().cover, Some(Cover::Ready { misfit: None, .. })), "{level:?}");
        device.send(Command::Start);
        let game = Game::deal(Settings::journey(level), 1).unwrap();
        device.pick(game.solution().unwrap().iter().flat_map(|pair| pair.cells()));
        let finished = device.verdict().unwrap().finished.map(|(chapter, stars)| (chapter, stars.total()));
        assert_eq!(finished, (level.number() % 8 == 0).then_some((chapter, 3 * level.number())));
    }
}
