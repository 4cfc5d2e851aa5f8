//! What items do to the board on this device.

use lianlian::Cell;
use lianlian::link::battle::{Attack, Item, hardest_pair};

use crate::games::driver::UpdateContext;
use crate::games::link::driver::LinkDriver;
use crate::platform::notice::{Sound, Speech};

/// An attack is heard of as news, when it has arrived.
pub fn use_item(link: &mut LinkDriver, item: Item, cx: &mut UpdateContext) {
    match item {
        Item::Bomb if let Some(pair) = hardest_pair(link.engine().board()) => {
            cx.out.sound(Sound::Crack);
            link.take(pair, cx);
        }
        Item::Shield => {
            cx.out.sound(Sound::Clink);
            cx.out.announce(Speech::Shielded);
        }
        _ => {}
    }
}

/// Fog is left to the style sheet.
pub fn show_attack(link: &mut LinkDriver, attack: Option<Attack>) {
    let veils: Vec<Cell> = attack.iter().flat_map(|attack| attack.veils(link.engine().board())).collect();
    link.engine_mut().set_veils(veils);
    link.set_mirrored(attack.is_some_and(|attack| attack.item == Item::Mirror));
}
