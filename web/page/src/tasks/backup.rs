//! Everything in one file, and back.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use lianlian_formats::device_theme::DeviceTheme;
use lianlian_formats::save::Save;
use lianlian_model::Message;
use lianlian_model::fault::Fault;
use lianlian_model::import::{Counts, Merge, id_of_copy, merge};
use lianlian_model::message::{Dialog, RecordsMessage, ThemeMessage};
use lianlian_model::notice::Notice;
use lianlian_model::results::Reading;
use lianlian_model::themes::id::ThemeId;
use lianlian_worker::blob;
use web_sys::File;

use super::handle::Handle;
use super::intake::Parcel;
use crate::services::{files, own_themes, worker};

pub async fn export(may_be_incomplete: bool, handle: Handle) {
    handle.send(Message::CloseDialog);
    let stored = own_themes::stored().await;
    let (mut themes, mut fault) = (Vec::new(), stored.as_ref().err().copied());
    for theme in stored.into_iter().flatten().chain(own_themes::unsaved()) {
        match packed(&theme.id).await {
            Ok(zip) => themes.push((theme.id.to_string(), zip)),
            Err(why) => fault = Some(why),
        }
    }
    let fault = match handle.model().store().results().reading() {
        Reading::Done => fault,
        Reading::Failed(fault) => Some(fault),
        Reading::UnderWay => Some(Fault::NotLoaded),
    };
    if let Some(fault) = fault.filter(|_| !may_be_incomplete) {
        return handle.send(Message::Open(Dialog::IncompleteBackup(fault)));
    }
    let (mut save, today) = (handle.model().store().everything(), handle.model().today());
    save.themes = themes;
    let caveat = if fault.is_some() { "-incomplete" } else { "" };
    files::download_text(&format!("lianlian-{today}{caveat}.json"), &save.to_json());
}

/// The backups among files, and the rest.
pub async fn set_apart(files: Vec<File>) -> (Vec<File>, Vec<File>) {
    let (mut backups, mut others) = (Vec::new(), Vec::new());
    for file in files {
        let is_backup = files::opening(&file).await.is_ok_and(|text| text.trim_start().starts_with('{'));
        if is_backup { &mut backups } else { &mut others }.push(file);
    }
    (backups, others)
}

pub async fn import(files: Vec<File>, handle: Handle) {
    for file in files {
        if let Err(fault) = restore(file, &handle).await {
            handle.tell(Notice::NotImported(fault));
        }
    }
}

pub fn download_set_aside(handle: &Handle) {
    let entry = |(key, contents)| format!("{key}\n{contents}\n\n");
    let text: String = handle.model().store().unreadable().iter().map(entry).collect();
    files::download_text("lianlian-set-aside.txt", &text);
}

/// Nothing is stored unless the whole file reads, every theme included.
async fn restore(file: File, handle: &Handle) -> Result<(), Fault> {
    let (mut save, mut news, mut counts) =
        (Save::parse(&files::text(file).await?)?, Vec::new(), Counts::default());
    for (id, zip) in std::mem::take(&mut save.themes) {
        let (theirs, copy) = (unpacked(id.clone(), &zip).await?, id_of_copy(&id, &zip));
        let (count, theme) = match own_themes::find(&id).await?.map(|mine| merge(&mine, &theirs)) {
            None => (&mut counts.added, Some(theirs)),
            Some(Merge::Update) => (&mut counts.updated, Some(theirs)),
            Some(Merge::KeepBoth) if own_themes::find(&copy).await?.is_none() => {
                (&mut counts.added, Some(DeviceTheme { id: copy, ..theirs }))
            }
            Some(_) => (&mut counts.left, None),
        };
        *count += 1;
        news.extend(theme);
    }
    own_themes::put_all(&news).await?;
    news.into_iter().for_each(|theme| handle.send(ThemeMessage::Changed(ThemeId::Own(theme.id))));
    handle.send(RecordsMessage::Import(save, counts));
    Ok(())
}

async fn packed(id: &ThemeId) -> Result<String, Fault> {
    let zip = worker::zip(own_themes::get(id).await?).await?;
    Ok(STANDARD.encode(blob::bytes(&zip).await.or(Err(Fault::TooLarge))?))
}

async fn unpacked(id: String, zip: &str) -> Result<DeviceTheme, Fault> {
    let (Some(ThemeId::Own(_)), Ok(zip)) = (ThemeId::parse(&id), STANDARD.decode(zip)) else {
        return Err(Fault::Damaged);
    };
    let (parcel, mut faces) = (Parcel::open("", blob::of(&zip, "")).await?, Vec::new());
    for item in &parcel.items {
        faces.push(item.read().await);
    }
    let (name, at, languages) = (parcel.title.clone(), parcel.at, parcel.languages.clone());
    parcel.close().await;
    let (name, faces) = (name.ok_or(Fault::Damaged)?, faces.into_iter().collect::<Result<_, _>>()?);
    Ok(DeviceTheme::new(id, at, name, languages, faces))
}
