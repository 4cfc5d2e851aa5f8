//! Handing slow work to the worker, which starts when it is first needed.

use std::cell::RefCell;
use std::pin::pin;

use futures_util::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use gloo::worker::Spawnable;
use gloo::worker::oneshot::OneshotBridge;
use lianlian::cause::{OrLog, logged};
use lianlian::deck::Deck;
use lianlian_formats::stored_deck::{Crop, StoredDeck, StoredSide};
use lianlian_model::common::fault::Fault;
use lianlian_model::decks::list::{ListAnswer, ListQuestion};
use lianlian_model::games::findings::Findings;
use lianlian_model::games::link::pasted::BoardReading;
use lianlian_model::platform::effect::BoardText;
use lianlian_worker::{
    Answer, Cloned, Job, Listing, Qr, ReleaseFile, Work, ZipHandle, blob, canvas, pictures,
};
use web_sys::Blob;

use super::release;

/// A worker that has been silent for this long is taken for dead, and the next job starts another.
const TIMEOUT: u32 = 60_000;
/// The solver's work is bounded, at about a second on a phone.
const SOLVER_TIMEOUT: u32 = 20_000;

thread_local!(static RUNNING: RefCell<Option<OneshotBridge<Work>>> = const { RefCell::new(None) });

/// The job's answer, which is always of this one kind.
macro_rules! ask {
    ($job:expr => $kind:path) => {
        if let $kind(answer) = run($job).await? { Ok(answer) } else { Err(Fault::NotLoaded) }
    };
}

pub async fn study(code: String) -> Result<Findings, Fault> {
    ask!(Job::Study(code) => Answer::Findings)
}

pub async fn read_board(board: BoardText) -> Result<BoardReading, Fault> {
    ask!(Job::ReadBoard(board) => Answer::Board)
}

pub async fn read_list(question: ListQuestion) -> Result<ListAnswer, Fault> {
    ask!(Job::ReadList(question) => Answer::List)
}

pub async fn shrink(picture: Blob) -> Result<StoredSide, Fault> {
    if !can_draw_pictures() {
        return pictures::shrink(&picture).await.or_log(Fault::NotPicture);
    }
    ask!(Job::Shrink(picture) => Answer::Side)
}

pub async fn crop(side: StoredSide, crop: Crop) -> Result<StoredSide, Fault> {
    if !can_draw_pictures() {
        return pictures::recrop(side, crop).await.or_log(Fault::NotPicture);
    }
    ask!(Job::Crop(side, crop) => Answer::Side)
}

pub async fn open_zip(file: Blob) -> Result<Listing, Fault> {
    ask!(Job::OpenZip(blob::array(&file).await.or_log(Fault::Damaged)?) => Answer::Listing)
}

pub async fn unzip(zip: ZipHandle, index: usize) -> Result<Blob, Fault> {
    ask!(Job::Unzip(zip, index) => Answer::File)
}

pub async fn close_zip(zip: ZipHandle) {
    // A worker that does not answer has freed it already.
    let _ = run(Job::CloseZip(zip)).await;
}

pub async fn zip(deck: StoredDeck) -> Result<Blob, Fault> {
    ask!(Job::Zip(deck) => Answer::File)
}

pub async fn one_file(
    address: String,
    files: Vec<ReleaseFile>,
    deck: Option<Deck<StoredSide>>,
) -> Result<Blob, Fault> {
    ask!(Job::OneFile { address, files, deck } => Answer::File)
}

pub async fn qr(text: String) -> Result<Qr, Fault> {
    ask!(Job::Qr(text) => Answer::Qr)
}

/// In WebKit a page that was opened from a file has no origin, and its worker can then read no `Blob`.
fn can_draw_pictures() -> bool {
    canvas::works_off_screen() && gloo::utils::window().origin() != "null"
}

async fn run(job: Job) -> Result<Answer, Fault> {
    let timeout = if matches!(job, Job::Study(_)) { SOLVER_TIMEOUT } else { TIMEOUT };
    let answer = async { connect().await?.run(job).await };
    match select(pin!(answer), TimeoutFuture::new(timeout)).await {
        Either::Left((answer, _)) => answer,
        Either::Right(_) => {
            RUNNING.take();
            Err(logged(Fault::NotLoaded, "the worker did not answer"))
        }
    }
}

async fn connect() -> Result<OneshotBridge<Work>, Fault> {
    if let Some(running) = RUNNING.with_borrow(|running| running.as_ref().map(OneshotBridge::fork)) {
        return Ok(running);
    }
    let url = release::worker_url().await?;
    let spawn = || Work::spawner().encoding::<Cloned>().with_loader(true).as_module(false).spawn(&url);
    Ok(RUNNING.with_borrow_mut(|running| running.get_or_insert_with(spawn).fork()))
}
