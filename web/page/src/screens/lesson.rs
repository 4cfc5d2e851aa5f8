//! The lesson: a small board, and a sentence that says what to try.

use lianlian_board::Board;
use lianlian_formats::ranking::GameKind;
use lianlian_locales::t;
use lianlian_model::link::lesson::{LessonView, Step};
use lianlian_model::route::Route;
use lianlian_model::slot::Slot;
use yew::prelude::*;

use crate::components::{Icon, back_link, heading, icon, note, use_ui};

#[derive(PartialEq, Properties)]
pub struct LessonProps {
    pub lesson: LessonView,
    pub board: Board,
}

#[component]
pub fn Lesson(LessonProps { lesson, board }: &LessonProps) -> Html {
    let ui = use_ui();
    use_effect_with(board.clone(), Board::measure);
    let task = match lesson.step {
        Step::Straight => t!(ui, "lesson-straight"),
        Step::OneTurn => t!(ui, "lesson-one-turn"),
        Step::TwoTurns => t!(ui, "lesson-two-turns"),
        Step::ClearTheWay => t!(ui, "lesson-clear-the-way"),
    };
    html! {
        <main class="play lesson">
            <header class="bar">
                {back_link(&ui, &Route::Home)}
                {heading(&t!(ui, "lesson-step", step = lesson.step as usize + 1, steps = Step::ALL.len()))}
            </header>
            <p class="task" role="status">{task}</p>
            <div class="felt" />
            <div class="stage">
                {Html::VRef(board.element().into())}
                if lesson.is_over {
                    <div class="cover">
                        <section class="panel" aria-label={t!(ui, "lesson-over")} tabindex="-1" data-result="won">
                            <span class="emblem">{icon(Icon::TICK)}</span>
                            <h2>{t!(ui, "lesson-over")}</h2>
                            {note(t!(ui, "lesson-last-word"))}
                            <a class="button primary" href={Route::Play(Slot::Classic(GameKind::Link)).to_string()}>{t!(ui, "play-classic")}</a>
                            <a class="button" href={Route::Journey.to_string()}>{t!(ui, "journey")}</a>
                            <a class="quiet" href={Route::Help.to_string()}>{t!(ui, "how-to-play")}</a>
                        </section>
                    </div>
                }
            </div>
        </main>
    }
}
