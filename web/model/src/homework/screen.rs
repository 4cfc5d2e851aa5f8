//! The screen that a homework link opens.

use std::rc::Rc;

use lianlian::matching::Drill;
use lianlian::room::{Step, Tally, player_name};
use lianlian::{Cell, Millis};
use lianlian_formats::homework::{Attempt, Homework};
use lianlian_formats::result_code::ResultCode;
use lianlian_scene::BoardView;

use super::attempts;
use crate::common::fault::Fault;
use crate::decks::card_set::CardSet;
use crate::decks::cards::{self, Card};
use crate::decks::id::DeckId;
use crate::decks::library::DeckTitle;
use crate::games;
use crate::games::driver::{Reaction, RoomDriver};
use crate::navigation::route::Route;
use crate::platform::context::Context;
use crate::platform::effect::{Effect, Focus};
use crate::platform::notice::Sound;
use crate::playfield::{Playfield, Teaching, ViewOptions};
use crate::reports;
use crate::settings::Preference;

#[derive(Clone, Debug)]
pub enum HomeworkMessage {
    /// Begins under this name, or goes on with what was done under it.
    Start(String),
    Stop,
    /// For a teacher on another device than the one that set it.
    Collect,
}

pub(crate) enum HomeworkEvent {
    Go(Route),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HomeworkView {
    pub deck: DeckTitle,
    pub units: Vec<String>,
    pub cards: usize,
    pub goal: u8,
    /// Right answers, for the whole of it.
    pub needed: usize,
    /// What the name field holds at first.
    pub name: String,
    pub lacks_name: bool,
    pub work: Option<Work>,
    pub is_playing: bool,
    pub can_keep: bool,
}

/// What has been done under that name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Work {
    /// The right answers that are still needed.
    pub left: usize,
    /// Empty during play.
    pub code: String,
    pub missed: Vec<Card>,
}

pub(crate) struct HomeworkScreen {
    homework: Homework,
    card_set: CardSet,
    play: Option<Play>,
    is_playing: bool,
    lacks_name: bool,
}

struct Play {
    attempt: Attempt,
    playfield: Playfield<dyn RoomDriver>,
}

impl HomeworkScreen {
    /// `text` follows `#/h/`.
    pub fn open(text: &str, cx: &mut Context) -> Result<Self, Fault> {
        let homework = Homework::read(text)?;
        let id = DeckId::linked(&homework.data);
        cx.need_deck(&id);
        let card_set = CardSet::new(id, Rc::new(cards::from_text(homework.deck.clone())), &homework.cards, 0);
        let mut screen = Self { homework, card_set, play: None, is_playing: false, lacks_name: false };
        screen.play = screen.stored_play(&player_name(&cx.store.preferences().own_name), cx);
        Ok(screen)
    }

    pub fn deck(&self) -> &DeckId {
        &self.card_set.id
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn update(&mut self, message: HomeworkMessage, cx: &mut Context) -> Option<HomeworkEvent> {
        match message {
            HomeworkMessage::Start(name) => self.start(player_name(&name), cx),
            HomeworkMessage::Stop => self.stop(cx),
            HomeworkMessage::Collect => {
                let report = reports::of_homework(&self.homework, cx.now.wall);
                let route = Route::Reports(report.id.clone());
                cx.out.push_effect(Effect::PutReport(Rc::new(report)));
                return Some(HomeworkEvent::Go(route));
            }
        }
        None
    }

    #[inline(never)]
    pub fn pick(&mut self, cell: Cell, cx: &mut Context) {
        let Some(Play { attempt, playfield }) = self.play.as_mut().filter(|_| self.is_playing) else {
            return;
        };
        let preferences = cx.store.preferences().clone();
        let picked =
            playfield.update(cx.now.steady, &preferences, cx, |driver, cx| driver.pick_step(cell, 0, cx));
        let Some((reaction, Some(Step::Pair(front, back)))) = picked else { return };
        attempt.tries.push((front, back));
        attempts::store(&self.homework, attempt, &mut cx.store);
        if let Reaction::Answered { face, is_right } = reaction {
            playfield.log_answer(face, is_right, cx);
        }
        if self.is_done() {
            cx.out.sound(Sound::Win);
            self.stop(cx);
        }
    }

    /// After any message.
    #[inline(never)]
    pub fn settle(&mut self, cx: &mut Context) {
        let preferences = cx.store.preferences().clone();
        if let Some(play) = self.play.as_mut().filter(|_| self.is_playing) {
            play.playfield.update(cx.now.steady, &preferences, cx, |driver, cx| driver.wake(cx));
        }
    }

    /// Another tab may have gone on with the same attempt.
    #[inline(never)]
    pub fn follow_store(&mut self, cx: &mut Context) {
        let Some(Play { attempt, .. }) = &self.play else { return };
        let stored = attempts::stored(&self.homework, &attempt.name, &cx.store);
        if let Some(play) = stored.filter(|stored| stored != attempt).and_then(|stored| self.resume(stored)) {
            self.play = Some(play);
            self.is_playing &= !self.is_done();
        }
    }

    pub fn next_wake(&self, cx: &Context) -> Option<Millis> {
        self.play.as_ref().filter(|_| self.is_playing)?.playfield.driver().next_wake(cx.now.steady)
    }

    #[inline(never)]
    pub fn board(&self, cx: &Context) -> Option<BoardView> {
        let play = self.play.as_ref().filter(|_| self.is_playing)?;
        let options = ViewOptions {
            id: play.attempt.number.into(),
            time: cx.now.steady,
            shows_faces: true,
            may_widen: true,
        };
        Some(play.playfield.view(options, cx))
    }

    pub fn teaching(&self, cx: &Context) -> Option<Teaching> {
        self.play.as_ref().filter(|_| self.is_playing)?.playfield.teaching(cx.now.steady, cx)
    }

    pub fn view(&self, cx: &Context) -> HomeworkView {
        let own_name = &cx.store.preferences().own_name;
        HomeworkView {
            deck: DeckTitle::of(self.deck().clone(), &self.card_set.deck),
            units: reports::unit_names(&self.card_set.deck),
            cards: self.homework.cards.len(),
            goal: self.homework.goal,
            needed: self.homework.answers_needed(),
            name: self.play.as_ref().map_or(own_name, |play| &play.attempt.name).clone(),
            lacks_name: self.lacks_name,
            work: self.work(),
            is_playing: self.is_playing,
            can_keep: cx.library.can_keep(self.deck()),
        }
    }

    fn work(&self) -> Option<Work> {
        let attempt = &self.play.as_ref()?.attempt;
        let drill = self.drill()?;
        let left = drill.answers_left()?;
        if self.is_playing {
            return Some(Work { left, code: String::new(), missed: Vec::new() });
        }
        let tally = Some(Tally::of(drill)).filter(|_| !attempt.tries.is_empty())?;
        let card = |face: u8| self.card_set.cards.get(usize::from(face) - 1).cloned();
        let missed = tally.missed_faces().into_iter().filter_map(card).collect();
        let code = ResultCode {
            homework: self.homework.id,
            attempt: attempt.number,
            name: attempt.name.clone(),
            tally,
        };
        Some(Work { left, code: code.write(), missed })
    }

    fn start(&mut self, name: String, cx: &mut Context) {
        self.lacks_name = name.is_empty();
        if self.lacks_name || self.is_playing {
            return;
        }
        cx.store.note(&Preference::OwnName(name.clone()));
        self.play = self.stored_play(&name, cx).or_else(|| {
            let per_board = games::pairs_on_board(&self.card_set.cards, cx.screen);
            self.resume(Attempt { name, number: cx.rng.next_u64() as u16, per_board, tries: Vec::new() })
        });
        self.is_playing = self.play.is_some() && !self.is_done();
        if self.is_playing {
            cx.out.sound(Sound::Start);
        }
        cx.out.focus(if self.is_playing { Focus::Board } else { Focus::Heading });
    }

    fn stop(&mut self, cx: &mut Context) {
        self.is_playing = false;
        cx.out.focus(Focus::Heading);
    }

    fn stored_play(&self, name: &str, cx: &Context) -> Option<Play> {
        self.resume(attempts::stored(&self.homework, name, &cx.store)?)
    }

    fn resume(&self, attempt: Attempt) -> Option<Play> {
        let mut playfield = Playfield::new(games::for_drill(self.homework.drill(&attempt)?));
        playfield.set_card_set(Some(self.card_set.clone()));
        Some(Play { attempt, playfield })
    }

    fn drill(&self) -> Option<&Drill> {
        self.play.as_ref()?.playfield.driver().drill()
    }

    fn is_done(&self) -> bool {
        self.drill().and_then(Drill::answers_left) == Some(0)
    }
}
