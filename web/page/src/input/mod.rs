//! What comes to the page as a whole, rather than to one control.

mod gestures;
mod guard;
mod page_events;
pub mod shortcuts;

use yew::Callback;

use crate::action::Action;
use crate::tasks::Handle;

pub fn listen(handle: &Handle, act: &Callback<Action>) {
    guard::listen();
    page_events::listen(handle, act);
    shortcuts::listen(handle);
}
