//! Answering requests for the site's files.

use std::collections::BTreeMap;

use anyhow::Result;
use axum::Router;
use axum::http::{Uri, header};
use axum::response::{IntoResponse, Response};
use tower_http::services::ServeDir;

use super::folder::Folder;
use crate::site;

/// `index.html` repeats it for static hosts.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src-attr 'unsafe-inline'; \
                      img-src 'self' blob: data:; media-src blob:; object-src 'none'; base-uri 'none'; form-action 'none'";
/// Only a header can say so. It is left out for `?embed=1`, where nothing leads to a player's records.
const UNFRAMED: &str = "frame-ancestors 'none'";

pub fn router(files: BTreeMap<String, Vec<u8>>) -> Result<Router> {
    let files = ServeDir::with_backend("", Folder::new(files)?).precompressed_br().precompressed_gzip();
    Ok(Router::new().fallback_service(files).layer(axum::middleware::map_response(with_headers)))
}

async fn with_headers(uri: Uri, response: Response) -> impl IntoResponse {
    let is_lasting = uri.path().trim_start_matches('/').starts_with(site::RELEASE_PREFIX)
        && !response.status().is_client_error();
    let is_embedded = uri.query().is_some_and(|query| query.split('&').any(|pair| pair == "embed=1"));
    let policy = if is_embedded { POLICY.into() } else { format!("{POLICY}; {UNFRAMED}") };
    // A sandboxed frame has no origin, and loads modules as a stranger does. The folder's name is not to be guessed.
    let sharing = is_lasting.then_some([(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*")]);
    let headers = [
        (header::CACHE_CONTROL, if is_lasting { "public, max-age=31536000, immutable" } else { "no-cache" }),
        (header::VARY, "Accept-Encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    (headers, [(header::CONTENT_SECURITY_POLICY, policy)], sharing, response)
}
