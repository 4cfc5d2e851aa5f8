//! Putting the screen of a game together.

use std::rc::Rc;

use lianlian::link::Level;
use lianlian_board::{Board, Fit};
use lianlian_locales::t;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::games::controls::Seat;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::slot::Slot;
use lianlian_model::records::chapter::Chapter;
use lianlian_model::session::{Cover, PlayView, Race};
use lianlian_model::settings::Preferences;
use lianlian_model::{Dialog, Message, View};
use yew::prelude::*;

use super::cover;
use super::meters::{MeterBar, run_stage, star_track};
use super::result::ResultCard;
use super::tools::Tools;
use crate::action::Action;
use crate::components::{Icon, Seats, Ui, back_link, battle, heading, round, use_ui};
use crate::wording;

/// In bytes, which go roughly by width: the bar of a phone has room for two such names.
const SHORT_NAME: usize = 8;
const ZOOM_STEP: f64 = 1.4;

#[derive(PartialEq, Properties)]
pub struct PlayProps {
    play: PlayView,
    board: Board,
    fit: Fit,
    preferences: Rc<Preferences>,
    decks: Vec<DeckTitle>,
    suggests_backup: bool,
}

impl PlayProps {
    pub fn of(model: View, play: PlayView, board: &Board) -> Self {
        let preferences = match &play.cover {
            Some(Cover::Ended(verdict)) => {
                Rc::new(model.store().preferences().with_names_of(&verdict.outcome))
            }
            _ => model.store().preferences().clone(),
        };
        Self {
            play,
            board: board.clone(),
            fit: board.fit(),
            preferences,
            decks: model.library().all(),
            suggests_backup: model.suggests_backup(),
        }
    }
}

#[component]
pub fn Play(props: &PlayProps) -> Html {
    let ui = use_ui();
    let PlayProps { play, board, fit, preferences, .. } = props;
    use_effect_with(board.clone(), Board::measure);
    let table = play.level.map(|level| Chapter::of(level).0.to_string());
    use_effect_with((board.clone(), table.clone()), |(board, _)| board.restyle());
    let controls = &play.controls;
    let back = match (&play.round, play.slot) {
        (Some(round), _) => Route::Deck(round.deck.id.clone(), None),
        (_, Slot::Journey(_)) => Route::Journey,
        (_, Slot::Drawn) => Route::Draw(String::new()),
        (_, Slot::Daily(game, _)) if play.is_of_past_day => Route::Calendar(game),
        _ => Route::Home,
    };
    let foremost = controls.meters.foremost().map(|player| player.token().seat.to_string());
    let fight = controls.battle.as_ref();
    let players = fight.map_or(0, |fight| fight.contenders.len());
    let names: Vec<String> = (0..players).map(|player| wording::fighter(&ui, player)).collect();
    let attack = fight.and_then(battle::attack_name);
    html! {
        <main class="play" data-seat={foremost} data-table={table} data-battle={fight.map(|_| players.to_string())}>
            <header class="bar">
                {back_link(&ui, &back)}
                {heading(&wording::play_title(&ui, play))}
                if controls.meters.seats.is_empty() {
                    <MeterBar meters={controls.meters.clone()} level={play.level} />
                } else {
                    <Seats seats={controls.meters.seats.clone()} {preferences} />
                }
            </header>
            {round(&ui, Icon::MORE, t!(ui, "menu"), Message::Open(Dialog::Menu))}
            <div class="gauges">
                if let Some(clock) = controls.meters.stars { {star_track(&ui, clock)} }
                if let Some(stage) = controls.meters.run { {run_stage(&ui, stage, fit.turned)} }
                if let Some(progress) = &play.race { {race(&ui, progress)} }
            </div>
            <div class="felt" />
            if let Some(fight) = fight { {battle::contenders(&ui, fight, &names, fit.turned)} }
            <div class="stage" data-attack={attack}>
                {Html::VRef(board.element().into())}
                {over_board(&ui, props).unwrap_or_default()}
            </div>
            {on_felt(&ui, play, preferences)}
            if play.cover.is_none() {
                if let Some(fight) = fight { {battle::news(&ui, fight, &names)} }
                if let Some(impasse) = &controls.impasse { {cover::impasse(&ui, impasse)} }
            }
            if fit.pans { {zoom_buttons(&ui)} }
            <Tools tools={controls.tools.clone()} prompt={controls.prompt} items={fight.map(|fight| battle::items(&ui, fight, &names)).unwrap_or_default()} />
        </main>
    }
}

pub fn zoom_buttons(ui: &Ui) -> Html {
    html! {
        <div class="zoom">
            {round(ui, Icon::MINUS, t!(ui, "zoom-out"), Action::Zoom(ZOOM_STEP.recip()))}
            {round(ui, Icon::PLUS, t!(ui, "zoom-in"), Action::Zoom(ZOOM_STEP))}
        </div>
    }
}

fn over_board(
    ui: &Ui,
    PlayProps { play, fit, preferences, decks, suggests_backup, .. }: &PlayProps,
) -> Option<Html> {
    Some(match play.cover.as_ref()? {
        Cover::Ready { goal, misfit, is_practice } => cover::ready(
            ui,
            play,
            decks,
            cover::goal(ui, goal, play.level, fit.turned),
            misfit.as_ref(),
            *is_practice,
        ),
        Cover::Paused => cover::paused(ui, play, decks),
        Cover::Ended(verdict) => {
            html! { <ResultCard verdict={(**verdict).clone()} play={play.clone()} {preferences} {suggests_backup} /> }
        }
    })
}

/// Under the board: a combo, the open pairs, whether there was help, and whose turn it is where the bar has no room for names.
fn on_felt(ui: &Ui, play: &PlayView, preferences: &Preferences) -> Html {
    let meters = &play.controls.meters;
    let is_long = |seat: &Seat| preferences.name_of(seat.player).len() > SHORT_NAME;
    let is_crowded = meters.seats.len() > 2 || meters.seats.iter().any(is_long);
    let turn = meters.foremost().filter(|_| is_crowded && play.cover.is_none());
    html! {
        <div class="on-felt">
            if meters.helped { <span class="tag">{t!(ui, "with-help")}</span> }
            if let Some(count) = meters.open_pairs {
                <span class="tag open-pairs" data-open-pairs={count.to_string()}>{t!(ui, "open-pair-count", count = count)}</span>
            }
            if let Some(combo) = meters.combo {
                <p key={combo} class="combo" style={format!("--window: {}ms; --combo: {}", Level::COMBO_WINDOW, combo.min(8))}>
                    {t!(ui, "combo", count = combo)}
                </p>
            }
            if let Some(player) = turn {
                <p class="turn">{t!(ui, "said-turn", player = wording::player(ui, player, preferences))}</p>
            }
        </div>
    }
}

fn race(ui: &Ui, Race { name, mine, theirs, pairs }: &Race) -> Html {
    let friend = if name.is_empty() { t!(ui, "friend") } else { name.clone() };
    html! {
        <div class="race">
            for (name, done) in [(t!(ui, "you"), mine), (friend, theirs)] {
                <label><span>{name}</span><progress max={pairs.to_string()} value={done.to_string()} /></label>
            }
        </div>
    }
}
