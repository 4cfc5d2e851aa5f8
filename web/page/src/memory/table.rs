//! Picks, by people and by the computer.

use lianlian::memory::{Game, Pick, Players, Showing, Status};
use lianlian::{Cell, Millis};
use lianlian_formats::any_game::AnyGame;

use super::players;
use crate::app::App;
use crate::browser::{document, seed};
use crate::play::{self, GRID, Layout};
use crate::store::Setting;
use crate::text::{t, tf};
use crate::themes::Art;

/// Long enough for a person to take in each card that the computer turns.
const COMPUTER_PACE: Millis = 900;

fn game(app: &mut App) -> Option<&mut Game> {
    if let AnyGame::Memory(game) = &mut app.session.as_mut()?.game { Some(game) } else { None }
}

pub fn pick(app: &mut App, cell: Cell) {
    let now = app.now;
    if let Some(pick) = game(app).map(|game| game.pick(cell, now)) {
        picked(app, pick);
    }
}

pub(super) fn dismiss_preview(app: &mut App) {
    game(app).into_iter().for_each(Game::dismiss_preview);
    app.focus = Some(GRID);
    play::save(app);
}

fn picked(app: &mut App, pick: Pick) {
    let (sound, verdict) = match pick {
        Pick::Held => ("pick", ""),
        Pick::Matched => ("match", t("A pair!", "配对成功！")),
        Pick::Missed => ("flip", t("No match.", "不一样。")),
        _ => return,
    };
    app.sound(sound, 1);
    app.toast = None;
    if let Some(words) = describe(app, verdict, pick == Pick::Missed) {
        app.say(&words);
    }
    schedule(app);
    play::save(app);
}

fn describe(app: &App, verdict: &str, turn_passes: bool) -> Option<String> {
    let session = app.session.as_ref()?;
    let AnyGame::Memory(game) = &session.game else { return None };
    let (_, cell) = game.picks().last()?;
    let (Showing::Up(card) | Showing::Matched(card, _)) = game.showing(cell, app.now)? else { return None };
    let (name, place) = (Art::of(app, session).card(card).name(), Layout::of(app)?.place_name(cell));
    let turn = if turn_passes && game.settings().players != Players::Solo {
        players::whose_turn(app, game)
    } else {
        String::new()
    };
    Some(tf("{}, {}. {} {}", "{}，{}。{}{}", &[&name, &place, &verdict, &turn]))
}

/// Sets when the computer next picks, or a miss turns back.
pub fn schedule(app: &mut App) {
    let delay = Some(app.store.number(Setting::MISS_DELAY))
        .filter(|&delay| delay > 0 && !app.store.is_on(Setting::UNTIMED));
    let Some(session) = &mut app.session else { return };
    let wait = match &session.game {
        AnyGame::Memory(game) if game.is_computers_turn() => {
            delay.filter(|_| game.shows_miss()).max(Some(COMPUTER_PACE))
        }
        _ => delay,
    };
    session.memory_wakes = wait.map_or(Millis::MAX, |wait| app.now.saturating_add(wait));
}

pub fn tick(app: &mut App) -> bool {
    let now = app.now;
    let due = app.session.as_ref().is_some_and(|session| now >= session.memory_wakes) && app.dialog.is_none();
    let Some(game) =
        game(app).filter(|game| due && game.status(now) == Status::Playing && !document().hidden())
    else {
        return false;
    };
    if game.is_computers_turn() {
        let pick = game.computer_pick(seed(), now);
        picked(app, pick);
        return true;
    }
    let shown = game.shows_miss();
    game.hide_miss();
    shown
}
