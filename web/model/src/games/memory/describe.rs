//! What a game of Memory shows.

use lianlian::memory::{Content, Mode, Pick, Players, Preview, Rule, Showing, Status};
use lianlian::{Cell, Millis};
use lianlian_formats::games::{AnyGame, Phase, StoredGame};
use lianlian_formats::save::Extras;
use lianlian_scene::{Contents, Look, Mark, Piece};

use super::state::MemoryDriver;
use crate::decks::card_set::CardSet;
use crate::games::controls::{
    Command, Controls, Ending, Goal, Impasse, MenuSetting, Meters, Prompt, Seat, Summary, Timer, Tool,
    Trouble,
};
use crate::games::driver::{DealInfo, DescribeGame};

/// From here on, in seconds, a time is easier to read with its minutes.
const LONGEST_COUNT: u64 = 600;
/// A game that cannot be paused, and has had no pick for this long, was left running.
const LONGEST_THOUGHT: Millis = 600_000;

impl DescribeGame for MemoryDriver {
    fn info(&self) -> &DealInfo {
        &self.info
    }

    fn game(&self) -> AnyGame {
        self.game.clone().into()
    }

    fn code(&self, time: Millis) -> String {
        self.game.save(time)
    }

    fn extras(&self) -> Extras {
        Extras { miss_hidden: self.has_moves() && !self.game.shows_miss(), ..Extras::default() }
    }

    fn phase(&self, time: Millis) -> Phase {
        self.game.phase(time)
    }

    fn elapsed(&self, time: Millis) -> Millis {
        self.game.elapsed(time)
    }

    fn has_moves(&self) -> bool {
        self.game.picks().len() > 0
    }

    fn pair_times(&self) -> Vec<Millis> {
        if !self.info.is_solo {
            // Nobody races these, so only their number matters.
            return vec![0; self.seats(&[]).iter().map(|seat| seat.pairs).sum()];
        }
        let mut replay = self.game.again();
        replay.start(0);
        replay.dismiss_preview();
        self.game
            .picks()
            .filter(|&(at, cell)| replay.pick(cell, at) == Pick::Matched)
            .map(|(at, _)| at)
            .collect()
    }

    fn goal(&self) -> Vec<Goal> {
        let settings = self.game.settings();
        let preview = match settings.preview {
            Preview::None => None,
            Preview::Timed(length) => Some(Goal::Memorise(Some(length))),
            _ => Some(Goal::Memorise(None)),
        };
        let rule = match settings.rule {
            _ if !self.info.is_solo => Goal::TakeTurns,
            Rule::Rolling => Goal::Rolling,
            _ => Goal::TwoFlip,
        };
        let sums = matches!(settings.content, Content::Arithmetic(_)).then_some(Goal::Sums);
        preview.into_iter().chain([rule]).chain(sums).collect()
    }

    fn controls(&self, time: Millis) -> Controls {
        let settings = self.game.settings();
        let status = self.game.status(time);
        let prompt = match status {
            Status::Preview => Some(Prompt::Ready),
            Status::Playing if settings.preview != Preview::None && !self.has_moves() => {
                Some(Prompt::PickACard)
            }
            Status::Playing if self.waits_for_player() => Some(Prompt::PassTurn),
            _ => None,
        };
        let meters = match self.game.preview_left(time).filter(|_| status == Status::Preview) {
            _ if !self.info.is_solo => {
                let current = if self.phase(time) == Phase::Won {
                    self.game.leaders()
                } else {
                    vec![self.game.player()]
                };
                Meters { seats: self.seats(&current), ..Meters::default() }
            }
            Some(left) => Meters { timer: Some(Timer::Preview(left.div_ceil(1000))), ..Meters::default() },
            None => Meters {
                timer: Some(match self.elapsed(time) / 1000 {
                    seconds @ ..LONGEST_COUNT => Timer::Count(seconds),
                    seconds => Timer::Stopwatch(seconds),
                }),
                pairs_left: Some(self.info.pairs - self.game.pairs_of(0)),
                ..Meters::default()
            },
        };
        Controls {
            meters,
            tools: self.tools(status),
            prompt,
            impasse: self.was_left_running(time).then(|| Impasse {
                trouble: Trouble::LeftRunning,
                ways: [Command::Restart, Command::PlayOn].map(|way| Tool::new(way, true)).into(),
            }),
            menu_setting: (settings.rule == Rule::TwoFlip).then_some(MenuSetting::MissDelay),
            ..Controls::default()
        }
    }

    fn ending(&self) -> Ending {
        let summary = self
            .game
            .review()
            .map_or_else(|| Summary::Contest(self.seats(&self.game.leaders())), Summary::Reviewed);
        let other =
            matches!(self.game.settings().players, Players::Computer(_)).then_some(Command::ChooseOpponent);
        Ending { summary, actions: std::iter::once(Command::PlayAgain).chain(other).collect() }
    }

    fn looks(&self, card_set: Option<&CardSet>, time: Millis) -> Vec<Look> {
        let settings = self.game.settings();
        let look = |cell: Cell| {
            let (card, mark) = match self.game.showing(cell, time)? {
                Showing::Up(card) => {
                    (card, if self.game.held() == Some(cell) { Mark::Held } else { Mark::None })
                }
                Showing::Matched(card, seat) => {
                    (card, Mark::Matched((!self.info.is_solo).then(|| self.player(seat).token())))
                }
                Showing::Hidden => return None,
            };
            let piece = Piece { face: card.face.number(), copy: 0, picture: self.picture(cell, card_set?) };
            Some(Look { mark, ..Look::of(Contents::FaceUp(piece)) })
        };
        let cells = (0..settings.rows).flat_map(|row| (0..settings.cols).map(move |col| Cell::new(row, col)));
        cells.map(|cell| look(cell).unwrap_or(Look::of(Contents::FaceDown))).collect()
    }
}

impl MemoryDriver {
    fn was_left_running(&self, time: Millis) -> bool {
        let Some((last_pick, _)) = self.game.picks().last() else { return false };
        !self.info.can_pause
            && self.game.status(time) == Status::Playing
            && self.elapsed(time) > last_pick.max(self.played_on_at) + LONGEST_THOUGHT
    }

    fn seats(&self, current: &[u8]) -> Vec<Seat> {
        let seat = |seat| Seat {
            player: self.player(seat),
            pairs: self.game.pairs_of(seat),
            is_current: current.contains(&seat),
        };
        (0..self.game.settings().players.count()).map(seat).collect()
    }

    fn tools(&self, status: Status) -> Vec<Tool> {
        let settings = self.game.settings();
        let under_way = matches!(status, Status::Playing | Status::Paused);
        match (settings.mode, status) {
            // Until Start is pressed it is on the board, where it is easier to find.
            (_, Status::Preview) | (Mode::Classic, Status::Ready) => Vec::new(),
            // A Start here, where Ready just was, would be taken for the next step.
            (Mode::Classic, _) if !self.has_moves() => vec![Tool::new(Command::Restart, true)],
            (mode, _) => {
                let first = match mode {
                    Mode::Classic => Tool::new(Command::PlayAgain, !under_way),
                    _ => Tool::new(Command::Pause, status == Status::Playing),
                };
                let give_up = under_way.then_some(Tool::new(Command::GiveUp, true));
                let players = self.info.starts_at_once.then_some(Tool::new(Command::ChoosePlayers, true));
                std::iter::once(first).chain(give_up).chain(players).collect()
            }
        }
    }
}
