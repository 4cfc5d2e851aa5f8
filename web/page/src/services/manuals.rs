//! The manuals that `xtask/src/manuals.rs` wrote.

use lianlian_model::common::fault::Fault;
use lianlian_model::navigation::route::Manual;

use super::{host, release};

/// Stands on both sides of a picture's path.
const MARK: &str = "%%";

/// As HTML, with its pictures at this release's addresses. A game in one file has no room for them.
pub async fn load(manual: Manual) -> Result<String, Fault> {
    let name = match manual {
        Manual::Playing => "playing",
        Manual::Teaching => "teaching",
    };
    let markup = release::text(&format!("pkg/manuals/{name}.html")).await?;
    let fill = |(place, part): (usize, &str)| match place % 2 {
        0 => part.into(),
        _ if host::is_one_file() => String::new(),
        _ => release::picture_url(part),
    };
    Ok(markup.split(MARK).enumerate().map(fill).collect())
}
