//! Stopping, before any control receives it, the part of a gesture that would do a second thing.

use std::cell::RefCell;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::gestures::{Gestures, Target};

const CONTROLS: &str = "button, a, label, summary";

/// An element, the words on it, and whether it is the summary of something open.
type Identity = (Element, Option<String>, bool);

thread_local!(static GESTURES: RefCell<Gestures<Identity>> = const { RefCell::new(Gestures::new()) });

pub fn listen() {
    capture("pointerdown", |event: &PointerEvent, gestures| {
        let at = [event.client_x(), event.client_y()].map(f64::from);
        gestures.press(target(event), at, event.time_stamp(), event.pointer_type() != "mouse");
    });
    capture("pointerup", |event: &PointerEvent, gestures| {
        gestures.release(event.time_stamp());
        if gestures.is_second_tap() {
            event.stop_propagation();
        }
    });
    capture("mousedown", |event: &MouseEvent, gestures| {
        if event.detail() > 1 {
            gestures.count_as_double();
        }
        stop_if_stray(event, gestures);
    });
    capture("click", |event: &MouseEvent, gestures| {
        if event.detail() > 0 {
            gestures.click(target(event));
        }
        stop_if_stray(event, gestures);
        // The pick was made when the pointer lifted. Each listener that saw its click would delay the frame.
        if event.detail() > 0 && within(event, "[data-cell]").is_some() {
            event.stop_propagation();
        }
    });
    // A held key would go on to press each button that the focus moves to.
    capture("keydown", |event: &KeyboardEvent, _| {
        if event.repeat() && matches!(&*event.key(), "Enter" | " ") && within(event, "button, a").is_some() {
            event.prevent_default();
        }
    });
}

fn capture<E: JsCast + 'static>(kind: &'static str, handler: fn(&E, &mut Gestures<Identity>)) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), kind, options, move |event| {
        if let Some(event) = event.dyn_ref() {
            GESTURES.with_borrow_mut(|gestures| handler(event, gestures));
        }
    })
    .forget();
}

/// A click that counts no presses comes from a key or from assistive technology.
fn stop_if_stray(event: &MouseEvent, gestures: &Gestures<Identity>) {
    let has_left_board = gestures.began_on_board() && within(event, "[data-cell]").is_none();
    if event.detail() > 0
        && gestures.is_recent(event.time_stamp())
        && (has_left_board || gestures.is_second_tap())
    {
        event.prevent_default();
        event.stop_propagation();
    }
}

fn target(event: &Event) -> Target<Identity> {
    let control = |element: Element| {
        let words = element.text_content();
        let is_open = element.matches("[open] > summary").unwrap_or_default();
        Target::Control((element, words, is_open))
    };
    (within(event, "[data-cards] [data-cell]").map(|card| Target::Card((card, None, false))))
        .or_else(|| within(event, "[data-cell]").map(|tile| Target::Tile((tile, None, false))))
        .or_else(|| within(event, CONTROLS).map(control))
        .unwrap_or(Target::Nothing)
}

fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
