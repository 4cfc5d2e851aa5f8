//! Homework goes out as a link, and comes back as codes.

use lianlian_formats::report::{Report, Source};
use lianlian_model::common::fault::Fault;
use lianlian_model::deck_page::UpdateMessage;
use lianlian_model::homework::{HomeworkMessage, Work};
use lianlian_model::report_page::{
    HomeworkFault, Intake, Problem, ReportMessage, ReportsView, cards_for_homework,
};
use lianlian_model::reports::Summary;
use lianlian_model::{BrowserMessage, DeckMessage};

use crate::device::Device;
use crate::device::matching::numbered;

/// The teacher's device, at the report, and the homework's address.
fn set(goal: u8) -> (Device, String) {
    let mut teacher = Device::keeping(numbered(10));
    let address = set_again(&mut teacher, goal);
    (teacher, address)
}

fn set_again(teacher: &mut Device, goal: u8) -> String {
    teacher.go("deck/own-a");
    teacher.send(DeckMessage::SetHomework { name: "Mine".into(), goal });
    let Source::Homework { link, .. } = shown(teacher).0.source else { panic!() };
    format!("h/{link}")
}

fn shown(teacher: &Device) -> (Report, Option<Intake>) {
    let Some(ReportsView::One(report, intake)) = teacher.model().reports() else { panic!() };
    (Report::clone(report), intake.clone())
}

fn scores(teacher: &Device) -> Vec<(String, usize)> {
    shown(teacher).0.pupils.into_iter().map(|pupil| (pupil.name, pupil.score)).collect()
}

fn work(pupil: &Device) -> Work {
    pupil.model().homework().unwrap().unwrap().work.unwrap()
}

/// Misses this front once, and gives the code.
fn finish(pupil: &mut Device, name: &str, mut missed: &str) -> String {
    pupil.send(HomeworkMessage::Start(name.into()));
    while let Some((.., front)) = pupil.column(0).first() {
        if front == missed {
            pupil.try_front(false);
            missed = "";
        }
        pupil.wait(1_000);
        pupil.try_front(true);
    }
    assert_eq!(work(pupil).left, 0);
    work(pupil).code
}

/// Gives the code so far.
fn begin(pupil: &mut Device, name: &str, answers: usize) -> String {
    pupil.send(HomeworkMessage::Start(name.into()));
    for _ in 0..answers {
        pupil.try_front(true);
    }
    pupil.send(HomeworkMessage::Stop);
    work(pupil).code
}

#[test]
fn a_pasted_chat_becomes_a_report_and_each_bad_code_is_named() {
    let (mut teacher, other) = set(1);
    let address = set_again(&mut teacher, 2);
    let [ann, bo] = ["Ann", "Bo"].map(|name| finish(&mut Device::at(&address), name, "word3"));
    let cy = finish(&mut Device::at(&other), "Cy", "");
    teacher
        .send(ReportMessage::Paste(format!("Ann: {ann}\nBo: done! {bo} {ann}\nCy: {cy}\nDi: {}", &bo[..40])));

    let (report, intake) = shown(&teacher);
    let problems = vec![
        (3, Problem::OtherHomework("Cy".into())),
        (4, Problem::Damaged(format!("Di: {}… (Bo)", &bo[..14]))),
    ];
    assert_eq!(intake, Some(Intake { read: 3, problems }));
    let summary = Summary::of(&report);
    assert!(summary.hardest().iter().map(|card| (&*card.wording.0, card.wrong)).eq([("word3", 2)]));
    teacher.reload();
    assert_eq!(scores(&teacher), [("Ann".into(), 10), ("Bo".into(), 10)]);

    teacher.go(&format!("deck/{}/match", summary.hardest_as_deck(&report, "Again".into()).unwrap()));
    assert_eq!(teacher.model().play().unwrap().round.unwrap().cards, 1);
}

#[test]
fn a_pupil_goes_on_a_week_later_and_the_fuller_code_counts_in_any_order() {
    let (mut teacher, address) = set(1);
    let mut pupil = Device::at(&address);
    let half = begin(&mut pupil, "Ann", 4);
    pupil.due_after(7);
    pupil.go(&address);
    assert_eq!((work(&pupil).left, &work(&pupil).code), (6, &half));
    let whole = finish(&mut pupil, "ann", "");
    for (code, score) in [(&half, 4), (&whole, 10), (&half, 10)] {
        teacher.send(ReportMessage::Paste(code.clone()));
        assert_eq!(scores(&teacher), [("Ann".into(), score)]);
    }
}

#[test]
fn two_pupils_share_a_device_and_two_tabs_share_an_attempt() {
    let (_, address) = set(1);
    let mut device = Device::at(&address);
    device.send(HomeworkMessage::Start(" ".into()));
    assert!(device.model().homework().unwrap().unwrap().lacks_name);
    let ann = finish(&mut device, "Ann", "");
    begin(&mut device, "Bo", 2);
    device.open_tab(&address);
    begin(&mut device, "Bo", 3);
    device.front = 0;
    assert_eq!(work(&device).left, 5);
    assert_eq!(finish(&mut device, "Ann", ""), ann);
}

#[test]
fn its_answers_count_toward_review_once_the_deck_is_kept() {
    let mut pupil = Device::at(&set(1).1);
    finish(&mut pupil, "Ann", "word3");
    pupil.send(UpdateMessage::Keep("Mine".into()));
    assert_eq!((pupil.decks.contains_key("own-a"), pupil.due_after(1)), (true, 1));
}

#[test]
fn a_pupils_link_reaches_its_report_in_any_tab_and_on_any_device_that_collects() {
    let (mut teacher, address) = set(1);
    let link = format!("reports/{}", finish(&mut Device::at(&address), "Ann", ""));
    let report = teacher.model().route.clone();
    teacher.send(BrowserMessage::Hidden);
    teacher.open_tab(&link);
    assert_eq!(*teacher.model().route, report);
    teacher.front = 0;
    teacher.send(BrowserMessage::Shown);
    assert_eq!(scores(&teacher).len(), 1);

    let mut at_home = Device::at(&link);
    assert_eq!(at_home.model().reports(), Some(&ReportsView::ForUnknownHomework("Ann".into())));
    at_home.go(&address);
    at_home.send(HomeworkMessage::Collect);
    at_home.go(&link);
    assert_eq!(scores(&at_home).len(), 1);
    at_home.send(ReportMessage::Delete);
    assert_eq!(at_home.model().reports(), Some(&ReportsView::List(Vec::new())));
}

#[test]
fn a_deck_that_makes_no_homework_and_a_link_that_is_cut_say_why() {
    let count = |cards| {
        cards_for_homework(
            &Device::keeping(numbered(cards)).model().deck_page().unwrap().deck.unwrap().unwrap(),
        )
    };
    assert_eq!(
        [3, 4, 255, 256].map(count),
        [Err(HomeworkFault::TooFewCards), Ok(4), Ok(255), Err(HomeworkFault::TooManyCards)]
    );
    assert_eq!(Device::at(&set(1).1[..60]).model().homework(), Some(Err(Fault::Cut)));
}
