//! What a battle adds to the screen of a game, alone or in a room. `names` has each player's.

use lianlian::link::battle::{Attack, Computers, Item, Strength};
use lianlian_locales::t;
use lianlian_model::games::battle_view::{BattleView, Contender, HeldItem, News};
use lianlian_model::games::controls::Command;
use yew::prelude::*;

use super::buttons::captioned;
use super::choices::{Choice, Choices, Look};
use super::icons::{Icon, icon};
use super::miniatures::tiles_thumbnail;
use super::ui::Ui;
use crate::action::Action;
use crate::wording;

/// Each keeps their place, so that the eye finds them again. Wide screens show the boards, turned as the player's is.
pub fn contenders(ui: &Ui, battle: &BattleView, names: &[String], turned: bool) -> Html {
    let line = |(player, (contender, name)): (usize, (&Contender, &String))| {
        let Contender { pairs, rank, tiles, attack, has_shield, .. } = contender;
        let marks = attack.iter().copied().chain(has_shield.then_some(Item::Shield));
        html! {
            <li
                key={player}
                data-player={name.clone()}
                data-pairs={pairs.to_string()}
                data-place={battle.is_over.then(|| rank.to_string())}
                data-me={(player == battle.me).then_some("")}
                data-leads={(*rank == 1 && *pairs > 0).then_some("")}
                data-attack={attack.map(Item::name)}
                style={format!("--done: {}%", 100 * pairs / battle.pairs.max(1))}
            >
                <bdi class="name">{name}</bdi>
                for item in marks {
                    <span class="mark" role="img" aria-label={wording::item(ui, item)[0].clone()}>{icon(picture(item))}</span>
                }
                <b>{pairs}<span class="total">{"/"}{battle.pairs}</span></b>
                <span class="mini">{tiles_thumbnail(tiles, battle.size, turned)}</span>
            </li>
        }
    };
    let lines =
        battle.contenders.iter().zip(names).enumerate().filter(|(_, (contender, _))| !contender.is_out);
    html! {
        <ol class="contenders" aria-label={t!(ui, "standings")} data-count={battle.contenders.len().to_string()}>
            {for lines.map(line)}
        </ol>
    }
}

/// Under the board: the attack that is on, or else the latest news, or else the way to the next item.
pub fn news(ui: &Ui, battle: &BattleView, names: &[String]) -> Html {
    let (done, needed) = battle.combo;
    let said = |news| match news {
        News::Received(attack) if !attack.was_stopped => wording::sentences(
            ui,
            [wording::news(ui, news, names), t!(ui, "second-count", seconds = Attack::LENGTH / 1000)],
        ),
        _ => wording::news(ui, news, names),
    };
    html! {
        <div class="battle-news">
            <div aria-hidden="true">
                if let Some((attack, seconds)) = battle.attack {
                    <p class="attack">{icon(picture(attack.item))}<span>{wording::news(ui, News::Received(attack), names)}</span><b>{seconds}</b></p>
                } else if let Some((_, news)) = battle.news {
                    <p>{wording::news(ui, news, names)}</p>
                } else if !battle.is_over {
                    <p class="pips">{t!(ui, "next-item")}for pair in 0..needed { <i data-done={(pair < done).then_some("")} /> }</p>
                }
            </div>
            <div class="unseen" aria-live="assertive">
                if let Some((at, news)) = battle.news { <p key={at}>{said(news)}</p> }
            </div>
        </div>
    }
}

/// For the row of tools. An empty slot keeps its place, so that no button moves under a finger.
pub fn items(ui: &Ui, battle: &BattleView, names: &[String]) -> Html {
    let button = |(slot, held): (usize, &Option<HeldItem>)| {
        let [name, about] =
            held.map_or_else(|| [t!(ui, "no-item"), String::new()], |held| wording::item(ui, held.item));
        let target = held.and_then(|held| names.get(held.target?));
        let label = target.map_or(name.clone(), |player| t!(ui, "item-for", item = &name, player = player));
        html! {
            <button
                class="tool item"
                data-item={held.map(|held| held.item.name())}
                aria-label={label}
                aria-keyshortcuts={(slot + 1).to_string()}
                aria-disabled={(!held.is_some_and(|held| held.is_usable)).to_string()}
                title={about}
                onclick={ui.on(Command::UseItem(slot))}
            >
                if let Some(held) = held { {captioned(picture(held.item), name)} }
            </button>
        }
    };
    html! { <>{for battle.items.iter().enumerate().map(button)}</> }
}

/// What the style sheet calls the attack that the player is under.
pub fn attack_name(battle: &BattleView) -> Option<&'static str> {
    battle.attack.map(|(attack, _)| attack.item.name())
}

/// What each item does.
pub fn legend(ui: &Ui) -> Html {
    let line = |&item: &Item| {
        let [name, about] = wording::item(ui, item);
        html! { <li>{icon(picture(item))}<span><b>{name}</b>{" "}{about}</span></li> }
    };
    html! { <ul class="legend">{for Item::ALL.iter().map(line)}</ul> }
}

/// How many computers, from `fewest`, and how strong.
pub fn lineup(ui: &Ui, chosen: Computers, fewest: u8, choose: impl Fn(Computers) -> Action) -> Html {
    let choice = |value: String, face: String, computers: Option<Computers>| {
        let computers = computers?;
        Some(Choice {
            value,
            face: face.into(),
            is_chosen: computers == chosen,
            onchoose: Some(ui.on(choose(computers))),
        })
    };
    let counts = (fewest..=Computers::MOST).filter_map(|count| {
        choice(count.to_string(), count.to_string(), Computers::new(count, chosen.strength))
    });
    let strengths = Strength::ALL.iter().filter_map(|&strength| {
        choice(
            strength.to_string(),
            wording::battle_strength(ui, strength),
            Computers::new(chosen.count, strength),
        )
    });
    html! {
        <>
            <Choices legend={t!(ui, "computers")} look={Look::Segments} choices={counts.collect::<Vec<_>>()} />
            if chosen.count > 0 {
                <Choices legend={t!(ui, "their-pace")} look={Look::Segments} choices={strengths.collect::<Vec<_>>()} />
            }
        </>
    }
}

fn picture(item: Item) -> Icon {
    match item {
        Item::Bomb => Icon::BOMB,
        Item::Shield => Icon::SHIELD,
        Item::Veils => Icon::VEILS,
        Item::Mirror => Icon::MIRROR,
        _ => Icon::FOG,
    }
}
