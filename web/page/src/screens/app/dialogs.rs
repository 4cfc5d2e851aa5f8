//! Which dialog is open. Those that only ask a question are here.

use lianlian::room::protocol::Request;
use lianlian_locales::t;
use lianlian_model::archive::ArchiveMessage;
use lianlian_model::decks::id::DeckId;
use lianlian_model::drawing::DrawingMessage;
use lianlian_model::editor::EditorMessage;
use lianlian_model::games::controls::Command;
use lianlian_model::records::import::Omission;
use lianlian_model::report_page::ReportMessage;
use lianlian_model::room::{HostAction, RoomMessage};
use lianlian_model::session::{PlayView, Stake};
use lianlian_model::{Dialog, GameMessage, Message, View};
use yew::prelude::*;

use crate::action::Task;
use crate::components::{Modal, Ui, button, primary};
use crate::screens::challenge::share::Share;
use crate::screens::decks::library;
use crate::screens::decks::rename::Rename;
use crate::screens::decks::share::ShareDeck;
use crate::screens::decks::simple_setup::SetUpSimple;
use crate::screens::editor::adjust::Adjust;
use crate::screens::games::link::computers;
use crate::screens::games::link::drawing::ShareDrawing;
use crate::screens::games::memory::players::Players;
use crate::screens::records::record;
use crate::screens::records::share_day::ShareDay;
use crate::screens::reports::SetHomework;
use crate::screens::room::managing::{ManagePlayer, SeatCode};
use crate::screens::session::{GameNumber, Menu, unfinished};
use crate::wording;

pub fn of(model: View, ui: &Ui, play: Option<&PlayView>) -> Html {
    model.dialog.map(|dialog| open_dialog(dialog, model, ui, play)).unwrap_or_default()
}

#[inline(never)]
fn open_dialog(dialog: &Dialog, model: View, ui: &Ui, play: Option<&PlayView>) -> Html {
    let preferences = model.store().preferences().clone();
    match dialog.clone() {
        Dialog::Menu => html! {
            if let Some(play) = play.cloned() { <Menu {play} {preferences} decks={model.library().all()} /> }
        },
        Dialog::Number => html! {
            if let Some((recipe, route)) = play.and_then(|play| play.numbered.clone()) { <GameNumber number={recipe.number} {route} /> }
        },
        Dialog::Players => html! { if let Some(seated) = model.seating() { <Players {seated} /> } },
        Dialog::Computers => computers::dialog(ui, preferences.computers),
        Dialog::ShareDrawing(drawing) => html! { <ShareDrawing {drawing} /> },
        Dialog::DeleteDrawing(drawing) => question(
            ui,
            [t!(ui, "delete-drawing-question"), t!(ui, "keep-it")],
            Some(t!(ui, "tile-count", count = drawing.tile_count())),
            button(ui, t!(ui, "delete-for-good"), DrawingMessage::Delete(drawing)),
        ),
        Dialog::Share(unsigned) => html! { <Share {unsigned} name={preferences.own_name.clone()} /> },
        Dialog::ShareDeck => html! {
            if let Some(page) = model.deck_page() {
                if let Some(Ok(deck)) = page.deck { <ShareDeck id={page.id} {deck} units={page.units} preferred={preferences.room_address.clone()} /> }
            }
        },
        Dialog::ShareUnsaved(id) => html! {
            <Modal title={t!(ui, "share-this-deck")}>
                <p>{t!(ui, "deck-has-changes")}</p>
                <div class="actions">
                    {primary(ui, t!(ui, "save-and-share"), EditorMessage::SaveAndShare(id.clone(), t!(ui, "my-deck")))}
                    {button(ui, t!(ui, "edit"), EditorMessage::Edit(id))}
                </div>
            </Modal>
        },
        Dialog::ShareDay(daily) => html! { <ShareDay {daily} /> },
        Dialog::DeleteResult(outcome) => question(
            ui,
            [t!(ui, "delete-result-question"), t!(ui, "keep-it")],
            Some(record::line(ui, &outcome)),
            button(ui, t!(ui, "delete-for-good"), ArchiveMessage::Delete(outcome.id)),
        ),
        Dialog::DeleteResults => question(
            ui,
            [t!(ui, "delete-results-question"), t!(ui, "keep-them")],
            Some(t!(ui, "delete-results-details", count = model.store().results().count())),
            button(ui, t!(ui, "delete-for-good"), ArchiveMessage::DeleteAll),
        ),
        Dialog::IncompleteBackup(omissions) => question(
            ui,
            [t!(ui, "incomplete-backup"), t!(ui, "not-now")],
            Some(wording::sentences(ui, omissions.iter().map(|omitted| omission(ui, omitted)))),
            button(ui, t!(ui, "export-the-rest"), Task::ExportBackup { may_be_incomplete: true }),
        ),
        Dialog::DiscardDraft(draft) => question(
            ui,
            [t!(ui, "discard-draft-question"), t!(ui, "keep-it")],
            Some(library::draft_line(ui, &draft)),
            button(ui, t!(ui, "discard"), EditorMessage::Discard(DeckId::Own(draft.id))),
        ),
        Dialog::EndRound => question(
            ui,
            [t!(ui, "end-round-question"), t!(ui, "keep-playing")],
            model
                .room()
                .filter(|room| room.round.as_ref().is_some_and(|round| round.class.is_none()))
                .map(|_| t!(ui, "end-round-details")),
            button(ui, t!(ui, "end-it"), HostAction::EndRound),
        ),
        Dialog::LeaveRoom => question(
            ui,
            [t!(ui, "leave-room-question"), t!(ui, "stay")],
            Some(match model.room().filter(|room| room.is_host).and_then(|room| room.roster) {
                Some(roster) if roster.setup.rules.is_class() => t!(ui, "teacher-leaves-details"),
                Some(_) => t!(ui, "host-leaves-details"),
                None => t!(ui, "leave-room-details"),
            }),
            button(ui, t!(ui, "leave-for-good"), RoomMessage::Leave),
        ),
        Dialog::ManagePlayer(player) => {
            let roster =
                model.room().and_then(|room| room.roster).filter(|roster| roster.setup.rules.is_class());
            html! { <ManagePlayer {player} teams={roster.map_or(0, |roster| roster.teams)} /> }
        }
        Dialog::SeatCode(player, code) => html! {
            if let Some(room) = model.room() { <SeatCode name={player.name} room={room.code} {code} preferred={room.preferred_address} /> }
        },
        Dialog::SetHomework => html! {
            if let Some(page) = model.deck_page() {
                if let Some(Ok(deck)) = page.deck { <SetHomework id={page.id} {deck} units={page.units} /> }
            }
        },
        Dialog::SetUpSimple => html! {
            if let Some(page) = model.deck_page() {
                if let Some(Ok(deck)) = page.deck { <SetUpSimple id={page.id} {deck} /> }
            }
        },
        Dialog::DeleteReport => question(
            ui,
            [t!(ui, "delete-report-question"), t!(ui, "keep-it")],
            None,
            button(ui, t!(ui, "delete-for-good"), ReportMessage::Delete),
        ),
        Dialog::RemovePlayer(player) => question(
            ui,
            [t!(ui, "remove-player-question", player = &player.name), t!(ui, "not-now")],
            Some(t!(ui, "remove-player-details")),
            button(ui, t!(ui, "remove-them"), RoomMessage::Send(Request::Remove(player.seat))),
        ),
        Dialog::Adjust(card) => html! { <Adjust {card} /> },
        Dialog::GiveUp(stake) => question(
            ui,
            [t!(ui, "give-up-question"), t!(ui, "keep-playing")],
            stake.map(|stake| cost(ui, stake)),
            button(ui, t!(ui, "confirm-give-up"), Command::ConfirmGiveUp),
        ),
        Dialog::Renumber(_, stake) => question(
            ui,
            [t!(ui, "give-up-question"), t!(ui, "keep-playing")],
            Some(cost(ui, stake)),
            button(ui, t!(ui, "confirm-give-up"), GameMessage::ConfirmRenumber),
        ),
        Dialog::RenameDeck(title) => html! { <Rename {title} /> },
        Dialog::DeleteDeck(title) => question(
            ui,
            [t!(ui, "delete-deck-question"), t!(ui, "keep-it")],
            Some(wording::deck(ui, &title)),
            button(ui, t!(ui, "delete-for-good"), Task::DeleteWithoutUndo(title.id)),
        ),
        Dialog::Discard(game) => question(
            ui,
            [t!(ui, "discard-question"), t!(ui, "keep-it")],
            Some(wording::sentences(
                ui,
                game.stake.map(|stake| cost(ui, stake)).into_iter().chain([unfinished::summary(ui, &game)]),
            )),
            button(ui, t!(ui, "discard"), GameMessage::Discard(game.id)),
        ),
    }
}

fn omission(ui: &Ui, Omission { deck, fault }: &Omission) -> String {
    match deck {
        Some(name) => t!(ui, "deck-left-out", name = name, fault = wording::fault(ui, *fault)),
        None => t!(ui, "incomplete-backup-details", fault = wording::fault(ui, *fault)),
    }
}

fn cost(ui: &Ui, stake: Stake) -> String {
    match stake {
        Stake::Streak(0) => t!(ui, "first-attempt-counts"),
        Stake::Streak(days) => t!(ui, "streak-will-end", days = days),
        Stake::Loss => t!(ui, "counts-as-loss"),
    }
}

/// The answer that loses nothing comes first, and has the focus.
fn question(ui: &Ui, [title, no]: [String; 2], details: Option<String>, yes: Html) -> Html {
    html! {
        <Modal key={title.clone()} title={title.clone()}>
            if let Some(details) = details { <p>{details}</p> }
            <div class="actions">{primary(ui, no, Message::CloseDialog)}{yes}</div>
        </Modal>
    }
}
