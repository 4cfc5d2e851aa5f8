//! A typed face on each of the browser's services. None knows the model's state or a screen.

pub mod address;
pub mod appearance;
pub mod archive;
pub mod clipboard;
mod database;
pub mod device;
pub mod drafts;
pub mod edition;
pub mod environment;
pub mod files;
pub mod folders;
pub mod gallery;
pub mod languages;
pub mod later;
pub mod offline;
pub mod own_decks;
pub mod pictures;
pub mod release;
pub mod room_decks;
pub mod share_sheet;
mod sheets;
pub mod socket;
pub mod sound;
pub mod storage;
pub mod tabs;
pub mod voice;
pub mod worker;
