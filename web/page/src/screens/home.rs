//! The first screen: the two games, and Continue.

use std::rc::Rc;

use lianlian_formats::ranking::GameKind::{self, Link, Memory};
use lianlian_locales::{Language, t};
use lianlian_model::message::{GameMessage, ThemeMessage};
use lianlian_model::picture::Picture;
use lianlian_model::play::Unfinished;
use lianlian_model::preferences::Preference;
use lianlian_model::results::Reading;
use lianlian_model::route::Route;
use lianlian_model::slot::Slot;
use lianlian_model::themes::cards::Deck;
use lianlian_model::themes::id::ThemeId;
use lianlian_model::themes::starters::Starter;
use lianlian_model::{Model, records};
use yew::prelude::*;

use super::unfinished;
use crate::action::Task;
use crate::components::{Face, Icon, Ui, captioned, heading, icon, tile, use_ui};
use crate::services::habitat::{self, Habitat};
use crate::wording;

#[derive(PartialEq, Properties)]
pub struct HomeProps {
    unfinished: Vec<Unfinished>,
    link_streak: u32,
    memory_streak: u32,
    has_no_results: bool,
    sound: bool,
    /// Empty until they have loaded.
    stickers: Rc<Deck>,
    has_edition: bool,
}

impl HomeProps {
    pub fn of(model: &Model) -> Self {
        let results = model.store().results();
        let is_read = results.reading() == Reading::Done;
        let streak = |game| if is_read { records::streak(results, game, model.today()) } else { 0 };
        let stickers = model.shelf().loaded(&ThemeId::Stickers).and_then(|loaded| loaded.clone().ok());
        Self {
            unfinished: model.unfinished(),
            link_streak: streak(Link),
            memory_streak: streak(Memory),
            has_no_results: is_read && results.count() == 0,
            sound: model.store().preferences().sound,
            has_edition: model.shelf().has_edition(),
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
            {head(&ui, props.sound)}
            {resume(&ui, &props.unfinished)}
            if props.has_no_results && habitat::current() == Habitat::HomeScreen {
                <a class="alert" href={Route::Records.to_string()}>{t!(ui, "played-in-safari")}</a>
            }
            <div class="games">
                <section class="game">
                    {hero(&ui, Link, props.has_edition, t!(ui, "link-pitch"), link_scene(&props.stickers))}
                    <div class="modes">
                        {classic(Link)}
                        {mode(Icon::FLAG, t!(ui, "journey"), Route::Journey)}
                        {daily(&ui, Link, props.link_streak)}
                        {mode(Icon::SLIDERS, t!(ui, "free-play"), Route::Setup(Link))}
                    </div>
                </section>
                <section class="game">
                    {hero(&ui, Memory, props.has_edition, t!(ui, "memory-pitch"), memory_scene())}
                    <div class="modes">
                        {classic(Memory)}
                        {mode(Icon::PEOPLE, t!(ui, "together"), Route::Play(Slot::Together))}
                        {mode(Icon::ROBOT, t!(ui, "versus-computer"), Route::Opponents)}
                        {daily(&ui, Memory, props.memory_streak)}
                        {mode(Icon::SLIDERS, t!(ui, "free-play"), Route::Setup(Memory))}
                    </div>
                </section>
            </div>
            {own_words(&ui)}
            <nav class="modes">
                {mode(Icon::PICTURE, t!(ui, "your-pictures"), Route::Themes)}
                {mode(Icon::CUP, t!(ui, "records"), Route::Records)}
                {mode(Icon::SEND, t!(ui, "enter-code"), Route::Challenge(String::new()))}
                {mode(Icon::HELP, t!(ui, "how-to-play"), Route::Help)}
                {mode(Icon::MORE, t!(ui, "settings"), Route::Settings)}
            </nav>
        </main>
    }
}

fn head(ui: &Ui, sound: bool) -> Html {
    let other = if ui.language() == Language::ENGLISH { Language::CHINESE } else { Language::ENGLISH };
    html! {
        <header class="home-head">
            <span class="seal" aria-hidden="true">{"连"}</span>
            {heading(&t!(ui, "lianlian"))}
            <button class="chip" lang={other.locale} onclick={ui.on(Task::SetLanguage(other))}>{other.name}</button>
            <button
                class="round"
                aria-label={t!(ui, "sound")}
                title={t!(ui, "sound")}
                aria-pressed={sound.to_string()}
                onclick={ui.on(Preference::Sound(!sound))}
            >
                {icon(if sound { Icon::SOUND } else { Icon::MUTED })}
            </button>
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

fn own_words(ui: &Ui) -> Html {
    let starter = Route::Deck(ThemeId::Starter(Starter::Words), Some(Link));
    let pair = [Picture::Words("apple".into()), Picture::Back(Rc::new(Picture::Words("苹果".into())))];
    html! {
        <section class="game own-words">
            <a href={starter.to_string()} aria-label={t!(ui, "try-words")} title={t!(ui, "try-words")}>
                <span class="showcase" aria-hidden="true">
                    for picture in pair { <span class="tile"><Face {picture} cell={[62.0, 36.0]} /></span> }
                </span>
                {icon(Icon::PLAY)}
            </a>
            <button onclick={ui.on(ThemeMessage::Begin)}>{captioned(Icon::PLUS, t!(ui, "your-words"))}</button>
        </section>
    }
}

fn hero(ui: &Ui, game: GameKind, is_edition: bool, pitch: String, scene: Html) -> Html {
    let (target, label) = if is_edition {
        (Route::Deck(ThemeId::Edition, Some(game)), t!(ui, "open-deck"))
    } else {
        (Route::Play(Slot::Classic(game)), t!(ui, "play-classic"))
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

fn daily(ui: &Ui, game: GameKind, streak: u32) -> Html {
    html! {
        <a class="mode" href={Route::Today(game).to_string()}>
            {captioned(Icon::CALENDAR, t!(ui, "daily"))}
            if streak > 0 { <sup>{t!(ui, "days-in-a-row", days = streak)}</sup> }
        </a>
    }
}
