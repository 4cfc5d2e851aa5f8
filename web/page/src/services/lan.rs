//! Asking the program on this computer to let other devices in.

use gloo::net::http::Request;
use lianlian::cause::{OrLog, logged};
use lianlian::room::lan::{PATH, Status};
use lianlian_model::common::fault::Fault;

/// `None` if the program does not answer, or this is not its own page.
pub async fn status() -> Option<Status> {
    Request::get(PATH).send().await.ok()?.json().await.ok()?
}

pub async fn switch(is_on: bool) -> Result<Status, Fault> {
    let request = Request::put(PATH).json(&is_on).or_log(Fault::NotLoaded)?;
    let response = request.send().await.or_log(Fault::NotLoaded)?;
    if !response.ok() {
        return Err(logged(Fault::NotLoaded, response.text().await));
    }
    response.json().await.or_log(Fault::NotLoaded)
}
