//! What a game counts as, and what is said of it.

use lianlian::link::{Board, Clock, Game, Settings, Shift, Slot};
use lianlian::{Cell, Face};
use lianlian_model::archive::ArchiveMessage;
use lianlian_model::games::controls::Command;
use lianlian_model::games::link::paste_form::PasteMessage;
use lianlian_model::games::link::pasted::{BoardReading, ReadBoard};
use lianlian_model::platform::effect::BoardText;
use lianlian_model::records::{Standing, Stars, Tally, tallies};
use lianlian_model::session::Stake;
use lianlian_model::{Dialog, GameMessage, Message};
use lianlian_scene::Mark;

use crate::device::{DAY, Device};

fn tally(device: &Device) -> Tally {
    let mut all = tallies(device.model().store().results(), device.model().today());
    assert_eq!(all.len(), 1, "{all:?}");
    all.remove(0)
}

#[test]
fn a_level_from_a_link_is_played_but_opens_nothing() {
    for path in ["play/link?level=8&seed=7", "link/journey/8"] {
        let mut device = Device::playing(path);
        assert!(device.view().is_unopened_level);
        while device.verdict().is_none() {
            if !device.link_pair() {
                device.send(Command::Shuffle);
            }
        }
        let verdict = device.verdict().unwrap();
        assert_eq!((verdict.outcome.won, &*verdict.outcome.ranking), (true, "link/level/8"));
        assert!(verdict.finished.is_none() && !verdict.actions.contains(&Command::NextLevel));
        assert_eq!(Stars::of(device.model().store().results()).total(), 0);
    }
}

#[test]
fn a_pasted_board_stays_as_it_is_and_is_ranked_with_nothing() {
    let row = [1, 1, 2, 2, 3, 3, 4, 4].map(|face| Slot::Tile(Face::new(face).unwrap()));
    let board = Board::new(&[row.to_vec()], true, Shift::None).unwrap();
    let code = Game::new(Settings::free(Clock::None), board).save(0);
    let read = ReadBoard { code, names: Vec::new(), doubt: None };
    let asked = BoardText { text: String::new(), ring: true, shift: Shift::None, zero_is_face: false };
    let mut device = Device::at("link/setup");
    device.send(PasteMessage::Read(asked, BoardReading { board: Ok(read), notes: Vec::new() }));
    device.send(Command::Start);
    let pasted = device.faces();
    device.send(Command::Restart);
    device.send(Command::Start);
    assert_eq!(device.faces(), pasted);
    device.win_classic_link();
    assert_eq!(device.verdict().unwrap().standing, None);
    let tally = tally(&device);
    assert_eq!((&*tally.group.name(), tally.best), ("link/pasted", None));
    device.send(Command::PlayAgain);
    assert_eq!(device.faces(), pasted);
}

#[test]
fn a_loss_that_is_finished_without_the_clock_is_one_game() {
    let mut device = Device::playing("link");
    device.wait(61_000);
    let backup = device.model().store().everything();
    device.send(Command::DropClock);
    assert_eq!((tally(&device).played, tally(&device).won), (1, 0));
    device.win_classic_link();
    device.import(backup);
    device.reload();
    let after = tally(&device);
    assert_eq!((after.played, after.won, after.best), (1, 1, None));
    device.send(ArchiveMessage::DeleteAll);
    assert_eq!(device.results(), []);
}

#[test]
fn a_slow_press_costs_no_ranking() {
    let mut device = Device::playing("link");
    let cell: Cell = device.faces()[0].0;
    device.send(Message::Peek(cell));
    assert_eq!(device.cells(|look| look.mark != Mark::None), [cell]);
    device.win_classic_link();
    assert!(!device.verdict().unwrap().outcome.helped);
}

#[test]
fn only_one_win_is_the_first_and_no_streak_earns_no_badge() {
    let mut device = Device::playing("link");
    device.win_classic_link();
    assert_eq!(device.verdict().unwrap().standing, Some(Standing::FirstWin));
    device.go("play/link?size=4x2&faces=4");
    device.send(Command::Start);
    device.win_classic_link();
    assert_eq!(device.verdict().unwrap().standing, None);

    // A Daily that is finished days late belongs to a streak that is over.
    let mut device = Device::playing("link/daily");
    device.wall += 3 * DAY;
    device.win();
    assert_eq!(device.verdict().unwrap().standing, None);
}

#[test]
fn the_home_screen_wakes_at_midnight() {
    let mut device = Device::at("");
    device.wall += DAY / 2 - 1500;
    device.go("settings");
    device.go("");
    assert_eq!(device.next_wake(), Some(1500));
}

#[test]
fn a_classic_game_that_is_given_up_is_a_loss() {
    let mut device = Device::playing("memory");
    let cells = device.memorise();
    device.pick([cells[0]]);
    device.send(Command::GiveUp);
    assert_eq!(device.model().dialog.cloned(), Some(Dialog::GiveUp(Some(Stake::Loss))));
    device.send(Command::ConfirmGiveUp);
    assert_eq!((tally(&device).played, tally(&device).won), (1, 0));

    let mut device = Device::playing("link");
    device.link_pair();
    device.send(Command::Restart);
    device.send(Command::TakeBack);
    assert_eq!(device.results(), []);
    device.send(Command::Restart);
    device.send(Command::Start);
    device.win_classic_link();
    assert_eq!((tally(&device).played, tally(&device).won), (2, 1));
}

#[test]
fn another_number_asks_before_it_gives_up_a_game_against_the_computer() {
    let mut device = Device::playing("memory/computer");
    device.pick([Cell::new(0, 0)]);
    device.send(GameMessage::Renumber(7));
    assert_eq!(
        (&device.model().dialog.cloned(), device.results().len()),
        (&Some(Dialog::Renumber(7, Stake::Loss)), 0)
    );
    device.send(GameMessage::ConfirmRenumber);
    assert_eq!((device.view().numbered.unwrap().0.number, device.results().len()), (7, 1));
}
