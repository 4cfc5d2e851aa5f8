//! The part of Link's form that takes a typed or pasted board.

use lianlian_locales::t;
use lianlian_model::games::link::paste_form::{PasteForm, PasteMessage};
use lianlian_model::games::link::pasted::{BoardFault, BoardNote};
use lianlian_model::settings::Preference;
use yew::prelude::*;

use crate::components::{Form, Ui, button, field, note, primary, typed};

pub fn fields(form: Form, pasted: &PasteForm, is_rest_valid: bool) -> Html {
    let ui = form.ui;
    let oninput = ui.with(|event| PasteMessage::Type(typed(event)));
    let area = html! {
        <textarea class="code" rows="7" placeholder="A B . C\nC # B A" value={pasted.text().to_owned()} {oninput} />
    };
    let notes = pasted.notes().iter().map(|noted| remark(ui, noted));
    let findings: Vec<String> = notes.chain(pasted.fault().map(|fault| describe(ui, fault))).collect();
    html! {
        <>
            {field(t!(ui, "your-board"), area)}
            {note(t!(ui, "board-notation"))}
            {form.switch(t!(ui, "zero-is-face"), Preference::ZeroIsFace)}
            if !findings.is_empty() {
                <div class="alert" role="alert">for finding in findings { <p>{finding}</p> }</div>
            }
            if let Some(board) = pasted.doubtful().filter(|_| is_rest_valid) {
                <div class="actions">
                    if board.doubt.is_some() {
                        {primary(ui, t!(ui, "shuffle-to-win"), PasteMessage::Accept { shuffled: true })}
                        {button(ui, t!(ui, "play-as-it-is"), PasteMessage::Accept { shuffled: false })}
                    } else {
                        {primary(ui, t!(ui, "play-as-it-is"), PasteMessage::Accept { shuffled: false })}
                    }
                </div>
            } else {
                <button class="button primary" disabled={!is_rest_valid} onclick={ui.on(PasteMessage::Submit)}>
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
        BoardFault::OneCell { line } => t!(ui, "pasted-one-cell", line = line),
        BoardFault::OddFace(face) => t!(ui, "pasted-odd-face", face = face),
        BoardFault::Other(reason) => t!(ui, "pasted-unreadable", reason = reason),
        BoardFault::Impossible => t!(ui, "pasted-impossible"),
        BoardFault::Undecided => t!(ui, "pasted-undecided"),
        BoardFault::NoShuffle => t!(ui, "notice-no-shuffle"),
        BoardFault::NotLoaded => t!(ui, "pasted-unreadable", reason = t!(ui, "fault-not-loaded")),
    }
}

fn remark(ui: &Ui, note: &BoardNote) -> String {
    match note {
        BoardNote::Title(line) => t!(ui, "note-title", line = line),
        BoardNote::Size(line) => t!(ui, "note-size", line = line),
        BoardNote::MaybeTitle(line) => t!(ui, "note-maybe-title", line = line),
        BoardNote::ZeroIsEmpty => t!(ui, "note-zero"),
        BoardNote::MinusOneIsFace => t!(ui, "note-minus-one"),
        BoardNote::BracketInName(face) => t!(ui, "note-bracket", face = face),
        BoardNote::SpacesPartCells(line) => t!(ui, "note-spaces-part", line = line),
        BoardNote::SpacesMayBeEmpty => t!(ui, "note-spaces-empty"),
        BoardNote::Other(words) => words.clone(),
    }
}
