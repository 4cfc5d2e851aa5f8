//! What is said of a battle: its items, its computers and its news.

use lianlian::link::battle::{Attack, Computers, Item, Strength};
use lianlian::room::protocol::Entrant;
use lianlian_locales::{Text, t};
use lianlian_model::games::battle_view::News;

use super::names;

/// Its name, and what it does.
pub fn item(text: &Text, item: Item) -> [String; 2] {
    match item {
        Item::Bomb => [t!(text, "bomb"), t!(text, "about-bomb")],
        Item::Shield => [t!(text, "shield"), t!(text, "about-shield")],
        Item::Veils => [t!(text, "veils"), t!(text, "about-veils-item")],
        Item::Mirror => [t!(text, "mirror"), t!(text, "about-mirror")],
        _ => [t!(text, "fog"), t!(text, "about-fog")],
    }
}

pub fn battle_strength(text: &Text, strength: Strength) -> String {
    match strength {
        Strength::Gentle => t!(text, "gentle"),
        Strength::Steady => t!(text, "steady"),
        _ => t!(text, "swift"),
    }
}

pub fn computers(text: &Text, Computers { count, strength, .. }: Computers) -> String {
    format!("{} · {}", t!(text, "computer-count", count = count), battle_strength(text, strength))
}

/// In a battle on this device, where the person is player 0.
pub fn fighter(text: &Text, player: usize) -> String {
    if player == 0 { t!(text, "you") } else { t!(text, "computer-number", number = player) }
}

pub fn entrant(text: &Text, entrant: &Entrant) -> String {
    entrant.computer_number().map_or_else(|| entrant.name.clone(), |number| fighter(text, number))
}

/// `players` has each one's name.
pub fn news(text: &Text, news: News, players: &[String]) -> String {
    let name = |player: usize| players.get(player).cloned().unwrap_or_default();
    let sent = |attack: Attack| item(text, attack.item)[0].clone();
    match news {
        News::Earned(earned) => {
            let [name, about] = item(text, earned);
            names::sentences(text, [t!(text, "item-earned", item = name), about])
        }
        News::Received(attack) if attack.was_stopped => {
            t!(text, "attack-stopped", player = name(attack.from))
        }
        News::Received(attack) => {
            let what = match attack.item {
                Item::Veils => t!(text, "under-veils"),
                Item::Mirror => t!(text, "under-mirror"),
                _ => t!(text, "under-fog"),
            };
            t!(text, "attack-received", player = name(attack.from), what = what)
        }
        News::Sent(attack, to) if attack.was_stopped => t!(text, "attack-was-stopped", player = name(to)),
        News::Sent(attack, to) => t!(text, "attack-sent", item = sent(attack), player = name(to)),
        News::AttackEnded => t!(text, "attack-ended"),
    }
}
