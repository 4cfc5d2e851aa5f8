//! Answering requests. Files are looked up in memory, so nothing outside the site can be served.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::sync::Arc;

use anyhow::Result;
use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use flate2::write::GzEncoder;

use crate::site;

/// `index.html` repeats it for static hosts, less `frame-ancestors`, which only a header can carry.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; \
                      object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

struct Asset {
    plain: Bytes,
    gzipped: Option<Bytes>,
    content_type: &'static str,
    tag: String,
}

pub fn router(files: BTreeMap<String, Vec<u8>>) -> Result<Router> {
    let asset = |(path, bytes): (String, Vec<u8>)| Ok((format!("/{path}"), Asset::new(&path, bytes)?));
    let assets: HashMap<String, Asset> = files.into_iter().map(asset).collect::<Result<_>>()?;
    Ok(Router::new().fallback_service(axum::routing::get(respond).with_state(Arc::new(assets))))
}

impl Asset {
    fn new(path: &str, bytes: Vec<u8>) -> Result<Self> {
        let content_type = match path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("json") => "application/json",
            Some("webmanifest") => "application/manifest+json",
            Some("wasm") => "application/wasm",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            Some("jpg") => "image/jpeg",
            _ => "application/octet-stream",
        };
        let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::best());
        encoder.write_all(&bytes)?;
        let gzipped =
            Some(encoder.finish()?).filter(|gzipped| gzipped.len() * 10 < bytes.len() * 9).map(Bytes::from);
        Ok(Self {
            tag: format!("W/\"{}\"", site::fingerprint(&bytes)),
            plain: bytes.into(),
            gzipped,
            content_type,
        })
    }
}

async fn respond(
    State(assets): State<Arc<HashMap<String, Asset>>>,
    uri: Uri,
    request: HeaderMap,
) -> Response {
    let path = if uri.path() == "/" { "/index.html" } else { uri.path() };
    let Some(asset) = assets.get(path) else { return (StatusCode::NOT_FOUND, "Not found\n").into_response() };
    let listed = |name| {
        request
            .get_all(name)
            .into_iter()
            .filter_map(|value| value.to_str().ok())
            .flat_map(|value| value.split(','))
            .map(str::trim)
    };
    let caching = if path[1..].starts_with(site::RELEASE_PREFIX) {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    let headers = [
        (header::CONTENT_TYPE, asset.content_type),
        (header::ETAG, &asset.tag),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "Accept-Encoding"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    if listed(header::IF_NONE_MATCH).any(|tag| tag == "*" || tag.trim_start_matches("W/") == &asset.tag[2..])
    {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    match &asset.gzipped {
        Some(gzipped) if listed(header::ACCEPT_ENCODING).any(accepts_gzip) => {
            (headers, [(header::CONTENT_ENCODING, "gzip")], gzipped.clone()).into_response()
        }
        _ => (headers, asset.plain.clone()).into_response(),
    }
}

fn accepts_gzip(coding: &str) -> bool {
    let (name, weight) = coding.split_once(';').unwrap_or((coding, "q=1"));
    name.trim().eq_ignore_ascii_case("gzip")
        && weight.trim().trim_start_matches("q=").parse::<f32>().is_ok_and(|q| q > 0.0)
}
