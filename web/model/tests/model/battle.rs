//! A battle against computers.

use lianlian::link::battle::{Attack, Computers, Item, Strength};
use lianlian_model::games::battle_view::{BattleView, News};
use lianlian_model::games::controls::{Command, Summary};
use lianlian_model::navigation::slot::Slot;
use lianlian_model::settings::Preference;
use lianlian_model::{BrowserMessage, Dialog, GameMessage};
use lianlian_scene::Contents;

use crate::device::{DAY, Device};

fn against(computers: u8, strength: &str, seed: u64) -> Device {
    Device::playing(&format!("play/link?mode=battle&computers={computers}&strength={strength}&seed={seed}"))
}

fn battle(device: &Device) -> BattleView {
    device.view().controls.battle.unwrap()
}

fn pairs(device: &Device) -> Vec<usize> {
    battle(device).contenders.iter().map(|contender| contender.pairs).collect()
}

/// The first battle that comes to this, and the moment when it does. The player takes a pair every `pace` ticks.
fn first_where(pace: usize, is_wanted: impl Fn(&BattleView) -> bool) -> Device {
    for seed in 0..50 {
        let mut device = against(1, "swift", seed);
        for tick in 1.. {
            device.wait(500);
            if tick % pace == 0 {
                device.link_pair();
            }
            if device.verdict().is_some() {
                break;
            } else if is_wanted(&battle(&device)) {
                return device;
            }
        }
    }
    panic!("it never came to that");
}

fn slot_of(battle: &BattleView, item: Item) -> Option<usize> {
    battle.items.iter().position(|held| held.is_some_and(|held| held.item == item && held.is_usable))
}

fn attacked_by(item: Item) -> Device {
    first_where(9, |battle| battle.attack.is_some_and(|(attack, _)| attack.item == item))
}

#[test]
fn its_address_opens_one_gentle_computer_who_waits_for_start() {
    let mut device = Device::at("battle");
    device.wait(60_000);
    assert!(device.is_ready() && device.faces().is_empty());
    assert_eq!(
        (device.view().ranking.to_string(), pairs(&device)),
        ("link/battle/1/gentle".into(), vec![0, 0])
    );
    device.send(Command::ChooseComputers);
    assert_eq!(device.model().dialog, Some(&Dialog::Computers));
    device.send(Preference::Computers(Computers::new(5, Strength::Swift).unwrap()));
    device.send(GameMessage::Deal(Slot::Battle));
    assert_eq!((device.model().dialog, pairs(&device).len()), (None, 6));
}

#[test]
fn a_win_and_a_loss_are_each_recorded_once_with_their_place() {
    let mut device = against(2, "gentle", 1);
    while device.link_pair() {
        device.wait(1_000);
    }
    assert_eq!(device.verdict().unwrap().summary, Summary::Battle { winner: 0, place: 1, pairs_left: 0 });
    device.send(Command::PlayAgain);
    device.send(Command::Start);
    device.wait(600_000);
    assert!(matches!(device.verdict().unwrap().summary, Summary::Battle { place: 3, pairs_left: 24, .. }));
    device.reload();
    let mut results: Vec<_> = device.results().into_iter().map(|result| (result.place, result.won)).collect();
    results.sort();
    assert_eq!(results, [(Some(1), true), (Some(3), false)]);
}

#[test]
fn the_computers_stop_for_a_pause_and_for_a_hidden_tab() {
    for stop in [Command::Pause.into(), lianlian_model::Message::from(BrowserMessage::Hidden)] {
        let mut device = against(3, "swift", 2);
        device.wait(10_000);
        device.send(stop);
        let before = pairs(&device);
        device.wait(DAY);
        assert!(before[1] > 0 && pairs(&device) == before && device.faces().is_empty());
    }
}

#[test]
fn a_reload_keeps_the_items_the_attack_and_what_is_left_of_it() {
    let mut device = first_where(6, |battle| battle.attack.is_some() && battle.items[0].is_some());
    let before = (battle(&device), device.looks());
    device.reload();
    device.wait(7 * DAY);
    device.send(Command::Start);
    assert_eq!((battle(&device), device.looks()), before);
}

#[test]
fn veils_and_a_mirror_last_six_seconds_and_say_who_sent_them() {
    let veiled = |device: &Device| device.cells(|look| matches!(look.contents, Contents::Veiled(_))).len();
    let is_mirrored = |device: &Device| device.model().board().unwrap().shape.is_mirrored;
    for item in [Item::Veils, Item::Mirror] {
        let mut device = attacked_by(item);
        assert!(matches!(battle(&device).attack, Some((Attack { from: 1, .. }, 6))));
        assert_eq!((veiled(&device) > 0, is_mirrored(&device)), (item == Item::Veils, item == Item::Mirror));
        device.wait(Attack::LENGTH);
        assert_eq!((veiled(&device), is_mirrored(&device), battle(&device).attack), (0, false, None));
        assert!(matches!(battle(&device).news, Some((_, News::AttackEnded))));
    }
}

#[test]
fn a_bomb_takes_one_pair_however_often_it_is_pressed_and_whatever_is_held() {
    let mut device =
        first_where(8, |battle| slot_of(battle, Item::Bomb).is_some() && battle.attack.is_none());
    let (slot, tiles) = (slot_of(&battle(&device), Item::Bomb).unwrap(), device.faces());
    device.pick([tiles[0].0]);
    device.send(Command::UseItem(slot));
    device.send(Command::UseItem(slot));
    let left = device.faces();
    assert_eq!((left.len(), battle(&device).items[slot]), (tiles.len() - 2, None));
    device.reload();
    device.send(Command::Start);
    assert_eq!(device.faces(), left);
}

#[test]
fn an_attack_names_its_target_and_shows_on_their_board() {
    let mut device =
        first_where(3, |battle| slot_of(battle, Item::Fog).is_some() && !battle.contenders[1].has_shield);
    let slot = slot_of(&battle(&device), Item::Fog).unwrap();
    assert_eq!(battle(&device).items[slot].unwrap().target, Some(1));
    device.send(Command::UseItem(slot));
    assert_eq!(battle(&device).contenders[1].attack, Some(Item::Fog));
}

#[test]
fn giving_up_is_a_loss_and_a_bad_address_names_its_option() {
    let mut device = against(1, "swift", 3);
    device.link_pair();
    device.send(Command::Restart);
    device.send(Command::ConfirmGiveUp);
    assert!(device.results().iter().map(|result| result.given_up).eq([true]));
    for options in ["computers=6", "computers=0", "strength=huge", "shift=down"] {
        let fault =
            format!("{:?}", Device::at(&format!("play/link?mode=battle&{options}")).model().option_fault());
        assert!(fault.contains(options.split('=').next().unwrap()), "{fault}");
    }
}
