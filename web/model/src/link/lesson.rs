//! The path rule, taught by doing: four small boards, played by the game's own rules.

use std::rc::Rc;

use lianlian::link::{Board, Clock, Game, Settings, Shift, Slot};
use lianlian::{Cell, Face, Millis};

use super::state::{LARGEST_TILE, LinkTable};
use crate::context::Context;
use crate::effect::Focus;
use crate::layout::Shape;
use crate::preferences::{Preference, Preferences};
use crate::scene::{BoardView, Pieces};
use crate::table::{Describe, Table, Turn};
use crate::themes::art::Art;

/// Long enough to watch the line.
const BREATH: Millis = 900;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Straight,
    OneTurn,
    TwoTurns,
    /// The pair needs three turns, until another has gone.
    ClearTheWay,
}

impl Step {
    pub const ALL: [Self; 4] = [Self::Straight, Self::OneTurn, Self::TwoTurns, Self::ClearTheWay];

    fn rows(self) -> [&'static str; 3] {
        match self {
            Self::Straight => ["....", "1..1", "...."],
            Self::OneTurn => ["1...", ".##.", "#..1"],
            Self::TwoTurns => ["....", "1##1", ".##."],
            Self::ClearTheWay => ["...#", "12.1", "#2##"],
        }
    }

    fn table(self) -> Option<LinkTable> {
        let slot = |mark: u8| match mark {
            b'#' => Slot::Wall,
            b'.' => Slot::Empty,
            digit => Face::new(digit - b'0').map_or(Slot::Empty, Slot::Tile),
        };
        let rows: Vec<Vec<Slot>> = self.rows().iter().map(|row| row.bytes().map(slot).collect()).collect();
        let mut game = Game::new(Settings::free(Clock::None), Board::new(&rows, false, Shift::None).ok()?);
        game.start(0);
        Some(LinkTable::new(game))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonView {
    pub step: Step,
    pub is_over: bool,
}

pub(crate) struct Lesson {
    view: LessonView,
    table: LinkTable,
    art: Art,
    /// Set while a cleared board is still shown.
    next_at: Option<Millis>,
}

impl Lesson {
    pub fn at(step: Step) -> Option<Self> {
        let view = LessonView { step, is_over: false };
        Some(Self { view, table: step.table()?, art: Art::of_labels(&[]), next_at: None })
    }

    pub fn view(&self) -> LessonView {
        self.view
    }

    pub fn pick(&mut self, cell: Cell, cx: &mut Context) {
        // The player's settings for real games have no say here.
        let preferences = &Preferences::default();
        let mut turn = Turn { time: 0, preferences, art: &self.art, dice: &mut cx.dice, out: &mut cx.out };
        self.table.pick(cell, &mut turn);
        if self.table.game.board().is_cleared() && !self.view.is_over {
            self.next_at.get_or_insert(cx.now.steady + BREATH);
        }
    }

    /// Moves on, if the time for that has come.
    pub fn settle(&mut self, cx: &mut Context) {
        if self.next_at.take_if(|at| *at <= cx.now.steady).is_none() {
            return;
        }
        if let Some(next) = Step::ALL.get(self.view.step as usize + 1).copied().and_then(Self::at) {
            *self = next;
        } else {
            self.view.is_over = true;
            cx.store.set(&Preference::HadLesson(true));
            cx.out.focus(Focus::Result);
        }
    }

    pub fn next_wake(&self, cx: &Context) -> Option<Millis> {
        self.next_at.map(|at| at.saturating_sub(cx.now.steady))
    }

    pub fn board(&self) -> BoardView {
        let board = self.table.game.board();
        BoardView {
            deal: self.view.step as u64,
            shape: Rc::new(Shape {
                prefers_upright: true,
                ..Shape::even(board.cols(), board.rows(), 0.0, LARGEST_TILE)
            }),
            pieces: Pieces::Tiles,
            cells: self.table.looks(Some(&self.art), 0),
            trace: self.table.trace(),
            spotlight: None,
            guide: Vec::new(),
            shows_corners: false,
            enlarges: false,
        }
    }
}

#[test]
fn each_board_takes_the_turns_that_it_is_named_for() {
    let turns = Step::ALL.map(|step| {
        let board = step.table().unwrap().game.board().clone();
        let ones: Vec<Cell> = board.tiles().filter(|tile| tile.1.number() == 1).map(|tile| tile.0).collect();
        board.path(ones[0], ones[1]).ok().or_else(|| board.detour(ones[0], ones[1])).unwrap().turns()
    });
    assert_eq!(turns, [0, 1, 2, 3]);
}
