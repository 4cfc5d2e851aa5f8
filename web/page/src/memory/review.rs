//! A solo game beside perfect memory, and beside the games before it.

use lianlian::memory::Review;
use lianlian_formats::results::Outcome;

use crate::app::App;
use crate::play::fact;
use crate::text::{duration, t, tf};
use crate::ui::{Node, el, note};

const RECENT: usize = 12;

pub fn view(app: &App, review: Review, outcome: &Outcome) -> Node {
    let facts = [
        fact(t("Time", "用时"), &duration(review.time)),
        fact(t("Picks", "翻牌"), &review.picks.to_string()),
        fact(t("Forgot", "记错"), &review.forgotten.to_string()),
        fact(t("Bad luck", "运气差"), &review.unlucky.to_string()),
    ];
    let perfect = tf(
        "Perfect memory needs {} picks here: {} at your pace.",
        "过目不忘的话，这一局要翻 {} 次，按你的速度是 {}。",
        &[&review.perfect_picks, &duration(review.perfect_time)],
    );
    el("div.stack").child(el("dl.facts").children(facts)).child(note(&perfect)).maybe(chart(app, outcome))
}

/// How near each recent game came to perfect memory. That is comparable across sizes.
fn chart(app: &App, latest: &Outcome) -> Option<Node> {
    let reviewed = |outcome: &&Outcome| outcome.ranking.starts_with("memory") && outcome.mark > 0;
    let earlier = |than: &&Outcome| {
        app.store
            .saved
            .results
            .iter()
            .filter(reviewed)
            .filter(|other| other.at < than.at)
            .max_by_key(|other| other.at)
    };
    let recent = std::iter::successors(Some(latest), earlier).take(RECENT);
    let mut shares: Vec<u64> =
        recent.map(|outcome| (outcome.mark.saturating_mul(100) / outcome.score.max(1)).min(100)).collect();
    shares.reverse();
    let bar = |share: &u64| el("i").attr("style", &format!("height:{share}%"));
    let spoken: String = shares.iter().map(|share| format!("{share}% ")).collect();
    let bars = el("div.chart").attr("role", "img").label(&spoken).children(shares.iter().map(bar));
    let caption =
        el("figcaption.note").text(t("Recent games, against perfect memory", "最近几局与完美记忆的差距"));
    (shares.len() > 1).then(|| el("figure").child(bars).child(caption))
}
