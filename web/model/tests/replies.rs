//! A challenge goes out, and comes back with its answer.

mod device;

use std::cmp::Ordering;

use device::Device;
use lianlian_formats::challenge::THEMES;
use lianlian_model::controls::Command;
use lianlian_model::message::GameMessage;
use lianlian_model::themes::id::ThemeId;

#[test]
fn the_sender_learns_who_won_and_can_watch_both_games() {
    assert_eq!(ThemeId::BUILT_IN.map(|theme| theme.to_string()), THEMES);
    let mut sender = Device::playing("link");
    sender.wait(20_000);
    sender.win_classic_link();
    let challenge = sender.sent(Command::Share, "小明");
    for (wait, verdict) in [(9_000, Ordering::Greater), (20_000, Ordering::Equal), (61_000, Ordering::Less)] {
        let mut friend = Device::at(&challenge);
        friend.send(GameMessage::AcceptChallenge);
        friend.send(Command::Start);
        friend.wait(wait);
        while friend.link_pair() && friend.verdict().is_none() {}
        friend.reload();
        sender.go(&friend.sent(Command::Reply, "Jo"));

        let invitation = sender.model().invitation().unwrap().unwrap();
        let answer = invitation.answer.unwrap();
        assert_eq!((&*invitation.challenger.name, &*answer.name), ("小明", "Jo"));
        assert_eq!(invitation.challenger.is_beaten_by(&answer.outcome), verdict);
        for answer in [false, true] {
            sender.send(GameMessage::Watch { answer });
            sender.wait(60_000);
            assert_eq!(sender.faces().len(), if answer && verdict == Ordering::Less { 36 } else { 0 });
            sender.send(Command::CloseReplay);
            assert!(sender.model().play().is_none());
        }
        assert_eq!((sender.results().len(), sender.games().len()), (1, 0));
    }
}
