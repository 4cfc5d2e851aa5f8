//! A way to the model from work that outlasts an event.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use lianlian_model::platform::notice::Notice;
use lianlian_model::{Effect, Message, Model, Now};
use yew::Callback;

#[derive(Clone)]
pub struct Handle {
    model: Rc<RefCell<Model>>,
    /// Updates the model, and sees to all that follows.
    deliver: Callback<Message>,
}

impl Handle {
    pub fn new(model: Model, deliver: Callback<Message>) -> Self {
        Self { model: Rc::new(RefCell::new(model)), deliver }
    }

    /// It must be dropped before anything is sent.
    pub fn model(&self) -> Ref<'_, Model> {
        self.model.borrow()
    }

    /// For `deliver` alone.
    pub fn update(&self, message: Message, now: Now) -> Vec<Effect> {
        self.model.borrow_mut().update(message, now)
    }

    pub fn send(&self, message: impl Into<Message>) {
        self.deliver.emit(message.into());
    }

    pub fn notify(&self, notice: Notice) {
        self.send(Message::Notify(notice));
    }

    #[inline(never)]
    pub fn send_later(&self, message: impl Future<Output: Into<Message>> + 'static) {
        let handle = self.clone();
        wasm_bindgen_futures::spawn_local(async move { handle.send(message.await) });
    }
}
