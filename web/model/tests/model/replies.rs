//! A challenge goes out, and comes back with its answer.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use lianlian_formats::challenge::THEMES;
use lianlian_model::GameMessage;
use lianlian_model::challenge::{ChallengeMessage, Invitation};
use lianlian_model::decks::id::DeckId;
use lianlian_model::games::controls::Command;
use lianlian_model::records::Group;
use lianlian_model::settings::Preference;

use crate::device::Device;

#[test]
fn the_sender_learns_who_won_and_can_watch_both_games() {
    assert_eq!(DeckId::BUILT_IN.map(|theme| theme.to_string()), THEMES);
    let mut sender = Device::playing("link");
    sender.wait(20_000);
    sender.win_classic_link();
    let challenge = sender.sent(Command::Share, "小明");
    for (wait, verdict) in [(9_000, Ordering::Greater), (20_000, Ordering::Equal), (61_000, Ordering::Less)] {
        let mut friend = Device::at(&challenge);
        friend.send(ChallengeMessage::Accept);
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
            sender.send(ChallengeMessage::Watch { answer });
            sender.wait(60_000);
            assert_eq!(sender.faces().len(), if answer && verdict == Ordering::Less { 36 } else { 0 });
            sender.send(Command::CloseReplay);
            assert!(sender.model().play().is_none());
        }
        assert_eq!((sender.results().len(), sender.games().len()), (1, 0));
    }
}

fn challenge_on(path: &str) -> String {
    let mut sender = Device::playing(path);
    let cells = sender.memorise();
    sender.pick(cells[..1].to_vec());
    sender.wait(20_000);
    sender.pick(cells[1..].to_vec());
    sender.sent(Command::Share, "Ann")
}

fn answer(friend: &mut Device, challenge: &str) {
    friend.go(challenge);
    friend.send(ChallengeMessage::Accept);
    friend.send(Command::Start);
    friend.win();
}

fn opened(address: &str) -> Invitation {
    Device::at(address).model().invitation().unwrap().unwrap()
}

#[test]
fn the_first_result_can_be_sent_later_and_a_second_try_says_that_it_is_one() {
    let challenge = challenge_on("memory");
    let mut friend = Device::seeded("", 2);
    answer(&mut friend, &challenge);
    let first = friend.sent(Command::Reply, "Jo");
    friend.wait(1000);
    answer(&mut friend, &challenge);
    let second = friend.sent(Command::Reply, "Jo");
    for (reply, is_practice, verdict) in [(&first, false, Ordering::Greater), (&second, true, Ordering::Less)]
    {
        let Invitation { challenger, answer, .. } = opened(reply);
        let outcome = answer.unwrap().outcome;
        assert_eq!((outcome.practice, challenger.is_beaten_by(&outcome)), (is_practice, verdict));
    }
    assert!(opened(&friend.sent(Command::Share, "")).challenger.outcome.practice);

    friend.tabs.clear();
    friend.open_tab(&challenge);
    let own = friend.model().invitation().unwrap().unwrap().own_answer.unwrap();
    assert_eq!(friend.sent(GameMessage::Reply(own.id), "Jo"), first);
}

#[test]
fn challenges_are_ranked_by_their_size() {
    let mut friend = Device::seeded("", 2);
    for path in ["memory", "play/memory?size=3x2&preview=ready"] {
        answer(&mut friend, &challenge_on(path));
    }
    let rankings: BTreeSet<String> = friend.results().into_iter().map(|outcome| outcome.ranking).collect();
    assert_eq!(rankings, ["memory/challenge/10".into(), "memory/challenge/3".into()].into());
    assert!(!Group::named("memory/challenge").is_comparable());
}

#[test]
fn with_no_time_limits_a_challenges_preview_waits_and_the_answer_counts_as_helped() {
    for path in ["memory/daily", "play/memory?size=3x2&preview=5"] {
        let mut friend = Device::seeded(&challenge_on(path), 2);
        friend.send(Preference::Untimed(true));
        friend.send(ChallengeMessage::Accept);
        friend.send(Command::Start);
        friend.wait(60_000);
        friend.win();
        assert!(friend.verdict().unwrap().outcome.helped);
        assert!(opened(&friend.sent(Command::Reply, "")).answer.unwrap().outcome.helped);
    }
}
