//! What the records keep and show.

use lianlian_formats::results::{Outcome, PlayerScore};
use lianlian_formats::save::Save;
use lianlian_model::games::controls::{Command, Meters, Summary};
use lianlian_model::records::{self, Group, Standing};
use lianlian_model::settings::Preference;

use crate::device::Device;

fn win(ranking: &str, at: u64, time: u64) -> Outcome {
    Outcome {
        id: format!("{ranking}{at}-end"),
        ranking: ranking.into(),
        at,
        won: true,
        time,
        ..Outcome::default()
    }
}

fn with_results(results: impl IntoIterator<Item = Outcome>) -> Device {
    let mut device = Device::at("");
    let mut save = Save::default();
    save.results.extend(results);
    device.import(save);
    device
}

/// Turns cards with perfect memory until the game is over.
fn play_out(device: &mut Device) {
    let mut seen = std::collections::BTreeMap::new();
    while device.verdict().is_none() {
        device.wait(1100);
        let hidden = device.face_down();
        let twins = |a| hidden.iter().find(|&b| a != b && seen.contains_key(a) && seen.get(a) == seen.get(b));
        let known = hidden.iter().find_map(|a| Some(vec![*a, *twins(a)?]));
        let new =
            hidden.iter().filter(|cell| !seen.contains_key(*cell)).chain(&hidden).take(2).copied().collect();
        device.pick(known.unwrap_or(new));
        seen.extend(device.faces());
    }
}

#[test]
fn a_first_win_is_no_new_best_and_a_tie_is_none_either() {
    let mut device = Device::playing("link");
    let standings = [5000, 4000, 4000].map(|time| {
        device.wait(time);
        device.win_classic_link();
        let standing = device.verdict().unwrap().standing;
        device.send(Command::PlayAgain);
        standing
    });
    assert_eq!(standings, [Standing::FirstWin, Standing::NewBest, Standing::Best(4000)].map(Some));
}

#[test]
fn the_top_ten_holds_first_tries_with_help_apart() {
    let wins = (0..12).map(|at| win("link/classic", at, 30_000 - at * 100));
    let others = [
        Outcome { practice: true, ..win("link/classic", 20, 1) },
        Outcome { helped: true, ..win("link/classic", 21, 2) },
        Outcome { won: false, ..win("link/classic", 22, 3) },
    ];
    let sheet = with_results(wins.chain(others)).model().sheet("link/classic");
    assert!(sheet.top.iter().map(|outcome| outcome.at).eq((2..12).rev()));
    assert!(sheet.top_with_help.iter().map(|outcome| outcome.at).eq([21]));
    assert_eq!((sheet.tally.played, sheet.tally.won, sheet.tally.best), (15, 14, Some(28_900)));
    assert_eq!((sheet.trend.len(), sheet.trend[0], sheet.history[0].at), (13, (0, 30_000), 22));
}

#[test]
fn the_journey_is_one_card() {
    let level =
        |number, mark, at| Outcome { mark, score: at, ..win(&format!("link/journey/{number}"), at, 1) };
    let device = with_results([level(1, 2, 10), level(1, 3, 20), level(2, 1, 30)]);
    let tallies = records::tallies(device.model().store().results(), device.model().today());
    assert!(tallies.iter().map(|card| (&card.group, card.played, card.stars)).eq([(
        &Group::Journey,
        3,
        Some(4)
    )]));
    assert_eq!(device.model().sheet("link/journey").top[0].score, 30);
}

#[test]
fn together_keeps_who_won_and_no_time() {
    let mut device = Device::at("play/memory?size=3x2&players=2&seed=1");
    for (name, seat) in ["Ann", "Bo"].into_iter().zip(Preference::NAMES) {
        device.send(seat(name.into()));
    }
    play_out(&mut device);
    let Summary::Contest(seats) = device.verdict().unwrap().summary else { panic!() };
    let name = ["Ann", "Bo"][seats.iter().position(|seat| seat.is_current).unwrap()];
    let tally = device.model().sheet("memory/together/3x2").tally;
    assert_eq!((tally.winners, tally.best, tally.average), (vec![(0, name.into(), 1)], None, None));
}

#[test]
fn giving_up_against_the_computer_counts_as_played() {
    let mut device = Device::playing("memory/computer");
    device.pick([device.face_down()[0]]);
    device.send(Command::GiveUp);
    device.send(Command::ConfirmGiveUp);
    let tally = device.model().sheet("memory/computer/4x4/forgetful").tally;
    assert_eq!((tally.played, tally.won, device.view().can_take_back), (1, 0, false));
}

#[test]
fn relaxed_begins_at_once_and_measures_nothing() {
    let mut device = Device::at("link/relaxed");
    device.send(Command::Hint);
    assert_eq!(device.view().controls.meters, Meters { pairs_left: Some(12), ..Meters::default() });
    device.win_classic_link();
    let link = device.verdict().unwrap();
    device.go("memory/relaxed");
    assert_eq!(device.view().controls.meters.timer, None);
    play_out(&mut device);
    for verdict in [link, device.verdict().unwrap()] {
        assert_eq!(
            (verdict.summary, verdict.standing, verdict.actions),
            (Summary::Relaxed, None, vec![Command::PlayAgain])
        );
    }
    assert_eq!(device.model().sheet("link/relaxed").tally.best_with_help, None);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let player = |name: &str, pairs| PlayerScore { name: name.into(), pairs };
    let together = Outcome {
        players: vec![player("=1+1", 4), player("小;@x,\"y\"", 1), player("", 1)],
        score: 30,
        ..win("memory/together/4x3", 7, 9)
    };
    let level =
        Outcome { score: 120, mark: 3, deal: "level=2&seed=7".into(), ..win("link/journey/2", 8, 31_040) };
    let written =
        records::spreadsheet(&[&together, &level], |at| format!("t{at}"), |_, seat| format!("Seat {seat}"))
            .unwrap();
    let lines = [
        "\u{feff}ended,ranking,won,seconds,score,picks,stars,helped,practice,winner,players,deal,boards",
        r#"t7,memory/together/4x3,1,,,30,,0,0,'=1+1,"'=1+1: 4; 小;'@x,""y"": 1; Seat 2: 1",,"#,
        "t8,link/journey/2,1,31.040,120,,3,0,0,,,level=2&seed=7,",
    ];
    assert_eq!(String::from_utf8(written).unwrap(), lines.join("\r\n") + "\r\n");
}
