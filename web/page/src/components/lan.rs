//! An address that other devices can open. On the program's own computer that takes a switch.

use gloo::timers::callback::Timeout;
use lianlian::room::lan::{Address, Status};
use lianlian_locales::t;
use lianlian_model::settings::Preference;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::fields::{Select, field};
use super::frames::alert;
use super::ui::Ui;
use crate::services::address::{self, Reach};
use crate::services::{host, lan};

/// In milliseconds.
const ASK_EVERY: u32 = 2000;
/// After so many answers with no guest, the usual causes are shown unasked.
const ANSWERS_BEFORE_HELP: u32 = 10;

#[derive(Clone, Default, PartialEq)]
struct State {
    status: Option<Status>,
    /// How often it has been asked since the switch last moved.
    answers: u32,
    /// Where the switch is going, until the program has answered.
    wanted: Option<bool>,
    has_failed: bool,
}

pub struct Lan {
    state: UseStateHandle<State>,
    chosen: usize,
}

/// `preferred` is the address that the player chose before, if any.
#[hook]
pub fn use_lan(preferred: &str) -> Lan {
    let state = use_state(State::default);
    let setter = state.setter();
    use_effect_with((*state).clone(), move |state| {
        let State { answers, wanted, has_failed, .. } = *state;
        let is_waiting = state.status.as_ref().is_some_and(|status| status.is_on && !status.has_guest);
        let is_own_computer = host::is_program() && address::of_page().1 == Reach::Nobody;
        let should_ask = is_own_computer && wanted.is_none() && (answers == 0 || is_waiting);
        let (asking, abort) = futures_util::future::abortable(async move {
            setter.set(State { status: lan::status().await, answers: answers + 1, wanted: None, has_failed });
        });
        let wait = if answers == 0 { 0 } else { ASK_EVERY };
        let timer = should_ask.then(|| Timeout::new(wait, || spawn_local(async { _ = asking.await })));
        move || {
            drop(timer);
            abort.abort();
        }
    });
    let addresses = state.status.as_ref().map_or(&[][..], |status| &status.addresses);
    let chosen = addresses.iter().position(|address| address.url == preferred).unwrap_or(0);
    Lan { state, chosen }
}

impl Lan {
    /// The page's address as others know it, and who can open that.
    pub fn page(&self) -> (String, Reach) {
        match self.status().and_then(|status| status.addresses.get(self.chosen)) {
            Some(address) => (address.url.clone(), Reach::Network),
            None => address::of_page(),
        }
    }

    /// `None` unless this is the program's own computer.
    pub fn status(&self) -> Option<&Status> {
        self.state.status.as_ref()
    }

    pub fn switch(&self, ui: &Ui) -> Html {
        let Some(status) = self.status().filter(|status| status.can_switch) else { return Html::default() };
        let checked = self.state.wanted.unwrap_or(status.is_on);
        let state = self.state.clone();
        let onchange = Callback::from(move |_| toggle(state.clone()));
        html! {
            <>
                {field(t!(ui, "let-phones-join"), html! { <input type="checkbox" role="switch" {checked} {onchange} /> })}
                if self.state.has_failed { {alert(t!(ui, "lan-not-switched"))} }
                if status.is_on && status.addresses.is_empty() { {alert(t!(ui, "no-network"))} }
            </>
        }
    }

    /// Why a phone may not get in.
    pub fn help(&self, ui: &Ui) -> Html {
        let Some(status) = self.status().filter(|status| !status.addresses.is_empty()) else {
            return Html::default();
        };
        let is_overdue = !status.has_guest && self.state.answers >= ANSWERS_BEFORE_HELP;
        html! {
            <details open={is_overdue}>
                <summary>{t!(ui, "phones-cannot-join")}</summary>
                <ul class="causes">
                    <li>{t!(ui, "cause-firewall")}</li>
                    <li>{t!(ui, "cause-guest-network")}</li>
                    <li>{t!(ui, "cause-adapter")}</li>
                </ul>
                if status.addresses.len() > 1 { {address_chooser(ui, &status.addresses, self.chosen)} }
            </details>
        }
    }
}

fn toggle(state: UseStateHandle<State>) {
    let before = (*state).clone();
    let Some(status) = before.status.as_ref().filter(|_| before.wanted.is_none()) else {
        // Drawing it again puts the switch back.
        return state.set(before);
    };
    let wanted = !status.is_on;
    state.set(State { wanted: Some(wanted), ..before.clone() });
    spawn_local(async move {
        state.set(match lan::switch(wanted).await {
            Ok(status) => State { status: Some(status), answers: 1, wanted: None, has_failed: false },
            Err(_) => State { has_failed: true, ..before },
        });
    });
}

/// Only the host can know which network the phones are on.
fn address_chooser(ui: &Ui, addresses: &[Address], chosen: usize) -> Html {
    let option = |Address { url, adapter }: &Address| {
        let host = url.trim_start_matches("http://").trim_end_matches('/');
        (url.clone(), if adapter.is_empty() { host.into() } else { format!("{host} · {adapter}") })
    };
    let options: Vec<(String, String)> = addresses.iter().map(option).collect();
    let addresses = addresses.to_vec();
    let onchoose = ui.with(move |index: usize| Preference::RoomAddress(addresses[index].url.clone()));
    field(t!(ui, "try-another-address"), html! { <Select {options} chosen={Some(chosen)} {onchoose} /> })
}
