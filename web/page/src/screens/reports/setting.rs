//! The dialog that sets homework on a deck.

use std::rc::Rc;

use lianlian::matching::Drill;
use lianlian_formats::homework::GOALS;
use lianlian_locales::t;
use lianlian_model::DeckMessage;
use lianlian_model::decks::cards::Deck;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::library::DeckTitle;
use lianlian_model::decks::units::UnitChoice;
use lianlian_model::report_page::{HomeworkFault, cards_for_homework};
use yew::prelude::*;

use crate::components::{Choice, Choices, Look, Modal, alert, note, primary, units, use_ui};
use crate::wording;

const USUAL_GOAL: u8 = 2;

#[derive(PartialEq, Properties)]
pub struct SetHomeworkProps {
    pub id: DeckId,
    pub deck: Rc<Deck>,
    pub units: Vec<UnitChoice>,
}

#[component]
pub fn SetHomework(SetHomeworkProps { id, deck, units: choices }: &SetHomeworkProps) -> Html {
    let ui = use_ui();
    let goal = use_state(|| USUAL_GOAL);
    let cards = use_memo(deck.clone(), |deck| cards_for_homework(deck));
    let name = wording::deck(&ui, &DeckTitle::of(id.clone(), deck));
    let choice = |times: u8| Choice::of_state(&goal, times, times, format!("{times} ×"));
    let contents = match *cards {
        Err(HomeworkFault::HasPictures) => alert(t!(ui, "homework-has-pictures")),
        Err(HomeworkFault::TooFewCards) => alert(t!(ui, "needs-cards", count = Drill::FEWEST_CARDS)),
        Err(HomeworkFault::TooManyCards) => alert(t!(ui, "homework-too-long", most = Drill::MOST_CARDS)),
        Ok(cards) => html! {
            <>
                <Choices legend={t!(ui, "goal")} look={Look::Segments} choices={GOALS.map(choice).collect::<Vec<_>>()} />
                <p>{t!(ui, "homework-goal", cards = cards, count = *goal)}</p>
                if cards < deck.cards.len() { {note(t!(ui, "cards-left-out", count = deck.cards.len() - cards))} }
                {primary(&ui, t!(ui, "make-the-link"), DeckMessage::SetHomework { name, goal: *goal })}
            </>
        },
    };
    html! {
        <Modal title={t!(ui, "set-homework")}>{units(&ui, choices, |unit| DeckMessage::ChooseUnit(unit).into())}{contents}</Modal>
    }
}
