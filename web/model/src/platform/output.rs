//! Where anything in the model puts what it has to say, or wants done.

use lianlian::Millis;

use super::effect::{Effect, Focus};
use super::notice::{Notice, Sound, Speech};

const REMARK_TIME: Millis = 4_500;
const NOTICE_TIME: Millis = 9_000;

#[derive(Default)]
pub(crate) struct Output {
    /// The steady clock, for timing notices.
    pub now: Millis,
    pub effects: Vec<Effect>,
    /// With when it goes.
    pub notice: Option<(Notice, Millis)>,
    /// With a count, so that the same words are read again.
    pub speech: Option<(u64, Speech)>,
    /// Whether a new release is on offer.
    pub has_update: bool,
}

impl Output {
    pub fn push_effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn notify(&mut self, notice: Notice) {
        let time = if notice.is_remark() { REMARK_TIME } else { NOTICE_TIME };
        self.notice = Some((notice, self.now + time));
    }

    /// How long until the notice goes.
    pub fn next_wake(&self) -> Option<Millis> {
        self.notice.as_ref().map(|(_, until)| until.saturating_sub(self.now))
    }

    pub fn drop_expired_notice(&mut self) {
        self.notice.take_if(|(_, until)| self.now >= *until);
    }

    pub fn drop_remark(&mut self) {
        self.notice.take_if(|(notice, _)| notice.is_remark());
    }

    pub fn announce(&mut self, speech: Speech) {
        self.speech = Some((self.speech.as_ref().map_or(0, |(count, _)| count + 1), speech));
    }

    pub fn sound(&mut self, sound: Sound) {
        self.push_effect(Effect::Sound(sound));
    }

    pub fn focus(&mut self, focus: Focus) {
        self.push_effect(Effect::Focus(focus));
    }
}
