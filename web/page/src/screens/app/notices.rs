//! Messages and offers. During a game they have a strip of their own, so they never cover a tile.

use lianlian_locales::t;
use lianlian_model::games::controls::Command;
use lianlian_model::games::tips::Tip;
use lianlian_model::platform::notice::Notice;
use lianlian_model::session::PlayView;
use lianlian_model::{Message, View};
use yew::prelude::*;

use crate::action::Task;
use crate::components::{Icon, button, round, use_ui};
use crate::wording;

#[derive(Clone, PartialEq, Properties)]
pub struct NoticesProps {
    notice: Option<Notice>,
    is_thinking: bool,
    can_take_back: bool,
    has_update: bool,
    tip: Option<Tip>,
}

impl NoticesProps {
    pub fn of(model: View, play: Option<&PlayView>) -> Self {
        Self {
            notice: model.notice().cloned(),
            is_thinking: play.is_some_and(|play| play.controls.thinking),
            can_take_back: play.is_some_and(|play| play.can_take_back),
            has_update: model.has_update(),
            tip: model.tip(),
        }
    }
}

/// There is room for one sentence, the latest; an offer keeps its button all the while.
#[component]
pub fn Notices(props: &NoticesProps) -> Html {
    let ui = use_ui();
    let words = (props.is_thinking.then(|| t!(ui, "thinking")))
        .or_else(|| props.notice.as_ref().map(|notice| wording::notice(&ui, notice)))
        .or_else(|| props.has_update.then(|| t!(ui, "update-ready")))
        .or_else(|| props.can_take_back.then(|| t!(ui, "new-game-dealt")));
    let tip = props.tip.filter(|_| words.is_none());
    html! {
        <>
            <div class="notices" role="status">
                if let Some(words) = words {
                    <div class="notice">
                        <span>{words}</span>
                        if props.can_take_back { {button(&ui, t!(ui, "take-back"), Command::TakeBack)} }
                        if props.has_update {
                            {button(&ui, t!(ui, "reload"), Task::Reload)}
                            {round(&ui, Icon::CLOSE, t!(ui, "dismiss"), Message::DismissUpdate)}
                        }
                    </div>
                }
            </div>
            if let Some(tip) = tip {
                <aside class="notices" aria-label={t!(ui, "how-to-play")} data-tip="">
                    <div class="notice">
                        <span>{wording::tip(&ui, tip)}</span>
                        {round(&ui, Icon::CLOSE, t!(ui, "skip-tips"), Message::SkipTips)}
                    </div>
                </aside>
            }
        </>
    }
}
