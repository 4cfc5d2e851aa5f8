//! The part of Link's form that takes a typed or pasted board.

use lianlian_locales::t;
use lianlian_model::link::pasted::{BoardFault, PasteForm};
use lianlian_model::message::GameMessage;
use lianlian_model::preferences::Preference;
use yew::prelude::*;

use crate::components::{Form, Ui, alert, button, field, note, primary, typed};

pub fn fields(form: Form, pasted: &PasteForm, is_rest_valid: bool) -> Html {
    let ui = form.ui;
    let oninput = ui.with(|event| GameMessage::TypeBoard(typed(event)));
    let area = html! {
        <textarea class="code" rows="7" placeholder="A B . C\nC # B A" value={pasted.text.clone()} {oninput} />
    };
    html! {
        <>
            {field(t!(ui, "your-board"), area)}
            {note(t!(ui, "board-notation"))}
            {form.switch(t!(ui, "zero-is-face"), Preference::ZeroIsFace)}
            {pasted.fault.as_ref().map(|fault| alert(describe(ui, fault)))}
            if pasted.doubtful.is_some() && is_rest_valid {
                <div class="actions">
                    {primary(ui, t!(ui, "shuffle-to-win"), GameMessage::AcceptBoard { shuffled: true })}
                    {button(ui, t!(ui, "play-as-it-is"), GameMessage::AcceptBoard { shuffled: false })}
                </div>
            } else {
                <button class="button primary" disabled={!is_rest_valid} onclick={ui.on(GameMessage::ReadBoard)}>
                    {t!(ui, "play-this-board")}
                </button>
            }
        </>
    }
}

fn describe(ui: &Ui, fault: &BoardFault) -> String {
    match fault {
        BoardFault::Empty => t!(ui, "pasted-empty"),
        BoardFault::Ragged { line, found, expected } => {
            t!(ui, "pasted-ragged", line = line, found = found, expected = expected)
        }
        BoardFault::TooLarge => t!(ui, "pasted-too-large"),
        BoardFault::OpenQuote { line } => t!(ui, "pasted-open-quote", line = line),
        BoardFault::OnlySeparators { line } => t!(ui, "pasted-only-separators", line = line),
        BoardFault::OddFace(face) => t!(ui, "pasted-odd-face", face = face),
        BoardFault::Other(reason) => t!(ui, "pasted-unreadable", reason = reason),
        BoardFault::Impossible => t!(ui, "pasted-impossible"),
        BoardFault::Undecided => t!(ui, "pasted-undecided"),
        BoardFault::NoShuffle => t!(ui, "notice-no-shuffle"),
        BoardFault::NotLoaded => t!(ui, "pasted-unreadable", reason = t!(ui, "fault-not-loaded")),
    }
}
