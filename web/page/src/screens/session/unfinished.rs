//! Every game that can be resumed.

use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::session::Unfinished;
use lianlian_model::{Dialog, GameMessage, Message};
use yew::prelude::*;

use crate::components::{Icon, Page, Ui, icon, note, round, use_ui};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct UnfinishedProps {
    pub games: Vec<Unfinished>,
}

#[component]
pub fn UnfinishedGames(UnfinishedProps { games }: &UnfinishedProps) -> Html {
    let ui = use_ui();
    html! {
        <Page title={t!(ui, "unfinished-games")}>
            if games.is_empty() {
                {note(t!(ui, "none-unfinished"))}
            } else {
                <ul class="stack unfinished">{for games.iter().map(|game| line(&ui, game))}</ul>
            }
        </Page>
    }
}

pub fn summary(ui: &Ui, game: &Unfinished) -> String {
    t!(ui, "game-progress", game = title(ui, game), done = game.done, pairs = game.pairs)
}

fn title(ui: &Ui, game: &Unfinished) -> String {
    game.deck.as_ref().map_or_else(
        || wording::title(ui, game.ranking),
        |deck| wording::round_title(ui, game.slot.game(), deck),
    )
}

fn line(ui: &Ui, game: &Unfinished) -> Html {
    let title = title(ui, game);
    let choose = GameMessage::Choose(game.slot, game.id.clone());
    let discard = Message::Open(Dialog::Discard(game.clone()));
    html! {
        <li key={&*game.id}>
            <a class="resume" href={Route::Play(game.slot).to_string()} onclick={ui.on(choose)}>
                <span>
                    <b>{&title}</b>
                    if let Some(details) = wording::details(ui, game.ranking).filter(|_| game.deck.is_none()) { <small>{details}</small> }
                    <small>{t!(ui, "pairs-done", done = game.done, pairs = game.pairs)}</small>
                </span>
                {icon(Icon::NEXT)}
            </a>
            {round(ui, Icon::BIN, t!(ui, "discard-game", game = title), discard)}
        </li>
    }
}
