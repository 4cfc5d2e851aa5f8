//! What every component has at hand: the page's text, and a way to ask for things.

use std::ops::Deref;

use lianlian_locales::Text;
use yew::prelude::*;

use crate::action::Action;

#[derive(Clone, PartialEq)]
pub struct Ui {
    text: Text,
    /// Whether the page is in another site's frame, where nothing may lead away from the game.
    pub is_embedded: bool,
    act: Callback<Action>,
}

impl Ui {
    pub fn new(text: Text, is_embedded: bool, act: Callback<Action>) -> Self {
        Self { text, is_embedded, act }
    }

    pub fn act(&self, action: impl Into<Action>) {
        self.act.emit(action.into());
    }

    /// A listener that asks for the same thing each time.
    pub fn on<E>(&self, action: impl Into<Action>) -> Callback<E> {
        let act = self.act.clone();
        let action = action.into();
        Callback::from(move |_| act.emit(action.clone()))
    }

    /// The same for a form, which is not sent anywhere.
    pub fn on_submit(&self, action: impl Into<Action>) -> Callback<SubmitEvent> {
        self.on(action).reform(|event: SubmitEvent| event.prevent_default())
    }

    /// A listener that makes its action of the event.
    pub fn with<E, A: Into<Action>>(&self, action: impl Fn(E) -> A + 'static) -> Callback<E> {
        let act = self.act.clone();
        Callback::from(move |event| act.emit(action(event).into()))
    }
}

impl Deref for Ui {
    type Target = Text;

    fn deref(&self) -> &Text {
        &self.text
    }
}

#[hook]
pub fn use_ui() -> Ui {
    use_context().expect("the shell provides it")
}
