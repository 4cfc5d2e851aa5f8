//! Which screen an address shows, and what it is given.

use lianlian_board::Board;
use lianlian_locales::t;
use lianlian_model::View;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::slot::Slot;
use lianlian_model::records::results::Reading;
use lianlian_model::records::{Group, Stars};
use lianlian_model::session::PlayView;
use yew::prelude::*;

use super::help::Help;
use super::home::{Home, HomeProps};
use crate::components::{Ui, dead_end};
use crate::screens::challenge::screen::Challenge;
use crate::screens::decks::library::{Decks, DecksProps};
use crate::screens::decks::page::DeckScreen;
use crate::screens::editor::screen::Editor;
use crate::screens::games::link::drawing::DrawingScreen;
use crate::screens::games::link::journey::{Journey, JourneyProps};
use crate::screens::games::link::lesson::Lesson;
use crate::screens::games::memory::setup::{Opponents, Sums};
use crate::screens::games::setup_screen;
use crate::screens::manual::ManualScreen;
use crate::screens::progress::review::NoReview;
use crate::screens::records::calendar::{Calendar, CalendarProps};
use crate::screens::records::overview::{Records, RecordsProps};
use crate::screens::records::record::Record;
use crate::screens::reports::Reports;
use crate::screens::room::friends::Friends;
use crate::screens::session::unfinished::UnfinishedGames;
use crate::screens::session::{Play, PlayProps};
use crate::screens::settings::Settings;
use crate::screens::simple::Simple;
use crate::screens::{homework, room};
use crate::wording;

pub fn screen(model: View, ui: &Ui, play: Option<PlayView>, board: &Board) -> Html {
    match play {
        Some(play) => html! { <Play ..PlayProps::of(model, play, board) /> },
        None if *model.route == Route::Home => home(model),
        None => other_screen(model, ui, board),
    }
}

fn home(model: View) -> Html {
    html! { <Home ..HomeProps::of(model) /> }
}

/// Apart from `screen`, so that a first visit does not wait for its code.
#[inline(never)]
fn other_screen(model: View, ui: &Ui, board: &Board) -> Html {
    let preferences = model.store().preferences().clone();
    match model.route {
        Route::Play(Slot::Classic(game)) => setup_screen(*game, model),
        Route::Play(_) | Route::Numbered(..) | Route::Today(_) | Route::NoGame => {
            let reason = model.option_fault().map(|fault| wording::option_fault(ui, fault));
            dead_end(ui, t!(ui, "no-game"), reason.unwrap_or_else(|| t!(ui, "no-game-reason")))
        }
        Route::Home => home(model),
        Route::Setup(game) => setup_screen(*game, model),
        Route::Sums => html! { <Sums {preferences} /> },
        Route::Friends => {
            html! { <Friends last_room={model.last_room()} preferred={preferences.room_address.clone()} /> }
        }
        Route::NewRoom | Route::NewClass(_) | Route::Room(..) => room::screen(model, board),
        Route::Homework(_) => html! {
            if let Some(opened) = model.homework() { {homework::screen(ui, opened, board, preferences.sound)} }
        },
        Route::Reports(text) => html! {
            if let Some(view) = model.reports().cloned() { <Reports {view} is_list={text.is_empty()} preferred={preferences.room_address.clone()} /> }
        },
        Route::Simple(_) => {
            html! { if let Some(view) = model.simple() { <Simple {view} board={board.clone()} /> } }
        }
        Route::Lesson(_) => {
            html! { if let Some(lesson) = model.lesson() { <Lesson {lesson} board={board.clone()} /> } }
        }
        Route::Opponents => html! { <Opponents {preferences} /> },
        Route::Journey => html! { <Journey ..JourneyProps::of(model) /> },
        Route::Draw(_) => html! { if let Some(view) = model.drawing() { <DrawingScreen {view} /> } },
        Route::Unfinished => html! { <UnfinishedGames games={model.unfinished()} /> },
        Route::Decks => html! { <Decks ..DecksProps::of(model) /> },
        Route::Editor => {
            html! { <Editor editor={model.editor()} /> }
        }
        Route::Deck(_, game) => html! {
            if let Some(page) = model.deck_page() {
                <DeckScreen {page} asked_game={*game} progress={model.deck_progress()} {preferences} />
            }
        },
        Route::Review => html! { if let Some(why) = model.no_sitting() { <NoReview {why} /> } },
        Route::Records => html! { <Records ..RecordsProps::of(model) /> },
        Route::Record(name) => {
            let reading = model.store().results().reading();
            html! { <Record group={Group::named(name)} {reading} sheet={(reading != Reading::UnderWay).then(|| model.sheet(name))} /> }
        }
        Route::Calendar(game) => html! { <Calendar ..CalendarProps::of(model, *game) /> },
        Route::Settings => {
            html! { <Settings {preferences} stars={Stars::of(model.store().results())} /> }
        }
        Route::Help => html! { <Help /> },
        &Route::Manual(manual) => html! { <ManualScreen {manual} /> },
        Route::Challenge(_) => {
            html! { <Challenge code={model.typed_code().to_owned()} invitation={model.invitation()} /> }
        }
    }
}
