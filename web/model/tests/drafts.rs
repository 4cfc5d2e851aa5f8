//! A draft is kept until it is saved or discarded.

mod device;

use std::rc::Rc;

use device::Device;
use lianlian_formats::device_theme::{Encoded, StoredFace};
use lianlian_model::effect::AfterSaving;
use lianlian_model::message::ThemeMessage;
use lianlian_model::picture::Picture;
use lianlian_model::themes::draft::{DraftFace, Revision};
use lianlian_model::themes::id::ThemeId;

fn begin(device: &mut Device, words: &str) -> ThemeId {
    device.go("themes");
    device.send(ThemeMessage::Begin);
    device.send(Revision::Words(words.into()));
    device.send(Revision::AddWords);
    device.model().draft.id.clone().unwrap()
}

fn faces(device: &Device) -> String {
    device.model().draft.faces.iter().map(|face| &*face.stored.name).collect()
}

#[test]
fn a_draft_outlasts_a_reload_and_other_drafts_and_is_mixed_into_none() {
    let mut device = Device::at("");
    let first = begin(&mut device, "a b");
    device.send(Revision::Name("Mine".into()));
    device.send(Revision::Words("half a wo".into()));
    begin(&mut device, "x y");
    device.reload();
    assert_eq!(faces(&device), "xy");
    device.send(ThemeMessage::Edit(first.clone()));
    let draft = &device.model().draft;
    assert_eq!((&*faces(&device), &*draft.name, &*draft.list.text), ("ab", "Mine", "half a wo"));

    device.send(ThemeMessage::DiscardDraft(first));
    device.open_tab("themes/edit");
    assert_eq!((&*faces(&device), device.drafts.len()), ("xy", 1));
}

#[test]
fn changes_to_a_saved_theme_are_a_draft_until_they_are_saved() {
    let mut device = Device::at("");
    let id = begin(&mut device, "a b");
    device.send(ThemeMessage::Save("Untitled".into(), AfterSaving::ShowThemes));
    device.send(ThemeMessage::Edit(id.clone()));
    device.reload();
    assert_eq!(
        (&*faces(&device), device.model().store().drafts().count(), device.drafts.len()),
        ("ab", 0, 0)
    );
    device.send(Revision::Name("Better".into()));
    device.reload();
    assert_eq!((&*faces(&device), &*device.model().draft.name), ("ab", "Better"));
    assert_eq!(device.themes[&id.to_string()].name, "Untitled");
}

#[test]
fn a_picture_that_looks_like_another_is_kept_on_request_or_if_a_theme_file_lists_it() {
    let photo = |name: &str| {
        let tile = Some(Encoded { media_type: "image/png".into(), bytes: Vec::new().into() });
        let stored =
            StoredFace { name: name.into(), tile, thumbnail: Some(vec![9; 4]), ..StoredFace::default() };
        DraftFace { stored: Rc::new(stored), picture: Picture::photo(name.into(), name.into()), back: None }
    };
    let mut device = Device::at("themes/edit");
    ["a", "b"].into_iter().for_each(|name| device.send(Revision::File(name.into(), Ok(photo(name)))));
    assert_eq!(faces(&device), "a");
    for revision in
        [Revision::Keep(photo("b")), Revision::Keep(photo("b")), Revision::Listed(vec![photo("c")])]
    {
        device.send(revision);
    }
    assert_eq!((&*faces(&device), device.model().draft.skipped.len()), ("abc", 0));
}
