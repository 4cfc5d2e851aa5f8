//! The board of a round, with the others' progress over it.

use lianlian::room::protocol::Refusal;
use lianlian_board::{Board, Fit};
use lianlian_locales::t;
use lianlian_model::games::controls::Meters;
use lianlian_model::navigation::route::Route;
use lianlian_model::room::{Playing, RoomView, RoundStandings};
use lianlian_model::{Dialog, Message};
use yew::prelude::*;

use super::class;
use super::controls::round_tools;
use super::standings::standings;
use crate::components::{Icon, Ui, back_link, battle, captioned, heading, note, sound_button, use_ui};
use crate::screens::session::{MeterBar, zoom_buttons};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct RoomBoardProps {
    pub room: RoomView,
    pub board: Board,
    pub fit: Fit,
    pub has_sound: bool,
}

#[component]
pub fn RoomBoard(RoomBoardProps { room, board, fit, has_sound }: &RoomBoardProps) -> Html {
    let ui = use_ui();
    use_effect_with(board.clone(), Board::measure);
    use_effect_with(board.clone(), Board::restyle);
    let Some(round) = &room.round else { return Html::default() };
    let [game, _] = wording::room_game(&ui, round.rules);
    let on_turn = round.lines.iter().find(|line| line.is_on_turn);
    let meters = Meters {
        timer: Some(round.timer),
        score: round.class.as_ref().and_then(|class| class.score?.try_into().ok()),
        pairs_left: round.class.is_none().then_some(round.pairs_left),
        ..Meters::default()
    };
    let word = match on_turn {
        _ if room.refusal == Some(Refusal::Stopped) => Some(t!(ui, "finish-without-server")),
        _ if room.refusal == Some(Refusal::NoRoom) => Some(t!(ui, "finish-alone")),
        _ if room.has_failed && !round.rules.is_table() => Some(t!(ui, "race-out-of-reach")),
        _ if !room.is_connected => Some(t!(ui, "reconnecting")),
        Some(line) if line.is_me => Some(t!(ui, "said-your-turn")),
        Some(line) => Some(t!(ui, "said-turn", player = &line.entrant.name)),
        None => round.class.as_ref().and_then(|class| class::own_team(&ui, class)),
    };
    let fight = round.battle.as_ref();
    let name_of = |player| {
        round.lines.iter().find(|line| line.index == player).map(|line| wording::entrant(&ui, &line.entrant))
    };
    let names: Vec<String> = (0..fight.map_or(0, |fight| fight.contenders.len()))
        .map(|player| name_of(player).unwrap_or_default())
        .collect();
    let attack = fight.and_then(battle::attack_name);
    html! {
        <main class="play in-room" data-battle={fight.map(|_| names.len().to_string())} data-room={room.code.to_string()} data-seat={on_turn.map(|line| line.index.to_string())}>
            <header class="bar">
                {back_link(&ui, &Route::Friends)}
                {heading(&t!(ui, "room-round", game = game, number = round.number))}
                <MeterBar {meters} level={None} />
            </header>
            {sound_button(&ui, *has_sound)}
            <div class="gauges">if fight.is_none() { {standings(&ui, round, if round.class.is_some() { &round.leaders } else { &round.lines }, "strip")} }</div>
            <div class="felt" />
            if let Some(fight) = fight { {battle::contenders(&ui, fight, &names, fit.turned)} }
            <div class="stage" data-attack={attack}>
                {Html::VRef(board.element().into())}
                {room.playing.and_then(|playing| cover(&ui, playing, round)).unwrap_or_default()}
            </div>
            if let Some(fight) = fight.filter(|_| word.is_none() && room.playing == Some(Playing::Open)) {
                {battle::news(&ui, fight, &names)}
            }
            <div class="on-felt"><p class="turn" aria-live={if round.class.is_some() && room.is_connected { "off" } else { "polite" }}>{word}</p></div>
            if fit.pans { {zoom_buttons(&ui)} }
            if room.is_host || fight.is_some() {
                <div class="tools">
                    if room.is_host && (round.class.is_some() || round.is_paused) {
                        {round_tools(&ui, round, "tool")}
                    } else if room.is_host {
                        <button class="tool" onclick={ui.on(Message::Open(Dialog::EndRound))}>{captioned(Icon::FLAG, t!(ui, "end-round"))}</button>
                    }
                    if let Some(fight) = fight { {battle::items(&ui, fight, &names)} }
                </div>
            }
        </main>
    }
}

fn cover(ui: &Ui, playing: Playing, round: &RoundStandings) -> Option<Html> {
    let [name, about] = wording::room_game(ui, round.rules);
    let middle = match playing {
        Playing::Open => return None,
        Playing::CutOff => return Some(cut_off(ui)),
        Playing::Countdown(seconds) => html! { <b key={seconds} class="count">{seconds}</b> },
        Playing::Paused => html! { <p><b>{t!(ui, "host-has-paused")}</b></p> },
        Playing::Loading => html! { <p>{t!(ui, "fetching-deck")}</p> },
    };
    Some(html! {
        <div class="cover">
            <section class="panel" aria-label={name.clone()}>
                <h2>{name}</h2>
                <div aria-live="assertive">{middle}</div>
                {note(about)}
            </section>
        </div>
    })
}

fn cut_off(ui: &Ui) -> Html {
    html! {
        <div class="cover">
            <section class="panel" role="alert">
                <h2>{t!(ui, "server-is-gone")}</h2>
                <p>{t!(ui, "table-waits")}</p>
                <a class="button" href={Route::Friends.to_string()}>{t!(ui, "play-something-else")}</a>
            </section>
        </div>
    }
}
