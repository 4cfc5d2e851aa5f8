//! Best results and statistics.

use lianlian::Date;
use lianlian_formats::results::{self, Outcome};

use super::backup;
use crate::app::App;
use crate::browser::today;
use crate::play::fact;
use crate::text::{duration, t, tf};
use crate::ui::{Node, card, el, note, page};
use crate::{link, memory};

/// A ranking's game and mode, and what else sets it apart.
pub fn ranking_name(ranking: &str) -> (String, String) {
    let parts: Vec<&str> = ranking.split('/').collect();
    let (game, mode, details) = match &parts[..] {
        [game, mode, details @ ..] => (*game, *mode, details),
        _ => return (ranking.into(), String::new()),
    };
    let game = if game == "link" { t("Link", "连连看") } else { t("Memory", "数字配对") };
    let mode = match (mode, details) {
        ("classic", _) => t("Classic", "经典").into(),
        ("journey", [level]) => {
            return (tf("{} · Level {}", "{} · 第 {} 关", &[&game, level]), String::new());
        }
        ("daily", [days]) => Date::from_days(days.parse().unwrap_or(0)).to_string(),
        ("daily", _) => t("Daily", "每日挑战").into(),
        ("challenge", _) => t("Challenge", "朋友的挑战").into(),
        ("together", _) => t("Together", "一起玩").into(),
        ("computer", _) => t("Computer", "人机对战").into(),
        _ => t("Free play", "自由模式").to_owned(),
    };
    let words: Vec<String> =
        details.iter().enumerate().filter_map(|(place, word)| detail(place, word)).collect();
    (format!("{game} · {mode}"), words.join(" · "))
}

fn detail(place: usize, word: &str) -> Option<String> {
    let named = word
        .parse()
        .map(link::shift_name)
        .or_else(|_| word.parse().map(link::difficulty_name))
        .or_else(|_| word.parse().map(memory::strength_name));
    Some(match word {
        "none" | "ring" => return None,
        "no-ring" => t("No ring", "不可绕外圈").into(),
        "rolling" => t("Rolling", "连续翻").into(),
        "two-flip" => t("Two-flip", "每次翻两张").into(),
        "preview" => t("Preview", "有预览").into(),
        "no-preview" => t("No preview", "无预览").into(),
        _ => match (named, word.strip_prefix("sums-"), word.strip_suffix('s'), place) {
            (Ok(name), ..) => name.into(),
            (_, Some(level), ..) => tf("Sums, level {}", "算术 {} 级", &[&level]),
            (_, _, Some(seconds), _) => tf("{} s preview", "预览 {} 秒", &[&seconds]),
            (.., 0) => word.replace('x', " × "),
            (.., 1) => tf("{} tiles", "{} 张", &[&word]),
            _ => tf("{} faces", "{} 种", &[&word]),
        },
    })
}

/// Daily games stand together, whatever their date.
fn group(outcome: &Outcome) -> &str {
    outcome.ranking.find("/daily/").map_or(&outcome.ranking, |at| &outcome.ranking[..at + "/daily".len()])
}

pub fn view(app: &App) -> Node {
    let all = &app.store.saved.results;
    let mut groups: Vec<&str> = Vec::new();
    for name in all.iter().map(group) {
        if let Err(place) =
            groups.binary_search_by_key(&(name.len().min(18), name), |known| (known.len().min(18), known))
        {
            groups.insert(place, name);
        }
    }
    let entry = |name: &str| {
        let daily = name.strip_suffix("/daily");
        let is_first = |outcome: &Outcome| {
            all.iter().all(|other| other.ranking != outcome.ranking || other.at >= outcome.at)
        };
        let outcomes: Vec<&Outcome> = all
            .iter()
            .filter(|outcome| group(outcome) == name && (daily.is_none() || is_first(outcome)))
            .collect();
        let best = |helped, label| {
            results::best(outcomes.iter().copied(), helped).map(|best| fact(label, &duration(best.time)))
        };
        let wins = || outcomes.iter().filter(|outcome| outcome.won);
        let average = wins()
            .fold(0, |sum: u64, outcome| sum.saturating_add(outcome.time))
            .checked_div(wins().count() as u64);
        let top_score = wins().map(|outcome| outcome.score).max().filter(|_| name.contains("journey"));
        let facts =
            el("dl.facts")
                .child(fact(t("Played", "局数"), &outcomes.len().to_string()))
                .child(fact(t("Won", "获胜"), &wins().count().to_string()))
                .maybe(best(false, t("Best", "最快")))
                .maybe(best(true, t("Best with help", "辅助局最快")))
                .maybe(average.map(|time| fact(t("Average", "平均"), &duration(time))))
                .maybe(top_score.map(|score| fact(t("Top score", "最高分"), &score.to_string())))
                .maybe(daily.map(|game| {
                    fact(t("Streak", "连续天数"), &results::streak(all, game, today()).to_string())
                }));
        let (title, details) = ranking_name(name);
        card(&title)
            .attr("data-ranking", name)
            .maybe((!details.is_empty()).then(|| note(&details)))
            .child(facts)
    };
    page(t("Records", "战绩"))
        .maybe(
            all.is_empty()
                .then(|| note(t("Finish a game, and it will show here.", "玩完一局，成绩就会出现在这里。"))),
        )
        .child(el("div.stack").children(groups.into_iter().map(entry)))
        .child(backup::view(app))
}
