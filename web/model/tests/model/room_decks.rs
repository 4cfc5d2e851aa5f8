//! A room plays the deck that its host means.

use lianlian::room::Rules;
use lianlian_model::DeckMessage;
use lianlian_model::decks::id::DeckId;
use lianlian_model::room::choices::Choice;
use lianlian_model::room::{HostAction, RoomMessage};

use crate::device::Device;
use crate::network::Network;

fn put_deck(device: &mut Device, id: &str, word: &str) {
    let faces = (0..18).map(|number| (format!("{word} {number}"), String::new()));
    device.decks.insert(id.into(), crate::device::stored_deck(id, "Words", faces));
}

fn with_own_deck() -> Network {
    let mut network = Network::of(2, 1);
    put_deck(&mut network.devices[0], "own-a", "first");
    network.host(RoomMessage::Choose(Choice::Deck(DeckId::Own("own-a".into()))));
    network.wait(1_000);
    network
}

fn shows_only(device: &Device, word: &str) -> bool {
    let names: Vec<String> =
        device.looks().iter().filter_map(|(_, look)| Some(look.piece()?.picture.name())).collect();
    !names.is_empty() && names.iter().all(|name| name.starts_with(word))
}

#[test]
fn a_reload_without_the_server_keeps_the_deck_until_the_player_leaves() {
    let mut network = with_own_deck();
    network.start();
    network.is_cut_off[1] = true;
    network.reload(1);
    network.wait(20_000);
    assert!(shows_only(&network.devices[1], "first"));
    network.devices[1].send(RoomMessage::Leave);
    assert_eq!(network.devices[1].room_deck, None);
}

#[test]
fn an_edition_is_played_at_once_and_reaches_a_player_whose_site_lacks_it() {
    let mut network = Network::of(0, 1);
    network.join_with("Host", |device| {
        put_deck(device, "edition", "school");
        device.edition = Some("School".into());
        device.reload();
    });
    network.join("Guest");
    network.wait(1_000);
    assert_eq!(network.view(1).setup.unwrap().0.rules, Rules::CLASSIC);
    network.start();
    assert!(network.devices.iter().all(|device| shows_only(device, "school")));
}

#[test]
fn a_deck_that_is_edited_after_it_was_chosen_is_played_as_it_is_now() {
    let mut network = with_own_deck();
    let room = network.devices[0].model().route.to_string();
    for (word, is_in_this_tab) in [("second", false), ("third", true)] {
        if is_in_this_tab {
            network.devices[0].go("themes");
            network.wait(500);
        }
        put_deck(&mut network.devices[0], "own-a", word);
        network.devices[0].send(DeckMessage::Changed(DeckId::Own("own-a".into())));
        network.devices[0].go(&room);
        network.wait(2_000);
        network.start();
        assert!(network.devices.iter().all(|device| shows_only(device, word)), "{word}");
        network.host(RoomMessage::Host(HostAction::EndRound));
        network.wait(1_000);
    }
}
