//! The screen of a friend's challenge, or of the reply to one's own.

use lianlian::CodeError;
use lianlian::room::Code;
use lianlian_formats::challenge::{self, Challenge, Unsigned};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::results::Outcome;
use lianlian_formats::save::SavedGame;

use crate::games;
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::records::Entrant;
use crate::session::{NewGame, Session};

pub(crate) struct ChallengeScreen {
    in_address: String,
    /// It goes before what is in the address.
    typed: String,
    /// One of a reply's two games, while it is being watched.
    replay: Option<Session>,
}

#[derive(Clone, Debug)]
pub enum ChallengeMessage {
    Type(String),
    Accept,
    /// Of a reply's two games, the challenger's or the answer.
    Watch {
        answer: bool,
    },
}

pub(crate) enum ChallengeEvent {
    /// What was typed is a link or a code of another kind.
    Go(Route),
    Accepted(Box<NewGame>),
}

/// A challenge that can be accepted, or one that has come back with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub game: GameKind,
    pub pairs: usize,
    pub challenger: Entrant,
    pub answer: Option<Entrant>,
    /// The player's first result at it, if they have played it.
    pub own_answer: Option<Outcome>,
    /// Whether an earlier challenge of this game is waiting.
    pub has_earlier: bool,
}

impl ChallengeScreen {
    pub fn new(in_address: String) -> Self {
        Self { in_address, typed: String::new(), replay: None }
    }

    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// `None` while there is no text to read.
    pub fn invitation(&self, cx: &Context) -> Option<Result<Invitation, CodeError>> {
        Some(self.read()?.and_then(|challenge| Invitation::of(challenge, cx).ok_or(CodeError::OtherGame)))
    }

    pub fn replay(&self) -> Option<&Session> {
        self.replay.as_ref()
    }

    pub fn replay_mut(&mut self) -> Option<&mut Session> {
        self.replay.as_mut()
    }

    pub fn close_replay(&mut self) {
        self.replay = None;
    }

    pub fn update(&mut self, message: ChallengeMessage, cx: &mut Context) -> Option<ChallengeEvent> {
        match message {
            ChallengeMessage::Type(text) => {
                let is_pasted = text.len() > self.typed.len() + 1;
                self.typed = text;
                other_route(&self.typed, is_pasted).map(ChallengeEvent::Go)
            }
            ChallengeMessage::Accept => {
                let Challenge { theme, challenger, .. } = self.read()?.ok()?;
                let slot = Slot::Challenge(challenger.game.kind());
                let dealt = games::driver(challenger.game)?.again().into();
                let saved = SavedGame {
                    rival: challenger.code,
                    rival_name: challenger.signature.name,
                    rival_practice: challenger.signature.is_practice,
                    theme,
                    ..SavedGame::default()
                };
                Some(ChallengeEvent::Accepted(Box::new(NewGame { slot, dealt, saved })))
            }
            ChallengeMessage::Watch { answer } => {
                let Challenge { theme, challenger, reply } = self.read()?.ok()?;
                let reply = reply?;
                let watched = if answer { reply } else { challenger };
                self.replay = Session::watching(watched.game, theme, cx);
                None
            }
        }
    }

    fn read(&self) -> Option<Result<Challenge, CodeError>> {
        let text = if self.typed.is_empty() { &self.in_address } else { &self.typed };
        (!text.trim().is_empty()).then(|| challenge::read(text))
    }
}

impl Invitation {
    fn of(Challenge { challenger: first, reply, .. }: Challenge, cx: &Context) -> Option<Self> {
        let game = first.game.kind();
        let slot = Slot::Challenge(game).to_string();
        let challenger = Entrant::of(&first.signature, &first.game);
        let answer = reply.map(|reply| {
            let mut answer = Entrant::of(&reply.signature, &reply.game);
            answer.outcome.helped |= challenger.had_stricter_rules(&reply.game);
            answer
        });
        let answers_it = |own: &&Outcome| own.reply.as_ref().is_some_and(|text| text.contains(&first.code));
        Some(Self {
            game,
            challenger,
            answer,
            own_answer: cx.store.results().iter().filter(answers_it).min_by_key(|own| own.at).cloned(),
            pairs: games::driver(first.game)?.info().pairs,
            has_earlier: cx.store.games().any(|saved| saved.slot == slot),
        })
    }
}

/// The reply that is kept with the result that has this id.
pub(crate) fn stored_reply(result: &str, cx: &Context) -> Option<Unsigned> {
    let text = cx.store.results().get(result)?.reply.as_ref()?;
    challenge::read(text).ok()?.into_reply()
}

/// A short link is followed only if it was pasted whole: half of one that is being typed is an address too.
fn other_route(text: &str, is_pasted: bool) -> Option<Route> {
    if let Some(start) = text.find("#/d/") {
        return Some(Route::parse(&text[start..]));
    }
    if is_pasted && let Some(start) = text.find("#/play/").or_else(|| text.find("#/r/")) {
        return text[start..].split_whitespace().next().map(Route::parse);
    }
    Code::parse(&text.replace(char::is_whitespace, "")).map(Route::room)
}
