//! Rules taught by doing: a few small boards each, played by the game's own rules.

use std::rc::Rc;

use lianlian::link::{Board, Clock, Game, Level, Settings, Shift, Slot};
use lianlian::{Cell, Face, Millis};
use lianlian_scene::layout::Shape;
use lianlian_scene::{BoardView, Pieces};

use super::deal_info::LARGEST_TILE;
use super::driver::LinkDriver;
use crate::decks::card_set::CardSet;
use crate::games::driver::{DescribeGame, GameDriver, UpdateContext};
use crate::navigation::topic::{Step, Topic};
use crate::platform::context::Context;
use crate::platform::effect::Focus;
use crate::records::Stars;
use crate::settings::{Preference, Preferences};

/// Long enough to watch the line.
const PAUSE: Millis = 900;

impl Step {
    /// A capital is a frozen tile, and a small letter a veiled one: A and a have face 1.
    fn rows(self) -> [&'static str; 3] {
        match self {
            Self::Straight => ["....", "1..1", "...."],
            Self::OneTurn => ["1...", ".##.", "#..1"],
            Self::TwoTurns => ["....", "1##1", ".##."],
            Self::ClearTheWay => ["...#", "12.1", "#2##"],
            Self::Thaw => ["1..1", "B..2", "...."],
            Self::ThawInTurn => ["1..1", "B..B", "C..C"],
            Self::Lift => ["....", "1..a", "...."],
            Self::Recall => ["a..b", "....", "b..a"],
        }
    }

    fn driver(self) -> Option<LinkDriver> {
        let slot = |mark: u8| match mark {
            b'#' => Slot::Wall,
            b'.' => Slot::Empty,
            // In ASCII, 1, A and a all end in 1.
            face => Face::new(face & 0xf).map_or(Slot::Empty, Slot::Tile),
        };
        let rows: Vec<Vec<Slot>> = self.rows().iter().map(|row| row.bytes().map(slot).collect()).collect();
        let board = Board::new(&rows, false, Shift::None).ok()?;
        let marked = |is_marked: fn(&u8) -> bool| -> Vec<Cell> {
            let marks = board.slots().zip(self.rows().concat().into_bytes());
            marks.filter(|(_, mark)| is_marked(mark)).map(|((cell, _), _)| cell).collect()
        };
        let ice = marked(u8::is_ascii_uppercase);
        let veils = marked(u8::is_ascii_lowercase);
        let mut game = Game::new(Settings::free(Clock::None), board.with_ice(ice).ok()?).with_veils(veils);
        game.start(0);
        Some(LinkDriver::new(game))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonView {
    pub topic: Topic,
    pub step: Step,
    /// Among the topic's steps, from 0.
    pub place: usize,
    pub is_over: bool,
    /// Once it is over: the level to try it on, if that is open.
    pub onward: Option<Level>,
}

pub(crate) struct Lesson {
    view: LessonView,
    driver: LinkDriver,
    card_set: CardSet,
    /// Set while a cleared board is still shown.
    next_at: Option<Millis>,
}

impl Lesson {
    pub fn at(topic: Topic, place: usize) -> Option<Self> {
        let step = *topic.steps().get(place)?;
        let view = LessonView { topic, step, place, is_over: false, onward: None };
        Some(Self { view, driver: step.driver()?, card_set: CardSet::of_labels(&[]), next_at: None })
    }

    pub fn view(&self) -> LessonView {
        self.view
    }

    pub fn pick(&mut self, cell: Cell, cx: &mut Context) {
        // Of the player's settings for real games, only the time that they need has a say here.
        let Preferences { untimed, miss_delay, .. } = **cx.store.preferences();
        let preferences = &Preferences { untimed, miss_delay, ..Preferences::default() };
        let mut turn = UpdateContext {
            time: cx.now.steady,
            preferences,
            card_set: &self.card_set,
            rng: &mut cx.rng,
            out: &mut cx.out,
        };
        self.driver.pick(cell, &mut turn);
        if self.driver.engine().board().is_cleared() && !self.view.is_over {
            self.next_at.get_or_insert(cx.now.steady + PAUSE);
        }
    }

    /// Moves on, if the time for that has come.
    pub fn settle(&mut self, cx: &mut Context) {
        if self.next_at.take_if(|at| *at <= cx.now.steady).is_none() {
            return;
        }
        if let Some(next) = Self::at(self.view.topic, self.view.place + 1) {
            *self = next;
        } else {
            self.view.is_over = true;
            self.view.onward =
                self.view.topic.first_level().filter(|&level| Stars::of(cx.store.results()).is_open(level));
            if self.view.topic == Topic::Paths {
                cx.store.set(&Preference::HadLesson(true));
            }
            cx.out.focus(Focus::Result);
        }
    }

    pub fn next_wake(&self, cx: &Context) -> Option<Millis> {
        self.next_at
            .map(|at| at.saturating_sub(cx.now.steady))
            .or_else(|| self.driver.next_wake(cx.now.steady))
    }

    pub fn board(&self, cx: &Context) -> BoardView {
        let board = self.driver.engine().board();
        BoardView {
            deal: self.view.step as u64,
            shape: Rc::new(Shape {
                prefers_upright: true,
                ..Shape::even(board.cols(), board.rows(), 0.0, LARGEST_TILE)
            }),
            pieces: Pieces::Tiles,
            cells: self.driver.looks(Some(&self.card_set), cx.now.steady),
            trace: self.driver.trace(),
            spotlight: None,
            guide: Vec::new(),
            shows_corners: false,
            enlarges: false,
            shows_whole: false,
            is_lenient: false,
        }
    }
}

#[test]
fn each_board_takes_the_turns_that_it_is_named_for() {
    let turns = Topic::Paths.steps().iter().map(|step| {
        let board = step.driver().unwrap().engine().board().clone();
        let ones: Vec<Cell> = board.tiles().filter(|tile| tile.1.number() == 1).map(|tile| tile.0).collect();
        board.path(ones[0], ones[1]).ok().or_else(|| board.detour(ones[0], ones[1])).unwrap().turns()
    });
    assert!(turns.eq(0..4));
}
