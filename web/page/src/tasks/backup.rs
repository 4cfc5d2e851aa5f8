//! Everything in one file, and back.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use lianlian_formats::device_theme::{DeviceTheme, VERSION};
use lianlian_formats::save::Save;
use lianlian_model::Message;
use lianlian_model::fault::Fault;
use lianlian_model::notice::Notice;
use lianlian_model::themes::id::ThemeId;
use lianlian_worker::blob;
use web_sys::File;

use super::handle::Handle;
use super::intake::Parcel;
use crate::services::{files, own_themes, worker};

pub async fn export(handle: Handle) {
    let stored = own_themes::stored().await;
    let (mut themes, mut fault) = (Vec::new(), stored.as_ref().err().copied());
    for theme in stored.into_iter().flatten().chain(own_themes::unsaved()) {
        match packed(&theme.id).await {
            Ok(zip) => themes.push((theme.id.to_string(), zip)),
            Err(why) => fault = Some(why),
        }
    }
    let (mut save, today) = (handle.model().store().everything(), handle.model().today());
    save.themes = themes;
    files::download_text(&format!("lianlian-{today}.json"), &save.to_json());
    fault.into_iter().for_each(|fault| handle.tell(Notice::ThemesLeftOut(fault)));
}

pub async fn import(files: Vec<File>, handle: Handle) {
    for file in files {
        match restore_themes(file).await {
            Ok(rest) => handle.send(Message::Import(rest)),
            Err(fault) => handle.tell(Notice::NotImported(fault)),
        }
    }
}

pub fn download_set_aside(handle: &Handle) {
    let entry = |(key, contents)| format!("{key}\n{contents}\n\n");
    let text: String = handle.model().store().unreadable().iter().map(entry).collect();
    files::download_text("lianlian-set-aside.txt", &text);
}

/// Nothing is stored unless the whole file reads, every theme included.
async fn restore_themes(file: File) -> Result<Save, Fault> {
    let (mut save, mut themes) = (Save::parse(&files::text(file).await?)?, Vec::new());
    for (id, zip) in std::mem::take(&mut save.themes) {
        themes.push(unpacked(id, &zip).await?);
    }
    own_themes::add(&themes).await.and(Ok(save))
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
    let name = parcel.title.clone();
    parcel.close().await;
    let (name, faces) = (name.ok_or(Fault::Damaged)?, faces.into_iter().collect::<Result<_, _>>()?);
    Ok(DeviceTheme { id, version: VERSION, name, faces })
}
