//! The manuals that `xtask/src/manuals.rs` wrote.

use lianlian_model::common::fault::Fault;
use lianlian_model::navigation::route::Manual;

use super::release;

/// Stands on both sides of a picture's path.
const MARK: &str = "%%";

/// As HTML, with its pictures at this release's addresses.
pub async fn load(manual: Manual) -> Result<String, Fault> {
    let name = match manual {
        Manual::Playing => "playing",
        Manual::Teaching => "teaching",
    };
    let markup = release::text(&format!("pkg/manuals/{name}.html")).await?;
    let fill =
        |(place, part): (usize, &str)| if place % 2 == 1 { release::picture_url(part) } else { part.into() };
    Ok(markup.split(MARK).enumerate().map(fill).collect())
}
