//! Notices, and the faults that they name.

use lianlian::room::{RESHUFFLE_COST, limits};
use lianlian_locales::{Text, t};
use lianlian_model::common::fault::Fault;
use lianlian_model::platform::notice::Notice;

use super::{rooms, times};
use crate::services::device::DateStyle;

pub fn notice(text: &Text, notice: &Notice) -> String {
    match *notice {
        Notice::SetAside => t!(text, "notice-set-aside"),
        Notice::NotStored => t!(text, "notice-not-stored"),
        Notice::NoPath(Some(turns)) => t!(text, "notice-too-many-turns", turns = turns),
        Notice::NoPath(None) => t!(text, "notice-no-path"),
        Notice::RightButBlocked => t!(text, "notice-right-but-blocked"),
        Notice::ProgressNotChanged(why) => t!(text, "notice-progress-not-changed", fault = fault(text, why)),
        Notice::DeckKept => t!(text, "notice-deck-kept"),
        Notice::DeckUpdated => t!(text, "notice-deck-updated"),
        Notice::BothDecksKept => t!(text, "notice-both-kept"),
        Notice::ListUnread => t!(text, "notice-list-unread"),
        Notice::ZipNamesUnreadable => t!(text, "notice-zip-names"),
        Notice::NoVoice => t!(text, "notice-no-voice"),
        Notice::Reshuffled => t!(text, "notice-reshuffled"),
        Notice::ReshuffledForFree => t!(text, "notice-reshuffled-for-free"),
        Notice::DrawingKept => t!(text, "notice-drawing-kept"),
        Notice::ReshuffledForTime => t!(text, "notice-reshuffled-for-time", seconds = RESHUFFLE_COST / 1000),
        Notice::RoomOutOfReach => t!(text, "notice-room-out-of-reach"),
        Notice::Declined(why) => rooms::refusal(text, why),
        Notice::DeckTooLargeForRoom(bytes) => {
            let megabytes = bytes.div_ceil(100_000) as f64 / 10.0;
            t!(text, "notice-deck-too-large", megabytes = megabytes, most = limits::DECK / 1_000_000)
        }
        Notice::ReportNotStored => t!(text, "notice-report-not-stored"),
        Notice::ReportNotDeleted(why) => t!(text, "notice-report-not-deleted", fault = fault(text, why)),
        Notice::NoShuffle => t!(text, "notice-no-shuffle"),
        Notice::FrozenIn => t!(text, "notice-frozen-in"),
        Notice::Frozen => t!(text, "notice-frozen"),
        Notice::RecordFull => t!(text, "notice-record-full"),
        Notice::NoHintsLeft => t!(text, "notice-no-hints"),
        Notice::Twins(true) => t!(text, "notice-twins-on"),
        Notice::Twins(false) => t!(text, "notice-twins-off"),
        Notice::SolverFailed => t!(text, "notice-solver-failed"),
        Notice::GivenAway => t!(text, "notice-given-away"),
        Notice::SeenInChallenge => t!(text, "notice-seen-in-challenge"),
        Notice::EarlierDaily(date) => {
            t!(text, "notice-earlier-daily", date = times::date(text, date, DateStyle::Day))
        }
        Notice::LanguageNotLoaded(name) => t!(text, "notice-language-not-loaded", name = name),
        Notice::DeckNotLoaded => t!(text, "notice-deck-not-loaded"),
        Notice::DeckNotSaved(why) => t!(text, "notice-deck-not-saved", fault = fault(text, why)),
        Notice::DeckNotOpened(why) => t!(text, "not-opened", fault = fault(text, why)),
        Notice::DeckNotDeleted(why) => t!(text, "notice-deck-not-deleted", fault = fault(text, why)),
        Notice::DeckNotExported(why) => t!(text, "notice-deck-not-exported", fault = fault(text, why)),
        Notice::MakingGame => t!(text, "making-game"),
        Notice::GameDownloaded => t!(text, "game-downloaded"),
        Notice::SettingNotStored => t!(text, "notice-setting-not-stored"),
        Notice::DraftNotStored => t!(text, "notice-draft-not-stored"),
        Notice::ResultNotStored => t!(text, "notice-result-not-stored"),
        Notice::ResultsNotDeleted => t!(text, "notice-results-not-deleted"),
        Notice::CannotDownload => t!(text, "cannot-download"),
        Notice::Imported(report) if report.is_unsaved => t!(text, "notice-import-not-stored"),
        Notice::Imported(report) => t!(text, "notice-imported", results = report.results.added),
        Notice::NotImported(why) => t!(text, "notice-not-imported", fault = fault(text, why)),
        Notice::ResultsNotExported => t!(text, "notice-results-not-exported"),
        Notice::Copied => t!(text, "notice-copied"),
    }
}

pub fn fault(text: &Text, fault: Fault) -> String {
    match fault {
        Fault::Empty => t!(text, "fault-empty"),
        Fault::NotPicture => t!(text, "fault-not-picture"),
        Fault::Heic => t!(text, "fault-heic"),
        Fault::TooLarge => t!(text, "fault-too-large"),
        Fault::TooMany => t!(text, "fault-too-many"),
        Fault::Duplicate => t!(text, "fault-duplicate"),
        Fault::Newer => t!(text, "fault-newer"),
        Fault::Damaged | Fault::Cut => t!(text, "fault-damaged"),
        Fault::NotSound => t!(text, "fault-not-sound"),
        Fault::Silent => t!(text, "fault-silent"),
        Fault::SoundTooLong => t!(text, "fault-sound-too-long"),
        Fault::TooManySounds => t!(text, "fault-too-many-sounds"),
        Fault::Storage => t!(text, "fault-storage"),
        Fault::NotLoaded => t!(text, "fault-not-loaded"),
    }
}

/// Why a link to a deck or to homework does not open.
pub fn link_fault(text: &Text, fault: Fault) -> String {
    match fault {
        Fault::Cut => t!(text, "link-cut"),
        Fault::Newer => t!(text, "link-newer"),
        Fault::TooLarge => t!(text, "link-too-large"),
        _ => t!(text, "link-damaged"),
    }
}
