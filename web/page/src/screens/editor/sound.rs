//! One side's sound: recording it, taking it from a file, hearing it and removing it.

use std::cell::Cell;
use std::rc::Rc;

use lianlian::deck::Sound;
use lianlian_locales::t;
use lianlian_model::common::fault::Fault;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::{Icon, Ui, alert, captioned, icon, use_ui};
use crate::services::microphone::{self, MicrophoneError, Recording};
use crate::services::{files, recordings};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct SoundFieldProps {
    pub label: AttrValue,
    pub sound: UseStateHandle<Option<Sound>>,
    /// Whether either side's sound is being made. The card cannot be saved until it is.
    pub is_busy: UseStateHandle<bool>,
}

#[derive(Clone, PartialEq)]
enum State {
    Idle,
    Recording(Recording),
    NoMicrophone(MicrophoneError),
    Failed(Fault),
}

#[component]
pub fn SoundField(SoundFieldProps { label, sound, is_busy }: &SoundFieldProps) -> Html {
    let ui = use_ui();
    let state = use_state(|| State::Idle);
    let maker = Maker {
        sound: sound.setter(),
        is_busy: is_busy.setter(),
        state: state.setter(),
        is_closed: use_memo((), |()| Cell::new(false)),
    };
    // Closing the dialog lets go of the microphone.
    use_effect_with((*state).clone(), |state| {
        let state = state.clone();
        move || {
            if let State::Recording(recording) = state {
                recording.stop()
            }
        }
    });
    let is_closed = maker.is_closed.clone();
    use_effect_with((), |()| move || is_closed.set(true));
    let recording = if let State::Recording(recording) = &*state { Some(recording.clone()) } else { None };
    let is_recording = recording.is_some();
    let (recorder, may_start) = (maker.clone(), !**is_busy);
    let record = move |_| match &recording {
        Some(recording) => recording.stop(),
        None if may_start => spawn_local(recorder.clone().record()),
        None => {}
    };
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let chosen = files::listed(input.files());
        input.set_value("");
        if let Some(file) = chosen.into_iter().next() {
            let maker = maker.clone();
            maker.is_busy.set(true);
            spawn_local(async move { maker.finish(recordings::read(&file).await) });
        }
    };
    let play = use_callback((**sound).clone(), |_, sound| {
        if let Some(sound) = sound {
            recordings::play(sound)
        }
    });
    let remove = use_callback(sound.setter(), |_, sound| sound.set(None));
    html! {
        <div class="sound" role="group" aria-label={label}>
            <button class="chip" data-recording={is_recording.then_some("")} aria-disabled={(**is_busy && !is_recording).to_string()} onclick={record}>
                {captioned(Icon::MICROPHONE, if is_recording { t!(ui, "stop-recording") } else { t!(ui, "record-sound") })}
            </button>
            <label class="chip">{t!(ui, "sound-file")}<input class="unseen" type="file" accept="audio/*,.m4a,.mp3,.wav,.ogg" disabled={**is_busy} {onchange} /></label>
            if sound.is_some() {
                <button class="round" aria-label={t!(ui, "hear-sound")} title={t!(ui, "hear-sound")} onclick={play}>{icon(Icon::SOUND)}</button>
                <button class="round" aria-label={t!(ui, "remove-sound")} title={t!(ui, "remove-sound")} onclick={remove}>{icon(Icon::BIN)}</button>
            }
            if let Some(why) = problem(&ui, &state) { {alert(why)} }
        </div>
    }
}

fn problem(ui: &Ui, state: &State) -> Option<String> {
    Some(match state {
        State::Idle | State::Recording(_) => return None,
        State::NoMicrophone(MicrophoneError::Refused) => t!(ui, "microphone-refused"),
        State::NoMicrophone(MicrophoneError::Insecure) => t!(ui, "microphone-insecure"),
        State::NoMicrophone(MicrophoneError::Unavailable) => t!(ui, "microphone-unavailable"),
        State::Failed(fault) => t!(ui, "sound-not-taken", fault = wording::fault(ui, *fault)),
    })
}

#[derive(Clone)]
struct Maker {
    sound: UseStateSetter<Option<Sound>>,
    is_busy: UseStateSetter<bool>,
    state: UseStateSetter<State>,
    is_closed: Rc<Cell<bool>>,
}

impl Maker {
    async fn record(self) {
        self.is_busy.set(true);
        match microphone::start().await {
            // The dialog was closed while the browser asked.
            Ok(recording) if self.is_closed.get() => recording.stop(),
            Ok(recording) => {
                self.state.set(State::Recording(recording.clone()));
                self.finish(async { recordings::read(&recording.recorded().await?).await }.await);
            }
            Err(error) => self.state.set(State::NoMicrophone(error)),
        }
        self.is_busy.set(false);
    }

    fn finish(&self, made: Result<Sound, Fault>) {
        self.is_busy.set(false);
        match made {
            Ok(_) if self.is_closed.get() => {}
            Ok(sound) => {
                recordings::play(&sound);
                self.sound.set(Some(sound));
                self.state.set(State::Idle);
            }
            Err(fault) => self.state.set(State::Failed(fault)),
        }
    }
}
