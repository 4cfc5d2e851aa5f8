//! The game on screen. It hands input to the game's driver, and does what follows from it.

use lianlian::{Cell, Millis};
use lianlian_formats::games::{AnyGame, Phase};
use lianlian_formats::results::Outcome;
use lianlian_formats::save::{Extras, SavedGame};
use lianlian_scene::{BoardView, Pieces};

use super::message::{SessionEvent, SessionMessage};
use super::replay::Replay;
use super::solo_game::SoloGame;
use super::tabs::{self, Follow};
use super::view::{self, PlayView};
use super::{answers, attempt, deck_choice, ending, restart, review, rounds};
use crate::common::digest::digest;
use crate::common::time::Now;
use crate::decks::id::DeckId;
use crate::games::controls::Command;
use crate::games::driver::{GameDriver, Reaction, UpdateContext};
use crate::games::recipe::Recipe;
use crate::games::{self, Dealt};
use crate::learning::due::Sitting;
use crate::navigation::route::Route;
use crate::navigation::slot::Slot;
use crate::platform::context::Context;
use crate::platform::effect::Focus;
use crate::platform::notice::{Notice, Sound};
use crate::playfield::Teaching;

pub(crate) struct Session {
    game: SoloGame,
    /// Tells this session's board from the last one's.
    board_id: u64,
    /// While one is shown, the game waits.
    replay: Option<Replay>,
    /// Whether Start was pressed before the deck had loaded.
    wants_to_start: bool,
    /// Whether the game is being played in this tab, and not merely shown.
    is_played_here: bool,
}

impl Session {
    pub(super) fn new(game: SoloGame) -> Self {
        let board_id = digest(&game.saved().id).into();
        Self { game, board_id, replay: None, wants_to_start: false, is_played_here: false }
    }

    /// Someone's finished game, to be watched and no more.
    pub fn watching(finished: AnyGame, deck: String, cx: &mut Context) -> Option<Self> {
        let saved = SavedGame { theme: deck, ..SavedGame::default() };
        let dealt = games::driver(finished.clone())?.into();
        let mut game = SoloGame::dealt(Slot::Challenge(finished.kind()), dealt, saved, cx);
        game.set_outcome(Outcome::of(&finished, String::new(), 0));
        let mut session = Self::new(game);
        session.watch(games::driver(finished)?, 0, cx);
        Some(session)
    }

    pub fn reviewing(sitting: Sitting, cx: &mut Context) -> Option<Self> {
        review::deal(sitting, cx).map(Self::new)
    }

    pub fn view(&self, cx: &Context) -> PlayView {
        view::screen(&self.game, self.replay.as_ref(), cx)
    }

    pub fn board(&self, cx: &Context) -> BoardView {
        view::board(self.board_id, &self.game, self.replay.as_ref(), cx)
    }

    pub fn teaching(&self, cx: &Context) -> Option<Teaching> {
        self.game.playfield().teaching(self.game.time(cx), cx).filter(|_| self.replay.is_none())
    }

    pub fn slot(&self) -> Slot {
        self.game.slot()
    }

    pub fn game(&self) -> AnyGame {
        self.game.driver().game()
    }

    /// The deck that it is a round of.
    pub fn deck(&self) -> Option<DeckId> {
        rounds::deck_id(&self.game)
    }

    pub fn is_running(&self, cx: &Context) -> bool {
        self.wants_to_start || matches!(self.game.phase(cx), Phase::Playing | Phase::Preview)
    }

    /// Whether nothing would be lost if it were dealt again.
    pub fn is_untouched(&self, cx: &Context) -> bool {
        self.game.phase(cx) == Phase::Ready && self.game.saved().replaces.is_none()
    }

    pub fn is_playing_tiles(&self) -> bool {
        self.game.info().pieces == Pieces::Tiles && !self.game.has_ended()
    }

    /// Whether it is a Daily that was left waiting for Start overnight.
    pub fn is_outdated_daily(&self, cx: &Context) -> bool {
        matches!(self.slot(), Slot::Daily(_, date) if date != cx.now.today)
            && self.game.phase(cx) == Phase::Ready
    }

    /// The address goes on naming the game on screen, through Restart, Take back and Practise. `None` if it does.
    pub fn corrected_address(&self, route: &Route) -> Option<Route> {
        if let Route::Deck(_, Some(kind)) | Route::Play(Slot::Deck(kind)) = route
            && *kind != self.slot().game()
        {
            return Some(Route::Deck(self.deck()?, Some(self.slot().game())));
        }
        let Route::Numbered(kind, query) = route else { return None };
        match self.game.recipe() {
            Some(recipe) if Recipe::stored(*kind, query).as_ref() == Some(recipe) => None,
            Some(recipe) => Some(recipe.route(DeckId::parse(&self.game.saved().theme).as_ref())),
            None => Some(Route::Play(self.slot())),
        }
    }

    /// How long until something changes by itself.
    pub fn next_wake(&self, cx: &Context) -> Option<Millis> {
        if self.game.is_clock_frozen() {
            return None;
        }
        let time = self.game.time(cx);
        let replay = self.replay.as_ref().and_then(|replay| replay.next_wake(time));
        let rival = self.game.rival().filter(|_| self.game.phase(cx) == Phase::Playing).and_then(|rival| {
            let played = self.game.driver().elapsed(time);
            rival.pair_times.iter().find(|&&at| at > played).map(|at| at - played)
        });
        [self.game.driver().next_wake(time), replay, rival].into_iter().flatten().min()
    }

    pub fn update(&mut self, message: SessionMessage, cx: &mut Context) -> Option<SessionEvent> {
        match message {
            SessionMessage::Pick(cell) => self.play(cx, |driver, cx| driver.pick(cell, cx)),
            SessionMessage::Peek(cell) => self.peek(cell, cx),
            SessionMessage::Command(command) => return self.command(command, cx),
            SessionMessage::TogglePause => {
                let command = match &self.replay {
                    Some(replay) => Command::RunReplay(!replay.is_running()),
                    None if self.game.is_paused(cx) => Command::Start,
                    None => Command::Pause,
                };
                return self.command(command, cx);
            }
            SessionMessage::GiveUp => {
                if attempt::stake(&self.game, cx).is_some() {
                    self.game.set_outcome(ending::record(&self.game, cx));
                }
                self.replace(restart::another_deal(&self.game, cx), cx);
            }
            SessionMessage::Renumber { number, is_confirmed } => {
                if !is_confirmed && let Some(stake) = attempt::stake_in_restart(&self.game, cx) {
                    return Some(SessionEvent::AskToRenumber(number, stake));
                }
                let recipe = self.game.recipe()?.with_number(number);
                self.replace(games::numbered(recipe, cx.store.preferences())?, cx);
            }
            SessionMessage::Studied(ticket, findings) => {
                let time = self.game.time(cx);
                let reaction = self.game.playfield_mut().on_findings(ticket, findings, time, cx);
                self.react(reaction, cx);
            }
            SessionMessage::DeckChosen => deck_choice::change(&mut self.game, cx),
        }
        None
    }

    /// Brings the session up to date, after any message. While the board is covered its clock stands still.
    pub fn settle(&mut self, is_covered: bool, cx: &mut Context) {
        let time = self.game.time(cx);
        let playfield = self.game.playfield_mut();
        if cx.store.preferences().untimed && playfield.driver_mut().drop_preview_limit(time) {
            // Which cards a game gets goes by its rules too.
            playfield.set_card_set(None);
        }
        deck_choice::apply(&mut self.game, cx);
        let has_cards = self.game.playfield().card_set().is_some();
        if has_cards && self.wants_to_start {
            self.game.release_preview();
        }
        self.game.update_clock(is_covered, cx.now);
        let starts_itself = self.game.starts_at_once() && self.game.phase(cx) == Phase::Ready;
        if has_cards && (self.wants_to_start || starts_itself) {
            self.start(cx);
        }
        if let Some(replay) = &mut self.replay {
            replay.wake(time, &mut cx.out);
        }
        self.drive(cx, |driver, cx| driver.wake(cx));
    }

    /// Records the game if it has just ended, and says whether it has. The result stays across a reload.
    pub fn record_if_ended(&mut self, cx: &mut Context) -> bool {
        let phase = self.game.phase(cx);
        if self.game.has_ended() || !phase.is_over() {
            return false;
        }
        self.game.pause(cx);
        let outcome = ending::record(&self.game, cx);
        cx.tab.set_ended(Some((self.game.snapshot(cx), outcome.clone())));
        self.game.set_outcome(outcome);
        rounds::save_next(&self.game, cx);
        cx.out.drop_remark();
        cx.out.focus(Focus::Result);
        cx.out.sound(if phase == Phase::Won { Sound::Win } else { Sound::Lose });
        true
    }

    /// The player has stopped looking: pause, where the game allows it.
    pub fn suspend(&mut self, cx: &mut Context) {
        self.wants_to_start = false;
        if let Some(replay) = &mut self.replay {
            replay.set_running(false, self.game.time(cx));
        }
        if self.game.phase(cx) == Phase::Playing && self.game.info().can_pause {
            self.game.pause(cx);
        }
        self.game.hold_timed_preview(cx);
        // Writing a game that is only on show here would disturb the tab that plays it.
        if self.is_played_here && cx.store.game(&self.game.saved().id).is_some() {
            self.game.save(cx);
        }
        self.is_played_here = false;
    }

    pub fn on_shown(&mut self, hidden_at: Now, cx: &Context) {
        self.game.catch_up(hidden_at, cx.now);
    }

    /// Follows what another tab did to the store. False if there is no game left to show.
    pub fn follow_store(&mut self, cx: &mut Context) -> bool {
        let is_running =
            self.is_played_here && matches!(self.game.phase(cx), Phase::Playing | Phase::Preview);
        match tabs::follow(&mut self.game, is_running, cx) {
            Follow::SameGame => {}
            Follow::OtherGame(Some(game)) => *self = Self::new(*game),
            Follow::OtherGame(None) => return false,
        }
        true
    }

    /// Puts this deal in the game's place, to wait for Start.
    pub fn replace(&mut self, dealt: Dealt, cx: &mut Context) {
        self.suspend(cx);
        self.switch_to(restart::replace(&self.game, dealt, cx), cx);
        // Pictures that failed to load get another chance.
        cx.library.forget_failures();
        cx.out.drop_remark();
        cx.out.focus(Focus::Panel);
    }

    fn switch_to(&mut self, game: SoloGame, cx: &mut Context) {
        *self = Self::new(game);
        cx.tab.set_ended(None);
        cx.tab.set_shown(Some(self.slot()));
        self.game.save_as_latest(cx);
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Option<SessionEvent> {
        let game = &self.game;
        match command {
            Command::Start => {
                self.wants_to_start = game.phase(cx) == Phase::Ready || game.is_paused(cx);
                if self.wants_to_start {
                    self.replay = None;
                }
            }
            Command::Pause if game.info().can_pause && game.phase(cx) == Phase::Playing => {
                self.is_played_here = true;
                self.suspend(cx);
                cx.out.focus(Focus::Panel);
            }
            Command::Practise if game.review().is_some() => {
                self.switch_to(review::practise(game, cx)?, cx);
                self.wants_to_start = true;
            }
            Command::Restart | Command::PlayAgain | Command::SameBoardAgain | Command::GiveUp
                if game.review().is_some() => {}
            Command::Restart if attempt::stake_in_restart(game, cx).is_none() => {
                self.replace(restart::another_deal(game, cx), cx);
            }
            Command::TakeBack => {
                self.switch_to(restart::take_back(game, cx)?, cx);
                cx.out.focus(Focus::Panel);
            }
            Command::NextRound | Command::Practise | Command::PlayAgain if rounds::is_round(game) => {
                self.switch_to(rounds::go_on(game, command, cx)?, cx);
                self.wants_to_start = true;
            }
            Command::PlayAgain if game.has_ended() => {
                self.replace(restart::another_deal(game, cx), cx);
                self.wants_to_start = true;
            }
            Command::SameBoardAgain if game.has_ended() => {
                self.replace(restart::same_deal(game), cx);
                self.wants_to_start = true;
            }
            Command::WatchRival if game.has_ended() => {
                self.watch(games::load(&game.saved().rival, Extras::default())?, 0, cx);
            }
            Command::WatchOwn if game.has_ended() => self.watch(games::driver(self.game())?, 0, cx),
            Command::RunReplay(is_running) => self.replay.as_mut()?.set_running(is_running, game.time(cx)),
            Command::StepReplay(by) => {
                self.replay.as_mut()?.step(by, &mut cx.out);
            }
            Command::CloseReplay => {
                self.replay = None;
                cx.out.focus(Focus::Panel);
                return Some(SessionEvent::ReplayClosed);
            }
            _ => match SessionEvent::for_command(command, game, cx) {
                Some(event) => return Some(event),
                None => self.play(cx, |driver, cx| driver.command(command, cx)),
            },
        }
        None
    }

    /// A slow press or a right click may be an accident, so it shows twins only where that costs no ranking.
    fn peek(&mut self, cell: Cell, cx: &mut Context) {
        if attempt::is_ranked(&self.game) && !self.game.driver().controls(self.game.time(cx)).meters.helped {
            self.play(cx, |driver, cx| driver.pick(cell, cx));
        } else {
            self.play(cx, |driver, cx| driver.peek(cell, cx));
        }
    }

    fn start(&mut self, cx: &mut Context) {
        self.wants_to_start = false;
        let game = &mut self.game;
        if game.phase(cx) == Phase::Ready {
            attempt::begin(game, cx);
            if !game.saved().practice && attempt::was_seen_in_challenge(game, cx) {
                cx.out.notify(Notice::SeenInChallenge);
            }
        }
        let time = game.time(cx);
        game.playfield_mut().update(time, &cx.store.preferences().clone(), cx, |driver, cx| driver.start(cx));
        if !game.slot().is_relaxed()
            && attempt::was_given_away(game, cx)
            && game.playfield_mut().driver_mut().mark_helped(time)
        {
            cx.out.notify(Notice::GivenAway);
        }
        cx.out.focus(if game.phase(cx) == Phase::Preview { Focus::Tools } else { Focus::Board });
        cx.out.sound(Sound::Start);
        // An untouched deal that nobody asked for is not worth saving.
        if game.is_under_way(cx) || cx.store.game(&game.saved().id).is_some() {
            game.save_as_latest(cx);
        }
        self.is_played_here = true;
    }

    fn watch(&mut self, whole: Box<dyn GameDriver>, first: usize, cx: &mut Context) {
        if let Some(replay) = Replay::new(whole, first, self.game.time(cx)) {
            attempt::mark_given_away(&self.game, cx);
            self.replay = Some(replay);
            cx.out.focus(Focus::Tools);
        }
    }

    /// The player's own input, which a replay shuts out.
    fn play(
        &mut self,
        cx: &mut Context,
        handle: impl FnOnce(&mut (dyn GameDriver + 'static), &mut UpdateContext) -> Reaction,
    ) {
        if self.replay.is_none() {
            self.drive(cx, handle);
        }
    }

    fn drive(
        &mut self,
        cx: &mut Context,
        handle: impl FnOnce(&mut (dyn GameDriver + 'static), &mut UpdateContext) -> Reaction,
    ) {
        let time = self.game.time(cx);
        let reaction = self.game.playfield_mut().update(time, &cx.store.preferences().clone(), cx, handle);
        self.react(reaction.unwrap_or(Reaction::None), cx);
    }

    fn react(&mut self, reaction: Reaction, cx: &mut Context) {
        match reaction {
            Reaction::None => return,
            Reaction::Changed => return self.game.save(cx),
            Reaction::Played => {}
            Reaction::Answered { face, is_right } => answers::record(&mut self.game, face, is_right, cx),
            Reaction::Hinted => attempt::mark_given_away(&self.game, cx),
            Reaction::Solved(whole, first) => {
                self.game.pause(cx);
                self.watch(whole, first, cx);
            }
        }
        self.is_played_here = true;
        ending::reopen_if_played_on(&mut self.game, cx);
        restart::discard_replaced(&mut self.game, cx);
        self.game.save_as_latest(cx);
    }
}
