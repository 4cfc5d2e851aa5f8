//! A few lines on how the Daily went. They say nothing of its board.

use lianlian_locales::t;
use lianlian_model::navigation::route::Route;
use lianlian_model::records::{DailyView, DayMark};
use yew::prelude::*;

use crate::components::{Modal, SendButtons, Ui, field, note, use_ui};
use crate::services::address::{self, Reach};
use crate::services::device::DateStyle;
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct ShareDayProps {
    pub daily: DailyView,
}

#[component]
pub fn ShareDay(ShareDayProps { daily }: &ShareDayProps) -> Html {
    let ui = use_ui();
    let area = use_node_ref();
    let text = lines(&ui, daily);
    html! {
        <Modal title={t!(ui, "share-day")}>
            {note(t!(ui, "gives-nothing-away"))}
            <SendButtons text={text.clone()} field={&area} />
            {field(t!(ui, "text-to-send"), html! { <textarea ref={area.clone()} readonly=true rows="5" value={text} /> })}
        </Modal>
    }
}

fn lines(ui: &Ui, DailyView { game, date, attempt, streak, week, .. }: &DailyView) -> String {
    let result = attempt.iter().flat_map(|attempt| {
        [
            Some(wording::result(ui, attempt)),
            (attempt.won && wording::game_words(*game).counts_picks)
                .then(|| t!(ui, "pick-count", picks = attempt.score)),
            (attempt.won && attempt.helped).then(|| t!(ui, "with-help")),
            (*streak > 0).then(|| t!(ui, "days-in-a-row", days = streak)),
        ]
    });
    let square = |&(_, mark): &(_, Option<DayMark>)| match mark {
        Some(DayMark::Won) => '✅',
        Some(DayMark::Lost) => '❌',
        _ => '⬜',
    };
    let (page, reach) = address::of_page();
    let lines = [
        Some(t!(
            ui,
            "day-heading",
            game = wording::game(ui, *game),
            date = wording::date(ui, *date, DateStyle::Day)
        )),
        Some(result.flatten().collect::<Vec<_>>().join(" · ")),
        Some(week.iter().map(square).collect()),
        (reach == Reach::Anyone).then(|| format!("{page}{}", Route::Today(*game))),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
