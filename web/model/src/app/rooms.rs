//! Passing messages to a room.

use lianlian::room::Code;

use super::state::Model;
use crate::message::Dialog;
use crate::navigation::route::Route;
use crate::platform::effect::{Effect, Focus};
use crate::room::{self, EntryView, RoomEntry, RoomEvent, RoomMessage, RoomView};

impl Model {
    pub fn room(&self) -> Option<RoomView> {
        self.room.as_ref()?.room(&self.cx)
    }

    pub fn room_entry(&self) -> Option<EntryView> {
        self.room.as_ref().map(|room| room.form(&self.cx))
    }

    pub fn has_room_board(&self) -> bool {
        self.room.as_ref().is_some_and(RoomEntry::shows_board)
    }

    pub fn last_room(&self) -> Option<Code> {
        room::remembered_room(&self.cx)
    }

    pub(super) fn in_room(&mut self, message: RoomMessage) {
        let event = self.room.as_mut().and_then(|room| room.update(message, &mut self.cx));
        self.on_room_event(event);
    }

    pub(super) fn follow_room(&mut self) {
        let Some(room) = &mut self.room else { return };
        let event = room.settle(&mut self.cx);
        self.dialog.take_if(|dialog| *dialog == Dialog::EndRound && room.is_between_rounds());
        self.on_room_event(event);
    }

    fn on_room_event(&mut self, event: Option<RoomEvent>) {
        match event {
            Some(RoomEvent::Opened(code)) => {
                self.route = Route::Room(code);
                self.cx.out.push_effect(Effect::Readdress(self.route.clone()));
                self.cx.out.focus(Focus::Heading);
            }
            Some(RoomEvent::CloseDialog) => self.dialog = None,
            Some(RoomEvent::Left) => self.go(Route::Friends),
            None => {}
        }
    }
}
