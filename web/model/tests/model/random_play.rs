//! Random messages, reloads and clock jumps in two tabs: no game is lost, and none is counted twice.

use std::collections::BTreeMap;

use lianlian::link::endless::Run;
use lianlian::link::{self, battle};
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::results::Outcome;
use lianlian_formats::save::{Save, SavedGame};
use lianlian_model::games::controls::Command;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::slot::Slot;
use lianlian_model::settings::Preference;
use lianlian_model::{BrowserMessage, Dialog, GameMessage, Message};
use lianlian_scene::Pieces;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use crate::device::{DAY, Device};

const PATHS: [&str; 16] = [
    "",
    "link",
    "link",
    "memory",
    "link/daily",
    "memory/daily",
    "memory/free",
    "memory/together",
    "memory/computer",
    "link/relaxed",
    "memory/relaxed",
    "link/lesson",
    "battle",
    "endless",
    "play/link?size=4x4&seed=7",
    "play/memory?size=3x2&seed=7",
];
const COMMANDS: [Command; 16] = {
    use Command::*;
    [
        Pause,
        Restart,
        GiveUp,
        ConfirmGiveUp,
        TakeBack,
        PlayAgain,
        SameBoardAgain,
        Hint,
        Undo,
        Shuffle,
        ShowSolution,
        CloseReplay,
        DropClock,
        EndPreview,
        UseItem(0),
        EndRun,
    ]
};

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "most steps are the large one")]
enum Step {
    Send(Message),
    /// Start, then this many moves.
    Play(usize, Index),
    Wait(u64),
    SetClock(i64),
    Reload {
        is_return: bool,
    },
    SwitchTab {
        hides: bool,
    },
    Resume(Index),
    Import(Index),
}

fn step() -> impl Strategy<Value = Step> {
    let others = vec![
        Message::TogglePause,
        Message::Open(Dialog::Menu),
        Message::CloseDialog,
        Preference::Untimed(true).into(),
        Preference::Untimed(false).into(),
        GameMessage::Deal(Slot::Free(GameKind::Memory)).into(),
        GameMessage::Deal(Slot::Together).into(),
    ];
    prop_oneof![
        6 => (select(&[0, 1, 2, 20][..]), any::<Index>()).prop_map(|(moves, index)| Step::Play(moves, index)),
        6 => select(&COMMANDS[..]).prop_map(|command| Step::Send(command.into())),
        2 => select(others).prop_map(Step::Send),
        2 => select(&PATHS[..]).prop_map(|path| Step::Send(BrowserMessage::Navigated(Route::parse(path)).into())),
        2 => select(&[300, 2_000, 61_000][..]).prop_map(Step::Wait),
        1 => (-(DAY as i64)..DAY as i64).prop_map(Step::SetClock),
        3 => any::<bool>().prop_map(|is_return| Step::Reload { is_return }),
        2 => any::<bool>().prop_map(|hides| Step::SwitchTab { hides }),
        1 => any::<Index>().prop_map(Step::Resume),
        1 => any::<Index>().prop_map(Step::Import),
    ]
}

/// What storage held after the last thing that happened.
#[derive(Default)]
struct Ledger {
    games: Vec<SavedGame>,
    results: BTreeMap<String, Outcome>,
}

fn moves(saved: &SavedGame) -> usize {
    let code = &saved.code;
    let own_events = |game: battle::Game| {
        game.events().iter().filter(|event| event.player == battle::Game::PLAYER).count()
    };
    link::Game::load(code)
        .map(|game| game.moves().count())
        .or_else(|_| battle::Game::load(code).map(own_events))
        .or_else(|_| Run::load(code).map(|run| run.pair_times().count()))
        .unwrap_or_else(|_| lianlian::memory::Game::load(code).unwrap().picks().len())
}

impl Ledger {
    fn audit(&mut self, device: &Device) {
        let games = device.games();
        let results: BTreeMap<String, Outcome> =
            device.results().into_iter().map(|result| (result.id.clone(), result)).collect();
        let results_of = |game: &SavedGame| results.keys().filter(|id| id.starts_with(&game.id)).count();
        for (id, result) in &self.results {
            assert_eq!(results.get(id), Some(result), "a result was lost, or its game ended again");
        }
        for game in &self.games {
            assert!(results_of(game) <= 1, "counted twice: {game:?}");
            let is_gone = games.iter().all(|kept| kept.id != game.id) && results_of(game) == 0;
            // Only Restart gives a game up, and only once the game that it dealt has had a move.
            let was_restarted = self.games.iter().any(|heir| {
                heir.replaces.as_ref().is_some_and(|old| (&old.id, old.at) == (&game.id, game.at))
                    && games.iter().any(|now| now.id == heir.id && moves(now) > 0)
            });
            assert!(!is_gone || moves(game) == 0 || was_restarted, "lost: {game:?}");
        }
        *self = Self { games, results };
    }
}

/// What a reload must bring back.
fn progress(device: &Device) -> Option<impl PartialEq + std::fmt::Debug + use<>> {
    let view = device.model().play().filter(|_| !device.is_ready())?;
    let seats: Vec<usize> = view.controls.meters.seats.iter().map(|seat| seat.pairs).collect();
    // Together starts at once, and until a pair is found one deal is like another.
    if view.slot == Slot::Together && seats.iter().all(|&pairs| pairs == 0) {
        return None;
    }
    Some((
        view.slot,
        view.controls.meters.score,
        seats,
        view.can_take_back,
        device.verdict().map(|verdict| verdict.outcome),
    ))
}

fn run(seed: u64, steps: Vec<Step>) {
    let mut device = Device::seeded("link", seed);
    let mut ledger = Ledger::default();
    let mut backups = Vec::<Save>::new();
    device.open_tab("link");
    for step in steps {
        match step {
            Step::Send(message) => device.send(message),
            Step::Play(moves, index) => {
                device.send(Command::Start);
                let is_link = device.model().board().is_some_and(|board| board.pieces == Pieces::Tiles);
                let known = if is_link { Vec::new() } else { device.memorise() };
                for number in 0..moves {
                    ledger.audit(&device);
                    let hidden = device.face_down();
                    match known.get(number) {
                        _ if is_link => drop(device.link_pair()),
                        Some(&cell) => device.pick([cell]),
                        None => device.pick(hidden.get(index.index(hidden.len().max(1))).copied()),
                    }
                }
            }
            Step::Wait(time) => device.wait(time),
            Step::SetClock(by) => {
                device.send(BrowserMessage::Shown);
                let timer = |device: &Device| device.model().play().map(|view| view.controls.meters.timer);
                let before = timer(&device);
                device.wall = device.wall.saturating_add_signed(by);
                device.send(BrowserMessage::Wake);
                assert_eq!(timer(&device), before, "setting the clock changed a game's time");
            }
            Step::Reload { is_return } => {
                device.send(Command::CloseReplay);
                let before = progress(&device).filter(|_| is_return);
                device.load_again(is_return);
                if before.is_some() {
                    assert_eq!(progress(&device), before, "a reload changed the game");
                }
            }
            Step::SwitchTab { hides } => {
                if hides {
                    device.send(BrowserMessage::Hidden);
                }
                device.front = 1 - device.front;
                device.send(BrowserMessage::Shown);
            }
            Step::Resume(index) => {
                device.go("unfinished");
                let games = device.model().unfinished();
                if let Some(game) = games.get(index.index(games.len().max(1))) {
                    device.send(GameMessage::Choose(game.slot, game.id.clone()));
                    device.send(BrowserMessage::Navigated(Route::Play(game.slot)));
                    assert_eq!(device.view().ranking, game.ranking);
                }
            }
            Step::Import(index) => {
                device.go("records");
                backups.push(device.model().store().everything());
                device.import(index.get(&backups).clone());
            }
        }
        ledger.audit(&device);
        if let Some(verdict) = device.verdict() {
            assert_eq!(
                ledger.results.get(&verdict.outcome.id),
                Some(&verdict.outcome),
                "a result was not stored"
            );
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(12), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_game_is_lost_or_counted_twice(seed: u32, steps in proptest::collection::vec(step(), 60)) {
        run(seed.into(), steps);
    }
}
