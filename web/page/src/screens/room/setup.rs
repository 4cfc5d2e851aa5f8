//! The next round's game: a summary for everyone, and the choices for the host.

use std::mem::discriminant;

use lianlian::link::{Preset, Shift};
use lianlian::room::protocol::{Request, Roster, Setup};
use lianlian::room::{Covers, LinkBoard, Rules};
use lianlian_formats::ranking::Size;
use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::topic::Topic;
use lianlian_model::room::choices::{self, GAMES, MINUTES};
use lianlian_model::room::{Hosting, RoomMessage, RoomView};
use yew::prelude::*;

use crate::components::{
    Choice, Choices, Icon, Look, Ui, cover_rule, field, full_thumbnail, icon, moving_shift, note, pictured,
    thumbnail,
};
use crate::wording;

pub fn setup(ui: &Ui, room: &RoomView, roster: &Roster) -> Html {
    let Some((setup, title)) = &room.setup else { return Html::default() };
    let (picture, board, _) = board(ui, setup.rules);
    let covers = if let Rules::Link { covers, .. } = setup.rules { covers } else { Covers::NONE };
    let facts = [
        Some(board),
        wording::room_shift(ui, setup.rules),
        covers.ice.then(|| t!(ui, "ice")),
        covers.veils.then(|| t!(ui, "veils")),
        title.as_ref().map(|title| wording::deck(ui, title)),
        Some(setup.seconds.map_or_else(|| t!(ui, "no-time-limit"), |seconds| wording::clock(seconds.into()))),
    ];
    let [name, _] = wording::room_game(ui, setup.rules);
    let watches = roster.players.iter().any(|player| player.seat == roster.host && player.watches);
    let switch = |label, checked: bool, request: fn(bool) -> Request| {
        let onchange = ui.on(RoomMessage::Send(request(!checked)));
        field(label, html! { <input type="checkbox" role="switch" {checked} {onchange} /> })
    };
    html! {
        <section class="card">
            <div class="way">{pictured(picture, name, facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))}</div>
            if room.has_unwanted_limit && !room.is_host { {note(t!(ui, "host-sets-limit"))} }
            if covers.ice { {cover_rule(ui, Topic::Ice, false)} }
            if covers.veils { {cover_rule(ui, Topic::Veils, false)} }
            if let Some(share) = room.deck_progress {
                <progress max="100" value={share.to_string()} aria-label={t!(ui, "fetching-deck")} />
            }
            if let Some(hosting) = &room.hosting {
                <details>
                    <summary>{t!(ui, "change-game")}</summary>
                    <div class="stack">{choices(ui, setup, hosting)}</div>
                </details>
            }
            if room.is_host {
                {switch(t!(ui, "only-watch"), watches, Request::Watch)}
                {switch(t!(ui, "lock-room"), roster.is_locked, Request::Lock)}
            }
        </section>
    }
}

fn choices(ui: &Ui, setup: &Setup, hosting: &Hosting) -> Html {
    let choice = |value: String, face: Html, is_chosen, choice| Choice {
        value,
        face,
        is_chosen,
        onchoose: ui.on(RoomMessage::Choose(choice)),
    };
    let games = GAMES
        .into_iter()
        .zip([("link", Icon::FLAG), ("memory", Icon::CUP), ("table", Icon::PEOPLE)])
        .map(|(rules, (value, picture))| {
            let [name, about] = wording::room_game(ui, rules);
            let is_chosen = discriminant(&rules) == discriminant(&setup.rules);
            choice(
                value.into(),
                pictured(icon(picture), name, about),
                is_chosen,
                choices::Choice::Game(rules),
            )
        });
    let decks = hosting.decks.iter().map(|title| {
        let is_chosen = hosting.deck.as_ref() == Some(&title.id);
        let onclick = ui.on(RoomMessage::Choose(choices::Choice::Deck(title.id.clone())));
        html! { <button class="chip" aria-pressed={is_chosen.to_string()} {onclick}>{wording::deck(ui, title)}</button> }
    });
    let boards = hosting.boards.iter().map(|&rules| {
        let (picture, name, value) = board(ui, rules);
        choice(
            value,
            pictured(picture, name, String::new()),
            rules == setup.rules,
            choices::Choice::Board(rules),
        )
    });
    let common = [Shift::None, Shift::Down, Shift::Left];
    let shifts = common
        .into_iter()
        .chain(Shift::ALL.iter().copied().filter(|shift| !common.contains(shift)))
        .map(|shift| {
            let rules = choices::with_shift(setup.rules, shift);
            let face = pictured(moving_shift(shift), wording::shift(ui, shift), String::new());
            choice(shift.to_string(), face, rules == setup.rules, choices::Choice::Board(rules))
        });
    let switch = |label, checked: bool, covers| {
        let onchange =
            ui.on(RoomMessage::Choose(choices::Choice::Board(choices::with_covers(setup.rules, covers))));
        field(label, html! { <input type="checkbox" role="switch" {checked} {onchange} /> })
    };
    let limits = MINUTES.map(|minutes| {
        choice(
            minutes.to_string(),
            minutes.into(),
            Some(60 * minutes) == setup.seconds,
            choices::Choice::Minutes(minutes),
        )
    });
    let no_limit =
        choice("none".into(), t!(ui, "no-limit").into(), setup.seconds.is_none(), choices::Choice::NoLimit);
    html! {
        <>
            <Choices legend={t!(ui, "embed-game")} look={Look::Rows} choices={games.collect::<Vec<_>>()} />
            <fieldset class="choices">
                <legend>{t!(ui, "cards")}</legend>
                <div class="chips">{for decks}<a class="chip" href={Route::Decks.to_string()}>{icon(Icon::PLUS)}{t!(ui, "themes")}</a></div>
            </fieldset>
            <Choices legend={t!(ui, "board")} look={Look::Pictures} common=8 choices={boards.collect::<Vec<_>>()} />
            if let Rules::Link { covers, .. } = setup.rules {
                <Choices legend={t!(ui, "shift")} look={Look::Pictures} common={common.len()} choices={shifts.collect::<Vec<_>>()} />
                {switch(t!(ui, "ice"), covers.ice, Covers { ice: !covers.ice, ..covers })}
                {switch(t!(ui, "veils"), covers.veils, Covers { veils: !covers.veils, ..covers })}
            }
            <Choices legend={t!(ui, "minutes-a-round")} look={Look::Segments} choices={limits.into_iter().chain([no_limit]).collect::<Vec<_>>()} />
        </>
    }
}

/// Its picture, its name, and the name that it has in addresses.
fn board(ui: &Ui, rules: Rules) -> (Html, String, String) {
    match rules {
        Rules::Link { board: LinkBoard::Preset(preset), .. } => {
            let name = match preset {
                Preset::Classic => t!(ui, "board-classic"),
                Preset::ShisenSmall => t!(ui, "board-small"),
                Preset::Shisen => t!(ui, "board-shisen"),
                _ => t!(ui, "board-large"),
            };
            let picture = preset.options().scatter(0).map(|board| thumbnail(&board, Size(10, 10)));
            (picture.unwrap_or_default(), name, preset.to_string())
        }
        Rules::Link { board: LinkBoard::Pairs { cols, rows }, .. }
        | Rules::Memory { cols, rows }
        | Rules::Table { cols, rows } => {
            let size = Size(cols, rows);
            (full_thumbnail(size, Size(6, 6)), t!(ui, "pair-count", count = size.pairs()), size.to_string())
        }
    }
}
