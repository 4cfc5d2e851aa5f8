//! Simple mode: the board, the name of the latest pair, one big button, and the carer's way out.

use lianlian_board::Board;
use lianlian_locales::t;
use lianlian_model::navigation::simple_setup::SIZES;
use lianlian_model::simple::{Gate, SimpleFault, SimpleMessage, SimpleView};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::{Icon, Ui, alert, heading, icon, use_ui};
use crate::screens::decks::page::unopened;
use crate::services::device;
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct SimpleProps {
    pub view: SimpleView,
    pub board: Board,
}

#[component]
pub fn Simple(SimpleProps { view, board }: &SimpleProps) -> Html {
    let ui = use_ui();
    use_effect_with(board.clone(), Board::measure);
    use_effect_with(board.clone(), Board::restyle);
    let names: Vec<String> = view.found.iter().map(|name| wording::picture(&ui, name)).collect();
    html! {
        <main class="play simple">
            <header class="simple-bar">
                <div class="unseen">{heading(&t!(ui, "simple-mode"))}</div>
                if view.gate.is_none() { <p class="found" dir="auto">{names.join(" · ")}</p> }
                <button class="round" aria-label={t!(ui, "simple-leave")} aria-expanded={view.gate.is_some().to_string()} onclick={ui.on(SimpleMessage::ToggleGate)}>
                    {icon(Icon::LOCK)}
                </button>
                if let Some(gate) = view.gate { <GateForm {gate} /> }
            </header>
            <div class="felt" />
            <div class="stage" inert={view.offers_again}>{Html::VRef(board.element().into())}</div>
            if view.offers_again { {again(&ui)} }
            if let Some(fault) = &view.fault {
                <div class="simple-cover"><div class="card">{alert(explained(&ui, fault))}{t!(ui, "simple-how-to-leave")}</div></div>
            }
        </main>
    }
}

/// It answers the lifting finger too, since browsers send no click while a hand rests on the screen.
fn again(ui: &Ui) -> Html {
    let oncontextmenu = |event: MouseEvent| event.prevent_default();
    html! {
        <div class="simple-cover">
            <button class="again" aria-label={t!(ui, "play-again")} {oncontextmenu} onpointerup={ui.on(SimpleMessage::PlayAgain)} onclick={ui.on(SimpleMessage::PlayAgain)}>
                {icon(Icon::PLAY)}
            </button>
        </div>
    }
}

fn explained(ui: &Ui, fault: &SimpleFault) -> String {
    match fault {
        SimpleFault::Unopened(id, fault) => unopened(ui, id, *fault),
        SimpleFault::TooFewCards => t!(ui, "simple-needs-cards", count = SIZES[0].pairs()),
    }
}

#[derive(PartialEq, Properties)]
struct GateProps {
    gate: Gate,
}

/// Its field does not take the focus, or a stray tap on the lock would cover the game with a keyboard.
#[component]
fn GateForm(&GateProps { gate }: &GateProps) -> Html {
    let ui = use_ui();
    let input = use_node_ref();
    let field = input.clone();
    let onsubmit = ui.with(move |event: SubmitEvent| {
        event.prevent_default();
        let answer = field.cast::<HtmlInputElement>().map(|field| {
            let answer = field.value();
            field.set_value("");
            answer
        });
        SimpleMessage::Leave(device::plain(&answer.unwrap_or_default()))
    });
    let [first, second] = gate.factors;
    html! {
        <form class="gate" {onsubmit}>
            <p role="alert">{if gate.was_missed { t!(ui, "simple-wrong") } else { t!(ui, "simple-gate") }}</p>
            <label>
                <span>{format!("{first} × {second} =")}</span>
                <input ref={input} inputmode="numeric" maxlength="3" autocomplete="off" enterkeyhint="go" />
            </label>
            <button class="round" aria-label={t!(ui, "simple-check")}>{icon(Icon::TICK)}</button>
        </form>
    }
}
