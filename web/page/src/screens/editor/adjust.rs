//! The dialog that changes or removes one card of a draft.

use std::ops::RangeInclusive;

use gloo::file::{Blob, ObjectUrl};
use lianlian::deck::{MAX_NAME, MAX_SIDE, Sounds};
use lianlian_formats::stored_deck::Crop;
use lianlian_locales::t;
use lianlian_model::editor::{DraftCard, Revision};
use lianlian_scene::Picture;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::sound::SoundField;
use crate::action::{Adjustment, Back, Task};
use crate::components::{Face, Modal, button, field, typed, use_ui};

/// How far a pointer moves for one percent.
const DRAG_PIXELS: i32 = 2;

#[derive(PartialEq, Properties)]
pub struct AdjustProps {
    pub card: DraftCard,
}

#[component]
pub fn Adjust(AdjustProps { card }: &AdjustProps) -> Html {
    let ui = use_ui();
    let name = use_state(|| card.front.name().to_owned());
    let crop = use_state(|| card.front.stored.crop.unwrap_or_default());
    let source = use_memo(card.clone(), |card| {
        let source = card.front.stored.source.as_ref()?;
        Some(ObjectUrl::from(Blob::new_with_options(&source.bytes[..], Some(&source.media_type))))
    });
    let rename = use_callback(name.setter(), |event, name| name.set(typed(event)));
    let back = use_state(|| {
        card.back
            .as_ref()
            .map_or(Some(""), |back| back.picture.words())
            .map_or(Back::AsItIs, |words| Back::Words(words.into()))
    });
    let (note, unit) = (use_state(|| card.note.clone()), use_state(|| card.unit.clone()));
    let (front_sound, back_sound) =
        (use_state(|| card.sounds.front.clone()), use_state(|| card.sounds.back.clone()));
    let is_busy = use_state(|| false);
    let adjustment = Adjustment {
        name: (*name).clone(),
        crop: *crop,
        back: (*back).clone(),
        note: (*note).clone(),
        unit: (*unit).clone(),
        sounds: Sounds { front: (*front_sound).clone(), back: (*back_sound).clone() },
    };
    let has_back = !matches!(&*back, Back::Words(words) if words.trim().is_empty());
    let optional = |label, text: UseStateHandle<String>, most: usize| {
        let value = (*text).clone();
        let oninput = move |event| text.set(typed(event));
        field(
            label,
            html! { <input dir="auto" maxlength={most.to_string()} placeholder={t!(ui, "optional")} {value} {oninput} /> },
        )
    };
    let label = if card.front.stored.tile.is_some() { t!(ui, "face-name") } else { t!(ui, "front") };
    html! {
        <Modal title={t!(ui, "adjust")}>
            if let Some(source) = &*source { <Framing source={source.to_string()} {crop} /> }
            {field(label, html! { <input dir="auto" maxlength={MAX_SIDE.to_string()} value={(*name).clone()} oninput={rename} /> })}
            <SoundField label={t!(ui, "front-sound")} sound={front_sound} is_busy={is_busy.clone()} />
            {optional(t!(ui, "card-note"), note, MAX_SIDE)}
            <BackSide {back} earlier={card.back.as_ref().map(|back| back.picture.clone())} />
            if has_back { <SoundField label={t!(ui, "back-sound")} sound={back_sound} is_busy={is_busy.clone()} /> }
            {optional(t!(ui, "unit"), unit, MAX_NAME)}
            <div class="actions">
                <button class="button primary" disabled={*is_busy} onclick={ui.on(Task::Adjust(card.clone(), Box::new(adjustment)))}>{t!(ui, "done")}</button>
                {button(&ui, t!(ui, "remove"), Revision::Remove(card.clone()))}
            </div>
        </Modal>
    }
}

#[derive(PartialEq, Properties)]
struct BackProps {
    back: UseStateHandle<Back>,
    earlier: Option<Picture>,
}

#[component]
fn BackSide(BackProps { back, earlier }: &BackProps) -> Html {
    let ui = use_ui();
    let chosen = use_memo((**back).clone(), |back| match back {
        Back::Picture(file) => Some(ObjectUrl::from(gloo::file::File::from(file.clone()))),
        _ => None,
    });
    let oninput = use_callback(back.setter(), |event, back| back.set(Back::Words(typed(event))));
    let onclick = use_callback(back.setter(), |_, back| back.set(Back::Words(String::new())));
    let onchange = use_callback(back.setter(), |event: Event, back| {
        let files = event.target_unchecked_into::<HtmlInputElement>().files();
        if let Some(file) = files.and_then(|files| files.get(0)) {
            back.set(Back::Picture(file));
        }
    });
    html! {
        if let Back::Words(words) = &**back {
            {field(t!(ui, "card-back"), html! { <input dir="auto" maxlength={MAX_SIDE.to_string()} placeholder={t!(ui, "optional")} value={words.clone()} {oninput} /> })}
            <label class="button">{t!(ui, "picture-for-back")}<input class="unseen" type="file" accept="image/*" {onchange} /></label>
        } else {
            <div class="field side">
                <span>{t!(ui, "card-back")}</span>
                if let Some(source) = &*chosen {
                    <img src={source.to_string()} alt="" />
                } else if let Some(picture) = earlier.clone() {
                    <Face {picture} />
                }
                <button class="chip" {onclick}>{t!(ui, "no-back")}</button>
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct FramingProps {
    source: AttrValue,
    crop: UseStateHandle<Crop>,
}

#[component]
fn Framing(FramingProps { source, crop }: &FramingProps) -> Html {
    let ui = use_ui();
    let drag_start = use_mut_ref(|| None);
    let place =
        |event: &PointerEvent| [event.client_x(), event.client_y()].map(|pixels| pixels / DRAG_PIXELS);
    let onpointerdown =
        use_callback((drag_start.clone(), **crop), move |event: PointerEvent, (drag_start, crop)| {
            drag_start.replace(Some((place(&event), *crop)));
        });
    let onpointermove =
        use_callback((drag_start, crop.setter()), move |event: PointerEvent, (drag_start, crop)| {
            let Some((from, held)) = drag_start.borrow().filter(|_| event.buttons() == 1) else { return };
            let moved =
                |percent: i32, axis: usize| (percent + from[axis] - place(&event)[axis]).clamp(0, 100);
            crop.set(Crop { across: moved(held.across, 0), down: moved(held.down, 1), ..held });
        });
    let Crop { across, down, zoom } = **crop;
    let style = format!("--at: {across}% {down}%; --zoom: {}", f64::from(zoom) / 100.0);
    html! {
        <>
            <div class="crop" {onpointerdown} {onpointermove}><img src={source} alt="" draggable="false" {style} /></div>
            {slider(t!(ui, "crop-zoom"), 100..=400, crop, |crop| &mut crop.zoom)}
            {slider(t!(ui, "crop-across"), 0..=100, crop, |crop| &mut crop.across)}
            {slider(t!(ui, "crop-down"), 0..=100, crop, |crop| &mut crop.down)}
        </>
    }
}

fn slider(
    label: String,
    range: RangeInclusive<i32>,
    crop: &UseStateHandle<Crop>,
    part: fn(&mut Crop) -> &mut i32,
) -> Html {
    let [min, max, value] =
        [*range.start(), *range.end(), *part(&mut { **crop })].map(|percent| percent.to_string());
    let crop = crop.clone();
    let oninput = move |event| {
        let mut changed = *crop;
        *part(&mut changed) = typed(event).parse().unwrap_or(*range.start());
        crop.set(changed);
    };
    field(label, html! { <input type="range" {min} {max} {value} {oninput} /> })
}
