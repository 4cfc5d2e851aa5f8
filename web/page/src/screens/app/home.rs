//! The first screen: the two games, and where the player is in them.

use std::rc::Rc;

use lianlian_formats::game_kind::GameKind::{self, Link, Memory};
use lianlian_locales::t;
use lianlian_model::decks::cards::Deck;
use lianlian_model::decks::id::DeckId;
use lianlian_model::decks::starters::Starter;
use lianlian_model::editor::EditorMessage;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::slot::Slot;
use lianlian_model::navigation::topic::Topic;
use lianlian_model::records::results::Reading;
use lianlian_model::records::{DailyView, Stars};
use lianlian_model::session::Unfinished;
use lianlian_model::{GameMessage, View};
use lianlian_scene::Picture;
use yew::prelude::*;

use crate::components::{Face, Icon, Ui, captioned, heading, icon, language_button, tile, use_ui};
use crate::screens::session::unfinished;
use crate::services::environment::{self, BrowserEnvironment};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct HomeProps {
    unfinished: Vec<Unfinished>,
    /// Link's, then Memory's. `None` until the results have been read.
    dailies: [Option<DailyView>; 2],
    /// `None` before the Journey's first star.
    journey: Option<Stars>,
    has_no_results: bool,
    had_lesson: bool,
    /// How many cards are due.
    due: usize,
    /// Empty until they have loaded.
    stickers: Rc<Deck>,
    has_edition: bool,
}

impl HomeProps {
    pub fn of(model: View) -> Self {
        let results = model.store().results();
        let is_read = results.reading() == Reading::Done;
        let daily = |game| is_read.then(|| DailyView::of(results, game, model.today(), model.today()));
        let stickers = model.library().loaded(&DeckId::Stickers).and_then(|loaded| loaded.clone().ok());
        Self {
            unfinished: model.unfinished(),
            dailies: [Link, Memory].map(daily),
            journey: is_read.then(|| Stars::of(results)).filter(|stars| stars.total() > 0),
            has_no_results: is_read && results.count() == 0,
            had_lesson: model.store().preferences().had_lesson,
            due: model.due(),
            has_edition: model.library().has_edition(),
            stickers: stickers.unwrap_or_default(),
        }
    }
}

#[component]
pub fn Home(props: &HomeProps) -> Html {
    let ui = use_ui();
    // An edition's own cards come first, on boards that fit them.
    let classic = |game| {
        props.has_edition.then(|| mode(Icon::PLAY, t!(ui, "classic"), Route::Play(Slot::Classic(game))))
    };
    html! {
        <main class="page home">
            {head(&ui)}
            {resume(&ui, &props.unfinished)}
            if props.due > 0 { {review(&ui, props.due)} }
            if props.has_no_results && environment::current() == BrowserEnvironment::HomeScreen {
                <a class="alert" href={Route::Records.to_string()}>{t!(ui, "played-in-safari")}</a>
            }
            if props.has_no_results && props.unfinished.is_empty() && !props.had_lesson && props.due == 0 {
                <a class="invitation" href={Route::Lesson(Topic::Paths).to_string()}>{captioned(Icon::HELP, t!(ui, "take-lesson"))}</a>
            }
            <div class="games">
                <section class="game">
                    {hero(&ui, Link, props.has_edition, t!(ui, "link-pitch"), link_scene(&props.stickers))}
                    <div class="modes">
                        {classic(Link).unwrap_or_default()}
                        {journey(&ui, props.journey.as_ref())}
                        {daily(&ui, Link, props.dailies[0].as_ref())}
                        {mode(Icon::TEA, t!(ui, "relaxed"), Route::Play(Slot::Relaxed(Link)))}
                        {mode(Icon::SLIDERS, t!(ui, "free-play"), Route::Setup(Link))}
                    </div>
                </section>
                <section class="game">
                    {hero(&ui, Memory, props.has_edition, t!(ui, "memory-pitch"), memory_scene())}
                    <div class="modes">
                        {classic(Memory).unwrap_or_default()}
                        {mode(Icon::PEOPLE, t!(ui, "together"), Route::Play(Slot::Together))}
                        {daily(&ui, Memory, props.dailies[1].as_ref())}
                        {mode(Icon::TEA, t!(ui, "relaxed"), Route::Play(Slot::Relaxed(Memory)))}
                        {mode(Icon::SLIDERS, t!(ui, "free-play"), Route::Setup(Memory))}
                    </div>
                </section>
            </div>
            {own_words(&ui)}
            <nav class="modes">
                {mode(Icon::PICTURE, t!(ui, "decks"), Route::Decks)}
                {mode(Icon::SUMS, t!(ui, "sums"), Route::Sums)}
                {mode(Icon::SEND, t!(ui, "with-friends"), Route::Friends)}
                {mode(Icon::CUP, t!(ui, "records"), Route::Records)}
            </nav>
        </main>
    }
}

fn head(ui: &Ui) -> Html {
    html! {
        <header class="home-head">
            <span class="seal" aria-hidden="true">{"连"}</span>
            {heading(&t!(ui, "lianlian"))}
            {language_button(ui)}
            <a class="round" href={Route::Settings.to_string()} aria-label={t!(ui, "settings")} title={t!(ui, "settings")}>
                {icon(Icon::GEAR)}
            </a>
        </header>
    }
}

/// The game that was played last, and a way to the others.
fn resume(ui: &Ui, games: &[Unfinished]) -> Html {
    let [latest, others @ ..] = games else { return Html::default() };
    let choose = ui.on(GameMessage::Choose(latest.slot, latest.id.clone()));
    html! {
        <div class="waiting">
            <a class="resume" href={Route::Play(latest.slot).to_string()} onclick={choose}>
                <span><b>{t!(ui, "continue")}</b><small>{unfinished::summary(ui, latest)}</small></span>
                {icon(Icon::NEXT)}
            </a>
            if !others.is_empty() {
                <a class="note" href={Route::Unfinished.to_string()}>{t!(ui, "more-unfinished", count = others.len())}</a>
            }
        </div>
    }
}

#[inline(never)]
fn review(ui: &Ui, due: usize) -> Html {
    html! {
        <a class="invitation" href={Route::Review.to_string()} data-due={due.to_string()}>
            {captioned(Icon::RESTART, t!(ui, "cards-to-review", count = due))}
        </a>
    }
}

fn own_words(ui: &Ui) -> Html {
    let starter = Route::Deck(DeckId::Starter(Starter::Words), Some(Link));
    let front = "apple";
    let back = "苹果";
    let pair = [Picture::Words(front.into()), Picture::Back(Rc::new(Picture::Words(back.into())))];
    // Someone who speaks to their device says the words that they see.
    let label = format!("{}: {front} {back}", t!(ui, "try-words"));
    html! {
        <section class="game own-words">
            <a href={starter.to_string()} aria-label={label} title={t!(ui, "try-words")}>
                <span class="showcase" aria-hidden="true">
                    for picture in pair { <span class="tile"><Face {picture} cell={[62.0, 36.0]} /></span> }
                </span>
                {icon(Icon::PLAY)}
            </a>
            <button onclick={ui.on(EditorMessage::Begin)}>{captioned(Icon::PLUS, t!(ui, "your-words"))}</button>
        </section>
    }
}

fn hero(ui: &Ui, game: GameKind, is_edition: bool, pitch: String, scene: Html) -> Html {
    let (target, label) = if is_edition {
        (Route::Deck(DeckId::Edition, Some(game)), t!(ui, "play"))
    } else {
        (
            Route::Play(Slot::Classic(game)),
            if game == Memory { t!(ui, "play-classic-memory") } else { t!(ui, "play-classic") },
        )
    };
    html! {
        <a class="hero" href={target.to_string()}>
            <div class="scene" aria-hidden="true">{scene}</div>
            <div class="pitch">
                <h2>{wording::game(ui, game)}</h2>
                <p>{pitch}</p>
                <span class="button primary">{captioned(Icon::PLAY, label)}</span>
            </div>
        </a>
    }
}

fn link_scene(stickers: &Deck) -> Html {
    let sticker = |index: usize| tile(stickers.cards.get(index).map(|card| card.front.clone()));
    html! {
        <>
            <svg class="line" viewBox="0 0 300 200"><path d="M50 50h75q25 0 25 25v50q0 25 25 25h75" /></svg>
            {sticker(1)}<span />{sticker(2)}
            {sticker(7)}<span />{sticker(1)}
        </>
    }
}

fn memory_scene() -> Html {
    html! {
        for is_up in [false, true, false, false, false, true] {
            if is_up { {tile(Some(Picture::number(8)))} } else { <span class="tile back" /> }
        }
    }
}

fn mode(picture: Icon, label: String, target: Route) -> Html {
    html! { <a class="mode" href={target.to_string()}>{captioned(picture, label)}</a> }
}

fn journey(ui: &Ui, stars: Option<&Stars>) -> Html {
    let place = |stars: &Stars| match stars.next() {
        Some(level) => html! { <sup>{t!(ui, "level", number = level.number())}</sup> },
        None => html! { <sup>{icon(Icon::STAR)}{stars.total()}</sup> },
    };
    html! {
        <a class="mode" href={Route::Journey.to_string()}>{captioned(Icon::FLAG, t!(ui, "journey"))}{stars.map(place).unwrap_or_default()}</a>
    }
}

fn daily(ui: &Ui, game: GameKind, today: Option<&DailyView>) -> Html {
    let (is_done, streak) = today.map_or((false, 0), |today| (today.attempt.is_some(), today.streak));
    html! {
        <a class="mode" href={Route::Today(game).to_string()} data-done={is_done.then_some("")}>
            {captioned(if is_done { Icon::TICK } else { Icon::CALENDAR }, if is_done { t!(ui, "daily-done") } else { t!(ui, "daily") })}
            if streak > 0 {
                <sup role="img" aria-label={t!(ui, "days-in-a-row", days = streak)} title={t!(ui, "days-in-a-row", days = streak)}>
                    {icon(Icon::FLAME)}{streak}
                </sup>
            }
        </a>
    }
}
