//! The lesson: a small board, and a sentence that says what to try.

use lianlian_board::Board;
use lianlian_formats::game_kind::GameKind;
use lianlian_locales::t;
use lianlian_model::games::link::lesson::LessonView;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::slot::Slot;
use lianlian_model::navigation::topic::{Step, Topic};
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
        Step::Thaw => t!(ui, "lesson-thaw"),
        Step::ThawInTurn => t!(ui, "lesson-thaw-in-turn"),
        Step::Lift => t!(ui, "lesson-lift"),
        Step::Recall => t!(ui, "lesson-recall"),
    };
    let (back, last_word) = match lesson.topic {
        Topic::Paths => (Route::Home, t!(ui, "lesson-last-word")),
        Topic::Ice => (Route::Journey, t!(ui, "lesson-last-word-ice")),
        Topic::Veils => (Route::Journey, t!(ui, "lesson-last-word-veils")),
    };
    let (onward, label) = match (lesson.topic, lesson.onward) {
        (Topic::Paths, _) => (Route::Play(Slot::Classic(GameKind::Link)), t!(ui, "play-classic")),
        (_, Some(level)) => {
            (Route::Play(Slot::Journey(level)), t!(ui, "play-level", number = level.number()))
        }
        (_, None) => (Route::Setup(GameKind::Link), t!(ui, "free-play")),
    };
    html! {
        <main class="play lesson">
            <header class="bar">
                {back_link(&ui, &back)}
                {heading(&t!(ui, "lesson-step", step = lesson.place + 1, steps = lesson.topic.steps().len()))}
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
                            {note(last_word)}
                            <a class="button primary" href={onward.to_string()}>{label}</a>
                            <a class="button" href={Route::Journey.to_string()}>{t!(ui, "journey")}</a>
                            <a class="quiet" href={Route::Help.to_string()}>{t!(ui, "how-to-play")}</a>
                        </section>
                    </div>
                }
            </div>
        </main>
    }
}
