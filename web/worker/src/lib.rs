//! The page's slow work: the solver, pasted boards, word lists, pictures and theme files. The page shares the messages.

pub mod blob;
pub mod canvas;
pub mod lists;
mod messages;
mod one_file;
mod pasted;
pub mod pictures;
mod qr;
mod zips;

use gloo::worker::oneshot::oneshot;
use lianlian::cause::OrLog;
use lianlian::link::Game;
use lianlian_model::common::fault::Fault;
pub use messages::{Answer, Cloned, Job, Listing, Qr, ReleaseFile, ZipHandle};

/// About a second on a phone.
const STEPS: u64 = 40_000_000;

#[oneshot]
pub async fn Work(job: Job) -> Result<Answer, Fault> {
    Ok(match job {
        Job::Study(code) => Answer::Findings(Game::load(&code).or_log(Fault::Damaged)?.study(STEPS).into()),
        Job::ReadBoard(board) => Answer::Board(pasted::read(&board, STEPS)),
        Job::ReadList(question) => Answer::List(lists::answer(question)),
        Job::Shrink(file) => Answer::Side(pictures::shrink(&file).await.or_log(Fault::NotPicture)?),
        Job::Crop(side, crop) => Answer::Side(pictures::recrop(side, crop).await.or_log(Fault::NotPicture)?),
        Job::OpenZip(bytes) => Answer::Listing(zips::open(bytes.to_vec())?),
        Job::Unzip(zip, index) => Answer::File(zips::read(zip, index)?),
        Job::CloseZip(zip) => {
            zips::close(zip);
            Answer::Done
        }
        Job::Qr(text) => Answer::Qr(qr::of(&text).ok_or(Fault::TooLarge)?),
        Job::OneFile { address, files, deck } => Answer::File(one_file::write(&address, files, deck)?),
        Job::Zip(deck) => Answer::File(zips::write(deck)?),
    })
}
