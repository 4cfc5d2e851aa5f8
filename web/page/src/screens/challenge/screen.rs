//! A friend's challenge, or the reply to one's own.

use std::cmp::Ordering;

use lianlian::CodeError;
use lianlian_locales::t;
use lianlian_model::GameMessage;
use lianlian_model::challenge::{ChallengeMessage, Invitation};
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::slot::Slot;
use lianlian_model::records::Entrant;
use yew::prelude::*;

use crate::components::{Page, Ui, alert, button, field, note, primary, typed, use_ui};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct ChallengeProps {
    /// What was typed; a challenge may also come in the address.
    pub code: String,
    pub invitation: Option<Result<Invitation, CodeError>>,
}

#[component]
pub fn Challenge(ChallengeProps { code, invitation }: &ChallengeProps) -> Html {
    let ui = use_ui();
    let oninput = ui.with(|event| ChallengeMessage::Type(typed(event)));
    let answer = invitation.as_ref().map(|invitation| match invitation {
        Ok(invitation @ Invitation { answer: Some(answer), .. }) => verdict(&ui, invitation, answer),
        Ok(invitation) => offer(&ui, invitation),
        Err(CodeError::Newer) => alert(t!(ui, "challenge-newer")),
        Err(CodeError::Illegal) => alert(t!(ui, "challenge-illegal")),
        Err(_) => alert(t!(ui, "challenge-damaged")),
    });
    html! {
        <Page title={t!(ui, "a-challenge")}>
            <section class="card">
                if !code.is_empty() || !matches!(invitation, Some(Ok(_))) {
                    {field(t!(ui, "paste-code"), html! { <textarea class="code" rows="4" value={code.clone()} {oninput} /> })}
                }
                {answer.unwrap_or_default()}
            </section>
        </Page>
    }
}

fn offer(ui: &Ui, Invitation { game, pairs, challenger, own_answer, has_earlier, .. }: &Invitation) -> Html {
    let what = wording::challenge_game(ui, *game, *pairs, challenger);
    let stay = t!(ui, "other-games-stay");
    let earlier = has_earlier.then(|| t!(ui, "earlier-challenge"));
    html! {
        <>
            <p>{wording::sentences(ui, [what, wording::entry(ui, *game, wording::friend(ui, &challenger.name), challenger)])}</p>
            if let Some(own) = own_answer {
                <p>{wording::sentences(ui, [t!(ui, "your-answer", result = wording::result(ui, own)), t!(ui, "try-is-practice")])}</p>
            }
            {note(wording::sentences(ui, std::iter::once(stay).chain(earlier)))}
            <div class="actions">
                if let Some(own) = own_answer {
                    {primary(ui, t!(ui, "send-reply"), GameMessage::Reply(own.id.clone()))}
                    {button(ui, t!(ui, "play-again"), ChallengeMessage::Accept)}
                } else {
                    {primary(ui, t!(ui, "accept"), ChallengeMessage::Accept)}
                }
                if *has_earlier {
                    <a class="button" href={Route::Play(Slot::Challenge(*game)).to_string()}>{t!(ui, "go-on-with-that")}</a>
                }
            </div>
        </>
    }
}

/// Either player may open it, so neither is called "you".
fn verdict(ui: &Ui, Invitation { game, pairs, challenger, .. }: &Invitation, answer: &Entrant) -> Html {
    let name = |entrant: &Entrant, otherwise| {
        Some(entrant.name.clone()).filter(|name| !name.is_empty()).unwrap_or(otherwise)
    };
    let names = [name(challenger, t!(ui, "challenger")), name(answer, t!(ui, "opponent"))];
    let (title, winner) = match challenger.is_beaten_by(&answer.outcome) {
        Ordering::Equal => (t!(ui, "draw"), None),
        Ordering::Less => (t!(ui, "player-wins", player = &names[0]), Some(0)),
        Ordering::Greater => (t!(ui, "player-wins", player = &names[1]), Some(1)),
    };
    html! {
        <>
            <h2>{title}</h2>
            {note(wording::challenge_game(ui, *game, *pairs, challenger))}
            <ul class="stack entrants">
                for (place, (name, entrant)) in names.into_iter().zip([challenger, answer]).enumerate() {
                    <li data-winner={(winner == Some(place)).then_some("")}>
                        <p>{wording::entry(ui, *game, name.clone(), entrant)}</p>
                        {button(ui, t!(ui, "watch-player", name = name), ChallengeMessage::Watch { answer: place == 1 })}
                    </li>
                }
            </ul>
        </>
    }
}
