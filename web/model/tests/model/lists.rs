//! Word lists in the editor.

use std::rc::Rc;

use lianlian::deck::reading::{Choices, ListError, Separator};
use lianlian_model::Dialog;
use lianlian_model::decks::list::{ListFault, ListFile};
use lianlian_model::editor::{EditorMessage, Revision};
use lianlian_model::platform::effect::AfterSaving;
use lianlian_model::platform::notice::Notice;

use crate::device::Device;

fn file(name: &str, bytes: impl Into<Vec<u8>>) -> Revision {
    Revision::ListFile(Rc::new(ListFile::new(name.into(), bytes.into())))
}

fn fault(device: &Device) -> Option<ListFault> {
    device.model().draft().list.reading.clone()?.err()
}

fn saved(device: &Device) -> String {
    let sides = device.decks.values().flat_map(|theme| &theme.deck.cards).flat_map(|face| face.sides());
    sides.map(|side| &*side.name).collect::<Vec<_>>().join(" ")
}

fn save(device: &mut Device) {
    device.send(EditorMessage::Save("Untitled".into(), AfterSaving::Share));
}

#[test]
fn sharing_at_once_waits_for_the_list_as_it_last_stood() {
    let mut device = Device::at("themes/edit");
    device.held = Some(Vec::new());
    device.send(Revision::Words("cat\t猫".into()));
    device.send(Revision::Words("cat\t猫\ndog\t狗".into()));
    save(&mut device);
    device.release();
    assert_eq!(
        (&*saved(&device), &device.model().dialog.cloned()),
        ("cat 猫 dog 狗", &Some(Dialog::ShareDeck))
    );
}

#[test]
fn a_file_in_another_encoding_waits_until_that_is_named() {
    let mut device = Device::at("themes/edit");
    device.send(file("Unit 1.csv", *b"apple,\xc6\xbb\xb9\xfb\ncat,\xc3\xa8\n"));
    save(&mut device);
    assert_eq!(fault(&device), Some(ListFault::Refused(ListError::Encoding("UTF-8".into()))));
    assert_eq!((device.decks.len(), device.model().notice()), (0, Some(&Notice::ListUnread)));
    device.send(Revision::Encoding("gbk".into()));
    save(&mut device);
    assert_eq!(
        (&*saved(&device), &*device.decks.values().next().unwrap().deck.name),
        ("apple 苹果 cat 猫", "Unit 1")
    );
}

#[test]
fn several_lists_are_each_read_in_their_own_way_and_repeats_are_counted() {
    let mut device = Device::at("themes/edit");
    device.send(Revision::Words("sun - 日".into()));
    device.send(file("a.csv", "cat,猫\ndog,狗"));
    device.send(file("b.txt", "dog = 狗\nfish = 鱼"));
    device.send(EditorMessage::AddList);
    assert_eq!(device.model().draft().repeats, 1);
    save(&mut device);
    assert_eq!(saved(&device), "sun 日 cat 猫 dog 狗 fish 鱼");
}

#[test]
fn how_a_list_is_read_outlasts_a_reload() {
    let mut device = Device::at("themes/edit");
    device.send(Revision::Words("春夏秋".into()));
    device.send(Revision::Choices(Choices { separator: Some(Separator::Characters), ..Choices::default() }));
    device.reload();
    save(&mut device);
    assert_eq!(saved(&device), "春 夏 秋");
}

#[test]
fn a_separator_of_one_s_own_outlasts_a_reload() {
    let mut device = Device::at("themes/edit");
    device.send(Revision::Words("sol###sun\nluna###moon".into()));
    device
        .send(Revision::Choices(Choices { separator: Some(Separator::named("###")), ..Choices::default() }));
    device.reload();
    save(&mut device);
    assert_eq!(saved(&device), "sol sun luna moon");
}

#[test]
fn a_list_that_would_pass_the_limit_is_refused_whole_and_stays() {
    let mut device = Device::at("themes/edit");
    for prefix in ["a", "b"] {
        device.send(Revision::Words((0..3000).map(|n| format!("{prefix}{n}\n")).collect()));
        device.send(EditorMessage::AddList);
    }
    let draft = device.model().draft();
    assert_eq!(
        (draft.deck.cards.len(), draft.skipped.len(), draft.list.text.lines().count()),
        (3000, 0, 3000)
    );
    assert_eq!(fault(&device), Some(ListFault::Refused(ListError::TooMany)));
}
