//! What lies over the board before Start and during a pause, and under it when there is no way on.

use lianlian::link::Level;
use lianlian_formats::ranking::Ranking;
use lianlian_locales::t;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::games::controls::{Command, Goal, Impasse, Tool, Trouble};
use lianlian_model::games::link::demo::seen_shift;
use lianlian_model::navigation::topic::Topic;
use lianlian_model::records::DailyView;
use lianlian_model::records::chapter::brings_shift;
use lianlian_model::session::{Misfit, PlayView};
use yew::prelude::*;

use super::{commands, deck_chips, number, round};
use crate::components::{Icon, Ui, battle, button, captioned, cover_rule, moving_shift, note, primary, week};
use crate::wording;

pub fn ready(
    ui: &Ui,
    play: &PlayView,
    decks: &[DeckTitle],
    goal: Html,
    misfit: Option<&(DeckId, Misfit)>,
    is_practice: bool,
) -> Html {
    let name = play.level.and_then(|level| wording::level_name(ui, level));
    let title = wording::play_title(ui, play);
    html! {
        <Panel title={name.map_or(title.clone(), |name| format!("{title} · {name}"))}>
            {goal}
            {whether_it_counts(ui, play, is_practice).unwrap_or_default()}
            if let Some(standing) = &play.round { {round::before(ui, standing)} }
            if let Some(review) = &play.review { {round::before_review(ui, review)} }
            {begin(ui, t!(ui, "start"), play)}
            if let Ranking::Battle(computers) = play.ranking {
                <button class="button" onclick={ui.on(Command::ChooseComputers)}>{captioned(Icon::ROBOT, wording::computers(ui, computers))}</button>
                <details><summary>{t!(ui, "items")}</summary>{battle::legend(ui)}</details>
            }
            if let Some(editor) = play.numbered.as_ref().and_then(|(recipe, _)| recipe.editor()).filter(|_| !ui.is_embedded) {
                <a class="button" href={editor.to_string()}>{captioned(Icon::PENCIL, t!(ui, "change-or-keep"))}</a>
            }
            if let Some(daily) = &play.daily { {week(ui, daily)} }
            {deck_chips::in_brief(ui, decks, play).unwrap_or_default()}
            if let Some((id, misfit)) = misfit { {better_board(ui, decks, id, *misfit)} }
            {number::label(ui, play).unwrap_or_default()}
        </Panel>
    }
}

fn whether_it_counts(ui: &Ui, play: &PlayView, is_practice: bool) -> Option<Html> {
    let words = match &play.daily {
        Some(DailyView { attempt: Some(attempt), is_today, .. }) => {
            wording::sentences(ui, [wording::day_result(ui, *is_today, attempt), t!(ui, "try-is-practice")])
        }
        Some(DailyView { is_today: false, .. }) => t!(ui, "past-day-is-practice"),
        _ if play.is_unopened_level => return Some(html! { <p class="try">{t!(ui, "level-not-open")}</p> }),
        _ if is_practice => t!(ui, "seen-before"),
        Some(DailyView { streak: 0, .. }) => t!(ui, "try-counts"),
        Some(DailyView { streak, .. }) => t!(ui, "try-counts-for-streak", days = streak + 1),
        None => return None,
    };
    Some(html! { <p class="try" data-counts={(!is_practice).then_some("")}>{words}</p> })
}

/// Only who made a deck is told that it is short.
fn better_board(ui: &Ui, decks: &[DeckTitle], id: &DeckId, misfit: Misfit) -> Html {
    let name =
        decks.iter().find(|title| title.id == *id).map(|title| wording::deck(ui, title)).unwrap_or_default();
    let (why, label) = match misfit {
        _ if *id == DeckId::Edition => (None, t!(ui, "play-only", name = name)),
        Misfit::Short { have, need } => {
            (Some(t!(ui, "deck-shortage", have = have, need = need)), commands::name(ui, Command::PlayFitted))
        }
        Misfit::PassedOver => {
            (Some(t!(ui, "deck-passed-over", name = name)), commands::name(ui, Command::PlayFitted))
        }
        Misfit::Cramped => (None, commands::name(ui, Command::PlayFitted)),
    };
    html! { <>{why.map(note).unwrap_or_default()}if !ui.is_embedded { {button(ui, label, Command::PlayFitted)} }</> }
}

pub fn paused(ui: &Ui, play: &PlayView, decks: &[DeckTitle]) -> Html {
    html! {
        <Panel title={t!(ui, "paused")}>
            {begin(ui, t!(ui, "resume"), play)}
            {deck_chips::in_brief(ui, decks, play).unwrap_or_default()}
        </Panel>
    }
}

pub fn impasse(ui: &Ui, Impasse { trouble, ways }: &Impasse) -> Html {
    let title = match trouble {
        Trouble::Stuck => t!(ui, "stuck"),
        Trouble::Lost => t!(ui, "lost"),
        Trouble::Unsure => t!(ui, "unsure"),
        Trouble::Unproved => t!(ui, "unproved"),
        Trouble::LeftRunning => t!(ui, "left-running"),
    };
    let name = |way: &Tool| match (way.command, way.stock) {
        (Command::Shuffle, Some(0)) => t!(ui, "shuffle-for-star"),
        (Command::Shuffle, Some(left)) => t!(ui, "shuffle-from-stock", left = left),
        (Command::Shuffle, None) => t!(ui, "shuffle-rest"),
        (Command::Restart, _) => t!(ui, "restart"),
        (Command::Undo, _) => t!(ui, "take-back-move"),
        (command, _) => commands::name(ui, command),
    };
    html! {
        <section class="panel impasse" role="alert" aria-label={title.clone()}>
            <h2>{title}</h2>
            {choices(ui, ways.iter().map(|way| (name(way), way.command)))}
        </section>
    }
}

/// The first is the obvious one.
pub fn choices(ui: &Ui, choices: impl Iterator<Item = (String, Command)>) -> Html {
    html! {
        <div class="actions">
            for (place, (name, command)) in choices.enumerate() {
                <button class={classes!("button", (place == 0).then_some("primary"))} onclick={ui.on(command)}>{name}</button>
            }
        </div>
    }
}

/// A shift is named and shown as it is seen, on a board that may be turned.
pub fn goal(ui: &Ui, goal: &[Goal], level: Option<Level>, turned: bool) -> Html {
    let sentence = |goal: &Goal| match *goal {
        Goal::JoinTiles => t!(ui, "goal-join"),
        Goal::JoinSides => t!(ui, "goal-join-sides"),
        Goal::MatchSides => t!(ui, "goal-match-sides"),
        Goal::Answer => t!(ui, "goal-answer"),
        Goal::Listen => t!(ui, "goal-listen"),
        Goal::Shift(shift) => t!(ui, "goal-shift", shift = wording::shift(ui, seen_shift(shift, turned))),
        Goal::Stars { bonus, needed } => {
            t!(ui, "goal-stars", bonus = bonus / 1000, time = wording::time_left(ui, needed / 1000))
        }
        Goal::Endless => t!(ui, "goal-endless"),
        Goal::Battle => t!(ui, "goal-battle"),
        Goal::Ice => t!(ui, "goal-ice"),
        Goal::Veils => t!(ui, "goal-veils"),
        Goal::Flowers => t!(ui, "goal-flowers"),
        Goal::Memorise(None) => t!(ui, "goal-memorise"),
        Goal::Memorise(Some(length)) => t!(ui, "goal-memorise-within", seconds = length / 1000),
        Goal::Rolling => t!(ui, "goal-rolling"),
        Goal::TwoFlip => t!(ui, "goal-two-flip"),
        Goal::TakeTurns => t!(ui, "goal-take-turns"),
        Goal::Sums => t!(ui, "goal-sums"),
    };
    let shift = goal.iter().find_map(|goal| if let Goal::Shift(shift) = goal { Some(*shift) } else { None });
    let others = goal.iter().filter(|goal| !matches!(goal, Goal::Shift(_) | Goal::Ice | Goal::Veils));
    let covers = [(Goal::Ice, Topic::Ice), (Goal::Veils, Topic::Veils)]
        .into_iter()
        .filter(|(cover, _)| goal.contains(cover));
    html! {
        <>
            {note(wording::sentences(ui, others.map(sentence)))}
            for (_, topic) in covers { {cover_rule(ui, topic, level.is_some() && level == topic.first_level())} }
            if let Some(shift) = shift {
                <div class="shift">
                    <span class="picture">{moving_shift(seen_shift(shift, turned))}</span>
                    <p>
                        if level.is_some_and(brings_shift) { <span class="badge">{t!(ui, "new-shift")}</span>{" "} }
                        {sentence(&Goal::Shift(shift))}
                    </p>
                </div>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PanelProps {
    title: AttrValue,
    children: Html,
}

#[component]
fn Panel(PanelProps { title, children }: &PanelProps) -> Html {
    html! {
        <div class="cover">
            <section class="panel" aria-label={title}><h2>{title}</h2>{children.clone()}</section>
        </div>
    }
}

/// Start or Resume. Pressed while the deck's pictures load, it takes effect when they have.
fn begin(ui: &Ui, label: String, play: &PlayView) -> Html {
    html! {
        <>
            {primary(ui, label, Command::Start)}
            if play.is_loading { <p class="note loading">{t!(ui, "loading-pictures")}</p> }
        </>
    }
}
