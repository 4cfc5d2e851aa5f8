//! Choosing what to play: a deal, an unfinished game, a challenge or a pasted board.

use lianlian::CodeError;
use lianlian::room::Code;
use lianlian_formats::challenge::{self, Challenge};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::results::Outcome;
use lianlian_formats::save::SavedGame;

use super::state::Model;
use crate::games::link::pasted::{Labelled, PasteForm};
use crate::games::memory::Seating;
use crate::games::{self, Dealt};
use crate::message::{Dialog, GameMessage};
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::effect::Effect;
use crate::records::Entrant;
use crate::session::Session;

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

impl Model {
    /// What was typed into the challenge field or, failing that, came in the address.
    pub fn invitation(&self) -> Option<Result<Invitation, CodeError>> {
        let invitation = |Challenge { challenger: first, reply, .. }| {
            let game = first.game.ranking().game();
            let slot = Slot::Challenge(game).to_string();
            let challenger = Entrant::of(&first.signature, &first.game);
            let answer = reply.map(|reply| {
                let mut answer = Entrant::of(&reply.signature, &reply.game);
                answer.outcome.helped |= challenger.had_stricter_rules(&reply.game);
                answer
            });
            let answers_it =
                |own: &&Outcome| own.reply.as_ref().is_some_and(|text| text.contains(&first.code));
            let own_answer =
                self.store().results().iter().filter(answers_it).min_by_key(|own| own.at).cloned();
            Invitation {
                game,
                challenger,
                answer,
                own_answer,
                pairs: games::driver(first.game).map_or(0, |driver| driver.info().pairs),
                has_earlier: self.cx.store.games().any(|saved| saved.slot == slot),
            }
        };
        Some(self.challenge()?.map(invitation))
    }

    /// Of the game on screen, if it is played Together.
    pub fn seating(&self) -> Option<Seating> {
        Seating::of(self.session.as_ref()?.game(), self.store().preferences())
    }

    pub(super) fn choose_game(&mut self, message: GameMessage) {
        let preferences = self.cx.store.preferences().clone();
        match message {
            GameMessage::Deal(slot) => {
                let Some(dealt) = games::deal(slot, &mut self.cx) else { return };
                let slot = dealt.recipe.as_ref().map_or(slot, |recipe| recipe.slot());
                self.dialog = None;
                match self.session.as_mut().filter(|session| session.slot() == slot) {
                    Some(session) => session.replace(dealt, &mut self.cx),
                    None => self.begin(slot, dealt, SavedGame::default()),
                }
            }
            GameMessage::Seat { seating, wants_new_game } => {
                let can_go_on = self.seating().is_some_and(|seated| seated.is_same_table(&seating));
                seating.preferences().for_each(|preference| self.cx.store.set(&preference));
                self.dialog = None;
                if wants_new_game || !can_go_on {
                    self.choose_game(GameMessage::Deal(Slot::Together));
                }
            }
            GameMessage::Renumber(number) => {
                let Some(session) = &mut self.session else { return };
                self.dialog = session.stake_in_restart(&self.cx).map(|stake| Dialog::Renumber(number, stake));
                if self.dialog.is_none() {
                    session.renumber(number, &mut self.cx);
                }
            }
            GameMessage::ConfirmRenumber => {
                if let (Some(Dialog::Renumber(number, _)), Some(session)) =
                    (self.dialog.take(), &mut self.session)
                {
                    session.renumber(number, &mut self.cx);
                }
            }
            GameMessage::Choose(slot, id) => self.cx.tab.claim(slot, &id),
            GameMessage::Discard(id) => {
                self.dialog = None;
                let saved = self.cx.store.game(&id).filter(|_| self.session.is_none()).cloned();
                if let Some(session) = saved.and_then(|saved| Session::resumed(saved, &self.cx)) {
                    session.discard(&mut self.cx);
                }
            }
            GameMessage::TypeCode(text) => {
                // A link that is pasted whole is followed; half of one that is being typed is not.
                let is_pasted = text.len() > self.typed_code.len() + 1;
                let short =
                    ["#/play/", "#/r/"].into_iter().find_map(|start| text.find(start)).filter(|_| is_pasted);
                let short = short.and_then(|at| text[at..].split_whitespace().next());
                let room = Code::parse(&text.replace(char::is_whitespace, "")).map(Route::Room);
                let route = text.find("#/d/").map(|at| &text[at..]).or(short).map(Route::parse).or(room);
                self.typed_code = text;
                route.into_iter().for_each(|route| self.go(route));
            }
            GameMessage::AcceptChallenge => {
                let Some(Ok(Challenge { theme, challenger, .. })) = self.challenge() else { return };
                let slot = Slot::Challenge(challenger.game.ranking().game());
                let saved = SavedGame {
                    rival: challenger.code,
                    rival_name: challenger.signature.name,
                    rival_practice: challenger.signature.is_practice,
                    theme,
                    ..SavedGame::default()
                };
                if let Some(driver) = games::driver(challenger.game) {
                    self.begin(slot, driver.again(), saved);
                }
            }
            GameMessage::Reply(id) => {
                let text = self.store().results().get(&id).and_then(|outcome| outcome.reply.as_ref());
                let reply = text.and_then(|text| challenge::read(text).ok()?.into_reply());
                self.dialog = reply.map(Dialog::Share);
            }
            GameMessage::Watch { answer } => {
                let Some(Ok(Challenge { theme, challenger, reply: Some(reply) })) = self.challenge() else {
                    return;
                };
                let watched = if answer { reply } else { challenger };
                self.session = Session::on_show(watched.game, theme, &mut self.cx);
            }
            GameMessage::TypeBoard(text) => self.pasted = PasteForm::with_text(text),
            GameMessage::ReadBoard => {
                self.cx.out.effects.extend(self.pasted.question(&preferences).map(Effect::ReadBoard));
            }
            GameMessage::BoardRead(asked, answer) => {
                if self.route == Route::Setup(GameKind::Link)
                    && self.pasted.question(&preferences) == Some(asked)
                {
                    let game = self.pasted.on_answer(answer, &preferences);
                    self.begin_pasted(game);
                }
            }
            GameMessage::AcceptBoard { shuffled } => {
                let game = self.pasted.accept(shuffled.then(|| self.cx.rng.next_u64()), &preferences);
                self.begin_pasted(game);
            }
        }
    }

    fn begin_pasted(&mut self, game: Option<Labelled>) {
        if let Some((game, labels)) = game
            && let Some(driver) = games::driver(game.into())
        {
            self.begin(Slot::Pasted, driver, SavedGame { labels, ..SavedGame::default() });
        }
    }

    fn begin(&mut self, slot: Slot, dealt: impl Into<Dealt>, saved: SavedGame) {
        if let Some(mut earlier) = self.session.take() {
            earlier.step_away(&mut self.cx);
        }
        let session = Session::begun(slot, dealt.into(), saved, &mut self.cx);
        self.go_to_session(session);
    }

    fn challenge(&self) -> Option<Result<Challenge, CodeError>> {
        let Route::Challenge(in_address) = &self.route else { return None };
        let text = if self.typed_code.is_empty() { in_address } else { &self.typed_code };
        (!text.trim().is_empty()).then(|| challenge::read(text))
    }
}
