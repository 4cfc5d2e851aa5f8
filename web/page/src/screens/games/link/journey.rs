//! The Journey's map: a road through each chapter's table.

use std::rc::Rc;

use lianlian::link::{Level, Shift};
use lianlian_locales::t;
use lianlian_model::View;
use lianlian_model::navigation::route::Route;
use lianlian_model::navigation::slot::Slot;
use lianlian_model::navigation::topic::Topic;
use lianlian_model::records::Stars;
use lianlian_model::records::chapter::{Chapter, brings_shift};
use lianlian_model::records::results::Reading;
use lianlian_model::settings::Preferences;
use lianlian_scene::Picture;
use yew::prelude::*;

use super::modes::modes;
use crate::components::{
    Form, Icon, Page, Ui, captioned, chapter_reward, covered_tile, icon, level_thumbnail, moving_shift,
    stars, tile, use_ui,
};
use crate::screens::records::overview::if_incomplete;
use crate::screens::session::finale::finale;
use crate::wording;

/// Through the eight places that `journey.css` gives a chapter's levels.
const ROAD: &str = "M0 38H500C610 38 610 138 480 138H120C-10 138-10 238 100 238H600";

#[derive(PartialEq, Properties)]
pub struct JourneyProps {
    /// `None` while the results are being read.
    stars: Option<Stars>,
    /// With a few of their tiles.
    chapters: Vec<(Chapter, Vec<Picture>)>,
    reading: Reading,
    preferences: Rc<Preferences>,
}

impl JourneyProps {
    pub fn of(model: View) -> Self {
        let results = model.store().results();
        Self {
            stars: (results.reading() != Reading::UnderWay).then(|| Stars::of(results)),
            chapters: Chapter::all()
                .map(|chapter| (chapter, model.library().sample(&chapter.deck(), 3)))
                .collect(),
            reading: results.reading(),
            preferences: model.store().preferences().clone(),
        }
    }
}

#[component]
pub fn Journey(JourneyProps { stars, chapters, reading, preferences }: &JourneyProps) -> Html {
    let ui = use_ui();
    html! {
        <Page title={t!(ui, "journey")} is_wide=true>
            {if_incomplete(&ui, *reading)}
            if let Some(stars) = stars {
                <div class="onward">
                    if let Some(next) = stars.next() {
                        <p>{t!(ui, "journey-progress", stars = stars.total(), most = 3 * Level::all().count())}</p>
                        <a class="button primary" href={address(next)}>{captioned(Icon::PLAY, t!(ui, "play-level", number = next.number()))}</a>
                    } else {
                        {finale(&ui, stars)}
                    }
                </div>
                <div class="chapters">{for chapters.iter().map(|(part, tiles)| chapter(Form { ui: &ui, preferences }, *part, tiles, stars))}</div>
                {modes(&ui)}
            }
        </Page>
    }
}

fn chapter(form @ Form { ui, .. }: Form, chapter: Chapter, tiles: &[Picture], earned: &Stars) -> Html {
    let sum: u32 = chapter.levels().map(|level| u32::from(earned.on(level))).sum();
    html! {
        <section class="chapter" data-table={chapter.0.to_string()}>
            <header>
                <div>
                    <h2>{wording::chapter(ui, chapter)}</h2>
                    <p>{t!(ui, "chapter-progress", number = chapter.0 + 1, stars = sum, most = 3 * chapter.levels().count())}</p>
                </div>
                <span class="fan" aria-hidden="true">{for tiles.iter().cloned().map(Some).map(tile)}</span>
            </header>
            <div class="map">
                <svg class="road" viewBox="0 0 600 300" preserveAspectRatio="none" aria-hidden="true"><path d={ROAD} /><path d={ROAD} /></svg>
                <ol class="levels">for level in chapter.levels() { <li>{stop(ui, level, earned)}</li> }</ol>
            </div>
            {chapter_reward(form, chapter, earned.has_finished(chapter))}
        </section>
    }
}

fn stop(ui: &Ui, level: Level, earned: &Stars) -> Html {
    let new_cover = [Topic::Ice, Topic::Veils].into_iter().find(|topic| topic.first_level() == Some(level));
    let plaque = html! {
        <span class="plaque">
            {level_thumbnail(level)}
            <span class="unseen">{t!(ui, "level", number = level.number())}</span>
            <b aria-hidden="true">{level.number()}</b>
            if brings_shift(level) { <span class="picture">{moving_shift(level.shift())}</span> }
            if let Some(topic) = new_cover { <span class="picture" aria-hidden="true">{covered_tile(topic)}</span> }
            if let Some(name) = wording::level_name(ui, level) { <span class="unseen">{name}</span> }
            if level.shift() != Shift::None { <span class="unseen">{wording::shift(ui, level.shift())}</span> }
        </span>
    };
    html! {
        if earned.is_open(level) {
            <a class="level" href={address(level)} data-next={(earned.on(level) == 0).then_some("")}>
                {plaque}{stars(ui, earned.on(level))}
            </a>
        } else {
            <div class="level locked">{plaque}{icon(Icon::LOCK)}<span class="unseen">{t!(ui, "locked")}</span></div>
        }
    }
}

fn address(level: Level) -> String {
    Route::Play(Slot::Journey(level)).to_string()
}
