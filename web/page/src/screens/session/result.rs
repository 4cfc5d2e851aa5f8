//! The card at the end of a game.

use std::cmp::Ordering;
use std::rc::Rc;

use lianlian::memory::Review;
use lianlian_formats::game_kind::GameKind;
use lianlian_formats::results::Outcome;
use lianlian_locales::t;
use lianlian_model::common::player::Player;
use lianlian_model::games::controls::{Command, Seat, StarLoss, Summary};
use lianlian_model::navigation::route::Route;
use lianlian_model::records::{RunScore, Standing};
use lianlian_model::session::{PlayView, Verdict};
use lianlian_model::settings::Preferences;
use yew::prelude::*;

use super::{commands, cover, number, round};
use crate::components::{
    Form, Icon, Seats, Ui, alert, chapter_reward, fact, icon, note, stars, use_ui, week,
};
use crate::screens::session::finale::finale;
use crate::wording;

const CONFETTI: usize = 28;

#[derive(PartialEq, Properties)]
pub struct ResultProps {
    pub verdict: Verdict,
    pub play: PlayView,
    pub preferences: Rc<Preferences>,
    pub suggests_backup: bool,
}

#[component]
pub fn ResultCard(ResultProps { verdict, play, preferences, suggests_backup }: &ResultProps) -> Html {
    let ui = use_ui();
    let outcome = &verdict.outcome;
    let scored = |first: Html, score: Option<u32>| {
        html! {
            <>
                <dl class="facts">{first}if let Some(score) = score { {fact(t!(ui, "score"), wording::number(&ui, score.into()))} }</dl>
                if outcome.helped { {note(t!(ui, "ranked-apart"))} }
            </>
        }
    };
    let time = || fact(t!(ui, "time"), wording::duration(&ui, outcome.time));
    let (title, details) = match &verdict.summary {
        Summary::Cleared { score } => (t!(ui, "cleared"), scored(time(), *score)),
        Summary::Level { score, stars: earned, losses } => {
            let why = losses.iter().map(|&loss| html! { <p class="try">{star_loss(&ui, loss)}</p> });
            (t!(ui, "cleared"), html! { <>{stars(&ui, *earned)}{for why}{scored(time(), Some(*score))}</> })
        }
        Summary::TimeUp { pairs_left, score } => {
            (t!(ui, "time-up"), scored(fact(t!(ui, "pairs-left"), pairs_left), *score))
        }
        Summary::Reviewed(found) => (t!(ui, "all-found"), review(&ui, found, &verdict.recall)),
        Summary::Answered { right, asked } => {
            let first_time = fact(t!(ui, "right-first-time"), format!("{right} / {asked}"));
            (t!(ui, "all-matched"), scored(html! { <>{time()}{first_time}</> }, None))
        }
        Summary::Contest(seats) => {
            (winner(&ui, seats, preferences), html! { <Seats seats={seats.clone()} {preferences} /> })
        }
        Summary::Run { boards, score } => {
            (t!(ui, "run-over"), scored(fact(t!(ui, "boards-cleared"), boards), Some(*score)))
        }
        Summary::Battle { winner, place, pairs_left } => {
            let title = match *place {
                1 => t!(ui, "you-win"),
                _ => t!(ui, "player-wins", player = wording::fighter(&ui, *winner)),
            };
            let first = if *pairs_left == 0 { time() } else { fact(t!(ui, "pairs-left"), pairs_left) };
            (title, html! { <>{scored(first, None)}<p>{t!(ui, "you-placed", place = place)}</p></> })
        }
        Summary::Relaxed => (t!(ui, "well-done"), html! { <span class="emblem">{icon(Icon::TEA)}</span> }),
    };
    let (title, milestone) = match &verdict.finished {
        None => (title, Html::default()),
        Some((chapter, stars)) => {
            let reward = chapter_reward(Form { ui: &ui, preferences }, *chapter, true);
            match chapter.is_last() {
                true => (t!(ui, "journey-complete"), html! { <>{finale(&ui, stars)}{reward}</> }),
                false => (t!(ui, "chapter-complete", name = wording::chapter(&ui, *chapter)), reward),
            }
        }
    };
    // After a practice game, the try that counted is the news.
    let counted = play.daily.as_ref().and_then(|daily| Some((daily.is_today, daily.attempt.as_ref()?)));
    let counted = counted.filter(|(_, attempt)| attempt.id != outcome.id);
    let action = |&command| match command {
        Command::DropClock => (t!(ui, "finish-untimed"), command),
        _ => (commands::name(&ui, command), command),
    };
    html! {
        <div class="cover ending">
            if verdict.is_loss || matches!(verdict.summary, Summary::Run { .. }) { <div class="shield" /> }
            if outcome.won {
                <div class="confetti" aria-hidden="true">
                    for piece in 0..CONFETTI { <i style={format!("--x: {}; --n: {piece}", piece * 37 % 100)} /> }
                </div>
            }
            <section class="panel" aria-label={title.clone()} tabindex="-1" data-result={if verdict.is_loss { "lost" } else { "won" }}>
                <h2>{title}</h2>
                {details}
                {milestone}
                if play.is_unopened_level && outcome.won { {note(t!(ui, "level-not-open"))} }
                if let Some(standing) = &play.round { {round::after(&ui, standing)} }
                if let Some(review) = &play.review { {round::after_review(&ui, review)} }
                if let Some(place) = &verdict.standing { {standing(&ui, place, play.slot.game(), outcome)} }
                if let Some((is_today, attempt)) = counted { {note(wording::day_result(&ui, is_today, attempt))} }
                if let Some(daily) = &play.daily { {week(&ui, daily)} }
                if verdict.is_unsaved { {alert(t!(ui, "notice-result-not-stored"))} }
                {cover::choices(&ui, verdict.actions.iter().map(action))}
                if let Some(standing) = &play.round { {round::keeping(&ui, standing)} }
                {number::label(&ui, play).unwrap_or_default()}
                if *suggests_backup { <a class="note" href={Route::Records.to_string()}>{t!(ui, "suggest-backup")}</a> }
            </section>
        </div>
    }
}

fn star_loss(ui: &Ui, loss: StarLoss) -> String {
    match loss {
        StarLoss::Late { by, needed } => {
            t!(ui, "star-late", seconds = by.div_ceil(1000), mark = wording::time_left(ui, needed / 1000))
        }
        StarLoss::NoClock => t!(ui, "star-no-clock"),
        StarLoss::Reshuffled => t!(ui, "star-reshuffled"),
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
    let shares: Vec<String> = recall.iter().map(|share| t!(ui, "percent", share = share)).collect();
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
                        for share in recall { <i style={format!("height: {share}%")} /> }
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
                Ordering::Greater if RunScore::of(outcome).is_some() => t!(ui, "you-did-better"),
                Ordering::Greater => t!(ui, "you-were-faster"),
                Ordering::Equal => t!(ui, "draw"),
                Ordering::Less => t!(ui, "friend-leads", name = &name),
            };
            html! {
                <>
                    <p>{wording::sentences(ui, [lead, wording::entry(ui, game, name, rival)])}</p>
                    if outcome.practice { {note(t!(ui, "practice"))} }
                </>
            }
        }
        Standing::Streak(days) => badge(t!(ui, "daily-streak", days = days)),
        Standing::Practice => note(t!(ui, "practice")),
        Standing::FirstWin => badge(t!(ui, "first-win")),
        Standing::NewBest if helped => badge(t!(ui, "new-best-with-help")),
        Standing::NewBest => badge(t!(ui, "new-best")),
        Standing::BestRun(run) if helped => {
            note(t!(ui, "your-best-with-help", time = wording::run(ui, *run)))
        }
        Standing::BestRun(run) => note(t!(ui, "your-best", time = wording::run(ui, *run))),
        Standing::Best(time) if helped => {
            note(t!(ui, "your-best-with-help", time = wording::duration(ui, *time)))
        }
        Standing::Best(time) => note(t!(ui, "your-best", time = wording::duration(ui, *time))),
    }
}
