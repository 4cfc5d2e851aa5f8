//! The card at the end of a game.

use std::cmp::Ordering;
use std::rc::Rc;

use lianlian::memory::Review;
use lianlian_formats::ranking::GameKind;
use lianlian_formats::results::Outcome;
use lianlian_locales::t;
use lianlian_model::RoundView;
use lianlian_model::controls::{Command, Seat, Summary};
use lianlian_model::notice::Player;
use lianlian_model::play::Verdict;
use lianlian_model::preferences::Preferences;
use lianlian_model::records::Standing;
use lianlian_model::route::Route;
use yew::prelude::*;

use super::{commands, cover, round};
use crate::components::{Seats, Ui, alert, fact, note, stars, use_ui};
use crate::wording;

const CONFETTI: usize = 28;

#[derive(PartialEq, Properties)]
pub struct ResultProps {
    pub verdict: Verdict,
    pub game: GameKind,
    pub round: Option<RoundView>,
    pub preferences: Rc<Preferences>,
    pub suggests_backup: bool,
}

#[component]
pub fn ResultCard(ResultProps { verdict, game, round, preferences, suggests_backup }: &ResultProps) -> Html {
    let (ui, outcome) = (use_ui(), &verdict.outcome);
    let scored = |first: Html| {
        html! {
            <>
                <dl class="facts">{first}{fact(t!(ui, "score"), outcome.score)}</dl>
                if outcome.helped { {note(t!(ui, "ranked-apart"))} }
            </>
        }
    };
    let (title, details) = match &verdict.summary {
        Summary::Cleared { stars: earned } => {
            let time = fact(t!(ui, "time"), wording::duration(&ui, outcome.time));
            (t!(ui, "cleared"), html! { <>{earned.map(|earned| stars(&ui, earned))}{scored(time)}</> })
        }
        Summary::TimeUp { pairs_left } => (t!(ui, "time-up"), scored(fact(t!(ui, "pairs-left"), pairs_left))),
        Summary::Reviewed(found) => (t!(ui, "all-found"), review(&ui, found, &verdict.recall)),
        Summary::Contest(seats) => {
            (winner(&ui, seats, preferences), html! { <Seats seats={seats.clone()} {preferences} /> })
        }
    };
    let action = |&command| match command {
        Command::DropClock => (t!(ui, "finish-untimed"), command),
        _ => (commands::name(&ui, command), command),
    };
    html! {
        <div class="cover ending">
            if outcome.won {
                <div class="confetti" aria-hidden="true">
                    for piece in 0..CONFETTI { <i style={format!("--x: {}; --n: {piece}", piece * 37 % 100)} /> }
                </div>
            }
            <section class="panel" aria-label={title.clone()} tabindex="-1" data-result={if verdict.is_loss { "lost" } else { "won" }}>
                <h2>{title}</h2>
                {details}
                if let Some(standing) = round { {round::progress(&ui, standing)}{round::confused(&ui, standing)} }
                {verdict.standing.as_ref().map(|place| standing(&ui, place, *game, outcome))}
                if verdict.is_unsaved { {alert(t!(ui, "notice-result-not-stored"))} }
                {cover::choices(&ui, verdict.actions.iter().map(action))}
                if *suggests_backup { <a class="note" href={Route::Records.to_string()}>{t!(ui, "suggest-backup")}</a> }
            </section>
        </div>
    }
}

fn winner(ui: &Ui, seats: &[Seat], preferences: &Preferences) -> String {
    match seats.iter().filter(|seat| seat.is_current).map(|seat| seat.player).collect::<Vec<_>>()[..] {
        [Player::You] => t!(ui, "you-win"),
        [player] => t!(ui, "player-wins", player = wording::player(ui, player, preferences)),
        _ => t!(ui, "draw"),
    }
}

/// A game of Memory beside perfect memory, and beside the games before it.
fn review(ui: &Ui, review: &Review, recall: &[u64]) -> Html {
    let shares: Vec<String> = recall.iter().map(|share| format!("{share}%")).collect();
    html! {
        <>
            <dl class="facts">
                {fact(t!(ui, "time"), wording::duration(ui, review.time))}
                {fact(t!(ui, "picks"), review.picks)}
                {fact(t!(ui, "forgot"), review.forgotten)}
                {fact(t!(ui, "bad-luck"), review.unlucky)}
            </dl>
            {note(t!(ui, "perfect-memory", picks = review.perfect_picks, time = wording::duration(ui, review.perfect_time)))}
            if shares.len() > 1 {
                <figure>
                    <div class="chart" role="img" aria-label={shares.join(" ")}>
                        for share in &shares { <i style={format!("height: {share}")} /> }
                    </div>
                    <figcaption class="note">{t!(ui, "recent-games")}</figcaption>
                </figure>
            }
        </>
    }
}

fn standing(ui: &Ui, standing: &Standing, game: GameKind, outcome: &Outcome) -> Html {
    let helped = outcome.helped;
    let badge = |words: String| html! { <p class="badge">{words}</p> };
    match standing {
        Standing::Rival(rival) => {
            let name = wording::friend(ui, &rival.name);
            let lead = match rival.is_beaten_by(outcome) {
                Ordering::Greater => t!(ui, "you-were-faster"),
                Ordering::Equal => t!(ui, "draw"),
                Ordering::Less => t!(ui, "friend-leads", name = &name),
            };
            html! { <p>{wording::sentences(ui, [lead, wording::entry(ui, game, name, rival)])}</p> }
        }
        Standing::Streak(days) => badge(t!(ui, "daily-streak", days = days)),
        Standing::Practice => note(t!(ui, "practice")),
        Standing::NewBest if helped => badge(t!(ui, "new-best-with-help")),
        Standing::NewBest => badge(t!(ui, "new-best")),
        Standing::Best(time) if helped => {
            note(t!(ui, "your-best-with-help", time = wording::duration(ui, *time)))
        }
        Standing::Best(time) => note(t!(ui, "your-best", time = wording::duration(ui, *time))),
    }
}
