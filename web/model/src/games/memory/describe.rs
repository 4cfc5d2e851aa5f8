//! What a game of Memory shows.

use lianlian::memory::{Card, Content, Game, Mode, Pick, Players, Preview, Rule, Showing, Status};
use lianlian::{Cell, Millis};
use lianlian_formats::games::{Phase, StoredGame};
use lianlian_scene::{Contents, Look, Mark, Picture, Piece};

use crate::common::player::Player;
use crate::decks::card_set::CardSet;
use crate::games::controls::{
    Command, Controls, Ending, Goal, Impasse, MenuSetting, Meters, Prompt, Seat, Summary, Timer, Tool,
    Trouble,
};
use crate::games::driver::DealInfo;

/// From here on, in seconds, a time is easier to read with its minutes.
const LONGEST_COUNT: u64 = 600;

/// What the driver knows, and the engine does not.
pub(super) struct Waiting {
    /// The computer waits for the player to turn a miss back.
    pub for_player: bool,
    /// The game was left running.
    pub too_long: bool,
}

pub(super) fn goal(game: &Game) -> Vec<Goal> {
    let settings = game.settings();
    let preview = match settings.preview {
        Preview::None => None,
        Preview::Timed(length) => Some(Goal::Memorise(Some(length))),
        _ => Some(Goal::Memorise(None)),
    };
    let rule = match settings.rule {
        _ if !game.is_solo() => Goal::TakeTurns,
        Rule::Rolling => Goal::Rolling,
        _ => Goal::TwoFlip,
    };
    let sums = matches!(settings.content, Content::Arithmetic(_)).then_some(Goal::Sums);
    preview.into_iter().chain([rule]).chain(sums).collect()
}

pub(super) fn controls(game: &Game, info: &DealInfo, waiting: Waiting, time: Millis) -> Controls {
    let settings = game.settings();
    let status = game.status(time);
    let prompt = match status {
        Status::Preview => Some(Prompt::Ready),
        Status::Playing if settings.preview != Preview::None && !has_moves(game) => Some(Prompt::PickACard),
        Status::Playing if waiting.for_player => Some(Prompt::PassTurn),
        _ => None,
    };
    let meters = match game.preview_left(time).filter(|_| status == Status::Preview) {
        _ if !game.is_solo() => {
            let current = if game.phase(time) == Phase::Won { game.leaders() } else { vec![game.player()] };
            Meters { seats: seats(game, &current), ..Meters::default() }
        }
        Some(left) => Meters { timer: Some(Timer::Preview(left.div_ceil(1000))), ..Meters::default() },
        None => Meters {
            timer: Some(match game.elapsed(time) / 1000 {
                seconds @ ..LONGEST_COUNT => Timer::Count(seconds),
                seconds => Timer::Stopwatch(seconds),
            }),
            pairs_left: Some(info.pairs - game.pairs_of(0)),
            ..Meters::default()
        },
    };
    Controls {
        meters,
        tools: tools(game, info, status),
        prompt,
        impasse: waiting.too_long.then(|| Impasse {
            trouble: Trouble::LeftRunning,
            ways: [Command::Restart, Command::PlayOn].map(|way| Tool::new(way, true)).into(),
        }),
        menu_setting: (settings.rule == Rule::TwoFlip).then_some(MenuSetting::MissDelay),
        ..Controls::default()
    }
}

pub(super) fn ending(game: &Game) -> Ending {
    let summary =
        game.review().map_or_else(|| Summary::Contest(seats(game, &game.leaders())), Summary::Reviewed);
    let other = matches!(game.settings().players, Players::Computer(_)).then_some(Command::ChooseOpponent);
    Ending { summary, actions: std::iter::once(Command::PlayAgain).chain(other).collect() }
}

pub(super) fn looks(game: &Game, card_set: Option<&CardSet>, time: Millis) -> Vec<Look> {
    let settings = game.settings();
    let look = |cell: Cell| {
        let (card, mark) = match game.showing(cell, time)? {
            Showing::Up(card) => (card, if game.held() == Some(cell) { Mark::Held } else { Mark::None }),
            Showing::Matched(card, seat) => {
                (card, Mark::Matched((!game.is_solo()).then(|| player(game, seat).token())))
            }
            Showing::Hidden => return None,
        };
        let piece = Piece { face: card.face.number(), copy: 0, picture: picture(game, cell, card_set?) };
        Some(Look { mark, ..Look::of(Contents::FaceUp(piece)) })
    };
    let cells = (0..settings.rows).flat_map(|row| (0..settings.cols).map(move |col| Cell::new(row, col)));
    cells.map(|cell| look(cell).unwrap_or(Look::of(Contents::FaceDown))).collect()
}

pub(super) fn pair_times(game: &Game) -> Vec<Millis> {
    if !game.is_solo() {
        // Nobody races these, so only their number matters.
        return vec![0; seats(game, &[]).iter().map(|seat| seat.pairs).sum()];
    }
    let mut replay = game.again();
    replay.start(0);
    replay.dismiss_preview();
    game.picks().filter(|&(at, cell)| replay.pick(cell, at) == Pick::Matched).map(|(at, _)| at).collect()
}

pub(super) fn player(game: &Game, seat: u8) -> Player {
    match (game.settings().players, seat) {
        (Players::Computer(_), 0) => Player::You,
        (Players::Computer(_), _) => Player::Computer,
        _ => Player::Seat(seat),
    }
}

pub(super) fn card(game: &Game, cell: Cell) -> Card {
    game.cards()[index(game, cell)]
}

/// Faces take the deck's cards in the order of their numbers.
pub(super) fn picture(game: &Game, cell: Cell, card_set: &CardSet) -> Picture {
    let cards = game.cards();
    let Card { face, sum, .. } = card(game, cell);
    let rank = cards.iter().filter(|other| other.face.number() < face.number()).count() / 2;
    let is_second = cards[..index(game, cell)].iter().any(|other| other.face == face);
    match sum {
        Some(sum) => Picture::Words(sum.to_string().into()),
        None => card_set.picture(rank, face.number(), is_second),
    }
}

fn index(game: &Game, cell: Cell) -> usize {
    usize::from(cell.row) * usize::from(game.settings().cols) + usize::from(cell.col)
}

fn seats(game: &Game, current: &[u8]) -> Vec<Seat> {
    let seat = |seat| Seat {
        player: player(game, seat),
        pairs: game.pairs_of(seat),
        is_current: current.contains(&seat),
    };
    (0..game.settings().players.count()).map(seat).collect()
}

fn tools(game: &Game, info: &DealInfo, status: Status) -> Vec<Tool> {
    let settings = game.settings();
    let under_way = matches!(status, Status::Playing | Status::Paused);
    match (settings.mode, status) {
        // Until Start is pressed it is on the board, where it is easier to find.
        (_, Status::Preview) | (Mode::Classic, Status::Ready) => Vec::new(),
        // A Start here, where Ready just was, would be taken for the next step.
        (Mode::Classic, _) if !has_moves(game) => vec![Tool::new(Command::Restart, true)],
        (mode, _) => {
            let first = match mode {
                Mode::Classic => Tool::new(Command::PlayAgain, !under_way),
                _ => Tool::new(Command::Pause, status == Status::Playing),
            };
            let give_up = under_way.then_some(Tool::new(Command::GiveUp, true));
            let players = info.starts_at_once.then_some(Tool::new(Command::ChoosePlayers, true));
            std::iter::once(first).chain(give_up).chain(players).collect()
        }
    }
}

pub(super) fn has_moves(game: &Game) -> bool {
    game.picks().len() > 0
}
