//! Which screen an address shows, and what it is given.

use lianlian_board::Board;
use lianlian_formats::game_kind::GameKind;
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
use crate::components::{Page, Ui, alert};
use crate::screens::challenge::screen::Challenge;
use crate::screens::decks::library::{Decks, DecksProps};
use crate::screens::decks::page::DeckScreen;
use crate::screens::editor::screen::Editor;
use crate::screens::games::link::drawing::DrawingScreen;
use crate::screens::games::link::journey::{Journey, JourneyProps};
use crate::screens::games::link::lesson::Lesson;
use crate::screens::games::memory::setup::{Opponents, Sums};
use crate::screens::games::setup_screen;
use crate::screens::progress::review::NoReview;
use crate::screens::records::calendar::{Calendar, CalendarProps};
use crate::screens::records::overview::{Records, RecordsProps};
use crate::screens::records::record::Record;
use crate::screens::room::friends::Friends;
use crate::screens::room::{EntryScreen, Lobby, RoomBoard};
use crate::screens::session::unfinished::UnfinishedGames;
use crate::screens::session::{Play, PlayProps};
use crate::screens::settings::Settings;
use crate::wording;

pub fn screen(model: View, ui: &Ui, play: Option<PlayView>, board: &Board) -> Html {
    let preferences = model.store().preferences().clone();
    match (model.route, play) {
        (_, Some(play)) => html! { <Play ..PlayProps::of(model, play, board) /> },
        (Route::Play(Slot::Classic(game)), None) => setup_screen(*game, model),
        (Route::Play(_) | Route::Numbered(..) | Route::Today(_) | Route::NoGame, None) => {
            let reason = model.option_fault().map(|fault| wording::option_fault(ui, fault));
            html! { <Page title={t!(ui, "no-game")}>{alert(reason.unwrap_or_else(|| t!(ui, "no-game-reason")))}</Page> }
        }
        (Route::Home, _) => html! { <Home ..HomeProps::of(model) /> },
        (Route::Setup(game), _) => setup_screen(*game, model),
        (Route::Sums, _) => html! { <Sums {preferences} /> },
        (Route::Friends, _) => {
            html! { <Friends last_room={model.last_room()} preferred={preferences.room_address.clone()} /> }
        }
        (Route::NewRoom | Route::Room(_), _) => match model.room() {
            None => html! { if let Some(entry) = model.room_entry() { <EntryScreen {entry} /> } },
            Some(room) if room.playing.is_none() => html! { <Lobby {room} /> },
            Some(room) => {
                html! { <RoomBoard {room} board={board.clone()} fit={board.fit()} has_sound={preferences.sound} /> }
            }
        },
        (Route::Lesson(_), _) => {
            html! { if let Some(lesson) = model.lesson() { <Lesson {lesson} board={board.clone()} /> } }
        }
        (Route::Opponents, _) => html! { <Opponents {preferences} /> },
        (Route::Journey, _) => html! { <Journey ..JourneyProps::of(model) /> },
        (Route::Draw(_), _) => html! { if let Some(view) = model.drawing() { <DrawingScreen {view} /> } },
        (Route::Unfinished, _) => html! { <UnfinishedGames games={model.unfinished()} /> },
        (Route::Decks, _) => html! { <Decks ..DecksProps::of(model) /> },
        (Route::Editor, _) => {
            html! { <Editor editor={model.editor()} /> }
        }
        (Route::Deck(_, game), _) => deck_screen(model, *game),
        (Route::Review, _) => html! { if let Some(why) = model.no_sitting() { <NoReview {why} /> } },
        (Route::Records, _) => html! { <Records ..RecordsProps::of(model) /> },
        (Route::Record(name), _) => {
            let reading = model.store().results().reading();
            html! { <Record group={Group::named(name)} {reading} sheet={(reading != Reading::UnderWay).then(|| model.sheet(name))} /> }
        }
        (Route::Calendar(game), _) => html! { <Calendar ..CalendarProps::of(model, *game) /> },
        (Route::Settings, _) => {
            html! { <Settings {preferences} stars={Stars::of(model.store().results())} /> }
        }
        (Route::Help, _) => html! { <Help /> },
        (Route::Challenge(_), _) => {
            html! { <Challenge code={model.typed_code().to_owned()} invitation={model.invitation()} /> }
        }
    }
}

#[inline(never)]
fn deck_screen(model: View, asked_game: Option<GameKind>) -> Html {
    let preferences = model.store().preferences().clone();
    html! {
        if let Some(page) = model.deck_page() {
            <DeckScreen {page} {asked_game} progress={model.deck_progress()} {preferences} />
        }
    }
}
