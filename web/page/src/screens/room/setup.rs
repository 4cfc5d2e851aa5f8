//! The next round's game: a summary for everyone, and the choices for the host.

use std::mem::discriminant;

use lianlian::link::Shift;
use lianlian::room::protocol::{Request, Setup};
use lianlian::room::{Covers, LinkBoard, Rules};
use lianlian_formats::ranking::Size;
use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::topic::Topic;
use lianlian_model::room::choices::{self, GAMES, MINUTES};
use lianlian_model::room::{HostAction, Hosting, RoomMessage, RoomView};
use yew::prelude::*;

use crate::components::{
    Choice, Choices, Icon, Look, Ui, battle, cover_rule, field, full_thumbnail, icon, moving_shift, note,
    pictured, thumbnail, units,
};
use crate::wording;

pub fn setup(ui: &Ui, room: &RoomView) -> Html {
    let Some((setup, title)) = &room.setup else { return Html::default() };
    let (picture, board, _) = board(ui, setup.rules);
    let covers = if let Rules::Link { covers, .. } = setup.rules { covers } else { Covers::NONE };
    let facts = [
        Some(board),
        wording::room_shift(ui, setup.rules),
        covers.ice.then(|| t!(ui, "ice")),
        covers.veils.then(|| t!(ui, "veils")),
        Some(setup.rules.computers())
            .filter(|computers| computers.count > 0)
            .map(|computers| wording::computers(ui, computers)),
        title.as_ref().map(|title| wording::deck(ui, title)),
        Some(setup.seconds.map_or_else(|| t!(ui, "no-time-limit"), |seconds| wording::clock(seconds.into()))),
    ];
    let [name, _] = wording::room_game(ui, setup.rules);
    let switch = |label, checked: bool, request: fn(bool) -> Request| {
        let onchange = ui.on(RoomMessage::Send(request(!checked)));
        field(label, html! { <input type="checkbox" role="switch" {checked} {onchange} /> })
    };
    html! {
        <section class="card">
            <div class="way">{pictured(picture, name, facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))}</div>
            if room.has_unwanted_limit && !room.is_host { {note(t!(ui, "host-sets-limit"))} }
            if matches!(setup.rules, Rules::Battle { .. }) { {battle::legend(ui)} }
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
                {switch(t!(ui, "only-watch"), room.switches.watches, Request::Watch)}
                if setup.rules.is_class() || room.switches.gives_names { {names_switch(ui, room.switches.gives_names)} }
                {switch(t!(ui, "lock-room"), room.switches.is_locked, Request::Lock)}
            }
        </section>
    }
}

fn names_switch(ui: &Ui, checked: bool) -> Html {
    let words = if checked { Vec::new() } else { wording::given_names(ui) };
    field(
        t!(ui, "give-names"),
        html! { <input type="checkbox" role="switch" {checked} onchange={ui.on(HostAction::GiveNames(words))} /> },
    )
}

fn choices(ui: &Ui, setup: &Setup, hosting: &Hosting) -> Html {
    let choice = |value: String, face: Html, is_chosen, choice| Choice {
        value,
        face,
        is_chosen,
        onchoose: Some(ui.on(RoomMessage::Choose(choice))),
    };
    let games = GAMES
        .into_iter()
        .zip([
            ("link", Icon::FLAG),
            ("class", Icon::PENCIL),
            ("battle", Icon::BOMB),
            ("memory", Icon::CUP),
            ("table", Icon::PEOPLE),
        ])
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
            if let Rules::Battle { board, computers } = setup.rules {
                {battle::lineup(ui, computers, 0, |computers| {
                    RoomMessage::Choose(choices::Choice::Board(Rules::Battle { board, computers })).into()
                })}
            }
            <fieldset class="choices">
                <legend>{t!(ui, "cards")}</legend>
                <div class="chips">{for decks}<a class="chip" href={Route::Decks.to_string()}>{icon(Icon::PLUS)}{t!(ui, "decks")}</a></div>
            </fieldset>
            {units(ui, &hosting.units, |unit| RoomMessage::Choose(choices::Choice::Unit(unit)).into())}
            <Choices legend={t!(ui, "board")} look={Look::Pictures} common=8 choices={boards.collect::<Vec<_>>()} />
            if let Rules::Link { covers, board: LinkBoard::Preset(_) | LinkBoard::Pairs { .. }, .. } = setup.rules {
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
    let board = match rules {
        Rules::Link { board, .. } | Rules::Battle { board, .. } => board,
        Rules::Memory { cols, rows } | Rules::Table { cols, rows } => LinkBoard::Pairs { cols, rows },
        Rules::Class { per_board } => LinkBoard::Pairs { cols: 2, rows: per_board },
    };
    let pattern = || {
        let dealt = board.options().and_then(|options| options.scatter(0).ok());
        dealt.map(|dealt| thumbnail(&dealt, Size(10, 10))).unwrap_or_default()
    };
    match board {
        LinkBoard::Preset(preset) => (pattern(), wording::preset(ui, preset), preset.to_string()),
        LinkBoard::Patterns => (pattern(), t!(ui, "board-patterns"), "patterns".into()),
        LinkBoard::Drawn(drawing) => {
            (thumbnail(&drawing.layout(), Size(8, 8)), t!(ui, "drawn-board"), drawing.to_string())
        }
        LinkBoard::Pairs { cols, rows } => {
            let size = Size(cols, rows);
            (full_thumbnail(size, Size(6, 6)), t!(ui, "pair-count", count = size.pairs()), size.to_string())
        }
    }
}
