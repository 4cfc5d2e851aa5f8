//! The dialog that crops, names or removes one face of a draft.

use std::ops::RangeInclusive;

use gloo::file::{Blob, ObjectUrl};
use lianlian_formats::device_theme::Crop;
use lianlian_locales::t;
use lianlian_model::themes::draft::{DraftFace, MAX_NAME, Revision};
use yew::prelude::*;

use crate::action::Task;
use crate::components::{Modal, button, field, primary, typed, use_ui};

/// How far a pointer moves for one percent.
const DRAG_PIXELS: i32 = 2;

#[derive(PartialEq, Properties)]
pub struct AdjustProps {
    pub face: DraftFace,
}

#[component]
pub fn Adjust(AdjustProps { face }: &AdjustProps) -> Html {
    let ui = use_ui();
    let (name, crop) =
        (use_state(|| face.stored.name.clone()), use_state(|| face.stored.crop.unwrap_or_default()));
    let source = use_memo(face.clone(), |face| {
        let source = face.stored.source.as_ref()?;
        Some(ObjectUrl::from(Blob::new_with_options(&source.bytes[..], Some(&source.media_type))))
    });
    let rename = use_callback(name.setter(), |event, name| name.set(typed(event)));
    let done = Task::Adjust { face: face.clone(), name: (*name).clone(), crop: *crop };
    html! {
        <Modal title={t!(ui, "adjust")}>
            if let Some(source) = &*source { <Framing source={source.to_string()} {crop} /> }
            {field(t!(ui, "face-name"), html! { <input maxlength={MAX_NAME.to_string()} value={(*name).clone()} oninput={rename} /> })}
            <div class="actions">
                {primary(&ui, t!(ui, "done"), done)}
                {button(&ui, t!(ui, "remove"), Revision::Remove(face.clone()))}
            </div>
        </Modal>
    }
}

#[derive(PartialEq, Properties)]
struct FramingProps {
    source: AttrValue,
    crop: UseStateHandle<Crop>,
}

#[component]
fn Framing(FramingProps { source, crop }: &FramingProps) -> Html {
    let (ui, grip) = (use_ui(), use_mut_ref(|| None));
    let place =
        |event: &PointerEvent| [event.client_x(), event.client_y()].map(|pixels| pixels / DRAG_PIXELS);
    let onpointerdown = use_callback((grip.clone(), **crop), move |event: PointerEvent, (grip, crop)| {
        grip.replace(Some((place(&event), *crop)));
    });
    let onpointermove = use_callback((grip, crop.setter()), move |event: PointerEvent, (grip, crop)| {
        let Some((from, held)) = grip.borrow().filter(|_| event.buttons() == 1) else { return };
        let moved = |percent: i32, axis: usize| (percent + from[axis] - place(&event)[axis]).clamp(0, 100);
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
